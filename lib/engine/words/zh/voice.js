/** Chinese for the offline voice. */
export const voice = {};
