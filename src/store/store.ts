/** What every store offers: one immutable value, the way to change it, and notices for the user. */
import { isDeepStrictEqual } from 'node:util'
import { DEFAULT_LANGUAGE, type Language, type Phrase } from '../language/phrase.js'

const NOTICES_KEPT = 5

export type Edit<T, R> = (current: T) => { value: T; result: R }

export interface Store<T> {
  readonly value: T
  /** What the user should know: a recovery, or why nothing is being saved. */
  readonly problems: readonly string[]
  /** False while the disk refuses updates, or holds a newer version's file. */
  readonly canSave: boolean
  /** Why updates are only in memory, while they are. */
  readonly unsaved?: Phrase
  /**
   * Runs `edit` on the newest value, and resolves once the outcome is saved, or is held in memory because the disk
   * refuses it. `edit` must be pure: it runs again if another process got in between. If it throws, nothing changes.
   */
  update<R>(edit: Edit<T, R>): Promise<R>
  /** As `update`, for what the user is told has been saved: if the disk refuses it, this rejects and nothing changes. */
  save<R>(edit: Edit<T, R>): Promise<R>
  /** Takes in what other processes have saved. */
  refresh(): Promise<void>
  /** Starts afresh and removes every earlier copy. Rejects if any of it stays on the disk. */
  erase(keep?: (fresh: T, old: T) => T): Promise<void>
  /** Waits for the updates under way. One that comes later is still saved. */
  close(): Promise<void>
}

/** `update` with no result. */
export const amend = <T>(store: Store<T>, change: (current: T) => T): Promise<void> =>
  store.update((current) => ({ value: change(current), result: undefined }))

export function memoryStore<T>(create: () => T): Store<T> {
  let value = create()
  const update: Store<T>['update'] = async (edit) => {
    const edited = edit(value)
    value = edited.value
    return edited.result
  }
  return {
    get value() {
      return value
    },
    problems: [],
    canSave: true,
    update,
    save: update,
    async refresh() {},
    async erase(keep = (fresh) => fresh) {
      value = keep(create(), value)
    },
    async close() {},
  }
}

/** Who is told of a store's notices, and in which language. */
export interface Listener {
  readonly warn?: (message: string) => void
  readonly language?: () => Language
}

export const wordedFor = ({ language }: Listener, phrase: Phrase): string => phrase[language?.() ?? DEFAULT_LANGUAGE]

/** The latest recoveries, and the trouble that keeps a store from saving. */
export class Notices {
  recoveries: readonly Phrase[] = []
  trouble: Phrase | undefined

  constructor(private readonly listener: Listener) {}

  get all(): string[] {
    return this.recoveries.concat(this.trouble ?? []).map((phrase) => wordedFor(this.listener, phrase))
  }

  add(notice: Phrase): void {
    const others = this.recoveries.filter((known) => !isDeepStrictEqual(known, notice))
    this.recoveries = [...others, notice].slice(-NOTICES_KEPT)
    this.listener.warn?.(wordedFor(this.listener, notice))
  }

  /** Warns only once until `trouble` is cleared. */
  reportTrouble(trouble: Phrase | undefined): void {
    if (this.trouble || !trouble) return
    this.trouble = trouble
    this.listener.warn?.(wordedFor(this.listener, trouble))
  }
}
