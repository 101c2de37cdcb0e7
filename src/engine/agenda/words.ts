/** The agenda in her language: for a cue, for the dossier, and in her own voice where no model speaks. */
import { DAY, MINUTE } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import type { Scene } from '../scene.js'
import { herWords } from '../scene.js'
import type { State } from '../state.js'
import { joined, type Part } from '../turn/frame.js'
import { routineOf, talkBehind } from './check-in.js'
import { nextAt, openOrSentSince, soonestFirst } from './items.js'
import { type Agenda, type AgendaPlan, type Due, type Item, MOST, type Remark } from './state.js'
import { historyWords, nextWords, termsWords, whenWords } from './timing-words.js'

/** How many items the dossier holds, and how many firings of one. A single reminder that was to be confirmed stays for `lately`. */
const IN_DOSSIER = { items: 8, history: 6, lately: 3 * DAY }
/** A reminder that is sent this much after its time says that it is late. */
const LATE = 15 * MINUTE

const wordsOf = (scene: Scene) => herWords(scene).agenda
const quoted = (text: string, scene: Scene): string => text && wordsOf(scene).quoted(quote(text, MOST.text))
const timeWords = (at: number, scene: Scene, allDay = false): string =>
  whenWords({ at, allDay }, scene.persona.language, scene)

/** `dated`: never as "tomorrow", for text that must stay true. */
export function itemWords(item: Item, scene: Scene, dated = false): string {
  const { language } = scene.persona
  const when = whenWords(item, language, scene, dated)
  return wordsOf(scene).item[item.kind](when, quoted(item.text, scene), scene.them) + termsWords(item, language, scene)
}

/** With its next time and whether its last `history` firings were confirmed, in text that stays true. */
export function itemInFull(agenda: Agenda, item: Item, history: number, scene: Scene): string {
  const { language } = scene.persona
  const words = wordsOf(scene)
  const firings = herWords(scene).timing.groups(historyWords(agenda, item, history, language, scene))
  const next = item.series || nextAt(agenda, item, scene) ? nextWords(item, language, scene) : words.fired
  return itemWords(item, scene, true) + next + (firings && words.history(firings))
}

/** For the dossier. Whatever is to be confirmed is always among them, so that she can say whether it was. */
export function agendaLines({ agenda }: { readonly agenda: Agenda }, scene: Scene): string[] {
  const tracked = openOrSentSince(agenda, scene.at - IN_DOSSIER.lately, scene).filter((item) => item.again || item.done)
  // A cue brings up a worry when it is time.
  const coming = soonestFirst(agenda, scene).filter(({ kind }) => kind !== 'worry')
  return [...new Set([...tracked.slice(-IN_DOSSIER.items), ...coming.slice(0, IN_DOSSIER.items)])]
    .sort((a, b) => a.id - b.id)
    .map((item) => itemInFull(agenda, item, IN_DOSSIER.history, scene))
}

function occasionCue(state: State, { about, text, at, allDay }: Remark, scene: Scene): string {
  const words = wordsOf(scene)
  const when = timeWords(at ?? scene.at, scene, allDay)
  const what = about === 'checkIn' || about === 'silence' ? talkBehind(state, about, scene) : text
  return words.occasions[about](quoted(what, scene), when, scene.them)
}

function silenceCue(state: State, scene: Scene): Part[] {
  const words = wordsOf(scene)
  const routine = routineOf(state, scene).map(({ text }) => quoted(text, scene))
  return [
    words.silentFor(Math.floor((scene.at - (state.heardAt ?? 0)) / DAY), scene.them),
    routine.length > 0 && words.couldPause(joined(routine, ' '), scene.them),
  ]
}

/** `isOptional`: the word on an occasion comes in an answer, which may pass it over. */
export function agendaCue(state: State, { due, word }: AgendaPlan, isOptional: boolean, scene: Scene): Part[] {
  const words = wordsOf(scene)
  return [
    ...due.flatMap(({ kind, text, at, repeat }) => [
      words.due[kind === 'promise' ? kind : 'reminder'](quoted(text, scene), scene.them),
      repeat !== undefined && words.toConfirm(repeat, scene.them),
      !repeat && scene.at - at >= LATE && words.late(timeWords(at, scene)),
    ]),
    word && occasionCue(state, word, scene) + (isOptional ? words.ifItFits : ''),
    ...(word?.about === 'silence' ? silenceCue(state, scene) : []),
  ]
}

/** What goes out when the model cannot word it. Lateness is judged at `startedAt`, when she began the reply. */
export function plainWords(due: readonly Due[], startedAt: number, scene: Scene): string {
  const { says } = wordsOf(scene)
  const lines = due.flatMap(({ text, at, repeat }) => [
    says.due(text),
    !repeat && startedAt - at >= LATE && says.late(timeWords(at, scene)),
    repeat !== undefined && says.toConfirm(repeat),
  ])
  return joined(lines, '\n')
}

/** For the offline voice, which has lines of its own for asking how a big day went. */
export function spokenAgenda({ due, word }: AgendaPlan, scene: Scene): string {
  const occasion = word && word.about !== 'after' && wordsOf(scene).says[word.about](word.text)
  return joined([plainWords(due, scene.at, scene), occasion], '\n')
}
