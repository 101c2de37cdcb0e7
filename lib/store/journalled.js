/**
 * A store whose journal is kept in a file of its own. After every update it brings that file into line with the state:
 * it seals old lines, and carries out what the engine has marked. Each of those can be done twice without harm, and is
 * crossed off in the state only once it is on the disk, so a crash at any point loses nothing.
 */
import { fill } from '../base/language.js';
import { queue } from '../base/queue.js';
import { InputError, isRecord } from '../base/shape.js';
import { whyOf } from './disk.js';
import { journalBeside, journalInMemory } from './journal.js';
import { Notices } from './notices.js';
/** The tail is sealed when it passes `most` lines, down to `kept`, which a redo or an alarm may yet change. */
const TAIL = { most: 64, kept: 8 };
/** The fields of a state that quote somebody. */
const QUOTING = ['text', 'event', 'what', 'theirs', 'hers', 'birthday', 'met'];
const CANNOT_WRITE = {
    zh: '没法读写聊天记录的文件（%s）。新的记录先留在状态文件里，能写入时会自动补上',
    en: 'The journal file cannot be read or written (%s). New lines stay in the state file until it can',
};
const NOT_GONE = {
    zh: '她已经不会再提了，但磁盘上还有没能清掉的副本（%s）。能写入时会自动清掉',
    en: 'She will not bring it up again, but a copy is still on the disk (%s). It is removed as soon as that is possible',
};
const NOT_ERASED = { zh: '没能清除聊天记录（%s）', en: 'The journal could not be erased (%s)' };
const UNREADABLE = {
    zh: '聊天记录的文件里有 %s 行读不了，已跳过',
    en: '%s lines of the journal file could not be read, and were passed over',
};
/** What `before` quotes and `after` does not. */
function quotesLost(before, after) {
    const quotesIn = (value, key = '') => {
        if (typeof value === 'string')
            return QUOTING.includes(key) && value ? [value] : [];
        if (Array.isArray(value))
            return value.flatMap((item) => quotesIn(item));
        return isRecord(value) ? Object.entries(value).flatMap(([name, inner]) => quotesIn(inner, name)) : [];
    };
    const kept = new Set(quotesIn(after));
    return quotesIn(before).filter((quote) => !kept.has(quote));
}
class Journalled {
    store;
    file;
    notices;
    inTurn = queue();
    /** What the state said of the file when that was last read. */
    seen = '';
    forgotten = [];
    constructor(store, file, notices) {
        this.store = store;
        this.file = file;
        this.notices = notices;
    }
    get archive() {
        return this.file.archive;
    }
    get value() {
        return this.store.value;
    }
    get problems() {
        return [...this.store.problems, ...this.notices.all];
    }
    get saving() {
        return this.store.saving;
    }
    get unsaved() {
        return this.store.unsaved;
    }
    async update(edit) {
        const result = await this.store.update(this.watched(edit));
        await this.settle();
        return result;
    }
    /** A user who forgets something is told if it has not left the disk. So the lines looked through must be the latest. */
    async save(edit) {
        await this.refresh();
        const { scrub } = this.journal;
        const result = await this.store.save(this.watched(edit));
        const cause = await this.settle();
        if (cause && !scrub && this.journal.scrub)
            throw new InputError(fill(NOT_GONE, cause));
        return result;
    }
    async scrub(forgotten) {
        await this.store.scrub(forgotten);
        await this.file.removeCopies();
    }
    async refresh() {
        await this.store.refresh();
        await this.settle();
    }
    erase() {
        return this.inTurn(async () => {
            await this.store.erase();
            await this.file
                .exclusively(() => this.file.erase())
                .catch((error) => Promise.reject(new InputError(fill(NOT_ERASED, whyOf(error)))));
            this.notices.clear();
        });
    }
    close() {
        return this.inTurn(() => this.store.close());
    }
    /** Never rejects. Gives the cause if the file could not be brought into line. */
    async settle() {
        if (this.seen === this.stamp && !this.hasWork)
            return undefined;
        try {
            await this.inTurn(async () => {
                if (this.seen !== this.stamp)
                    await this.read();
                if (this.hasWork)
                    await this.file.exclusively(() => this.carryOut());
            });
            this.notices.trouble = undefined;
            return undefined;
        }
        catch (error) {
            this.notices.report(fill(CANNOT_WRITE, whyOf(error)));
            return whyOf(error);
        }
    }
    get journal() {
        return this.value.memory.journal;
    }
    get stamp() {
        const { sealed, edition, marks } = this.journal;
        return [this.value.seed, sealed, edition, marks.length].join();
    }
    /** A state that has sealed nothing is new or imported, so the lines in the file are another's. */
    get isOrphaned() {
        return this.journal.sealed === 0 && this.archive.lines.length > 0;
    }
    get hasWork() {
        const { tail, marks, scrub } = this.journal;
        return this.store.saving && (tail.length > TAIL.most || marks.length > 0 || scrub || this.isOrphaned);
    }
    watched(edit) {
        return (current) => {
            const edited = edit(current);
            const { scrub, marks, edition } = edited.value.memory.journal;
            if (scrub && edition !== current.memory.journal.edition) {
                const struck = new Set(marks.flatMap(({ how, ids }) => (how === 'strike' ? ids : [])));
                const sealed = this.archive.lines.filter(({ id }) => struck.has(id));
                this.forgotten.push(...quotesLost([{ ...current, memory: { ...current.memory, dossier: undefined } }, sealed], edited.value));
            }
            return edited;
        };
    }
    async read() {
        const { stamp } = this;
        const unreadable = await this.file.refresh();
        if (unreadable > 0)
            this.notices.add(fill(UNREADABLE, unreadable));
        this.seen = stamp;
    }
    async carryOut() {
        await this.store.refresh();
        await this.read();
        if (!this.hasWork)
            return;
        const { tail, marks, scrub, sealed, edition } = this.journal;
        if (this.isOrphaned)
            await this.file.setAside();
        const sealing = tail.length > TAIL.most ? tail.slice(0, -TAIL.kept) : [];
        await this.write(sealing, marks);
        const upTo = sealing.at(-1)?.id ?? sealed;
        await this.amend((now) => {
            // An erase or an import has come between, and will see to the file itself.
            if (now.sealed !== sealed || now.edition < edition || now.last < upTo)
                return now;
            // A line that changed while it was being written is sealed again later.
            if (now.edition !== edition)
                return now;
            return { ...now, sealed: upTo, tail: now.tail.filter(({ id }) => id > upTo), marks: [] };
        });
        if (scrub && this.journal.marks.length === 0) {
            await this.scrub(this.forgotten);
            this.forgotten = [];
            await this.amend((now) => (now.edition === edition ? { ...now, scrub: false } : now));
        }
        if (this.journal.edition === edition)
            this.seen = this.stamp;
    }
    async write(sealing, marks) {
        const { lines, lastId } = this.archive;
        const first = sealing[0]?.id ?? Infinity;
        const marked = new Set(marks.flatMap(({ ids }) => ids));
        if (first > lastId && !(marked.size > 0 && lines.some(({ id }) => marked.has(id))))
            return sealing.length > 0 ? this.file.append(sealing) : undefined;
        const last = sealing.at(-1)?.id ?? 0;
        const others = this.archive.after(marks).filter(({ id }) => id < first || id > last);
        return this.file.rewrite([...others, ...sealing].sort((a, b) => a.id - b.id));
    }
    amend(change) {
        return this.store.update((state) => {
            const journal = change(state.memory.journal);
            const value = journal === state.memory.journal ? state : { ...state, memory: { ...state.memory, journal } };
            return { value, result: undefined };
        });
    }
}
/** Without `stateFile` the journal lives in memory. Never rejects on account of the disk. */
export async function withJournal(store, stateFile, listener = {}) {
    const journalled = new Journalled(store, stateFile ? journalBeside(stateFile) : journalInMemory(), new Notices(listener));
    await journalled.settle();
    return journalled;
}
