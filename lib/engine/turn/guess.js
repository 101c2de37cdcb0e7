import { reflects } from '../scene.js';
const WRONGS = ['insult', 'slight', 'scold'];
export const awaitsModel = (signals, scene) => reflects(scene) && signals.some((signal) => WRONGS.includes(signal));
/** The reading without what must wait. */
export const withoutGuesses = (reading, scene) => awaitsModel(reading.signals, scene)
    ? { ...reading, signals: reading.signals.filter((signal) => !WRONGS.includes(signal)) }
    : reading;
/** The wrong that the model's note has seen, if the rules' guess had been left to it. */
export function confirmed(note, scene) {
    if (!reflects(scene))
        return undefined;
    return note?.kind === 'hurt' ? 'insult' : note?.kind === 'slight' ? 'slight' : undefined;
}
