/** English for how her body feels, for a persona whose cycle has no words of its own. */
import type { cycle as zh } from '../zh/cycle.js'

export const cycle: typeof zh = {
  period: ['crampy and cold, and not wanting to move'],
  easing: ['still a bit drained, and wanting something hot to drink'],
  follicular: [],
  ovulation: ['full of energy'],
  luteal: ['easily annoyed, and craving snacks'],
}
