/** Her day in a turn: what today is, what she is doing, and the facts of it that a message asks about. */
import { dateText, weekdayText } from '../../../base/time.js'
import { dayAt, factsAbout } from '../../modules/schedule/index.js'
import type { Scene } from '../../scene.js'
import { authored, joined } from '../../words/frame.js'
import type { Module, Turn } from '../module.js'
import { occasionsOf } from '../unprompted.js'

/** What the cue says that she is doing. */
export const doingWords = ({ slot, owed }: Turn, _scene: Scene): string =>
  slot.id === 'sleep' && !owed.woken ? '睡得迷迷糊糊' : slot.doing

export const schedule: Module = {
  briefing({ state }, scene) {
    const day = dayAt(scene)
    const weekday = weekdayText(scene.date)
    const label = day.label.includes(weekday) ? day.label : `${weekday}，${day.label}`
    // A world without our days off has no weeks or years of ours either.
    const today = scene.persona.routine.daysOff
      ? `${scene.date.slice(0, 4)}年${dateText(scene.date)}${label}`
      : dateText(scene.date)
    return [
      authored(joined([`今天${today}`, day.season, ...occasionsOf(state, scene)], '，'), scene),
      day.facts.length > 0 && `你今天：${authored(day.facts.join('；'), scene)}`,
    ]
  },
  mood: ({ owed }) => [owed.woken && '被吵醒了，有起床气'],
  cue(_, { owed }, scene) {
    const facts = factsAbout(owed.text, scene)
    return [facts.length > 0 && `照实说：${authored(facts.join('，'), scene)}`]
  },
}
