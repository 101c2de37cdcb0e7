/** English for who the user is. */
import type { profile as zh } from '../zh/profile.js'
import { MONTHS } from './dates.js'

export const profile: typeof zh = {
  line: (parts) => `The user: ${parts.join('; ')}`,
  name: (name) => `called “${name}”`,
  noName: 'you do not know their name yet',
  gender: { male: 'male', female: 'female', other: 'neither he nor she', unknown: 'gender unknown, assume none' },
  met: (how) => `how you met: “${how}”`,
  notMet: 'do not invent how you met',
  birthday: (month, day) => `birthday ${day} ${MONTHS[month - 1]}`,
  ask: () => 'Ask in passing what to call them',
  reflection: `"user": what they said of themselves, in earnest, if you did not know it (not quotes, suppositions, jokes or what others call them): [{"is":"name|gender|birthday|age","value":"what to call them|male or female|03-02|years","lines":[line numbers]}], a birthday as month-day`,
  birthdayLike: 'a month and day such as 03-02',
}
