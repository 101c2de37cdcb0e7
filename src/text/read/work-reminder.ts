/** Finds a request for a reminder in a message of work: 帮我看下这个报错，另外半小时后提醒我开会. */
import { regex } from '../../language/notation.js'
import { globally } from '../grammar.js'
import { asksForReminder, isOfScheduling } from '../requests/index.js'
import { type Clause, clausesOf } from '../requests/request.js'
import { endsOf } from './message.js'
import { WORK } from './work.js'

/** The request is sought in this many characters at each end. */
const END_LENGTH = 400
/** After a colon or a quotation mark, a request is material for the task. */
const QUOTED = regex()`(?:(?<!\d):|["“「]).*${WORK.quotedReminder}`
/** The characters that a clause such as 周末除外 may have besides its words of time. A longer one may be of the task. */
const LONGEST_QUALIFIER = 8

const qualifiesTime = (clause: Clause): boolean =>
  (clause.when !== '' || isOfScheduling(clause)) && clause.rest.length <= LONGEST_QUALIFIER

/** After "write a script", "remind me at ten" says what the script is to do, unless a word marks a new subject. */
const specifiesProgram = (clauses: readonly Clause[], at: number): boolean =>
  clauses.slice(0, at).some(({ plain }) => WORK.program.test(plain) && WORK.builds.test(plain)) &&
  !clauses.slice(at - 1, at + 1).some(({ plain }) => WORK.newSubject.test(plain))

/** The clause that asks, with a short one after it that qualifies its time. Empty if there is none. */
export function reminderIn(message: string): string {
  const text = endsOf(message, END_LENGTH)
  if (!WORK.mayRemind.test(text)) return ''
  const clauses = clausesOf(text.replace(globally(WORK.beforeReminder), ','))
  const asks = clauses.map(
    ({ text, plain }, at) => asksForReminder(text) && !QUOTED.test(plain) && !specifiesProgram(clauses, at),
  )
  return clauses
    .filter((clause, at) => asks[at] || (asks[at - 1] && qualifiesTime(clause)))
    .map(({ text }) => text)
    .join(/\p{sc=Han}/u.test(text) ? '，' : ', ')
}
