/** Her body and her feelings, in words for a cue. The words are mostly the author's: the caller expands and defuses them. */
import { dice, hash } from '../../base/random.js'
import { WORDS } from '../../language/index.js'
import type { Body } from '../cycle/rules.js'
import type { Scene } from '../scene.js'
import { clauses } from '../turn/frame.js'
import { type Emotion, type Emotions, emotionsAt } from './index.js'
import { type Feeling, feelingSign } from './valence.js'

/** More than this many feelings at once read as a list. */
const SHOWN = 2

/** One is picked for each day. */
export function bodyWords(body: Body | undefined, { persona, seed, date }: Scene): string | undefined {
  if (!body || body.stretch === 'even') return undefined
  const choices = persona.cycle?.words[body.stretch] ?? WORDS[persona.language].self.body[body.stretch]
  return dice(hash(seed, date, 'body')).pick(choices)
}

export function feelingWords(feeling: Feeling, scene: Scene): string | undefined {
  const sign = feelingSign(feeling, scene)
  return sign === 0 ? undefined : WORDS[scene.persona.language].self.feeling(feeling.cause, sign > 0)
}

function wordsFor({ key, zh: name, tag, tags, stages, band }: Emotion, scene: Scene): string {
  const words = WORDS[scene.persona.language].self
  const manner = stages[band] ?? ''
  // The commonest band is the cheapest: its manner alone.
  const feeling = manner.includes(name) || (manner && band === 1) ? '' : `${words.degrees[band]}${name}`
  // One tag a day, so that the words stay the same, and out of later cues, for as long as the band does.
  const sign = band > 1 || !manner ? tags[hash(scene.seed, scene.date, key) % tags.length] : ''
  const extra = [band === 3 || !(manner || sign) ? tag : '', sign].filter((word) => word && !manner.includes(word))
  const shows = [manner, ...new Set(extra)].filter(Boolean).join(words.and)
  return feeling && shows ? words.showing(feeling, shows) : feeling || shows
}

/** Empty while every axis is below 30. While she is `sore`, a mild pleasant feeling goes unsaid. */
export function emotionWords(emotions: Emotions, scene: Scene, sore = false): string {
  const all = emotionsAt(emotions, scene).filter(({ polarity, band }) => !(sore && polarity === 'pos' && band < 2))
  const combo = scene.persona.emotions.combos.find(({ when }) =>
    when.every(([axis, least]) => all.some(({ key, value }) => key === axis && value >= least)),
  )
  const strongest = all
    .filter(({ key, band }) => band > 0 && !combo?.when.some(([axis]) => axis === key))
    .sort((a, b) => b.value - a.value)
    .map((emotion) => wordsFor(emotion, scene))
  return clauses([...(combo ? [combo.text] : []), ...strongest].slice(0, SHOWN), scene)
}
