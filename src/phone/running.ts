/** Finds the channel of a running plugin. It imports none of the channel, which itself runs commands that ask here. */
import type { Runtime } from '../dsh/runtime.js'
import type { Setup } from './setup.js'

const setups = new WeakMap<Runtime, Setup>()

export const keepSetup = (runtime: Runtime, setup: Setup): void => void setups.set(runtime, setup)

export const setupOf = (runtime: Runtime): Setup | undefined => setups.get(runtime)
