/** How the browser reads text. A text may be in any language, so these apply whatever the page's is. */
import type * as zh from '../../zh/browser/patterns.js'

export const patterns: typeof zh.patterns = {
  oldCue: null,
  labelledLine: /^([A-Z][^:：]{0,31}): (.+)$/,
  comma: /,/,
  script: null,
  voices: [/^en/i],
  stickers: ['happy', 'laugh', 'shy', 'angry', 'sad', 'speechless', 'sleepy', 'hug', 'puzzled', 'ok'],
}
