/** What the user has typed lives outside the page, so that Escape, another tab or a closed dialog costs none of it. */
import { cell, useCell } from '../cell.js'
import { useCharacter } from './asking.js'

const kept = cell<ReadonlyMap<string, unknown>>(new Map())

/** Like `useState`, under a name of its own for each role. It lasts until the browser's tab is closed. */
export function useKept<T>(name: string) {
  const key = JSON.stringify([useCharacter().role, name])
  return {
    value: useCell(kept).get(key) as T | undefined,
    /** The value at this moment, for code that has waited since it was drawn. */
    latest: () => kept.get().get(key) as T | undefined,
    /** With nothing, it is dropped. */
    keep(value?: T): void {
      const next = new Map(kept.get()).set(key, value)
      if (value === undefined) next.delete(key)
      kept.set(next)
    },
  }
}

/** The rest of each name that starts with `prefix` and holds something. */
export function useKeptNames(prefix: string): string[] {
  const { role } = useCharacter()
  return [...useCell(kept).keys()].flatMap((key) => {
    const [owner, name]: [string, string] = JSON.parse(key)
    return owner === role && name.startsWith(prefix) ? name.slice(prefix.length) : []
  })
}
