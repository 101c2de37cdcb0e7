/** The little that she is told about who the user is. Nothing here is ever assumed. */
import { about, type Infer, object, oneOf, optional, scalar, text } from '../../../base/shape.js'
import { readProfile } from '../../../text/profile.js'
import type { Reading } from '../../../text/signals.js'
import type { State } from '../../state.js'

const NAME_LENGTH = 20
const NAME_ASKS = { most: 2, turnsApart: 12 }
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

const birthday = scalar(' 03-02 这样的月和日', { type: 'string' }, (value) => {
  const written = typeof value === 'string' ? value.normalize('NFKC').trim() : ''
  const [, month = '', day = ''] = /^(\d{1,2})[-/.月](\d{1,2})[日号號]?$/.exec(written) ?? []
  const exists = Number(day) >= 1 && Number(day) <= (DAYS_IN_MONTH[Number(month) - 1] ?? 0)
  return exists ? `${month.padStart(2, '0')}-${day.padStart(2, '0')}` : undefined
})

export const profileShape = object({
  name: about('What to call the user', optional(text(NAME_LENGTH, 1))),
  gender: optional(oneOf(['male', 'female', 'other'])),
  met: about('How they met', optional(text(100, 1))),
  birthday: optional(birthday),
})

export type Profile = Infer<typeof profileShape>

export const pronounFor = ({ gender }: Profile): string =>
  gender === 'male' ? '他' : gender === 'female' ? '她' : '对方'

/** Takes a name only if it could be one. */
export const named = (profile: Profile, name: string | undefined): Profile =>
  name?.trim() && name.length <= NAME_LENGTH ? { ...profile, name: name.trim() } : profile

/** She asks at their first meeting and, if that brought no name, once more some turns later. */
export const wantsName = ({ profile, nameAsks, turn }: State): boolean =>
  profile.name === undefined && nameAsks.times < NAME_ASKS.most && turn > nameAsks.times * NAME_ASKS.turnsApart

/** The usual Chinese nicknames, which can be told from any other short answer. */
const NICKNAME = /^(?:[小老阿]\p{Script=Han}{1,2}|\p{Script=Han}[哥姐])$/u
const NOT_A_NAME = /[你我他她的了吗呢吧啊呀不没心事样实]/

/** `asked`: her last reply asked for the user's name, so a bare nickname is the answer. */
export function hearProfile(profile: Profile, message: string, reading: Reading, asked: boolean): Profile {
  const told = readProfile(message)
  const bare = asked && reading.length <= 5 ? message.replace(/[\s。！!~～]/g, '') : ''
  const nickname = NICKNAME.test(bare) && !NOT_A_NAME.test(bare) ? bare : undefined
  const known = { ...profile, gender: told.gender ?? profile.gender, birthday: told.birthday ?? profile.birthday }
  return named(known, told.name ?? nickname)
}
