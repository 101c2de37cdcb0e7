/** The current persona: kept up to date with its files, and the way to edit them. */
import { dirname, join } from 'node:path';
import { fill, joined } from '../base/language.js';
import { queue } from '../base/queue.js';
import { InputError, verbatim } from '../base/shape.js';
import { emotionDefsShape } from '../engine/index.js';
import { MEGABYTE, whyOf, writeAtomically } from '../store/disk.js';
import { tell } from '../store/notices.js';
import { indexOf, keyOf } from './catalog.js';
import { assemble, CALENDAR_FILE, readCalendar, readParts } from './load.js';
import { MAX_FILE_BYTES, readProse } from './parse.js';
import { pictureNamed, readPicture } from './pictures.js';
import { Watcher } from './watch.js';
import { SAYS } from './words.js';
class Source {
    location;
    parts;
    options;
    inTurn = queue();
    watcher;
    faults = [];
    persona;
    constructor(location, parts, options) {
        this.location = location;
        this.parts = parts;
        this.options = options;
        this.persona = assemble(location.id, parts);
        if (options.watch)
            this.watcher = new Watcher(() => void this.reload().catch(() => { }));
    }
    get problems() {
        return this.faults.map((fault) => tell(this.options, fault));
    }
    reload() {
        return this.inTurn(() => this.read());
    }
    brokenFile(ending) {
        return this.faults.find(({ zh }) => keyOf(zh).includes(`${this.location.id}.${ending}：`));
    }
    async saveProse(prose) {
        const { header, body } = readProse(verbatim.parse(prose, 'prose'));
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
        this.faults = problems.map((problem) => fill(SAYS.lastGood, problem));
        if (this.watcher?.problem)
            this.faults = [...this.faults, this.watcher.problem];
        for (const problem of this.problems)
            if (!known.includes(problem))
                this.options.warn?.(problem);
    }
    save(ending, content) {
        const { id, editable } = this.location;
        if (!editable)
            throw new InputError(SAYS.noFolder);
        if (Buffer.byteLength(content) > MAX_FILE_BYTES)
            throw new InputError(fill(SAYS.tooMuch, MAX_FILE_BYTES / MEGABYTE));
        return this.inTurn(async () => {
            const name = `${id}.${ending}`;
            const file = (await indexOf([editable])).get(name)?.[0] ?? join(editable, name);
            await writeAtomically(file, content).catch((error) => {
                throw new InputError(fill(SAYS.cannotSave, dirname(file), whyOf(error)));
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
        throw new InputError(joined(problems, 'semicolon'));
    const source = new Source(location, parts, options);
    if (options.watch || problems.length > 0)
        await source.reload();
    return source;
}
