/** Chinese for things that the two do together. */
export const together = {
  underWay: (what: string): string => `你们还有件一起做的事：${what}`,
  now: (what: string): string => `你们正一起做：${what}`,
  ended: (what: string): string => `这一回到此结束：${what}`,
  secret: (secret: string): string => `你定下的答案是“${secret}”（不改，结束前不说）`,
  progress: (progress: string): string => `进度“${progress}”`,
  retry: (questions: string): string => `答错过、值得再考的：${questions}`,
  days: (streak: number, total: number, last: string): string => `眼下连续${streak}天，共${total}天，最近一次是${last}`,
}
