import { localTime } from '../base/time.js'
import type { Persona } from './persona.js'
import type { Settings } from './settings.js'

/** What a step is given besides the state and the event. */
export interface World {
  readonly persona: Persona
  readonly settings: Settings
}

/** One instant of her life: what every module of the engine reads. */
export interface Scene extends World {
  /** Epoch milliseconds. */
  readonly at: number
  /** Her date and minute of the day. */
  readonly date: string
  readonly minute: number
  /** Fixed when her state is created; whatever is a function of the date mixes it in. */
  readonly seed: number
  /** The user's time zone, or hers while that is unknown. */
  readonly userZone: string
  /** How a cue names the user: 他 or 她 once they have said which, else 对方. */
  readonly them: string
}

/** The same scene at another time. */
export const later = (scene: Scene, at: number): Scene => ({ ...scene, at, ...localTime(at, scene.settings.timeZone) })

export const TONES = ['warm', 'playful', 'flat', 'prickly', 'tired', 'cold'] as const
export type Tone = (typeof TONES)[number]
