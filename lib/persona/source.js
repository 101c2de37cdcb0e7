/** The current persona: kept up to date with its files, and the way to edit them. */
import { dirname, join } from 'node:path';
import { queue } from '../base/queue.js';
import { InputError, verbatim } from '../base/shape.js';
import { emotionDefsShape } from '../engine/index.js';
import { causeOf, MEGABYTE, writeAtomically } from '../store/disk.js';
import { indexOf } from './catalog.js';
import { assemble, CALENDAR_FILE, readCalendar, readParts } from './load.js';
import { MAX_FILE_BYTES, readProse } from './parse.js';
import { pictureNamed, readPicture } from './pictures.js';
import { Watcher } from './watch.js';
class Source {
    location;
    parts;
    options;
    inTurn = queue();
    watcher;
    persona;
    problems = [];
    constructor(location, parts, options) {
        this.location = location;
        this.parts = parts;
        this.options = options;
        this.persona = assemble(location.id, parts);
        if (options.watch)
            this.watcher = new Watcher(() => void this.reload().catch(() => { }));
    }
    reload() {
        return this.inTurn(() => this.read());
    }
    async saveProse(prose) {
        const { header, body } = readProse(verbatim.parse(prose, '人设'));
        // `persona.prose` comes without the file's opening lines, and an edit of it must not lose the name in them.
        const content = `${[header || this.parts.prose.header, body].filter(Boolean).join('\n\n')}\n`;
        readProse(content);
        await this.save('md', content);
    }
    async saveEmotions(definitions) {
        await this.save('emotions.json', `${JSON.stringify(emotionDefsShape.parse(definitions), null, 2)}\n`);
    }
    picture(album, name) {
        const { stickers, photos } = this.parts.pictures ?? {};
        return readPicture(pictureNamed(album === 'photos' ? photos : stickers, name));
    }
    avatar() {
        return readPicture(this.parts.pictures?.avatar);
    }
    close() {
        this.watcher?.close();
        this.watcher = undefined;
    }
    watch() {
        const { folders, stateDir } = this.location;
        this.watcher?.watch({
            folders: [...folders, ...(this.parts.pictures?.folders ?? [])],
            files: stateDir ? [join(stateDir, CALENDAR_FILE)] : [],
        });
    }
    async read() {
        const { location, parts: earlier } = this;
        const problems = [];
        this.watch();
        this.parts = location.folders.length
            ? await readParts(location, earlier, problems)
            : { ...earlier, calendar: await readCalendar(location.stateDir, earlier.calendar, problems) };
        // A new picture folder was not being watched while it was read.
        if (String(this.parts.pictures?.folders) !== String(earlier.pictures?.folders))
            return this.read();
        const persona = assemble(location.id, this.parts);
        if (JSON.stringify(persona) !== JSON.stringify(this.persona))
            this.persona = persona;
        const known = this.problems;
        this.problems = problems.map((problem) => `${problem}。改好之前，先用上一个能用的版本`);
        if (this.watcher?.problem)
            this.problems = [...this.problems, this.watcher.problem];
        for (const problem of this.problems)
            if (!known.includes(problem))
                this.options.warn?.(problem);
    }
    save(ending, content) {
        const { id, editable } = this.location;
        if (!editable)
            throw new InputError('这个角色没有自己的文件夹，改动没处保存');
        if (Buffer.byteLength(content) > MAX_FILE_BYTES)
            throw new InputError(`内容太多，最多 ${MAX_FILE_BYTES / MEGABYTE} MB`);
        return this.inTurn(async () => {
            const name = `${id}.${ending}`;
            const file = (await indexOf([editable])).get(name)?.[0] ?? join(editable, name);
            await writeAtomically(file, content).catch((error) => {
                throw new InputError(`没法保存到 ${dirname(file)}（${causeOf(error)}）`);
            });
            await this.read();
        });
    }
}
/** `given` stands in for the files of a persona that has none. Unless `forgiving`, a broken file is refused. */
export async function openSource(location, options = {}, given) {
    const problems = [];
    const parts = given
        ? { ...given, calendar: await readCalendar(location.stateDir, undefined, problems) }
        : await readParts(location, undefined, problems);
    if (problems.length > 0 && !options.forgiving)
        throw new InputError(problems.join('；'));
    const source = new Source(location, parts, options);
    if (options.watch || problems.length > 0)
        await source.reload();
    return source;
}
