/** Plays a scripted day and the next on the real engine. */
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, clockText, instant, MINUTE, SECOND } from '../base/time.js';
import { field, percent } from '../companion/report.js';
import { statusOf } from '../engine/index.js';
import { DEFAULT_PERSONA } from '../persona/catalog.js';
import { personaSource, seedOf } from './character.js';
import { print } from './command.js';
import { SCRIPT } from './demo-script.js';
import { language, t } from './language.js';
import { FIRST_DAY, SETTINGS } from './simulate/index.js';
import { Life } from './simulate/life.js';
import { bold, dim, printBubbles, printNotices } from './terminal.js';
/** The pause after each line in a terminal, which makes the whole about half a minute. */
const BEAT = 250;
const DEFAULT_SEED = '23';
/** Who plays it, for a reader of each language. */
const SHOWN = { zh: DEFAULT_PERSONA, en: 'josie' };
const PATIENCE = 6 * MINUTE;
/** Plays the script on the engine, and gives what to print, a line at a time. */
function play(persona, seed) {
    const settings = { ...SETTINGS, seed, registerCommands: false, language: language() };
    const timeAt = (hour) => instant(addDays(FIRST_DAY, 1), Math.round(hour * 60), settings.timeZone);
    const lines = [];
    const show = (text) => void lines.push(() => print(text));
    const aside = (text) => show(dim(`      ${text}`));
    let shows;
    const life = new Life({ persona, settings }, timeAt(0), ({ owed, bubbles, scene, written }) => {
        if (shows === 'cue')
            aside(field(t, '给模型的提示', "The model's cue", owed.draft?.cue));
        if (written)
            aside(field(t, '假如模型写的是', 'Suppose the model wrote', written));
        for (const bubble of bubbles)
            lines.push(() => printBubbles(persona.name, [bubble], `${clockText(scene.minute)} `));
    });
    function say(utterance) {
        show(`${clockText(life.scene().minute)} ${field(t, '你', 'You', utterance.text)}`);
        if (utterance.reading)
            aside(field(t, '假如模型读出的是', 'Suppose the model read it as', JSON.stringify(utterance.reading)));
        for (const notice of life.say(utterance).notices)
            lines.push(() => printNotices([notice], '      '));
    }
    for (const act of SCRIPT) {
        life.until(timeAt(act.hour));
        shows = act.shows;
        show(`\n${bold(`◆ ${t(act.title)}`)}`);
        for (const said of act.says[persona.language]) {
            for (const each of [said].flat()) {
                life.until(life.at + SECOND);
                say(typeof each === 'string' ? { text: each } : each);
            }
            life.awaitReply(PATIENCE);
            life.until(life.at + 20 * SECOND);
        }
        life.until(timeAt(act.waits ?? 0));
        const { affection, mood, patience } = statusOf(life.state, life.scene());
        if (shows === 'feelings')
            aside(t(`好感 ${affection.display}，心情 ${mood}，耐心 ${percent(patience)}`, `affection ${affection.display}, mood ${mood}, patience ${percent(patience)}`));
        shows = undefined;
    }
    return lines;
}
export const demo = {
    summary: {
        zh: '半分钟看完她会些什么，不需要模型，也不动存档',
        en: 'See what she does in half a minute, with no model and nothing saved',
    },
    options: ['persona', 'seed', 'state-dir'],
    async run(call) {
        const { persona } = await personaSource(call.options.persona ?? SHOWN[language()], call.stateDir);
        print(t(`${persona.name}的两天。时间是快进的，台词是离线的；接上模型后，规矩不变，话由模型来说。`, `Two days with ${persona.name}, sped up and in stock lines. With a model the rules are the same, and the words are its own.`));
        for (const line of play(persona, seedOf(call.options.seed ?? DEFAULT_SEED))) {
            line();
            if (process.stdout.isTTY)
                await sleep(BEAT);
        }
        print(`\n${field(t, '自己聊聊', 'Try it yourself', 'mianmian chat')}`);
    },
};
