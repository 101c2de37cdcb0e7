/** What is said about a file that is being read. `fill` puts a value in the place of each `%s`. */
import type { Phrase } from '../../language/phrase.js'

const KNOWN = {
  zh: '能导入的有：角色卡（PNG、JSON 或 CHARX）、旧版绵绵的 state.json、dsh-emotion 的两个文件、PASM 人设，和本插件的导出',
  en: "These can be imported: a character card (PNG, JSON or CHARX), an earlier mianmian's state.json, dsh-emotion's two files, a PASM persona, and this plugin's exports",
}

export const REFUSED = {
  unknownFile: {
    zh: `认不出这个文件的格式。${KNOWN.zh}。自己写的人设，第一行写上“name: 名字”也能导入`,
    en: `this file's format is not known. ${KNOWN.en}. So can a character that you wrote, if its first line is "name: …"`,
  },
  unknownJson: { zh: `认不出这个 JSON 的格式。${KNOWN.zh}`, en: `this JSON's format is not known. ${KNOWN.en}` },
  loneBook: {
    zh: '这是单独的世界书，请导入带着它的角色卡',
    en: 'this is a lorebook by itself. Import the card that holds it',
  },
  otherPicture: {
    zh: '这是一张图片，但不是 PNG，里面没有能读的角色卡数据。请下载 PNG、JSON 或 CHARX 格式的原卡',
    en: 'this picture is not a PNG and holds no card. Download the card itself, as PNG, JSON or CHARX',
  },
  utf16: {
    zh: '这是 UTF-16 文本，请在编辑器里另存为 UTF-8',
    en: 'this is UTF-16 text. Save it as UTF-8 in your editor',
  },
  codeBlock: {
    zh: '内容包在 ``` 代码块里，请删掉首尾的这两行',
    en: 'it is wrapped in a ``` code block. Delete those two lines',
  },
  tooDeep: { zh: 'JSON 嵌套太深，最多 %s 层', en: 'the JSON is nested too deeply: %s levels at most' },
  tooManyItems: { zh: 'JSON 里的项太多，最多 %s 项', en: 'the JSON has too many items: %s at most' },
  tooManyObjects: {
    zh: 'JSON 里的对象和列表太多，最多 %s 个',
    en: 'the JSON has too many objects and lists: %s at most',
  },
  tooManyFields: {
    zh: 'JSON 里一个对象的字段太多，最多 %s 个',
    en: 'an object in the JSON has too many fields: %s at most',
  },
  cutShort: {
    zh: '文件不完整，可能被截断了，或少了括号、引号：%s',
    en: 'the file is incomplete. It was cut short, or lacks a bracket or a quote: %s',
  },
  pngCutShort: { zh: 'PNG 文件不完整，可能被截断了，请重新下载', en: 'the PNG is incomplete. Download it again' },
  tooManyChunks: { zh: 'PNG 里的数据块太多，最多 %s 个', en: 'the PNG has too many chunks: %s at most' },
  plainPng: {
    zh: '这是一张普通的 PNG 图片，里面没有角色卡数据。聊天软件和图床会去掉这些数据，请下载原图',
    en: 'this is a plain PNG with no card in it. Chat apps and image hosts strip that data, so download the original',
  },
  notACard: { zh: '%s 里的数据不是角色卡', en: 'the data in the %s is not a character card' },
  zipDamaged: { zh: '压缩包不完整或已损坏，请重新下载', en: 'the archive is incomplete or damaged. Download it again' },
  zipUnreadable: {
    zh: '压缩包加了密，或用了读不了的压缩方式。请先解压，再导入里面的 card.json',
    en: 'the archive is encrypted, or packed in a way that cannot be read. Unpack it, and import its card.json',
  },
  zipWithoutCard: {
    zh: '这个压缩包里没有 card.json，不是 CHARX 角色卡。请先解压，再导入里面的文件',
    en: 'this archive has no card.json, so it is not a CHARX card. Unpack it, and import what it holds',
  },
  emptyCard: { zh: '角色卡是空的：没有名字，也没有设定', en: 'the card is empty: it has no name and no description' },
  longCard: {
    zh: '角色卡的设定和示例太长，合起来最多 %s 个字',
    en: "the card's descriptions and examples are too long: %s characters in all at most",
  },
  newer: {
    zh: '它是更新的版本写的（格式 %s，这一版只认到 %s），请先升级',
    en: 'a newer release wrote it (format %s; this one reads up to %s). Upgrade first',
  },
  badId: { zh: 'id：%s 不能用作角色的文件名', en: "id: %s cannot name a character's files" },
  badPlace: { zh: '%s 不是存档的位置', en: '%s is not a place for a state' },
  noAxes: { zh: '里面没有能用的情绪轴', en: 'it has no emotion axis that can be used' },
  noLevels: { zh: '没有能用的情绪值', en: 'it has no emotion level that can be used' },
} as const satisfies Record<string, Phrase>

export const LINES = {
  andMore: { zh: '%s 等 %s 项', en: '%s and more, %s in all' },
  unusedFields: { zh: '这里用不上的字段：%s', en: 'Fields that have no use here: %s' },
  unknownFields: { zh: '不认识的字段：%s', en: 'Unknown fields: %s' },
  prose: { zh: '人设 %s 字', en: 'The character text, %s characters' },
  traits: { zh: '人设：%s', en: 'The character: %s' },
  nameOfFile: { zh: '里面没有名字，用了文件名', en: "It has no name, so the file's name is used" },
  damagedChunk: { zh: 'PNG 里的 %s 数据已损坏（%s）', en: 'The %s data in the PNG is damaged (%s)' },
  notOfPersona: { zh: '不属于人设的文件：%s', en: 'Files that do not belong to a character: %s' },
  notPacked: {
    zh: '导出时没装进去的文件，请自己复制：%s',
    en: 'Files that the export does not hold. Copy them yourself: %s',
  },
  undefinedAxes: {
    zh: '%s：这个角色没有这些情绪轴，请先导入 emotions.json，再导入这个文件',
    en: '%s: this character has no such axes. Import emotions.json first, and then this file',
  },
  outOfRange: { zh: '%s：不是 %s 到 %s 的数字', en: '%s: not a number from %s to %s' },
  levels: { zh: '现在的情绪值：%s', en: 'Present emotion levels: %s' },
  turns: { zh: '聊过的 %s 轮', en: 'Turns of chat: %s' },
  memories: { zh: '%s 条记忆', en: 'Memories: %s' },
} as const satisfies Record<string, Phrase>

export const CARD = {
  greeting: { zh: '开场白', en: 'The greeting' },
  avatar: { zh: '头像', en: 'The avatar' },
  stickers: { zh: '表情 %s 个', en: 'Expressions, as stickers: %s' },
  lore: { zh: '世界书 %s 条', en: 'Lorebook entries: %s' },
  loreInProse: { zh: '%s，其中 %s 条常驻的写进了人设', en: '%s, with %s constant ones in the character text' },
  actions: { zh: '%s 里的动作和旁白：只留了说的话', en: 'Actions and narration in %s: only what is said is kept' },
  unspoken: { zh: '%s：没有说出口的话', en: '%s: nothing is said aloud in it' },
  notText: { zh: '%s：不是文字', en: '%s: not text' },
  notABook: { zh: 'character_book：不是世界书的格式', en: 'character_book: not a lorebook' },
  assets: { zh: 'assets：%s 个附带的图片或文件', en: 'assets: other pictures or files (%s)' },
  otherFiles: { zh: '压缩包里别的程序用的文件：%s', en: "Other programs' files in the archive: %s" },
  macros: {
    zh: '这些宏不会展开，模型看到的是原样：%s',
    en: 'These macros are not expanded, and reach the model as typed: %s',
  },
  long: {
    zh: '人设比较长，每一轮都会发给模型，删短一些更省',
    en: 'The character text is long and is sent with every turn. Shortening it saves money',
  },
  newerSpec: {
    zh: '这张卡用的是更新的规范（%s），新加的内容可能没有导入',
    en: 'The card follows a newer specification (%s), whose additions may be missing',
  },
} as const satisfies Record<string, Phrase>

/** By the card's field. */
export const CARD_LEFT_OUT = {
  creator_notes: {
    zh: '作者写给读者的说明，不给模型看',
    en: "the author's notes to readers, which the model is not shown",
  },
  alternate_greetings: { zh: '备选开场白，只用第一个', en: 'other greetings; only the first is used' },
  group_only_greetings: { zh: '群聊开场白', en: 'greetings for group chats' },
} as const satisfies Record<string, Phrase>

/** Each is followed by the entries or keys that it is about. */
export const BOOK = {
  disabled: { zh: '世界书里已停用的条目', en: 'Lorebook entries that are switched off' },
  script: { zh: '世界书里是脚本的条目', en: 'Lorebook entries that are scripts' },
  noRoom: { zh: '世界书里放不下的条目', en: 'Lorebook entries for which there is no room' },
  noKeys: { zh: '世界书里没有关键词的条目', en: 'Lorebook entries with no keys' },
  empty: { zh: '世界书里没有内容的条目', en: 'Lorebook entries with no content' },
  otherGreeting: { zh: '世界书里只配备选开场白的条目', en: 'Lorebook entries that go with another greeting' },
  badKeys: { zh: '世界书里用不了的关键词（正则或宏）', en: 'Lorebook keys that cannot be used (patterns or macros)' },
  caseSensitive: { zh: '世界书的区分大小写', en: "The lorebook's matching of letter case" },
  notAll: { zh: '世界书的“不全出现”条件（NOT ALL）', en: "The lorebook's NOT ALL condition" },
  chance: { zh: '世界书的触发概率，现在每次都会触发', en: "The lorebook's chances, so that these always apply" },
} as const satisfies Record<string, Phrase>

export const BOOK_PARTS = {
  decorator: { zh: '世界书的 @@%s，条目本身已导入', en: "The lorebook's @@%s, though the entry itself is imported" },
  entry: { zh: '第 %s 条%s', en: 'no. %s%s' },
  allAfter: { zh: '第 %s 条之后的全部', en: 'all after no. %s' },
} as const satisfies Record<string, Phrase>

export const LEGACY = {
  directive: {
    zh: 'pendingDirective：旧版写给模型的提示',
    en: 'pendingDirective: what the old version told the model',
  },
  channel: {
    zh: 'channel（%s）：现在是一项设置，需要的话请重新选',
    en: 'channel (%s): this is now a setting, so choose it again',
  },
  counters: {
    zh: '最近几轮的语气、催促、忙碌和各种计数：只在当时有用',
    en: 'The tone and counters of the last turns: of use only then',
  },
  body: {
    zh: '饥饿、跑偏记录和各种计数：这一版按作息和对话自己算',
    en: 'Hunger, drift and counters: this version works them out itself',
  },
  over: { zh: '%s 里的 %s 条：已被更正、过期或和解', en: 'In %s, %s that were corrected, expired or made up' },
  wordless: { zh: '%s 里的 %s 条：没有文字', en: 'In %s, %s with no text' },
  tooMany: { zh: '%s 条记忆：最多 %s 条', en: '%s memories: there is room for %s' },
  affection: { zh: '好感 %s', en: 'Affection %s' },
  attention: { zh: '精力和耐心', en: 'Energy and patience' },
  cycle: { zh: '周期', en: 'The cycle' },
  adopted: { zh: '带过来了：%s。没有带：%s', en: 'Taken over: %s. Left out: %s' },
} as const satisfies Record<string, Phrase>
