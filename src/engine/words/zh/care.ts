/** Chinese for care, work and the glance. */
export const care = {}
