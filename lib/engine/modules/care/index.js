/** Care outranks the character: distress, honesty about what she is, refusals, minors, and the plugin's notices. */
export { alarmed, answered, hearDanger, inCare, isCrisis, reviewed } from './alarm.js';
export { handedOn, minorLifted, takenForMinor } from './minor.js';
export { careNeeds, hearAiTalk, owesTruth } from './needs.js';
export { useNotices } from './notices.js';
export { careShape } from './slice.js';
