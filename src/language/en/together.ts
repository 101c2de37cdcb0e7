/** English for things that the two do together. */
import type { together as zh } from '../zh/together.js'

export const together: typeof zh = {
  underWay: (what) => `Still going between you two: ${what}`,
  now: (what) => `You two are doing this now: ${what}`,
  ended: (what) => `This round is over: ${what}`,
  secret: (secret) => `the answer that you have fixed is “${secret}” (it stays so, and secret until the round is over)`,
  progress: (progress) => `so far “${progress}”`,
  retry: (questions) => `missed before, and worth asking again: ${questions}`,
  days: (streak, total, last) => `days in a row now: ${streak}, days in all: ${total}, last done ${last}`,
}
