/** Chinese for the reflection. */
export const reflection = {};
