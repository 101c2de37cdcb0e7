import { localTime } from '../base/time.js';
/** The same scene at another time. */
export const later = (scene, at) => ({ ...scene, at, ...localTime(at, scene.settings.timeZone) });
export const TONES = ['warm', 'playful', 'flat', 'prickly', 'tired', 'cold'];
