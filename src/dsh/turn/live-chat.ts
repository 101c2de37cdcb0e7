/**
 * What this process is doing for one open chat. Anything that must outlive a restart is in her state instead.
 *
 *     idle --park--> parked --sendCue--> cued --the host takes the cue--> answering --finish--> idle
 *
 * Work and `delivery: plain` go straight to answering (`answer`). What falls due between turns goes from idle to cued.
 * A reply that is cut goes back to parked. A new message or the turn's end leads to idle from anywhere.
 */
import { queue } from '../../base/queue.js'
import type { Companion } from '../../companion/companion.js'
import type { Composition } from '../../engine/index.js'
import type { Agent, HostMessage } from '../host.js'
import { isOurs } from '../versions.js'

/** A debt, with the role that owes it: the current role may be another by the time that the model has written. */
export interface Owed {
  readonly her: Companion
  readonly id: string
}

/** An answer that has been composed, from the sending of its cue until it is shown or given up. */
export interface Reply extends Pick<Composition, 'cue' | 'kind'> {
  /** It is held back and checked. Work is not: it streams as the model writes it. */
  readonly guarded: boolean
  /** Missing once the debt is settled, as work's is at once, or when the message could not be saved. */
  readonly owed?: Owed
  /** Her words, where she has said them already and only the host's log lacks them. */
  readonly written?: string
  /** Lets other processes deliver to this chat again. */
  readonly release?: () => void
}

/** `cut` is aborted when the reply must no longer be shown. */
export type ActiveReply = Reply & { readonly cut: AbortController }

export class LiveChat {
  readonly id: string
  /** The queue of changes to her state on this chat's account. */
  readonly changes = queue()
  /**
   * Set while parked, when steps only log their messages. `saved` resolves once the message is saved: to its reply, if
   * that is given at once. `words` are the app's own answer to the step, such as a command's output.
   */
  parked?: { readonly saved?: Promise<Reply | undefined>; readonly words?: string }
  /** Set while cued or answering. */
  reply?: ActiveReply
  /** Set while cued: the id of the cue that is in the host's inbox. */
  queuedCue?: string
  /** The host's running turn. `bridged`: it holds a message from a bridge, which passes on only this turn's text. */
  turn: { signal?: AbortSignal; toolsRan?: boolean; bridged?: boolean } = {}
  /** An outcome that a fault kept from her state. Its debt is not sent again meanwhile, or she would repeat herself. */
  unsaved?: { readonly id: string; readonly answered: boolean; save(): Promise<unknown> }
  /** The user's messages that have left the inbox and are not in the log yet, and those of them that she has not heard. */
  unlogged: HostMessage[] = []
  unheard: HostMessage[] = []
  lastMessageAt = 0
  /** The model is reading the chat's new messages. After a fault, that is not tried again until the next one. */
  isReading = false
  readingFaultedFor?: number
  /** With `delivery: plain`, the cue that the prompt carries. */
  plainCue = ''
  /** Her sections, to go with the next cue in a chat whose preset has dropped them from the prompt. */
  introduction?: string
  /** Since when the model has sent nothing, while work waits for it. */
  silentSince?: number
  /** The ids of the messages that awaited an answer when the provider last refused to give one. */
  refusedBefore: readonly string[] = []
  hasOfflineLabel = false

  constructor(readonly agent: Agent) {
    this.id = agent.session.id
  }

  park(parked: LiveChat['parked'] = {}): void {
    this.finish()
    this.parked = parked
  }

  answer(reply: Reply): void {
    this.finish()
    this.reply = { cut: new AbortController(), ...reply }
  }

  /** The fields change first, as the host may take the cue at once. A host that refuses it leaves the chat idle. */
  sendCue(reply: Reply, cue: HostMessage, send: 'steer' | 'followup'): void {
    this.answer(reply)
    this.queuedCue = cue.id
    try {
      this.agent[send](cue)
    } catch (error) {
      this.finish()
      throw error
    }
  }

  /** Whether the reply is still owed is for her state to say. */
  finish(): void {
    this.takeReply()?.release?.()
  }

  /** As `finish`, for a caller that will release the reply itself, once its outcome is saved. */
  takeReply(): Reply | undefined {
    const { reply } = this
    this.parked = this.reply = this.queuedCue = undefined
    return reply
  }

  /** Nothing of a reply that she is writing will be shown. Work is never cut. */
  cutReply(): void {
    this.reply?.cut.abort()
  }

  claim(message: HostMessage): void {
    this.unlogged.push(message)
    this.unheard.push(message)
  }

  /** The others are in the log, or have been turned away. */
  keepClaims(isPending: (message: HostMessage) => boolean): void {
    this.unlogged = this.unlogged.filter(isPending)
    this.unheard = this.unheard.filter(isPending)
  }

  /** A cue is stale once the user has written again, or when it has lain in the inbox since a Stop or a crash. */
  isStaleCue(message: HostMessage): boolean {
    return isOurs(message) && message.id !== this.queuedCue
  }

  /** Dropped later, a cue would leave its turn with no message. That ends the host's run, and strands its queue. */
  dropStaleCues(): void {
    const { inbox } = this.agent
    for (const { id } of inbox.nextTurn.filter((message) => this.isStaleCue(message))) inbox.remove(id)
  }
}
