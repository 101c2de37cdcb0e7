/**
 * Reflection: the one side call in which she thinks new journal lines over. The engine writes the request and later
 * takes in the answer; the call between the two is the host's.
 */
import { InputError, isRecord, scalar } from '../../base/shape.js';
import { hushLines } from '../modules/memory/record.js';
import { joined } from '../words/frame.js';
import { phrase } from '../words/index.js';
import { reflectionSystem, transcript } from '../words/reflection.js';
import { agendaPart } from './agenda.js';
import { allowedAt, attempted, batchUpTo, dueAt, LINE_SHOWN, nextBatch } from './batch.js';
import { memoryPart } from './facts.js';
import { lifePart } from './life.js';
import { validItems } from './part.js';
import { userPart } from './user.js';
const partsFor = (batch) => [memoryPart(batch), userPart, agendaPart, lifePart];
const LONGEST_ANSWER = 50_000;
const MOST_CITED = 20;
const tokenOf = ({ seed, memory }, to) => [seed, memory.reflection.upTo, memory.journal.edition, to].join('-');
/** When she would next reflect by herself, if she has anything to reflect on. */
export const reflectionDueAt = (state, scene) => dueAt(state.memory, scene);
/** Nothing if the user has said nothing new. */
export function reflectionRequest(state, scene) {
    const batch = nextBatch(state.memory, scene);
    const last = batch.at(-1);
    if (!last)
        return undefined;
    const questions = partsFor(batch).flatMap((part) => part.ask(state, scene) ?? []);
    return {
        token: tokenOf(state, last.id),
        system: reflectionSystem(questions.map(({ instructions }) => instructions), scene),
        user: joined([...questions.map(({ context }) => context), transcript(batch, LINE_SHOWN, scene)], '\n\n'),
        maxTokens: questions.reduce((sum, { tokens }) => sum + tokens, 0),
        chat: last.chat,
    };
}
/**
 * As `reflectionRequest`, for a call that is about to be made: it is counted, which keeps other processes from making
 * it too. `when`: only if it is `due`, if the limits on calls have `allowed` it, or `now` in any case.
 */
export function beginReflection(state, when, scene) {
    const from = when === 'due' ? dueAt(state.memory, scene) : when === 'allowed' ? allowedAt(state.memory, scene) : 0;
    if (from === undefined || from > scene.at || nextBatch(state.memory, scene).length === 0)
        return { state, result: undefined };
    const begun = { ...state, memory: attempted(state.memory, scene) };
    return { state: begun, result: reflectionRequest(begun, scene) };
}
/** Models put a fence, a thought or a sentence round their JSON. JSON with no key of the `instructions` is no answer. */
function answerIn(text, instructions) {
    const body = text.length > LONGEST_ANSWER ? '' : text.replace(/^[\s\S]*<\/think>/, '');
    try {
        const json = JSON.parse(body.slice(body.indexOf('{'), body.lastIndexOf('}') + 1));
        const keys = Object.keys(isRecord(json) ? json : {});
        if (isRecord(json) && (keys.length === 0 || keys.some((key) => instructions.includes(`\n"${key}"`))))
            return json;
    }
    catch {
        // Told below, as for JSON of another kind.
    }
    throw new InputError(phrase(({ reflection }) => reflection.notAnAnswer));
}
const numberShape = scalar('', {}, (value) => (/^\d+$/.test(String(value)) ? Number(value) : undefined));
const citing = (batch, hidden = []) => (numbers) => [...new Set(validItems(numbers, numberShape, MOST_CITED))]
    .sort((a, b) => a - b)
    .flatMap((number) => batch[number - 1] ?? [])
    .filter((line) => !hidden.includes(line));
/** Takes in the model's answer, once. Throws an `InputError`, and changes nothing, if it is not the JSON asked for. */
export function applyReflection(state, token, text, scene) {
    const to = Number(token.split('-').at(-1));
    const batch = token === tokenOf(state, to) ? batchUpTo(state.memory, to, scene) : [];
    if (batch.at(-1)?.id !== to)
        return { state, result: { applied: false, changes: 0 } };
    const asked = partsFor(batch).flatMap((part) => {
        const question = part.ask(state, scene);
        return question ? [{ part, question }] : [];
    });
    const answer = answerIn(text, asked.map(({ question }) => `\n${question.instructions}`).join(''));
    // A crisis that neither the rules nor a note saw is hidden before any part can make something of it.
    const hidden = citing(batch)(answer.private);
    const hushed = {
        ...state,
        memory: hushLines(state.memory, hidden, scene),
        recap: hidden.length > 0 ? undefined : state.recap,
    };
    const { memory, last, ...rest } = asked.reduce((now, { part }) => part.apply(now, answer, citing(batch, hidden), scene), hushed);
    const [before, after] = [new Set(state.memory.entries), new Set(memory.entries.map(({ id }) => id))];
    const changes = memory.entries.filter((entry) => !before.has(entry)).length + [...before].filter(({ id }) => !after.has(id)).length;
    return {
        state: {
            ...rest,
            // A redo must not put back what a note had replaced, over what has been made of it since.
            last: last && { ...last, note: undefined },
            memory: { ...memory, reflection: { ...memory.reflection, upTo: to, attempts: 0 } },
        },
        result: { applied: true, changes },
    };
}
