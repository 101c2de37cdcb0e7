/** Where `/mianmian-status` asks about the channel. It imports none of the channel, which itself runs commands. */
import type { Runtime } from '../dsh/runtime.js'

const reporters = new WeakMap<Runtime, () => string[]>()

export const reportWith = (runtime: Runtime, lines: () => string[]): void => void reporters.set(runtime, lines)

export const phoneStatus = (runtime: Runtime): string[] => reporters.get(runtime)?.() ?? []
