/** Chinese for her day, her stories, leaving, and the shape of a reply. */
export const life = {};
