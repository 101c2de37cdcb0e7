/** The one writer. Every change to her goes through this: lock, load, step, save. */
import {
  caughtUp,
  countCall,
  type Effects,
  type Event,
  type Persona,
  type Scene,
  type Settings,
  type State,
  sceneOf,
  step,
  type World,
  withRemindersOf,
} from '../engine/index.js'
import { WORDS } from '../language/index.js'
import type { PersonaSource } from '../persona/source.js'
import type { JournalledStore } from '../store/journalled.js'
import type { Store } from '../store/store.js'
import { type Model, type Search, SideCalls } from './side-calls.js'

export interface CompanionParts {
  readonly store: Store<State> & Partial<JournalledStore>
  readonly source: PersonaSource
  readonly settings: () => Settings
  readonly now: () => number
  /** For side calls. Without it, rules read the messages. */
  readonly model?: Model
  readonly search?: Search
  /** Hears of a fault in work that no caller awaits. */
  readonly warn?: (message: string) => void
}

type Edit<R> = (state: State, scene: Scene) => { state: State; result: R }
export type Untimed<E> = E extends unknown ? Omit<E, 'at'> : never

export class Writer {
  readonly calls: SideCalls

  constructor(protected readonly parts: CompanionParts) {
    this.calls = new SideCalls({
      model: parts.model,
      search: parts.search,
      unseen: () => WORDS[this.persona.language].reading.unseen,
      withheld: () => this.state.withheld,
      withhold: (keys) => this.dispatch({ type: 'withheld', keys }),
      record: (spent) => this.amend((state) => ({ ...state, sideCalls: countCall(state.sideCalls, spent) })),
    })
  }

  /** Why the latest change is held in memory only, if it is. */
  get unsaved(): Store<State>['unsaved'] {
    return this.parts.store.unsaved
  }

  /** A recovery of her state, or why it is not being saved. */
  get storeProblems(): readonly string[] {
    return this.parts.store.problems
  }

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

  /** Runs one event through the engine, and resolves to its effects once they are saved. */
  dispatch<E extends Untimed<Event>>(event: E): Promise<Effects[E['type']]> {
    return this.parts.store.update((current) => {
      const { state, effects } = step(current, { at: this.parts.now(), ...event } as Event, this.world())
      return { value: state, result: effects as Effects[E['type']] }
    })
  }

  /** Runs a pure change on the newest state, and resolves once it is saved. */
  change<R>(edit: Edit<R>): Promise<R> {
    return this.parts.store.update(this.onState(edit))
  }

  /** As `change`, with no result. */
  amend(edit: (state: State, scene: Scene) => State): Promise<void> {
    return this.change((state, scene) => ({ state: edit(state, scene), result: undefined }))
  }

  /** As `change`, for what a user asks for outright: if the disk refuses, it rejects and nothing changes. */
  save<R>(edit: Edit<R>): Promise<R> {
    return this.parts.store.save(this.onState(edit))
  }

  /** Takes in what other processes have saved, purges what has expired, and allows for a clock that was set back. */
  async refresh(): Promise<void> {
    await this.parts.store.refresh()
    if (caughtUp(this.state, this.scene()) !== this.state) await this.amend(caughtUp)
  }

  /** Erases her state with all its copies. The user's reminders stay. */
  erase(): Promise<void> {
    return this.parts.store.erase((fresh, old) => {
      // A host's own history of the chat is cut at this time.
      const memory = { ...fresh.memory, forgotAt: this.parts.now() }
      return withRemindersOf({ ...fresh, memory }, old, this.scene())
    })
  }

  close(): Promise<void> {
    this.calls.close()
    this.parts.source.close()
    return this.parts.store.close()
  }

  private onState<R>(edit: Edit<R>): (current: State) => { value: State; result: R } {
    return (current) => {
      const { state, result } = edit(current, sceneOf(current, this.parts.now(), this.world()))
      return { value: state, result }
    }
  }

  private world(): World {
    const { settings, model, search, store } = this.parts
    return {
      persona: this.persona,
      settings: settings(),
      hasModel: model !== undefined,
      hasSearch: search !== undefined,
      archive: store.archive,
    }
  }
}
