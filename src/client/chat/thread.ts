/**
 * Which rows of a chat are texting and which stay the host's. Each turn is judged by what the log holds of it, so an
 * old turn keeps its look when the chat later turns to work, is switched off or gets another role.
 */
import { splitRendered } from '../../text/tidy/render.js'
import { isOurs, type LogNode, textOf } from './log.js'
import { isFullAnswer, readsAsTexting } from './texting.js'

/** A pause of this long between two messages gets a time divider. */
const PAUSE = 5 * 60_000
/** A cue's kind is in its message's id. */
const CUE_ID = /mianmian\.([a-z-]+)\./
/** Release 1.0 logged no kind. What it wrote cannot change, so its cues are known by their words. */
const OLD_CUE = /〔[a-z]\d (正事)?/
const MACHINERY = ['context', 'turn-trigger']
/** The row under an answer, with its Copy button. */
const TAIL = 'turn-tail'
/** The presence line tells of a failure while it lasts. */
const FAILURES = ['turn-error', 'model-retry']

export interface Setting {
  /** She takes part in the chat now. */
  readonly hers: boolean
  /** It is work now. */
  readonly work: boolean
  /** With `delivery: plain` the log has no cues. */
  readonly plain: boolean
  readonly name: string
  readonly ownTools: readonly string[]
}

export interface Message {
  readonly key: string
  readonly seq: number
  /** Her name at the time. The user's messages have none. */
  readonly from?: string
  readonly bubbles: readonly string[]
  /** The time to show above it. */
  readonly divider?: number
}

export interface Thread {
  readonly messages: readonly Message[]
  /** The keys of rows that are machinery. */
  readonly hidden: readonly string[]
  /** Turns whose fold, on a host that has folds, holds nothing but machinery. */
  readonly bare: readonly number[]
  /** The turn that is running: `parked` waits for her, and `host` is work or not hers. */
  readonly open?: 'parked' | 'typing' | 'host'
  /** Who has the last word, if that is texting. */
  readonly last?: 'user' | 'her'
  /** The last turn was cut off, as by Stop. */
  readonly stopped: boolean
}

type Kind = 'texted' | 'parked' | 'host'

const isReply = ({ kind }: LogNode): boolean => kind === 'assistant-step'
const isUsers = ({ kind }: LogNode): boolean => kind === 'user' || kind === 'steering'

function cueKindOf({ key, data }: LogNode): string[] {
  const named = CUE_ID.exec(key)?.[1]
  if (named) return [named]
  const old = OLD_CUE.exec(textOf(data.content))
  return old ? [old[1] ? 'work' : 'reply'] : []
}

/** A call shows first in her step, if that has words too, and then in a row of its own. */
function toolsOf({ data: { root, blocks = [] } }: LogNode): string[] {
  if (root) return [root.name ?? root.call?.name ?? '']
  return blocks.filter(({ kind }) => kind === 'tool-call').map(({ name }) => name ?? '')
}

/** The rules took a task for chat, and the model answered it in full. */
const isWrittenOut = (node: LogNode | undefined): boolean =>
  node !== undefined && isReply(node) && node.data.status !== 'running' && isFullAnswer(textOf(node.data.blocks))

function kindOf(turn: readonly LogNode[], { hers, work, plain, ownTools }: Setting): Kind {
  const replies = turn.filter(isReply)
  if (turn.flatMap(toolsOf).some((name) => !ownTools.includes(name))) return 'host'

  const cues = turn.filter(isOurs).flatMap(cueKindOf)
  if (cues.length > 0) return cues.includes('work') ? 'host' : 'texted'
  if (!hers) return 'host'

  const place = turn[0]?.location.turn
  const streams = place?.status === 'open' && work
  if (replies.length === 0) return streams && plain ? 'host' : 'parked'
  const cueUnseen = plain || !place?.start
  return cueUnseen && !streams && replies.every(({ data }) => readsAsTexting(textOf(data.blocks))) ? 'texted' : 'host'
}

function turnsOf(nodes: readonly LogNode[]): LogNode[][] {
  const turns = new Map<number, LogNode[]>()
  for (const node of nodes) {
    const turn = node.location.turn?.turn
    if (turn !== undefined) turns.set(turn, [...(turns.get(turn) ?? []), node])
  }
  return [...turns.values()]
}

/** Undefined for what the host draws: a full answer, or a message with a picture or a file. Empty until her reply is whole. */
function bubblesOf(node: LogNode): string[] | undefined {
  const { content = [], blocks, status } = node.data
  if (isWrittenOut(node)) return undefined
  if (isReply(node)) return status === 'running' ? [] : splitRendered(textOf(blocks))
  return content.every(({ type }) => type === 'text') ? [textOf(content)] : undefined
}

/** Undefined for a chat in which she has no part and never had. */
export function threadOf(nodes: readonly LogNode[], setting: Setting): Thread | undefined {
  if (!setting.hers && !nodes.some(isOurs)) return undefined
  const messages: Message[] = []
  // Also a cue that the host has placed in no turn, as at the edge of the loaded history.
  const hidden = nodes.filter(isOurs).map(({ key }) => key)
  const bare: number[] = []
  const turns = turnsOf(nodes)
  let { open, last }: Partial<Thread> = {}
  let lastAt = Number.NEGATIVE_INFINITY

  for (const turn of turns) {
    const kind = kindOf(turn, setting)
    const place = turn[0]?.location.turn
    const isBare = kind !== 'host' && !turn.some((node) => node.kind === 'command')
    if (isBare && place) bare.push(place.turn)
    const reply = turn.findLast(isReply)
    const endsInFull = kind !== 'host' && isWrittenOut(reply)
    const unwanted = [
      ...MACHINERY,
      ...(endsInFull ? [] : [TAIL]),
      ...(isBare ? ['turn-process'] : []),
      ...(turn === turns.at(-1) ? [] : FAILURES),
    ]
    const from = turn.findLast(isOurs)?.data.source?.summary?.replace(/ · [^·]*$/, '') ?? setting.name
    for (const node of turn) {
      const { key, anchorSeq: seq, data } = node
      if (kind !== 'host' && !isOurs(node) && unwanted.includes(node.kind)) hidden.push(key)
      if (!isReply(node) && !isUsers(node)) continue
      const bubbles = kind === 'host' ? undefined : bubblesOf(node)
      if (bubbles?.length === 0) hidden.push(key)
      const divider = Math.abs((data.time ?? 0) - lastAt) >= PAUSE ? data.time : undefined
      if (bubbles) messages.push({ key, seq, bubbles, divider, from: isReply(node) ? from : undefined })
      if (bubbles?.length === 0) continue
      lastAt = data.time ?? 0
      last = kind === 'host' ? undefined : isReply(node) ? 'her' : 'user'
    }
    const answered = endsInFull || (messages.at(-1)?.bubbles.length && messages.at(-1)?.key === reply?.key)
    const writing = (kind === 'texted' || setting.plain) && !answered
    if (place?.status === 'open') open = kind === 'host' ? kind : writing ? 'typing' : 'parked'
  }
  const stopped = turns.at(-1)?.[0]?.location.turn?.end?.data?.reason?.kind === 'aborted'
  return { messages, hidden, bare, open, last, stopped }
}
