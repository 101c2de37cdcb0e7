/** A time zone as people type it: an IANA name, a place in any language, or an offset. */
import { phrasesOf } from '../language/index.js'
import { anyLanguage, PATTERNS } from '../language/patterns.js'
import { type Shape, scalar } from './shape.js'

/** Whole hours are `Etc/GMT-8` and so on. These offsets have a better name, or only that one. */
const BY_OFFSET: Readonly<Record<string, string>> = {
  '+8:00': 'Asia/Shanghai',
  '+3:30': 'Asia/Tehran',
  '+4:30': 'Asia/Kabul',
  '+5:30': 'Asia/Kolkata',
  '+5:45': 'Asia/Kathmandu',
  '+6:30': 'Asia/Yangon',
  '+9:30': 'Australia/Darwin',
}
const FORMATS = phrasesOf(({ timeFormats }) => timeFormats)
const LANGUAGES = Object.values(PATTERNS).map(({ zones }) => zones)
const SUFFIX = anyLanguage(({ zones }) => zones.suffix)
const OFFSET = /^(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?(\d\d))?$/

const listedAs = (name: string, list: 'places' | 'abbreviations'): string | undefined =>
  LANGUAGES.flatMap((zones) => Object.entries(zones[list])).find(([, names]) => names.includes(name))?.[0]

function byOffset(typed: string): string | undefined {
  const inSigns = LANGUAGES.reduce((text, { withSign }) => withSign(text), typed)
  const [, sign, hours, minutes = '00'] = OFFSET.exec(inSigns) ?? []
  if (!sign) return undefined
  // The signs of the Etc zones are the other way round.
  const whole = minutes === '00' ? `Etc/GMT${sign === '+' ? '-' : '+'}${Number(hours)}` : 'none'
  return BY_OFFSET[`${sign}${Number(hours)}:${minutes}`] ?? whole
}

function byPlace(typed: string): string | undefined {
  const place = typed.replace(SUFFIX, '')
  const city = `/${place.replaceAll(' ', '_')}`
  return (
    listedAs(place, 'places') ?? Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(city))
  )
}

function checked(timeZone: string | undefined): string | undefined {
  try {
    return timeZone && new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone
  } catch {
    return undefined
  }
}

function readZone(written: unknown): string | undefined {
  if (typeof written !== 'string' || !written.trim()) return undefined
  const typed = written.normalize('NFKC').trim().toLowerCase().replace('−', '-')
  const abbreviated = listedAs(typed, 'abbreviations')
  // Any other three letters, such as CST or IST, stand for several zones.
  if (abbreviated || /^[a-z]{3}$/.test(typed)) return abbreviated
  return checked(byOffset(typed) ?? typed) ?? checked(byPlace(typed))
}

/** Gives the IANA name. */
export const zoneShape: Shape<string> = scalar(FORMATS.zone, { type: 'string' }, readZone)
