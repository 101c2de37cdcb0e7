/** Chinese patterns for telling that a question was asked before. */
export const attention = {
  /** What can be left out of a question without changing it. */
  filler: /[你呢吗嘛啊呀吧啦哦呐]|到底|我问/g as RegExp | null,
}
