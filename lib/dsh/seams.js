export const SEAMS = [
    'prompt',
    'step',
    'stream',
    'park',
    'log',
    'notice',
    'preset',
    'effort',
    'window',
    'page',
    'reopen',
    'new-chat',
    'upload',
];
const records = new WeakMap();
export const standingOf = (runtime, seam) => records.get(runtime)?.get(seam);
export function noteSeam(runtime, seam, standing) {
    if (standing === 'found' && standingOf(runtime, seam))
        return;
    records.set(runtime, (records.get(runtime) ?? new Map()).set(seam, standing));
}
