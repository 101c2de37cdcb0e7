/** Her day in a turn: what today is, what she is doing, and the facts of it that a message asks about. */
import { shared } from '../../text/overlap.js'
import { fold } from '../../text/script.js'
import type { Scene } from '../scene.js'
import { clauses } from '../turn/frame.js'
import type { Module, Turn } from '../turn/module.js'
import { talksAtNight } from '../turn/room.js'
import { occasionsOf } from '../turn/text-first.js'
import { answersTo, hurried, lowAt, type Thread, threadsAt } from './index.js'
import { KEPT } from './state.js'
import { answerWords, dayWords, lifeWords, toHer } from './words.js'

/** What the cue says that she is doing. */
export function doingWords(turn: Turn, scene: Scene): string {
  if (turn.slot.id !== 'sleep') return turn.slot.doing
  return turn.owed.woken || talksAtNight(turn, scene) ? lifeWords(scene).awakeInBed : lifeWords(scene).drowsy
}

const names = ({ story, latest }: Thread, text: string): boolean =>
  story.keys.some((key) => fold(text).includes(key)) || shared(story.title, text) > 0 || shared(latest.words, text) > 1

export const schedule: Module = {
  // They may ask after a story by any name, and her answer shows which they meant.
  commit(state, { owed, plan, text }, scene) {
    if (owed.kind !== 'reply' || plan.share?.cue) return state
    const asked = answersTo(owed.text, scene).find((answer) => answer.kind === 'story')?.thread
    const thread = asked ?? threadsAt(scene).find((each) => each.running && names(each, `${owed.text}\n${text}`))
    if (!thread?.running) return state
    const days = asked || owed.signals.includes('question') ? hurried(state.days, thread, scene) : state.days
    const discussed = [...new Set([...days.discussed, thread.story.title])].slice(-KEPT.threads)
    return { ...state, days: { ...days, discussed } }
  },

  briefing: ({ state }, scene) => dayWords(state.bornOn, occasionsOf(state, scene), scene),
  mood({ owed, room }, scene) {
    const words = lifeWords(scene)
    const low = room.tender || owed.signals.includes('low') ? undefined : lowAt(scene)
    return [owed.woken && words.woken, low && words.badDay(toHer(low.opening, scene))]
  },
  cue(_, { owed }, scene) {
    const words = lifeWords(scene)
    const facts = answersTo(owed.text, scene).map(
      (answer) =>
        toHer(answerWords(answer, scene), scene) +
        (answer.kind === 'story' && answer.thread.running ? words.running : ''),
    )
    return [facts.length > 0 && words.truthfully(clauses(facts, scene))]
  },
}
