/** Character cards V1, V2 and V3. Fields of the wrong type are common in them, and cost only themselves. */
import { InputError, isRecord } from '../../base/shape.js';
import { MAX_PROSE_LENGTH } from '../../persona/parse.js';
import { quote } from '../../text/quote.js';
import { readBook } from './book.js';
import { filesOf, nameOf, nameOfFile } from './draft.js';
import { fieldsOf, hasContent, itemsOf, othersIn, someOf, wordsOf } from './json.js';
import { withMacros } from './macros.js';
import { greetingIn, tidyExamples, tidyProse } from './speech.js';
/** Fields that become prose, with their headings. */
const SECTIONS = {
    description: '你是谁',
    personality: '性格',
    scenario: '处境',
    system_prompt: '要求',
    post_history_instructions: '另外',
};
const TEXTS = [...Object.keys(SECTIONS), 'first_mes', 'mes_example', 'name', 'nickname'];
const OF_CARDS_ONLY = ['personality', 'scenario', 'first_mes', 'mes_example', 'character_book'];
const LEFT_OUT = {
    creator_notes: '作者写给读者的说明，不给模型看',
    alternate_greetings: '备选开场白，这里由你先开口',
    group_only_greetings: '群聊开场白',
};
const READ = [...TEXTS, ...Object.keys(LEFT_OUT), 'character_book', 'extensions', 'assets', 'spec', 'spec_version'];
/** Past this many characters, the user hears what the prose costs. */
const LONG_PROSE = 4000;
const ICON = /^data:image\/(png|jpeg|webp|gif);base64,/i;
/** A card says who the two are to each other, which the usual words for a new acquaintance would contradict. */
const STAGES = {
    stranger: '照人设里写的，没写就是刚认识',
    acquaintance: '照人设里写的，比起初熟了',
    friend: '照人设里写的，说话随便',
};
function dataOf(json) {
    const top = fieldsOf(json);
    return isRecord(top.get('data')) ? fieldsOf(top.get('data')) : top;
}
export function isCard(json) {
    const data = dataOf(json);
    return (/^chara_card/i.test(wordsOf(fieldsOf(json).get('spec'))) ||
        OF_CARDS_ONLY.some((key) => data.has(key)) ||
        (data.size === 2 && data.has('name') && data.has('description')));
}
/** A picture that a V3 card holds in itself. One at an address is never fetched. */
function iconIn(assets) {
    const uris = assets.filter((asset) => asset.get('type') === 'icon').map((asset) => wordsOf(asset.get('uri')));
    const uri = uris.find((found) => ICON.test(found));
    const [head, type] = ICON.exec(uri ?? '') ?? [];
    return uri && head
        ? { ending: `.${type?.toLowerCase()}`, bytes: Buffer.from(uri.slice(head.length), 'base64') }
        : undefined;
}
function leftOut(data, assets, hasIcon) {
    const mistyped = TEXTS.filter((key) => typeof data.get(key) !== 'string' && hasContent(data.get(key)));
    const book = data.get('character_book');
    const extensions = othersIn(fieldsOf(data.get('extensions')), ['depth_prompt']).map((key) => `extensions.${key}`);
    const others = [...othersIn(data, READ), ...extensions];
    const unused = assets.filter((asset) => asset.get('uri') !== 'ccdefault:').length - Number(hasIcon);
    return [
        ...Object.entries(LEFT_OUT).map(([key, why]) => hasContent(data.get(key)) && `${key}：${why}`),
        mistyped.length > 0 && `${someOf(mistyped)}：不是文字`,
        typeof book !== 'object' && hasContent(book) && 'character_book：不是世界书的格式',
        unused > 0 && `assets：${unused} 个附带的图片或文件`,
        others.length > 0 && `这里用不上的字段：${someOf(others)}`,
    ].filter((line) => line !== false);
}
const tooLong = () => new InputError(`角色卡的设定和示例太长，合起来最多 ${MAX_PROSE_LENGTH} 个字`);
/** `picture` is the PNG that the card came in. */
export function readCard(json, fileName, picture) {
    const data = dataOf(json);
    const reminder = fieldsOf(fieldsOf(data.get('extensions')).get('depth_prompt')).get('prompt');
    const written = (key) => wordsOf(data.get(key));
    if (TEXTS.reduce((sum, key) => sum + written(key).length, wordsOf(reminder).length) > MAX_PROSE_LENGTH)
        throw tooLong();
    const given = nameOf(data.get('name')) || nameOf(fieldsOf(json).get('name'));
    const nickname = nameOf(data.get('nickname'));
    const name = given || nickname || nameOfFile(fileName);
    const names = ['{{char}}', name, nickname].filter(Boolean);
    const unknown = new Set();
    const called = (text) => (nickname ? text.replaceAll('{{char}}', () => nickname) : text);
    const tidy = (text) => called(tidyProse(withMacros(text, unknown), names));
    const book = readBook(data.get('character_book'), nickname || name, tidy);
    const greeting = greetingIn(withMacros(written('first_mes'), unknown), names);
    const examples = tidyExamples(withMacros(written('mes_example'), unknown), names);
    const sections = [
        ...Object.entries(SECTIONS).map(([key, heading]) => [heading, tidy(written(key))]),
        ['背景', book.prose.join('\n\n')],
        ['记住', tidy(wordsOf(reminder))],
        [
            '你说话的样子（只是例子，没有发生过）',
            called([greeting && `{{char}}：${greeting}`, examples].join('\n\n').trim()),
        ],
    ].filter(([, text]) => text);
    if (sections.length === 0 && book.count === 0 && !given)
        throw new InputError('角色卡是空的：没有名字，也没有设定');
    const prose = ['你是{{char}}。', ...sections.map(([heading, text]) => `## ${heading}\n${text}`)].join('\n\n');
    if (prose.length >= MAX_PROSE_LENGTH)
        throw tooLong();
    const summary = tidy(written('description') || written('personality')).split(/[。\n]/)[0] ?? '';
    const files = filesOf(prose, {
        name,
        ...(nickname && nickname !== name && { aliases: [nickname] }),
        description: quote(summary.replaceAll('{{char}}', () => name).replaceAll('{{user}}', '你')),
        relationship: { stages: STAGES },
        lore: book.lore,
    });
    const assets = itemsOf(data.get('assets')).map(fieldsOf);
    const icon = picture ? undefined : iconIn(assets);
    const avatar = picture ?? icon;
    if (avatar)
        files.set(avatar.ending, avatar.bytes);
    const lines = (...all) => all.filter((line) => line !== false);
    const narrated = (key, kept) => written(key) !== '' &&
        (kept ? /[*＊“"「（(]/.test(written(key)) && `${key} 里的动作和旁白：只留了说的话` : `${key}：没有说出口的话`);
    return {
        name,
        files,
        loreEntries: book.count,
        taken: lines(`人设 ${prose.length} 字`, book.count > 0 &&
            `世界书 ${book.count} 条${book.prose.length > 0 ? `，其中 ${book.prose.length} 条常驻的写进了人设` : ''}`, avatar !== undefined && '头像'),
        dropped: lines(narrated('first_mes', greeting), narrated('mes_example', examples), ...book.dropped, ...leftOut(data, assets, icon !== undefined)),
        notes: lines(!given && !nickname && '角色卡里没有名字，用了文件名', unknown.size > 0 && `这些宏不会展开，模型看到的是原样：${someOf(unknown)}`, prose.length > LONG_PROSE && '人设比较长，每一轮都会发给模型，删短一些更省'),
    };
}
