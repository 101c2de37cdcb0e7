/**
 * A small JSON file that only its owner can read, shared between processes. Unlike her state it has no backup, as a
 * token would stay in the backup after unlinking.
 */
import fs from 'node:fs/promises'
import { queue } from '../base/queue.js'
import type { Shape } from '../base/shape.js'
import { Sleepers } from '../base/sleepers.js'
import { decode, ifThere, move } from '../store/disk.js'
import { lock } from '../store/lock.js'

export class PrivateFile<T> {
  value: T
  /** The file cannot be understood. It reads as empty, and the next change moves it aside. */
  damaged = false
  private bytes?: Buffer
  private readonly inOrder = queue()
  private readonly sleepers = new Sleepers()

  constructor(
    readonly path: string,
    private readonly shape: Shape<T>,
    /** What is written of a value. The rest lasts in `value` until another process saves. */
    private readonly written = (value: T): T => value,
  ) {
    this.value = shape.parse({})
  }

  /** Takes in what another process has saved. */
  refresh(): Promise<void> {
    return this.inOrder(() => this.load())
  }

  /** Runs a change on the newest content, and resolves once the disk has it. */
  update(change: (value: T) => T): Promise<void> {
    return this.inOrder(async () => {
      const held = await lock(this.path)
      try {
        await this.load()
        const value = change(this.value)
        if (value === this.value) return
        const bytes = Buffer.from(JSON.stringify(this.written(value)))
        await held.write(bytes)
        if (this.damaged) await move(this.path, `${this.path}.damaged`)
        await held.commit(this.path)
        this.damaged = false
        this.take(value, bytes)
      } finally {
        await held.release()
      }
    })
  }

  /** As `update`, for a change that is usually none: then it takes no lock. */
  async updateIfChanged(change: (value: T) => T): Promise<void> {
    if (change(this.value) !== this.value) await this.update(change)
  }

  /** Resolves at the next change, after `ms`, or when `signal` aborts. */
  changed(ms: number, signal: AbortSignal): Promise<void> {
    return this.sleepers.sleep(ms, signal)
  }

  private async load(): Promise<void> {
    const bytes = await ifThere(fs.readFile(this.path))
    if (bytes ? this.bytes?.equals(bytes) : !this.bytes) return
    try {
      this.take(this.shape.parse(bytes ? JSON.parse(decode(bytes)) : {}), bytes)
      this.damaged = false
    } catch {
      // The parser's own message would quote the file.
      this.take(this.shape.parse({}), bytes)
      this.damaged = true
    }
  }

  private take(value: T, bytes: Buffer | undefined): void {
    this.value = value
    this.bytes = bytes
    this.sleepers.wakeAll()
  }
}
