/**
 * The file of a journal's sealed lines: a heading, then one line of JSON for each. Lines are appended. The file is
 * rewritten, under a new heading, only when earlier lines change.
 */
import { randomBytes } from 'node:crypto'
import fs, { type FileHandle } from 'node:fs/promises'
import { isRecord } from '../base/shape.js'
import { Archive, type Line, SPEAKERS } from '../engine/index.js'
import { setAsideJournals } from './copies.js'
import { ifThere, move, remove, withOpen, writeAtomically, writeSynced } from './disk.js'
import { locked } from './lock.js'

const FORMAT = 'dsh-persona-mianmian-journal'
/** Enough of the file's start to include the heading's random `copy`, which shows that it was rewritten. */
const HEAD_BYTES = 96
/** Rewriting a long journal takes a while, and nobody may take over the lock meanwhile. */
const STALE_AFTER_MS = 20_000

export const restoreCopyOf = (journal: string): string => `${journal}.restore`

const toRows = (lines: readonly object[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join('')

/** A shape would take several times as long over a year of lines. */
const isLine = (json: unknown): json is Line =>
  isRecord(json) &&
  typeof json.id === 'number' &&
  typeof json.at === 'number' &&
  Math.abs(json.at) < 1e15 &&
  typeof json.text === 'string' &&
  SPEAKERS.includes(json.who as Line['who']) &&
  typeof (json.day ?? '') === 'string'

function parseRow(row: string): unknown {
  try {
    return JSON.parse(row)
  } catch {
    return undefined
  }
}

async function bytesAt(handle: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position)
  return buffer.subarray(0, bytesRead)
}

/** With no `path`, the lines are kept in memory only. */
export class JournalFile {
  archive = new Archive()
  private head = ''
  /** The end of the last whole line that was read, and the file's size then. */
  private offset = 0
  private size = 0

  constructor(readonly path = '') {}

  /** Takes in what other processes have written. Gives the number of lines that could not be read. */
  async refresh(): Promise<number> {
    if (!this.path) return 0
    const unreadable = await ifThere(withOpen(this.path, 'r', (handle) => this.readNewRows(handle)))
    if (unreadable === undefined) this.reset()
    return unreadable ?? 0
  }

  /** Every write must be inside this, after a `refresh`. */
  exclusively(work: () => Promise<void>): Promise<void> {
    return this.path ? locked(this.path, work, STALE_AFTER_MS) : work()
  }

  async append(lines: readonly Line[]): Promise<void> {
    if (!this.path) return this.archive.extend(lines)
    // A new file needs a heading, and a row that a crash cut short must go.
    if (this.size === 0 || this.size > this.offset) return this.rewrite([...this.archive.lines, ...lines])
    await writeSynced(this.path, 'a', toRows(lines))
    await this.refresh()
  }

  async rewrite(lines: readonly Line[]): Promise<void> {
    const heading = { copy: randomBytes(8).toString('hex'), format: FORMAT, version: 1 }
    if (this.path) await writeAtomically(this.path, toRows([heading, ...lines]))
    else this.archive = new Archive(lines)
    await this.refresh()
  }

  /** Renames the file to a free name that ends in `.earlier`. */
  async setAside(): Promise<void> {
    if (this.path) {
      let aside = `${this.path}.earlier`
      for (let count = 2; await ifThere(fs.stat(aside)); count++) aside = `${this.path}.${count}.earlier`
      await ifThere(move(this.path, aside))
    }
    this.reset()
  }

  /** Deletes the file and every copy of it. */
  async erase(): Promise<void> {
    const files = this.path ? [restoreCopyOf(this.path), this.path, ...(await setAsideJournals(this.path))] : []
    for (const file of files) await remove(file)
    this.reset()
  }

  private async readNewRows(handle: FileHandle): Promise<number> {
    const { size } = await handle.stat()
    const head = (await bytesAt(handle, 0, HEAD_BYTES)).toString('latin1')
    if (size < this.offset || head !== this.head) this.reset()
    if (size === this.size) return 0
    const added = await bytesAt(handle, this.offset, size - this.offset)
    const whole = added.lastIndexOf('\n') + 1
    const texts = new TextDecoder().decode(added).split('\n')
    const rows = texts.filter((row) => row.trim()).map(parseRow)
    this.archive.extend(rows.filter(isLine))
    this.head = head
    this.offset += whole
    this.size = size
    // An unfinished last row was cut short by a crash. It is no loss, since the state still has that line.
    if (whole < added.length && rows.at(-1) === undefined) rows.pop()
    return rows.filter((row) => !(isRecord(row) && row.format === FORMAT) && !isLine(row)).length
  }

  private reset(): void {
    if (this.archive.lines.length > 0) this.archive = new Archive()
    this.head = ''
    this.offset = 0
    this.size = 0
  }
}
