/** The library's face: the small part of `Companion` that programs may rely on. */
import { InputError, isRecord } from './base/shape.js';
import { helpNotices } from './engine/care.js';
import * as play from './engine/play.js';
import { readSettings } from './engine/settings.js';
import { emitWarning, open } from './open.js';
import { fromSketch } from './persona/sketch.js';
import { readMessage } from './text/read/index.js';
/** The memories that `render` is given. */
const RENDER_MEMORIES = 3;
export function characterOf(companion, render) {
    const ownVoice = render ? 'custom' : 'offline';
    let voice = ownVoice;
    const mood = () => companion.status().mood;
    async function rendered(text, say, options) {
        const memories = companion.recall(text, { k: RENDER_MEMORIES });
        const { id, work } = await companion.receive(text, { ...options, oneShot: true });
        await companion.compose(id);
        // Care is not left to a game's templates.
        const words = companion.needsCare(id) && !work ? companion.speak(id).split('\n') : await say(text, memories, mood());
        const lines = [words].flat().filter((line) => line !== '');
        if (lines.some((line) => typeof line !== 'string'))
            throw new InputError('render 应返回文字，或文字的列表');
        await companion.said(id, lines.join('\n'));
        return lines;
    }
    return {
        receive: (text, { chat, zone } = {}) => companion.receive(text, { chat, zone }),
        compose: (id) => companion.compose(id),
        replied(id, text) {
            voice = 'model';
            return companion.replied(id, text);
        },
        async owed() {
            await companion.refresh();
            await companion.reachOut();
            return companion.owed();
        },
        async chat(text, { chat, zone } = {}) {
            voice = ownVoice;
            const lines = await (render ? rendered(text, render, { chat, zone }) : companion.chat(text, { chat, zone }));
            return [...lines, ...helpNotices(readMessage(text).signals, companion.scene())];
        },
        status: () => ({ ...companion.status(), voice }),
        observe: (text, options) => companion.observe(text, options),
        recall: (query, options) => companion.recall(query, options),
        act: () => companion.change(play.act),
        feel: (event, valence) => companion.change((state, scene) => play.feel(state, event, valence, scene)).then(mood),
        feedback: (kind, action) => companion.change((state, scene) => play.feedback(state, kind, action, scene)),
        grow: () => companion.change(play.grow),
        get mood() {
            return mood();
        },
        close: () => companion.close(),
    };
}
/** Without `stateDir` she lives in memory. A bad setting is named to `warn`, and takes its default. */
export async function openCompanion(options = {}) {
    const { persona, now = Date.now, warn = emitWarning, ...config } = options;
    if (typeof now !== 'function' || !Number.isFinite(now()))
        throw new InputError('now 应为一个返回毫秒时间戳的函数');
    // A program has none of DSH's commands, so no notice may point to one.
    const { settings, problems } = readSettings({ ...config, registerCommands: false });
    for (const problem of problems)
        warn(problem);
    const { render, ...sketch } = typeof persona === 'object' && isRecord(persona) ? persona : { render: undefined };
    if (render !== undefined && typeof render !== 'function')
        throw new InputError('persona.render 应为一个函数');
    const given = isRecord(persona) ? fromSketch(sketch) : persona;
    return characterOf(await open({ settings: () => settings, persona: given, now, warn }), render);
}
