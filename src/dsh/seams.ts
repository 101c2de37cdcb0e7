/** The record of which seams of the host have worked in this process. */
import type { Runtime } from './runtime.js'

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

const records = new WeakMap<Runtime, Map<Seam, Standing>>()

export const standingOf = (runtime: Runtime, seam: Seam): Standing | undefined => records.get(runtime)?.get(seam)

export function noteSeam(runtime: Runtime, seam: Seam, standing: Standing): void {
  if (standing === 'found' && standingOf(runtime, seam)) return
  records.set(runtime, (records.get(runtime) ?? new Map()).set(seam, standing))
}
