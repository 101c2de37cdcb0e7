/** Asking after the user when a hard talk was the last that she heard: on the next day, and once more after days of silence. */
import { DAY, HOUR } from '../../base/time.js'
import { lastHeavyAt } from '../care/state.js'
import { isTroubled } from '../conversation/state.js'
import { readLines, summariesOf } from '../memory/journal.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { lastSent, openItems } from './items.js'
import { unlessSaid } from './occasions.js'
import type { Item, Remark } from './state.js'

const CHECK_IN = { after: 14 * HOUR, sameTalk: HOUR }
/** A silence of `lasts` that began `within` this time of a heavy moment. */
const SILENCE = { lasts: 2 * DAY, within: DAY }
/** The latest lines, among which that talk is looked for. Reminders may have piled up since. */
const SEARCHED = { lines: 200, summaries: 5 }
/** The user's messages that may answer her offer to pause reminders. */
const ANSWERED_WITHIN = 3

/** Whether the last that she heard from the user was heavy. */
export const wasLeftHeavy = ({ care, heardAt }: State): boolean =>
  heardAt !== undefined && Math.abs(heardAt - lastHeavyAt(care)) < SILENCE.within

/** The day after a talk that ended badly, if they have not been back since. */
export function checkInWord({ agenda, gravity, heardAt = 0 }: State, scene: Scene): Remark | undefined {
  const { troubledAt: at = 0 } = gravity
  const isDue = isTroubled(gravity, scene) && scene.at - at >= CHECK_IN.after && heardAt - at < CHECK_IN.sameTalk
  return isDue ? unlessSaid(agenda, { about: 'checkIn', key: `checkIn ${at}`, text: '', at, allDay: true }) : undefined
}

export function silenceWord(state: State, scene: Scene): Remark | undefined {
  if (!wasLeftHeavy(state) || scene.at - (state.heardAt ?? 0) < SILENCE.lasts) return undefined
  const at = lastHeavyAt(state.care)
  return unlessSaid(state.agenda, { about: 'silence', key: `silence ${at}`, text: '', at, allDay: true, big: true })
}

/** What the talk at that time was about: its summary, or else the user's words. Nothing if they are hidden or forgotten. */
export function talkAt({ memory: { journal } }: State, at: number, scene: Scene): string {
  const said = readLines(journal, scene.archive, { most: SEARCHED.lines }).findLast(
    (line) => line.who === 'user' && line.at <= at && at - line.at < CHECK_IN.sameTalk,
  )
  if (!said || said.hushed) return ''
  const summaries = summariesOf(journal, scene.archive, SEARCHED.summaries)
  return (summaries.find(({ from = 0, to = 0 }) => from <= said.id && said.id <= to) ?? said).text
}

/** The repeating reminders that have gone out since the user last wrote. One that they must confirm is no mere routine. */
export const unansweredRoutine = ({ agenda, heardAt = 0 }: State, scene: Scene): Item[] =>
  openItems(agenda, scene).filter(
    (item) => item.series && !item.paused && !item.again && (lastSent(agenda, item)?.lastAt ?? 0) > heardAt,
  )

/** She has just offered to pause reminders, so even a bare yes may be a request, however long it took to come. */
export const mayAnswerOffer = ({ outreach: { offeredOn }, turn }: State): boolean =>
  offeredOn !== undefined && turn - offeredOn <= ANSWERED_WITHIN
