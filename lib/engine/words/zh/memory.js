/** Chinese for what she knows: the dossier, found lines and the profile. */
export const memory = {};
