/** Affection on two lines: `base` is the slow ground of a relationship, `dynamics` its fast temperature. */
export { feelEvent, hearAffection, treated, unquoted } from './deeds.js';
export { lingering } from './moments.js';
export { setAffection } from './set.js';
export { affectionShape, startAffection } from './slice.js';
export { affectionAt } from './view.js';
