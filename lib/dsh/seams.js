/** The record of which seams of the host have worked in this process. */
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
export class Seams extends Map {
    note(seam, standing) {
        if (standing !== 'found' || !this.has(seam))
            this.set(seam, standing);
    }
}
