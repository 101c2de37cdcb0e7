/** Words that announce a password or a key. */
import type { secretWords as zh } from '../../zh/patterns/secret-words.js'

export const secretWords: typeof zh = {
  password: /(?<![a-z])(?:pass(?:word|code|phrase|wd)|pwd)\b/,
  key: /(?:api|access|secret|private)[ _-]?key|(?<![a-z])(?:token|secret|pin)\b/,
  code: /(?:api|access|secret|private)[ _-]?key|\b(?:my|your|ur|the) pin\b|\bpin (?:code|number)/,
  asksWhen: /\b(?:when|what (?:time|day))\b/,
  is: /\b(?:is|was)\b/,
  leadsToValue: / (?:for|of|on)(?: [\w.]+){1,3} is| to/,
  notValue:
    /wrong|(?:in)?correct|(?:in)?valid|right|fine|weak|long|gone|lost|stolen|expired|changed|reset|saved|required|still|just|really|always|never|also/,
}
