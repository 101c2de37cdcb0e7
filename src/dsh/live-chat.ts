/** What this process is doing for one open chat. Anything that must outlive a restart is in her state instead. */
import type { Companion } from '../companion/writer.js'
import type { Agent, HostMessage } from './host.js'
import { isOurs } from './versions.js'

/** `waiting`: she owes the chat an answer. `typing`: the model is writing it. */
export type Presence = 'idle' | 'waiting' | 'typing'

/** An answer that has been composed, from the sending of its cue until it is shown or given up. */
export interface Reply {
  /** Empty when a fault of ours left nothing to say. */
  readonly cue: string
  /** Work is not: it streams as the model writes it. */
  readonly guarded: boolean
  /** Where it is owed. Missing once it is settled, as work is at once, or when her state could not be saved. */
  readonly owed?: { readonly companion: Companion; readonly id: string }
  /** Lets other processes deliver to this chat again. */
  readonly release?: () => void
}

export interface Sending extends Reply {
  /** The cue's message, while it is still in the host's inbox. */
  awaits?: string
  /** Aborted when the reply must no longer be shown. */
  readonly cut: AbortController
}

export class LiveChat {
  /** The user's messages that have left the inbox and are not in the log yet. */
  claimed: HostMessage[] = []
  /** How many of those she has heard, with `delivery: plain`. */
  heard = 0
  /** Resolves to the reply if it is to be given at once. Otherwise the reply, if any, is among her debts. */
  hearing?: Promise<Reply | undefined>
  heardAt = 0
  /** Steps only log their messages, and call no model. */
  parked = false
  /** A host tool has run in this turn. */
  working = false
  reply?: Sending
  /** The debt last sent. It is not sent again until its outcome is saved, so a full disk cannot make her repeat. */
  sent?: string
  /** With `delivery: plain`, the cue that the runtime section carries. */
  plainCue = ''
  /** Her sections, to go with the next cue in a chat whose preset has dropped them from the prompt. */
  introduction?: string
  /** The offline voice has been labelled. */
  labelled = false
  /** The end of the line of changes to her state. */
  last: Promise<unknown> = Promise.resolve()

  constructor(readonly agent: Agent) {}

  get id(): string {
    return this.agent.session.id
  }

  /** A cue is stale once the user has written again, or when it has lain in the inbox since a Stop or a crash. */
  isStale(message: HostMessage): boolean {
    return isOurs(message) && message.id !== this.reply?.awaits
  }

  /** A turn that is left with no message ends the host's run, which strands whatever is queued behind it. */
  dropStaleCues(): void {
    const { inbox } = this.agent
    for (const { id } of inbox.nextTurn.filter((message) => this.isStale(message))) inbox.remove(id)
  }

  takeClaimed(): HostMessage[] {
    this.heard = 0
    return this.claimed.splice(0)
  }

  begin(reply: Reply, awaits?: string): void {
    this.end()
    this.reply = { ...reply, awaits, cut: new AbortController() }
    this.sent = reply.owed?.id ?? this.sent
  }

  end(): void {
    this.reply?.release?.()
    this.reply = undefined
  }

  /** Ends the reply with her state telling the truth about it: settled, or still owed and free to be sent again. */
  settle(): void {
    if (this.reply?.owed?.id === this.sent) this.sent = undefined
    this.end()
  }
}
