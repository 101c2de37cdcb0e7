/** Chinese patterns for the few messages that the offline voice has an answer to. */
export const voice = {
  asksHerName: /你是谁|你叫(?:什么|啥)|你的名字|怎么称呼你/,
  asksOwnName: /我叫(?:什么|啥)|我是谁|我的名字/,
  asksForEnding: /后来|然后|结果|接着|继续|快说|说完|关子/,
  asksTime: /现在几点|几点了/,
  asksToRecall: /记得|记不记得|忘了|[说提]过|来着|^我.*(?:什么|啥|哪|谁)/,
  onlyLaughs: /^(?:[哈嘿嘻h]{2,}|笑死我?了?)[!~。.]*$/,
  /** A preposition that goes with a date, and must go once the date has become "today". */
  beforeNearDay: null as RegExp | null,
}
