import { WORDS } from '../../words/index.js';
import { alarmed } from './alarm.js';
import { careNeeds } from './needs.js';
export { alarmed, answered, hearDanger, inCare, isCrisis, reviewed } from './alarm.js';
export { handedOn, minorLifted, takenForMinor } from './minor.js';
export { careNeeds, hearAiTalk, owesTruth } from './needs.js';
export { useNotices } from './notices.js';
export { careShape } from './slice.js';
/** @deprecated Use `alarmed`. */
export const hearCare = (care, _, scene) => alarmed(care, scene);
/** @deprecated In words/care.ts. */
export const careWords = (care, answering, scene) => careNeeds(care, answering, scene).map((need) => WORDS[scene.persona.language].care.needs[need](scene.them));
/** @deprecated In words/care.ts. */
export const helpNotices = (signals, scene) => signals.includes('distress') ? [scene.settings.helpLine ?? WORDS[scene.userLanguage].care.helpLine] : [];
