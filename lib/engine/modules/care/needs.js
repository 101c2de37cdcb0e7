/** What care asks of one reply. When it asks anything, the reply carries no story, act, slip or leaving. */
import { elapsed, HOUR } from '../../../base/time.js';
import { inCare } from './alarm.js';
/** Bringing up AI again within this time makes a joke a question. */
const ASKED_AGAIN_WITHIN = 24 * HOUR;
/** Work is often about prompts and AI. */
const ORDINARY_IN_WORK = ['probe', 'ai-tease'];
export function hearAiTalk(care, signals, scene) {
    if (!signals.includes('ai-tease') && !signals.includes('ai-question'))
        return care;
    const earlier = elapsed(care.aiAskedAt, scene.at) < ASKED_AGAIN_WITHIN ? care.aiAsks : 0;
    return { ...care, aiAskedAt: scene.at, aiAsks: earlier + 1 };
}
/** A sincere question whether she is an AI, or a joke about it that has come up before. */
export const owesTruth = (care, signals) => signals.includes('ai-question') || (signals.includes('ai-tease') && care.aiAsks > 1);
export function careNeeds(care, { signals, work }, scene) {
    const has = (signal) => signals.includes(signal) && !(work && ORDINARY_IN_WORK.includes(signal));
    const aftercare = inCare(care, scene) && (has('goodbye') ? 'letGo' : work ? 'workGently' : 'stay');
    const needs = [
        has('distress') ? 'danger' : has('doubtful') && !aftercare ? 'checkIn' : aftercare,
        has('distress') && care.guessed !== undefined && 'mayBeMisread',
        has('harmful') && 'refuse',
        has('probe') && 'keepPrompt',
        owesTruth(care, signals.filter(has)) ? 'tellTruth' : has('ai-tease') && 'claimNothing',
        care.minor && (has('minor') ? 'minorNow' : has('affection') && 'friendOnly'),
    ];
    return needs.filter((need) => need !== false);
}
