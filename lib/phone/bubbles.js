/** Her logged reply as messages for a phone: plain text, with a picture or an emoji for each marker that the page would draw. */
import { fold } from '../text/script.js';
import { CHANNEL } from '../text/tidy/literal.js';
import { channelOf, splitRendered } from '../text/tidy/render.js';
/** For the stickers that every character has, and then for words that people name their own by. */
const EMOJI = [
    [/大笑|哈哈|笑死|laugh|lol/, '😂'],
    [/害羞|脸红|shy|blush/, '☺️'],
    [/生气|怒|哼|angry|mad/, '😤'],
    [/委屈|可怜|不开心|不高兴|难过|伤心|心碎|担心|pout|hurt|sad|unhappy|heartbr/, '🥺'],
    [/开心|高兴|笑|耶|happy|smile|yay/, '😊'],
    [/无语|汗|白眼|speechless|unamused/, '😑'],
    [/困|晚安|睡|sleep|tired|night/, '😴'],
    [/抱|hug/, '🤗'],
    [/疑|问号|\?|puzzle|confus|question|huh/, '🤔'],
    [/好的|收到|赞|\bok(?:ay)?\b|thumb/, '👌'],
    [/哭|泪|cry/, '😭'],
    [/惊|吓|shock|wow/, '😮'],
    [/爱|比心|心动|亲|love|heart/, '❤️'],
];
/** The cloud that the page draws for a sticker it does not know. */
const CLOUD = '☁️';
const MARKERS = new RegExp(CHANNEL.source, 'giu');
function standIn(marker) {
    const { channel, words = '' } = channelOf(marker) ?? {};
    if (!channel)
        return undefined;
    if (channel === 'voice')
        return { text: `🎤 ${words}` };
    if (channel === 'photo')
        return { text: `📷 ${words}`, picture: { album: 'photos', name: words } };
    const emoji = /\p{Extended_Pictographic}/u.test(words) ? words : EMOJI.find(([named]) => named.test(fold(words)))?.[1];
    return { text: emoji ?? CLOUD, picture: { album: 'stickers', name: words } };
}
const draftOf = (bubble) => standIn(bubble) ?? { text: bubble.replace(MARKERS, (marker) => standIn(marker)?.text ?? marker) };
/** The answer to a task stays in one piece, as it was written. */
export const draftsOf = (reply, work) => (work ? [reply.trim()] : splitRendered(reply)).map(draftOf);
