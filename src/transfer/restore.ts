/** Puts back what an export holds. */
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { agendaOf, calendarShape, sceneOf } from '../engine/index.js'
import type { Phrase } from '../language/phrase.js'
import { findPersona, listPersonas } from '../persona/catalog.js'
import { compareWithSaved, saveFiles } from '../persona/files.js'
import { ownFolder, personaFolders } from '../persona/folders.js'
import { CALENDAR_FILE, findCalendar } from '../persona/load.js'
import { readText } from '../persona/prose.js'
import { whyOf, writeAtomically } from '../store/disk.js'
import { joinOff, openPreferences, type Preferences } from '../store/preferences.js'
import { readJson } from './formats/json.js'
import type { Backup } from './formats/own.js'
import { replaceStates } from './replace.js'
import { linesOf, listing, REPORT, someOf } from './report.js'
import { type Applied, openPersona, stateFileOf, type Target, withAllLines } from './target.js'

/**
 * Says whether any setting came in. Without `overwrite`, what the user has chosen here stays. The role in use changes
 * only where none was ever chosen.
 */
async function restoreSettings(given: Preferences, target: Target): Promise<boolean> {
  const preferences = await openPreferences(target.stateDir, target.warn, () => target.scene.userLanguage)
  const role = given.role && (await findPersona(given.role, personaFolders(target.stateDir)))
  const unchanged = await preferences.save((now) => {
    const overrides = target.overwrite
      ? { ...now.overrides, ...given.overrides }
      : { ...given.overrides, ...now.overrides }
    const chosen = now.role ?? role
    const off = joinOff(given.off, now.off)
    const next = { ...now, ...(chosen && { role: chosen }), overrides, tuning: now.tuning || given.tuning, off }
    const result = Object.keys(given.overrides).filter((key) => overrides[key] !== given.overrides[key])
    return { value: isDeepStrictEqual(next, now) ? now : next, result }
  })
  await preferences.close()
  if (unchanged.length > 0) target.notes.push(REPORT.settingsKept(someOf(unchanged)))
  return Boolean(role) || Object.keys(given.overrides).length > unchanged.length
}

/** The calendar's place and text, if it is to be written. */
async function calendarFor(calendar: string | undefined, stateDir: string, dropped: Phrase[]) {
  if (calendar === undefined) return undefined
  try {
    calendarShape.parse(readJson(Buffer.from(calendar)), CALENDAR_FILE)
  } catch (error) {
    dropped.push(whyOf(error))
    return undefined
  }
  const file = await findCalendar(stateDir)
  const replaces = file !== undefined && (await readText(file).catch(() => '')) !== calendar
  return { file: file ?? join(stateDir, CALENDAR_FILE), text: calendar, replaces }
}

export async function restore(backup: Backup, target: Target): Promise<Applied> {
  const { stateDir } = target
  const [folder, folders] = [ownFolder(stateDir), personaFolders(stateDir)]
  // The label may be an alias, so it is resolved, unless the export has prose of its own under that id.
  const id = backup.personas.get(backup.id)?.has('.md')
    ? backup.id
    : ((await findPersona(backup.id, folders)) ?? backup.id)
  const incoming = [
    { ...stateFileOf(id, target), state: backup.state },
    ...backup.others.map(({ place, label, state }) => ({ file: join(stateDir, place), label, state })),
  ].map((kept) => ({ ...kept, state: withAllLines(kept.state, target) }))
  const dropped = [...backup.dropped]
  if (backup.state.memory.journal.sealed > 0) dropped.push(REPORT.noJournal)
  const calendar = await calendarFor(backup.calendar, stateDir, dropped)

  const replaced: string[] = []
  for (const [whose, files] of backup.personas)
    replaced.push(...(await compareWithSaved(folder, whose, files)).replaced)
  const replacedNames = replaced.map((path) => path.slice(folder.length + 1))
  const alsoLost = linesOf(listing(REPORT.files, replacedNames), calendar?.replaces && REPORT.calendar)

  await replaceStates(incoming, target, { id, alsoLost, all: backup.settings !== undefined })
  for (const [whose, files] of backup.personas) await saveFiles(folder, whose, files)
  if (calendar) await writeAtomically(calendar.file, calendar.text)
  const hasSettings = backup.settings && (await restoreSettings(backup.settings, target))

  const names = new Map((await listPersonas(folders)).map((persona) => [persona.id, persona.name]))
  if (!names.has(id)) target.notes.push(REPORT.stateOnly)
  const { turn, memory } = backup.state
  const reminders = agendaOf(backup.state, sceneOf(backup.state, target.scene.at, target.scene))
    .filter(({ kind }) => kind === 'reminder')
    .map(({ text }) => text)
  if (reminders.length > 0 && id !== target.scene.persona.id)
    target.notes.push(REPORT.remindersWait(names.get(id) ?? id))
  const files = [...backup.personas].flatMap(([whose, some]) => [...some.keys()].map((ending) => whose + ending))
  const others = backup.others.map(({ label, place }) => names.get(label ?? '') ?? label ?? place)
  const taken = linesOf(
    REPORT.bond(turn),
    REPORT.memories(memory.entries.length),
    memory.journal.tail.length > 0 && REPORT.journal(memory.journal.tail.length),
    listing(REPORT.reminders, reminders),
    listing(REPORT.otherStates, others),
    listing(REPORT.savedAs, files),
    hasSettings && REPORT.settings,
    calendar && REPORT.calendar,
  )
  const { name, lore } = (await openPersona(id, stateDir)).persona
  return { id, name, loreEntries: lore.length, taken, dropped }
}
