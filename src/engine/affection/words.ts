/** Affection in words: the stage, her mood and its cause, and the moments that linger. */

import { localTime } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import type { Language } from '../../language/phrase.js'
import { quote } from '../../text/quote.js'
import { reflects, type Scene } from '../scene.js'
import { clauses } from '../turn/frame.js'
import { type Affection, affectionAt, type Bond, type Cause, type Passing } from './index.js'

/** A briefing names this many moments, of at least this weight. */
const BRIEFED = { moments: 2, weight: 3 }

export interface BondInWords extends Omit<Bond, 'stage' | 'passing'> {
  /** For the model, in the persona's own words, which may hold macros. */
  readonly stage: string
  /** The stage in a word or two, for the user. */
  readonly label: string
  readonly passing: readonly { readonly kind: Passing['kind']; readonly amount: number; readonly words: string }[]
  /** Her mood and its cause, or nothing when it is unremarkable. */
  readonly words: string
  /** For the briefing. */
  readonly moments: readonly string[]
}

export const quoted = (event: string, { persona }: Scene): string =>
  `“${quote(event, WORDS[persona.language].affection.quoted)}”`

function causeWords(cause: Cause, romance: boolean, scene: Scene): string {
  const words = WORDS[scene.persona.language].affection
  const { them } = scene
  switch (cause.kind) {
    case 'trigger':
      return words.stirred(quoted(cause.event, scene), cause.amount > 0)
    case 'missing':
      return words.missing(them, romance)
    case 'shyness':
      return words.shy
    case 'moment': {
      // The date keeps a quoted "today" from passing for today.
      const { date } = localTime(cause.at, scene.settings.timeZone)
      const event = quoted(cause.event, scene)
      return words.moment({ date, by: cause.told ? them : '', event, stings: cause.amount < 0 })
    }
    case 'apology':
      return words.apology(them)[cause.effect]
    case 'slighted':
      return words.slighted(them)
    case 'hurt':
      return words.hurt(them, cause.event && quoted(cause.event, scene), cause.angry)
    case 'lift':
      return words.lift(them, cause.event && quoted(cause.event, scene), romance)[cause.deed]
    case 'weather':
      return words.weather(them, romance)[cause.is]
  }
}

/** A minor gets a friend, whatever a love persona has written for itself. */
function stageWords({ stage }: Bond, { persona }: Scene, minor: boolean, language: Language) {
  const { kind, stages } = persona.relationship
  const befriended = minor && kind === 'love'
  const [label, manner] = WORDS[language].affection.stages[befriended ? 'friend' : kind][stage]
  return { label, words: (!befriended && stages[stage]) || `${label}${WORDS[language].turn.comma}${manner}` }
}

export function bondInWords(affection: Affection, scene: Scene, { minor = false } = {}): BondInWords {
  const bond = affectionAt(affection, scene, { minor })
  const say = (cause: Cause): string => causeWords(cause, bond.romance, scene)
  const { language } = scene.persona
  const passing = bond.passing.map((each) => ({ kind: each.kind, amount: each.amount, words: say(each) }))
  // These quote the first words of an old message, picked by a keyword. Reflection tells the same things whole.
  const quotesOld = ({ kind }: Cause): boolean => kind === 'moment' || kind === 'trigger'
  const causes = reflects(scene) ? bond.causes.filter((cause) => !quotesOld(cause)) : bond.causes
  const mood = causes.map((cause) =>
    cause.kind === 'moment' ? WORDS[language].affection.dwells(say(cause)) : say(cause),
  )
  const moments = passing.filter(({ kind, amount }) => kind === 'moment' && Math.abs(amount) >= BRIEFED.weight)
  return {
    ...bond,
    stage: stageWords(bond, scene, minor, language).words,
    label: stageWords(bond, scene, minor, scene.userLanguage).label,
    passing,
    words: clauses(mood, scene),
    moments: moments.slice(0, BRIEFED.moments).map(({ words }) => words),
  }
}
