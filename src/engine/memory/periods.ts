/** Reflection's part for older times: it condenses the entries that the dossier has no room for, a period at a time. */
import { hash } from '../../base/random.js'
import { object, text } from '../../base/shape.js'
import { wordShape } from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import type { ReflectionPart } from '../reflection/part.js'
import { herWords, type Scene } from '../scene.js'
import { tokensIn, withinBudget } from './budget.js'
import { dayOf, dossierContents, periodOf } from './dossier.js'
import type { Memory, PeriodSummary, StoredEntry } from './state.js'
import { entryText, userDate, withName, wordsOf } from './words.js'

/** A month has a period of its own for this many months, and is then folded into its year's. */
const BY_MONTH = 6
/** A period is written again once this many more of its entries are left out. */
const FEWEST = 8
/** Estimated tokens of the entries that are condensed at once, and the characters that are shown of one. */
const SHOWN = { budget: 1500, length: 300 }

const answerShape = object({ id: wordShape, text: text(2000, 2) }, { open: true })

interface Task {
  readonly of: string
  /** What has been written of that time so far, which the new period replaces. */
  readonly former: readonly PeriodSummary[]
  readonly entries: readonly StoredEntry[]
}

/** The period with the most entries waiting, if it is worth writing. */
function nextTask(memory: Memory, scene: Scene): Task | undefined {
  const today = userDate(scene.at, scene)
  const homeOf = (day: string): string => (day.length > 4 ? periodOf(day, BY_MONTH, today) : day)
  const covered = new Map(memory.periods.flatMap(({ of, entries }) => entries.map((id) => [id, of] as const)))
  const waiting = new Map<string, StoredEntry[]>(memory.periods.map(({ of }) => [homeOf(of), []]))
  for (const entry of dossierContents(memory, scene).leftOut) {
    const day = dayOf(entry, scene)
    if (day > today || day.startsWith(covered.get(entry.id) ?? '-')) continue
    const of = homeOf(day)
    if (!waiting.get(of)?.push(entry)) waiting.set(of, [entry])
  }
  const task = [...waiting]
    .map(([of, entries]) => ({ of, entries, former: memory.periods.filter((period) => homeOf(period.of) === of) }))
    .sort((a, b) => b.entries.length - a.entries.length)
    .find(({ of, entries, former }) => entries.length >= FEWEST || former.some((period) => period.of !== of))
  const cost = ({ text }: StoredEntry): number => tokensIn(text.slice(0, SHOWN.length)) + 1
  return task && { ...task, entries: withinBudget(task.entries, SHOWN.budget, cost) }
}

/** `id` stands for exactly this material, so that an answer is never filed under entries that have changed since. */
function material({ of, former, entries }: Task, scene: Scene): { id: string; rows: string } {
  const { period, labelled } = wordsOf(scene)
  const texts = [
    ...former.map((each) => `${period(each.of)}“${each.text}”`),
    ...entries.map((entry) => {
      const told = withName(entry, quote(entryText(entry, scene), SHOWN.length), scene)
      return entry.own ? labelled(quote(scene.persona.name), `“${told}”`) : `“${told}”`
    }),
  ]
  const rows = texts.join('\n')
  return { id: `p${hash(of, rows) % 10_000}`, rows }
}

export const periodPart: ReflectionPart = {
  ask({ memory }, scene) {
    const task = nextTask(memory, scene)
    if (!task) return undefined
    const words = herWords(scene).reflection.period
    const { id, rows } = material(task, scene)
    const context = `${words.heading(id, wordsOf(scene).period(task.of))}\n${rows}`
    return { instructions: words.instructions(task.of.length === 4), context, tokens: 300 }
  },

  apply(state, answer, _, scene) {
    const { memory } = state
    const task = nextTask(memory, scene)
    const [written] = answer.items('period', answerShape, 1)
    if (!task || written?.id !== material(task, scene).id) return state
    const period = {
      of: task.of,
      text: quote(written.text, herWords(scene).reflection.longestSummary),
      entries: [...new Set([...task.former.flatMap(({ entries }) => entries), ...task.entries.map(({ id }) => id)])],
    }
    const others = memory.periods.filter((each) => !task.former.includes(each))
    const periods = [...others, period].sort((a, b) => a.of.localeCompare(b.of))
    return { ...state, memory: { ...memory, periods } }
  },
}
