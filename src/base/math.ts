/** Arithmetic that `Math` lacks. */

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value))

/** Rounds for storing or showing. */
export const round = (value: number, digits = 2): number => Math.round(value * 10 ** digits) / 10 ** digits + 0
