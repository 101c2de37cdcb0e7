/** The little that she is told about who the user is. Nothing here is ever assumed. */
import { about, type Infer, object, oneOf, optional, scalar, text } from '../../base/shape.js'
import { phrase } from '../../language/index.js'
import { FORMS } from '../memory/forms.js'

const NAME_LENGTH = 20
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

const birthday = scalar(
  phrase(({ profile }) => profile.birthdayLike),
  { type: 'string' },
  (value) => {
    const written = typeof value === 'string' ? value.normalize('NFKC').trim() : ''
    const [, month = '', day = ''] = FORMS.monthAndDay.exec(written)?.filter(Boolean) ?? []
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
