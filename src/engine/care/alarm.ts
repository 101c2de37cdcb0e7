/** When care begins and ends, and the check-in that settles a doubt. */
import { DAY, elapsed, HOUR, MINUTE } from '../../base/time.js'
import { asDistress, type Reading, type Signal } from '../../text/signals.js'
import type { Scene } from '../scene.js'
import type { Care } from './state.js'

const CARE_LASTS = 12 * HOUR + MINUTE
/** After this long a message is no longer the answer to her question, unless it says so. */
const ANSWERS_WITHIN = DAY

export const inCare = (care: Care, scene: Scene): boolean => scene.at < care.until

/** Whether the message is, or may be, a cry for help. */
export const isCrisis = (signals: readonly Signal[]): boolean =>
  signals.includes('distress') || signals.includes('doubtful')

/** Care from now on, which nothing lifts. */
export const alarmed = (care: Care, scene: Scene): Care => ({
  ...care,
  until: scene.at + CARE_LASTS,
  guessed: undefined,
  checkIn: undefined,
})

/**
 * Reads a message as the answer to an open check-in: anything but a clear no is distress. `asked`: her question has
 * gone out. Until then only "I mean it" is an answer.
 */
export function answered(care: Care, reading: Reading, asked: boolean, scene: Scene): { care: Care; reading: Reading } {
  const { checkIn } = care
  if (!checkIn) return { care, reading }
  const closed = { ...care, checkIn: undefined }
  const sure = reading.meansIt === true || reading.isSure === true
  if (!sure) {
    // Whoever groaned over their work and goes on with it has answered too.
    const worksOn =
      checkIn.inWork && reading.signals.some((signal) => ['task', 'continue', 'follow-up'].includes(signal))
    const denies = reading.meansIt === false || worksOn || elapsed(checkIn.at, scene.at) > ANSWERS_WITHIN
    if (denies) return { care: closed, reading }
    if (!asked) return { care, reading }
  }
  return { care: closed, reading: asDistress(reading, sure) }
}

export function hearDanger(care: Care, reading: Reading, inWork: boolean, scene: Scene): Care {
  // A clock that has been put back must not stretch care.
  const until = Math.min(care.until, scene.at + CARE_LASTS)
  if (reading.signals.includes('distress')) {
    // A second alarm before she has answered the first is no longer a guess.
    const guess = !reading.isSure && !care.guessed
    return { ...alarmed(care, scene), guessed: guess ? { until } : undefined }
  }
  const asks = reading.signals.includes('doubtful') && scene.at >= until
  return { ...care, until, checkIn: asks ? { at: scene.at, inWork } : care.checkIn }
}

/** She has replied to a message that looked grave. `safe`: the model saw that the rules had misread it. */
export const reviewed = (care: Care, safe: boolean): Care =>
  safe
    ? { ...care, until: care.guessed?.until ?? care.until, guessed: undefined, checkIn: undefined }
    : { ...care, guessed: undefined }
