import type { Owed } from '../chats.js';
import type { Scene } from '../scene.js';
import type { State } from '../state.js';
export { linesShape } from './lines.js';
export declare function speak(state: State, owed: Owed, scene: Scene): string;
