/**
 * What this process is doing for one open chat: one phase, changed only by the transitions below. Anything that must
 * outlive a restart is in her state instead.
 *
 *     idle --park--> parked --sendCue--> cued --cueEntered--> answering --finish--> idle
 *
 * Work and `delivery: plain` go straight to `answering` (`answer`). What falls due between turns goes from `idle` to
 * `cued`. A reply that is cut goes back to `parked`. A new message or the turn's end leads to `idle` from anywhere.
 */
import { queue } from '../../base/queue.js'
import type { Companion } from '../../companion/companion.js'
import type { Composition } from '../../engine/index.js'
import type { Agent, HostMessage } from '../host.js'
import { isOurs } from '../versions.js'

/** An answer that has been composed, from the sending of its cue until it is shown or given up. */
export interface Reply {
  /** Empty when a fault of ours left nothing to say. */
  readonly cue: string
  readonly kind: Composition['kind']
  /** Work is not: it streams as the model writes it. */
  readonly guarded: boolean
  /** Where it is owed. Missing once it is settled, as work is at once, or when the message could not be saved. */
  readonly owed?: { readonly companion: Companion; readonly id: string }
  /** Her words, where she has said them already and only the host's log lacks them. */
  readonly written?: string
  /** Lets other processes deliver to this chat again. */
  readonly release?: () => void
}

export interface Sending extends Reply {
  /** Aborted when the reply must no longer be shown. */
  readonly cut: AbortController
}

export interface Parking {
  /** Resolves once the message is saved: to the reply if it is given at once, which otherwise is among her debts. */
  readonly hearing?: Promise<Reply | undefined>
  /** Words of the app's that answer the step, such as a command's output. */
  readonly words?: string
}

export type Phase =
  | { readonly name: 'idle' }
  /** Steps only log their messages, and call no model. */
  | ({ readonly name: 'parked' } & Parking)
  /** The cue is in the host's inbox. */
  | { readonly name: 'cued'; readonly reply: Sending; readonly cueId: string }
  /** The model has the cue. */
  | { readonly name: 'answering'; readonly reply: Sending }

/** What is known of the host's running turn. */
export interface Turn {
  readonly signal?: AbortSignal
  /** A host tool has run in it. */
  readonly toolsRan: boolean
  /** It holds a message from a bridge, which passes on only this turn's text. */
  readonly awaited: boolean
}

/** An outcome that a fault kept from her state. Its debt is not sent again meanwhile, or she would repeat herself. */
export interface Unsaved {
  readonly id: string
  /** The user has had their answer. */
  readonly answered: boolean
  save(): Promise<unknown>
}

const IDLE: Phase = { name: 'idle' }
const NO_TURN: Turn = { toolsRan: false, awaited: false }

export class LiveChat {
  /** Changes to her state on this chat's account. */
  readonly changes = queue()
  unsaved?: Unsaved
  /** With `delivery: plain`, the cue that the runtime section carries. */
  plainCue = ''
  /** Her sections, to go with the next cue in a chat whose preset has dropped them from the prompt. */
  introduction?: string
  /** Since when the model has sent nothing, while work waits for it. */
  silentSince?: number
  /** The ids of the messages that awaited an answer when the provider last refused to give one. */
  refusedBefore: readonly string[] = []
  /** When the user's last message came. */
  heardAt = 0
  /** The user has been told that the offline voice answers here. */
  labelled = false
  private current = IDLE
  private running = NO_TURN
  /** The user's messages that have left the inbox and are not in the log yet. */
  private unlogged: { readonly message: HostMessage; heard: boolean }[] = []

  constructor(readonly agent: Agent) {}

  get id(): string {
    return this.agent.session.id
  }

  get phase(): Phase {
    return this.current
  }

  get turn(): Turn {
    return this.running
  }

  get reply(): Sending | undefined {
    return 'reply' in this.current ? this.current.reply : undefined
  }

  park(parking: Parking = {}): void {
    this.become({ name: 'parked', ...parking })
  }

  /** The phase changes first, as the host may take the cue at once. A host that refuses it leaves the chat idle. */
  sendCue(reply: Reply, cue: HostMessage, send: 'steer' | 'followup'): void {
    this.become({ name: 'cued', reply: { ...reply, cut: new AbortController() }, cueId: cue.id })
    try {
      this.agent[send](cue)
    } catch (error) {
      this.finish()
      throw error
    }
  }

  cueEntered(): void {
    if (this.current.name === 'cued') this.current = { name: 'answering', reply: this.current.reply }
  }

  answer(reply: Reply): void {
    this.become({ name: 'answering', reply: { ...reply, cut: new AbortController() } })
  }

  /** Whether the reply is still owed is for her state to say. */
  finish(): void {
    this.become(IDLE)
  }

  /** Gives the reply to a caller that will release it once its outcome is saved. */
  handOver(): Sending | undefined {
    const { reply } = this
    this.current = IDLE
    return reply
  }

  /** Nothing of a reply that she is writing will be shown. Work is never cut. */
  cutReply(): void {
    this.reply?.cut.abort()
  }

  stepBegan(signal: AbortSignal): void {
    this.running = { ...this.running, signal }
  }

  messageCame(awaited: boolean): void {
    this.heardAt = Date.now()
    if (awaited) this.running = { ...this.running, awaited }
  }

  toolRan(): void {
    this.running = { ...this.running, toolsRan: true }
  }

  /** Gives the messages that the turn took and never logged. */
  turnEnded(): HostMessage[] {
    this.running = NO_TURN
    return this.unlogged.splice(0).map(({ message }) => message)
  }

  claim(message: HostMessage): void {
    this.unlogged.push({ message, heard: false })
  }

  get unheard(): HostMessage[] {
    return this.unlogged.flatMap(({ message, heard }) => (heard ? [] : message))
  }

  /** Each claimed message is given once. */
  takeUnheard(): HostMessage[] {
    const unheard = this.unlogged.filter(({ heard }) => !heard)
    for (const claim of unheard) claim.heard = true
    return unheard.map(({ message }) => message)
  }

  /** The others are in the log, or have been turned away. */
  keepClaims(isPending: (message: HostMessage) => boolean): void {
    this.unlogged = this.unlogged.filter(({ message }) => isPending(message))
  }

  /** A cue is stale once the user has written again, or when it has lain in the inbox since a Stop or a crash. */
  isStale(message: HostMessage): boolean {
    return isOurs(message) && !(this.current.name === 'cued' && this.current.cueId === message.id)
  }

  /** A turn that is left with no message ends the host's run, which strands whatever is queued behind it. */
  dropStaleCues(): void {
    const { inbox } = this.agent
    for (const { id } of inbox.nextTurn.filter((message) => this.isStale(message))) inbox.remove(id)
  }

  private become(phase: Phase): void {
    this.handOver()?.release?.()
    this.current = phase
  }
}
