import { careNeeds } from '../modules/care/index.js';
import { WORDS } from './index.js';
export const careWords = (care, answering, scene) => careNeeds(care, answering, scene).map((need) => WORDS[scene.persona.language].care.needs[need](scene.them));
export const helpLine = (scene) => scene.settings.helpLine ?? WORDS[scene.userLanguage].care.helpLine;
/** The help line shows whatever the settings say, in work too. */
export const helpNotices = (signals, scene) => signals.includes('distress') ? [helpLine(scene)] : [];
export const noticeWords = (notice, scene) => WORDS[scene.userLanguage].care.notices[notice](scene.persona.name);
