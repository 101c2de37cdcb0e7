/** The reflection's say on who the user is and on a hurt: the lasting changes that no rule makes on a guess. */
import { object, oneOf, scalar } from '../../base/shape.js';
import { NUMBER, readNumber } from '../../text/numerals.js';
import { monthDay } from '../../text/profile.js';
import { fold } from '../../text/script.js';
import { noteAffection } from '../modules/affection/index.js';
import { inCare, takenForMinor } from '../modules/care/index.js';
import { named } from '../modules/memory/profile.js';
import { name } from '../turn/steps/name.js';
import { WORDS } from '../words/index.js';
import { validItems } from './part.js';
const ADULT = 18;
/** Nobody younger types; such an age is a joke, or a child's or a pet's. */
const YOUNGEST = 6;
const statementShape = object({
    is: oneOf(['name', 'gender', 'birthday', 'age']),
    value: scalar('', {}, (value) => (['string', 'number'].includes(typeof value) ? String(value).trim() : undefined)),
    lines: scalar('', {}, (value) => value),
}, { open: true });
const theirs = (lines) => lines.filter(({ who }) => who === 'user');
const NUMBERS = new RegExp(NUMBER, 'g');
/** An age or a birthday can also be told without its figure. */
const OF_SCHOOL_AGE = /未成年|[初高][一二三中]|小学|年级|中考|\b(?:minor|underage|grade|\w+teen|twelve|eleven|(?:middle|high) school)\b/;
const OF_BIRTHDAY = /生日|birthday/;
/** Whether a line says what the model cites it for. Both are folded. */
function supports(line, is, value) {
    if (is === 'gender')
        return true;
    if (is === 'name')
        return line.includes(value);
    const said = (line.match(NUMBERS) ?? []).map(readNumber);
    if (is === 'birthday')
        return said.includes(Number(/\d+(?=\D*$)/.exec(value)?.[0])) || OF_BIRTHDAY.test(line);
    // 快满十五了 is fourteen.
    const age = Number.parseInt(value, 10);
    return said.includes(age) || said.includes(age + 1) || OF_SCHOOL_AGE.test(line);
}
function withAge(state, age, { at, text }) {
    // What the user has since called a misreading is not read that way again.
    const minor = age >= YOUNGEST && age < ADULT && at > (state.care.minorLiftedAt ?? 0);
    return minor ? { ...state, care: takenForMinor(state.care, { at, words: text, by: 'model' }) } : state;
}
function withStatement(state, is, value, line) {
    const { profile } = state;
    if (is === 'age')
        return withAge(state, Number.parseInt(value, 10), line);
    if (is === 'gender')
        return value === 'male' || value === 'female' ? { ...state, profile: { ...profile, gender: value } } : state;
    if (is === 'birthday') {
        const [month = 0, day = 0] = value.split(/\D+/).filter(Boolean).slice(-2).map(Number);
        return { ...state, profile: { ...profile, birthday: monthDay(month, day) ?? profile.birthday } };
    }
    return state.nameAsks.chosen ? state : { ...state, profile: named(profile, value) };
}
function withHurt(state, line, scene) {
    if (!line || line.at <= (state.care.hurtNotedAt ?? 0) || inCare(state.care, scene))
        return state;
    const affection = noteAffection(state.affection, 'hurt', line.text, scene);
    return { ...state, affection, care: { ...state.care, hurtNotedAt: scene.at } };
}
export const userPart = {
    ask: (state, scene) => ({
        instructions: WORDS[scene.persona.language].care.reflection,
        context: name.standing?.(state, scene).join(''),
        tokens: 100,
    }),
    apply(state, answer, cited, scene) {
        const told = validItems(answer.user ?? [], statementShape, 4).reduce((now, { is, value, lines }) => {
            const own = theirs(cited(lines));
            const line = own.find(({ text }) => supports(fold(text), is, fold(value)));
            return line ? withStatement(now, is, value, line) : now;
        }, state);
        return withHurt(told, theirs(cited(answer.hurt)).at(-1), scene);
    },
};
