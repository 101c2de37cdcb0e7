/** Putting an imported state in the place of one that a running host may be using. */
import { isDeepStrictEqual } from 'node:util'
import { InputError } from '../base/shape.js'
import { type Gone, handedOn, joinedAgendas, packed, putChat, rehomed, type State, sceneOf } from '../engine/index.js'
import { fill, joined, type Phrase } from '../language/phrase.js'
import { listPersonas } from '../persona/catalog.js'
import { personaFolders } from '../persona/locate.js'
import { whyOf } from '../store/disk.js'
import type { JournalledStore } from '../store/journalled.js'
import { stateFile } from '../store/states.js'
import { pack } from './export.js'
import { saveAsExport } from './saved-exports.js'
import { type Target, whole, withState } from './target.js'
import { SAYS } from './words.js'

/** Nothing has changed, and the same import with `overwrite` would go through. */
export class ImportConflict extends InputError {}

export interface Incoming {
  readonly file: string
  readonly label?: string
  readonly state: State
}

const inEdition = (state: State, edition: number): State => ({
  ...state,
  memory: { ...state.memory, journal: { ...state.memory.journal, edition } },
})

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value))

/** Without the agenda, which an import joins and never replaces. */
const asSaved = (state: State): unknown => asJson({ ...inEdition(state, 0), agenda: undefined })

const isSame = (one: State, other: State): boolean => isDeepStrictEqual(asSaved(one), asSaved(other))

const hiddenIn = ({ changes }: State): Gone[] => changes.records.flatMap(({ pending }) => pending?.gone ?? [])

/** Whether it holds anything that the user would miss. */
const isUsed = ({ turn, memory, profile, habits, affection }: State): boolean =>
  turn > 0 ||
  affection.at !== undefined ||
  memory.entries.length > 0 ||
  habits.interactions > 0 ||
  Object.values(profile).some(Boolean)

/** The file's reminders join those that are here. A backup restores one that was cancelled, but none that has gone out. */
function agendaAfter(current: State, imported: State, scene: Target['scene']): State['agenda'] {
  if (current.agenda.serial === 0 || isDeepStrictEqual(asJson(current.agenda), asJson(imported.agenda)))
    return imported.agenda
  const { cancelled, heldBy, ...live } = rehomed(packed(current, {}).agenda, imported, {})
  const joined = joinedAgendas({ ...live, cancelled: [] }, imported.agenda, sceneOf(current, scene.at, scene))
  return { ...joined, cancelled, heldBy }
}

/**
 * What belongs to the present stays: a chat that is work, a reply that is owed, care, and the user's reminders. What the file owed is not
 * delivered, since that was another time.
 */
function replacing(current: State, imported: State, { scene }: Target): State {
  const past = imported.chats.map((chat) => ({
    ...chat,
    owed: undefined,
    promised: undefined,
    unread: undefined,
    results: undefined,
  }))
  // Their cues were written for the state that is going, so each is briefed and planned again.
  const present = current.chats.map((chat) => ({
    ...chat,
    cued: undefined,
    owed: chat.owed?.kind === 'reply' ? { ...chat.owed, draft: undefined } : undefined,
    promised: undefined,
    unread: undefined,
    results: undefined,
  }))
  const [had, has] = [current.memory.journal, imported.memory.journal]
  return {
    // A new edition keeps a reflection that is under way from being applied to other lines than it read.
    ...inEdition(imported, had.last > 0 ? Math.max(had.edition, has.edition) + 1 : has.edition),
    chats: present.reduce(putChat, past),
    // A forget that was waiting for its purge goes with the old state, so the copies must lose it now.
    scrubs: [
      ...current.scrubs,
      ...hiddenIn(current).filter((gone) => !hiddenIn(imported).some((same) => isDeepStrictEqual(same, gone))),
    ],
    serial: Math.max(current.serial, imported.serial),
    last: present.length > 0 ? undefined : imported.last,
    care: handedOn(imported.care, current.care),
    agenda: agendaAfter(current, imported, scene),
  }
}

const isHere = (current: State, imported: State, target: Target): boolean =>
  isSame(current, imported) || isSame(current, replacing(current, imported, target))

async function nameOf(id: string | undefined, { stateDir }: Target): Promise<string> {
  return (await listPersonas(personaFolders(stateDir))).find((persona) => persona.id === id)?.name ?? id ?? ''
}

/** What the user would lose by it, if anything. */
export async function lossOf(incoming: Incoming, target: Target): Promise<Phrase | undefined> {
  const current = await withState(incoming, target, (store) => whole(store.value, target, store))
  if (!isUsed(current) || isHere(current, incoming.state, target)) return undefined
  return fill(SAYS.record, await nameOf(incoming.label, target), current.turn, current.memory.entries.length)
}

/** Refuses without `overwrite`. With it, saves a copy of the role as it is, or of `all` that the folder holds. */
export async function giveUp(lost: readonly Phrase[], id: string, target: Target, all = false): Promise<void> {
  const what = joined(lost)
  if (!target.overwrite) throw new ImportConflict(fill(SAYS.wouldReplace, what))
  const { stateDir, user, scene } = target
  const state = await withState({ file: stateFile(stateDir, id, user), label: id }, target, (store) =>
    whole(store.value, target, store),
  )
  const content = await pack({ id, name: await nameOf(id, target), state, user }, target, all)
  const zone = state.zone ?? scene.settings.userTimeZone ?? scene.settings.timeZone
  target.notes.push(fill(SAYS.replaced, what, await saveAsExport(content, stateDir, { id, at: scene.at, zone })))
}

/** `givenUp`: a copy of what it replaces has been saved. Fails where the disk does, as nothing would hold it after. */
export async function putState(incoming: Incoming, givenUp: boolean, target: Target): Promise<void> {
  const name = await nameOf(incoming.label, target)
  const replace = (current: State, store: JournalledStore): State => {
    const all = whole(current, target, store)
    if (isUsed(current) && isHere(all, incoming.state, target))
      return { ...current, agenda: agendaAfter(all, incoming.state, target.scene) }
    if (isUsed(current) && !givenUp) throw new ImportConflict(fill(SAYS.justUsed, name))
    return replacing(all, incoming.state, target)
  }
  await withState(incoming, target, (store) =>
    store.save((current) => ({ value: replace(current, store), result: undefined })),
  ).catch((error) => {
    throw error instanceof InputError && !(error instanceof ImportConflict)
      ? new InputError(fill(SAYS.notImported, whyOf(error)))
      : error
  })
}
