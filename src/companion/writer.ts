/** The one writer. Every host changes her through this: lock, load, step, save. */
import { InputError } from '../base/shape.js'
import { zoneShape } from '../base/time.js'
import type {
  Composition,
  Effects,
  Event,
  Message,
  Persona,
  Receipt,
  Scene,
  Settings,
  Verdict,
  World,
} from '../engine/index.js'
import {
  careWords,
  chatOf,
  type Debt,
  debts,
  type Entry,
  findOwed,
  reasonToReach,
  recall,
  remember,
  type State,
  type Status,
  sceneOf,
  sections,
  speak,
  statusOf,
  step,
} from '../engine/index.js'
import type { PersonaSource } from '../persona/source.js'
import type { Store } from '../store/store.js'

export const DEFAULT_CHAT = 'default'

export interface CompanionParts {
  readonly store: Store<State>
  readonly source: PersonaSource
  readonly settings: () => Settings
  readonly now: () => number
}

export type ReceiveOptions = Partial<Pick<Message, 'chat' | 'zone' | 'image' | 'oneShot' | 'worked'>>

export interface ObserveOptions {
  readonly tags?: readonly string[]
  /** Other words that should find it. */
  readonly aliases?: readonly string[]
  /** From 1 to 5. */
  readonly salience?: number
  readonly pinned?: boolean
  readonly milestone?: boolean
}

type Untimed<E> = E extends unknown ? Omit<E, 'at'> : never

function checkText(value: unknown, what: string): void {
  if (typeof value !== 'string') throw new InputError(`${what}应为文字`)
}

/** A zone that the host passes on from a browser is a hint: a bad one must not cost the user their message. */
function knownZone(zone: string | undefined): string | undefined {
  try {
    return zone && zoneShape.parse(zone)
  } catch {
    return undefined
  }
}

export class Companion {
  constructor(private readonly parts: CompanionParts) {}

  get state(): State {
    return this.parts.store.value
  }

  get persona(): Persona {
    return this.parts.source.persona
  }

  get source(): PersonaSource {
    return this.parts.source
  }

  scene(): Scene {
    return sceneOf(this.state, this.parts.now(), this.world())
  }

  /** Runs a pure change on the newest state, and resolves once it is saved. */
  change<R>(edit: (state: State, scene: Scene) => { state: State; result: R }): Promise<R> {
    return this.parts.store.update((current) => {
      const { state, result } = edit(current, sceneOf(current, this.parts.now(), this.world()))
      return { value: state, result }
    })
  }

  async receive(text: string, { chat = DEFAULT_CHAT, zone, ...hints }: ReceiveOptions = {}): Promise<Receipt> {
    checkText(text, '消息')
    checkText(chat, 'chat ')
    const given = zone === this.state.zone ? zone : knownZone(zone)
    return this.dispatch({
      ...hints,
      type: 'message',
      text,
      chat,
      zone: given,
    })
  }

  /** Plans the reply, at its `dueAt`. Asking again gives the same cue. */
  compose(id: string): Promise<Composition> {
    return this.dispatch({ type: 'due', id })
  }

  async replied(id: string, text: string): Promise<Verdict> {
    checkText(text, '回复')
    return this.dispatch({ type: 'replied', id, text })
  }

  /** What the offline voice says for a composed reply. Pass it to `replied` as a model's text would be. */
  speak(id: string): string {
    const owed = findOwed(this.state.chats, id)?.owed
    return owed ? speak(this.state, owed, this.scene()) : ''
  }

  /** Whether care asks something of a reply that is owed. */
  needsCare(id: string): boolean {
    const owed = findOwed(this.state.chats, id)?.owed
    return owed !== undefined && careWords(this.state.care, owed, this.scene()).length > 0
  }

  /** As `replied`, for words that no model wrote: they are not asked for again. */
  said(id: string, text: string): Promise<Verdict> {
    return this.dispatch({ type: 'replied', id, text, final: true })
  }

  /** A whole turn at once, with no wait, in the offline voice. */
  async chat(text: string, options: ReceiveOptions = {}): Promise<string[]> {
    const { id } = await this.receive(text, { ...options, oneShot: true })
    await this.compose(id)
    return (await this.said(id, this.speak(id))).bubbles
  }

  /** The model could not be reached. The reply is owed again a little later, twice at most. */
  failed(id: string): Promise<void> {
    return this.dispatch({ type: 'failed', id })
  }

  /** The user pressed Stop. */
  stop(chat: string): Promise<void> {
    return this.dispatch({ type: 'stop', chat })
  }

  /** A host tool ran in this chat, which makes it work. */
  tool(chat: string, ok?: boolean): Promise<void> {
    return this.dispatch({ type: 'tool', chat, ok })
  }

  compacted(chat: string): Promise<void> {
    return this.dispatch({ type: 'compacted', chat })
  }

  wake(): Promise<void> {
    return this.dispatch({ type: 'wake' })
  }

  anchor(chat?: string): Promise<void> {
    return this.dispatch({ type: 'anchor', chat })
  }

  redo(chat: string): Promise<string | undefined> {
    return this.dispatch({ type: 'redo', chat })
  }

  /** Lets her text first if she has a reason, which then shows in `owed`. Cheap when she has none. */
  async reachOut(): Promise<void> {
    if (reasonToReach(this.state, this.scene())) await this.dispatch({ type: 'reach' })
  }

  owed(): Debt[] {
    return debts(this.state, this.scene())
  }

  isWork(chat: string): boolean {
    return chatOf(this.state.chats, chat).work
  }

  sections(): Pick<Composition, 'persona' | 'standing'> {
    return sections(this.state, this.scene())
  }

  status(): Status {
    return statusOf(this.state, this.scene())
  }

  observe(text: string, options: ObserveOptions = {}): Promise<Entry> {
    return this.change((state, scene) => {
      const { memory, entry } = remember(state.memory, { ...options, text }, scene)
      return { state: { ...state, memory }, result: entry }
    })
  }

  /** Best first. */
  recall(query: string, { k = 5 }: { k?: number } = {}): Entry[] {
    checkText(query, '要找的内容')
    if (!Number.isInteger(k) || k < 0) throw new InputError('k 应为不小于 0 的整数')
    return [...recall(this.state.memory, query, k, this.scene())]
  }

  /** Takes in what other processes have saved. */
  refresh(): Promise<void> {
    return this.parts.store.refresh()
  }

  erase(): Promise<void> {
    return this.parts.store.erase()
  }

  close(): Promise<void> {
    this.parts.source.close()
    return this.parts.store.close()
  }

  private world(): World {
    return { persona: this.persona, settings: this.parts.settings() }
  }

  private dispatch<E extends Untimed<Event>>(event: E): Promise<Effects[E['type']]> {
    return this.parts.store.update((current) => {
      const { state, effects } = step(current, { ...event, at: this.parts.now() } as Event, this.world())
      return { value: state, result: effects as Effects[E['type']] }
    })
  }
}
