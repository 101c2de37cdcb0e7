/** Chinese patterns for the words that can bring a moment back. */
export const affection = {
  /** A whole word that is long enough to be a trigger. */
  keyword: /^\p{sc=Han}{2,}$/u,
  /** Pronouns, particles, times and feelings, which would fire on any message. */
  commonplace:
    /[我你他她它们这那哪什怎么的了着吗呢吧啊呀哈不没很太真好就都也还又是在有要想说一]|[今明昨前后]天|[早晚]上|[上中下]午|对方|用户|终于|已经|刚才|最近|因为|所以|然后|可以|觉得|感觉|知道|时候|自己|特别|非常|开心|高兴|难过|难受|喜欢|心情|事情|东西|起来|出来|结果/,
  /** Where a persona's words for a stage address the character. */
  addressesHer: /你(?![们俩])/g as RegExp | null,
}
