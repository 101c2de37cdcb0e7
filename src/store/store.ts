/** One immutable value, and the way to change it. */
import type { Phrase } from '../language/phrase.js'

export interface Store<T> {
  readonly value: T
  /** What the user should know: a recovery, or why nothing is being saved. */
  readonly problems: readonly string[]
  /** False while the disk refuses updates, or holds a newer version's file. */
  readonly saving: boolean
  /** Why updates are only in memory, while they are. */
  readonly unsaved?: Phrase
  /**
   * Runs `edit` on the newest value, and resolves once the outcome is saved, or is held in memory because the disk
   * refuses it. `edit` must be pure: it runs again if another process got in between. If it throws, nothing changes.
   */
  update<R>(edit: (current: T) => { value: T; result: R }): Promise<R>
  /** As `update`, for what the user is told has been saved: if the disk refuses it, this rejects and nothing changes. */
  save<R>(edit: (current: T) => { value: T; result: R }): Promise<R>
  /** Takes in what other processes have saved. */
  refresh(): Promise<void>
  /** Starts afresh and removes every earlier copy. Rejects if any of it stays on the disk. */
  erase(keep?: (fresh: T, old: T) => T): Promise<void>
  /** Waits for the updates under way. One that comes later is still saved. */
  close(): Promise<void>
}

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
    saving: true,
    update,
    save: update,
    async refresh() {},
    async erase(keep = (fresh) => fresh) {
      value = keep(create(), value)
    },
    async close() {},
  }
}
