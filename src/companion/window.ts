/**
 * The history of a chat that no host keeps: her journal, with the cues and the work that the journal leaves out. Those
 * are held in memory only. Between cuts a request changes only near its end, which keeps the provider's cache warm.
 */
import { HOUR } from '../base/time.js'
import {
  chatOf,
  isBeingForgotten,
  type Line,
  readLines,
  saidAt,
  timestamp,
  tokensIn,
  withoutResults,
} from '../engine/index.js'
import { WORDS } from '../language/index.js'
import type { Companion } from './companion.js'

/** Estimated tokens: past `limit`, and at each new conversation, the window is cut to `kept`. */
const TOKENS = { limit: 10_000, reflectFrom: 8500, kept: 2000 }
const LINES_SEARCHED = 600
/** What is hushed in a crisis, or as work, is still the talk at hand for this long. */
const HUSHED_STAYS = 12 * HOUR

export interface Turn {
  readonly role: 'user' | 'assistant'
  readonly text: string
  readonly pictures?: readonly string[]
  /** A line's id, or for any other turn that of the journal's last line before it. */
  readonly place: number
  readonly kind: 'line' | 'cue' | 'work' | 'plain'
}

/** How far back a window goes. */
export interface Reach {
  /** Lines with a lower id are left out. */
  readonly from?: number
  /** A chat whose lines belong to this one's history too. */
  readonly earlier?: string
}

const sizeOf = (turns: readonly Turn[]): number => turns.reduce((sum, { text }) => sum + tokensIn(text) + 3, 0)
const answeredUpTo = (turns: readonly Turn[]): number => turns.findLastIndex(({ role }) => role === 'assistant') + 1

export class Window {
  /** The turns that are not in the journal. */
  private asides: Turn[] = []
  /** Messages as they were typed. The journal's copy of one that turns out to be work loses its codes. */
  private readonly typed = new Map<number, string>()
  private from: number
  private summary?: string
  /** The conversation and the last forget at the time of the last cut. A change in either forces another. */
  private edition?: { readonly startedAt: number; readonly forgotAt?: number }

  constructor(
    private readonly her: Companion,
    private readonly chat: string,
    private readonly reach: Reach,
  ) {
    this.from = reach.from ?? 0
  }

  add(turn: Omit<Turn, 'place'>): void {
    const place = this.her.state.memory.journal.last
    const last = this.asides.at(-1)
    if (turn.text && !(last?.place === place && last.text === turn.text)) this.asides.push({ ...turn, place })
  }

  keepAsTyped(line: Line, text: string): void {
    this.typed.set(line.id, text)
  }

  /** Oldest first, after a summary of what has been cut. */
  turns(): Turn[] {
    const { summary } = this
    return [...(summary ? [{ role: 'user', text: summary, place: 0, kind: 'plain' } as const] : []), ...this.talk()]
  }

  /** Cuts the window if it is too long, or may hold what she has forgotten or erased. Call it before a cue is composed. */
  async trim(): Promise<void> {
    const { her, chat, edition } = this
    const { conversation, memory, chats } = her.state
    const { worked, cued } = chatOf(chats, chat)
    if (!worked) this.asides = this.asides.filter(({ kind }) => kind !== 'work')
    const size = sizeOf(this.talk())
    if (size > TOKENS.reflectFrom) void her.reflectSoon()
    const isCurrent = edition?.startedAt === conversation.startedAt && edition.forgotAt === memory.forgotAt
    if (isCurrent && size <= TOKENS.limit) return

    this.edition = { startedAt: conversation.startedAt, forgotAt: memory.forgotAt }
    this.asides = this.asides.filter(({ kind }) => kind !== 'cue')
    const all = this.talk()
    const answered = answeredUpTo(all)
    // A long answer to a task stays for the follow-up.
    const least = all.at(answered - 1)?.kind === 'work' ? 2 : 0
    let start = Math.max(0, answered - least)
    while (start > 0 && sizeOf(all.slice(start - 1, answered)) <= TOKENS.kept) start--
    const kept = all.slice(start)
    this.from = kept.find(({ kind }) => kind === 'line')?.place ?? memory.journal.last + 1
    this.asides = this.asides.filter((aside) => kept.includes(aside))
    for (const id of this.typed.keys()) if (id < this.from) this.typed.delete(id)
    const { earlierChat } = WORDS[her.persona.language].dsh.forModel
    const isCut = start > 0 || this.summary !== undefined
    this.summary = isCut ? [earlierChat, her.summary(chat)].filter(Boolean).join('\n') : undefined
    // The cut has taken the briefing, so the next cue must bring one. That of a new conversation does so in any case.
    if (cued?.conversation === conversation.number) await her.compacted(chat)
  }

  private talk(): Turn[] {
    const { state } = this.her
    const scene = this.her.scene()
    const all = readLines(state.memory.journal, scene.archive, { after: this.from - 1, most: LINES_SEARCHED }).filter(
      ({ who, chat }) => who !== 'summary' && chat !== undefined && (chat === this.chat || chat === this.reach.earlier),
    )
    const answered = all.findLast(({ who }) => who === 'her')?.id ?? 0
    const lines = all.filter(({ id, at, hushed }) => {
      if (state.withheld.includes(String(id))) return false
      return !hushed || id > answered || (scene.at - at < HUSHED_STAYS && !isBeingForgotten(state, id))
    })
    const turns = lines.map((line, index): Turn => {
      const { id: place, who, pictures } = line
      if (who === 'her') return { role: 'assistant', text: line.text, place, kind: 'line' }
      const text = (line.hushed && this.typed.get(place)) || line.text
      // Without its cue, only a date tells an old conversation from this one.
      const opens = saidAt(line) - (lines[index - 1]?.at ?? -Infinity) > HOUR && line.at < state.conversation.startedAt
      const dated = opens ? `[${timestamp(saidAt(line), scene)}] ${text}` : text
      return { role: 'user', text: dated, pictures, place, kind: 'line' }
    })
    const talk = [...turns, ...this.asides].sort((a, b) => a.place - b.place)
    const end = answeredUpTo(talk)
    return talk.map((turn, at) =>
      turn.kind === 'cue' && at < end ? { ...turn, text: withoutResults(turn.text) } : turn,
    )
  }
}
