/** The tones that a reply can be rolled in. Her routine, her body and her affection each lean towards some. */
export const TONES = ['warm', 'playful', 'flat', 'prickly', 'tired', 'cold'] as const
export type Tone = (typeof TONES)[number]
