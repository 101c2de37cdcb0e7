/** Chinese for the prompt sections, the briefing and the frame of a cue. */
export const turn = {}
