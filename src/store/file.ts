/** A store in one JSON file, shared between processes. Trouble with the disk is reported and never fails an update. */
import fs from 'node:fs/promises'
import { queue } from '../base/queue.js'
import { InputError } from '../base/shape.js'
import { causeOf, ifThere, move, remove, writeAtomically } from './disk.js'
import { type Format, readContent, type Saved, serialise, stampFor, stampOf } from './document.js'
import { asideOf, backupOf, type Loaded, load, removeCopies, type StoreOptions, siblingOf } from './load.js'
import { type Lock, LockLost, lock } from './lock.js'
import type { Store } from './store.js'

/** How often an update starts over after losing the lock, before it is held in memory instead. */
const ATTEMPTS = 5
const NOTICES_KEPT = 5

type Edit<T, R> = (current: T) => { value: T; result: R }

/** The outgoing file becomes the backup under a second name, so no bytes are copied where the disk has hard links. */
async function backUp(file: string): Promise<void> {
  await remove(backupOf(file))
  await ifThere(fs.link(file, backupOf(file)).catch(() => fs.copyFile(file, backupOf(file))))
}

class FileStore<T> implements Store<T> {
  private readonly inTurn = queue()
  private saved: Saved<T>
  /** The file as it was last read or written. */
  private disk: Omit<Loaded<T>, 'saved' | 'notice'> | undefined
  /** Whether updates have been acknowledged that the disk does not have. */
  private unsaved = false
  /** Such updates, once another process has saved over what they were made to. */
  private displaced: Saved<T> | undefined
  private backupIsBehind = false
  private notices: readonly string[] = []
  /** Why nothing is being saved. */
  private trouble: string | undefined

  constructor(private readonly options: StoreOptions<T>) {
    this.saved = this.fresh()
  }

  get value(): T {
    return this.saved.value
  }

  get problems(): readonly string[] {
    return this.trouble ? [...this.notices, this.trouble] : this.notices
  }

  update<R>(edit: Edit<T, R>): Promise<R> {
    return this.inTurn(() => this.transact(edit))
  }

  refresh(): Promise<void> {
    return this.inTurn(async () => {
      await this.catchUp().catch((error) => this.cannotSave(error))
      await this.flush()
    })
  }

  erase(): Promise<void> {
    return this.inTurn(async () => {
      const { file } = this.options
      try {
        await this.locked(async (held) => {
          await this.catchUp()
          if (this.disk?.found === 'newer') throw new InputError('它是更新的版本写的，请用那个版本来清除')
          this.displaced = undefined
          // A fresh state rather than no file, or an earlier product's data would be taken over again.
          const { revision, label } = this.saved
          await this.save(held, { ...this.fresh(), revision, label })
        })
        await removeCopies(file, this.options)
      } catch (error) {
        throw new InputError(`没能清除 ${file}（${causeOf(error)}）`)
      }
      this.backupIsBehind = false
      this.notices = []
      if (this.disk?.file !== file) this.notify(`${file} 是别的程序的文件，没有清除，不需要的话请自己删掉`)
    })
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      await this.flush()
      // While running the backup is one save behind. At rest it is a whole copy, without what was last forgotten.
      if (this.backupIsBehind) await this.locked((held) => this.copyToBackup(held)).catch(() => {})
    })
  }

  private fresh(): Saved<T> {
    return { value: this.options.create(), revision: 0, label: this.options.label }
  }

  private async locked(work: (held: Lock) => Promise<void>): Promise<void> {
    const held = await lock(this.options.file)
    try {
      await work(held)
    } finally {
      await held.release()
    }
  }

  private get needsSaving(): boolean {
    const found = this.disk?.found
    if (found === 'missing') return this.unsaved || !this.options.lazy || this.saved.revision > 0
    return found !== 'newer' && (this.unsaved || found === 'damaged' || this.displaced !== undefined)
  }

  private async flush(): Promise<void> {
    if (this.needsSaving) await this.transact((value) => ({ value, result: undefined }))
  }

  private async transact<R>(edit: Edit<T, R>, attempt = 1): Promise<R> {
    const failed = (error: unknown): undefined => void this.cannotSave(error)
    const held = await lock(this.options.file).catch(failed)
    try {
      const isCurrent = await this.catchUp().then(() => true, failed)
      const { value, result } = edit(this.value)
      const next = { ...this.saved, value }
      if (value === this.value && !this.needsSaving) return result
      try {
        if (held && isCurrent && this.disk?.found !== 'newer') return await this.save(held, next).then(() => result)
      } catch (error) {
        if (error instanceof LockLost && attempt < ATTEMPTS) return this.transact(edit, attempt + 1)
        failed(error)
      }
      this.unsaved ||= value !== this.value
      this.saved = next
      return result
    } finally {
      await held?.release()
    }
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
    if (disk.found === 'newer') return this.report(notice)
    if (before?.found === 'newer' || !this.unsaved) this.trouble = undefined
    if (notice) this.notify(notice)
    if (saved === this.saved || (!saved && (this.unsaved || this.saved.revision === 0))) return
    if (this.unsaved) this.displaced = this.saved
    this.unsaved = false
    const { value, revision, label = this.options.label } = saved ?? this.fresh()
    this.saved = { value, revision, label }
  }

  private async save(held: Lock, next: Saved<T>): Promise<void> {
    const { file = this.options.file, found } = this.disk ?? {}
    await this.keepDisplaced(file)
    const saved = { ...next, revision: next.revision + 1 }
    const content = serialise(this.options, saved)
    const { size, mtimeMs } = await held.write(content)
    if (found === 'ours') await backUp(file)
    if (found === 'damaged') await this.setAside(file)
    await held.commit(file)
    this.disk = { file, found: 'ours', stamp: stampFor(content, size, mtimeMs) }
    this.saved = saved
    this.unsaved = false
    this.backupIsBehind = true
    this.trouble = undefined
  }

  private async setAside(file: string): Promise<void> {
    for (const path of this.disk?.backupIsDamaged ? [backupOf(file), file] : [file])
      await ifThere(move(path, asideOf(path, 'damaged')))
    this.disk = { file, found: 'missing', stamp: '' }
  }

  private async keepDisplaced(file: string): Promise<void> {
    if (!this.displaced) return
    const aside = asideOf(file, 'unsaved')
    await writeAtomically(aside, Buffer.concat(serialise(this.options, this.displaced)))
    this.displaced = undefined
    this.notify(`没法保存的那段时间里 ${file} 另有内容，现在以它为准。只在内存里的那一份存到了 ${aside}`)
  }

  private async copyToBackup(held: Lock): Promise<void> {
    const { disk } = this
    if (this.unsaved || disk?.found !== 'ours' || (await stampOf(disk.file)) !== disk.stamp) return
    await held.write(serialise(this.options, this.saved))
    await held.commit(backupOf(disk.file))
    this.backupIsBehind = false
  }

  private notify(notice: string): void {
    this.notices = [...this.notices.filter((earlier) => earlier !== notice), notice].slice(-NOTICES_KEPT)
    this.options.warn?.(notice)
  }

  /** Warns once for each spell of trouble. */
  private report(trouble: string | undefined): void {
    if (this.trouble || !trouble) return
    this.trouble = trouble
    this.options.warn?.(trouble)
  }

  private cannotSave(error: unknown): void {
    this.report(
      `没法保存 ${this.options.file}（${causeOf(error)}）。聊天照常，新的内容先留在内存里，能写入时会自动补存`,
    )
  }
}

/** Never rejects on account of the disk or of what the file holds. */
export async function openFileStore<T>(options: StoreOptions<T>): Promise<Store<T>> {
  const store = new FileStore(options)
  await store.refresh()
  return store
}

/** Deletes a store's file and every copy. Another product's file stays, and a newer version's is refused. */
export async function deleteFileStore<T>(file: string, format: Format<T>): Promise<void> {
  try {
    const held = await lock(file)
    try {
      const files = [file, siblingOf(file)]
      const kinds = await Promise.all(
        [...files, ...files.map(backupOf)].map(async (path) => (await readContent(path, format)).kind),
      )
      if (kinds.includes('newer')) throw new InputError('它是更新的版本写的，请用那个版本来删除')
      await removeCopies(file, format)
      for (const [index, path] of files.entries()) if (kinds[index] !== 'foreign') await remove(path)
    } finally {
      await held.release()
    }
  } catch (error) {
    throw new InputError(`没能删除 ${file}（${causeOf(error)}）`)
  }
}
