/** English patterns for the few messages that the offline voice has an answer to. */
import type { voice as zh } from '../../zh/patterns/voice.js'

export const voice: typeof zh = {
  asksHerName: /who are you|your name/,
  asksOwnName: /who am i|my name/,
  asksForEnding: /and then|what happened|go on/,
  asksTime: /what time is it/,
  asksToRecall: /remember|forget|did i (?:say|tell)/,
  onlyLaughs: /^(?:(?:ha)+|lol|lmao)[!~。.]*$/,
  beforeNearDay: /\bon (?=yesterday|today|tomorrow)/g,
}
