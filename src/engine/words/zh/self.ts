/** Chinese for her body, patience, emotions and habits. */
export const self = {}
