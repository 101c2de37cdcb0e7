/** Every Chinese sentence of the engine. */
import { agenda } from './agenda.js';
import { bond } from './bond.js';
import { care } from './care.js';
import { edits } from './edits.js';
import { life } from './life.js';
import { memory } from './memory.js';
import { note } from './note.js';
import { reflection } from './reflection.js';
import { self } from './self.js';
import { turn } from './turn.js';
import { voice } from './voice.js';
export const zh = { agenda, bond, care, edits, life, memory, note, reflection, self, turn, voice };
