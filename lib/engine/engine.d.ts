import type { Effects, Event, Outcome } from './events.js';
import type { World } from './scene.js';
import { type State } from './state.js';
export declare function step<E extends Event>(state: State, event: E, world: World): Outcome<Effects[E['type']]>;
