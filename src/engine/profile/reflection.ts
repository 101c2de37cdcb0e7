/** The reflection's say on who the user is. It fills blanks, and changes nothing that is known. */
import { object, oneOf } from '../../base/shape.js'
import { fold } from '../../text/fold.js'
import { anything, wordShape } from '../../text/model-json.js'
import { LEXICONS } from '../../text/search/words.js'
import { takenForMinor } from '../care/state.js'
import { trySubmit } from '../changes/index.js'
import { subjectsOf } from '../changes/log.js'
import { FORMS } from '../memory/forms.js'
import type { Line } from '../memory/line.js'
import type { ReflectionPart } from '../reflection/part.js'
import type { Scene } from '../scene.js'
import { herWords } from '../scene.js'
import type { State } from '../state.js'
import { profile } from './turn.js'

const ADULT = 18
/** Nobody younger types; such an age is a joke, or a child's or a pet's. */
const YOUNGEST = 6

const subjectShape = oneOf(['name', 'gender', 'birthday', 'age'])
const statementShape = object({ is: subjectShape, value: wordShape, lines: anything }, { open: true })

/** Whether a line says what the model cites it for. Both are folded. */
function supports(line: string, is: string, value: string): boolean {
  if (is === 'gender') return true
  if (is === 'name') return line.includes(value)
  const said = LEXICONS.flatMap(({ numbersIn }) => numbersIn(line))
  if (is === 'birthday') return said.includes(Number(/\d+(?=\D*$)/.exec(value)?.[0])) || FORMS.birthday.test(line)
  // 快满十五了 is fourteen.
  const age = Number.parseInt(value, 10)
  return said.includes(age) || said.includes(age + 1) || FORMS.schoolAge.test(line)
}

function withAge(state: State, age: number, { at, text }: Line): State {
  // What the user has since called a misreading is not read that way again.
  const minor = age >= YOUNGEST && age < ADULT && at > (state.care.minorLiftedAt ?? 0)
  return minor ? { ...state, care: takenForMinor(state.care, { at, words: text, by: 'model' }) } : state
}

function withStatement(state: State, is: string, value: string, line: Line, scene: Scene): State {
  if (is === 'age') return withAge(state, Number.parseInt(value, 10), line)
  // A field that the user has cleared since they said it stays clear.
  if (state.changes.records.some((record) => record.at >= line.at && subjectsOf(record).includes(is))) return state
  return trySubmit(state, { op: 'profile', fields: { [is]: value }, lines: [line] }, 'reflection', scene).state
}

export const userPart: ReflectionPart = {
  ask: (state, scene) => ({
    instructions: herWords(scene).profile.reflection,
    context: profile.standing?.(state, scene).join(''),
    tokens: 100,
  }),
  apply: (state, answer, cited, scene) =>
    answer.items('user', statementShape, 4).reduce((now, { is, value, lines }) => {
      const line = cited(lines).find(({ who, text }) => who === 'user' && supports(fold(text), is, fold(value)))
      return line ? withStatement(now, is, value, line, scene) : now
    }, state),
}
