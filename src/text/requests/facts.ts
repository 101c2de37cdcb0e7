/** Reads what the user tells her outright to keep: a fact, or what to call them. */
import { regex } from '../../language/notation.js'
import { isNameLike } from '../grammar.js'
import { isQuestion } from '../search/words.js'
import { withoutLiterals } from '../time/scan.js'
import { type Clause, type Request, SAYS } from './request.js'

const INTRODUCTION = regex()`(?<asks>${SAYS.callMe})|${SAYS.nameIs}|(?<loose>${SAYS.looseName})`
const NAME = regex('u')`\s*["“「']?(?<name>${SAYS.name})["”」']?\s*`
const NAMING = regex('du')`^${SAYS.beforeNaming}?${INTRODUCTION}${NAME}${SAYS.afterName}[\p{Extended_Pictographic}.]*$`

/** All the rest of the message is kept, as it was typed. */
export function readRemember(message: string): Request | undefined {
  const plain = withoutLiterals(message)
  const from = SAYS.remember.exec(plain)?.[0].length
  const to = from === undefined ? SAYS.rememberThat.exec(plain)?.index : plain.length
  if (to === undefined) return undefined
  const what = message.slice(from, to).replace(/[\s。.！!~～]+$/, '')
  const fact = plain.slice(from, to)
  if (what.length < 2 || isQuestion(fact) || SAYS.youAre.test(fact)) return undefined
  return { kind: 'remember', what, when: '', explicit: true }
}

/** A miss costs little, where a wrong name is used for months. `isAlone`: the clause is the whole message. */
export function readName({ text, plain }: Clause, isAlone: boolean): Request | undefined {
  const bare = isAlone && SAYS.bareName.exec(text)?.[0]
  if (bare) return { kind: 'bareName', what: bare, when: '', explicit: false }
  const match = NAMING.exec(plain)
  const span = match?.indices?.groups?.name
  if (!span) return undefined
  const { name = '', asks, loose } = match.groups ?? {}
  if (SAYS.boast.test(plain) || SAYS.notName.test(name) || (loose && !isNameLike(name))) return undefined
  return { kind: 'name', what: text.slice(...span), when: '', explicit: asks !== undefined }
}
