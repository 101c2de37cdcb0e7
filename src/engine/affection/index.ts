/** Affection on two lines: `base` is the slow ground of a relationship, `dynamics` its fast temperature. */

export { type AffectionUpdate, setAffection } from './absolute-score.js'
export { feelEvent, hearAffection, treated, unquoted } from './deeds.js'
export { lingering, type Moment } from './moments.js'
export { type Affection, affectionShape, startAffection } from './state.js'
export { affectionAt, type Bond, type Cause, type Passing } from './view.js'
