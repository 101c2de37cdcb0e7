/** The strongest emotions, in words for a cue. */
import { hash } from '../../../base/random.js'
import type { Scene } from '../../scene.js'
import { type Emotion, type Emotions, emotionsAt } from './levels.js'

/** More than this many feelings at once read as a list. */
const SHOWN = 2
const DEGREES = ['', '有点', '很', '特别']

function wordsFor({ key, zh, tag, tags, stages, band }: Emotion, scene: Scene): string {
  const manner = stages[band] ?? ''
  // The commonest band is the cheapest: its manner alone.
  const feeling = manner.includes(zh) || (manner && band === 1) ? '' : `${DEGREES[band]}${zh}`
  // One tag a day, so that the words stay the same, and out of later cues, for as long as the band does.
  const sign = band > 1 || !manner ? tags[hash(scene.seed, scene.date, key) % tags.length] : ''
  const extra = [band === 3 || !(manner || sign) ? tag : '', sign].filter((word) => word && !manner.includes(word))
  const shows = [manner, ...new Set(extra)].filter(Boolean).join('、')
  return feeling && shows ? `${feeling}（${shows}）` : feeling || shows
}

/**
 * Empty while every axis is below 30. While she is `sore`, a mild pleasant feeling goes unsaid. The words are the
 * author's: the caller expands and defuses them.
 */
export function emotionWords(emotions: Emotions, scene: Scene, sore = false): string {
  const all = emotionsAt(emotions, scene).filter(({ polarity, band }) => !(sore && polarity === 'pos' && band < 2))
  const combo = scene.persona.emotions.combos.find(({ when }) =>
    when.every(([axis, least]) => all.some(({ key, value }) => key === axis && value >= least)),
  )
  const strongest = all
    .filter(({ key, band }) => band > 0 && !combo?.when.some(([axis]) => axis === key))
    .sort((a, b) => b.value - a.value)
    .map((emotion) => wordsFor(emotion, scene))
  return [...(combo ? [combo.text] : []), ...strongest].slice(0, SHOWN).join('，')
}
