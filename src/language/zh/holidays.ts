/** China's public calendar, from the State Council's notices. */

/** Name, first day and number of days. Add each year's when its notice comes out. */
export const BREAKS: readonly (readonly [string, string, number])[] = [
  ['元旦', '2026-01-01', 3],
  ['春节', '2026-02-15', 9],
  ['清明节', '2026-04-04', 3],
  ['劳动节', '2026-05-01', 5],
  ['端午节', '2026-06-19', 3],
  ['中秋节', '2026-09-25', 3],
  ['国庆节', '2026-10-01', 7],
  ['元旦', '2027-01-01', 3],
  ['春节', '2027-02-05', 9],
  ['清明节', '2027-04-03', 3],
  ['劳动节', '2027-05-01', 5],
  ['端午节', '2027-06-09', 1],
  ['中秋节', '2027-09-15', 1],
  ['国庆节', '2027-10-01', 7],
]

/** Weekend days that are worked to pay for a break. */
export const MAKE_UP_WORKDAYS: readonly string[] = [
  '2026-01-04',
  '2026-02-14',
  '2026-02-28',
  '2026-05-09',
  '2026-09-20',
  '2026-10-10',
  '2027-01-31',
  '2027-02-14',
  '2027-05-08',
  '2027-09-26',
  '2027-10-09',
]

export const SOLAR_FESTIVALS: Readonly<Record<string, string>> = {
  '01-01': '元旦',
  '05-01': '劳动节',
  '10-01': '国庆节',
}

/** The days off that the law gives from each festival on, for years with no notice yet. */
export const STATUTORY_DAYS: Readonly<Record<string, number>> = {
  元旦: 1,
  除夕: 1,
  春节: 3,
  清明节: 1,
  劳动节: 2,
  端午节: 1,
  中秋节: 1,
  国庆节: 3,
}

/** The festivals whose day off goes by another's name. */
export const BREAK_NAMES: Readonly<Record<string, string>> = { 除夕: '春节' }
