/** English has one script. */
export const spelling: string = ''
