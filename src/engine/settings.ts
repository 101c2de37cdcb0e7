/** The plugin's config keys, with their defaults, and the forgiving reader of them. */
import {
  about,
  flag,
  type Infer,
  InputError,
  integer,
  isRecord,
  number,
  object,
  oneOf,
  optional,
  orElse,
  type Shape,
  scalar,
  text,
} from '../base/shape.js'
import { hoursShape } from '../base/time-shapes.js'
import { zoneShape } from '../base/zones.js'
import { phrase } from '../language/index.js'
import { DEFAULT_LANGUAGE, LANGUAGES, type Phrase } from '../language/phrase.js'
import { invalid } from './invalid.js'

export const USUAL_ZONE = 'Asia/Shanghai'
export const CHANNELS = ['text', 'image', 'emoji', 'voice'] as const

const seed: Shape<number | string> = scalar(
  phrase(({ config }) => config.seed),
  { type: ['number', 'string'] },
  (value) => (typeof value === 'string' || (typeof value === 'number' && Number.isFinite(value)) ? value : undefined),
)

/** A setting of the phone. Its refusal never repeats the value, which may be a token under the wrong key. */
const discreet = (what: 'token' | 'id' | 'address', pattern: RegExp): Shape<string> => ({
  schema: { type: 'string' },
  parse(value, path = '') {
    const written = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : ''
    if (pattern.test(written) && (what !== 'address' || URL.canParse(written))) return written.replace(/\/+$/, '')
    throw invalid(path, ({ config }) => config[what])
  },
})

const secret = discreet('token', /^\S{1,200}$/)
const numericId = discreet('id', /^\d{1,20}$/)
export const address = discreet('address', /^https?:\/\/\S{1,2000}$/i)

/** Every config key, with its default. */
export const settingsShape = object({
  mode: orElse(oneOf(['persona-only', 'persona-with-tools']), 'persona-only'),
  channel: orElse(oneOf(CHANNELS), 'text'),
  cycleLength: about("Else the persona's own, which is 28 unless it says otherwise", optional(integer(21, 35))),
  cycleDayStart: about('The day of the cycle that she starts on', optional(integer(1, 35))),
  baseShareChance: orElse(number(0, 1), 0.45),
  timeZone: about('Hers', orElse(zoneShape, USUAL_ZONE)),
  userTimeZone: about("The user's, where the host does not give it", optional(zoneShape)),
  shiftHours: about('Moves her whole day later, or earlier if negative', orElse(number(-12, 12), 0)),
  seed: optional(seed),
  stateDir: optional(text(4096, 1)),
  hotReload: orElse(flag, true),
  registerCommands: orElse(flag, true),
  enableRoleAlias: orElse(flag, false),
  pace: orElse(oneOf(['natural', 'real', 'instant']), 'natural'),
  delivery: orElse(oneOf(['live', 'plain']), 'live'),
  scope: orElse(oneOf(['all', 'preset']), 'all'),
  proactive: orElse(flag, false),
  quietHours: orElse(hoursShape, '23:00-08:00'),
  notices: orElse(flag, true),
  helpLine: about('Replaces the help notice, for other countries. Put the number first', optional(text(300, 1))),
  language: about(
    "The user's, for notices and commands. Else the page's, else the character's",
    optional(oneOf(LANGUAGES)),
  ),
  glance: about('Lets the model read each burst of talk before she answers', orElse(flag, true)),
  reflect: about('Lets the model digest each conversation into memory', orElse(flag, true)),
  search: about('Lets her look things up on the web', orElse(flag, true)),
  telegramToken: about("The bot's token, if it is not pasted on the page", optional(secret)),
  telegramOwner: about("The owner's numeric id. Without it, pairing is by a code", optional(numericId)),
  telegramUrl: about("In place of Telegram's own address", optional(address)),
  wechatUrl: about("In place of WeChat's own address", optional(address)),
  offline: about('Answers in the offline voice and calls no model', orElse(flag, false)),
})

export type Settings = Infer<typeof settingsShape>

/** Never throws: each bad key is named in `problems` and takes its default, because the host must boot. */
export function readSettings(config: unknown): { settings: Settings; problems: string[]; phrases: Phrase[] } {
  const found = isRecord(config ?? {}) ? [] : [phrase(({ config }) => config.isObject)]
  let settings = settingsShape.parse({})
  for (const [key, value] of Object.entries(isRecord(config) ? config : {})) {
    try {
      const read: Record<string, unknown> = settingsShape.parse({ [key]: value })
      const name = Object.keys(read).find((known) => known.toLowerCase() === key.trim().toLowerCase())
      if (name) settings = { ...settings, [name]: read[name] }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      found.push(phrase(({ config }, language) => config.ignored(error.phrase[language])))
    }
  }
  return { settings, phrases: found, problems: found.map((problem) => problem[settings.language ?? DEFAULT_LANGUAGE]) }
}
