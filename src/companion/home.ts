/** What a long-running host holds: the current role, the other characters, and the choices that outlast a restart. */
import type { Phrase } from '../base/language.js'
import type { Settings } from '../engine/index.js'
import type { Part, PersonaEntry, Written } from '../persona/manage.js'
import type { Picture } from '../persona/pictures.js'
import type { Companion } from './companion.js'

export interface Home {
  /** The current role. A switch replaces it, so do not hold on to it. */
  readonly companion: Companion
  /** The config, with the overrides on top. The same object until one of them changes. */
  readonly settings: Settings
  /** The config with its defaults, without the overrides. */
  readonly configured: Settings
  readonly stateDir: string
  readonly overrides: Partial<Settings>
  /** What is wrong now, and what has been recovered since the start, in the user's language. */
  readonly problems: string[]
  /** Why changes to the state or the settings are only in memory, while they are. */
  readonly unsaved: Phrase | undefined
  readonly tuning: boolean
  personas(): Promise<PersonaEntry[]>
  avatarOf(id: string): Promise<Picture | undefined>
  /** Makes or changes a persona, and gives its id. This and the next five take effect before they resolve. */
  savePersona(written: Written): Promise<string>
  /** Removes the user's version of one part of a shipped persona. */
  restore(id: string, part: Part): Promise<void>
  saveAvatar(id: string, picture: Uint8Array): Promise<void>
  addSticker(id: string, name: string, picture: Uint8Array): Promise<void>
  removeSticker(id: string, name: string): Promise<void>
  /** Not a shipped one. With `state`, all that it knew goes too. If it is the current role, the default takes over. */
  removePersona(id: string, options?: { state?: boolean }): Promise<void>
  /** An unknown or broken role is refused, and nothing changes. */
  switchRole(id: string): Promise<void>
  /** Overrides settings; `undefined` or `null` removes an override. If any is bad, none is applied. */
  set(changes: { readonly [K in keyof Settings]?: unknown }): Promise<void>
  setTuning(on: boolean): Promise<void>
  isOn(chat: string): boolean
  setOn(chat: string, on: boolean): Promise<void>
  /** Erases the current role's state with all its copies. Persona files and settings stay. */
  erase(): Promise<void>
  /** Takes in what other processes have saved, a switch of role included. */
  refresh(): Promise<void>
  close(): Promise<void>
}
