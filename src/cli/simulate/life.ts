/**
 * The engine on a made-up clock, with the offline voice in place of a model. It steps the pure engine itself: the turn
 * loop's promises and store would slow a year of turns, and here nothing can fail or has to be waited for.
 */
import { HOUR } from '../../base/time.js'
import type { Effects, Event, Owed, Scene, State, World } from '../../engine/index.js'
import * as engine from '../../engine/index.js'
import { readMessage } from '../../text/read/index.js'

/** The journal's lines in the state: how many there may be, and how many stay when the rest are archived. */
const TAIL = { most: 64, kept: 8 }
const CHAT = 'simulation'
/** How often she gets the chance to text first. */
const LOOKS_EVERY = HOUR

export interface Utterance {
  readonly text: string
  /** What a model's reading of it would say. With none, the rules read it. */
  readonly reading?: object
  /** What a model would write, in place of the offline voice. */
  readonly written?: string
}

export interface Reply extends Pick<Utterance, 'written'> {
  /** With its draft: the cue and the plan. */
  readonly owed: Owed
  readonly bubbles: readonly string[]
  readonly scene: Scene
}

export class Life {
  state: State
  private written?: string
  private readonly archive = new engine.Archive()
  private readonly world: World
  private readonly worldWithModel: World

  /** The seed is the one in `world.settings`. */
  constructor(
    world: World,
    public at: number,
    private readonly onReply: (reply: Reply) => void,
  ) {
    this.world = { archive: this.archive, hasModel: false, ...world }
    this.worldWithModel = { ...this.world, hasModel: true }
    this.state = engine.createState(at, world, 0)
  }

  scene(world = this.world): Scene {
    return engine.sceneOf(this.state, this.at, world)
  }

  /** Gives the notices that the message brings. */
  say({ text, reading, written }: Utterance): string[] {
    const message = { type: 'message', at: this.at, chat: CHAT, text, reading: readMessage(text) } as const
    const { id, work, notices } = this.step(message, reading ? this.worldWithModel : this.world)
    const afterReading = reading ? this.read(reading) : []
    this.written = written
    // A host answers work in its own turn, so it is never listed as owed.
    if (work) this.deliver(id)
    return [...notices, ...afterReading]
  }

  /** Lets time pass, in which she sends whatever falls due. A time already past changes nothing. */
  until(end: number): void {
    for (;;) {
      const scene = this.scene()
      const [debt] = engine.debts(this.state, scene)
      const item = engine.nextOnAgenda(this.state, scene)
      const next = Math.min(debt?.dueAt ?? this.at + LOOKS_EVERY, item ?? Infinity)
      this.at = Math.max(this.at, Math.min(next, end))
      if (next > end) return
      if (!debt) this.step({ type: 'reach', at: this.at })
      else if (debt.dueAt <= this.at) this.deliver(debt.id)
    }
  }

  /** Waits for the answer to the last message, unless that would take longer than `most`. */
  awaitReply(most: number): void {
    const [debt] = engine.debts(this.state, this.scene())
    if (debt?.kind === 'reply' && debt.dueAt <= this.at + most) this.until(Math.max(this.at, debt.dueAt))
  }

  private step<E extends Event>(event: E, world = this.world): Effects[E['type']] {
    const { state, effects } = engine.step(this.state, event, world)
    this.state = state
    return effects
  }

  private read(reading: object): string[] {
    const { state, result } = engine.beginReading(this.state, CHAT, this.scene(this.worldWithModel))
    const [glance] = result
    if (!glance) return []
    this.state = state
    const text = JSON.stringify({ now: 'wait', ...reading })
    return this.step({ type: 'read', at: this.at, glance, text }, this.worldWithModel).notices
  }

  private deliver(id: string): void {
    this.step({ type: 'due', at: this.at, id })
    const owed = engine.findOwed(this.state.chats, id)?.owed
    if (!owed) return
    const scene = this.scene()
    const written = owed.kind === 'reply' ? this.written : undefined
    const text = written ?? engine.speak(this.state, owed, scene)
    const { bubbles } = this.step({ type: 'replied', at: this.at, id, text, final: true })
    this.archiveOldLines()
    this.onReply({ owed, bubbles, scene, written })
  }

  /** Moves the journal's older lines out of the state, as a store would. */
  private archiveOldLines(): void {
    const { memory } = this.state
    const { tail } = memory.journal
    if (tail.length <= TAIL.most) return
    this.archive.extend(tail.slice(0, -TAIL.kept))
    const journal = { ...memory.journal, sealed: this.archive.lastId, tail: tail.slice(-TAIL.kept) }
    this.state = { ...this.state, memory: { ...memory, journal } }
  }
}
