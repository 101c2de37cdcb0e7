/** Estimates DeepSeek's tokens, erring high. The host's meter counts four characters a token, a third of the truth in Chinese. */
import { memoOn } from '../../base/memo.js';
/** Tokens a character. */
const WEIGHT = { letter: 0.3, space: 0.05, ascii: 0.7, common: 0.88, other: 1.8, astral: 2.4 };
/** The most that one costs. */
const PICTURE = 1024;
/** What the chat template adds to a message. */
const FRAMING = 3;
/** The first level of GB 2312: the 3,755 characters of everyday Chinese, which the tokenizer knows well. */
function everydayCharacters() {
    const cells = Array.from({ length: 3755 }, (_, at) => [0xb0 + Math.floor(at / 94), 0xa1 + (at % 94)]);
    return new Set(`${new TextDecoder('gbk').decode(Uint8Array.from(cells.flat()))}，。、；：？！“”（）…`);
}
let everyday;
function weightOf(char) {
    if (char.length > 1)
        return WEIGHT.astral;
    if (char <= '~')
        return char === ' ' ? WEIGHT.space : /[a-z]/.test(char) ? WEIGHT.letter : WEIGHT.ascii;
    everyday ??= everydayCharacters();
    return everyday.has(char) ? WEIGHT.common : WEIGHT.other;
}
export function tokensIn(text) {
    let tokens = 0;
    for (const char of text)
        tokens += weightOf(char);
    return Math.ceil(tokens);
}
const tokensOfBlock = (block) => block.type === 'image' ? PICTURE : tokensIn(block.text ?? JSON.stringify(block));
export const tokensOf = memoOn(({ content }) => content.reduce((sum, block) => sum + tokensOfBlock(block), FRAMING));
