import { localTime } from '../base/time.js';
export const glances = ({ hasModel, settings }) => hasModel === true && settings.glance && !settings.offline;
export const reflects = ({ hasModel, settings }) => hasModel === true && settings.reflect && !settings.offline;
/** The same scene at another time. */
export const later = (scene, at) => ({ ...scene, at, ...localTime(at, scene.settings.timeZone) });
export { TONES } from './modules/tones.js';
