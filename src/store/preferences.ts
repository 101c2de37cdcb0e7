/** `<stateDir>/settings.json`: what the user chose while the host was running. */
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { flag, type Infer, list, object, optional, orElse, table, text, verbatim } from '../base/shape.js'
import { anything } from '../text/model-json.js'
import { openFileStore } from './file.js'
import type { Listener, Store } from './store.js'

const OFF_CHATS_KEPT = 10_000

export const preferencesShape = object({
  role: optional(text(255, 1)),
  /** Checked one by one when they are applied, so that a bad one costs only itself. */
  overrides: orElse(table(anything, 100), {}),
  tuning: orElse(flag, false),
  /** The chats in which she is switched off. */
  off: orElse(list(verbatim, OFF_CHATS_KEPT), []),
})

export type Preferences = Infer<typeof preferencesShape>

/** Joins two lists of switched-off chats. Past the limit, the oldest go. */
export const joinOff = (older: readonly string[], newer: readonly string[]): string[] =>
  [...new Set([...older, ...newer])].slice(-OFF_CHATS_KEPT)

/** What the user edited in the file wins. For the rest, the choices that were saved beside it meanwhile do. */
function merge(corrected: Preferences, beside: Preferences, lastGood: Preferences): Preferences {
  const newest = <T extends object>(edited: T, chosen: T, before: T): T => {
    const keys = Object.keys({ ...chosen, ...edited }) as (keyof T)[]
    const entries = keys.map((key) => [key, isDeepStrictEqual(edited[key], before[key]) ? chosen[key] : edited[key]])
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }
  const overrides = newest(corrected.overrides, beside.overrides, lastGood.overrides)
  const switchedOff = corrected.off.filter((chat) => !lastGood.off.includes(chat))
  const stillOff = beside.off.filter((chat) => corrected.off.includes(chat) || !lastGood.off.includes(chat))
  return { ...newest(corrected, beside, lastGood), overrides, off: joinOff(stillOff, switchedOff) }
}

export const openPreferences = (
  stateDir: string,
  warn: Listener['warn'],
  language?: Listener['language'],
): Promise<Store<Preferences>> =>
  openFileStore({
    file: join(stateDir, 'settings.json'),
    format: 'dsh-persona-mianmian/settings',
    version: 1,
    shape: preferencesShape,
    create: () => preferencesShape.parse({}),
    pretty: true,
    lazy: true,
    merge,
    warn,
    language,
  })

export async function readPreferences(stateDir: string, listener: Listener = {}): Promise<Preferences> {
  const preferences = await openPreferences(stateDir, listener.warn, listener.language)
  await preferences.close()
  return preferences.value
}
