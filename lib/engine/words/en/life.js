export const life = {};
