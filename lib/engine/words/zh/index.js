/** Every Chinese sentence of the engine. */
import { agenda } from './agenda.js';
import { bond } from './bond.js';
import { care } from './care.js';
import { changes } from './changes.js';
import { edits } from './edits.js';
import { glance } from './glance.js';
import { life } from './life.js';
import { memory } from './memory.js';
import { reflection } from './reflection.js';
import { schedule } from './schedule.js';
import { self } from './self.js';
import { turn } from './turn.js';
import { voice } from './voice.js';
export const zh = { agenda, bond, care, changes, edits, glance, life, memory, reflection, schedule, self, turn, voice };
