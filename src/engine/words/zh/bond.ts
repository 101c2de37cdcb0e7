/** Chinese for affection and the relationship. */
export const bond = {}
