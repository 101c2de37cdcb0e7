/** Puts back what an export holds. Everything in the way is found first, so that one refusal or one copy covers it all. */
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { agendaOf, calendarShape, sceneOf } from '../engine/index.js'
import { fill, type Phrase } from '../language/phrase.js'
import { findPersona, indexOf, listPersonas } from '../persona/catalog.js'
import { compare, saveFiles } from '../persona/files.js'
import { CALENDAR_FILE } from '../persona/load.js'
import { ownFolder, personaFolders } from '../persona/locate.js'
import { readText } from '../persona/parse.js'
import { whyOf, writeAtomically } from '../store/disk.js'
import { OFF_CHATS_KEPT, openPreferences, type Preferences } from '../store/preferences.js'
import { stateFile } from '../store/states.js'
import { linesOf, type Report } from './formats/draft.js'
import { readJson, someOf } from './formats/json.js'
import type { Own } from './formats/own.js'
import { LINES } from './formats/words.js'
import { giveUp, type Incoming, lossOf, putState } from './replace.js'
import { type Target, whole } from './target.js'
import { SAYS } from './words.js'

export interface Restored extends Report {
  readonly id: string
}

/** Without `overwrite`, what the user has chosen here stays. The role in use changes only where none was ever chosen. */
async function restoreSettings(given: Preferences, target: Target): Promise<boolean> {
  const preferences = await openPreferences(target.stateDir, target.warn, () => target.scene.userLanguage)
  const role = given.role && (await findPersona(given.role, personaFolders(target.stateDir)))
  const kept = await preferences.save((now) => {
    const overrides = target.overwrite
      ? { ...now.overrides, ...given.overrides }
      : { ...given.overrides, ...now.overrides }
    const chosen = now.role ?? role
    const off = [...new Set([...given.off, ...now.off])].slice(-OFF_CHATS_KEPT)
    const next = { ...now, ...(chosen && { role: chosen }), overrides, tuning: now.tuning || given.tuning, off }
    const result = Object.keys(given.overrides).filter((key) => overrides[key] !== given.overrides[key])
    return { value: isDeepStrictEqual(next, now) ? now : next, result }
  })
  await preferences.close()
  if (kept.length > 0) target.notes.push(fill(SAYS.settingsKept, someOf(kept)))
  return Boolean(role) || Object.keys(given.overrides).length > kept.length
}

/** The calendar's place and text, if it is to be written. */
async function calendarFor(
  { calendar }: Own,
  stateDir: string,
  dropped: Phrase[],
): Promise<{ file: string; text: string; replaces: boolean } | undefined> {
  if (calendar === undefined) return undefined
  try {
    calendarShape.parse(readJson(Buffer.from(calendar)), CALENDAR_FILE)
  } catch (error) {
    dropped.push(whyOf(error))
    return undefined
  }
  const [file] = (await indexOf([stateDir])).get(CALENDAR_FILE) ?? []
  const replaces = file !== undefined && (await readText(file).catch(() => '')) !== calendar
  return { file: file ?? join(stateDir, CALENDAR_FILE), text: calendar, replaces }
}

export async function restore(own: Own, target: Target): Promise<Restored> {
  const { stateDir, user } = target
  const [folder, folders] = [ownFolder(stateDir), personaFolders(stateDir)]
  // A state may be labelled with an alias. With its own prose, the id is the id, whoever else has it as an alias.
  const id = own.personas.get(own.id)?.has('.md') ? own.id : ((await findPersona(own.id, folders)) ?? own.id)
  const incoming: Incoming[] = [
    { file: stateFile(stateDir, id, user), label: id, state: own.state },
    ...own.others.map(({ place, label, state }) => ({ file: join(stateDir, place), label, state })),
  ].map((kept) => ({ ...kept, state: whole(kept.state, target) }))
  const dropped = [...own.dropped]
  if (own.state.memory.journal.sealed > 0) dropped.push(SAYS.noJournal)
  const calendar = await calendarFor(own, stateDir, dropped)

  const losses: (Phrase | undefined)[] = []
  for (const state of incoming) losses.push(await lossOf(state, target))
  const replaced: string[] = []
  for (const [whose, files] of own.personas) replaced.push(...(await compare(folder, whose, files)).replaced)
  const inTheWay = linesOf(
    ...losses,
    replaced.length > 0 && fill(SAYS.files, someOf(replaced.map((path) => path.slice(folder.length + 1)))),
    calendar?.replaces && SAYS.calendar,
  )
  if (inTheWay.length > 0) await giveUp(inTheWay, id, target, own.settings !== undefined)

  for (const [index, state] of incoming.entries()) await putState(state, losses[index] !== undefined, target)
  for (const [whose, files] of own.personas) await saveFiles(folder, whose, files)
  if (calendar) await writeAtomically(calendar.file, calendar.text)
  const hasSettings = own.settings && (await restoreSettings(own.settings, target))

  const names = new Map((await listPersonas(folders)).map((persona) => [persona.id, persona.name]))
  if (!names.has(id)) target.notes.push(SAYS.stateOnly)
  const { turn, memory } = own.state
  const reminders = agendaOf(own.state, sceneOf(own.state, target.scene.at, target.scene))
    .filter(({ kind }) => kind === 'reminder')
    .map(({ text }) => text)
  if (reminders.length > 0 && id !== target.scene.persona.id)
    target.notes.push(fill(SAYS.remindersWait, names.get(id) ?? id))
  const files = [...own.personas].flatMap(([whose, some]) => [...some.keys()].map((ending) => whose + ending))
  const taken = linesOf(
    fill(SAYS.bond, turn),
    fill(LINES.memories, memory.entries.length),
    memory.journal.tail.length > 0 && fill(SAYS.journal, memory.journal.tail.length),
    reminders.length > 0 && fill(SAYS.reminders, someOf(reminders)),
    own.others.length > 0 &&
      fill(SAYS.otherStates, someOf(own.others.map(({ label, place }) => names.get(label ?? '') ?? label ?? place))),
    files.length > 0 && fill(SAYS.savedAs, someOf(files)),
    hasSettings && SAYS.settings,
    calendar && SAYS.calendar,
  )
  return { id, taken, dropped }
}
