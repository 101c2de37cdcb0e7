/** What an offline reply is made of, in order: situations to find a line for, and words that are ready. */
import { addDays, dateText, elapsed, localTime, MINUTE } from '../../base/time.js'
import { WORDS, type Words } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import { fold } from '../../text/script.js'
import { isQuestion } from '../../text/search/sentence.js'
import type { Signal } from '../../text/signals.js'
import { spokenAgenda } from '../agenda/words.js'
import { attentionAt } from '../attention/rules.js'
import { inCare, owesTruth } from '../care/index.js'
import { recordOf } from '../changes/log.js'
import type { Result } from '../changes/state.js'
import { spokenResult } from '../changes/words.js'
import { livedSlot, OWN_RETURN } from '../leave/rules.js'
import { linesToCue } from '../memory/look-back.js'
import { find } from '../memory/state.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Owed, Plan } from '../turn/chats.js'
import { expand } from '../turn/frame.js'
import type { Situation } from './lines.js'

type Line = { readonly situation: Situation; readonly values?: Readonly<Record<string, string>> }

/** `moody`: her mood must show, in the line itself or in one after it. */
export type Beat = (Line | { readonly words: string }) & { readonly moody?: boolean }

type Optional = Beat | false | '' | undefined

/** Signals with lines of their own name. The first that a message carries is the one answered. */
const GRAVE = ['distress', 'doubtful', 'harmful', 'minor', 'probe', 'anchor', 'status'] as const
const WORK = ['task', 'continue', 'follow-up'] as const
const FELT = ['insult', 'low', 'apology', 'goodnight', 'goodbye', 'scold', 'slight'] as const
const WARM = ['affection', 'praise', 'caring', 'thanks', 'happy'] as const
const SMALL = ['greeting', 'nudge', 'favour', 'ack', 'question', 'sharing'] as const

const ASKS_WHO = /你是谁|你叫(?:什么|啥)|你的名字|怎么称呼你|who are you|your name/
const ASKS_NAME = /我叫(?:什么|啥)|我是谁|我的名字|who am i|my name/
const ASKS_ON = /后来|然后|结果|接着|继续|快说|说完|关子|and then|what happened|go on/
const LAUGHS = /^(?:[哈嘿嘻h]{2,}|笑死我?了?|(?:ha)+|lol|lmao)[!~。.]*$/
const ASKS_TIME = /现在几点|几点了|what time is it/
const ASKS_TO_RECALL = /记得|记不记得|忘了|[说提]过|来着|^我.*(?:什么|啥|哪|谁)|remember|forget|did i (?:say|tell)/
const STAYS_STIRRED = 10 * MINUTE

export const voiceOf = (scene: Scene): Words['voice'] => WORDS[scene.persona.language].voice

/** Words that were written to her, as she would say them. */
export const inHerWords = (words: string, scene: Scene): string =>
  expand(voiceOf(scene).asHers(words), scene, voiceOf(scene).you)

/** A memory as she would say it to the user. */
function retold(state: State, id: string, scene: Scene): Record<string, string> {
  const entry = find(state.memory.entries, Number(id))
  const today = localTime(scene.at, scene.userZone).date
  const words = voiceOf(scene)
  const near = (date: string): string =>
    words.nearDays.find((_, index) => dateText(addDays(today, index - 1), scene.persona.language) === date) ?? date
  const text = quote(entry?.text ?? '', 50)
    .replace(words.date, near)
    .replace(/\bon (?=yesterday|today|tomorrow)/g, '')
  return { memory: entry?.own ? text : words.saidBack(text) }
}

/** These stand alone: nothing light goes with them. */
function graveSituation(state: State, owed: Owed, scene: Scene): Situation | undefined {
  // A chat stays work for a model's sake. This voice does no work, so it declines only what asks for some.
  if (owed.work && WORK.some((signal) => owed.signals.includes(signal))) return 'task'
  const grave = GRAVE.find((signal) => owed.signals.includes(signal))
  if (grave) return grave
  if (owesTruth(state.care, owed.signals)) return 'honest'
  if (owed.signals.includes('ai-tease')) return 'teased'
  return inCare(state.care, scene) ? 'care' : undefined
}

/** How often she has answered in the last minutes of her sleep. After two, she is awake enough to talk. */
const stirrings = ({ conversation }: State, scene: Scene): number =>
  conversation.repliedAt.filter((at) => elapsed(at, scene.at) < STAYS_STIRRED).length

function drowsy(state: State, owed: Owed, scene: Scene): Optional {
  if (owed.work || livedSlot(state, scene).id !== 'sleep') return undefined
  const situation = owed.woken ? 'woken' : (['asleep', 'woken'] as const)[stirrings(state, scene)]
  return situation && { situation }
}

/** An answer from what she knows, or the admission that she does not. */
function knowing(state: State, owed: Owed, plan: Plan | undefined, scene: Scene): Optional {
  const asks = owed.signals.includes('question')
  const [memory] = plan?.memories ?? []
  const { name } = state.profile
  if (ASKS_WHO.test(owed.text)) return { situation: 'who' }
  if (ASKS_TIME.test(owed.text)) return { situation: 'time' }
  if (asks && ASKS_NAME.test(owed.text))
    return name ? { situation: 'recalls', values: { memory: voiceOf(scene).youAre(name) } } : { situation: 'forgets' }
  const warm = WARM.some((signal) => owed.signals.includes(signal))
  if (memory && (asks || !warm))
    return { situation: asks ? 'recalls' : 'reminded', values: retold(state, memory.id, scene) }
  if (!asks || !ASKS_TO_RECALL.test(owed.text) || owed.signals.includes('favour')) return undefined
  // This voice has no chat in view, so the latest lines are searched too.
  const said = linesToCue(state.memory, owed.text, '', state.metOn, scene).find(
    ({ who, text, takenBack }) => who === 'user' && !takenBack && !isQuestion(fold(text)),
  )
  return said
    ? { situation: 'recalls', values: { memory: voiceOf(scene).youSaid(quote(said.text, 50)) } }
    : { situation: 'forgets' }
}

function answer(state: State, owed: Owed, plan: Plan | undefined, scene: Scene): Optional {
  const first = <S extends Signal & Situation>(signals: readonly S[]): Optional => {
    const situation = signals.find((signal) => owed.signals.includes(signal))
    return situation && { situation }
  }
  const share = plan?.share
  // A share with no cue is a fact that was asked for.
  const sharesTheAnswer = share && (share.cue === '' || (share.ends && ASKS_ON.test(owed.text)))
  return (
    first(FELT) ||
    (attentionAt(state.attention, scene).pushed && { situation: 'pushed' }) ||
    knowing(state, owed, plan, scene) ||
    drowsy(state, owed, scene) ||
    (LAUGHS.test(owed.text) && { situation: 'laugh' }) ||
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
  return { situation: recordOf(state, result.id)?.after.profile?.name ? 'named' : 'noted' }
}

export function beats(state: State, owed: Owed, scene: Scene): Beat[] {
  const grave = graveSituation(state, owed, scene)
  if (grave) return [{ situation: grave }]
  const plan = owed.draft?.plan
  const { back, share, leave, results = [] } = plan ?? {}
  const agenda = plan?.agenda && spokenAgenda(plan.agenda, scene)
  const word = plan?.agenda?.word
  const done = results.map((result) => onResult(state, result, scene)).filter(Boolean)
  const answered = owed.kind === 'reply' && done.length === 0 && answer(state, owed, plan, scene)
  // Her mood is hers to mention, but not to someone who is down, leaving, or making up.
  const moody = !FELT.some((signal) => owed.signals.includes(signal))
  // An ending that nobody asked for needs a word on what it is the end of.
  const resumes = share?.ends && share.says === state.told.open?.ending && !ASKS_ON.test(owed.text)
  const parts: Optional[] = [
    owed.held === 'sleep' && livedSlot(state, scene).id !== 'sleep' && { situation: 'slept' },
    back && (back === OWN_RETURN ? { situation: 'back' } : { words: inHerWords(back, scene) }),
    answered && { moody, ...answered },
    ...done,
    agenda && { words: agenda },
    owed.reason?.occasion && { situation: 'occasion', values: { occasion: inHerWords(owed.reason.occasion, scene) } },
    word?.about === 'after' && { situation: 'followUp', values: { memory: voiceOf(scene).saidBack(word.text) } },
    resumes && { situation: 'resumes' },
    share && { words: expand(share.says, scene, voiceOf(scene).you) },
    plan?.asksName && { situation: 'askName' },
    leave &&
      (leave.back === undefined
        ? { words: leave.why }
        : { situation: 'leave', values: { why: inHerWords(leave.why, scene) } }),
  ]
  const chosen = parts.filter((part) => typeof part === 'object')
  return chosen.length > 0 ? chosen : [{ situation: 'back' }]
}
