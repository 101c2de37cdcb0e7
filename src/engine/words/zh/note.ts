/** Chinese for the note. */
export const note = {}
