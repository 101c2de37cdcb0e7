/** The roll in a turn: the length and tone of a reply, given all that it has to carry, and the channel that it goes by. */
import { quote } from '../../../text/quote.js';
import { affectionAt } from '../../modules/affection/index.js';
import { attentionAt } from '../../modules/attention/index.js';
import { inCare } from '../../modules/care/index.js';
import { bodyAt } from '../../modules/cycle.js';
import { roll as rolled } from '../../modules/roll.js';
import { joined } from '../../words/frame.js';
import { hasTopic } from '../plan.js';
/** The stickers that every persona has. */
export const STICKERS = ['开心', '大笑', '害羞', '生气', '委屈', '无语', '困', '抱抱', '疑问', '好的'];
const ASSETS_NAMED = 20;
const TONE_WORDS = {
    warm: '语气温和',
    playful: '语气轻快',
    flat: '语气平常',
    prickly: '带点刺',
    tired: '懒懒的',
    cold: '冷淡些',
};
/** Turns that are worth the reminder to write a note. */
const NOTABLE = ['low', 'praise', 'affection', 'insult', 'apology'];
function shapeWords({ tone, length, slip }, signals) {
    if (length === undefined)
        return '语气温柔，长短随需要';
    const size = length <= 10 ? '10字以内' : `${length}字左右`;
    return joined([TONE_WORDS[tone], signals.includes('anchor') ? '20到60字' : size, slip && '可带个错别字，名字、数字、链接除外'], '，');
}
function channelWords({ settings, persona }) {
    const names = (all) => all
        .slice(0, ASSETS_NAMED)
        .map((name) => quote(name, 20))
        .join(' ');
    const stickers = `单独一行写[表情：名字]，有：${names([...new Set([...(persona.stickers ?? []), ...STICKERS])])}`;
    const album = persona.photos?.length ? `，相册里现成的可直接写名字：${names(persona.photos)}` : '';
    const usesStickers = persona.stickers?.length || persona.acts?.some(({ cue }) => cue?.includes('表情包'));
    return {
        text: usesStickers ? `发文字。提示了才发表情包：${stickers}` : '发文字',
        emoji: `以emoji和表情包为主，只带几个字。表情包${stickers}`,
        image: `每次发一张你拍的照片，单独一行写[图片：画面]${album}，再配几个字`,
        voice: '发语音：写成[语音：说的话]，短短一段，像嘴里说出来的',
    }[settings.channel];
}
export const roll = {
    plan(plan, { state, owed, slot, room }, scene, dice) {
        const affection = affectionAt(state.affection, scene, { minor: state.care.minor });
        const occasion = {
            signals: owed.signals,
            heard: owed.kind === 'reply' ? Math.max(1, owed.length) : 0,
            slot,
            woken: owed.woken,
            inCare: inCare(state.care, scene),
            serious: room.serious,
            tender: room.tender,
            irked: affection.sore || (owed.kind === 'reply' && state.attention.repeats > 1),
            carries: hasTopic(plan) || Boolean(plan.back),
            leanings: [bodyAt(state.bornOn, scene, state.cycle)?.tones ?? {}, affection.tones],
            turn: state.conversation.turns,
            ...attentionAt(state.attention, scene),
        };
        return { roll: rolled(state.rolls, occasion, scene, dice) };
    },
    commit: (state, { plan }) => ({ ...state, rolls: [...state.rolls, plan.roll].slice(-2) }),
    standing: (_, scene) => [`方式：${channelWords(scene)}`],
    cue({ roll }, { state, owed, has }) {
        const notable = NOTABLE.some(has) || (has('sharing') && owed.length >= 12) || state.nameAsks.pending;
        return [joined([shapeWords(roll, owed.signals), notable && roll.length !== undefined && '可写note'], '，')];
    },
};
