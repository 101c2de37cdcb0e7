/**
 * A state store whose older journal lines are kept in a file of their own. After every update it syncs that file: it
 * moves old lines out of the state ("seals" them), and applies the engine's marks to sealed ones. Each step can be
 * repeated without harm, and is recorded in the state only once it is on the disk, so a crash loses nothing.
 */
import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { queue } from '../base/queue.js'
import { InputError } from '../base/shape.js'
import { type Archive, type Line, type State, type Tombstone, withMarks } from '../engine/index.js'
import { phrasesOf } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { journalOf } from './copies.js'
import { refuseWith, whyOf } from './disk.js'
import { JournalFile, restoreCopyOf } from './journal.js'
import { type Copies, findCopies, type Scrubber, scrub } from './scrub.js'
import { amend, type Edit, type Listener, Notices, type Store } from './store.js'

const SAY = phrasesOf((words) => words.storage.journal)

/** The tail is sealed when it passes `most` lines, down to `kept`, which a redo or an alarm may yet change. */
const TAIL = { most: 64, kept: 8 }
const SCRUB_RETRY_MS = 60_000
/** Indexing pauses for this long at each update, so that it slows neither a turn nor a short command. */
const INDEX_AFTER_MS = 500

type Journal = State['memory']['journal']

/** Without `scrubbers`, cleaning the copies of what has been forgotten is left to a store that has them. */
export type JournalOptions = Listener & { readonly scrubbers?: readonly Scrubber[] }

export class JournalledStore implements Store<State> {
  private readonly serially = queue()
  private readonly inBackground = queue()
  private readonly notices: Notices
  private readonly file: JournalFile
  /** The copy that a user may put beside the journal, to have its lines merged in. Usually there is none. */
  private readonly copy: JournalFile
  /** The state as it was when the file was last read. */
  private readAt: State | undefined
  private nextScrubAt = 0
  private indexing: NodeJS.Timeout | undefined
  private closed = false

  constructor(
    private readonly store: Store<State>,
    stateFile: string | undefined,
    private readonly options: JournalOptions,
  ) {
    this.notices = new Notices(options)
    this.file = new JournalFile(stateFile && journalOf(stateFile))
    this.copy = new JournalFile(stateFile && restoreCopyOf(this.file.path))
  }

  get archive(): Archive {
    return this.file.archive
  }

  get value(): State {
    return this.store.value
  }

  get problems(): readonly string[] {
    return [...this.store.problems, ...this.notices.all]
  }

  get canSave(): boolean {
    return this.store.canSave
  }

  get unsaved(): Phrase | undefined {
    return this.store.unsaved
  }

  async update<R>(edit: Edit<State, R>): Promise<R> {
    this.indexAfter(INDEX_AFTER_MS)
    const result = await this.store.update(edit)
    await this.sync()
    return result
  }

  /** Refreshes first, because an edit that forgets something searches the sealed lines. */
  async save<R>(edit: Edit<State, R>): Promise<R> {
    await this.refresh()
    const result = await this.store.save(edit)
    await this.sync()
    return result
  }

  /** Resolves once all that has been forgotten has left the disk. Rejects if a copy stays. */
  async scrubbed(): Promise<void> {
    const cause = (await this.sync()) ?? (await this.inBackground(() => this.scrubCopies()).catch(whyOf))
    if (cause) throw new InputError(SAY.copyStays(cause))
  }

  copiesWith(gone: Tombstone): Promise<Copies> {
    return findCopies(this.options.scrubbers ?? [], [gone])
  }

  async refresh(): Promise<void> {
    await this.store.refresh()
    await this.sync()
  }

  erase(keep?: (fresh: State, old: State) => State): Promise<void> {
    return this.serially(async () => {
      await this.store.erase(keep)
      await this.file.exclusively(() => this.file.erase()).catch(refuseWith(SAY.notErased))
      this.notices.recoveries = []
    })
  }

  async close(): Promise<void> {
    this.closed = true
    clearTimeout(this.indexing)
    await this.inBackground(async () => {})
    return this.serially(() => this.store.close())
  }

  /** Never rejects. Gives the cause if the file could not be synced. */
  async sync(): Promise<Phrase | undefined> {
    if (this.value.scrubs.length > 0 && this.canSave && performance.now() >= this.nextScrubAt)
      void this.startScrubbing()
    if (!this.isStale && !this.hasWork) return undefined
    try {
      await this.serially(async () => {
        if (this.isStale) await this.read()
        if (this.hasWork) await this.file.exclusively(() => this.applyPending())
      })
      this.notices.trouble = undefined
      return undefined
    } catch (error) {
      this.notices.reportTrouble(SAY.cannotWrite(whyOf(error)))
      return whyOf(error)
    } finally {
      this.indexAfter(INDEX_AFTER_MS)
    }
  }

  /** Builds the index a step at a time, on a timer that keeps no process alive. */
  private indexAfter(wait: number): void {
    clearTimeout(this.indexing)
    if (this.closed || this.archive.lines.length === 0) return
    this.indexing = setTimeout(() => this.archive.index.advance() && this.indexAfter(0), wait).unref()
  }

  private get journal(): Journal {
    return this.value.memory.journal
  }

  /** Never while the state cannot be saved: its folder may be away, and a read would drop the lines in memory. */
  private get isStale(): boolean {
    return this.file.path !== '' && this.readAt !== this.value && !this.store.unsaved
  }

  /** What the file holds up to the id `sealed`. A crash can leave later lines in it too. */
  private filedUpTo(sealed: number): NonNullable<Journal['filed']> {
    const place = this.archive.lines.findLastIndex(({ id }) => id <= sealed)
    return { lines: place + 1, last: this.archive.lines[place]?.id ?? 0 }
  }

  /** Whether the file has other lines than the state counted. Outside the lock, that may be a write under way. */
  private get isMiscounted(): boolean {
    const { sealed, filed } = this.journal
    return sealed > 0 && !isDeepStrictEqual(filed, this.filedUpTo(sealed))
  }

  /** A state that has sealed nothing is new or imported, so any lines in the file belong to an earlier state. */
  private get isOrphaned(): boolean {
    return this.journal.sealed === 0 && this.archive.lines.length > 0
  }

  private get hasWork(): boolean {
    const { tail, marks } = this.journal
    // Lost lines are reported only once, so a store with no listener leaves the check to one that has.
    const mustCheck =
      this.isOrphaned || this.restoredLines.length > 0 || (this.options.warn !== undefined && this.isMiscounted)
    return this.store.canSave && (tail.length > TAIL.most || marks.length > 0 || mustCheck)
  }

  private get restoredLines(): readonly Line[] {
    return this.copy.archive.lines
  }

  /** Runs outside the queue of updates, since an export can be large. `scrubs` is cleared last, so a restart resumes. */
  private async scrubCopies(): Promise<void> {
    const { scrubs } = this.value
    if (scrubs.length === 0 || !this.options.scrubbers) return
    for (const scrubber of this.options.scrubbers) await scrub(scrubber, scrubs)
    const isPending = (gone: Tombstone): boolean => !scrubs.some((done) => isDeepStrictEqual(done, gone))
    await amend(this.store, (state) => ({ ...state, scrubs: state.scrubs.filter(isPending) }))
  }

  private async startScrubbing(): Promise<void> {
    this.nextScrubAt = Infinity
    const cause = await this.inBackground(() => this.scrubCopies()).catch(whyOf)
    this.nextScrubAt = cause ? performance.now() + SCRUB_RETRY_MS : 0
    if (cause) this.notices.add(SAY.copyStays(cause))
  }

  private async read(): Promise<void> {
    const { value } = this
    const unreadable = (await this.file.refresh()) + (await this.copy.refresh())
    if (unreadable > 0) this.notices.add(SAY.unreadable(unreadable))
    this.readAt = value
  }

  /** Warns if sealed lines are missing from the file, and records the new count so that it warns only once. */
  private async reportLostLines(): Promise<void> {
    const { sealed, filed, marks } = this.journal
    const found = this.filedUpTo(sealed)
    // After a crash, lines that are still marked to be struck may have gone already.
    const struck = new Set(marks.flatMap(({ how, ids }) => (how === 'strike' ? ids : [])))
    if (filed && (found.lines + struck.size < filed.lines || (found.last < filed.last && !struck.has(filed.last))))
      this.notices.add(SAY.linesLost(this.file.path, basename(this.copy.path)))
    await this.amendJournal((now) => (now.sealed === sealed ? { ...now, filed: found } : now))
  }

  /** Must run under the journal's lock. The file is written first, and the state records that last. */
  private async applyPending(): Promise<void> {
    await this.store.refresh()
    await this.read()
    if (!this.hasWork) return
    const restoredTo = this.restoredLines.at(-1)?.id ?? 0
    // New lines must get later ids than the copy's.
    if (restoredTo > this.journal.last)
      await this.amendJournal((now) => ({ ...now, last: Math.max(now.last, restoredTo) }))
    if (this.isMiscounted) await this.reportLostLines()
    const { tail, marks, sealed, edition } = this.journal
    if (this.isOrphaned) await this.file.setAside()
    const upTo = Math.max(sealed, restoredTo, tail.length > TAIL.most ? (tail.at(-TAIL.kept - 1)?.id ?? 0) : 0)
    const sealing = tail.filter(({ id }) => id <= upTo)
    await this.write(sealing, marks)
    const filed = upTo > 0 ? this.filedUpTo(upTo) : undefined
    await this.amendJournal((now) => {
      // An erase, an import or a change to a line came in between. The next sync starts over.
      if (now.sealed !== sealed || now.edition !== edition || now.last < upTo) return now
      return { ...now, sealed: upTo, filed, tail: now.tail.filter(({ id }) => id > upTo), marks: [] }
    })
    if (restoredTo > 0 && this.journal.sealed === upTo && this.store.canSave) {
      await this.copy.setAside()
      this.notices.add(SAY.linesMerged(this.copy.path))
    }
  }

  /** Appends if the lines already in the file stay as they are, and rewrites it otherwise. */
  private async write(sealing: readonly Line[], marks: Journal['marks']): Promise<void> {
    const { lines, lastId } = this.archive
    const first = sealing[0]?.id ?? Infinity
    const marked = new Set(marks.flatMap(({ ids }) => ids))
    const changesLines = marked.size > 0 && lines.some(({ id }) => marked.has(id))
    if (this.restoredLines.length === 0 && first > lastId) {
      if (changesLines) return this.file.rewrite(withMarks(lines, marks).concat(sealing))
      return sealing.length > 0 ? this.file.append(sealing) : undefined
    }
    const last = sealing.at(-1)?.id ?? 0
    const others = withMarks(lines, marks).filter(({ id }) => id < first || id > last)
    // Of two lines with one id the later counts, so a copy never undoes a change.
    const all = withMarks(this.restoredLines, marks)
      .concat(others, sealing)
      .sort((a, b) => a.id - b.id)
    return this.file.rewrite(all.filter(({ id }, place) => id !== all[place + 1]?.id))
  }

  private amendJournal(change: (journal: Journal) => Journal): Promise<void> {
    return amend(this.store, (state) => {
      const journal = change(state.memory.journal)
      return journal === state.memory.journal ? state : { ...state, memory: { ...state.memory, journal } }
    })
  }
}

/** Without `stateFile` the journal lives in memory. Never rejects on account of the disk. */
export async function withJournal(
  store: Store<State>,
  stateFile: string | undefined,
  options: JournalOptions = {},
): Promise<JournalledStore> {
  const journalled = new JournalledStore(store, stateFile, options)
  await journalled.sync()
  return journalled
}
