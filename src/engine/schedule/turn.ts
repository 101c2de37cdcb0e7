/** Her day in a turn: the briefing on it, a bad mood from it, and the facts that a message asks about. */

import { fold } from '../../text/fold.js'
import { countShared } from '../../text/overlap.js'
import { herWords } from '../scene.js'
import { clauses } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { answersTo } from './answers.js'
import { badDayAt } from './facts.js'
import { KEPT } from './state.js'
import { hurry, isInMind, type Thread, threadsAt } from './stories.js'
import { dayWords, occasionsOf, quotedForCue } from './words.js'

function isMentioned({ story, latest }: Thread, text: string): boolean {
  const folded = fold(text)
  return (
    story.keys.some((key) => folded.includes(key)) ||
    countShared(story.title, text) > 0 ||
    countShared(latest.words, text) > 1
  )
}

export const schedule: Module = {
  // Nothing reads a story that she no longer has in mind.
  hear(state, _, { date }) {
    const threads = state.days.threads.filter((story) => isInMind(story, date))
    return threads.length < state.days.threads.length ? { ...state, days: { ...state.days, threads } } : state
  },

  // The user may ask after a story by any name, so her reply is searched too for the one that they meant.
  commit(state, { owed, plan, text }, scene) {
    if (owed.kind !== 'reply' || plan.share?.cue) return state
    const asked = answersTo(owed.text, scene)[0]?.thread
    const thread = asked ?? threadsAt(scene).find((each) => each.running && isMentioned(each, `${owed.text}\n${text}`))
    if (!thread?.running) return state
    const days = asked || owed.signals.includes('question') ? hurry(state.days, thread, scene) : state.days
    const discussed = [...new Set([...days.discussed, thread.story.title])].slice(-KEPT.threads)
    return { ...state, days: { ...days, discussed } }
  },

  briefing: ({ state }, scene) => dayWords(state.bornOn, occasionsOf(state, scene), scene),
  mood({ owed, room, has }, scene) {
    const words = herWords(scene).schedule
    const badDay = !room.tender && !has('low') && badDayAt(scene)
    return [owed.woken && words.woken, badDay && words.badDay(quotedForCue(badDay.opening, scene))]
  },
  cue(_, { owed, has }, scene) {
    if (has('distress')) return []
    const { running, truthfully } = herWords(scene).schedule
    const facts = answersTo(owed.text, scene).map(
      ({ words, thread }) => quotedForCue(words, scene) + (thread?.running ? running : ''),
    )
    return [facts.length > 0 && truthfully(clauses(facts, scene))]
  },
}
