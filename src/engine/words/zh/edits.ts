/** Chinese for refusals of a direct change. */
export const edits = {}
