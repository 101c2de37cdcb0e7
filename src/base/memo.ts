/** Caches for pure functions. A turn asks the same few questions many times over. */

/** Remembers the results for up to `most` keys, and starts afresh when it is full. */
export function memo<K, V>(most: number, compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>()
  return (key) => {
    let value = known.get(key)
    if (value !== undefined) return value
    value = compute(key)
    if (known.size >= most) known.clear()
    known.set(key, value)
    return value
  }
}

/** Remembers the latest result for each object. `inputs` lists what else it depends on, compared by identity. */
export function memoOn<K extends object, A extends unknown[], V>(
  compute: (key: K, ...others: A) => V,
  inputs: (...others: NoInfer<A>) => readonly unknown[] = (...others) => others,
): (key: K, ...others: A) => V {
  const known = new WeakMap<K, { from: readonly unknown[]; value: V }>()
  return (key, ...others) => {
    const from = inputs(...others)
    const last = known.get(key)
    if (last && from.every((input, index) => input === last.from[index])) return last.value
    const value = compute(key, ...others)
    known.set(key, { from, value })
    return value
  }
}
