/** What a chat must know before its first cue of a conversation or a day, and again after compaction. */
import { clockText, dateText, localTime, weekdayText } from '../../base/time.js'
import { defuse } from '../../text/quote.js'
import { affectionAt } from '../modules/affection/index.js'
import { said } from '../modules/affection/view.js'
import { occasionsOf } from '../modules/agenda/outreach.js'
import { bodyAt } from '../modules/cycle.js'
import { dayAt } from '../modules/schedule/index.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Chat } from '../turn/records.js'
import { expand, framed, joined } from './frame.js'

/** With `plain` delivery the last cue is replaced rather than kept, so each must stand alone. */
export const needsBriefing = (state: State, { cued }: Chat, scene: Scene): boolean =>
  scene.settings.delivery === 'plain' || cued?.conversation !== state.conversation.number || cued.date !== scene.date

function recapWords({ recap }: State, scene: Scene): string | undefined {
  if (!recap) return undefined
  const { date, minute } = localTime(recap.at, scene.settings.timeZone)
  const when = date === scene.date ? `今天${clockText(minute)}` : dateText(date)
  return `上次（${when}）${scene.them}说“${recap.theirs}”，你说“${recap.hers}”`
}

export function briefing(state: State, answering: string, scene: Scene): string {
  const day = dayAt(scene)
  const weekday = weekdayText(scene.date)
  const label = day.label.includes(weekday) ? day.label : `${weekday}，${day.label}`
  // A world without our days off has no weeks or years of ours either.
  const today = scene.persona.routine.daysOff
    ? `${scene.date.slice(0, 4)}年${dateText(scene.date)}${label}`
    : dateText(scene.date)
  const own = (parts: readonly (string | undefined)[]): string => defuse(expand(joined(parts, '，'), scene))
  // The message in front of her is not yet something to look back on.
  const { moments: all } = affectionAt(state.affection, scene, { minor: state.care.minor })
  const moments = all.filter((words) => !words.includes(said(answering)))
  return framed(
    [
      own([`今天${today}`, day.season, ...occasionsOf(state, scene)]),
      day.facts.length > 0 && `你今天：${own([day.facts.join('；')])}`,
      own([bodyAt(state.bornOn, scene, state.cycle)?.words]),
      moments.length > 0 && `心里记着：${moments.join('，')}`,
      recapWords(state, scene),
    ],
    scene,
  )
}
