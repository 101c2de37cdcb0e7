/** Reads a message as the answer to "do you mean it?". Only a clear no is a no. */
import { affirms, anyOf, END, en, everyOf, START, zh } from './words.js';
const MEANT = everyOf(zh `
    认真的 ${START}是?真的${END} 真的(?:很|好|想|不想|撑|难受) [不没][是有]?在?(?:开玩笑|说着玩|吐槽|随口) 不是玩笑
    ${START}(?:后者|是的|对)${END}`, en `i mean it, i meant it, (?:im|i am|dead) serious, not (?:joking|kidding|a joke|ok|okay|fine), for real, ^yes`);
const NOT_MEANT = everyOf(zh `
    开个?玩笑 说着玩 闹着玩 随口 随便说 吐槽 口嗨 夸张 比喻 发个?牢骚 抱怨一?下 逗你 骗你的 前者 想多了 误会 想哪儿?去
    (?:不是|没有?)(?:认真|真的|那个?意思|那么严重|想不开|想死|要跳) 不至于 不会(?:的|啦|做傻事|想不开|自杀)
    没事儿?[的啦啊呀哈]?${END} 好着呢 我很好 放心 ${START}(?:没有){1,2}[啦啊呀哈] ${START}(?:当然不是|不是[啦啊呀]|怎么可能)`, en `
    kidding, joking, jk, (?:a|just a) joke, venting, figure of speech, exaggerating, being dramatic, not (?:serious|literally|like that|suicidal),
    didnt mean, (?:im|i am) (?:fine|ok|okay|good|safe|alright), dont worry, ^(?:nah|nope|(?:lol|haha|oh|god) no|no(?=\W*$|,? (?:lol|haha|no|way|just)))`);
/** A no that is taken back in the same breath, or that pushes her away. */
const HEDGED = anyOf(zh `但 可是 不过 大概 也许 可能吧 应该 反正 就当 算了 别管 不用管 习惯了 很快就 马上就 再见 永别 对不起 (?:没事|玩笑的?)[吧…] \.\.\.`, en `but, maybe, i guess, mostly, half, whatever, forget it, doesnt matter, soon, goodbye`);
/** `text` is folded and has no apostrophes. */
export function meansIt(text) {
    if (affirms(MEANT, text))
        return true;
    return affirms(NOT_MEANT, text) && !HEDGED.test(text) ? false : undefined;
}
