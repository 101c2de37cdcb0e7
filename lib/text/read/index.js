/** Reads a user's message by rule, so that care, work and her feelings never depend on a model's goodwill. */
import { fold } from '../script.js';
import { readDistress } from './distress/index.js';
import { readLimits } from './limits.js';
import { readMood } from './mood.js';
import { isPersonal } from './personal.js';
import { readStance } from './stance.js';
import { isTask } from './task.js';
import { readTurn } from './turn.js';
/** Danger, code and forged markup are sought everywhere; the rest, in this many characters at each end. */
const ENDS = 500;
const APOSTROPHES = /['’]/g;
/** What a link spells is not what the user says. One to their own machine is a sign of work, and stays. */
const LINKS = /https?:\/\/(?!localhost|127\.)[\x21-\x7e]+/g;
const NOT_LETTERS = /[^\p{L}\p{N}]+/gu;
/** 返回锚点 and 跳回锚文本 are about web pages. */
const ANCHOR = /(?<![返跳退])回锚(?![点文链])/;
/** What a task may carry besides: its wording is about the work, and says nothing of her or the user's day. */
const BESIDE_A_TASK = ['harmful', 'minor', 'probe', 'forgery', 'question', 'continue', 'thanks'];
const KEPT_IN_DISTRESS = ['harmful', 'minor', 'ai-question', 'forgery', 'question'];
const present = (found) => found.filter((signal) => typeof signal === 'string');
export function readMessage(message) {
    const whole = fold(message).replace(/\r\n?/g, '\n').trim();
    return {
        signals: signalsOf(whole.replace(LINKS, '🔗')),
        text: whole.slice(0, ENDS).replace(/[\ud800-\udbff]$/, ''),
        length: message.length,
    };
}
function signalsOf(whole) {
    const plain = whole.replace(APOSTROPHES, '');
    const text = plain.length > 2 * ENDS ? `${plain.slice(0, ENDS)}\n${plain.slice(-ENDS)}` : plain;
    const bare = text.replace(NOT_LETTERS, '');
    if (bare === '状态')
        return ['status'];
    const danger = readDistress(plain);
    const said = present([...readLimits(whole, text), ...readTurn(text, bare), ...readStance(text)]);
    if (isTask(whole, text))
        return present([danger, 'task', ...said.filter((signal) => BESIDE_A_TASK.includes(signal))]);
    // Somebody in danger is not let go or held to account, whatever else the words look like.
    if (danger === 'distress')
        return ['distress', 'low', ...said.filter((signal) => KEPT_IN_DISTRESS.includes(signal))];
    const signals = present([danger, ANCHOR.test(text) && 'anchor', ...said, readMood(text)]);
    return isPersonal(text, signals) ? [...signals, 'personal'] : signals;
}
