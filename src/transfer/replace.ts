/** Puts imported states in the place of those that a running host may be using, after saving a copy. */
import { isDeepStrictEqual } from 'node:util'
import { InputError } from '../base/shape.js'
import {
  joinedAgendas,
  mergeCare,
  putChat,
  relinkSources,
  type State,
  sceneOf,
  type Tombstone,
  withSourceCopies,
} from '../engine/index.js'
import { joined } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { listPersonas } from '../persona/catalog.js'
import { personaFolders } from '../persona/folders.js'
import type { JournalledStore } from '../store/journalled.js'
import type { StateFile } from '../store/states.js'
import { pack, saveAsExport } from './export.js'
import { linesOf, REFUSED, REPORT } from './report.js'
import { stateFileOf, type Target, withAllLines, withState } from './target.js'

/** Nothing has changed, and the same import with `overwrite` would go through. */
export class ImportConflict extends InputError {}

type Incoming = StateFile & { readonly state: State }

const inEdition = (state: State, edition: number): State => ({
  ...state,
  memory: { ...state.memory, journal: { ...state.memory.journal, edition } },
})

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value))

/** Leaves out the agenda, which an import merges and never replaces. */
const comparable = (state: State): unknown => asJson({ ...inEdition(state, 0), agenda: undefined })

const pendingPurges = ({ changes }: State): Tombstone[] => changes.records.flatMap(({ pending }) => pending?.gone ?? [])

/** Whether it holds anything that the user would miss. */
const isUsed = ({ turn, memory, profile, habits, affection }: State): boolean =>
  turn > 0 ||
  affection.at !== undefined ||
  memory.entries.length + memory.imports.length > 0 ||
  habits.interactions > 0 ||
  Object.values(profile).some(Boolean)

/** The file's reminders join those that are here. A backup restores one that was cancelled, but none that has gone out. */
function agendaAfter(current: State, imported: State, scene: Target['scene']): State['agenda'] {
  if (current.agenda.serial === 0 || isDeepStrictEqual(asJson(current.agenda), asJson(imported.agenda)))
    return imported.agenda
  const { cancelled, heldBy, ...live } = relinkSources(withSourceCopies(current, {}).agenda, imported, {})
  const joined = joinedAgendas({ ...live, cancelled: [] }, imported.agenda, sceneOf(current, scene.at, scene))
  return { ...joined, cancelled, heldBy }
}

/** Keeps what belongs to the present: the chats with their owed replies, care, and reminders. The file's debts go. */
function replacedState(current: State, imported: State, { scene }: Target): State {
  const cleared = { promised: undefined, unread: undefined, results: undefined }
  const past = imported.chats.map((chat) => ({ ...chat, owed: undefined, ...cleared }))
  // Their cues were written for the state that is going, so each is briefed and planned again.
  const present = current.chats.map((chat) => {
    const owed = chat.owed?.kind === 'reply' ? { ...chat.owed, draft: undefined } : undefined
    return { ...chat, cued: undefined, owed, ...cleared }
  })
  const [had, has] = [current.memory.journal, imported.memory.journal]
  // A digest costs money, so it must be asked for again.
  const imports = imported.memory.imports.map((record) => ({ ...record, wanted: false }))
  const paused = { ...imported, memory: { ...imported.memory, imports } }
  return {
    // A new edition keeps a reflection that is under way from being applied to other lines than it read.
    ...inEdition(paused, had.last > 0 ? Math.max(had.edition, has.edition) + 1 : has.edition),
    chats: present.reduce(putChat, past),
    // A forget that was waiting for its purge goes with the old state, so the copies must lose it now.
    scrubs: [
      ...current.scrubs,
      ...pendingPurges(current).filter(
        (gone) => !pendingPurges(imported).some((same) => isDeepStrictEqual(same, gone)),
      ),
    ],
    serial: Math.max(current.serial, imported.serial),
    last: present.length > 0 ? undefined : imported.last,
    care: mergeCare(imported.care, current.care),
    agenda: agendaAfter(current, imported, scene),
  }
}

/** Whether the import would change nothing, as when the same file is imported twice. */
const isImported = (current: State, imported: State, target: Target): boolean =>
  [imported, replacedState(current, imported, target)].some((state) =>
    isDeepStrictEqual(comparable(current), comparable(state)),
  )

const readState = (file: StateFile, target: Target): Promise<State> =>
  withState(file, target, (store) => withAllLines(store.value, target, store))

async function nameOf(id: string | undefined, { stateDir }: Target): Promise<string> {
  return (await listPersonas(personaFolders(stateDir))).find((persona) => persona.id === id)?.name ?? id ?? ''
}

/** Before anything is overwritten: refuses without `overwrite`, else exports the role as it is, or `all` the folder. */
export async function backUpOrRefuse(lost: readonly Phrase[], id: string, target: Target, all = false): Promise<void> {
  const { stateDir, user, scene, overwrite, notes } = target
  if (!overwrite) throw new ImportConflict(REFUSED.wouldReplace(joined(lost)))
  const state = await readState(stateFileOf(id, target), target)
  const content = await pack({ id, name: await nameOf(id, target), state, user }, target, all)
  const zone = state.zone ?? scene.settings.userTimeZone ?? scene.settings.timeZone
  notes.push(REPORT.replaced(joined(lost), await saveAsExport(content, stateDir, { id, at: scene.at, zone })))
}

/** Rejects if the disk refuses, since this store closes at once and could keep nothing in memory. */
async function putState(incoming: Incoming, isBackedUp: boolean, target: Target): Promise<void> {
  const name = await nameOf(incoming.label, target)
  const replace = (current: State, store: JournalledStore): State => {
    const all = withAllLines(current, target, store)
    if (isUsed(current) && isImported(all, incoming.state, target))
      return { ...current, agenda: agendaAfter(all, incoming.state, target.scene) }
    if (isUsed(current) && !isBackedUp) throw new ImportConflict(REFUSED.justUsed(name))
    return replacedState(all, incoming.state, target)
  }
  await withState(incoming, target, (store) =>
    store.save((current) => ({ value: replace(current, store), result: undefined })),
  ).catch((error) => {
    const isFailure = error instanceof InputError && !(error instanceof ImportConflict)
    throw isFailure ? new InputError(REFUSED.notImported(error.phrase)) : error
  })
}

/** One refusal or one backup covers every state, and what the caller will overwrite next (`alsoLost`). */
export async function replaceStates(
  states: readonly Incoming[],
  target: Target,
  { id, alsoLost = [], all = false }: { id: string; alsoLost?: Phrase[]; all?: boolean },
): Promise<void> {
  const losses: (Phrase | false)[] = []
  for (const incoming of states) {
    const current = await readState(incoming, target)
    const isLost = isUsed(current) && !isImported(current, incoming.state, target)
    losses.push(
      isLost && REPORT.record(await nameOf(incoming.label, target), current.turn, current.memory.entries.length),
    )
  }
  const lost = linesOf(...losses, ...alsoLost)
  if (lost.length > 0) await backUpOrRefuse(lost, id, target, all)
  for (const [index, incoming] of states.entries()) await putState(incoming, Boolean(losses[index]), target)
}
