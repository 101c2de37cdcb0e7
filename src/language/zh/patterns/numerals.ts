/** Whole numbers as people type them: 25, ２５, 二十五, 两, 一百二. */

const DIGITS: Readonly<Record<string, number>> = {
  ...Object.fromEntries([...'零一二三四五六七八九'].map((digit, value) => [digit, value])),
  〇: 0,
  两: 2,
  兩: 2,
  俩: 2,
}
const UNITS: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000 }
const PLACES = /^(?:(.)千)?零?(?:(.)百)?零?(?:(.?)十)?(.)?$/

/** A pattern, without groups of its own, for text that `readNumber` may be able to read. */
export const NUMBER = '(?:\\d{1,4}|[零〇一二两兩俩三四五六七八九十百千廿]{1,7})'

/** The number, or undefined for anything else, a rough range such as 两三 included. */
export function readNumber(text: string): number | undefined {
  const word = text.normalize('NFKC').trim().replace('廿', '二十')
  if (/^\d{1,15}$/.test(word)) return Number(word)
  if (!word || [...word].some((char) => !(char in DIGITS || char in UNITS))) return undefined
  // Years and minutes are read out digit by digit: 二〇二七, 零五.
  if (/^(?:[^十百千]{3,15}|[零〇][^十百千])$/.test(word)) return Number([...word].map((char) => DIGITS[char]).join(''))
  const places = PLACES.exec(word)
  if (!places) return undefined
  const [thousands = 0, hundreds = 0, tens = 0, last = 0] = places
    .slice(1)
    .map((digit) => (digit === undefined ? 0 : digit === '' ? 1 : (DIGITS[digit] ?? Number.NaN)))
  // A digit straight after a unit stands in the next place down: 一百二 is 120.
  const place = (UNITS[word.at(-2) ?? ''] ?? 10) / 10
  const value = thousands * 1000 + hundreds * 100 + tens * 10 + last * place
  return Number.isNaN(value) ? undefined : value
}
