/** A store in one JSON file, shared between processes. Trouble with the disk is reported, and never fails an `update`. */
import fs from 'node:fs/promises'
import { queue } from '../base/queue.js'
import { InputError } from '../base/shape.js'
import { phrasesOf } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { asideOf, backupOf, removeCopies } from './copies.js'
import { ifThere, move, refuseWith, remove, whyOf, writeAtomically } from './disk.js'
import { type Saved, serialise, stampFor, stampOf } from './document.js'
import { FolderWatch } from './folder.js'
import { load, type OnDisk, type StoreOptions } from './load.js'
import { type Lock, LockLost, lock, locked } from './lock.js'
import { type Edit, Notices, type Store } from './store.js'
import { hasUnknown, restoreUnknown } from './unknown-fields.js'

const SAY = phrasesOf(({ storage }) => ({ ...storage.saving, ...storage.recovery }))

/** How often an update starts over after losing the lock, before it is held in memory instead. */
const ATTEMPTS = 5

/** Makes the outgoing file the backup. Where the disk has hard links, no bytes are copied. */
async function backUp(file: string): Promise<void> {
  await remove(backupOf(file))
  await ifThere(fs.link(file, backupOf(file)).catch(() => fs.copyFile(file, backupOf(file))))
}

class FileStore<T> implements Store<T> {
  private readonly serially = queue()
  private readonly folder = new FolderWatch()
  private readonly notices: Notices
  private saved: Saved<T>
  /** The file as it was last read or written. */
  private disk: OnDisk | undefined
  /** Whether updates have been acknowledged that the disk does not have. */
  private hasUnsaved = false
  /** Our unsaved value, after another process saved meanwhile and won. The next save sets it aside. */
  private displaced: Saved<T> | undefined
  private backupIsBehind = false
  private hasUnknownFields = false

  constructor(private readonly options: StoreOptions<T>) {
    this.notices = new Notices(options)
    this.saved = this.fresh()
  }

  get value(): T {
    return this.saved.value
  }

  get problems(): readonly string[] {
    return this.notices.all
  }

  get canSave(): boolean {
    return !this.hasUnsaved && this.disk?.found !== 'newer'
  }

  get unsaved(): Phrase | undefined {
    return this.hasUnsaved ? this.notices.trouble : undefined
  }

  update<R>(edit: Edit<T, R>): Promise<R> {
    return this.serially(() => this.transact(edit, false).finally(() => this.keepLastGood()))
  }

  save<R>(edit: Edit<T, R>): Promise<R> {
    return this.serially(() => this.transact(edit, true).finally(() => this.keepLastGood()))
  }

  refresh(): Promise<void> {
    return this.serially(async () => {
      try {
        if (!(await this.folder.isGone())) await this.reload()
      } catch (error) {
        this.cannotSave(error)
      }
      await this.flush()
    })
  }

  erase(keep = (fresh: T, _old: T): T => fresh): Promise<void> {
    return this.serially(async () => {
      const { file } = this.options
      // Saves a fresh value rather than deleting the file, or an earlier product's data would be adopted again.
      await this.saveAfresh(keep).catch(refuseWith((why) => SAY.notErased(file, why)))
      await this.options.eraseElsewhere?.()
      this.notices.recoveries = []
      if (this.disk?.file !== file) this.notices.add(SAY.foreignStays(file))
    })
  }

  close(): Promise<void> {
    return this.serially(async () => {
      if (this.hasUnsaved && (await this.folder.isGone().catch(() => false))) this.stopWaitingForFolder()
      await this.flush()
      // While the program runs, the backup is one save behind. It catches up here.
      if (this.backupIsBehind) await this.copyToBackup().catch(() => {})
    })
  }

  private fresh(): Saved<T> {
    return { value: this.options.create(), revision: 0, label: this.options.label }
  }

  /** Whether the disk needs a write even though no edit changes the value. */
  private get needsSaving(): boolean {
    const found = this.disk?.found
    if (found === 'missing') return this.hasUnsaved || !this.options.lazy || this.saved.revision > 0
    return (
      found !== 'newer' &&
      (this.hasUnsaved || found === 'damaged' || this.displaced !== undefined || this.disk?.merged !== undefined)
    )
  }

  private async flush(): Promise<void> {
    if (this.needsSaving) await this.transact((value) => ({ value, result: undefined }), false)
    await this.keepLastGood()
  }

  /** A file that people edit may be broken at any moment, so its backup is never left behind. */
  private async keepLastGood(): Promise<void> {
    if (this.options.merge && this.backupIsBehind) await this.copyToBackup().catch(() => {})
  }

  /** The next save makes the folder again, from what is in memory. */
  private stopWaitingForFolder(): void {
    const file = this.disk?.file ?? this.options.file
    this.folder.forget()
    this.disk = { file, found: 'missing', stamp: '' }
    this.notices.add(SAY.missing(file, SAY.fromMemory))
  }

  private async lockFile(): Promise<Lock> {
    if (await this.folder.isGone()) {
      if (!this.folder.isGoneForGood) throw new InputError(SAY.folderGone)
      this.stopWaitingForFolder()
    }
    return lock(this.options.file)
  }

  /** Locks, reloads, edits and writes. If the disk refuses, the edit is kept in memory unless `mustSave`. */
  private async transact<R>(edit: Edit<T, R>, mustSave: boolean, attempt = 1): Promise<R> {
    let obstacle: unknown
    const failed = (error: unknown): undefined => {
      obstacle ??= error
      this.cannotSave(error)
    }
    const held = await this.lockFile().catch(failed)
    try {
      // An `InputError` means that the folder is away, and a reload would take the file for deleted.
      if (!(obstacle instanceof InputError)) await this.reload().catch(failed)
      const { value: edited, result } = edit(this.value)
      if (edited === this.value && !this.needsSaving) return result
      const value = this.hasUnknownFields ? restoreUnknown(this.value, edited, this.options.shape) : edited
      const next = { ...this.saved, value }
      try {
        if (held && !obstacle && this.disk?.found !== 'newer') return await this.write(held, next).then(() => result)
      } catch (error) {
        if (error instanceof LockLost && attempt < ATTEMPTS) return this.transact(edit, mustSave, attempt + 1)
        failed(error)
      }
      if (mustSave) throw new InputError(SAY.notSaved(this.options.file, obstacle ? whyOf(obstacle) : SAY.useNewer))
      this.hasUnsaved ||= value !== this.value
      this.saved = next
      return result
    } finally {
      await held?.release()
    }
  }

  private async saveAfresh(keep: (fresh: T, old: T) => T): Promise<void> {
    const held = await this.lockFile()
    try {
      await this.reload()
      if (this.disk?.found === 'newer') throw new InputError(SAY.useNewer)
      this.displaced = undefined
      await this.write(held, { ...this.saved, value: keep(this.options.create(), this.value) })
    } finally {
      await held.release()
    }
    await removeCopies(this.options.file, this.options)
    this.backupIsBehind = false
  }

  private async isUnchanged(): Promise<boolean> {
    const { disk } = this
    if (!disk || (await stampOf(disk.file)) !== disk.stamp) return false
    return disk.foreignStamp === undefined || (await stampOf(this.options.file)) === disk.foreignStamp
  }

  /** Reads the file if it is not the one last seen. */
  private async reload(): Promise<void> {
    const before = this.disk
    if (await this.isUnchanged()) return
    const { saved, notice, orphan, ...disk } = await load(
      this.options,
      this.saved.revision > 0 ? this.saved : undefined,
    )
    if (orphan) await remove(orphan)
    this.disk = disk
    if (this.options.merge) {
      this.backupIsBehind = disk.found === 'ours'
      if (before?.foreignStamp !== undefined) this.notices.recoveries = []
    }
    if (disk.found === 'ours') await this.folder.remember(disk.file)
    if (disk.found === 'newer') return this.notices.reportTrouble(notice)
    if (before?.found === 'newer' || !this.hasUnsaved) this.notices.trouble = undefined
    const wasDeleted = !saved && !this.hasUnsaved && (this.saved.revision > 0 || orphan !== undefined)
    if (wasDeleted || (saved && saved !== this.saved)) {
      if (this.hasUnsaved) this.displaced = this.saved
      this.hasUnsaved = false
      const { value, revision, label = this.options.label } = saved ?? this.fresh()
      this.saved = { value, revision, label }
      this.hasUnknownFields = hasUnknown(value, this.options.shape)
    }
    if (notice) this.notices.add(notice)
  }

  /** The order matters: the new content is synced before the old file is touched, and the last rename is the save. */
  private async write(held: Lock, next: Saved<T>): Promise<void> {
    const { file = this.options.file, found, older, merged, foreignStamp } = this.disk ?? {}
    await this.setDisplacedAside(file)
    const saved = { ...next, revision: next.revision + 1 }
    const content = serialise(this.options, saved)
    const { mtimeMs } = await held.write(content)
    // Kept byte for byte, for going back to the release that wrote it.
    const oldBytes = older && (await ifThere(fs.readFile(older.file)))
    if (oldBytes) await writeAtomically(`${file}.format-${older.version}`, oldBytes)
    if (found === 'ours') await backUp(file)
    if (found === 'damaged') await this.setDamagedAside(file)
    await held.commit(file)
    if (merged) for (const path of [backupOf(merged), merged]) await remove(path)
    this.disk = { file, found: 'ours', stamp: stampFor(content, mtimeMs), foreignStamp }
    this.saved = saved
    this.hasUnsaved = false
    this.backupIsBehind = true
    this.notices.trouble = undefined
    if (found !== 'ours') await this.folder.remember(file)
  }

  private async setDamagedAside(file: string): Promise<void> {
    for (const path of this.disk?.backupIsDamaged ? [backupOf(file), file] : [file])
      await ifThere(move(path, asideOf(path, 'damaged')))
    this.disk = { file, found: 'missing', stamp: '' }
  }

  private async setDisplacedAside(file: string): Promise<void> {
    if (!this.displaced) return
    const aside = asideOf(file, 'unsaved')
    await writeAtomically(aside, serialise(this.options, this.displaced))
    this.displaced = undefined
    this.notices.add(SAY.displaced(file, aside))
  }

  private async copyToBackup(): Promise<void> {
    const { disk } = this
    if (this.hasUnsaved || disk?.found !== 'ours' || (await this.folder.isGone())) return
    await locked(this.options.file, async (held) => {
      if ((await stampOf(disk.file)) !== disk.stamp) return
      await held.write(serialise(this.options, this.saved))
      await held.commit(backupOf(disk.file))
      this.backupIsBehind = false
    })
  }

  private cannotSave(error: unknown): void {
    this.notices.reportTrouble(SAY.cannotSave(this.options.file, whyOf(error)))
  }
}

/** Never rejects on account of the disk or of what the file holds. */
export async function openFileStore<T>(options: StoreOptions<T>): Promise<Store<T>> {
  const store = new FileStore(options)
  await store.refresh()
  return store
}
