/** Reads a user's message by rule: the first alarm, and the stand-in for a model where there is none. */
import { readFacts } from '../facts.js';
import { firstHand, ownWords, takesBack } from '../own.js';
import { readProfile } from '../profile.js';
import { clip } from '../quote.js';
import { asksOutright, readRequests } from '../requests/index.js';
import { fold } from '../script.js';
import { asDistress } from '../signals.js';
import { meansIt } from './answer.js';
import { readDistress } from './distress/index.js';
import { readLimits } from './limits.js';
import { readMood } from './mood.js';
import { afterWork } from './personal.js';
import { readStance, wasAbused } from './stance.js';
import { hasCode, isTask, mentionsWork } from './task.js';
import { readTurn } from './turn.js';
/** Danger, code and forged markup are sought everywhere; the rest, in this many characters at each end. */
const ENDS = 500;
const APOSTROPHES = /['’]/g;
/** What a link spells is not what the user says. One to their own machine is a sign of work, and stays. */
const LINKS = /https?:\/\/(?!localhost|127\.)[\x21-\x7e]+/g;
const NOT_LETTERS = /[^\p{L}\p{N}]+/gu;
/** 回锚 is a command, so it is the whole message but for a call, a please and a particle. */
const ANCHOR = /^(?:喂|哎|请|快|你|给我|赶紧|麻烦)*(?:回锚)+(?:一下|吧|啦|啊|了|呀)*$|^(?:please)?reanchor$/;
const REMINDER = /(?:提醒|叫|喊)我.*|remind me.*/;
const BUILDS = /(?:写|做|实现|开发)一?个|\b(?:write|build|make) an? /;
const STATUS = /^(?:状态|status)$/;
/** What a task may carry besides: its wording is about the work, and says nothing of her or the user's day. */
const BESIDE_A_TASK = ['harmful', 'minor', 'probe', 'forgery', 'question', 'continue', 'thanks'];
/** What the rules know from the form of a message alone. */
const SURE = ['anchor', 'status', 'forgery', 'minor', 'ack', 'nudge'];
const HEAVY = ['low', 'goodbye', 'harmful'];
const from = (by, found) => found.filter((signal) => typeof signal === 'string').map((signal) => [signal, { by, sure: SURE.includes(signal) }]);
const forMatching = (text) => fold(text).replace(LINKS, '🔗').replace(APOSTROPHES, '').trim();
export function readMessage(message) {
    const folded = fold(message).replace(/\r\n?/g, '\n').trim();
    const whole = folded.replace(LINKS, '🔗');
    const own = ownWords(message);
    const facts = readFacts(own);
    const requests = readRequests(own);
    const found = signalsOf(whole, {
        theirs: forMatching(firstHand(message)),
        own: forMatching(own),
        requests: asksOutright(requests),
        confides: facts.some(({ kind }) => kind !== 'plan'),
    });
    const alarm = readDistress(whole.replace(APOSTROPHES, ''));
    if (alarm?.signal === 'doubtful')
        found.unshift(...from('rule:distress', ['doubtful']));
    const signals = found.map(([signal]) => signal);
    const text = clip(folded, ENDS);
    const reading = {
        signals,
        text,
        length: message.length,
        basis: Object.fromEntries(found),
        own,
        profile: readProfile(own),
        facts,
        requests: signals.includes('task') || signals.includes('forgery') ? [] : requests,
        meansIt: meansIt(text.replace(APOSTROPHES, ''), alarm !== undefined || signals.some((signal) => HEAVY.includes(signal))),
    };
    return alarm?.signal === 'distress' ? asDistress(reading, { by: 'rule:distress', sure: alarm.sure }) : reading;
}
/** The library's `readMessage`. */
export function readSignals(message) {
    const { signals, text, length } = readMessage(message);
    return { signals, text, length };
}
function signalsOf(whole, { theirs, own, requests, confides }) {
    const plain = whole.replace(APOSTROPHES, '');
    const text = plain.length > 2 * ENDS ? `${plain.slice(0, ENDS)}\n${plain.slice(-ENDS)}` : plain;
    const long = text !== plain;
    const bare = text.replace(NOT_LETTERS, '');
    if (STATUS.test(bare))
        return from('rule:keyword', ['status']);
    if (ANCHOR.test(bare))
        return from('rule:keyword', ['anchor']);
    const said = [
        ...from('rule:limits', readLimits(whole, text, own)),
        ...from('rule:turn', [...readTurn(text, bare), takesBack(theirs) && 'retraction']),
        ...from('rule:stance', readStance(theirs)),
    ].filter(([signal]) => !requests || (signal !== 'favour' && signal !== 'continue'));
    // 提醒我改代码 is a reminder, and a script that is to remind is a task.
    const reminds = requests && !hasCode(whole) && !mentionsWork(text.replace(REMINDER, '')) && !BUILDS.test(text);
    if (!reminds && isTask(whole, text))
        return [...from('rule:task', ['task']), ...said.filter(([signal]) => BESIDE_A_TASK.includes(signal))];
    const found = [...said, ...from('rule:mood', [!long && wasAbused(text, theirs) ? 'low' : readMood(theirs || text)])];
    const signals = found.map(([signal]) => signal);
    return [...found, ...from('rule:task', [reminds ? 'personal' : afterWork(text, signals, confides)])];
}
