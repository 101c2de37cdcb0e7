/** Decides, without writing anything, which file is ours and what value to go on from. */
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { causeOf, ifThere, remove } from './disk.js';
import { mend, readContent, stampOf } from './document.js';
/** Where ours goes when another product's file has its place. */
export const siblingOf = (file) => file.replace(/\.json$/, '.own.json');
export const backupOf = (file) => `${file}.bak`;
export const asideOf = (file, why) => `${file}.${why}-${new Date().toISOString().replace(/\D/g, '')}`;
/** Removes backups and set-aside copies. A backup that another product made stays. */
export async function removeCopies(file, format) {
    const owners = [file, siblingOf(file)];
    const foreign = (await readContent(file, format)).kind === 'foreign';
    for (const backup of owners.map(backupOf)) {
        const theirs = foreign && backup === backupOf(file) && (await readContent(backup, format)).kind !== 'ours';
        if (!theirs)
            await remove(backup);
    }
    for (const name of (await ifThere(fs.readdir(dirname(file)))) ?? []) {
        const owner = /^(.+?)(?:\.bak)?\.(?:damaged|unsaved)-\d+$/.exec(name)?.[1];
        if (owners.some((path) => basename(path) === owner))
            await remove(join(dirname(file), name));
    }
}
/** What can be read of the first copy that is still JSON. */
function salvage(copies, options) {
    for (const copy of copies) {
        const mended = copy.kind === 'damaged' && copy.fields && mend(copy.fields, options.shape, options.create());
        if (!mended)
            continue;
        const outcome = `去掉 ${mended.from.join('、')} 里读不了的部分后继续使用`;
        return { saved: { value: mended.value, revision: 0 }, outcome };
    }
    return { outcome: '也没有可用的备份，只能从头开始' };
}
function adopted({ json, reason }, options) {
    const kept = `原文件保持不动，以后的数据存在 ${basename(siblingOf(options.file))}`;
    try {
        const taken = options.adopt?.(json, options.create());
        if (!taken)
            return { notice: `${options.file} 不是本插件的格式${reason ? `（${reason}）` : ''}，没有读取。${kept}` };
        return {
            saved: { value: taken.value, revision: 0 },
            notice: `已接手 ${options.file} 里的旧数据。${kept}${taken.notice ? `。${taken.notice}` : ''}`,
        };
    }
    catch (error) {
        return { notice: `${options.file} 里的旧数据没能接手（${causeOf(error)}）。${kept}` };
    }
}
/** `held` is what this process last had of the file, which may be newer than the backup. */
export async function load(options, held) {
    const sibling = siblingOf(options.file);
    const file = (await stampOf(sibling)) || (await stampOf(backupOf(sibling))) ? sibling : options.file;
    // The stamp comes first: if the file changes in between, it is merely read again.
    const stamp = await stampOf(file);
    const content = await readContent(file, options);
    const at = { file, stamp, found: content.kind };
    if (content.kind === 'ours')
        return { ...at, saved: content };
    const backups = await Promise.all([file, options.file].map((owner) => readContent(backupOf(owner), options)));
    const newer = [content, ...backups].find((copy) => copy.kind === 'newer');
    if (newer) {
        const notice = `${file}${newer === content ? ' ' : ' 的备份'}是更新的版本写的（格式 ${newer.version}，这一版只认到 ${options.version}），不会改动它。升级之前，新的内容只留在内存里`;
        return { ...at, found: 'newer', saved: held, notice };
    }
    const backup = backups.find((copy) => copy.kind === 'ours');
    const backupIsDamaged = backups[0]?.kind === 'damaged';
    const saved = held && held.revision >= (backup?.revision ?? 0) ? held : backup;
    const restored = `已从${saved === held ? '内存' : '备份'}恢复`;
    if (content.kind === 'missing' && !backupIsDamaged) {
        if (backup)
            return { ...at, saved, notice: `${file} 不见了，${restored}` };
        return { ...at, notice: held && `${file} 和它的备份都已被删除，从头开始` };
    }
    if (content.kind === 'foreign' && file !== sibling) {
        const notice = `${file} 被换成了别的格式，它保持不动。数据${restored}，改存在 ${basename(sibling)}`;
        const beside = { file: sibling, stamp: '', foreignStamp: stamp, found: 'missing' };
        return { ...beside, ...(saved ? { saved, notice } : adopted(content, options)) };
    }
    const reason = content.kind === 'damaged' ? content.reason : '不是本插件的格式';
    const fault = content.kind === 'missing' ? '不见了，备份已损坏' : `已损坏（${reason}）`;
    const { outcome, ...kept } = saved ? { saved, outcome: restored } : salvage([content, ...backups], options);
    const notice = `${file} ${fault}，${outcome}。损坏的文件留在旁边，名字里带 damaged`;
    return { ...at, ...kept, found: 'damaged', backupIsDamaged, notice };
}
