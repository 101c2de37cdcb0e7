/** Things done together in a turn: the briefing lists those under way, and the cue gives the one that has just moved. */
import { memoOn } from '../../base/memo.js'
import { DAY, elapsed } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import { linesById } from '../memory/journal.js'
import type { Memory, StoredEntry } from '../memory/state.js'
import { fullDay, userDate } from '../memory/words.js'
import { herWords, type Scene } from '../scene.js'
import { clauses } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { type Play, streakOf, withoutNotesOn, withoutRound } from './state.js'

/** The reading is shown so many for so long after they last came up, and the briefing for less. Any other is found by its words. */
const IN_MIND = { most: 3, lasts: 30 * DAY, briefed: 7 * DAY }

type Played = StoredEntry & { readonly play: Play }

/** The latest first. */
const playedIn = memoOn((entries: Memory['entries']): Played[] =>
  entries.filter((entry): entry is Played => !!entry.play && !entry.hushed).sort((a, b) => b.play.at - a.play.at),
)

/** A quiz that has ended still has its missed questions to return to. */
export const underWay = ({ entries }: Memory, scene: Scene): Played[] =>
  playedIn(entries)
    .filter(({ closed, play }) => (!closed || play.retry.length > 0) && elapsed(play.at, scene.at) < IN_MIND.lasts)
    .slice(0, IN_MIND.most)

/** Where it stands, for the reading and for the reply. */
export function playWords(play: Play, { journal }: Memory, scene: Scene): string {
  const words = herWords(scene).together
  const isHidden = (id: number): boolean => linesById(journal, scene.archive, [id]).every(({ hushed }) => hushed)
  const { secret, progress, retry, days } = withoutNotesOn(play, isHidden)
  const last = days.at(-1)
  const parts = [
    secret && words.secret(secret),
    progress && words.progress(progress.words),
    retry.length > 0 && words.retry(retry.map((each) => `${play.retry.indexOf(each) + 1}“${each.words}”`).join(' ')),
    last && words.days(streakOf(play, userDate(scene.at, scene)), days.length, fullDay(last, scene)),
  ]
  return clauses(parts, scene)
}

const entryWords = ({ text, play }: Played, memory: Memory, scene: Scene): string =>
  clauses([`“${quote(text)}”`, playWords(play, memory, scene)], scene)

export const together: Module = {
  isPrivate: true,

  plan(_, { state, owed, room }) {
    const moved = room.answers ? playedIn(state.memory.entries).filter(({ play }) => play.at >= owed.since) : []
    return moved.length > 0 ? { plays: moved.map(({ id }) => id) } : {}
  },

  briefing: ({ state, owed }, scene) =>
    underWay(state.memory, scene)
      .filter(({ play }) => play.at < owed.since && elapsed(play.at, scene.at) < IN_MIND.briefed)
      .map((entry) => (entry.closed ? { ...entry, play: withoutRound(entry.play) } : entry))
      .map((entry) => herWords(scene).together.underWay(entryWords(entry, state.memory, scene))),
  cue: ({ plays = [] }, { state }, scene) =>
    playedIn(state.memory.entries)
      .filter(({ id }) => plays.includes(id))
      .map((entry) => herWords(scene).together[entry.closed ? 'ended' : 'now'](entryWords(entry, state.memory, scene))),
}
