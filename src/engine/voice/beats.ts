/** What an offline reply is made of, in order: situations to find a line for, and words that are ready. */
import { addDays, elapsed, localTime, MINUTE } from '../../base/time.js'
import { anyLanguage } from '../../language/patterns.js'
import { fold } from '../../text/fold.js'
import { quote } from '../../text/quote.js'
import { isQuestion } from '../../text/search/words.js'
import type { Signal } from '../../text/signals.js'
import { spokenAgenda } from '../agenda/words.js'
import { isPushed } from '../attention/state.js'
import { inCare } from '../care/state.js'
import { WORK_SIGNALS } from '../care/triage.js'
import { owesTruth } from '../care/turn.js'
import { findRecord } from '../changes/log.js'
import type { Result } from '../changes/state.js'
import { spokenResult } from '../changes/words.js'
import { livedSlot, OWN_RETURN } from '../leave/rules.js'
import { findById } from '../memory/journal.js'
import { linesToCue, questionOf } from '../memory/look-back.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Owed } from '../turn/chats.js'
import { expand } from '../turn/frame.js'
import type { Situation } from './lines.js'

/** `values` fill the blanks of a line. `moody`: her mood must show, in the line itself or in one after it. */
export interface Beat {
  readonly situation?: Situation
  readonly values?: Readonly<Record<string, string>>
  readonly words?: string
  readonly moody?: boolean
}

type Optional = Beat | false | '' | undefined

/** Signals with lines of their own name. The first that a message carries is the one answered. */
const GRAVE = ['distress', 'doubtful', 'harmful', 'minor', 'probe', 'anchor', 'status'] as const
const FELT = ['insult', 'low', 'apology', 'goodnight', 'goodbye', 'scold', 'slight'] as const
const WARM = ['affection', 'praise', 'caring', 'thanks', 'happy'] as const
const SMALL = ['greeting', 'nudge', 'favour', 'ack', 'question', 'sharing'] as const

const ASKS_HER_NAME = anyLanguage(({ voice }) => voice.asksHerName)
const ASKS_OWN_NAME = anyLanguage(({ voice }) => voice.asksOwnName)
const ASKS_FOR_ENDING = anyLanguage(({ voice }) => voice.asksForEnding)
const ASKS_TIME = anyLanguage(({ voice }) => voice.asksTime)
const ASKS_TO_RECALL = anyLanguage(({ voice }) => voice.asksToRecall)
const ONLY_LAUGHS = anyLanguage(({ voice }) => voice.onlyLaughs)
const BEFORE_NEAR_DAY = anyLanguage(({ voice }) => voice.beforeNearDay)
const STAYS_STIRRED = 10 * MINUTE

/** Words that were written to her, as she would say them. */
export const inHerWords = (words: string, scene: Scene): string =>
  expand(herWords(scene).voice.asHers(words), scene, herWords(scene).turn.you)

/** A memory as she would say it to the user. */
function retold(state: State, id: string, scene: Scene): string {
  const entry = findById(state.memory.entries, Number(id))
  const today = localTime(scene.at, scene.userZone).date
  const { voice, dates } = herWords(scene)
  const near = (date: string): string =>
    voice.nearDays.find((_, index) => dates.date(addDays(today, index - 1)) === date) ?? date
  const text = quote(entry?.text ?? '', 50)
    .replace(voice.date, near)
    .replace(BEFORE_NEAR_DAY, '')
  return entry?.own ? text : voice.saidBack(text)
}

/** These stand alone: nothing light goes with them. */
function graveSituation({ care }: State, owed: Owed, scene: Scene): Situation | false {
  const has = (signal: Signal): boolean => owed.signals.includes(signal)
  // A chat stays work for a model's sake. This voice does no work, so it declines only what asks for some.
  if (owed.work && WORK_SIGNALS.some(has)) return 'task'
  return (
    GRAVE.find(has) ?? (owesTruth(care, has) ? 'honest' : has('ai-tease') ? 'teased' : inCare(care, scene) && 'care')
  )
}

/** In her sleep she mumbles once, then complains once, and is then awake enough to talk. */
function drowsy(state: State, owed: Owed, scene: Scene): Optional {
  if (owed.work || livedSlot(state, scene).id !== 'sleep') return undefined
  const stirrings = state.conversation.repliedAt.filter((at) => elapsed(at, scene.at) < STAYS_STIRRED).length
  const situation = owed.woken ? 'woken' : (['asleep', 'woken'] as const)[stirrings]
  return situation && { situation }
}

/** An answer from what she knows, or the admission that she does not. */
function fromMemory(state: State, owed: Owed, scene: Scene): Optional {
  const { voice } = herWords(scene)
  const recalls = (memory?: string): Beat =>
    memory ? { situation: 'recalls', values: { memory } } : { situation: 'forgets' }
  const asks = owed.signals.includes('question')
  const [memory] = owed.draft?.plan?.memories ?? []
  if (ASKS_HER_NAME.test(owed.text)) return { situation: 'who' }
  if (ASKS_TIME.test(owed.text)) return { situation: 'time' }
  if (asks && ASKS_OWN_NAME.test(owed.text)) return recalls(state.profile.name && voice.youAre(state.profile.name))
  if (memory && (asks || !WARM.some((signal) => owed.signals.includes(signal))))
    return { situation: asks ? 'recalls' : 'reminded', values: { memory: retold(state, memory.id, scene) } }
  if (!asks || !ASKS_TO_RECALL.test(owed.text) || owed.signals.includes('favour')) return undefined
  // This voice has no chat in view, so the latest lines are searched too.
  const said = linesToCue(state.memory, questionOf(owed.text, state.metOn, scene), '', scene).find(
    ({ who, text, takenBack }) => who === 'user' && !takenBack && !isQuestion(fold(text)),
  )
  return recalls(said && voice.youSaid(quote(said.text, 50)))
}

function answer(state: State, owed: Owed, scene: Scene): Optional {
  const first = <S extends Signal & Situation>(signals: readonly S[]): Optional => {
    const situation = signals.find((signal) => owed.signals.includes(signal))
    return situation && { situation }
  }
  const share = owed.draft?.plan?.share
  // A share with no cue is a fact that was asked for.
  const sharesTheAnswer = share && (share.cue === '' || (share.ends && ASKS_FOR_ENDING.test(owed.text)))
  return (
    first(FELT) ||
    (isPushed(state.attention, scene) && { situation: 'pushed' }) ||
    fromMemory(state, owed, scene) ||
    drowsy(state, owed, scene) ||
    (ONLY_LAUGHS.test(owed.text) && { situation: 'laugh' }) ||
    first(WARM) ||
    (sharesTheAnswer && { words: '' }) ||
    (owed.signals.includes('about-her') && { situation: 'doing' }) ||
    (owed.image && { situation: 'image' }) ||
    first(SMALL) || { situation: 'other' }
  )
}

function onResult(state: State, result: Result, scene: Scene): Optional {
  const words = spokenResult(state, result, scene)
  if (words || result.late) return words && { words }
  return { situation: findRecord(state, result.id)?.after.profile?.name ? 'named' : 'noted' }
}

export function beats(state: State, owed: Owed, scene: Scene): Beat[] {
  const grave = graveSituation(state, owed, scene)
  if (grave) return [{ situation: grave }]
  const { voice, turn } = herWords(scene)
  const plan = owed.draft?.plan
  const { back, share, leave, results = [] } = plan ?? {}
  const agenda = plan?.agenda && spokenAgenda(plan.agenda, scene)
  const word = plan?.agenda?.word
  const done = results.map((result) => onResult(state, result, scene)).filter(Boolean)
  const answered = owed.kind === 'reply' && done.length === 0 && answer(state, owed, scene)
  // Her mood is hers to mention, but not to someone who is down, leaving, or making up.
  const moody = !FELT.some((signal) => owed.signals.includes(signal))
  // An ending that nobody asked for needs a word on what it is the end of.
  const resumes = share?.ends && share.says === state.told.open?.ending && !ASKS_FOR_ENDING.test(owed.text)
  const parts: Optional[] = [
    owed.held === 'sleep' && livedSlot(state, scene).id !== 'sleep' && { situation: 'slept' },
    back && (back === OWN_RETURN ? { situation: 'back' } : { words: inHerWords(back, scene) }),
    answered && { moody, ...answered },
    ...done,
    agenda && { words: agenda },
    owed.reason?.occasion && { situation: 'occasion', values: { occasion: inHerWords(owed.reason.occasion, scene) } },
    word?.about === 'after' && { situation: 'followUp', values: { memory: voice.saidBack(word.text) } },
    resumes && { situation: 'resumes' },
    share && { words: expand(share.says, scene, turn.you) },
    plan?.asksName && { situation: 'askName' },
    leave &&
      (leave.back === undefined
        ? { words: leave.why }
        : { situation: 'leave', values: { why: inHerWords(leave.why, scene) } }),
  ]
  const chosen = parts.filter((part) => typeof part === 'object')
  return chosen.length > 0 ? chosen : [{ situation: 'back' }]
}
