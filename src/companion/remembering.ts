/** The part of `Companion` that reads and changes her memory. */
import type { Author, Change, ChangeEntry, Entry, Line, LogRecord, State } from '../engine/index.js'
import * as engine from '../engine/index.js'
import type { Copies } from '../store/scrub.js'
import { badArgument, checkText, numberOf, REFUSALS } from './arguments.js'
import { Reflecting } from './reflection.js'

export interface ObserveOptions {
  readonly tags?: readonly string[]
  /** Other words that should find it. */
  readonly aliases?: readonly string[]
  /** From 1 to 5. */
  readonly salience?: number
  readonly pinned?: boolean
  readonly milestone?: boolean
}

export interface SearchOptions {
  readonly k?: number
  readonly skip?: number
}

/** Her latest reply is looked for among this many lines. */
const LAST_LINES = 100

function checkSearch(query: string, k: number): void {
  checkText(query, REFUSALS.theQuery)
  if (!Number.isInteger(k) || k < 0) throw badArgument('k', 'count')
}

export class Remembering extends Reflecting {
  /**
   * Makes all of the changes or none, and gives the records of those that changed anything. `check` sees the newest
   * state first, and may throw. A forget has left the disk too by the time this resolves.
   */
  async submit(changes: readonly Change[], by: Author, check?: (state: State) => void): Promise<LogRecord[]> {
    const records = await this.save((before, scene) => {
      check?.(before)
      const result: LogRecord[] = []
      const state = changes.reduce((now, change) => {
        const done = engine.submit(now, change, by, scene)
        if (done.result) result.push(done.result)
        return done.state
      }, before)
      return { state, result }
    })
    if (records.some(({ op }) => op === 'forget')) await this.parts.store.scrubbed?.()
    return records
  }

  async observe(text: string, options: ObserveOptions = {}, by: Author = 'library', lines?: readonly Line[]) {
    const [record] = await this.submit([{ op: 'remember', draft: { ...options, text }, lines }], by)
    return this.entry(record?.after.entries?.[0]?.id ?? 0)
  }

  /** Throws an `InputError` if there is none. */
  entry(id: string | number): Entry {
    return engine.toEntry(engine.requireEntry(this.state.memory, numberOf(id)))
  }

  /** Newest first. */
  changes(most = Infinity): ChangeEntry[] {
    const scene = this.scene()
    return engine
      .visibleChanges(this.state)
      .slice(0, most)
      .map((record) => engine.changeEntry(this.state, record, scene))
  }

  /** Gives the change that has undone it. */
  async undo(id: string, by: Author = 'library'): Promise<ChangeEntry> {
    const [record] = await this.submit([{ op: 'undo', id: numberOf(id) }], by)
    return engine.changeEntry(this.state, record as LogRecord, this.scene())
  }

  /** Among the entries, best first. */
  recall(query: string, { k = 5 }: { k?: number } = {}): Entry[] {
    checkSearch(query, k)
    return [...engine.recall(this.state.memory, query, k, this.scene())]
  }

  /** In the journal: `k` of the lines that the query finds, after the first `skip`, and how many there are. */
  searchPage(query: string, { k = 10, skip = 0 }: SearchOptions = {}): engine.FoundPage {
    checkSearch(query, k)
    if (!Number.isInteger(skip) || skip < 0) throw badArgument('skip', 'count')
    return engine.searchPage(this.state, query, { k, skip }, this.scene())
  }

  search(query: string, options?: SearchOptions): engine.Found[] {
    return this.searchPage(query, options).found
  }

  sourcesOf(id: string): Line[] {
    return engine.sourcesOf(this.state, numberOf(id), this.scene())
  }

  /** Her latest reply, in any chat. */
  lastSaid(): Line | undefined {
    const lines = engine.readLines(this.state.memory.journal, this.scene().archive, { most: LAST_LINES })
    return lines.findLast(({ who }) => who === 'her')
  }

  /** What reflection made of the latest conversations, newest first. */
  summaries(k: number): Line[] {
    return engine.summariesOf(this.state.memory.journal, this.scene().archive, k).reverse()
  }

  /** What stands in for the turns that a host cuts from a chat. */
  summary(chat?: string): string {
    return engine.windowSummary(this.state, chat, this.scene())
  }

  async revise(id: string, revision: engine.Revision): Promise<Entry> {
    await this.submit([{ op: 'revise', id: numberOf(id), revision }], 'library')
    return this.entry(id)
  }

  async forget(id: string): Promise<Entry> {
    await this.refresh()
    const entry = this.entry(id)
    await this.submit([{ op: 'forget', named: { entries: [numberOf(id)] } }], 'library')
    return entry
  }

  /** The chat histories that were imported, oldest first. */
  imports(): engine.ImportEntry[] {
    return this.state.memory.imports.map(engine.importEntry)
  }

  /** Asks for an import's digest, or pauses it. `reflectIfDue` carries it out. */
  digest(id: number, wanted: boolean): Promise<void> {
    return this.save((state) => ({ state: engine.wantDigest(state, id, wanted), result: undefined }))
  }

  /** Gives the import, with how many lines and entries went. It has left the disk by then. */
  async undoImport(id: number, by: Author = 'library'): Promise<engine.ImportEntry & { entries: number }> {
    const undone = await this.save((before, scene) => {
      const record = engine.requireImport(before, id)
      const { state, result: entries } = engine.forgetImport(before, record, by, scene)
      const entry = engine.importEntry(record)
      return { state, result: { ...entry, lines: entry.lines - record.forgotten.length, entries } }
    })
    await this.parts.store.scrubbed?.()
    return undone
  }

  /** What forgetting those would take. `copies`: the files in the state folder that would lose it, or go whole. */
  async previewForget(named: engine.Named): Promise<Omit<engine.ForgetPreview, 'gone'> & { copies: Copies }> {
    await this.refresh()
    const { gone, ...preview } = engine.previewForget(this.state, named, this.scene())
    return { ...preview, copies: (await this.parts.store.copiesWith?.(gone)) ?? { edited: [], deleted: [] } }
  }
}
