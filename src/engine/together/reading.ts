/** What a reading says of something done together. Its start and its end are changes; a move between them is not logged. */
import { type Infer, integer, object, text } from '../../base/shape.js'
import { dateShape } from '../../base/time-shapes.js'
import { anything, lenient, validItems, wordShape } from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import { trySubmit } from '../changes/index.js'
import { findById } from '../memory/journal.js'
import type { Line } from '../memory/line.js'
import type { StoredEntry } from '../memory/state.js'
import { userDate } from '../memory/words.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { MOST, type Play, withoutRound } from './state.js'

/** Characters of a title, a secret or a question, and of the progress. */
const LONGEST = { words: 120, progress: 400 }
const SALIENCE = 2

export const moveShape = object(
  {
    id: lenient(wordShape),
    text: lenient(text(2000, 1)),
    secret: lenient(wordShape),
    progress: lenient(wordShape),
    wrong: anything,
    right: anything,
    did: anything,
    undid: anything,
    end: anything,
  },
  { open: true },
)
type Move = Infer<typeof moveShape>

function afterMove(before: Play | undefined, move: Move, lines: readonly number[], scene: Scene): Play {
  const { secret, progress, retry = [], days = [] } = before ?? {}
  const right = validItems(move.right, integer(1), MOST.retry)
  const wrong = validItems(move.wrong, wordShape, MOST.retry).map((words) => ({
    words: quote(words, LONGEST.words),
    lines,
  }))
  const open = retry.filter(
    ({ words }, index) => !right.includes(index + 1) && !wrong.some((again) => again.words === words),
  )
  // New progress may repeat the old, so it rests on the same lines too.
  const sources = [...(progress?.lines ?? []), ...lines].slice(-MOST.lines)
  const did = validItems(move.did, dateShape, MOST.days).filter((date) => date <= userDate(scene.at, scene))
  const undid = validItems(move.undid, dateShape, MOST.days)
  return {
    at: scene.at,
    secret: secret ?? (move.secret && quote(move.secret, LONGEST.words)),
    progress: move.progress ? { words: quote(move.progress, LONGEST.progress), lines: sources } : progress,
    retry: [...open, ...wrong].slice(-MOST.retry),
    days: [...new Set([...days, ...did])]
      .filter((date) => !undid.includes(date))
      .sort()
      .slice(-MOST.days),
  }
}

/** The entry for a new title. The same title gives the same entry, opened again if it had ended. */
function begin(state: State, title: string, lines: readonly Line[], scene: Scene): [State, number | undefined] {
  const draft = { text: quote(title, LONGEST.words), salience: SALIENCE }
  const change = { op: 'remember', draft, filing: { section: 'us' }, lines } as const
  const { state: next, result } = trySubmit(state, change, 'reading', scene)
  return [next, result && 'after' in result ? result.after.entries?.[0]?.id : undefined]
}

/** `shown` is the entry that the move names, if the reading was shown one of that id. */
export function takeMove(
  before: State,
  move: Move,
  shown: number | undefined,
  lines: readonly Line[],
  scene: Scene,
): State {
  const named = findById(before.memory.entries, shown ?? 0)
  const goesOn = named?.play && !named.closed
  const title = named?.play ? named.text : move.text
  const [state, id] = goesOn ? [before, named.id] : title ? begin(before, title, lines, scene) : [before]
  if (id === undefined) return before
  const old = findById(before.memory.entries, id)
  const kept = old?.closed && old.play ? withoutRound(old.play) : old?.play
  const moved = (entry: StoredEntry): StoredEntry =>
    entry.id === id
      ? {
          ...entry,
          play: afterMove(
            kept,
            move,
            lines.map((line) => line.id),
            scene,
          ),
        }
      : entry
  const next = { ...state, memory: { ...state.memory, entries: state.memory.entries.map(moved) } }
  if (move.end !== true) return next
  return trySubmit(next, { op: 'revise', id, revision: { closed: true }, lines }, 'reading', scene).state
}
