/** The two prompt sections. Their text goes through variables, whose values the host does not scan for `{{…}}`. */
import { isCommandText } from './commands/spelling.js';
import { textOf } from './host.js';
import { hear, sectionsFor } from './turn/hearing.js';
export const SECTION_PREFIX = 'mianmian:';
/** Just after the host's own persona, and before its guidance on tools. */
const ORDER = 50;
const NONE = { mianmian_persona: '', mianmian_runtime: '' };
/** Only reads: the host asks at every step, and for diagnostics. */
function variables(runtime, agent) {
    return runtime.safely(() => {
        if (!agent || !runtime.isHers(agent))
            return NONE;
        const { persona, standing } = sectionsFor(runtime, runtime.live(agent));
        runtime.seams.note('prompt', 'worked');
        const cue = runtime.plain ? runtime.live(agent).plainCue : '';
        return { mianmian_persona: persona, mianmian_runtime: cue ? `${standing}\n\n${cue}` : standing };
    }, NONE);
}
/** Says whether there was anything new to hear, and so a new `plainCue`. */
async function hearPlainly(runtime, agent) {
    if (!runtime.plain || !runtime.safely(() => runtime.isHers(agent), false))
        return false;
    const chat = runtime.live(agent);
    const messages = chat.takeUnheard().filter((message) => !isCommandText(textOf(message)));
    if (messages.length === 0)
        return false;
    const reply = await hear(runtime, chat, messages).reply;
    chat.plainCue = reply?.cue ?? '';
    if (reply)
        chat.answer(reply);
    return true;
}
export function registerPrompt(runtime) {
    const { ctx } = runtime;
    for (const [index, part] of ['persona', 'runtime'].entries()) {
        const variable = `mianmian_${part}`;
        ctx.systemPrompt.variable(variable, ({ agent }) => variables(runtime, agent)[variable]);
        ctx.systemPrompt.section({ name: SECTION_PREFIX + part, order: ORDER + index, text: `{{${variable}}}` });
    }
    // With `delivery: plain` the prompt is the cue's only way in, so a message is heard before the prompt is final.
    ctx.on('system-prompt/assemble', async (_, { agent }, next) => {
        const assembly = await next();
        if (!agent || !(await hearPlainly(runtime, agent)))
            return assembly;
        return { ...assembly, variables: { ...assembly.variables, ...variables(runtime, agent) } };
    });
}
