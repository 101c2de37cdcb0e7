/** Looking at what is stored, bringing it in and taking it out. */
import fs from 'node:fs/promises';
import { InputError } from '../base/shape.js';
import { listStates, personaFolders, resolvePath } from '../companion/assemble.js';
import { bullets, headline, memoryText, profileLines, report, sayOf, statusLines } from '../companion/report.js';
import { entries } from '../engine/index.js';
import { listPersonas } from '../persona/catalog.js';
import { causeOf } from '../store/disk.js';
import { exportAll } from '../transfer/export.js';
import { ImportConflict, importFile, importReport } from '../transfer/import.js';
import { choices, withCharacter } from './character.js';
import { columns } from './help.js';
const MEMORIES_SHOWN = 10;
export const inspect = {
    summary: '看角色现在的状态和记忆',
    options: ['persona', 'state-dir', 'json'],
    run: (call) => withCharacter(call, 'look', async (her, saved) => {
        const { profile, memory } = her.state;
        const all = entries(memory);
        const newest = all.slice(-MEMORIES_SHOWN).map((entry) => memoryText(entry, her.scene()));
        return {
            data: { ...her.status(), saved, profile, entries: all },
            text: report(headline(her), `存档：${saved ? call.stateDir : `${call.stateDir} 里还没有，下面是初次见面的样子`}`, ...statusLines(her), ...profileLines(profile, sayOf(her)), newest.length > 0 && '最近的记忆：', ...bullets(newest)),
        };
    }),
};
export const list = {
    summary: '列出有哪些角色',
    options: ['state-dir', 'json'],
    async run(call) {
        const { persona: chosen } = await choices(call);
        const states = await listStates(call);
        const data = (await listPersonas(personaFolders(call.stateDir))).map((persona) => ({
            ...persona,
            current: persona.id === chosen,
            saved: states.includes(persona.id),
        }));
        const rows = data.map(({ id, name, description, current, saved }) => [`${current ? '*' : ' '} ${id}`, name, saved && '有存档', description].map((cell) => report(cell)));
        return { data, text: columns(rows) };
    },
};
export const importCommand = {
    summary: '导入角色卡、旧版的存档或导出的文件',
    argument: '<文件>',
    options: ['overwrite', 'state-dir', 'json'],
    async run({ argument = '', stateDir, options: { overwrite } }) {
        const imported = await importFile(argument, { stateDir, overwrite }).catch((error) => {
            throw error instanceof ImportConflict ? new InputError(`${error.message}。确定要覆盖，请加 --overwrite`) : error;
        });
        const { id, name, loreEntries, dropped } = imported;
        const next = `试试看：mianmian chat --persona ${id}；在 DSH 里：/mianmian-role ${id}`;
        return { data: { id, name, loreEntries, dropped }, text: `${importReport(imported)}\n${next}` };
    },
};
export const exportCommand = {
    summary: '把一个角色的全部数据导出为 JSON；不给文件就打印出来',
    argument: '[文件]',
    options: ['persona', 'overwrite', 'state-dir', 'json'],
    run: (call) => withCharacter(call, 'look', async (her, saved) => {
        const { id, name } = her.persona;
        if (!saved)
            throw new InputError(`${call.stateDir} 里没有${name}（${id}）的存档`);
        const content = await exportAll(her);
        if (!call.argument)
            return { data: JSON.parse(content), text: content.trimEnd() };
        const file = resolvePath(call.argument);
        await fs.writeFile(file, content, { flag: call.options.overwrite ? 'w' : 'wx', mode: 0o600 }).catch((error) => {
            const cause = error.code === 'EEXIST' ? '已经存在。确定要覆盖，请加 --overwrite' : causeOf(error);
            throw new InputError(`${file}：${cause}`);
        });
        return { data: { id, name, file }, text: `已把${name}导出到 ${file}` };
    }),
};
