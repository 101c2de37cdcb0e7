/** Decides, without writing anything, which file is ours and what value to go on from. */
import { basename } from 'node:path';
import { fill, joined } from '../base/language.js';
import { backupOf, siblingOf } from './copies.js';
import { whyOf } from './disk.js';
import { mend, readContent, stampOf } from './document.js';
import { SAYS } from './words.js';
/** What can be read of the first copy that is still JSON. */
function salvage(copies, options) {
    for (const copy of copies) {
        const mended = copy.kind === 'damaged' && copy.fields && mend(copy.fields, options.shape, options.create());
        if (mended)
            return { saved: { value: mended.value, revision: 0 }, outcome: fill(SAYS.mended, joined(mended.from)) };
    }
    return { outcome: SAYS.noBackup };
}
function adopted({ json, reason }, options) {
    const { file } = options;
    const saying = (outcome, more) => joined([outcome, fill(SAYS.keptBeside, basename(siblingOf(file))), ...(more ? [more] : [])], 'stop');
    try {
        const taken = options.adopt?.(json, options.create());
        if (!taken)
            return { notice: saying(fill(SAYS.notRead, file, reason ? fill(SAYS.because, reason) : '')) };
        return { saved: { value: taken.value, revision: 0 }, notice: saying(fill(SAYS.takenOver, file), taken.notice) };
    }
    catch (error) {
        return { notice: saying(fill(SAYS.notTakenOver, file, whyOf(error))) };
    }
}
/** `beside` was read from the sibling of a file that may have been corrected since. */
async function reunited(beside, saved, options) {
    const { file, reunite } = options;
    if (!reunite || beside.file === file)
        return beside;
    const stamp = await stampOf(file);
    const content = await readContent(file, options);
    if (content.kind === 'ours') {
        const value = reunite(content.value, saved.value);
        return { file, stamp, found: 'ours', saved: { ...saved, value }, merged: beside.file };
    }
    const reason = 'reason' in content && content.reason;
    return {
        ...beside,
        foreignStamp: stamp,
        ...(reason && { notice: fill(SAYS.notRead, file, fill(SAYS.because, reason)) }),
    };
}
/** `held` is what this process last had of the file, which may be newer than the backup. */
export async function load(options, held) {
    const sibling = siblingOf(options.file);
    const file = (await stampOf(sibling)) || (await stampOf(backupOf(sibling))) ? sibling : options.file;
    const olderAt = (path, copy) => copy?.kind === 'ours' && copy.version < options.version ? { file: path, version: copy.version } : undefined;
    // The stamp comes first: if the file changes in between, it is merely read again.
    const stamp = await stampOf(file);
    const content = await readContent(file, options);
    if (content.kind === 'ours')
        return reunited({ file, stamp, found: 'ours', saved: content, older: olderAt(file, content) }, content, options);
    const backups = await Promise.all([file, options.file].map((owner) => readContent(backupOf(owner), options)));
    const newer = [content, ...backups].find((copy) => copy.kind === 'newer');
    if (newer) {
        const which = newer === content ? { zh: `${file} `, en: file } : fill(SAYS.backupOf, file);
        return { file, stamp, found: 'newer', saved: held, notice: fill(SAYS.newer, which, newer.version, options.version) };
    }
    const backup = backups.find((copy) => copy.kind === 'ours');
    const older = olderAt(backupOf(backup === backups[0] ? file : options.file), backup);
    const at = { file, stamp, found: content.kind, older };
    const backupIsDamaged = backups[0]?.kind === 'damaged';
    const saved = held && held.revision >= (backup?.revision ?? 0) ? held : backup;
    const restored = saved === held ? SAYS.fromMemory : SAYS.fromBackup;
    if (content.kind === 'missing' && !backupIsDamaged) {
        if (backup)
            return { ...at, saved, notice: fill(SAYS.missing, file, restored) };
        return { ...at, notice: held && fill(SAYS.deleted, file) };
    }
    if (content.kind === 'foreign' && file !== sibling) {
        const notice = fill(SAYS.replaced, file, restored, basename(sibling));
        const beside = { file: sibling, stamp: '', foreignStamp: stamp, found: 'missing', older };
        return { ...beside, ...(saved ? { saved, notice } : adopted(content, options)) };
    }
    const reason = content.kind === 'damaged' ? content.reason : SAYS.notOurs;
    const fault = content.kind === 'missing' ? SAYS.missingAndDamaged : fill(SAYS.isDamaged, reason);
    const { outcome, ...kept } = saved ? { saved, outcome: restored } : salvage([content, ...backups], options);
    return { ...at, ...kept, found: 'damaged', backupIsDamaged, notice: fill(SAYS.damage, file, fault, outcome) };
}
