/** Time zones to pick from. */
import { locale } from '../language.js'

const named = new Map<string, Record<string, string>>()

const nameOf = (timeZone: string): string =>
  new Intl.DateTimeFormat(locale(), { timeZone, timeZoneName: 'longGeneric' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone

/** Each zone with its name in the page's language, the browser's own first. There are hundreds, so they are named once. */
export function zones(): Record<string, string> {
  const all = [
    new Intl.DateTimeFormat().resolvedOptions().timeZone,
    'Asia/Shanghai',
    ...Intl.supportedValuesOf('timeZone'),
  ]
  const names = named.get(locale()) ?? Object.fromEntries(all.map((zone) => [zone, nameOf(zone)]))
  named.set(locale(), names)
  return names
}
