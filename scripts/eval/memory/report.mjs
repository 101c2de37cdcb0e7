// The figures of a memory run, by chat and category, and their table.
import { PRICES } from '../long/measure.mjs'

/** These are not in the totals: they have no evidence, or are not questions. */
const APART = ['hint', 'never', 'no evidence']
const HEADINGS = ['', 'asked', 'right', '+some', '+all', 'evidence', 'found', 'request', 'yuan']

const sum = (items, of) => items.reduce((total, item) => total + Number(of(item)), 0)
const isThere = ({ quoted, entry }) => quoted || entry !== undefined
/** Undefined if the endpoint gave no token counts. */
const yuanOf = (calls) =>
  calls.some(({ usage }) => usage)
    ? sum(calls, ({ usage }) => sum(Object.keys(PRICES), (kind) => (usage?.[kind] ?? 0) * PRICES[kind])) / 1e6
    : undefined

function rowOf(label, questions, calls) {
  const mean = (of) => sum(questions, of) / questions.length
  const right = questions.filter(({ verdict }) => verdict === 'right')
  const evidenced = questions.every(({ evidence }) => evidence.length > 0) && {
    some: sum(right, ({ evidence }) => evidence.some(isThere)),
    all: sum(right, ({ evidence }) => evidence.every(isThere)),
    evidence: mean(({ evidence }) => sum(evidence, isThere) / evidence.length),
  }
  const tokens = { found: mean(({ tokens }) => tokens.found), request: mean(({ tokens }) => tokens.request) }
  const yuan = yuanOf(calls.filter((call) => questions.some(({ category }) => category === call.category)))
  return { label, asked: questions.length, right: right.length, ...evidenced, ...tokens, yuan }
}

function figuresOf(id, chats, everyCall) {
  const calls = everyCall.filter((call) => call.purpose !== 'judge' && chats.some((chat) => chat.id === call.chat))
  const questions = chats.flatMap((chat) => chat.questions)
  const smallTalk = chats.flatMap((chat) => chat.smallTalk)
  const categories = [...new Set(questions.map(({ category }) => category))]
    .filter((each) => !APART.includes(each))
    .sort()
  const groups = [
    ...categories.map((each) => [each, [each]]),
    ['total', categories],
    ...APART.map((each) => [each, [each]]),
  ]
  const reflections = calls.filter(({ purpose }) => purpose === 'reflect')
  return {
    id,
    rows: groups.flatMap(([label, some]) => {
      const asked = questions.filter(({ category }) => some.includes(category))
      return asked.length > 0 ? [rowOf(label, asked, calls)] : []
    }),
    smallTalk: { count: sum(smallTalk, ({ found }) => found !== ''), of: smallTalk.length },
    reflections: {
      calls: reflections.length,
      failed: sum(chats, (chat) => chat.unreflected),
      yuan: yuanOf(reflections),
    },
    unjudged: sum(questions, ({ verdict }) => verdict === 'unjudged'),
  }
}

export const measureMemory = (chats, calls) => [
  ...chats.map((chat) => figuresOf(chat.id, [chat], calls)),
  ...(chats.length > 1 ? [figuresOf('All chats', chats, calls)] : []),
]

const percent = (share) => (Number.isFinite(share) ? `${(100 * share).toFixed(1)}%` : '-')
const tableLine = ([label, ...cells]) =>
  `  ${label.padEnd(12)}${cells.map((cell) => String(cell).padStart(9)).join('')}`
const rowLine = ({ label, asked, right, some, all, evidence, found, request, yuan }) =>
  tableLine([
    label,
    asked,
    ...[right / asked, some / asked, all / asked, evidence].map(percent),
    ...[found, request].map(Math.round),
    yuan?.toFixed(3) ?? '-',
  ])

export const memoryReport = ({ model, judge, figures }) => [
  `${model}, judged by ${judge.model}, a model. +some and +all: right, with some or all of the evidence in the request.`,
  'evidence: its mean share in the request. found and request: mean estimated tokens of the found lines, and of it all.',
  ...figures.flatMap(({ id, rows, smallTalk, reflections, unjudged }) => [
    `\n${id}`,
    tableLine(HEADINGS),
    ...rows.map(rowLine),
    `  Reflections: ${reflections.calls}, ${reflections.yuan?.toFixed(3) ?? '-'} yuan; sessions with none that was usable: ${reflections.failed}`,
    ...(smallTalk.of > 0
      ? [`  Small talk that was given found lines or entries: ${smallTalk.count} of ${smallTalk.of}`]
      : []),
    ...(unjudged > 0 ? [`  Counted as wrong, as the judge gave no verdict: ${unjudged}`] : []),
  ]),
]
