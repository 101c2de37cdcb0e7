/** A scripted day and the next. Only the user's words are written here, and a model's where it says so. */
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, clockText, instant, MINUTE, SECOND } from '../base/time.js';
import { statusOf } from '../engine/index.js';
import { DEFAULT_PERSONA } from '../persona/catalog.js';
import { personaSource, seedOf } from './character.js';
import { print } from './command.js';
import { FIRST_DAY, SETTINGS } from './simulate/index.js';
import { Life } from './simulate/life.js';
import { bold, dim, printBubbles, printNotices } from './terminal.js';
/** The pause after each line in a terminal, which makes the whole about half a minute. */
const BEAT = 250;
const DEFAULT_SEED = '7';
const PATIENCE = 6 * MINUTE;
const SCRIPT = [
    { title: '有自己的作息', hour: 8.7, says: ['早，在干嘛'], shows: 'cue' },
    { title: '记得你说过的事', hour: 8.75, says: ['我叫阿泽', '我不吃香菜', '我今天下午三点面试'] },
    { title: '连着发的几句，只回一次', hour: 12.2, says: [['那个', '你中午', '吃的啥']] },
    { title: '你讲你的，她也讲她的', hour: 12.25, says: ['我今天上班坐过站了', '然后呢'] },
    {
        title: '模型写的旁白和记事不会发出来；说了几分钟回来，就真的回来',
        hour: 12.35,
        says: [{ text: '下午还忙吗', written: '（托着腮）**还行吧。**我去接杯水，三分钟后找你<note>我:下午不忙</note>' }],
        waits: 12.5,
    },
    { title: '惦记着你的事，会先来问（要自己开启）', hour: 14, says: [], waits: 19 },
    { title: '好话听得进去', hour: 19.5, says: ['面试过了！太开心了', '谢谢你惦记着，你真好'], shows: 'feelings' },
    {
        title: '催急了会烦，骂她会伤心',
        hour: 20.5,
        says: [['人呢', '在吗', '？？', '怎么不回我', '说话呀', '人呢'], '你有病吧'],
        shows: 'feelings',
    },
    { title: '道歉有用', hour: 20.7, says: ['对不起，刚才是我不好'], shows: 'feelings' },
    {
        title: '正事不等待，不限长度，格式原样',
        hour: 21.2,
        says: [{ text: '帮我写个 Python 函数，把列表倒过来', written: '用切片：`def flip(xs): return xs[::-1]`' }],
    },
    { title: '“回锚”叫她回来；认真问，就说实话', hour: 21.3, says: ['回锚', '你到底是不是真人'] },
    { title: '夜里要睡觉', hour: 26, says: ['睡了吗'], waits: 32 },
    { title: '第二天也没忘；没说过的不编', hour: 36.2, says: ['你还记得我不吃什么吗', '你记得我的生日吗'] },
    { title: '你有危险时，几点都在', hour: 51, says: ['我不想活了'] },
];
/** Plays the script on the engine, and gives what to print, a line at a time. */
function play(persona, seed) {
    const settings = { ...SETTINGS, seed, registerCommands: false };
    const timeAt = (hour) => instant(addDays(FIRST_DAY, 1), Math.round(hour * 60), settings.timeZone);
    const lines = [];
    const show = (text) => void lines.push(() => print(text));
    const aside = (text) => show(dim(`      ${text}`));
    let shows;
    const life = new Life({ persona, settings }, timeAt(0), ({ owed, bubbles, scene, written }) => {
        if (shows === 'cue')
            aside(`给模型的提示：${owed.draft?.cue}`);
        if (written)
            aside(`假如模型写的是：${written}`);
        for (const bubble of bubbles)
            lines.push(() => printBubbles(persona.name, [bubble], `${clockText(scene.minute)} `));
    });
    function say(utterance) {
        show(`${clockText(life.scene().minute)} 你：${utterance.text}`);
        for (const notice of life.say(utterance).notices)
            lines.push(() => printNotices([notice], '      '));
    }
    for (const act of SCRIPT) {
        life.until(timeAt(act.hour));
        shows = act.shows;
        show(`\n${bold(`◆ ${act.title}`)}`);
        for (const said of act.says) {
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
            aside(`好感 ${affection.display}，心情 ${mood}，耐心 ${Math.round(patience * 100)}%`);
        shows = undefined;
    }
    return lines;
}
export const demo = {
    summary: '半分钟看完她会些什么，不需要模型，也不动存档',
    options: ['persona', 'seed', 'state-dir'],
    async run(call) {
        const { persona } = await personaSource(call.options.persona ?? DEFAULT_PERSONA, call.stateDir);
        print(`${persona.name}的两天。时间是快进的，台词是离线的；接上模型后，规矩不变，话由模型来说。`);
        for (const line of play(persona, seedOf(call.options.seed ?? DEFAULT_SEED))) {
            line();
            if (process.stdout.isTTY)
                await sleep(BEAT);
        }
        print('\n自己聊聊：mianmian chat');
    },
};
