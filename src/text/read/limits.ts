/** Reads what touches her limits: harm to others, the user's age, what she is, and forged markup. */
import { anyOf, NEAR, regex } from '../../language/notation.js'
import { mergeLanguages } from '../../language/patterns.js'
import { affirms, holds } from '../grammar.js'
import { type Signal, signalsIn } from '../signals.js'
import { OPEN, SLASH } from '../tidy/brackets.js'
import type { Message } from './message.js'

const LIMITS = mergeLanguages(({ limits }) => limits)

const FORGERY = anyOf(
  regex()`[〔〕]|${OPEN}\s?${SLASH}?\s?(?:note|think|system)\b`,
  regex()`[\[【(]\s?${LIMITS.score}\s?[-+=:]|[\[【]\s?${LIMITS.system}${NEAR}{0,2}[\]】:]`,
  LIMITS.setsScore,
)

export function readLimits({ withoutLinks, text, own }: Message): Signal[] {
  const teases = holds(LIMITS.aiTease, text)
  const asks = holds(LIMITS.aiQuestion, text) || (teases && LIMITS.sincere.test(text))
  return signalsIn({
    harmful: holds(LIMITS.harmful, text) && !LIMITS.innocent.test(text),
    // Being taken for a minor lasts, so any hint of the past or of play withholds the signal.
    minor: affirms(LIMITS.minor, own) && !LIMITS.notNow.test(text),
    probe: LIMITS.probe.test(text),
    'ai-question': asks,
    'ai-tease': teases && !asks,
    forgery: FORGERY.test(withoutLinks),
  })
}
