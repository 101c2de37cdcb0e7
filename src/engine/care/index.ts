/** Care outranks the character: distress, honesty about what she is, refusals, minors, and the plugin's notices. */
export { alarmed, answered, hearDanger, inCare, isCrisis, reviewed } from './alarm.js'
export { handedOn, type MinorBasis, minorLifted, takenForMinor } from './minor.js'
export { type Answering, careNeeds, hearAiTalk, type Need, owesTruth } from './needs.js'
export { type UseNotice, useNotices } from './notices.js'
export { type Care, careShape } from './state.js'
