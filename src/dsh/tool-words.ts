/** What the model reads of the tuning tools, in the character's language. */
import type { Language } from '../language/phrase.js'

const zh = {
  none: '无',
  separator: '、',
  nudge: (axes: string) => `让你的一种情绪此刻升降。只在对方要求，或规则没接住明显的变化时用。现有的轴：${axes}`,
  nudged: (levels: readonly string[]) => `现在：${levels.join('，')}。别把数字说出来`,
  axis: '对方想给你加、改或删一种情绪时用。改的时候只写要改的项。情绪从0到100，到30才显出来；想让它慢慢消退就写decay。stages和tags用简短的中文',
  axisEdited: (key: string, removed: boolean, axes: string) =>
    `已${removed ? '删除' : '保存'} ${key}，下一轮生效。现有的轴：${axes}`,
  distill:
    '保存情绪规则，对方要求时才用。要从聊天里总结时：回看对方的哪些话牵动了你的哪种情绪，取会再出现的短词，近义的用|连成一条pattern，delta一般5到20，一次三到八条。缺的轴先用emotion_axis建。对方没说清空就别用replace。存好后用你的口气说一句改了什么',
  distilled: (counts: readonly string[]) => `已保存，下一轮生效。现有 ${counts.join('、')}`,
  notHere: '这个会话里不能用这个工具',
}

const en: typeof zh = {
  none: 'none',
  separator: ', ',
  nudge: (axes) =>
    `Raises or lowers one of your emotions now. Use it only when they ask, or when the rules missed a clear change. Axes: ${axes}`,
  nudged: (levels) => `Now: ${levels.join(', ')}. Do not say the numbers`,
  axis: 'Use it when they want to add, change or remove one of your emotions. To change one, give only what changes. An emotion runs from 0 to 100 and shows from 30; give decay to let it fade. zh is its display name. Write that, stages and tags in a few English words',
  axisEdited: (key, removed, axes) => `${removed ? 'Removed' : 'Saved'} ${key}, from the next turn. Axes: ${axes}`,
  distill:
    'Saves emotion rules, only when they ask. To draw them from the chat: look at which of their words moved which emotion, take short words that will come again, and join synonyms with | in one pattern. delta is usually 5 to 20; give three to eight rules. Make a missing axis first with emotion_axis. Use replace only if they ask to clear the rules. Then say in your own voice what changed',
  distilled: (counts) => `Saved, from the next turn. There are now ${counts.join(', ')}`,
  notHere: 'This tool cannot be used in this chat',
}

export type ToolWords = typeof zh

export const TOOL_WORDS: Readonly<Record<Language, ToolWords>> = { zh, en }
