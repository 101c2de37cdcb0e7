/** What the engine is given besides the state: the character, the settings and the time. */
import { localTime } from '../base/time.js'
import { WORDS, type Words } from '../language/index.js'
import type { Language } from '../language/phrase.js'
import type { Archive } from './memory/archive.js'
import type { Persona } from './persona.js'
import type { Days } from './schedule/state.js'
import type { Settings } from './settings.js'

/** What a step is given besides the state and the event. */
export interface World {
  readonly persona: Persona
  readonly settings: Settings
  /** The host can make side calls. Whether it may is up to the settings: see `glances` and `reflects`. */
  readonly hasModel?: boolean
  readonly hasSearch?: boolean
  /** The journal's older lines. */
  readonly archive?: Archive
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
  /** Her life as the reflection has written it ahead. */
  readonly days?: Days
  /** The user's time zone, or hers while that is unknown. */
  readonly userZone: string
  /** How a cue names the user: 他 or 她 once they have said which, else 对方. */
  readonly them: string
  /** Of whatever the user reads from the app. What the model reads is in `persona.language`. */
  readonly userLanguage: Language
}

/** Whether the model reads each burst of talk, and whether it digests each conversation. */
export const glances = ({ hasModel, settings }: World): boolean =>
  hasModel === true && settings.glance && !settings.offline
export const reflects = ({ hasModel, settings }: World): boolean =>
  hasModel === true && settings.reflect && !settings.offline
export const searches = ({ hasSearch, settings }: World): boolean => hasSearch === true && settings.search

/** The same scene at another time. */
export const later = (scene: Scene, at: number): Scene => ({ ...scene, at, ...localTime(at, scene.settings.timeZone) })

/** The sentences in her language, for the model and her own voice, and in the user's, for what the app says. */
export const herWords = ({ persona }: Scene): Words => WORDS[persona.language]
export const userWords = ({ userLanguage }: Scene): Words => WORDS[userLanguage]
