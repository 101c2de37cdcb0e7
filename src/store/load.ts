/** Decides, without writing anything, which file is ours and what value to go on from. */
import { basename } from 'node:path'
import { fill, joined, type Phrase } from '../language/phrase.js'
import { backupOf, type Older, siblingOf } from './copies.js'
import { whyOf } from './disk.js'
import { type Content, type Foreign, type Format, mend, readContent, type Saved, stampOf } from './document.js'
import type { Listener } from './notices.js'
import { SAYS } from './words.js'

export interface StoreOptions<T> extends Format<T>, Listener {
  /** Must end in `.json`. */
  readonly file: string
  readonly label?: string
  readonly create: () => T
  /**
   * Converts another product's file found at `file`, on the first start. The original is never touched. Gives
   * `undefined` for a format that it does not know; `notice` tells the user what was taken over and what was not.
   */
  readonly adopt?: (json: unknown, fresh: T) => { value: T; notice?: string | Phrase } | undefined
  /**
   * For a file that people write. One with a slip in it is left alone and ours is kept beside it; once it is
   * corrected, this joins the two.
   */
  readonly reunite?: (corrected: T, beside: T) => T
  /** Erases the copies that are kept elsewhere. */
  readonly eraseElsewhere?: () => Promise<void>
  /** Leaves the file unwritten until something changes. */
  readonly lazy?: boolean
}

export interface Loaded<T> {
  /** Where to save. */
  readonly file: string
  readonly stamp: string
  /** The stamp of the other product's file, until ours exists beside it: it may yet be corrected into ours. */
  readonly foreignStamp?: string
  /** What is there now. */
  readonly found: Content<T>['kind']
  /** The file beside it, whose content `saved` has taken in. */
  readonly merged?: string
  readonly backupIsDamaged?: boolean
  /** Absent when there is nothing to go on from. */
  readonly saved?: Saved<T>
  /** The file that `saved` was read from, if it has an earlier format. */
  readonly older?: Older
  readonly notice?: Phrase
}

/** What can be read of the first copy that is still JSON. */
function salvage<T>(copies: readonly Content<T>[], options: StoreOptions<T>): { saved?: Saved<T>; outcome: Phrase } {
  for (const copy of copies) {
    const mended = copy.kind === 'damaged' && copy.fields && mend(copy.fields, options.shape, options.create())
    if (mended) return { saved: { value: mended.value, revision: 0 }, outcome: fill(SAYS.mended, joined(mended.from)) }
  }
  return { outcome: SAYS.noBackup }
}

function adopted<T>({ json, reason }: Foreign, options: StoreOptions<T>): Pick<Loaded<T>, 'saved' | 'notice'> {
  const { file } = options
  const saying = (outcome: Phrase, more?: string | Phrase): Phrase =>
    joined([outcome, fill(SAYS.keptBeside, basename(siblingOf(file))), ...(more ? [more] : [])], 'stop')
  try {
    const taken = options.adopt?.(json, options.create())
    if (!taken) return { notice: saying(fill(SAYS.notRead, file, reason ? fill(SAYS.because, reason) : '')) }
    return { saved: { value: taken.value, revision: 0 }, notice: saying(fill(SAYS.takenOver, file), taken.notice) }
  } catch (error) {
    return { notice: saying(fill(SAYS.notTakenOver, file, whyOf(error))) }
  }
}

/** `beside` was read from the sibling of a file that may have been corrected since. */
async function reunited<T>(beside: Loaded<T>, saved: Saved<T>, options: StoreOptions<T>): Promise<Loaded<T>> {
  const { file, reunite } = options
  if (!reunite || beside.file === file) return beside
  const stamp = await stampOf(file)
  const content = await readContent(file, options)
  if (content.kind === 'ours') {
    const value = reunite(content.value, saved.value)
    return { file, stamp, found: 'ours', saved: { ...saved, value }, merged: beside.file }
  }
  const reason = 'reason' in content && content.reason
  return {
    ...beside,
    foreignStamp: stamp,
    ...(reason && { notice: fill(SAYS.notRead, file, fill(SAYS.because, reason)) }),
  }
}

/** `held` is what this process last had of the file, which may be newer than the backup. */
export async function load<T>(options: StoreOptions<T>, held?: Saved<T>): Promise<Loaded<T>> {
  const sibling = siblingOf(options.file)
  const file = (await stampOf(sibling)) || (await stampOf(backupOf(sibling))) ? sibling : options.file
  const olderAt = (path: string, copy?: Content<T>): Older | undefined =>
    copy?.kind === 'ours' && copy.version < options.version ? { file: path, version: copy.version } : undefined
  // The stamp comes first: if the file changes in between, it is merely read again.
  const stamp = await stampOf(file)
  const content = await readContent(file, options)
  if (content.kind === 'ours')
    return reunited({ file, stamp, found: 'ours', saved: content, older: olderAt(file, content) }, content, options)

  const backups = await Promise.all([file, options.file].map((owner) => readContent(backupOf(owner), options)))
  const newer = [content, ...backups].find((copy) => copy.kind === 'newer')
  if (newer) {
    const which = newer === content ? { zh: `${file} `, en: file } : fill(SAYS.backupOf, file)
    return { file, stamp, found: 'newer', saved: held, notice: fill(SAYS.newer, which, newer.version, options.version) }
  }

  const backup = backups.find((copy) => copy.kind === 'ours')
  const older = olderAt(backupOf(backup === backups[0] ? file : options.file), backup)
  const at = { file, stamp, found: content.kind, older }
  const backupIsDamaged = backups[0]?.kind === 'damaged'
  const saved = held && held.revision >= (backup?.revision ?? 0) ? held : backup
  const restored = saved === held ? SAYS.fromMemory : SAYS.fromBackup
  if (content.kind === 'missing' && !backupIsDamaged) {
    if (backup) return { ...at, saved, notice: fill(SAYS.missing, file, restored) }
    return { ...at, notice: held && fill(SAYS.deleted, file) }
  }
  if (content.kind === 'foreign' && file !== sibling) {
    const notice = fill(SAYS.replaced, file, restored, basename(sibling))
    const beside = { file: sibling, stamp: '', foreignStamp: stamp, found: 'missing', older } as const
    return { ...beside, ...(saved ? { saved, notice } : adopted(content, options)) }
  }

  const reason = content.kind === 'damaged' ? content.reason : SAYS.notOurs
  const fault = content.kind === 'missing' ? SAYS.missingAndDamaged : fill(SAYS.isDamaged, reason)
  const { outcome, ...kept } = saved ? { saved, outcome: restored } : salvage([content, ...backups], options)
  return { ...at, ...kept, found: 'damaged', backupIsDamaged, notice: fill(SAYS.damage, file, fault, outcome) }
}
