/** The little that she is told about who the user is. Nothing here is ever assumed. */
import { about, type Infer, object, oneOf, optional, scalar, text } from '../../base/shape.js'
import { phrase } from '../../language/index.js'

const NAME_LENGTH = 20
const NAME_ASKS = { most: 2, turnsApart: 12 }
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

const birthday = scalar(
  phrase(({ care }) => care.birthdayLike),
  { type: 'string' },
  (value) => {
    const written = typeof value === 'string' ? value.normalize('NFKC').trim() : ''
    const [, month = '', day = ''] = /^(?:\d{4}[-/.年])?(\d{1,2})[-/.月](\d{1,2})[日号號]?$/.exec(written) ?? []
    const exists = Number(day) >= 1 && Number(day) <= (DAYS_IN_MONTH[Number(month) - 1] ?? 0)
    return exists ? `${month.padStart(2, '0')}-${day.padStart(2, '0')}` : undefined
  },
)

export const profileShape = object({
  name: about('What to call the user', optional(text(NAME_LENGTH, 1))),
  gender: optional(oneOf(['male', 'female', 'other'])),
  met: about('How they met', optional(text(100, 1))),
  birthday: optional(birthday),
})

export type Profile = Infer<typeof profileShape>

export interface NameAsks {
  readonly times: number
  /** Her last reply asked for it. */
  readonly pending: boolean
}

/** She asks at their first meeting and, if that brought no name, once more some turns later. */
export const wantsName = (profile: Profile, asks: NameAsks, turn: number): boolean =>
  profile.name === undefined && asks.times < NAME_ASKS.most && turn > asks.times * NAME_ASKS.turnsApart
