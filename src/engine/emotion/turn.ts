/** Emotions in a turn, and in words for a cue. Coming after affection, it also samples both for the charts. */
import { hash } from '../../base/random.js'
import { affectionAt } from '../affection/view.js'
import { moodWords } from '../affection/words.js'
import { isPushed } from '../attention/state.js'
import { inCare } from '../care/state.js'
import { herWords, type Scene } from '../scene.js'
import { authored, clauses } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { withSample } from './chart.js'
import { type Emotion, type Emotions, emotionsAt, hearEmotions } from './levels.js'
import { feelingAt, humourOf } from './mood.js'

/** More than this many feelings at once read as a list. */
const SHOWN = 2

function wordsFor({ key, zh: name, tag, tags, stages, band }: Emotion, scene: Scene): string {
  const words = herWords(scene).emotion
  const manner = stages[band] ?? ''
  // The lowest band is the commonest, so it gives only its manner, which saves tokens.
  const feeling = manner.includes(name) || (manner && band === 1) ? '' : `${words.degrees[band]}${name}`
  // One tag a day, so that the words stay the same, and out of later cues, for as long as the band does.
  const sign = band > 1 || !manner ? tags[hash(scene.seed, scene.date, key) % tags.length] : ''
  const extra = [band === 3 || !(manner || sign) ? tag : '', sign].filter((word) => word && !manner.includes(word))
  const shows = [manner, ...new Set(extra)].filter(Boolean).join(herWords(scene).punctuation.comma)
  return feeling && shows ? words.showing(feeling, shows) : feeling || shows
}

/** Empty while every axis is below 30. A pleasant feeling goes unsaid in a band below `pleasantFrom`. */
export function emotionWords(emotions: Emotions, scene: Scene, pleasantFrom = 0): string {
  const all = emotionsAt(emotions, scene).filter(({ polarity, band }) => polarity !== 'pos' || band >= pleasantFrom)
  const combo = scene.persona.emotions.combos.find(({ when }) =>
    when.every(([axis, least]) => all.some(({ key, value }) => key === axis && value >= least)),
  )
  const strongest = all
    .filter(({ key, band }) => band > 0 && !combo?.when.some(([axis]) => axis === key))
    .sort((a, b) => b.value - a.value)
    .map((emotion) => wordsFor(emotion, scene))
  return clauses([...(combo ? [combo.text] : []), ...strongest].slice(0, SHOWN), scene)
}

export const emotion: Module = {
  feel(state, felt, scene) {
    const emotions = inCare(state.care, scene) ? state.emotions : hearEmotions(state.emotions, felt, scene)
    return withSample(emotions === state.emotions ? state : { ...state, emotions }, scene)
  },

  mood({ state, room }, scene) {
    const { cause } = state.feeling
    const humour = humourOf(feelingAt(state.feeling, scene))
    // A player's feedback moves affection too, whose words may name the same cause.
    const isNews = humour && !room.grave && !moodWords(state, scene).includes(`“${cause}”`)
    const sore = affectionAt(state.affection, scene).sore || isPushed(state.attention, scene)
    return [
      isNews && herWords(scene).emotion.feeling(cause, humour === 'glad'),
      authored(emotionWords(state.emotions, scene, room.grave ? Infinity : sore ? 2 : 0), scene),
    ]
  },
}
