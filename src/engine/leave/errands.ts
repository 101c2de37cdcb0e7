/** The errands that a persona's file can give her. */
import { about, list, number, object, oneOf, optional, span, text } from '../../base/shape.js'
import { DAY_KINDS, SLOTS } from '../schedule/routine.js'

export const errandsShape = list(
  object({
    slots: about('When it can interrupt', list(oneOf(SLOTS), SLOTS.length, 1)),
    minutes: about('How long it takes. Natural pace uses those that can be done in 5', span(number(1.5, 240))),
    why: about('What she says she is off to do: 下楼拿外卖', text(60, 1)),
    back: about('How she returns: 刚拿完外卖回来', text(60, 1)),
    presence: about('What the status line shows: 拿外卖去了', text(30, 1)),
    days: about('Every kind of day unless given', optional(list(oneOf(DAY_KINDS), 3, 1))),
  }),
  200,
)
