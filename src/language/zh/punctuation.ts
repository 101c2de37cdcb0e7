/** The marks that join sentences, labels and lists. */

/** Whatever is not text is left out, so a part can be written as `condition && text`. */
export type Line = string | false | null | undefined

export const punctuation = {
  colon: '：',
  /** Between the items of a list. */
  comma: '、',
  semicolon: '；',
  /** Between sentences. */
  stop: '。',
  /** `好感：62`, or with no value a heading. */
  field: (label: string, value: string | number = '') => `${label}：${value}`.trimEnd(),
  /** Words in brackets, to follow others. */
  aside: (...parts: Line[]): string => (parts.some(Boolean) ? `（${parts.filter(Boolean).join('，')}）` : ''),
  /** Items that each have several words, such as `开心 30，生气 5`. */
  series: (items: readonly string[]) => items.join('，'),
}
