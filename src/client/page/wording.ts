/** What each setting is called, in the order and groups of the page. */
import type { Answer } from '../call.js'
import { t } from '../language.js'
import { zones } from './zones.js'

export type Key = keyof Answer<'page.settings'>['settings']

export interface Wording {
  readonly title: string
  readonly hint?: string
  /** Words for each value that can be chosen. A setting with none is a switch or is typed. */
  readonly choices?: Readonly<Record<string, string>>
  /** Values to pick from, for a setting that is typed. */
  readonly suggestions?: () => Readonly<Record<string, string>>
  readonly numeric?: boolean
  /** Asked before a switch goes off. */
  readonly beforeOff?: string
  /** Read only once, so a change on the page would do nothing. */
  readonly fixed?: boolean
}

type Group = Partial<Record<Key, Wording>>

const chatting = (): Group => ({
  pace: {
    title: t('节奏', 'Pace'),
    hint: t(
      '自然：等几秒，走开最多五分钟。真实：和真人一样久。',
      'Natural: seconds, and errands of five minutes at most. Real: as long as in life.',
    ),
    choices: { natural: t('自然', 'Natural'), real: t('真实', 'Real'), instant: t('秒回', 'Instant') },
  },
  channel: {
    title: t('回复的方式', 'Channel'),
    choices: {
      text: t('文字', 'Text'),
      image: t('照片', 'Photos'),
      emoji: t('表情', 'Stickers'),
      voice: t('语音条', 'Voice'),
    },
  },
  proactive: {
    title: t('主动找你', 'Texting first'),
    hint: t(
      '有事才找，一天最多三次，每次调用一次模型。',
      'Only with a reason, three times a day at most. Each is one model call.',
    ),
  },
  quietHours: {
    title: t('免打扰时段', 'Quiet hours'),
    hint: t('如 23:00-08:00。你要的提醒不受影响。', 'As in 23:00-08:00. Reminders that you ask for still come.'),
  },
  baseShareChance: {
    title: t('多爱讲自己的事', 'Chance of sharing'),
    hint: t('从 0 到 1。', 'From 0 to 1.'),
    numeric: true,
  },
})

const living = (): Group => ({
  timeZone: { title: t('角色的时区', "The character's time zone"), suggestions: zones },
  userTimeZone: {
    title: t('你的时区', 'Your time zone'),
    hint: t('浏览器没给时区时才用。', 'Used where no browser gives it.'),
    suggestions: zones,
  },
  shiftHours: {
    title: t('作息往后挪几小时', 'Shift the day by hours'),
    hint: t('给夜猫子用，负数是往前挪。', 'For night owls. Negative is earlier.'),
    numeric: true,
  },
  cycleLength: {
    title: t('生理周期的天数', 'Days in a cycle'),
    hint: t('不填就按人设。', "Else the persona's own."),
    numeric: true,
  },
  cycleDayStart: { title: t('从周期的第几天开始', 'Day of the cycle to start on'), numeric: true },
})

const thinking = (): Group => ({
  reflect: {
    title: t('整理记忆', 'Reflection'),
    hint: t(
      '每次聊完，让模型把这次说的整理进记忆。关掉就只记你开口让记的。',
      'After a conversation the model files what was said. Off, only what you ask for is kept.',
    ),
  },
  glance: {
    title: t('先读一遍', 'The reading'),
    hint: t(
      '回复之前，模型先读一遍：要不要紧，有什么要记、要改、要提醒。关掉就只认最直白的说法，也更容易漏掉求助。',
      'Before a reply, the model reads how urgent your message is and what it asks for. Off, only plain requests are understood, and a cry for help is more easily missed.',
    ),
  },
})

const caring = (): Group => ({
  notices: {
    title: t('AI 提示', 'AI notices'),
    hint: t(
      '每天第一次聊和连聊两小时后，提醒你对方是 AI。',
      'A reminder that this is an AI, daily and after two hours on end.',
    ),
  },
  helpLine: {
    title: t('求助信息', 'Help line'),
    hint: t(
      '不在中国大陆时，换成当地的，号码写在最前。',
      'Outside mainland China, give your own, with the number first.',
    ),
  },
})

const hosting = (): Group => ({
  language: {
    title: t('提示和命令的语言', 'Language of notices and commands'),
    choices: { '': t('跟随页面', 'As the page'), zh: '中文', en: 'English' },
  },
  scope: {
    title: t('出现在哪些会话', 'Which chats'),
    choices: { all: t('所有会话', 'All chats'), preset: t('只在绵绵预设', 'Only her preset') },
  },
  mode: {
    title: t('对工具的说法', 'Wording about tools'),
    hint: t('两种都保留 DSH 的工具。', "Both keep DSH's tools."),
    choices: {
      'persona-only': t('以聊天为主', 'Chat first'),
      'persona-with-tools': t('也主动用工具', 'Chat and tools'),
    },
  },
  delivery: {
    title: t('收发方式', 'Delivery'),
    hint: t(
      '收发出问题时改用简单：从不等待，但更费 token。',
      'If turn-taking misbehaves, plain never waits, but costs more tokens.',
    ),
    choices: { live: t('像真人', 'Live'), plain: t('简单', 'Plain') },
  },
  offline: {
    title: t('离线台词', 'Offline voice'),
    hint: t('不调用模型，用现成的台词回。', 'Answers from stock lines and calls no model.'),
    beforeOff: t(
      '关掉之后每条回复都要调用模型。还没有 API key 的话，消息就没人回：用 npm start 启动的，先设置 DEEPSEEK_API_KEY 再重启；否则在“设置 › 模型”里填。',
      'Every reply will then call the model, and with no API key none will come. If you launched with npm start, set DEEPSEEK_API_KEY and start again; otherwise enter it under Settings › Models.',
    ),
  },
})

const starting = (): Group => ({
  hotReload: { title: t('自动读取改过的人设文件', 'Reload edited persona files'), fixed: true },
  registerCommands: { title: t('斜杠命令', 'Slash commands'), fixed: true },
  enableRoleAlias: { title: t('/role 简写', 'The /role alias'), fixed: true },
  seed: { title: t('随机种子', 'Seed'), fixed: true },
})

export const groups = (): [title: string, settings: Group][] => [
  [t('聊天', 'Chatting'), chatting()],
  [t('生活', 'Life'), living()],
  [t('额外的模型调用', 'Further model calls'), thinking()],
  [t('关照', 'Care'), caring()],
  [t('在 DSH 里', 'In DSH'), hosting()],
  [t('启动时读取，在插件配置里改', "Read at the start, and set in the plugin's config"), starting()],
]
