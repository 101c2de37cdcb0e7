/** Her day in a turn: the briefing on it, a bad mood from it, and the facts that a message asks about. */
import { herWords } from '../scene.js'
import { introductions } from '../share/people.js'
import { heardOf } from '../share/state.js'
import { clauses, joined } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { answersTo } from './answers.js'
import { badDayAt } from './facts.js'
import { hurried, isInMind, isTorn, withThread } from './stories.js'
import { dayWords, occasionsOf, quotedForCue, storyWords } from './words.js'

export const schedule: Module = {
  // Nothing reads a story that she no longer has in mind.
  hear(state, _, { date }) {
    const threads = state.days.threads.filter((story) => isInMind(story, date))
    return threads.length < state.days.threads.length ? { ...state, days: { ...state.days, threads } } : state
  },
  commit(state, { owed }, scene) {
    const asked = owed.kind === 'reply' ? answersTo(owed.text, heardOf(state.told), scene)[0]?.thread : undefined
    if (!asked?.running || isTorn(asked)) return state
    return { ...state, days: withThread(state.days, hurried(asked, scene)) }
  },

  briefing({ state }, scene) {
    const heard = heardOf(state.told)
    const day = dayWords(state.bornOn, occasionsOf(state, scene), heard, scene)
    return [...day, introductions(joined(day, '\n'), heard, scene)]
  },
  mood({ owed, room, has }, scene) {
    const words = herWords(scene).schedule
    const badDay = !room.tender && !has('low') && badDayAt(scene)
    return [owed.woken && words.woken, badDay && words.badDay(quotedForCue(badDay.opening, scene))]
  },
  cue(_, { state, owed, has }, scene) {
    if (has('distress')) return []
    const heard = heardOf(state.told)
    const facts = answersTo(owed.text, heard, scene).map(({ words, thread }) =>
      thread ? storyWords(thread, heard, Infinity, scene) : quotedForCue(words, scene),
    )
    if (facts.length === 0) return []
    return [herWords(scene).schedule.asked(clauses(facts, scene)), introductions(facts.join('\n'), heard, scene)]
  },
}
