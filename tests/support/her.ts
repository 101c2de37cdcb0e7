import { readFileSync } from 'node:fs'
import type { Scene } from '../../src/engine/scene.js'
import { sceneAt } from './scene.js'

const persona: object = JSON.parse(readFileSync(new URL('../../persona/default.json', import.meta.url), 'utf8'))

/** A scene for the default persona. `time` is on her clock: `2027-01-12 12:10`. */
export const herAt = (time: string, { settings = {}, seed = 1 } = {}): Scene =>
  sceneAt(`${time.replace(' ', 'T')}:00+08:00`, { persona, settings, seed })
