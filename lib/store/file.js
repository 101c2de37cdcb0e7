/** A store in one JSON file, shared between processes. Trouble with the disk is reported and never fails an update. */
import fs from 'node:fs/promises';
import { InputError } from '../base/shape.js';
import { causeOf, ifThere, move, remove, writeAtomically } from './disk.js';
import { readContent, serialise, stampFor, stampOf } from './document.js';
import { asideOf, backupOf, load, removeCopies, siblingOf } from './load.js';
import { LockLost, lock } from './lock.js';
import { queue } from './queue.js';
/** How often an update starts over after losing the lock, before it is held in memory instead. */
const ATTEMPTS = 5;
const NOTICES_KEPT = 5;
/** The outgoing file becomes the backup under a second name, so no bytes are copied where the disk has hard links. */
async function backUp(file) {
    await remove(backupOf(file));
    await ifThere(fs.link(file, backupOf(file)).catch(() => fs.copyFile(file, backupOf(file))));
}
class FileStore {
    options;
    inTurn = queue();
    saved;
    /** The file as it was last read or written. */
    disk;
    /** Whether updates have been acknowledged that the disk does not have. */
    unsaved = false;
    /** Such updates, once another process has saved over what they were made to. */
    displaced;
    backupIsBehind = false;
    notices = [];
    /** Why nothing is being saved. */
    trouble;
    constructor(options) {
        this.options = options;
        this.saved = this.fresh();
    }
    get value() {
        return this.saved.value;
    }
    get problems() {
        return this.trouble ? [...this.notices, this.trouble] : this.notices;
    }
    update(edit) {
        return this.inTurn(() => this.transact(edit));
    }
    refresh() {
        return this.inTurn(async () => {
            await this.catchUp().catch((error) => this.cannotSave(error));
            await this.flush();
        });
    }
    erase() {
        return this.inTurn(async () => {
            const { file } = this.options;
            try {
                await this.locked(async (held) => {
                    await this.catchUp();
                    if (this.disk?.found === 'newer')
                        throw new InputError('它是更新的版本写的，请用那个版本来清除');
                    this.displaced = undefined;
                    // A fresh state rather than no file, or an earlier product's data would be taken over again.
                    const { revision, label } = this.saved;
                    await this.save(held, { ...this.fresh(), revision, label });
                });
                await removeCopies(file, this.options);
            }
            catch (error) {
                throw new InputError(`没能清除 ${file}（${causeOf(error)}）`);
            }
            this.backupIsBehind = false;
            this.notices = [];
            if (this.disk?.file !== file)
                this.notify(`${file} 是别的程序的文件，没有清除，不需要的话请自己删掉`);
        });
    }
    close() {
        return this.inTurn(async () => {
            await this.flush();
            // While running the backup is one save behind. At rest it is a whole copy, without what was last forgotten.
            if (this.backupIsBehind)
                await this.locked((held) => this.copyToBackup(held)).catch(() => { });
        });
    }
    fresh() {
        return { value: this.options.create(), revision: 0, label: this.options.label };
    }
    async locked(work) {
        const held = await lock(this.options.file);
        try {
            await work(held);
        }
        finally {
            await held.release();
        }
    }
    get needsSaving() {
        const found = this.disk?.found;
        if (found === 'missing')
            return this.unsaved || !this.options.lazy || this.saved.revision > 0;
        return found !== 'newer' && (this.unsaved || found === 'damaged' || this.displaced !== undefined);
    }
    async flush() {
        if (this.needsSaving)
            await this.transact((value) => ({ value, result: undefined }));
    }
    async transact(edit, attempt = 1) {
        const failed = (error) => void this.cannotSave(error);
        const held = await lock(this.options.file).catch(failed);
        try {
            const isCurrent = await this.catchUp().then(() => true, failed);
            const { value, result } = edit(this.value);
            const next = { ...this.saved, value };
            if (value === this.value && !this.needsSaving)
                return result;
            try {
                if (held && isCurrent && this.disk?.found !== 'newer')
                    return await this.save(held, next).then(() => result);
            }
            catch (error) {
                if (error instanceof LockLost && attempt < ATTEMPTS)
                    return this.transact(edit, attempt + 1);
                failed(error);
            }
            this.unsaved ||= value !== this.value;
            this.saved = next;
            return result;
        }
        finally {
            await held?.release();
        }
    }
    async isUnchanged() {
        const { disk } = this;
        if (!disk || (await stampOf(disk.file)) !== disk.stamp)
            return false;
        return disk.foreignStamp === undefined || (await stampOf(this.options.file)) === disk.foreignStamp;
    }
    /** Reads the file if it is not the one last seen. */
    async catchUp() {
        const before = this.disk;
        if (await this.isUnchanged())
            return;
        const { saved, notice, ...disk } = await load(this.options, this.saved.revision > 0 ? this.saved : undefined);
        this.disk = disk;
        if (disk.found === 'newer')
            return this.report(notice);
        if (before?.found === 'newer' || !this.unsaved)
            this.trouble = undefined;
        if (notice)
            this.notify(notice);
        if (saved === this.saved || (!saved && (this.unsaved || this.saved.revision === 0)))
            return;
        if (this.unsaved)
            this.displaced = this.saved;
        this.unsaved = false;
        const { value, revision, label = this.options.label } = saved ?? this.fresh();
        this.saved = { value, revision, label };
    }
    async save(held, next) {
        const { file = this.options.file, found } = this.disk ?? {};
        await this.keepDisplaced(file);
        const saved = { ...next, revision: next.revision + 1 };
        const content = serialise(this.options, saved);
        const { size, mtimeMs } = await held.write(content);
        if (found === 'ours')
            await backUp(file);
        if (found === 'damaged')
            await this.setAside(file);
        await held.commit(file);
        this.disk = { file, found: 'ours', stamp: stampFor(content, size, mtimeMs) };
        this.saved = saved;
        this.unsaved = false;
        this.backupIsBehind = true;
        this.trouble = undefined;
    }
    async setAside(file) {
        for (const path of this.disk?.backupIsDamaged ? [backupOf(file), file] : [file])
            await ifThere(move(path, asideOf(path, 'damaged')));
        this.disk = { file, found: 'missing', stamp: '' };
    }
    async keepDisplaced(file) {
        if (!this.displaced)
            return;
        const aside = asideOf(file, 'unsaved');
        await writeAtomically(aside, Buffer.concat(serialise(this.options, this.displaced)));
        this.displaced = undefined;
        this.notify(`没法保存的那段时间里 ${file} 另有内容，现在以它为准。只在内存里的那一份存到了 ${aside}`);
    }
    async copyToBackup(held) {
        const { disk } = this;
        if (this.unsaved || disk?.found !== 'ours' || (await stampOf(disk.file)) !== disk.stamp)
            return;
        await held.write(serialise(this.options, this.saved));
        await held.commit(backupOf(disk.file));
        this.backupIsBehind = false;
    }
    notify(notice) {
        this.notices = [...this.notices.filter((earlier) => earlier !== notice), notice].slice(-NOTICES_KEPT);
        this.options.warn?.(notice);
    }
    /** Warns once for each spell of trouble. */
    report(trouble) {
        if (this.trouble || !trouble)
            return;
        this.trouble = trouble;
        this.options.warn?.(trouble);
    }
    cannotSave(error) {
        this.report(`没法保存 ${this.options.file}（${causeOf(error)}）。聊天照常，新的内容先留在内存里，能写入时会自动补存`);
    }
}
/** Never rejects on account of the disk or of what the file holds. */
export async function openFileStore(options) {
    const store = new FileStore(options);
    await store.refresh();
    return store;
}
/** Deletes a store's file and every copy. Another product's file stays, and a newer version's is refused. */
export async function deleteFileStore(file, format) {
    try {
        const held = await lock(file);
        try {
            const files = [file, siblingOf(file)];
            const kinds = await Promise.all([...files, ...files.map(backupOf)].map(async (path) => (await readContent(path, format)).kind));
            if (kinds.includes('newer'))
                throw new InputError('它是更新的版本写的，请用那个版本来删除');
            await removeCopies(file, format);
            for (const [index, path] of files.entries())
                if (kinds[index] !== 'foreign')
                    await remove(path);
        }
        finally {
            await held.release();
        }
    }
    catch (error) {
        throw new InputError(`没能删除 ${file}（${causeOf(error)}）`);
    }
}
