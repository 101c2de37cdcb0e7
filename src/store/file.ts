/** A store in one JSON file, shared between processes. Trouble with the disk is reported, and never fails an `update`. */

import { queue } from '../base/queue.js'
import { InputError } from '../base/shape.js'
import { fill, type Phrase } from '../language/phrase.js'
import { asideOf, backUp, backupOf, keepOlder, removeCopies } from './copies.js'
import { ifThere, move, remove, whyOf, writeAtomically } from './disk.js'
import { type Saved, serialise, stampFor, stampOf } from './document.js'
import { FolderWatch } from './folder.js'
import { type Loaded, load, type StoreOptions } from './load.js'
import { type Lock, LockLost, lock, locked } from './lock.js'
import { Notices } from './notices.js'
import type { Store } from './store.js'
import { hasUnknown, restoreUnknown } from './unknown-fields.js'
import { SAYS } from './words.js'

/** How often an update starts over after losing the lock, before it is held in memory instead. */
const ATTEMPTS = 5

type Edit<T, R> = (current: T) => { value: T; result: R }

class FileStore<T> implements Store<T> {
  private readonly inTurn = queue()
  private readonly folder = new FolderWatch()
  private readonly notices: Notices
  private saved: Saved<T>
  /** The file as it was last read or written. */
  private disk: Omit<Loaded<T>, 'saved' | 'notice'> | undefined
  /** Whether updates have been acknowledged that the disk does not have. */
  private isAhead = false
  /** Such updates, once another process has saved over what they were made to. */
  private displaced: Saved<T> | undefined
  private backupIsBehind = false
  private holdsUnknown = false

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

  get saving(): boolean {
    return !this.isAhead && this.disk?.found !== 'newer'
  }

  get unsaved(): Phrase | undefined {
    return this.isAhead ? this.notices.trouble : undefined
  }

  update<R>(edit: Edit<T, R>): Promise<R> {
    return this.inTurn(() => this.transact(edit, false))
  }

  save<R>(edit: Edit<T, R>): Promise<R> {
    return this.inTurn(() => this.transact(edit, true))
  }

  refresh(): Promise<void> {
    return this.inTurn(async () => {
      try {
        if (!(await this.folder.isGone())) await this.catchUp()
      } catch (error) {
        this.cannotSave(error)
      }
      await this.flush()
    })
  }

  erase(keep = (fresh: T, _old: T): T => fresh): Promise<void> {
    return this.inTurn(async () => {
      const { file } = this.options
      // A fresh state rather than no file, or an earlier product's data would be taken over again.
      await this.saveAfresh(keep)
      await this.options.eraseElsewhere?.()
      this.notices.clear()
      if (this.disk?.file !== file) this.notices.add(fill(SAYS.foreignStays, file))
    })
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      if (this.isAhead && (await this.folder.isGone().catch(() => false))) this.giveUpOnFolder()
      await this.flush()
      // While running the backup is one save behind. At rest it is a whole copy.
      if (this.backupIsBehind) await this.copyToBackup().catch(() => {})
    })
  }

  private fresh(): Saved<T> {
    return { value: this.options.create(), revision: 0, label: this.options.label }
  }

  private get needsSaving(): boolean {
    const found = this.disk?.found
    if (found === 'missing') return this.isAhead || !this.options.lazy || this.saved.revision > 0
    return (
      found !== 'newer' &&
      (this.isAhead || found === 'damaged' || this.displaced !== undefined || this.disk?.merged !== undefined)
    )
  }

  private async flush(): Promise<void> {
    if (this.needsSaving) await this.transact((value) => ({ value, result: undefined }), false)
  }

  /** What is in memory goes into a new folder. */
  private giveUpOnFolder(): void {
    const file = this.disk?.file ?? this.options.file
    this.folder.forget()
    this.disk = { file, found: 'missing', stamp: '' }
    this.notices.add(fill(SAYS.missing, file, SAYS.fromMemory))
  }

  private async claim(): Promise<Lock> {
    if (await this.folder.isGone()) {
      if (!this.folder.isGoneForGood) throw new InputError(SAYS.folderGone)
      this.giveUpOnFolder()
    }
    return lock(this.options.file)
  }

  private async transact<R>(edit: Edit<T, R>, mustSave: boolean, attempt = 1): Promise<R> {
    let obstacle: unknown
    const failed = (error: unknown): undefined => {
      obstacle ??= error
      this.cannotSave(error)
    }
    const held = await this.claim().catch(failed)
    try {
      if (!(obstacle instanceof InputError)) await this.catchUp().catch(failed)
      const { value: edited, result } = edit(this.value)
      if (edited === this.value && !this.needsSaving) return result
      const value = this.holdsUnknown ? restoreUnknown(this.value, edited, this.options.shape) : edited
      const next = { ...this.saved, value }
      try {
        if (held && !obstacle && this.disk?.found !== 'newer') return await this.write(held, next).then(() => result)
      } catch (error) {
        if (error instanceof LockLost && attempt < ATTEMPTS) return this.transact(edit, mustSave, attempt + 1)
        failed(error)
      }
      if (mustSave)
        throw new InputError(fill(SAYS.notSaved, this.options.file, obstacle ? whyOf(obstacle) : SAYS.useNewer))
      this.isAhead ||= value !== this.value
      this.saved = next
      return result
    } finally {
      await held?.release()
    }
  }

  /** Leaves nothing earlier on the disk. */
  private async saveAfresh(keep: (fresh: T, old: T) => T): Promise<void> {
    const { file } = this.options
    try {
      const held = await this.claim()
      try {
        await this.catchUp()
        if (this.disk?.found === 'newer') throw new InputError(SAYS.useNewer)
        this.displaced = undefined
        await this.write(held, {
          value: keep(this.options.create(), this.saved.value),
          revision: this.saved.revision,
          label: this.saved.label,
        })
      } finally {
        await held.release()
      }
      await removeCopies(file, this.options)
    } catch (error) {
      throw new InputError(fill(SAYS.notErased, file, whyOf(error)))
    }
    this.backupIsBehind = false
  }

  private async isUnchanged(): Promise<boolean> {
    const { disk } = this
    if (!disk || (await stampOf(disk.file)) !== disk.stamp) return false
    return disk.foreignStamp === undefined || (await stampOf(this.options.file)) === disk.foreignStamp
  }

  /** Reads the file if it is not the one last seen. */
  private async catchUp(): Promise<void> {
    const before = this.disk
    if (await this.isUnchanged()) return
    const { saved, notice, ...disk } = await load(this.options, this.saved.revision > 0 ? this.saved : undefined)
    this.disk = disk
    if (disk.found === 'ours') await this.folder.remember(disk.file)
    if (disk.found === 'newer') return this.notices.report(notice)
    if (before?.found === 'newer' || !this.isAhead) this.notices.trouble = undefined
    if (saved !== this.saved && (saved || (!this.isAhead && this.saved.revision > 0))) {
      if (this.isAhead) this.displaced = this.saved
      this.isAhead = false
      const { value, revision, label = this.options.label } = saved ?? this.fresh()
      this.saved = { value, revision, label }
      this.holdsUnknown = hasUnknown(value, this.options.shape)
    }
    if (notice) this.notices.add(notice)
  }

  private async write(held: Lock, next: Saved<T>): Promise<void> {
    const { file = this.options.file, found, older, merged, foreignStamp } = this.disk ?? {}
    await this.keepDisplaced(file)
    const saved = { ...next, revision: next.revision + 1 }
    const content = serialise(this.options, saved)
    const { mtimeMs } = await held.write(content)
    if (older) await keepOlder(older, file)
    if (found === 'ours') await backUp(file)
    if (found === 'damaged') await this.setAside(file)
    await held.commit(file)
    if (merged) for (const path of [backupOf(merged), merged]) await remove(path)
    this.disk = { file, found: 'ours', stamp: stampFor(content, mtimeMs), foreignStamp }
    this.saved = saved
    this.isAhead = false
    this.backupIsBehind = true
    this.notices.trouble = undefined
    if (found !== 'ours') await this.folder.remember(file)
  }

  private async setAside(file: string): Promise<void> {
    for (const path of this.disk?.backupIsDamaged ? [backupOf(file), file] : [file])
      await ifThere(move(path, asideOf(path, 'damaged')))
    this.disk = { file, found: 'missing', stamp: '' }
  }

  private async keepDisplaced(file: string): Promise<void> {
    if (!this.displaced) return
    const aside = asideOf(file, 'unsaved')
    await writeAtomically(aside, serialise(this.options, this.displaced))
    this.displaced = undefined
    this.notices.add(fill(SAYS.displaced, file, aside))
  }

  private async copyToBackup(): Promise<void> {
    const { disk } = this
    if (this.isAhead || disk?.found !== 'ours' || (await this.folder.isGone())) return
    await locked(this.options.file, async (held) => {
      if ((await stampOf(disk.file)) !== disk.stamp) return
      await held.write(serialise(this.options, this.saved))
      await held.commit(backupOf(disk.file))
      this.backupIsBehind = false
    })
  }

  private cannotSave(error: unknown): void {
    this.notices.report(fill(SAYS.cannotSave, this.options.file, whyOf(error)))
  }
}

/** Never rejects on account of the disk or of what the file holds. */
export async function openFileStore<T>(options: StoreOptions<T>): Promise<Store<T>> {
  const store = new FileStore(options)
  await store.refresh()
  return store
}
