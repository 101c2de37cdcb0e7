/** Affection on two lines: `base` is the slow ground of a relationship, `dynamics` its fast temperature. */
export { feelEvent, hearAffection, treated, unquoted } from './deeds.js'
export { lingering, type Moment } from './moments.js'
export { type AffectionUpdate, setAffection } from './set.js'
export { type Affection, affectionShape, startAffection } from './slice.js'
export { affectionAt, type Bond, type Cause, type Passing } from './view.js'
