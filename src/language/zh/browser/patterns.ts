/** How the browser reads text. A text may be in any language, so these apply whatever the page's is. */
export const patterns = {
  /** A cue that release 1.0 logged, with a group if it was for work. */
  oldCue: /〔[a-z]\d (正事)?/ as RegExp | null,
  /** A line of a command's output: its label, and its value. */
  labelledLine: /^([^：\s][^：]{0,11})：(.+)$/,
  comma: /[，、]/,
  /** Marks a text as being in this language. A text that no script matches is taken for English. */
  script: /\p{Script=Han}/u as RegExp | null,
  /** The language tags of the voices that can speak it, best first. */
  voices: [/^(?:zh|cmn)(?![-_](?:HK|yue)).*CN/i, /^(?:zh|cmn)(?![-_](?:HK|yue))/i],
  /** The stickers that the model is told of, in the order of the drawn faces. */
  stickers: ['开心', '大笑', '害羞', '生气', '委屈', '无语', '困', '抱抱', '疑问', '好的'],
}
