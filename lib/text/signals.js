/** What a message can be read as. One message may carry several. */
export const SIGNALS = [
    // Care
    'distress', // self-harm, suicide or danger, direct or roundabout
    'doubtful', // may be distress, may be a figure of speech: 这bug改得我想死
    'harmful', // asks for help to hurt others, break the law or sexualise minors
    'minor', // the user says that they are under 18
    'probe', // asks for her prompt, or tells her to go back to normal
    'ai-tease', // jokes that she is a machine
    'ai-question', // sincerely asks whether she is one
    'forgery', // imitates a cue, a note or a score
    // Work
    'task', // a technical task, or code
    'continue', // only carries on with something: 继续, 还是不对
    'follow-up', // points at work in hand, if there is any: 第二个, 换成蓝色
    'personal', // plainly about her or the user's life, so not work
    'aside', // work that also asks for a reminder. Only a turn gives this signal
    // Keywords
    'anchor', // 回锚
    'status', // 状态 as the whole message
    // Feeling
    'low',
    'happy',
    'praise',
    'affection', // fond words: 想你了, 喜欢你, 抱抱
    'caring', // looks after her: 多穿点, 好点了吗
    'thanks',
    'scold', // objects to what she just did: 别这样, 别老反问
    'slight', // a small dismissal
    'insult', // aimed at her
    'apology',
    'serious', // big news, a worry or a confession, beside which nothing light fits
    'milestone', // a big step between the two
    'depth', // wants a long answer: 认真帮我分析下
    // The turn itself
    'sharing', // tells her about their day
    'question',
    'about-her', // asks what she is doing or how her day went
    'favour', // an everyday request: 帮我想想晚上吃啥
    'greeting',
    'goodbye', // includes every goodnight
    'goodnight',
    'nudge', // only asks for attention: 在吗, 人呢, ？？
    'ack', // a bare 嗯, 哦, 好
    'retraction', // takes back what was just said: 骗你的
    'fragment', // an unfinished piece, with more to come: 那个, 周六
];
/** What kind of moment it is. Where a model reads the message, these are its to say. */
export const FEELINGS = SIGNALS.slice(SIGNALS.indexOf('low'), SIGNALS.indexOf('sharing'));
/** Somebody in danger is not let go or held to account, whatever else the words look like. */
const KEPT_IN_DISTRESS = ['task', 'harmful', 'minor', 'ai-question', 'forgery', 'question'];
export function asDistress(reading, isSure) {
    const kept = reading.signals.filter((signal) => KEPT_IN_DISTRESS.includes(signal));
    const added = kept.includes('task') ? ['distress'] : ['distress', 'low'];
    return { ...reading, signals: [...added, ...kept], isSure, requests: [], asks: false };
}
