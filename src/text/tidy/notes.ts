/** Takes the model's notes out of an answer that is otherwise shown as written, also while it is streamed. */
import { regex } from '../../language/notation.js'
import { isBlank, isNoteBody, NOTE_LIMITS } from '../note.js'
import { CLOSERS, OPENERS, SLASH, TOKEN } from './brackets.js'

const LEFT = `[${OPENERS}[【]`
const RIGHT = `[${CLOSERS}\\]】]`
const OPENING = regex('i')`^${LEFT} ?notes? ?${RIGHT}`
const CLOSING = regex('i')`${LEFT} ?${SLASH} ?notes? ?${RIGHT}`
const PART_OF_NAME = '(?:n(?:o(?:t(?:es? ?)?)?)?)?$'
const CUT_OPENING = regex('i')`^${LEFT} ?${PART_OF_NAME}`
const CUT_CLOSING = regex('i')`${LEFT} ?(?:${SLASH} ?${PART_OF_NAME}|$)`
const CONTROL_TOKEN = regex('i')`^${TOKEN}`
const LONGEST_TOKEN = 50
const MARK = new RegExp(`${LEFT}|[\`\\n]`)

export type NoteFilter = ReturnType<typeof noteFilter>

/** The next piece of the text. It is `hidden` if it reads as her note, or is a control token after one. */
interface Piece {
  readonly length: number
  readonly hidden?: boolean
}

/** Her note is in the note grammar, outside code, and first or last in the answer. Any other `<note>` is content. */
export function noteFilter() {
  let unread = ''
  /** Notes and the space after them: dropped if the answer ends here, shown if it goes on. */
  let pending = ''
  /** The run of backticks that opened the code being read, if any. */
  let openTicks = ''
  let hasBegun = false
  let hasMarkup = false

  /** Gives nothing while the piece depends on what comes next. */
  function nextPiece(hasEnded: boolean): Piece | undefined {
    const mark = unread.search(MARK)
    if (mark !== 0) return { length: mark < 0 ? unread.length : mark }
    if (unread.startsWith('\n')) {
      if (openTicks.length < 3) openTicks = ''
      return { length: 1 }
    }
    const ticks = /^`+/.exec(unread)?.[0]
    if (ticks) {
      if (ticks === unread && !hasEnded) return undefined
      openTicks = openTicks === '' ? ticks : ticks.length >= openTicks.length ? '' : openTicks
      return { length: ticks.length }
    }
    if (openTicks.length >= 3) return { length: 1 }
    const opening = OPENING.exec(unread)?.[0]
    if (opening) return notePiece(opening, hasEnded)
    if (CUT_OPENING.test(unread))
      return hasEnded ? { length: unread.length, hidden: /^[^[【]no/.test(unread) } : undefined
    const token = pending && CONTROL_TOKEN.exec(unread)?.[0]
    if (token) return { length: token.length, hidden: true }
    if (pending && !hasEnded && unread.length < LONGEST_TOKEN) return undefined
    hasMarkup ||= !openTicks && unread.startsWith('</')
    return { length: 1 }
  }

  function notePiece(opening: string, hasEnded: boolean): Piece | undefined {
    const rest = unread.slice(opening.length, opening.length + NOTE_LIMITS.body)
    const closing = CLOSING.exec(rest)
    if (!closing && !hasEnded && rest.length < NOTE_LIMITS.body) return undefined
    const firstLine = rest.replace(/\n[\s\S]*/, '')
    // At the start, a note that is never closed ends with its line. Elsewhere it runs to the end of the answer.
    const body = closing ? rest.slice(0, closing.index) : !hasBegun && firstLine ? firstLine : rest
    const isCut = !closing && body === rest
    const words = isCut ? body.replace(CUT_CLOSING, '') : body
    // An empty element is as likely to be content where the answer has other elements.
    const isHers = isBlank(words) ? !hasMarkup && !/^[[【]/.test(opening) : isNoteBody(words, isCut)
    // One backtick may be part of a face, so inline code rules out only a note that is not closed.
    if (!isHers || /<\/?[a-z]/i.test(words) || (openTicks && !closing)) return { length: opening.length }
    return { length: opening.length + body.length + (closing?.[0].length ?? 0), hidden: true }
  }

  function drain(hasEnded: boolean): string {
    let shown = ''
    for (let piece = unread && nextPiece(hasEnded); piece; piece = unread && nextPiece(hasEnded)) {
      const text = unread.slice(0, piece.length)
      unread = unread.slice(piece.length)
      if (piece.hidden) pending += hasBegun ? text : ''
      else if (pending && text.trim() === '') pending += text
      else {
        shown += pending + text
        pending = ''
        hasBegun ||= text.trim() !== ''
      }
    }
    return shown
  }

  return {
    /** Gives what can be shown of the text so far. */
    push(chunk: string): string {
      unread += chunk
      return drain(false)
    },
    /** Gives what was still held back. */
    end: () => drain(true),
  }
}

export function withoutNotes(text: string): string {
  const filter = noteFilter()
  const shown = filter.push(text) + filter.end()
  return shown === text ? text : shown.trim()
}
