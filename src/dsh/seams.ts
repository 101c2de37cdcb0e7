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
] as const

export type Seam = (typeof SEAMS)[number]
/** A seam with no entry has not been needed yet. */
export type Standing = 'worked' | 'found' | 'failed'

export class Seams extends Map<Seam, Standing> {
  note(seam: Seam, standing: Standing): void {
    if (standing !== 'found' || !this.has(seam)) this.set(seam, standing)
  }
}
