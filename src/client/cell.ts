/** A value that components in different slots share. */
import { useSyncExternalStore } from 'react'

export function cell<T>(initial: T) {
  let current = initial
  const listeners = new Set<() => void>()
  return {
    get: (): T => current,
    set(value: T): void {
      current = value
      for (const changed of listeners) changed()
    },
    subscribe(changed: () => void): () => void {
      listeners.add(changed)
      return () => listeners.delete(changed)
    },
  }
}

export const useCell = <T>({ subscribe, get }: ReturnType<typeof cell<T>>): T => useSyncExternalStore(subscribe, get)
