/** A conversation in the offline voice, typed or piped, a line at a time. */
import { createInterface } from 'node:readline';
import { InputError } from '../base/shape.js';
import { characterOf } from '../companion/library.js';
import { headline, memoryText, report, statusLines } from '../companion/report.js';
import { feedbackShape, humourOf } from '../engine/index.js';
import { withCharacter } from './character.js';
import { print, warn } from './command.js';
import { columns } from './help.js';
import { dim, printBubbles, printNotices } from './terminal.js';
const CHAT = 'terminal';
const MOODS = { glad: '高兴', cross: '不痛快', even: '平常' };
const chances = (weights) => Object.entries(weights)
    .map(([id, chance]) => `${id} ${Math.round(chance * 100)}%`)
    .join('，');
const VERBS = {
    act: { help: '做一个小动作', run: async (game) => `动作：${await game.act()}` },
    mood: { help: '看心情，从 -1 到 1', run: ({ mood }) => `心情：${MOODS[humourOf(mood) ?? 'even']}（${mood}）` },
    observe: {
        help: '记住一件事',
        takes: '<内容>',
        async run(game, text, her) {
            if (!text)
                throw new InputError('要记住什么？例如 /observe 我不吃香菜');
            return `记住了：${memoryText(await game.observe(text), her.scene())}`;
        },
    },
    feedback: {
        help: '回应一个动作，默认是上一个',
        takes: '<praise|hug|poke|scold> [动作]',
        async run(game, rest) {
            const [kind, ...action] = rest.split(/\s+/);
            const weights = await game.feedback(feedbackShape.parse(kind || undefined, 'feedback'), action.join(' ') || undefined);
            return `各动作的机会：${chances(weights)}`;
        },
    },
    grow: {
        help: '进入下一个成长阶段，解锁新动作',
        run: async (game) => `成长阶段：${await game.grow()}（最高 3）。动作：${chances(game.status().habits.weights)}`,
    },
    snapshot: { help: '看完整的状态', run: (_game, _rest, her) => report(headline(her), ...statusLines(her)) },
    help: {
        help: '看这些命令',
        run: () => columns(Object.entries(VERBS).map(([name, { takes = '', help }]) => [`/${name} ${takes}`, help])),
    },
    quit: { help: '结束，Ctrl+D 也行', run: () => undefined },
};
/** The slash may be left out, but not from `help`: on its own that may be a cry for it. */
function verbIn(line) {
    const [, slash, word = '', rest = ''] = /^([/／]?)([a-z-]+)(?:\s+(.*))?$/i.exec(line) ?? [];
    const name = word.toLowerCase().replace(/^exit$/, 'quit');
    const verb = Object.hasOwn(VERBS, name) && (slash || name !== 'help') ? VERBS[name] : undefined;
    if (verb && (slash || verb.takes || !rest))
        return { verb, rest };
    if (slash)
        throw new InputError(`没有 /${word} 这个命令，/help 看有哪些`);
    return undefined;
}
async function say(her, text) {
    const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
    const { id, notices } = await her.receive(text, { chat: CHAT, oneShot: true, zone });
    printNotices(notices);
    await her.compose(id);
    printBubbles(her.persona.name, (await her.said(id, her.speak(id))).bubbles);
}
/** Says whether to go on. */
async function take(her, line) {
    const asked = verbIn(line);
    if (!asked)
        return say(her, line).then(() => true);
    await her.refresh();
    const answer = await asked.verb.run(characterOf(her), asked.rest, her);
    if (answer)
        print(answer);
    return answer !== undefined;
}
function banner(her, where) {
    const { slot, time } = her.status();
    const night = slot === 'sleep' && `那边现在是 ${time}，多发两句就醒了。`;
    return `${headline(her)}\n${dim(report(night, `离线台词，不调用模型。${where}。`, '/help 看命令，/quit 结束。'))}`;
}
async function converse(her, where) {
    const { stdin: input, stdout: output } = process;
    const typed = input.isTTY;
    if (typed)
        print(banner(her, where));
    const lines = createInterface({ input, output: typed ? output : undefined, prompt: '你：' });
    let ended = false;
    lines.once('close', () => {
        ended = true;
    });
    lines.prompt();
    for await (const line of lines) {
        try {
            if (line.trim() && !(await take(her, line.trim())))
                break;
        }
        catch (error) {
            if (!(error instanceof InputError))
                throw error;
            warn(error.message);
            if (!typed)
                process.exitCode = 1;
        }
        if (!ended)
            lines.prompt();
    }
    if (typed && ended)
        print('');
    // A pipe that is still open would keep the process alive after `quit`.
    input.destroy();
    lines.close();
}
export const chat = {
    summary: '在终端里聊天，用离线台词，不需要模型',
    options: ['persona', 'temporary', 'seed', 'state-dir'],
    run: (call) => withCharacter(call, call.options.temporary ? 'forget' : 'keep', (her, saved) => converse(her, saved ? `存档在 ${call.stateDir}` : '这次不存档'), { pace: 'instant', offline: true }),
};
