import { reportWith } from './status.js';
import { statusLines } from './status-lines.js';
const setups = new WeakMap();
export function keepSetup(runtime, setup) {
    setups.set(runtime, setup);
    reportWith(runtime, () => statusLines(runtime, setup));
}
export const setupOf = (runtime) => setups.get(runtime);
