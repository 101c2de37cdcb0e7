export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
/** Rounds for storing or showing. */
export const round = (value, digits = 2) => Math.round(value * 10 ** digits) / 10 ** digits + 0;
