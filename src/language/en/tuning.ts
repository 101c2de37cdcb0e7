/** English for what the model reads of the tools that tune her emotions. */
import type { tuning as zh } from '../zh/tuning.js'

export const tuning: typeof zh = {
  axes: (all) => all.map(({ key, name }) => `${key}（${name}）`).join(', ') || 'none',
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
