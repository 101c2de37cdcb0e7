/**
 * The journal's sealed lines on disk: a heading, then one line of JSON for each. Lines are appended, and the file is
 * written afresh, under a new heading, only to forget or to hush some.
 */
import { randomBytes } from 'node:crypto'
import fs from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { isRecord } from '../base/shape.js'
import { Archive, type Line } from '../engine/index.js'
import { ifThere, move, namesIn, PRIVATE_FILE, remove, writeAtomically } from './disk.js'
import { locked } from './lock.js'

const FORMAT = 'dsh-persona-mianmian-journal'
const NEWLINE = 0x0a
/** Bytes by which a file is known to be the one last read. */
const OPENING = 96
/** Writing a long journal afresh takes a while, and nobody may take the lock meanwhile. */
const PATIENCE_MS = 20_000

export interface JournalFile {
  readonly file: string
  readonly archive: Archive
  /** A copy that the user has put beside the file, to have its lines merged in. Usually empty. */
  readonly copy?: JournalFile
  /** Takes in what other processes have written. Gives the number of lines that could not be read. */
  refresh(): Promise<number>
  /** Every write must be inside this, after a `refresh`. */
  exclusively(work: () => Promise<void>): Promise<void>
  append(lines: readonly Line[]): Promise<void>
  rewrite(lines: readonly Line[]): Promise<void>
  /** Renames the file to a free name that ends in `.earlier`. */
  setAside(): Promise<void>
  erase(): Promise<void>
}

export const journalOf = (stateFile: string): string => stateFile.replace(/\.json$/, '.journal.jsonl')
const copyOf = (stateFile: string): string => `${journalOf(stateFile)}.restore`

const encoded = (lines: readonly object[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join('')

/** A shape would take several times as long over a year of lines. */
const isLine = (json: unknown): json is Line =>
  isRecord(json) &&
  typeof json.id === 'number' &&
  typeof json.at === 'number' &&
  Math.abs(json.at) < 1e15 &&
  typeof json.text === 'string' &&
  ['user', 'her', 'summary'].includes(json.who as string) &&
  typeof (json.day ?? '') === 'string'

function parsed(row: string): unknown {
  try {
    return JSON.parse(row)
  } catch {
    return undefined
  }
}

/** With the user's copy, the files that were set aside, and any draft that a crash left. */
export async function deleteJournal(stateFile: string): Promise<void> {
  const file = journalOf(stateFile)
  await remove(copyOf(stateFile))
  await remove(file)
  for (const name of await namesIn(dirname(file)))
    if (name.startsWith(`${basename(file)}.`) && /\.(?:earlier|tmp)$/.test(name))
      await remove(join(dirname(file), name))
}

class OnDisk implements JournalFile {
  archive = new Archive()
  private opening = Buffer.alloc(0)
  /** How far the file has been read, which is to the end of a line, and how long it was. */
  private read = 0
  private size = 0

  constructor(
    private readonly stateFile: string,
    readonly file: string,
    readonly copy?: JournalFile,
  ) {}

  async refresh(): Promise<number> {
    const handle = await ifThere(fs.open(this.file, 'r'))
    if (!handle) {
      this.startOver()
      return 0
    }
    try {
      const { size } = await handle.stat()
      const bytesAt = async (position: number, length: number): Promise<Buffer<ArrayBuffer>> => {
        const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position)
        return buffer.subarray(0, bytesRead)
      }
      const opening = await bytesAt(0, OPENING)
      if (size < this.read || !opening.equals(this.opening)) this.startOver()
      if (size === this.size) return 0
      const fresh = await bytesAt(this.read, size - this.read)
      const whole = fresh.lastIndexOf(NEWLINE) + 1
      const rows = new TextDecoder()
        .decode(fresh)
        .split('\n')
        .filter((row) => row.trim())
        .map(parsed)
      const lines = rows.filter(isLine)
      this.archive.extend(lines)
      this.opening = opening
      this.read += whole
      this.size = size
      // A last line without its end is one that a crash cut short, and the state still has it.
      const ended = whole < fresh.length && rows.at(-1) === undefined ? rows.slice(0, -1) : rows
      return ended.filter((row) => !(isRecord(row) && row.format === FORMAT) && !isLine(row)).length
    } finally {
      await handle.close()
    }
  }

  exclusively(work: () => Promise<void>): Promise<void> {
    return locked(this.file, work, PATIENCE_MS)
  }

  async append(lines: readonly Line[]): Promise<void> {
    if (this.size === 0 || this.size > this.read) return this.rewrite([...this.archive.lines, ...lines])
    const handle = await fs.open(this.file, 'a', PRIVATE_FILE)
    try {
      await handle.writeFile(encoded(lines))
      await handle.sync()
    } finally {
      await handle.close()
    }
    await this.refresh()
  }

  async rewrite(lines: readonly Line[]): Promise<void> {
    const heading = { copy: randomBytes(8).toString('hex'), format: FORMAT, version: 1 }
    await writeAtomically(this.file, encoded([heading, ...lines]))
    await this.refresh()
  }

  async setAside(): Promise<void> {
    let aside = `${this.file}.earlier`
    for (let count = 2; await ifThere(fs.stat(aside)); count++) aside = `${this.file}.${count}.earlier`
    await ifThere(move(this.file, aside))
    this.startOver()
  }

  async erase(): Promise<void> {
    await deleteJournal(this.stateFile)
    this.startOver()
  }

  private startOver(): void {
    if (this.archive.lines.length > 0) this.archive = new Archive()
    this.opening = Buffer.alloc(0)
    this.read = 0
    this.size = 0
  }
}

export const journalBeside = (stateFile: string): JournalFile =>
  new OnDisk(stateFile, journalOf(stateFile), new OnDisk(stateFile, copyOf(stateFile)))

export function journalInMemory(): JournalFile {
  let archive = new Archive()
  const rewrite = async (lines: readonly Line[] = []): Promise<void> => {
    archive = new Archive(lines)
  }
  return {
    file: '',
    get archive() {
      return archive
    },
    refresh: async () => 0,
    exclusively: (work) => work(),
    append: async (lines) => archive.extend(lines),
    rewrite,
    setAside: rewrite,
    erase: rewrite,
  }
}
