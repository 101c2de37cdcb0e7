/** What she knows of the user: memories and the profile. */
import { flag, integer, object, optional, orElse, table, text, verbatim } from '../../../base/shape.js'
import type { Companion } from '../../../companion/writer.js'
import {
  CAPACITY,
  type Entry,
  forgetMemory,
  liftMinor,
  minorOf,
  type Profile,
  profileShape,
  reviseMemory,
  setProfile,
} from '../../../engine/index.js'
import { fold } from '../../../text/script.js'
import { ADDED_SALIENCE, newestFirst } from '../../commands/memory.js'
import { endpoint } from '../endpoint.js'
import { changedElsewhere, forRole } from './role.js'

const id = text(20, 1)

/** Recall goes by whole words, and a word that is half typed is none yet, so plain matches come first. */
function search(her: Companion, query: string, k: number): Entry[] {
  const all = newestFirst(her.state.memory)
  if (!query) return all
  const words = fold(query)
  const found = [...all.filter(({ text }) => fold(text).includes(words)), ...her.recall(query, { k })]
  return [...new Map(found.map((entry) => [entry.id, entry])).values()]
}

export const memoryEndpoints = {
  'page.memories': endpoint(
    object({ query: orElse(text(), ''), most: integer(1, 2 * CAPACITY) }),
    ({ query, most }, { home: { companion } }) => {
      const found = search(companion, query, most + 1)
      return { query, entries: found.slice(0, most), more: found.length > most }
    },
  ),

  /** What supersedes a memory takes its place, and then `replaced` has the old words. */
  'page.remember': forRole({ text: verbatim }, async ({ text }, her) => {
    const before = her.state.memory.entries
    const entry = await her.observe(text, { salience: ADDED_SALIENCE })
    const old = before.find(({ id }) => String(id) === entry.id)
    return { entry, replaced: old && old.text !== entry.text ? old.text : null }
  }),

  'page.revise': forRole(
    { id, text: optional(verbatim), pinned: optional(flag) },
    ({ id, role: _, ...revision }, her) => her.save((state, scene) => reviseMemory(state, id, revision, scene)),
  ),

  'page.forget': forRole({ id }, ({ id }, her) => her.save((state) => forgetMemory(state, id))),

  'page.profile': endpoint(object({}), (_, { home }) => home.companion.state.profile),

  /** Null unless she takes the user for a minor. */
  'page.minor': endpoint(object({}), (_, { home }) => minorOf(home.companion.state) ?? null),

  'page.liftMinor': forRole({}, (_, her) => her.save(liftMinor)),

  /** Sets the fields that are named, and clears those that are left empty. `was` is the profile as the page last saw it. */
  'page.setProfile': forRole({ fields: table(text()), was: optional(profileShape) }, ({ fields, was }, her) => {
    const changes = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, value || null]))
    return her.save((state) => {
      const named = Object.keys(fields) as (keyof Profile)[]
      if (was && named.some((field) => state.profile[field] !== was[field])) throw changedElsewhere()
      return setProfile(state, changes)
    })
  }),
}
