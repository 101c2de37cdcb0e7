/** The marks that join sentences, labels and lists. */

export const punctuation = {
  colon: '：',
  /** Between the items of a list. */
  comma: '、',
  semicolon: '；',
  /** Between sentences. */
  stop: '。',
  brackets: (text: string) => `（${text}）`,
  quotes: (text: string) => `“${text}”`,
}
