export const pageEndpoints = {}
