/** The report on an imported character card, and the words that join its fields into prose. */
import type { Language } from '../phrase.js'

export const cards = {
  report: {
    writtenIn: (language: string) => `语言：${language}`,
    greeting: '开场白',
    avatar: '头像',
    stickers: (count: number) => `表情 ${count} 个`,
    lore: (count: number) => `世界书 ${count} 条`,
    loreInProse: (lore: string, count: number) => `${lore}，其中 ${count} 条常驻的写进了人设`,
    actions: (field: string) => `${field} 里的动作和旁白：只留了说的话`,
    unspoken: (field: string) => `${field}：没有说出口的话`,
    notText: (fields: string) => `${fields}：不是文字`,
    notABook: 'character_book：不是世界书的格式',
    assets: (count: number) => `assets：${count} 个附带的图片或文件`,
    otherFiles: (names: string) => `压缩包里别的程序用的文件：${names}`,
    macros: (names: string) => `这些宏不会展开，模型看到的是原样：${names}`,
    long: '人设比较长，每一轮都会发给模型，删短一些更省',
    newerSpec: (version: number) => `这张卡用的是更新的规范（${version}），新加的内容可能没有导入`,
    damagedChunk: (keyword: string, why: string) => `PNG 里的 ${keyword} 数据已损坏（${why}）`,
  },
  languages: { zh: '中文', en: '英文' } satisfies Record<Language, string>,
  /** By the card's field. */
  leftOut: {
    creator_notes: '作者写给读者的说明，不给模型看',
    alternate_greetings: '备选开场白，只用第一个',
    group_only_greetings: '群聊开场白',
  },
  /** Why lorebook entries or keys are left out. The report lists them after each reason. */
  book: {
    disabled: '世界书里已停用的条目',
    script: '世界书里是脚本的条目',
    noRoom: '世界书里放不下的条目',
    noKeys: '世界书里没有关键词的条目',
    empty: '世界书里没有内容的条目',
    otherGreeting: '世界书里只配备选开场白的条目',
    badKeys: '世界书里用不了的关键词（正则或宏）',
    caseSensitive: '世界书的区分大小写',
    notAll: '世界书的“不全出现”条件（NOT ALL）',
    chance: '世界书的触发概率，现在每次都会触发',
    decorator: (name: string) => `世界书的 @@${name}，条目本身已导入`,
    entry: (position: number, title: string) => `第 ${position} 条${title}`,
    allAfter: (position: number) => `第 ${position} 条之后的全部`,
  },
  prose: {
    headings: {
      description: '你是谁',
      personality: '性格',
      scenario: '处境',
      system_prompt: '要求',
      post_history_instructions: '另外',
    },
    background: '背景',
    reminder: '记住',
    greeting: '你们第一次聊天时，你的开场白（已经发过了，不要再发）',
    examples: '你说话的样子（只是例子，没有发生过）',
    you: '你',
    /** A card says who the two are to each other, which the usual words for a new acquaintance would contradict. */
    stages: {
      stranger: '照人设里写的，没写就是刚认识',
      acquaintance: '照人设里写的，比起初熟了',
      friend: '照人设里写的，说话随便',
    },
    /** In characters: the length of the one-line description, and that past which the user is told what prose costs. */
    summaryLength: 60,
    longProse: 4000,
  },
}
