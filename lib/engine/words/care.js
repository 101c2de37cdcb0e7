/** Care in words: what a cue asks of the model, the glance's question, and the notices for the user. */
import { clockText, localTime } from '../../base/time.js';
import { quote } from '../../text/quote.js';
import { careNeeds } from '../modules/care/index.js';
import { WORDS } from './index.js';
/** Characters of her last reply, and of the waiting messages, that a glance shows. */
const GLANCE_SHOWS = { hers: 40, theirs: 500 };
export const careWords = (care, answering, scene) => careNeeds(care, answering, scene).map((need) => WORDS[scene.persona.language].care.needs[need](scene.them));
export const helpLine = (scene) => scene.settings.helpLine ?? WORDS[scene.userLanguage].care.helpLine;
/** The help line shows whatever the settings say, in work too. */
export const helpNotices = (signals, scene) => signals.includes('distress') ? [helpLine(scene)] : [];
export const noticeWords = (notice, scene) => WORDS[scene.userLanguage].care.notices[notice](scene.persona.name);
/** `hers`: what she said last, if that was in this conversation. */
export function glanceQuestion(theirs, hers, scene) {
    const { glance } = WORDS[scene.persona.language].care;
    const clock = clockText(localTime(scene.at, scene.userZone).minute);
    const lines = [
        hers && glance.hers(quote(hers, GLANCE_SHOWS.hers)),
        glance.theirs(clock, quote(theirs, GLANCE_SHOWS.theirs)),
    ];
    return { system: glance.system, content: lines.filter(Boolean).join('\n') };
}
