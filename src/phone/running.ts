/** Finds the channel of a running plugin. */
import type { Runtime } from '../dsh/runtime.js'
import type { Setup } from './setup.js'
import { reportWith } from './status.js'
import { statusLines } from './status-lines.js'

const setups = new WeakMap<Runtime, Setup>()

export function keepSetup(runtime: Runtime, setup: Setup): void {
  setups.set(runtime, setup)
  reportWith(runtime, () => statusLines(runtime, setup))
}

export const setupOf = (runtime: Runtime): Setup | undefined => setups.get(runtime)
