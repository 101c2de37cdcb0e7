/** Reads the part of regular-expression syntax that a rule may use. Its literals come out folded, as messages are. */
import { InputError } from '../base/shape.js';
import { fold } from './script.js';
const DEEPEST = 8;
const CONTROLS = { n: '\n', r: '\r', t: '\t', f: '\f', v: '\v' };
const SIGNS = {
    '?': [0, 1],
    '*': [0, Number.POSITIVE_INFINITY],
    '+': [1, Number.POSITIVE_INFINITY],
};
function refuse(why) {
    throw new InputError(why);
}
const repeats = (node) => (node.is === 'repeat' && node.most > 1) || (node.is === 'group' && node.branches.flat().some(repeats));
function literal(char) {
    const nodes = Array.from(fold(char), (each) => ({ is: 'literal', char: each }));
    return nodes.length === 1 && nodes[0] ? nodes[0] : { is: 'group', branches: [nodes] };
}
/** A repeated class is asked about one character once for each copy, and a long class is slow to ask. */
function remembering(accepts) {
    let last = { char: '', accepted: false };
    return (char) => {
        if (char !== last.char)
            last = { char, accepted: accepts(char) };
        return last.accepted;
    };
}
class Parser {
    rest;
    constructor(rest) {
        this.rest = rest;
    }
    whole() {
        const node = this.group(0);
        return this.rest ? refuse('多了一个右括号') : node;
    }
    /** Consumes what `start`, which must begin with ^, matches. */
    take(start) {
        const match = start.exec(this.rest);
        if (match)
            this.rest = this.rest.slice(match[0].length);
        return match;
    }
    char() {
        return this.take(/^./su)?.[0] ?? refuse('没写完');
    }
    /** A Chinese keyboard types ｜, and people space out their alternatives. */
    group(depth) {
        if (depth > DEEPEST)
            refuse(`括号最多套 ${DEEPEST} 层`);
        const branches = [];
        do {
            const branch = [];
            while (this.rest && !/^(\s*[|｜]|\))/.test(this.rest))
                branch.push(this.repeated(this.atom(depth)));
            branches.push(branch);
        } while (this.take(/^\s*[|｜]\s*/));
        return { is: 'group', branches };
    }
    repeated(node) {
        const match = this.take(/^(?:([?*+])|\{(\d+)(,(\d*))?\})\??/);
        if (!match)
            return node;
        const [, sign = '', from, comma, to] = match;
        const [least, most] = SIGNS[sign] ?? [Number(from), comma ? Number(to || Number.POSITIVE_INFINITY) : Number(from)];
        if (least > most)
            refuse('重复的次数写反了');
        if (most > 1 && repeats(node))
            refuse('重复里面不能再套重复');
        return { is: 'repeat', node, least, most };
    }
    atom(depth) {
        if (this.take(/^\(\?<?[=!]/))
            refuse('不支持前后查找，否定的说法会自动避开');
        if (this.take(/^\((\?:|\?<\w+>)?/)) {
            const group = this.group(depth + 1);
            return this.take(/^\)/) ? group : refuse('少了一个右括号');
        }
        if (this.take(/^([?*+]|\{\d+(,\d*)?\})/))
            refuse('重复符号前面没有可以重复的字');
        const anchor = this.take(/^(?:[$^]|\\[bB])/)?.[0].at(-1);
        if (anchor)
            return { is: 'anchor', anchor: anchor };
        if (this.take(/^\./))
            return { is: 'class', accepts: (char) => char !== '\n', gap: true };
        if (this.take(/^\[/))
            return this.set();
        const member = this.member();
        return typeof member === 'string' ? literal(member) : { is: 'class', accepts: remembering(member), gap: false };
    }
    /** One character, or a named class of them. */
    member() {
        const named = this.take(/^\\([dDsSwW]|[pP]\{[\w=]+\})/)?.[0];
        if (named) {
            try {
                const one = new RegExp(named, 'u');
                return (char) => one.test(char);
            }
            catch {
                refuse(`不认识 ${named}`);
            }
        }
        const units = this.take(/^(\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2})/)?.[0];
        if (units) {
            const low = /^\\ud[89ab]/i.test(units) ? this.take(/^\\u[dD][c-fC-F][\da-fA-F]{2}/)?.[0] : undefined;
            return String.fromCharCode(...[units, low ?? []].flat().map((each) => Number.parseInt(each.slice(2), 16)));
        }
        if (!this.take(/^\\/))
            return this.char();
        const escaped = this.char();
        if (/[1-9k]/.test(escaped))
            refuse('不支持反向引用');
        return CONTROLS[escaped] ?? (/[a-z\d]/i.test(escaped) ? refuse(`不认识 \\${escaped}`) : escaped);
    }
    set() {
        const negated = this.take(/^\^/) !== null;
        const singles = new Set();
        const tests = [];
        while (!this.take(/^\]/)) {
            if (!this.rest)
                refuse('少了一个右方括号');
            const first = this.member();
            if (typeof first !== 'string')
                tests.push(first);
            else if (this.take(/^-(?=[^\]])/))
                tests.push(range(first, this.member()));
            else
                for (const char of fold(first))
                    singles.add(char);
        }
        const accepts = (char) => (singles.has(char) || tests.some((test) => test(char))) !== negated;
        return { is: 'class', accepts: remembering(accepts), gap: negated };
    }
}
function range(first, last) {
    const code = (char) => char.codePointAt(0) ?? 0;
    if (typeof last !== 'string' || code(first) > code(last))
        refuse('方括号里的范围不对');
    const holds = (char) => code(char) >= code(first) && code(char) <= code(last);
    return (char) => holds(char) || (char >= 'a' && char <= 'z' && holds(char.toUpperCase()));
}
/** Throws an `InputError` that says why a pattern is refused. */
export const parsePattern = (source) => new Parser(source).whole();
