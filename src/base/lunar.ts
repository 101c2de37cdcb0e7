/** The Chinese calendar from 1920 to 2099. It is a table, as that of `Intl` is a day off in 2027 and 2030. */
import { dayNumber } from './time.js'

const FIRST = { year: 1920, day: dayNumber('1920-02-20') }
/** A year in base 36. Its 13 low bits mark the months of 30 days, and those above name the month that is doubled. */
const YEARS = `
02vm 02lh 10st 021i 00ja 0tkl 01ck 02w9 0ioi 02vm 14iu 010r 021j 0zau 028q 01ck 0lvt 01ft 1cpf 0237
010r 13yz 023x 012i 0uol 02as 0289 0hw3 0239 1cfh 0112 023x 0zvu 014i 02p1 0oqy 02mi 1gnp 023b 011y
141h 0251 01ci 0s6d 02w5 018q 0lg7 023f 1cgq 012i 0295 107m 028i 0279 0tor 0217 1inf 00j1 012l 146h
02p5 02oi 0v1h 02lh 1wel 021i 00ja 131x 01cl 02w9 11n6 02vm 02li 0l06 021j 1iom 00nu 01cl 103t 01ft
01ar 0tgr 010r 021n 0guy 012i 1dn9 02as 0289 10ur 0239 010t 0re5 0245 1p62 015e 02p1 17pm 02mi 02hh
0tgu 011y 0245 0gxe 01ci 14th 01et 018r 0y3b 02i3 0122 0l3q 0295 224y 028i 0279 174b 0217 00x7 0wnv
014d 0296 0i1e 02oi 1e05 02lh 021h 0zot 00xi 014l 0lnu 02x5 1klu 02vm 02li 13yu 021j 00ye 0qmt 01g5
01ft 0lub 01ar 1cff 010r 021n 0ztm 012i 0291 0tvu 028a 1jth 0239 010t 1419 0245 014a 0rl1 02p1 02mi
0olx 02hi 1d8u 011y 0245 0zw2 01ci 02w5 0s3u 01aj 1h1z 00x7 0123 142e 0296 01g2 0tut 0285 022z 0gpn`

/** A month of either calendar. */
export interface Month {
  readonly year: number
  /** From 1 to 12. A leap month is a half more than the month that it follows. */
  readonly month: number
  /** The leap month of its year, if that has one. */
  readonly leap?: number
  /** Counts up by one from month to month. */
  readonly serial: number
  /** The number of its first day, and how many it has. */
  readonly first: number
  readonly length: number
}

const MONTHS: Month[] = []
for (const [years, written] of YEARS.trim().split(/\s/).entries()) {
  const bits = Number.parseInt(written, 36)
  const leap = bits >> 13 ? (bits >> 13) + 0.5 : undefined
  const names = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, ...(leap ? [leap] : [])].sort((a, b) => a - b)
  for (const [place, month] of names.entries()) {
    const last = MONTHS.at(-1)
    const first = last ? last.first + last.length : FIRST.day
    MONTHS.push({
      year: FIRST.year + years,
      month,
      leap,
      serial: MONTHS.length,
      first,
      length: 29 + ((bits >> place) & 1),
    })
  }
}

const MEAN_MONTH = 29.530588

/** The lunar month that a day lies in, by its `dayNumber`. Nothing outside the table. */
export function lunarMonthOf(day: number): Month | undefined {
  const near = Math.max(1, Math.floor((day - FIRST.day) / MEAN_MONTH))
  return MONTHS.slice(near - 1, near + 2).find(({ first, length }) => first <= day && day < first + length)
}

/** The `dayNumber` of a lunar date. Day 0 is the last of the month before. */
export function lunarDay(year: number, month: number, day: number): number | undefined {
  const found = MONTHS.find((each) => each.year === year && each.month === month)
  return found && found.first + day - 1
}
