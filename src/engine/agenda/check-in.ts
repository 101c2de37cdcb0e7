/** Asking after the user when a hard talk was the last that she heard: on the next day, and once more after days of silence. */
import { DAY, HOUR } from '../../base/time.js'
import { lastHeavyAt } from '../care/state.js'
import { isBeingForgotten } from '../changes/forget.js'
import { isTroubled } from '../conversation/state.js'
import { linesById, summariesOf } from '../memory/journal.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { openItems } from './items.js'
import { unlessSaid } from './occasions.js'
import type { Item, Remark } from './state.js'

const CHECK_IN = { after: 14 * HOUR, sameTalk: HOUR }
/** A silence of `lasts` that began `within` this time of a heavy moment. */
const SILENCE = { lasts: 2 * DAY, within: DAY }
/** The latest summaries, among which that of the talk is looked for. */
const SUMMARIES = 5
/** The user's messages that may answer her offer to pause reminders. */
const ANSWERED_WITHIN = 3

/** Whether the last that she heard from the user was heavy. */
export const wasLeftHeavy = ({ care, heardAt }: State): boolean =>
  heardAt !== undefined && Math.abs(heardAt - lastHeavyAt(care)) < SILENCE.within

/** The ids of the lines that she would ask about. */
const linesBehind = ({ care, gravity }: State, about: Remark['about']): readonly number[] =>
  (about === 'checkIn' ? gravity.troubledLines : care.heavyLines) ?? []

function unlessForgotten(state: State, word: Remark, scene: Scene): Remark | undefined {
  const ids = linesBehind(state, word.about)
  const kept = linesById(state.memory.journal, scene.archive, ids).filter(({ id }) => !isBeingForgotten(state, id))
  return kept.length === ids.length ? unlessSaid(state.agenda, word) : undefined
}

/** The day after a talk that ended badly, if they have not been back since. */
export function checkInWord(state: State, scene: Scene): Remark | undefined {
  const { gravity, heardAt = 0 } = state
  const { troubledAt: at = 0 } = gravity
  const isDue = isTroubled(gravity, scene) && scene.at - at >= CHECK_IN.after && heardAt - at < CHECK_IN.sameTalk
  if (!isDue) return undefined
  return unlessForgotten(state, { about: 'checkIn', key: `checkIn ${at}`, text: '', at, allDay: true }, scene)
}

export function silenceWord(state: State, scene: Scene): Remark | undefined {
  if (!wasLeftHeavy(state) || scene.at - (state.heardAt ?? 0) < SILENCE.lasts) return undefined
  const at = lastHeavyAt(state.care)
  const word: Remark = { about: 'silence', key: `silence ${at}`, text: '', at, allDay: true, big: true }
  return unlessForgotten(state, word, scene)
}

/** What that talk was about: its summary, or else the user's fullest line. Nothing if it is hidden or forgotten. */
export function talkBehind(state: State, about: Remark['about'], scene: Scene): string {
  const { journal } = state.memory
  const lines = linesById(journal, scene.archive, linesBehind(state, about))
  const [said] = lines.toSorted((a, b) => b.text.length - a.text.length)
  if (!said || said.hushed) return ''
  const summaries = summariesOf(journal, scene.archive, SUMMARIES)
  return (summaries.find(({ from = 0, to = 0 }) => from <= said.id && said.id <= to) ?? said).text
}

/** The repeating reminders that she may offer to pause. One that the user must confirm is no mere routine. */
export const routineOf = ({ agenda }: State, scene: Scene): Item[] =>
  openItems(agenda, scene).filter((item) => item.kind === 'reminder' && item.series && !item.paused && !item.again)

/** She has just offered to pause reminders, so even a bare yes may be a request, however long it took to come. */
export const mayAnswerOffer = ({ outreach: { offeredOn }, turn }: State): boolean =>
  offeredOn !== undefined && turn - offeredOn <= ANSWERED_WITHIN
