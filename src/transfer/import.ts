/** Takes in a file of any known format, which is recognised by its content. */
import fs from 'node:fs/promises'
import { join, win32 } from 'node:path'
import { InputError, isRecord } from '../base/shape.js'
import { type ImportEntry, readSettings } from '../engine/index.js'
import { joined, WORDS } from '../language/index.js'
import { type Language, type Phrase, phraseOf } from '../language/phrase.js'
import { DEFAULT_PERSONA, findPersona } from '../persona/catalog.js'
import { personaFolders, resolvePath } from '../persona/folders.js'
import { opensWithHeader } from '../persona/header.js'
import { locate } from '../persona/load.js'
import { extensionOf } from '../persona/pictures.js'
import { openSource } from '../persona/source.js'
import { codeOf, readBytes, tooLarge, whyOf, withOpen } from '../store/disk.js'
import { locked } from '../store/lock.js'
import { readPreferences } from '../store/preferences.js'
import { quote } from '../text/quote.js'
import { addEmotions, addLegacyState, addLevels, addPersona } from './apply.js'
import { isCard, readCard } from './cards/card.js'
import { readCharx } from './cards/charx.js'
import { isPng, readPng } from './cards/png.js'
import { isPasm, readPasm, readProseFile } from './formats/draft.js'
import { readDefinitions } from './formats/emotions.js'
import { fieldsOf, MAX_IMPORT_BYTES, readJson } from './formats/json.js'
import { legacyFormat } from './formats/legacy.js'
import { isOwn, MAX_EXPORT_BYTES, opensAsOwn, readOwnFormat } from './formats/own.js'
import * as histories from './histories/index.js'
import { addHistory, ChoiceNeeded, type Choices, choicesShape } from './history.js'
import { ImportConflict } from './replace.js'
import { REFUSED } from './report.js'
import { restore } from './restore.js'
import { type Applied, type Folder, type OpenRole, openPersona, type Target } from './target.js'
import { isZip } from './zip.js'

export { ImportConflict }

const HEAD_BYTES = 4096
/** The fields that Oobabooga and Pygmalion write in YAML. */
const YAML_CARD = /^(?:context|char_persona|example_dialogue):/m
/** About six for each line of each journal. An export reaches its limit in bytes first. */
const MAX_OWN_ITEMS = 12_000_000

/** How large a file with this start may be. An export and a CHARX hold many pictures. */
function limitFor(start: Buffer): number {
  const head = start.toString('utf8', 0, HEAD_BYTES)
  return opensAsOwn(head) || head.startsWith('PK') ? MAX_EXPORT_BYTES : MAX_IMPORT_BYTES
}

/** The same for a file that may be a chat history. */
const mostFor = (start: Buffer): number =>
  isZip(start)
    ? histories.MAX_HISTORY_BYTES
    : histories.mayBeHistory(start)
      ? histories.MAX_HISTORY_TEXT_BYTES
      : limitFor(start)

/** A file's content, with the function that imports content of its kind. */
function found<F extends string, C>(format: F, content: C, apply: (content: C, target: Target) => Promise<Applied>) {
  return { format, content, apply: (target: Target) => apply(content, target) }
}

function fromJson(json: unknown, fileName: string) {
  const fields = fieldsOf(json)
  const legacy = legacyFormat(json)
  if (isOwn(fields)) return found('export', readOwnFormat(json), restore)
  if (legacy) return found(legacy, json, addLegacyState)
  if (Array.isArray(fields.get('axes'))) return found('emotions', readDefinitions(fields), addEmotions)
  if (isRecord(fields.get('axes'))) return found('emotion-state', fields, addLevels)
  if (isCard(json)) return found('card', readCard(json, fileName), addPersona)
  if (isPasm(fields)) return found('pasm', readPasm(fields, fileName), addPersona)
  const isBook = fields.has('entries') || fields.get('spec') === 'lorebook_v3'
  throw new InputError(isBook ? REFUSED.loneBook : REFUSED.unknownJson)
}

/** Reads the file. Nothing is written until `apply` is called. Its errors do not name the file: the caller does. */
export function recognise(bytes: Buffer, fileName: string) {
  if (isPng(bytes)) return found('card', readPng(bytes, fileName), addPersona)
  if (isZip(bytes)) return found('card', readCharx(bytes, fileName), addPersona)
  if (extensionOf(bytes)) throw new InputError(REFUSED.otherPicture)
  if (/^(?:fffe|feff)/.test(bytes.toString('hex', 0, 2))) throw new InputError(REFUSED.utf16)
  const head = bytes.toString('utf8', 0, HEAD_BYTES)
  if (/^\s*(?:[{[]|\/[/*]|$)/.test(head))
    return fromJson(readJson(bytes, opensAsOwn(head) ? MAX_OWN_ITEMS : undefined), fileName)
  if (/^\s*```/.test(head)) throw new InputError(REFUSED.codeBlock)
  if (/\.ya?ml$/i.test(fileName) || (YAML_CARD.test(head) && !/\.md$/i.test(fileName)))
    throw new InputError(REFUSED.yaml)
  if (opensWithHeader(head)) return found('prose', readProseFile(bytes, fileName), addPersona)
  throw new InputError(REFUSED.unknownFile)
}

export interface ImportOptions extends Choices {
  readonly stateDir: string
  /** Who gets a chat history or emotions: an id or a path. The default is the role in use. */
  readonly persona?: string
  /** Whose state it becomes. The default is the user of DSH. */
  readonly user?: string
  readonly now?: () => number
  /** Replaces what is in the way, after saving a copy of it. */
  readonly overwrite?: boolean
  /** Of the report. The default is the user's. */
  readonly language?: Language
}

export interface HostImportOptions extends ImportOptions {
  /** The role in use, if a host has one open. Emotions go to it, and it sees what is imported at once. */
  readonly companion?: OpenRole
}

type Format =
  'card' | 'prose' | 'pasm' | 'export' | 'emotions' | 'emotion-state' | 'history' | 'mianmian-0.1' | 'mianmian-0.2'

export interface Imported {
  readonly format: Format
  /** The new lines of a chat history, if it had any. */
  readonly added?: ImportEntry
  /** The same, after any earlier imports that the history has repeated in full. `digest` marks them all. */
  readonly imports?: readonly ImportEntry[]
  /** The persona that was made or changed. */
  readonly id: string
  readonly name: string
  readonly loreEntries: number
  /** What came in, what was left out, and what else the user should know: a line each, in `language`. */
  readonly taken: string[]
  readonly dropped: string[]
  readonly notes: string[]
  readonly language: Language
}

/** Adds the file's name to an error of the input or the disk. Any other error is returned as it is. */
function withFileName(file: string, error: unknown): unknown {
  if (error instanceof ChoiceNeeded) return error
  const said = joined([file, whyOf(error)], 'colon')
  if (error instanceof ImportConflict) return new ImportConflict(said)
  return error instanceof InputError || codeOf(error) ? new InputError(said) : error
}

/** The host's scene, or else one made from the role and settings saved in the folder. */
async function sceneFor(stateDir: string, options: HostImportOptions): Promise<Folder['scene']> {
  const { companion, now, language } = options
  if (companion) {
    const scene = companion.scene()
    return { ...scene, at: now?.() ?? scene.at, userLanguage: language ?? scene.userLanguage }
  }
  const { role = DEFAULT_PERSONA, overrides } = await readPreferences(stateDir)
  const { settings } = readSettings(overrides)
  const id = await findPersona(role, personaFolders(stateDir))
  const named = options.persona && (await openSource(await locate({ persona: options.persona }, stateDir)))
  const { persona } = named || (await openPersona(id ?? DEFAULT_PERSONA, stateDir))
  return { at: (now ?? Date.now)(), persona, settings, userLanguage: language ?? settings.language ?? persona.language }
}

const shortName = (fileName: string): string => quote(win32.basename(fileName), 120)

async function importContent(bytes: Buffer, fileName: string, options: HostImportOptions): Promise<Imported> {
  const { user, companion, overwrite = false, chats, me, her, digest } = options
  const stateDir = resolvePath(options.stateDir)

  async function run(format: Imported['format'], apply: (target: Target) => Promise<Applied | undefined>) {
    const scene = await sceneFor(stateDir, options)
    const notes: Phrase[] = []
    const warn = (message: string): void => void notes.push(phraseOf(message))
    const applied = await apply({ stateDir, scene, user, overwrite, notes, warn })
    if (!applied) return undefined
    await companion?.source.reload()
    await companion?.refresh()
    const { id, name, loreEntries = 0, added, imports, taken, dropped } = applied
    const language = scene.userLanguage
    const say = (lines: readonly Phrase[]): string[] => [...new Set(lines.map((line) => line[language]))]
    const lines = { taken: say(taken), dropped: say(dropped), notes: say(notes) }
    return { format, id, name, loreEntries, ...(imports && { added, imports }), ...lines, language }
  }

  const choices = { ...choicesShape.parse({ chats: chats === 'all' ? undefined : chats, me, her, digest }), chats }
  const history =
    histories.mayBeHistory(bytes, fileName) &&
    (await run('history', (target) => addHistory(bytes, shortName(fileName), choices, target)))
  if (history) return history
  if (bytes.length > limitFor(bytes)) throw tooLarge(limitFor(bytes))
  const { format, apply } = recognise(bytes, fileName)
  // Two imports at once must not both find the same id free.
  return locked(join(stateDir, 'import'), () => run(format, apply) as Promise<Imported>)
}

/** `fileName` is for messages, and names a card that has no name. It is never used as a path. */
export async function importBytes(given: Uint8Array, fileName: string, options: HostImportOptions): Promise<Imported> {
  try {
    const bytes = Buffer.from(given.buffer, given.byteOffset, given.length)
    if (bytes.length > mostFor(bytes)) throw tooLarge(mostFor(bytes))
    return await importContent(bytes, fileName, options)
  } catch (error) {
    throw withFileName(shortName(fileName), error)
  }
}

async function readWithinLimit(file: string): Promise<Buffer> {
  if ((await fs.stat(file)).size <= MAX_IMPORT_BYTES) return readBytes(file, MAX_IMPORT_BYTES)
  const { buffer } = await withOpen(file, 'r', (handle) => handle.read(Buffer.alloc(histories.HEAD_BYTES)))
  return readBytes(file, mostFor(buffer))
}

/** `path` as it was typed or pasted. */
export async function importFile(path: string, options: HostImportOptions): Promise<Imported> {
  const file = resolvePath(path)
  const bytes = await readWithinLimit(file).catch((error) => {
    throw withFileName(file, error)
  })
  return importBytes(bytes, file, options)
}

/** What to tell the user. A host adds its own way of switching to the role. */
export function importReport({ format, id, name, taken, dropped, notes, language }: Imported): string {
  const { transfer, imports, punctuation } = WORDS[language]
  const words = transfer.report
  const part = (title: string, lines: readonly string[]): string[] => [title, ...lines.map((line) => `- ${line}`)]
  return [
    ...part((format === 'history' ? imports.into : words.imported)(name + punctuation.aside(id !== name && id)), taken),
    ...(dropped.length > 0 ? part(words.leftOut, dropped) : []),
    ...(notes.length > 0 ? part(words.also, notes) : []),
  ].join('\n')
}
