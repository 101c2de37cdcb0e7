/**
 * Users' patterns, matched without backtracking. A pattern becomes a small automaton whose states all advance
 * together, so a match costs at most its size times the length of the text, however it is written.
 */
import { InputError } from '../base/shape.js';
import { isNegated } from './negation.js';
import { parsePattern } from './pattern-syntax.js';
export const LONGEST_PATTERN = 500;
/** States, with counted repeats written out. */
const LARGEST = 700;
const LONGEST_TEXT = 500;
const isGap = (node) => node?.is === 'repeat' ? isGap(node.node) : node?.is === 'class' && node.gap;
const spellsNegation = (node) => (node.is === 'literal' && '不没别未无非'.includes(node.char)) ||
    (node.is === 'group' && node.branches.flat().some(spellsNegation)) ||
    (node.is === 'repeat' && spellsNegation(node.node));
/** Builds backwards from the end, which is state 0. */
function build(root) {
    const states = [{ kind: 'end' }];
    let work = 0;
    const add = (state) => states.push(state) - 1;
    function sequence(nodes, next, opens) {
        const negation = nodes.findIndex(spellsNegation);
        return nodes.reduceRight((after, node, index) => {
            const afterGap = isGap(nodes[index - 1]) && (negation < 0 || negation >= index);
            return emit(node, after, index === 0 ? opens : afterGap);
        }, next);
    }
    function emit(node, next, opens) {
        if (++work > LARGEST)
            throw new InputError('太复杂了，请拆成几条，或减少重复的次数');
        switch (node.is) {
            case 'literal':
                return add({ kind: 'step', accepts: (char) => char === node.char, char: node.char, opens, next });
            case 'class':
                return add({ kind: 'step', accepts: node.accepts, opens: opens && !node.gap, next });
            case 'anchor':
                return add({ kind: 'anchor', anchor: node.anchor, next });
            case 'group':
                return add({ kind: 'fork', to: node.branches.map((branch) => sequence(branch, next, opens)) });
            case 'repeat': {
                let entry = next;
                if (node.most === Number.POSITIVE_INFINITY) {
                    const to = [next];
                    entry = add({ kind: 'fork', to });
                    to.push(emit(node.node, entry, opens));
                }
                else {
                    for (let copy = node.least; copy < node.most; copy++) {
                        entry = add({ kind: 'fork', to: [next, emit(node.node, entry, opens)] });
                    }
                }
                for (let copy = 0; copy < node.least; copy++)
                    entry = emit(node.node, entry, opens);
                return entry;
            }
        }
    }
    return { start: emit(root, 0, false), states };
}
function holds(anchor, text, index) {
    if (anchor === '^')
        return index === 0;
    if (anchor === '$')
        return index === text.length;
    const isBoundary = /\w/.test(text[index - 1] ?? '') !== /\w/.test(text[index] ?? '');
    return isBoundary === (anchor === 'b');
}
/** Follows forks and anchors from `pending`, which it empties, to the states that need a character. */
function spread(states, pending, passes) {
    const seen = new Uint8Array(states.length);
    const steps = [];
    for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
        const state = states[id];
        if (seen[id] || !state)
            continue;
        seen[id] = 1;
        if (state.kind === 'step')
            steps.push(state);
        else if (state.kind === 'fork')
            for (const next of state.to)
                pending.push(next);
        else if (state.kind === 'anchor' && passes(state.anchor))
            pending.push(state.next);
    }
    return { steps, ended: seen[0] === 1 };
}
function automaton(source) {
    if (source.length > LONGEST_PATTERN)
        throw new InputError(`最多 ${LONGEST_PATTERN} 个字`);
    const { states, start } = build(parsePattern(source));
    const firsts = spread(states, [start], () => true).steps;
    if (firsts.length === 0)
        throw new InputError('里面没有要找的字');
    const openers = firsts.every(({ char }) => char !== undefined) ? new Set(firsts.map(({ char }) => char)) : undefined;
    const isAnchored = states.some(({ kind }) => kind === 'anchor');
    function test(folded) {
        const text = folded.slice(0, LONGEST_TEXT);
        let index = 0;
        let running = [];
        const passes = (anchor) => holds(anchor, text, index);
        for (const char of text) {
            const mayStart = openers?.has(char) ?? true;
            if (!mayStart && running.length === 0) {
                index += char.length;
                continue;
            }
            const starts = !mayStart ? [] : isAnchored ? spread(states, [start], passes).steps : firsts;
            const begun = starts.filter((step) => step.accepts(char));
            const going = running.filter((step) => step.accepts(char));
            const negated = (begun.length > 0 || going.some((step) => step.opens)) && isNegated(text, index);
            const taken = negated ? going.filter((step) => !step.opens) : going.concat(begun);
            index += char.length;
            const nexts = taken.map((step) => step.next);
            const { steps, ended } = spread(states, nexts, passes);
            if (ended)
                return true;
            running = steps;
        }
        return false;
    }
    return { size: states.length, test };
}
/**
 * Accepts literals, alternation, groups, classes, anchors and unnested repeats. A match is never empty.
 * Throws an `InputError` that names a refused pattern and says why.
 */
export function compilePattern(source) {
    try {
        return automaton(source);
    }
    catch (error) {
        if (!(error instanceof InputError))
            throw error;
        const shown = source.length > 80 ? `${source.slice(0, 80)}…` : source;
        throw new InputError(`不能用“${shown}”：${error.message}`);
    }
}
