/** Decides, without writing anything, which file is ours and which value to go on from. */
import { basename } from 'node:path'
import { isRecord, type Shape, ShapeError } from '../base/shape.js'
import { joined, phrase, phrasesOf } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { backupOf, siblingOf } from './copies.js'
import { whyOf } from './disk.js'
import { type Content, type Format, type JsonObject, readContent, type Saved, stampOf } from './document.js'
import type { Listener } from './store.js'
import { keepingUnknown } from './unknown-fields.js'

const SAY = phrasesOf((words) => words.storage.recovery)

/** A file with more bad parts than this is not worth mending. */
const MAX_MENDS = 30

export interface StoreOptions<T> extends Format<T>, Listener {
  /** Must end in `.json`. */
  readonly file: string
  readonly label?: string
  readonly create: () => T
  /** Converts another product's file that lies at `file`, if it knows the format. The original is never touched. */
  readonly adopt?: (json: unknown, fresh: T) => { value: T; notice?: Phrase } | undefined
  /**
   * For a file that people edit. While it has a mistake it is left alone, its backup is the last good version, and
   * changes are saved beside it. Once it is corrected, this merges the two.
   */
  readonly merge?: (corrected: T, beside: T, lastGood: T) => T
  /** Erases the copies that are kept in other folders. */
  readonly eraseElsewhere?: () => Promise<void>
  /** Leaves the file unwritten until something changes. */
  readonly lazy?: boolean
}

export interface OnDisk {
  /** Where to save, what is there now, and its stamp. */
  readonly file: string
  readonly found: Content<unknown>['kind']
  readonly stamp: string
  /** The stamp of the foreign file that has our name. It is watched, since the user may correct it into ours. */
  readonly foreignStamp?: string
  /** Our file from beside a corrected one. It has been merged in, and the next save removes it. */
  readonly merged?: string
  readonly backupIsDamaged?: boolean
  /** The file that was read, if it has an earlier format. The next save keeps a copy of it. */
  readonly older?: { readonly file: string; readonly version: number }
}

/** `saved` is absent when there is nothing to go on from. */
type Loaded<T> = OnDisk & {
  readonly saved?: Saved<T>
  readonly notice?: Phrase
  /** The backup of a hand-written file that its author has deleted. */
  readonly orphan?: string
}

/** Removes the innermost list item on `path`, or else the deepest field that exists. Gives the top-level key. */
function removeAt(fields: JsonObject, path: string): string | undefined {
  const trail: { parent: object; key: string }[] = []
  let inner: unknown = fields
  for (const key of path.split(/[.[\]]+/)) {
    if (typeof inner !== 'object' || inner === null || !Object.hasOwn(inner, key)) break
    trail.push({ parent: inner, key })
    inner = Reflect.get(inner, key)
  }
  const found = trail.findLast(({ parent }) => Array.isArray(parent)) ?? trail.at(-1)
  if (Array.isArray(found?.parent)) found.parent.splice(Number(found.key), 1)
  else if (found) Reflect.deleteProperty(found.parent, found.key)
  return trail[0]?.key
}

/**
 * The last resort, so that one bad field does not cost years of memories: drops what the shape refuses, and takes
 * missing required fields from `fresh`.
 */
function mend<T>(fields: JsonObject, shape: Shape<T>, fresh: T): { saved: Saved<T>; outcome: Phrase } | undefined {
  const mended = new Set<string>()
  for (let mends = 0; mends <= MAX_MENDS; mends++) {
    try {
      const value = keepingUnknown(shape).parse(fields)
      return { saved: { value, revision: 0 }, outcome: SAY.mended(joined([...mended])) }
    } catch (error) {
      if (!(error instanceof ShapeError)) return undefined
      const part = removeAt(fields, error.path)
      if (part === undefined) {
        if (!isRecord(fresh) || !Object.hasOwn(fresh, error.path)) return undefined
        fields[error.path] = fresh[error.path]
      }
      mended.add(part ?? error.path)
    }
  }
  return undefined
}

/** Mends the first copy that allows it. */
function salvage<T>(copies: readonly Content<T>[], options: StoreOptions<T>): { saved?: Saved<T>; outcome: Phrase } {
  for (const copy of copies) {
    const mended = copy.kind === 'damaged' && copy.fields && mend(copy.fields, options.shape, options.create())
    if (mended) return mended
  }
  return { outcome: SAY.noBackup }
}

function adoptForeign<T>(json: unknown, reason: Phrase | undefined, { file, adopt, create }: StoreOptions<T>) {
  const notice = (outcome: Phrase, more?: Phrase): Phrase =>
    joined([outcome, SAY.keptBeside(basename(siblingOf(file))), ...(more ? [more] : [])], 'stop')
  try {
    const taken = adopt?.(json, create())
    if (!taken) return { notice: notice(SAY.notRead(file, reason ?? '')) }
    return { saved: { value: taken.value, revision: 0 }, notice: notice(SAY.takenOver(file), taken.notice) }
  } catch (error) {
    return { notice: notice(SAY.notTakenOver(file, whyOf(error))) }
  }
}

/** The notice for an edited file that cannot be read. */
function mistakeIn(file: string, content: Content<unknown>): Phrase | undefined {
  if (content.kind !== 'damaged' && content.kind !== 'foreign') return undefined
  return phrase(({ personaFiles }, language) =>
    personaFiles.badSettings(file, (content.reason ?? SAY.notOurs)[language]),
  )
}

/** If `loaded` was read from the sibling and the user has since corrected the file itself, goes back to that. */
async function mergeCorrected<T>(loaded: OnDisk & { saved: Saved<T> }, options: StoreOptions<T>): Promise<Loaded<T>> {
  const { file, merge } = options
  if (!merge || loaded.file === file) return loaded
  const stamp = await stampOf(file)
  const content = await readContent(file, options)
  if (content.kind === 'ours') {
    const backup = await readContent(backupOf(file), options)
    const lastGood = backup.kind === 'ours' ? backup.value : options.create()
    const saved = { ...loaded.saved, value: merge(content.value, loaded.saved.value, lastGood) }
    return { file, stamp, found: 'ours', saved, merged: loaded.file }
  }
  return { ...loaded, foreignStamp: stamp, notice: mistakeIn(file, content) }
}

/** `inMemory` is what this process last had of the file, which may be newer than the backup. */
export async function load<T>(options: StoreOptions<T>, inMemory?: Saved<T>): Promise<Loaded<T>> {
  const sibling = siblingOf(options.file)
  const file = (await stampOf(sibling)) || (await stampOf(backupOf(sibling))) ? sibling : options.file
  const olderAt = (path: string, copy?: Content<T>): OnDisk['older'] =>
    copy?.kind === 'ours' && copy.version < options.version ? { file: path, version: copy.version } : undefined
  // The stamp is taken first: if the file changes in between, it is merely read again.
  const stamp = await stampOf(file)
  const content = await readContent(file, options)
  if (content.kind === 'ours')
    return mergeCorrected({ file, stamp, found: 'ours', saved: content, older: olderAt(file, content) }, options)

  const backups = await Promise.all([file, options.file].map((owner) => readContent(backupOf(owner), options)))
  const newer = [content, ...backups].find((copy) => copy.kind === 'newer')
  if (newer) {
    const which = newer === content ? SAY.theFile(file) : SAY.backupOf(file)
    return { file, stamp, found: 'newer', saved: inMemory, notice: SAY.newer(which, newer.version, options.version) }
  }

  const backup = backups.find((copy) => copy.kind === 'ours')
  const older = olderAt(backupOf(backup === backups[0] ? file : options.file), backup)
  const disk = { file, stamp, found: content.kind, older }
  const backupIsDamaged = backups[0]?.kind === 'damaged'
  const saved = inMemory && inMemory.revision >= (backup?.revision ?? 0) ? inMemory : backup
  const restored = saved === inMemory ? SAY.fromMemory : SAY.fromBackup
  if (content.kind === 'missing' && !backupIsDamaged) {
    // A file that we never saved was written by hand, and is its author's to delete.
    if (backup && !(options.merge && backup.revision === 0))
      return { ...disk, saved, notice: SAY.missing(file, restored) }
    return { ...disk, notice: inMemory && SAY.deleted(file), orphan: backup && backupOf(options.file) }
  }
  const beside = { file: sibling, stamp: '', foreignStamp: stamp, found: 'missing', older } as const
  const mistake = options.merge && file !== sibling && mistakeIn(file, content)
  if (mistake) return { ...beside, saved: saved ?? salvage([content], options).saved, notice: mistake }
  if (content.kind === 'foreign' && file !== sibling) {
    if (saved) return { ...beside, saved, notice: SAY.replaced(file, restored, basename(sibling)) }
    return { ...beside, ...adoptForeign(content.json, content.reason, options) }
  }

  const reason = content.kind === 'damaged' ? content.reason : SAY.notOurs
  const fault = content.kind === 'missing' ? SAY.missingAndDamaged : SAY.isDamaged(reason)
  const { outcome, ...kept } = saved ? { saved, outcome: restored } : salvage([content, ...backups], options)
  return { ...disk, ...kept, found: 'damaged', backupIsDamaged, notice: SAY.damage(file, fault, outcome) }
}
