/** What the model is told about its note. */
import { reflects } from '../scene.js';
import { WORDS } from './index.js';
/** The note asks only for what cannot wait. Facts can, unless there will be no reflection to find them. */
export function noteInstruction(scene) {
    const { instruction, facts } = WORDS[scene.persona.language].note;
    return reflects(scene) ? instruction : `${instruction}\n${facts}`;
}
