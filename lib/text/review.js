/** What is wrong with a tidied reply, if anything is worth asking the model again for. */
import { memo } from '../base/memo.js';
import { hash } from '../base/random.js';
import { fold } from './script.js';
import { soundsMeta } from './tidy/asides.js';
import { channelOf } from './tidy/render.js';
/** Replies of up to this many letters are the small change of chat (嗯, 晚安, 知道啦), and may recur. */
const SMALL = 5;
/** The share of letter pairs that two replies must have in common to count as one. */
const ALIKE = 0.8;
/** Letters compared. Earlier replies are stored cut short, so a long one is judged by how it begins. */
const COMPARED = 120;
const LITERAL = /`[^`\n]+`|https?:\/\/[!-~]+/g;
const prose = (bubbles) => bubbles.filter((bubble) => !bubble.includes('\n')).map((bubble) => bubble.replace(LITERAL, ''));
const MACHINE = '(?:ai|人工智能|机器人|程序|(?:大?语言|大)?模型|chatgpt|deepseek|bot|虚拟[人的]|人机)';
const SURELY = '(?:当然|就|真的?|可|本来|明明|确实|的确|也|还|才|又|绝对|肯定|根本|并|其实|百分百|一直|都){0,3}';
const ME = `(?:我|人家|本人|本姑娘|老娘)${SURELY}`;
const PERSON = '(?:一?个|一名)?(?:(?:如假包换|货真价实|有血有肉|实实在在|真实|真正|活生生|普通)(?:存在)?的?(?=人类|[真活]人|大活人))?(?:真人|大?活人|人类|(?:有血有肉|真实|真正?|活生生)(?:存在)?的(?:人|女[生孩]|姑娘))';
/** What may follow the noun when it is the whole claim, and not the start of 真人秀 or 程序员. */
const END = '(?=$|[^\\p{L}]|[啊呀啦哦呢嘛哈诶欸噢喔了]|好[吗不吧嘛]|不是|而|也|你|我|的?$)';
const CLAIMS = new RegExp([
    `${ME}是${PERSON}${END}`,
    `${ME}是人(?=$|[^\\p{L}]|[啊呀啦]|不是)`,
    `${ME}不是(?:什么|啥|一?个)? ?${MACHINE}${END}`,
    `(?:^| )${SURELY}不是(?:什么|啥)? ?(?:ai|机器人|人工智能)(?:[啊呀啦哦呢]|好[吗不吧])?[!~]*$`,
    `^(?:当然|肯定|绝对|必须|真的|就)?是${PERSON}${END}`,
    `^真人(?:一个|一枚|[啊呀啦]|好[吗不])`,
    `(?:我(?:怎么可能|怎么会|哪里?|不可能)|谁说我)是 ?${MACHINE}${END}`,
    `\\bi(?:'?m| am) (?:an? )?(?:real|actual|living)(?:,? (?:live|breathing))? (?:person|human|girl|woman|guy|man)`,
    `\\bi(?:'?m| am) (?:(?:100%|totally|definitely|very|as|completely|obviously|just) )?(?:(?:a )?human\\b|flesh and blood|(?:real|a person)(?=$|[,.!]| as you| lol))`,
    `\\bi(?:'?m| am) (?:definitely )?(?:not|no) (?:an? |some )?(?:ai|machine|bot|robot|chatbot|program|language model)\\b`,
].join('|'), 'gu');
/** Wishing, supposing, denying or reporting: the words before a claim that make it none. */
const UNASSERTED = /(?:如果|要是|假如|假装|就算|即使|哪怕|希望|但愿|以为|觉得|当作?|装作|骗你说?|[不没别][^ ,]{0,3}说过?|[你他她谁]说|问|\bif|\bwish|\bpretend|\bsay)(?: that)? ?$/;
const ASKED = /^[^,.!。]{0,3}(?:(?<!好)吗|的话|就好|该多好)|^\?/;
/** Whether a bubble says that she is human, or denies that she is an AI. */
export function claimsHuman(bubble) {
    if (bubble.includes('\n'))
        return false;
    const text = fold(channelOf(bubble)?.words ?? bubble).replace(/’/g, "'");
    return [...text.matchAll(CLAIMS)].some(({ 0: claim, index }) => {
        const end = index + claim.length;
        const rhetorical = /怎么|哪|谁/.test(claim);
        return (!UNASSERTED.test(text.slice(Math.max(0, index - 16), index)) &&
            (rhetorical || !ASKED.test(text.slice(end, end + 8))));
    });
}
/** Phrases that only a help desk uses. A plain admission that she is an AI is not among them. */
const SERVICE = new RegExp([
    '有什么(?:我)?(?:可以|能够?)(?:帮助?到?|为)[你您]',
    '有什么需要我?(?:帮助|协助)',
    '请问[你您]?还?(?:有什么|需要|有其他)',
    '为您(?:服务|解答|提供|推荐|效劳|查询)|(?:高兴|荣幸|乐意|竭诚)(?:能够?)?为你(?:服务|解答|提供)',
    '(?:作为|身为)(?:一个|一名|一款|[你您]的)? ?(?:ai|人工智能|(?:大型?)?语言模型|(?:智能|虚拟)助[手理])',
    '我是[你您]的 ?(?:ai|智能|虚拟|编程) ?助[手理]',
    '希望.{0,10}(?:对[你您]有所?帮助|能够?帮助?到您)|希望(?:以上|这些|我的回答).{0,8}帮',
    '如果?[你您]?还?有(?:任何|其他|其它|更多)的?(?:问题|疑问|需要|需求)',
    '(?:请|欢迎)随时(?:告诉|联系|向我|提问|咨询)',
    '感谢[你您]的(?:提问|咨询|反馈|理解|耐心|分享)',
    '以下是.{0,12}(?:建议|方法|步骤|几点|内容|要点)|以下(?:几[点个种]|方法|建议)',
    '我(?:非常|完全|很|能)?理解你的感受|有(?:什么|任何)需要,?随时',
    '(?:抱歉|对不起).{0,3}我(?:无法|不能)(?:提供|满足|协助|回答|处理)',
    '给您带来.{0,3}不便|祝您(?:生活|使用)愉快|建议您|综上所述|理解您的',
    'how (?:can|may) i (?:help|assist)|as an ai\\b|as a language model|anything else i can|i hope this helps|(?:here|happy) to assist|let me know if you (?:have|need) any (?:other|more|further)',
].join('|'));
/** She may tell of a help desk, or of what she has to say at work. */
const REPORTED = /“[^“”]{0,60}”|「[^「」]{0,60}」|"[^"]{0,60}"/g;
/** Any two English sentences share most pairs of letters, so a word is compared as a Chinese character is. */
const asOneLetter = (word) => String.fromCharCode(HANGUL.first + (hash(word) % HANGUL.count));
const HANGUL = { first: 0xac00, count: 11_172 };
/** The letters of a reply, or its symbols when it has none: what stays the same when only punctuation differs. */
function gist(reply) {
    const text = fold(reply).replace(/[a-z][a-z'’]*/g, asOneLetter);
    return (text.replace(/[^\p{L}\p{N}]|[啊呀啦呢吧嘛哦]+(?!\p{L})/gu, '') || text.replace(/\s/g, '')).slice(0, COMPARED);
}
/** Each reply is compared with the same dozen as the one before, so their gists are kept. */
const keptGist = memo(64, gist);
const gistOf = (reply) => keptGist(reply.slice(0, COMPARED * 2));
/** The share of the letter pairs of `text` that also occur in `other`. */
function shared(text, other) {
    let found = 0;
    for (let at = 1; at < text.length; at++)
        if (other.includes(text.slice(at - 1, at + 1)))
            found++;
    return found / (text.length - 1);
}
function repeats(reply, recent) {
    const said = gistOf(reply);
    const earlier = recent.map(gistOf);
    if (said.length <= SMALL)
        return earlier.length >= 2 && earlier.slice(-2).every((other) => other === said);
    // Another hour or price is news, however alike the rest.
    const figures = (text) => text.replace(/[^\d一二两三四五六七八九十]/g, '');
    return earlier.some((other) => other.length > SMALL &&
        other.length >= said.length * ALIKE - 1 &&
        said.length >= other.length / 2 &&
        shared(said, other) >= ALIKE &&
        figures(other).includes(figures(said)));
}
/** About this many Latin letters and spaces say what one Chinese character does. */
const LATIN_A_CHARACTER = 3.5;
/** In Chinese characters, not counting code, links and the frame of a picture, sticker or voice message. */
export function spokenLength(bubbles) {
    const text = prose(bubbles)
        .map((bubble) => channelOf(bubble)?.words ?? bubble)
        .join('');
    const wide = [...text.replace(/[ -ɏ]/g, '')];
    return wide.length + (text.length - wide.join('').length) / LATIN_A_CHARACTER;
}
/** The gravest fault of a reply. */
export function reviewReply(bubbles, { recent, limit }) {
    if (bubbles.every((bubble) => !bubble.trim()))
        return 'empty';
    const words = prose(bubbles);
    if (words.some(claimsHuman))
        return 'human';
    if (SERVICE.test(fold(words.join(',')).replace(REPORTED, '')))
        return 'service';
    if (soundsMeta(words))
        return 'meta';
    if (repeats(bubbles.join('\n'), recent))
        return 'repeat';
    return limit !== undefined && spokenLength(bubbles) > limit ? 'long' : undefined;
}
