/**
 * A store whose journal is kept in a file of its own. After every update it brings that file into line with the state:
 * it seals old lines, and carries out what the engine has marked. Each of those can be done twice without harm, and is
 * crossed off in the state only once it is on the disk, so a crash at any point loses nothing.
 */
import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { queue } from '../base/queue.js'
import { InputError } from '../base/shape.js'
import type { Archive, Gone, Line, State } from '../engine/index.js'
import { fill, type Phrase } from '../language/phrase.js'
import { whyOf } from './disk.js'
import { type JournalFile, journalBeside, journalInMemory } from './journal.js'
import { type Listener, Notices } from './notices.js'
import type { Copies, Scrubber } from './scrub.js'
import type { Store } from './store.js'
import { SAYS } from './words.js'

/** The tail is sealed when it passes `most` lines, down to `kept`, which a redo or an alarm may yet change. */
const TAIL = { most: 64, kept: 8 }
/** After a failure, the copies are tried again no sooner than this, in milliseconds. */
const SCRUB_AGAIN_AFTER = 60_000

const CANNOT_WRITE = {
  zh: '没法读写聊天记录的文件（%s）。新的记录先留在状态文件里，能写入时会自动补上',
  en: 'The journal file cannot be read or written (%s). New lines stay in the state file until it can',
}
const NOT_GONE = {
  zh: '她已经不会再提了，但磁盘上还有没能清掉的副本（%s）。能写入时会自动清掉',
  en: 'She will not bring it up again, but a copy is still on the disk (%s). It is removed as soon as that is possible',
}
const NOT_ERASED = { zh: '没能清除聊天记录（%s）', en: 'The journal could not be erased (%s)' }
const UNREADABLE = {
  zh: '聊天记录的文件里有 %s 行读不了，已跳过',
  en: '%s lines of the journal file could not be read, and were passed over',
}

export interface JournalledStore extends Store<State> {
  readonly archive: Archive
  /** Resolves once all that has been forgotten has left the disk. Rejects if a copy stays. */
  scrubbed(): Promise<void>
  copiesWith(gone: Gone): Promise<Copies>
}

type Journal = State['memory']['journal']
type Edit<R> = (current: State) => { value: State; result: R }

class Journalled implements JournalledStore {
  private readonly inTurn = queue()
  /** The state as it was when the file was last read. */
  private seen: State | undefined
  private readonly inBackground = queue()
  private scrubsWaitUntil = 0

  constructor(
    private readonly store: Store<State>,
    private readonly file: JournalFile,
    private readonly notices: Notices,
    private readonly scrubbers?: readonly Scrubber[],
  ) {}

  get archive(): Archive {
    return this.file.archive
  }

  get value(): State {
    return this.store.value
  }

  get problems(): readonly string[] {
    return [...this.store.problems, ...this.notices.all]
  }

  get saving(): boolean {
    return this.store.saving
  }

  get unsaved(): Phrase | undefined {
    return this.store.unsaved
  }

  async update<R>(edit: Edit<R>): Promise<R> {
    const result = await this.store.update(edit)
    await this.settle()
    return result
  }

  /** A forget looks through the lines, so they must be the latest. */
  async save<R>(edit: Edit<R>): Promise<R> {
    await this.refresh()
    const result = await this.store.save(edit)
    await this.settle()
    return result
  }

  async scrubbed(): Promise<void> {
    const cause = (await this.settle()) ?? (await this.inBackground(() => this.scrubCopies()).catch(whyOf))
    if (cause) throw new InputError(fill(NOT_GONE, cause))
  }

  async copiesWith(gone: Gone): Promise<Copies> {
    const found = await Promise.all((this.scrubbers ?? []).map((scrubber) => scrubber.find([gone])))
    return { edited: found.flatMap(({ edited }) => edited), deleted: found.flatMap(({ deleted }) => deleted) }
  }

  async refresh(): Promise<void> {
    await this.store.refresh()
    await this.settle()
  }

  erase(keep?: (fresh: State, old: State) => State): Promise<void> {
    return this.inTurn(async () => {
      await this.store.erase(keep)
      await this.file
        .exclusively(() => this.file.erase())
        .catch((error) => Promise.reject(new InputError(fill(NOT_ERASED, whyOf(error)))))
      this.notices.clear()
    })
  }

  async close(): Promise<void> {
    await this.inBackground(async () => {})
    return this.inTurn(() => this.store.close())
  }

  /** Never rejects. Gives the cause if the file could not be brought into line. */
  async settle(): Promise<Phrase | undefined> {
    if (this.scrubbers) this.startScrubbing()
    if (!this.isStale && !this.hasWork) return undefined
    try {
      await this.inTurn(async () => {
        if (this.isStale) await this.read()
        if (this.hasWork) await this.file.exclusively(() => this.carryOut())
      })
      this.notices.trouble = undefined
      return undefined
    } catch (error) {
      this.notices.report(fill(CANNOT_WRITE, whyOf(error)))
      return whyOf(error)
    }
  }

  private get journal(): Journal {
    return this.value.memory.journal
  }

  /** While the state cannot be saved its folder may be away, so the lines in memory are kept. */
  private get isStale(): boolean {
    return this.seen !== this.value && !this.store.unsaved
  }

  /** What the file holds up to the id `sealed`. A crash can leave later lines in it too. */
  private filedUpTo(sealed: number): NonNullable<Journal['filed']> {
    const place = this.archive.lines.findLastIndex(({ id }) => id <= sealed)
    return { lines: place + 1, last: this.archive.lines[place]?.id ?? 0 }
  }

  /** Another process may be halfway through a write, so this proves nothing outside the lock. */
  private get isMiscounted(): boolean {
    const { sealed, filed } = this.journal
    return sealed > 0 && !isDeepStrictEqual(filed, this.filedUpTo(sealed))
  }

  /** A state that has sealed nothing is new or imported, so the lines in the file are another's. */
  private get isOrphaned(): boolean {
    return this.journal.sealed === 0 && this.archive.lines.length > 0
  }

  private get hasWork(): boolean {
    const { tail, marks } = this.journal
    // A loss is reported once, so a store that nobody listens to leaves it for the next.
    const mustCheck = this.isOrphaned || this.restored.length > 0 || (this.notices.hasListener && this.isMiscounted)
    return this.store.saving && (tail.length > TAIL.most || marks.length > 0 || mustCheck)
  }

  private get restored(): readonly Line[] {
    return this.file.copy?.archive.lines ?? []
  }

  /** Outside the line of updates, since an export can be large. It is crossed off last, so a restart takes it up again. */
  private async scrubCopies(): Promise<void> {
    const { scrubs } = this.value
    if (scrubs.length === 0 || !this.scrubbers) return
    for (const scrubber of this.scrubbers) await scrubber.scrub(scrubs)
    await this.store.update((state) => {
      const rest = state.scrubs.filter((gone) => !scrubs.some((done) => isDeepStrictEqual(done, gone)))
      return { value: { ...state, scrubs: rest }, result: undefined }
    })
  }

  private startScrubbing(): void {
    if (this.value.scrubs.length === 0 || !this.store.saving || performance.now() < this.scrubsWaitUntil) return
    this.scrubsWaitUntil = Infinity
    this.inBackground(() => this.scrubCopies()).then(
      () => {
        this.scrubsWaitUntil = 0
      },
      (error) => {
        this.scrubsWaitUntil = performance.now() + SCRUB_AGAIN_AFTER
        this.notices.add(fill(NOT_GONE, whyOf(error)))
      },
    )
  }

  private async read(): Promise<void> {
    const { value } = this
    const unreadable = (await this.file.refresh()) + ((await this.file.copy?.refresh()) ?? 0)
    if (unreadable > 0) this.notices.add(fill(UNREADABLE, unreadable))
    this.seen = value
  }

  /** Reports sealed lines that have gone unasked, and records what is left so that they are not reported again. */
  private async recount(): Promise<void> {
    const { sealed, filed, marks } = this.journal
    const found = this.filedUpTo(sealed)
    // After a crash, lines that are still marked to be struck may have gone already.
    const struck = new Set(marks.flatMap(({ how, ids }) => (how === 'strike' ? ids : [])))
    if (filed && (found.lines + struck.size < filed.lines || (found.last < filed.last && !struck.has(filed.last))))
      this.notices.add(fill(SAYS.linesLost, this.file.file, basename(this.file.copy?.file ?? '')))
    await this.amend((now) => (now.sealed === sealed ? { ...now, filed: found } : now))
  }

  private async carryOut(): Promise<void> {
    await this.store.refresh()
    await this.read()
    if (!this.hasWork) return
    const { copy } = this.file
    const restoredTo = this.restored.at(-1)?.id ?? 0
    // New lines must get later ids than the copy's.
    if (restoredTo > this.journal.last) await this.amend((now) => ({ ...now, last: Math.max(now.last, restoredTo) }))
    if (this.isMiscounted) await this.recount()
    const { tail, marks, sealed, edition } = this.journal
    if (this.isOrphaned) await this.file.setAside()
    const upTo = Math.max(sealed, restoredTo, tail.length > TAIL.most ? (tail.at(-TAIL.kept - 1)?.id ?? 0) : 0)
    const sealing = tail.filter(({ id }) => id <= upTo)
    await this.write(sealing, marks)
    const filed = upTo > 0 ? this.filedUpTo(upTo) : undefined
    await this.amend((now) => {
      // An erase or an import has come between, and will see to the file itself.
      if (now.sealed !== sealed || now.edition < edition || now.last < upTo) return now
      // A line that changed while it was being written is sealed again later.
      if (now.edition !== edition) return now
      return { ...now, sealed: upTo, filed, tail: now.tail.filter(({ id }) => id > upTo), marks: [] }
    })
    if (copy && restoredTo > 0 && this.journal.sealed === upTo && this.store.saving) {
      await copy.setAside()
      this.notices.add(fill(SAYS.linesMerged, copy.file))
    }
  }

  private async write(sealing: readonly Line[], marks: Journal['marks']): Promise<void> {
    const { lines, lastId } = this.archive
    const first = sealing[0]?.id ?? Infinity
    const marked = new Set(marks.flatMap(({ ids }) => ids))
    if (this.restored.length === 0 && first > lastId && !(marked.size > 0 && lines.some(({ id }) => marked.has(id))))
      return sealing.length > 0 ? this.file.append(sealing) : undefined
    const last = sealing.at(-1)?.id ?? 0
    const others = this.archive.after(marks).filter(({ id }) => id < first || id > last)
    // Of two lines with one id the later counts, so a copy never undoes a change.
    const all = [...(this.file.copy?.archive.after(marks) ?? []), ...others, ...sealing]
    return this.file.rewrite([...new Map(all.map((line) => [line.id, line])).values()].sort((a, b) => a.id - b.id))
  }

  private amend(change: (journal: Journal) => Journal): Promise<void> {
    return this.store.update((state) => {
      const journal = change(state.memory.journal)
      const value = journal === state.memory.journal ? state : { ...state, memory: { ...state.memory, journal } }
      return { value, result: undefined }
    })
  }
}

/**
 * Without `stateFile` the journal lives in memory. Without `scrubbers` it leaves the copies of what has been forgotten
 * to a store that has them. Never rejects on account of the disk.
 */
export async function withJournal(
  store: Store<State>,
  stateFile: string | undefined,
  listener: Listener & { readonly scrubbers?: readonly Scrubber[] } = {},
): Promise<JournalledStore> {
  const journalled = new Journalled(
    store,
    stateFile ? journalBeside(stateFile) : journalInMemory(),
    new Notices(listener),
    listener.scrubbers,
  )
  await journalled.settle()
  return journalled
}
