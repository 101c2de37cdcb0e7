/** Operations on what she knows of the user: memories, the profile, and the log of changes. */
import { about, flag, integer, list, object, optional, orElse, table, text, verbatim } from '../../base/shape.js'
import {
  type Author,
  LIMITS,
  liftMinor,
  listEntries,
  type Profile,
  profileShape,
  searchLines,
} from '../../engine/index.js'
import { numberOf, refuseSecrets } from '../arguments.js'
import { changedElsewhere, destroys, id, reads, writes } from './operation.js'

/** What the user takes the trouble to add by hand outlasts what was overheard. */
const DEFAULT_SALIENCE: Partial<Record<Author, number>> = { command: 4, page: 4 }

const content = text(LIMITS.text, 1)
const labels = optional(list(text(LIMITS.label), LIMITS.labels))
const count = integer(1, 50)
const numbers = orElse(list(integer(1)), [])
const named = object({ entries: numbers, items: numbers, lines: numbers })

export const remember = writes(
  {
    text: content,
    tags: labels,
    aliases: about('Other words that should find it', labels),
    salience: optional(integer(1, 5)),
    pinned: about('Never forgotten, and always in `standing`', optional(flag)),
  },
  ({ text, ...options }, { her, by, lines }) => {
    refuseSecrets(text, by)
    return her.observe(text, { salience: DEFAULT_SALIENCE[by], ...options }, by, lines)
  },
)

/** Pinned entries first, then the newest. */
export const memories = reads({}, (_, { her }) =>
  listEntries(her.state.memory).sort((a, b) => +b.pinned - +a.pinned || b.at - a.at || +b.id - +a.id),
)

/** In entries and past conversations, best first. It is for a model, so what a crisis has hushed is left out. */
export const search = reads({ query: content, k: orElse(count, 5) }, ({ query, k }, { her }) => ({
  entries: her.recall(query, { k }).filter(({ hushed }) => !hushed),
  lines: searchLines(her.state.memory, query, k, her.state.metOn, her.scene()),
}))

/** `was` is the text as the caller last saw it. */
export const revise = writes(
  { id, was: optional(verbatim), text: optional(verbatim), pinned: optional(flag), closed: optional(flag) },
  async ({ id, was, ...revision }, { her, by, lines }) => {
    refuseSecrets(revision.text ?? '', by)
    await her.submit([{ op: 'revise', id: numberOf(id), revision, lines }], by, ({ memory }) => {
      const entry = memory.entries.find((known) => known.id === numberOf(id))
      if (entry && was !== undefined && entry.text !== was) throw changedElsewhere()
    })
    return her.entry(id)
  },
)

/** Pins or unpins all of them, or none. */
export const pin = writes({ ids: list(id), pinned: flag }, async ({ ids, pinned }, { her, by }) => {
  const changes = ids.map((id) => ({ op: 'revise', id: numberOf(id), revision: { pinned } }) as const)
  await her.submit(changes, by)
  return ids.map((id) => her.entry(id))
})

/** What `forget` would take. Lines that a crisis has hushed are only counted, so their words reach no host. */
export const previewForget = reads({ named }, async ({ named }, { her }) => {
  const { goes, ...preview } = await her.previewForget(named)
  const lines = goes.lines.filter(({ hushed }) => !hushed)
  return { ...preview, named, goes: { ...goes, lines }, hushed: goes.lines.length - lines.length }
})

/** `id` is short for one more entry. */
export const forget = destroys({ id: optional(id), named: orElse(named, {}) }, async ({ id, named }, { her, by }) => {
  const entries = id ? [...named.entries, numberOf(id)] : named.entries
  await her.submit([{ op: 'forget', named: { ...named, entries } }], by)
})

/** Newest first. */
export const changes = reads({ k: orElse(count, 10) }, ({ k }, { her }) => her.changes(k))

export const undo = writes({ id }, ({ id }, { her, by }) => her.undo(id, by))

/** Sets the fields that are named, and clears those that are empty. `was` is the profile as the caller last saw it. */
export const setProfile = writes({ fields: table(text()), was: optional(profileShape) }, async (input, { her, by }) => {
  const given = Object.entries(input.fields).map(([name, value]) => [name.trim().toLowerCase(), value || undefined])
  const fields: Profile = Object.fromEntries(given)
  await her.submit([{ op: 'profile', fields }], by, ({ profile }) => {
    const names = Object.keys(fields) as (keyof Profile)[]
    if (input.was && names.some((name) => profile[name] !== input.was?.[name])) throw changedElsewhere()
  })
  return her.state.profile
})

/** Says that she was wrong to take the user for a minor. */
export const notAMinor = writes({}, (_, { her }) => her.save(liftMinor))
