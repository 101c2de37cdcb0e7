/**
 * Decides which rows of a chat are drawn as texting and which stay the host's. Each turn is judged by what the log holds
 * of it, so an old turn keeps its look when the chat later turns to work, is switched off or gets another character.
 */
import { firstMatch } from '../../language/browser.js'
import { isCode, renderBubbles, splitRendered } from '../../text/tidy/render.js'
import { splitLine } from '../../text/tidy/split.js'
import { isCue, isFromUser, isReply, type LogNode, textOf } from './log.js'

/** A pause of this long between two messages gets a time divider. */
const PAUSE = 5 * 60_000
/** A cue's kind is in its message's id. */
const CUE_ID = /mianmian\.([a-z-]+)\./
/** Lines of code, fences included, that still read well in a bubble. */
const MAX_CODE_LINES = 14
/** A list, a table, inline code or a paragraph. */
const WRITTEN_PROSE = /^(?:[-+|]|\d+\. )|`|^[^[].{80}/

export interface ChatFacts {
  /** She takes part in the chat now. */
  hers: boolean
  /** The chat is at work now. */
  work: boolean
  /** With `delivery: plain` the log has no cues. */
  plain: boolean
  name: string
  ownTools: readonly string[]
}

export interface Message {
  key: string
  seq: number
  /** Her name at the time. The user's messages have none. */
  from?: string
  bubbles: readonly string[]
  /** The time to show above it. */
  divider?: number
}

/** `waiting`: she has not begun to answer. `host`: it is work, or she has no part in it. */
type TurnKind = 'texting' | 'waiting' | 'host'

export interface Thread {
  messages: Message[]
  /** The keys of the host's rows that a messenger would not show, such as cues. */
  hidden: string[]
  /** Turns whose fold, on a host that has folds, holds only hidden rows. */
  emptyFolds: number[]
  /** What the running turn is doing, if there is one. */
  running?: 'waiting' | 'typing' | 'host'
  /** Who wrote last, if that was texting. */
  lastSpeaker?: 'user' | 'her'
  /** The last turn was cut off, as by Stop. */
  stopped: boolean
}

/** The guard logs an answer to a task as the model wrote it, and texting as tidied bubbles through `renderBubbles`. */
function isFullAnswer(text: string): boolean {
  const bubbles = splitRendered(text)
  if (renderBubbles(bubbles) !== text) return true
  if (bubbles.filter(isCode).flatMap((code) => code.split('\n')).length > MAX_CODE_LINES) return true
  // In texting, the guard would have split such a line, or taken off its full stop.
  return text.includes('`') && bubbles.some((bubble) => !isCode(bubble) && splitLine(bubble)[0] !== bubble)
}

/** A stricter test, for a reply with no cue in sight. If there is any doubt, the host draws it. */
const readsAsTexting = (text: string): boolean =>
  !isFullAnswer(text) && !splitRendered(text).some((bubble) => isCode(bubble) || WRITTEN_PROSE.test(bubble))

/** True where the rules took a task for chat, and the model answered it in full. */
const isAnsweredInFull = (node: LogNode | undefined): boolean =>
  node !== undefined && isReply(node) && node.data.status !== 'running' && isFullAnswer(textOf(node.data.blocks))

/** Release 1.0 logged no kind, so its cues are known by their words. */
function cueKindOf({ key, data }: LogNode): string | undefined {
  const oldCue = firstMatch('oldCue', textOf(data.content))
  return CUE_ID.exec(key)?.[1] ?? (oldCue && (oldCue[0] ? 'work' : 'reply'))
}

/** A tool call shows first in her step, if that has words too, and then in a row of its own. */
function toolsOf({ data: { root, blocks = [] } }: LogNode): string[] {
  if (root) return [root.name ?? root.call?.name ?? '']
  return blocks.filter(({ kind }) => kind === 'tool-call').map(({ name }) => name ?? '')
}

function kindOf(rows: readonly LogNode[], { hers, work, plain, ownTools }: ChatFacts): TurnKind {
  if (rows.flatMap(toolsOf).some((name) => !ownTools.includes(name))) return 'host'
  const cues = rows.filter(isCue).flatMap((cue) => cueKindOf(cue) ?? [])
  if (cues.length > 0) return cues.includes('work') ? 'host' : 'texting'
  if (!hers) return 'host'

  const turn = rows[0]?.location.turn
  const replies = rows.filter(isReply).map(({ data }) => textOf(data.blocks))
  const isStreamingWork = turn?.status === 'open' && work
  if (replies.length === 0) return isStreamingWork && plain ? 'host' : 'waiting'
  const cueMayBeUnseen = plain || !turn?.start
  return cueMayBeUnseen && !isStreamingWork && replies.every(readsAsTexting) ? 'texting' : 'host'
}

/** Undefined for what the host draws: a full answer, or a message with a picture or a file. Empty while she writes. */
function bubblesOf(node: LogNode): string[] | undefined {
  const { content = [], blocks, status } = node.data
  if (isAnsweredInFull(node)) return undefined
  if (isReply(node)) return status === 'running' ? [] : splitRendered(textOf(blocks))
  return content.every(({ type }) => type === 'text') ? [textOf(content)] : undefined
}

/** Undefined for a chat in which she has no part and never had. */
export function threadOf(nodes: readonly LogNode[], chat: ChatFacts): Thread | undefined {
  if (!chat.hers && !nodes.some(isCue)) return undefined
  const turns = new Map<number, LogNode[]>()
  for (const node of nodes) {
    const turn = node.location.turn?.turn
    if (turn !== undefined) turns.set(turn, [...(turns.get(turn) ?? []), node])
  }
  const lastTurn = [...turns.values()].at(-1)
  const stopped = lastTurn?.[0]?.location.turn?.end?.data?.reason?.kind === 'aborted'
  // Cues are hidden even if the host has placed them in no turn, as at the edge of the loaded history.
  const thread: Thread = { messages: [], hidden: nodes.filter(isCue).map(({ key }) => key), emptyFolds: [], stopped }
  let lastTime = Number.NEGATIVE_INFINITY

  for (const [turn, rows] of turns) {
    const kind = kindOf(rows, chat)
    const reply = rows.findLast(isReply)
    const hiddenKinds: Record<string, boolean> = {
      context: true,
      'turn-trigger': true,
      // The row under an answer, with its Copy button.
      'turn-tail': !isAnsweredInFull(reply),
      // The fold, which must stay if it holds a command's card.
      'turn-process': !rows.some((node) => node.kind === 'command'),
      // Only the last failure keeps its rows. The presence line tells of one while it lasts.
      'turn-error': rows !== lastTurn,
      'model-retry': rows !== lastTurn,
    }
    if (kind !== 'host' && hiddenKinds['turn-process']) thread.emptyFolds.push(turn)
    // A cue's summary is her name and the time: `绵绵 · 20:00`.
    const name = rows.findLast(isCue)?.data.source?.summary?.replace(/ · [^·]*$/, '') ?? chat.name

    for (const node of rows) {
      const { key, anchorSeq: seq, data } = node
      if (kind !== 'host' && !isCue(node) && hiddenKinds[node.kind]) thread.hidden.push(key)
      if (!isReply(node) && !isFromUser(node)) continue
      const bubbles = kind === 'host' ? undefined : bubblesOf(node)
      const divider = Math.abs((data.time ?? 0) - lastTime) >= PAUSE ? data.time : undefined
      if (bubbles) thread.messages.push({ key, seq, bubbles, divider, from: isReply(node) ? name : undefined })
      if (bubbles?.length === 0) thread.hidden.push(key)
      else {
        lastTime = data.time ?? 0
        thread.lastSpeaker = kind === 'host' ? undefined : isReply(node) ? 'her' : 'user'
      }
    }

    if (rows[0]?.location.turn?.status !== 'open') continue
    const newest = thread.messages.at(-1)
    const isAnswered = isAnsweredInFull(reply) || (newest?.bubbles.length && newest.key === reply?.key)
    const isTyping = (kind === 'texting' || chat.plain) && !isAnswered
    thread.running = kind === 'host' ? kind : isTyping ? 'typing' : 'waiting'
  }
  return thread
}
