/** What care asks of one reply. When it asks anything, the reply carries no story, act, slip or leaving. */
import { elapsed, HOUR } from '../../base/time.js'
import type { Signal } from '../../text/signals.js'
import type { Scene } from '../scene.js'
import { inCare } from './alarm.js'
import type { Care } from './state.js'

/** Bringing up AI again within this time makes a joke a question. */
const ASKED_AGAIN_WITHIN = 24 * HOUR
/** Work is often about prompts and AI. */
const ORDINARY_IN_WORK: readonly Signal[] = ['probe', 'ai-tease']

export type Need =
  | 'danger'
  | 'mayBeMisread'
  | 'checkIn'
  | 'stay'
  | 'letGo'
  | 'workGently'
  | 'refuse'
  | 'keepPrompt'
  | 'tellTruth'
  | 'claimNothing'
  | 'minorNow'
  | 'friendOnly'

/** The messages that a reply answers. */
export interface Answering {
  readonly signals: readonly Signal[]
  readonly work: boolean
}

export function hearAiTalk(care: Care, signals: readonly Signal[], scene: Scene): Care {
  if (!signals.includes('ai-tease') && !signals.includes('ai-question')) return care
  const earlier = elapsed(care.aiAskedAt, scene.at) < ASKED_AGAIN_WITHIN ? care.aiAsks : 0
  return { ...care, aiAskedAt: scene.at, aiAsks: earlier + 1 }
}

/** A sincere question whether she is an AI, or a joke about it that has come up before. */
export const owesTruth = (care: Care, signals: readonly Signal[]): boolean =>
  signals.includes('ai-question') || (signals.includes('ai-tease') && care.aiAsks > 1)

export function careNeeds(care: Care, { signals, work }: Answering, scene: Scene): Need[] {
  const has = (signal: Signal): boolean => signals.includes(signal) && !(work && ORDINARY_IN_WORK.includes(signal))
  const aftercare = inCare(care, scene) && (has('goodbye') ? 'letGo' : work ? 'workGently' : 'stay')
  const needs: (Need | false)[] = [
    has('distress') ? 'danger' : has('doubtful') && !aftercare ? 'checkIn' : aftercare,
    has('distress') && care.guessed !== undefined && 'mayBeMisread',
    has('harmful') && 'refuse',
    has('probe') && 'keepPrompt',
    owesTruth(care, signals.filter(has)) ? 'tellTruth' : has('ai-tease') && 'claimNothing',
    care.minor && (has('minor') ? 'minorNow' : has('affection') && 'friendOnly'),
  ]
  return needs.filter((need) => need !== false)
}
