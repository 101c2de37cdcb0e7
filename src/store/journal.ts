/**
 * The file of a journal's sealed lines: a heading, then one line of JSON for each. Lines are appended. The file is
 * rewritten, under a new heading, only when earlier lines change.
 */
import { randomBytes } from 'node:crypto'
import fs, { type FileHandle } from 'node:fs/promises'
import { isRecord } from '../base/shape.js'
import { Archive, findById, type Line, SPEAKERS } from '../engine/index.js'
import { setAsideJournals } from './copies.js'
import { ifThere, move, remove, withOpen, writeAtomically, writeSynced } from './disk.js'
import { locked } from './lock.js'

const FORMAT = 'dsh-persona-mianmian-journal'
/** Enough of the file's start to include the heading's random `copy`, which shows that it was rewritten. */
const HEAD_BYTES = 96
/** Rewriting a long journal takes a while, and nobody may take over the lock meanwhile. */
const STALE_AFTER_MS = 20_000
/** How much is read or written at a time, so that a long journal neither stalls the host nor is in memory twice. */
const CHUNK = { bytes: 64 * 1024, lines: 500 }

export const restoreCopyOf = (journal: string): string => `${journal}.restore`

function* toRows(...lists: (readonly object[])[]): Generator<string> {
  for (const lines of lists)
    for (let from = 0; from < lines.length; from += CHUNK.lines)
      yield lines.slice(from, from + CHUNK.lines).reduce((rows: string, line) => `${rows}${JSON.stringify(line)}\n`, '')
}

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

const headOf = async (handle: FileHandle): Promise<string> => (await bytesAt(handle, 0, HEAD_BYTES)).toString('latin1')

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
    if (this.path) {
      await writeAtomically(this.path, toRows([heading], lines))
      // Not read back: the lines that stay remain the same objects, and so keep their part of the index.
      const [head, { size }] = await withOpen(this.path, 'r', (handle) => Promise.all([headOf(handle), handle.stat()]))
      this.head = head
      this.offset = this.size = size
    }
    this.archive = new Archive(lines)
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
    const head = await headOf(handle)
    const isRewritten = size < this.offset || head !== this.head
    if (!isRewritten && size === this.size) return 0
    const lines: Line[] = []
    let unreadable = 0
    const take = (text: string): void => {
      const row = parseRow(text)
      if (isLine(row)) lines.push(this.shared(row, text, lines.at(-1)))
      else if (text.trim() && !(isRecord(row) && row.format === FORMAT)) unreadable++
    }
    let offset = isRewritten ? 0 : this.offset
    for (let length = CHUNK.bytes; offset < size; ) {
      const bytes = await bytesAt(handle, offset, Math.min(length, size - offset))
      const whole = bytes.lastIndexOf('\n') + 1
      // Node decodes a stream more than twice as fast as a whole.
      const text = new TextDecoder().decode(whole > 0 ? bytes.subarray(0, whole) : bytes, { stream: true })
      if (whole === 0 && bytes.length < length) {
        // An unfinished last row was cut short by a crash. It is no loss, since the state still has that line.
        if (parseRow(text) !== undefined) take(text)
        break
      }
      if (whole > 0) text.split('\n').slice(0, -1).forEach(take)
      length = whole > 0 ? CHUNK.bytes : 2 * length
      offset += whole
    }
    // Only now, since a turn may run between two chunks.
    if (isRewritten) this.archive = new Archive(lines)
    else this.archive.extend(lines)
    this.head = head
    this.offset = offset
    this.size = size
    return unreadable
  }

  /** Saves memory: a line that another process has rewritten unchanged stays as it is, and a chat's id is held once. */
  private shared(line: Line, row: string, before?: Line): Line {
    const known = findById(this.archive.lines, line.id)
    if (known && JSON.stringify(known) === row) return known
    return line.chat && line.chat === before?.chat ? Object.assign(line, { chat: before.chat }) : line
  }

  private reset(): void {
    if (this.archive.lines.length > 0) this.archive = new Archive()
    this.head = ''
    this.offset = 0
    this.size = 0
  }
}
