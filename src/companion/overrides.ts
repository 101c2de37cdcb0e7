/** The settings that the user chose while the host was running, laid over its config. */

import { ShapeError } from '../base/shape.js'
import { type Settings, settingsShape } from '../engine/index.js'
import { fill, type Phrase } from '../language/phrase.js'
import { keyOf } from '../persona/catalog.js'
import { whyOf } from '../store/disk.js'
import { type Preferences, strayKeys } from '../store/preferences.js'

const ONLY_IN_CONFIG = { zh: '只能在插件的配置里改', en: "can be changed only in the plugin's config" }
const SKIPPED = {
  zh: 'settings.json 的 overrides.%s。这一项没有生效',
  en: 'In settings.json, overrides.%s. It is not in effect',
}
const STRAY = {
  zh: 'settings.json 的 %s 没有生效：设置要写在 "overrides" 里面',
  en: 'In settings.json, %s is not in effect: settings go inside "overrides"',
}

export interface Applied {
  readonly from: Preferences
  readonly overrides: Partial<Settings>
  readonly settings: Settings
  readonly problems: readonly Phrase[]
}

/** The setting's proper name and its checked value. */
export function readOverride(key: string, value: unknown): [string, unknown] {
  const read: Record<string, unknown> = settingsShape.parse({ [key]: value })
  const name = Object.keys(settingsShape.fields).find((known) => keyOf(known) === keyOf(key)) ?? key
  if (name === 'stateDir') throw new ShapeError(name, ONLY_IN_CONFIG)
  return [name, value === undefined || value === null ? undefined : read[name]]
}

/** A bad override costs only itself. */
export function applyOverrides(config: Settings, from: Preferences): Applied {
  const overrides: Record<string, unknown> = {}
  const problems = strayKeys(from).map((key) => fill(STRAY, key))
  for (const [key, given] of Object.entries(from.overrides)) {
    try {
      const [name, value] = readOverride(key, given)
      if (value !== undefined) overrides[name] = value
    } catch (error) {
      problems.push(fill(SKIPPED, whyOf(error)))
    }
  }
  return { from, overrides, settings: { ...config, ...overrides }, problems }
}
