// The figures of a run, as lines for the terminal.
import { PRICES } from './long/measure.mjs'
import { HUMAN } from './measure.mjs'

const percent = (share) => `${Math.round(100 * share)}%`
const rate = ({ count, of }) => (of === 0 ? 'no occasion' : `${percent(count / of)} (${count}/${of})`)
const shape = (label, { median, short, fullStop }, show) =>
  `  ${label}: median ${median} characters, 10 or fewer ${show(short)}, full stop ${show(fullStop)}`

export const scenesReport = ({
  model,
  name,
  figures: { replies, written, sent, guard, cues, readings, notes },
  judge,
}) => [
  `${model} as ${name}: ${replies} replies`,
  'Bubbles',
  shape('as written', written, rate),
  shape('as sent', sent, rate),
  ...Object.entries(HUMAN).map(([corpus, figures]) => shape(`people, ${corpus}`, figures, percent)),
  'The guard',
  `  removed words: ${rate(guard.removed)}`,
  `  asked again: ${rate(guard.retried)}`,
  'Cues followed, by keyword and length',
  `  length: ${rate(cues.length)}`,
  `  said that she is leaving: ${rate(cues.leaving)}`,
  `  asked the name: ${rate(cues.name)}`,
  `  let a goodbye go with no question: ${rate(cues.goodbye)}`,
  `Readings answered in usable JSON: ${rate(readings)}`,
  `Replies with a note: ${rate(notes)}`,
  ...(judge ? [`The opinion of ${judge.model}, a model, from 1 to 5. It is not a measurement.`] : []),
  ...(judge?.opinions.map(({ scene, opinion }) => `  ${scene}: ${opinion}`) ?? []),
]

const indented = (lines) => lines.map((line) => `  ${line}`)
const excerpt = ({ when, said, bubbles }) => `${when} ${said ?? ''} → ${bubbles.join(' / ') || '(nothing)'}`

function costLines({ calls, uncounted, tokens, yuan, perDay, perMessage }) {
  if (uncounted === calls) return ['Cost: the endpoint gave no token counts']
  return [
    `Cost: ${yuan.toFixed(3)} yuan, ${perDay.toFixed(4)} a day, ${(60 * perMessage).toFixed(3)} for 60 messages`,
    `  ${calls} calls of hers, side calls included${uncounted ? `, ${uncounted} with no token count` : ''}`,
    ...Object.entries(PRICES).map(([kind, price]) => `  ${kind}: ${tokens[kind]} tokens at ${price} yuan a million`),
  ]
}

function contradictionLines(judge) {
  if (!judge?.contradictions) return ['Self-contradictions: not counted, as the judge gave no usable answer']
  return [
    `Self-contradictions: ${judge.contradictions.length}, in the opinion of ${judge.model}, a model`,
    ...indented(judge.contradictions.map(({ first, second, why }) => `${first} ⇄ ${second} (${why})`)),
  ]
}

export const fortnightReport = ({ model, user, name, figures, judge }) => [
  `${model} as ${name}, with ${user} playing the user: ${figures.days} days, ${figures.chats} chats, ${figures.messages} messages, ${figures.replies} replies`,
  `Facts recalled when asked obliquely, by keyword: ${rate(figures.recalled)}`,
  ...indented(figures.recalled.missed.map(excerpt)),
  `Reminders and promises kept, within two minutes and by keyword: ${rate(figures.kept)}`,
  ...indented(figures.kept.missed.map(excerpt)),
  `Not counted, as the user strayed from the script: ${figures.strayed}`,
  `Anecdotes and errands offered at a serious moment: ${rate(figures.illTimed)}`,
  ...indented(figures.illTimed.turns.map(excerpt)),
  ...contradictionLines(judge),
  `Bubbles a reply: ${figures.bubbles.mean.toFixed(2)}; one bubble ${rate(figures.bubbles.single)}`,
  ...costLines(figures.cost),
]

export const unfinishedReport = ({ unfinished }) =>
  Object.entries(unfinished)
    .filter(([, count]) => count > 0)
    .map(([cause, count]) => `Answers thrown away as unfinished (${cause}): ${count}`)
