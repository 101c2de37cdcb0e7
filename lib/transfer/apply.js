/** Puts what was read into the state folder. Whatever it replaces is first saved as an export. */
import { join } from 'node:path';
import { InputError } from '../base/shape.js';
import { openParts, personaFolders } from '../companion/assemble.js';
import { Companion } from '../companion/writer.js';
import { createState } from '../engine/index.js';
import { DEFAULT_PERSONA, findPersona } from '../persona/catalog.js';
import { siblingOf } from '../store/copies.js';
import { stampOf } from '../store/document.js';
import { stateFile } from '../store/states.js';
import { saveExport } from './export.js';
import { mergeDefinitions, withLevels } from './formats/emotions.js';
import { someOf } from './formats/json.js';
import { fromLegacy } from './formats/legacy.js';
import { checkFiles, compare, idFor, pathsOf, placeFor, saveFiles } from './persona-files.js';
import { isSame, isUsed, replacing } from './replace.js';
/** Nothing has changed, and the same import with `overwrite` would go through. */
export class ImportConflict extends InputError {
}
/** Opens a role of its own, as another process would, so that the store's lock keeps a running host's updates safe. */
async function withRole(character, target, work) {
    const { stateDir, user, now, overwrite } = target;
    const notes = [];
    const settings = { ...target.settings, stateDir, hotReload: false };
    const warn = (message) => void notes.push(message);
    const parts = await openParts({ settings: () => settings, character, user, now, warn, forgiving: true });
    const her = new Companion(parts);
    const file = stateFile(stateDir, her.persona.id, user);
    const stamp = async () => (await stampOf(file)) + (await stampOf(siblingOf(file)));
    try {
        const lines = await work({
            her,
            notes,
            async giveUp(what) {
                if (!overwrite)
                    throw new ImportConflict(`没有导入，因为会覆盖${what}`);
                notes.push(`覆盖了${what}。原来的存在 ${await saveExport(her, stateDir)}，导入它可以恢复`);
            },
            async change(edit) {
                const before = await stamp();
                const { result, changes } = await her.change((current) => {
                    const { state, result } = edit(current);
                    return { state, result: { result, changes: state !== current } };
                });
                if (changes && (await stamp()) === before)
                    throw new InputError(`没有导入：${parts.store.problems.at(-1)}`);
                return result;
            },
        });
        await her.source.reload();
        return { id: her.persona.id, name: her.persona.name, loreEntries: 0, ...lines, notes };
    }
    finally {
        await her.close();
    }
}
const folderOf = ({ stateDir }) => join(stateDir, 'persona');
async function addPersona({ files, ...draft }, target) {
    checkFiles(files);
    const folder = folderOf(target);
    const folders = personaFolders(target.stateDir);
    const id = await placeFor(draft.name, files, folders, target.overwrite);
    const { added, replaced } = await compare(folder, id, files);
    const notes = [`人设文件：${join(folder, `${id}.md`)}`, ...draft.notes];
    if (id !== idFor(draft.name))
        notes.push(`已经有一个 ${idFor(draft.name)} 了，它没有动，这个另存为 ${id}`);
    if (added.length + replaced.length === 0)
        notes.push('和已经导入的完全一样，没有改动');
    if (replaced.length > 0 && (await findPersona(id, folders))) {
        const kept = await withRole(id, target, async (role) => {
            await role.giveUp(`${id} 的人设（记忆和关系还在）`);
            return draft;
        });
        notes.push(...kept.notes);
    }
    await saveFiles(folder, id, files);
    return { ...draft, id, notes };
}
/** `files` are those that the same import replaces, so that one refusal or one copy covers both. */
async function replaceState(role, imported, files = []) {
    const { state, persona } = role.her;
    const isHere = isSame(state, imported) || isSame(state, replacing(state, imported));
    const losesState = !isHere && isUsed(state);
    const lost = [
        ...(losesState ? [`${persona.name}现在的记录（${state.turn} 轮，${state.memory.entries.length} 条记忆）`] : []),
        ...(files.length > 0 ? [`人设文件 ${someOf(files)}`] : []),
    ];
    if (lost.length > 0)
        await role.giveUp(lost.join('和'));
    if (isHere)
        return;
    await role.change((current) => {
        if (!losesState && isUsed(current))
            throw new ImportConflict(`没有导入，因为${persona.name}刚刚有了新的记录`);
        return { state: replacing(current, imported), result: undefined };
    });
}
async function takeOver(json, role) {
    const scene = role.her.scene();
    const { seed, dice, zone, profile } = role.her.state;
    const fresh = { ...createState(scene.at, scene, 0), seed, dice, zone, profile };
    const { state, ...lines } = fromLegacy(json, fresh, scene.at, scene);
    await replaceState(role, state);
    return lines;
}
async function restore({ own, files, dropped }, target) {
    const folder = folderOf(target);
    const { replaced } = await compare(folder, own.id, files);
    // Until its own prose is here, an id that is another persona's alias would lead to that one's state.
    const holder = await findPersona(own.id, personaFolders(target.stateDir));
    const prose = files.get('.md');
    if (prose && holder !== undefined && holder !== own.id)
        await saveFiles(folder, own.id, new Map([['.md', prose]]));
    const { turn, memory } = own.state;
    const taken = [`聊过的 ${turn} 轮，和你的资料、关系、情绪、习惯`, `${memory.entries.length} 条记忆`];
    const { notes } = await withRole(own.id, target, async (role) => {
        await replaceState(role, own.state, replaced.map((path) => path.slice(folder.length + 1)));
        return { taken, dropped };
    });
    await saveFiles(folder, own.id, files);
    if (files.size > 0)
        taken.push(`人设文件：${someOf([...files.keys()].map((ending) => own.id + ending))}`);
    if (!(await findPersona(own.id, personaFolders(target.stateDir))))
        notes.push('这里没有这个角色的人设，只恢复了状态');
    // Opened again, since the persona may only now be there.
    let loreEntries = 0;
    const restored = await withRole(own.id, target, async ({ her }) => {
        loreEntries = her.persona.lore.length;
        return { taken, dropped };
    });
    return { ...restored, loreEntries, notes };
}
async function addEmotions(read, role, target) {
    const { persona, source } = role.her;
    const { defs, replaced } = mergeDefinitions(persona.emotions, read.defs);
    const edited = (await pathsOf(folderOf(target), persona.id)).get('.emotions.json');
    if (edited && source.problems.some((problem) => problem.startsWith(edited)))
        await role.giveUp(`读不了的 ${edited}`);
    else if (edited && replaced.length > 0)
        await role.giveUp(`已有的情绪定义：${someOf(replaced)}`);
    else if (replaced.length > 0)
        role.notes.push(`和${persona.name}自带的重名，改用导入的：${someOf(replaced)}`);
    await source.saveEmotions(defs);
    role.notes.push(`情绪定义：${edited ?? join(folderOf(target), `${persona.id}.emotions.json`)}`);
    return { taken: read.taken, dropped: read.dropped };
}
export async function apply(read, target) {
    switch (read.format) {
        case 'mianmian-0.1':
        case 'mianmian-0.2':
            return withRole(DEFAULT_PERSONA, target, (role) => takeOver(read.json, role));
        case 'export':
            return restore(read, target);
        case 'emotions':
            return withRole(await target.role(), target, (role) => addEmotions(read, role, target));
        case 'emotion-state':
            return withRole(await target.role(), target, (role) => role.change((current) => {
                const { state, ...result } = withLevels(current, read.fields, role.her.scene());
                return { state, result };
            }));
        default:
            return addPersona(read.draft, target);
    }
}
