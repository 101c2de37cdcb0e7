/** Affection on two lines: `base` is the slow ground of a relationship, `dynamics` its fast temperature. */
export { feelEvent, forgetMoments, hearAffection, noteAffection, unquoted } from './deeds.js';
export { lingering } from './moments.js';
export { relationshipShape } from './relationship.js';
export { setAffection } from './set.js';
export { affectionShape, startAffection } from './slice.js';
export { affectionAt } from './view.js';
