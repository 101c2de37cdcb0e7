/** The ways that chat exports write a time. */
import { instantOf, MINUTE, SECOND } from '../../base/time.js'
import { numberOf, textOf } from '../formats/json.js'

/** A time outside these is a placeholder. */
const [EARLIEST, LATEST] = [Date.UTC(2000, 0), Date.UTC(2100, 0)]
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const WITH_ZONE = /^\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|[+-]\d\d:?\d\d)$/i
/** `2024-6-5 @14h 56m 50s 682ms`, `2024-06-05T14:56:50.682` or `2024/6/5 14:56`. */
const IN_DIGITS =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)[ T@]+(\d\d?)[h:] ?(\d\d?)(?:[m:] ?(\d\d?)(?:(?:s ?|\.)(\d{1,3}))?)?[\dms]*$/i
/** `June 19, 2023 2:20pm` */
const IN_WORDS = /^([a-z]{3})[a-z]* (\d\d?), (\d{4}),? (\d\d?):(\d\d)\s?([ap])m$/i

/** Year, month, day, hour, minute, second and millisecond. */
function partsOf(text: string): number[] {
  const [, month, day, year, hour, minute, half] = IN_WORDS.exec(text.toLowerCase()) ?? []
  if (!month) return (IN_DIGITS.exec(text) ?? []).slice(1).map((part) => Number(part ?? 0))
  return [year, MONTHS.indexOf(month) + 1, day, (Number(hour) % 12) + (half === 'p' ? 12 : 0), minute].map(Number)
}

function fromText(text: string, zone: string): number {
  if (WITH_ZONE.test(text)) return Date.parse(text)
  const [year = 0, month = 0, day, hour, minute, second = 0, ms = 0] = partsOf(text)
  if (!month) return 0
  return instantOf(Date.UTC(year, month - 1, day, hour, minute) / MINUTE, zone) + second * SECOND + ms
}

/** Epoch seconds or milliseconds, or a written time, which is in `zone` unless it names its own. */
export function timeIn(value: unknown, zone: string): number | undefined {
  const number = numberOf(value)
  const at = number === undefined ? fromText(textOf(value), zone) : number * (number < EARLIEST ? SECOND : 1)
  return at > EARLIEST && at < LATEST ? Math.round(at) : undefined
}
