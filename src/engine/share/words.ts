/** For the benchmark of her life, which still calls it: `planShare` now gives the share itself. */
export const shareOf = <T>(share: T): T => share
