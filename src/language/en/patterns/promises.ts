/** How she promises to come back in English: back in 10, give me five minutes, I'll text you at 8, brb. */
import { NONE } from '../../notation.js'
import { MASKS, type PromiseGrammar } from '../../times.js'

const BACK = "(?:^|[,\\n] ?|\\bi['’]?ll )(?:be )?(?:back|text you|talk|catch you) "

export const promises: PromiseGrammar = {
  mayPromise: /back|talk|(?:text|catch) you|give me|gimme|brb/,
  normalise: (reply) =>
    reply
      .replace(/[.!]+(?=\s|$)/g, ',')
      .replace(/(?<=^|[,\n] ?)(?:give me|gimme) /g, 'back in ')
      .replace(/\bin (?:\d+|two|three|five|ten|fifteen|twenty)(?= *(?:[,\n?]|$))/g, '$& minutes'),
  frames: [
    new RegExp(`${BACK}(?:${MASKS.length}+|${MASKS.clock}+|in a (?:bit|while|little while)\\b)`, 'g'),
    /(?:^|[,\n] ?)(?:brb|(?:i['’]?ll )?be right back)\b/g,
    new RegExp(
      `${BACK}(?<=text you )(?<nextDay>in the morning|tomorrow (?:morning|afternoon|evening|night))\\b(?! at)`,
      'g',
    ),
  ],
  vagueMinutes: (frame) => (frame.includes('in a') ? 15 : 3),
  isHers: (_, frame) => /(?:back|you|talk) (?:in|at|tomorrow) |brb|right back/.test(frame),
  tomorrow: NONE,
  leaving: /\b(?:brb|one sec|hang on|hold on|gotta|be right back)\b/,
}
