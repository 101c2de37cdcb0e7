/** What the messenger keeps across a restart, in one small file beside her state. It holds none of the user's words. */
import { join } from 'node:path';
import { memoOn } from '../../base/memo.js';
import { queue } from '../../base/queue.js';
import { integer, list, object, orElse, text } from '../../base/shape.js';
import { instantShape } from '../../base/time.js';
import { decode, ifThere, MEGABYTE, parseJson, readBytes, writeAtomically } from '../../store/disk.js';
import { warn } from '../notices.js';
const FILE = 'messenger.json';
export const chatId = text(200, 1);
const shape = object({
    /** Oldest first. `count` is in bubbles. */
    unread: orElse(list(object({ chat: chatId, count: integer(1), at: instantShape })), []),
    /** The chats that opened with a character's greeting. */
    greeted: orElse(list(object({ chat: chatId, persona: text(200) })), []),
});
class Notebook {
    runtime;
    notes = shape.parse({});
    inOrder = queue();
    file;
    constructor(runtime) {
        this.runtime = runtime;
        this.file = join(runtime.home.stateDir, FILE);
        this.later(async () => {
            const bytes = await ifThere(readBytes(this.file, MEGABYTE));
            if (bytes)
                this.notes = shape.parse(parseJson(decode(bytes)));
        });
    }
    /** `notes`, with every change that has been asked for so far. */
    async latest() {
        await this.later(async () => { });
        return this.notes;
    }
    /** Resolves once `notes` has the change, which is before it is on disk. Nothing here is worth failing for. */
    change(edit) {
        return this.later(async () => {
            const notes = { ...this.notes, ...edit(this.notes) };
            if (JSON.stringify(notes) === JSON.stringify(this.notes))
                return;
            this.notes = notes;
            this.later(() => writeAtomically(this.file, JSON.stringify(this.notes)));
        });
    }
    later(job) {
        const done = this.inOrder(job).catch(warn);
        this.runtime.track(done);
        return done;
    }
}
export const notebookOf = memoOn((runtime) => new Notebook(runtime));
