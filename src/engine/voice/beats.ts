/** What an offline reply is made of, in order: situations to find a line for, and words that are ready. */
import { quote } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import { attentionAt } from '../attention.js'
import { inCare, owesTruth } from '../care.js'
import type { Owed, Plan } from '../chats.js'
import { expand } from '../instruction/frame.js'
import { livedSlot, OWN_RETURN } from '../leave.js'
import { find } from '../memory/shape.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Situation } from './lines.js'

type Line = { readonly situation: Situation; readonly values?: Readonly<Record<string, string>> }

/** `moody`: her mood must show, in the line itself or in one after it. */
export type Beat = (Line | { readonly words: string }) & { readonly moody?: boolean }

type Optional = Beat | false | '' | undefined

/** Signals with lines of their own name. The first that a message carries is the one answered. */
const GRAVE = ['distress', 'doubtful', 'harmful', 'minor', 'probe', 'anchor', 'status'] as const
const FELT = ['insult', 'low', 'apology', 'goodnight', 'goodbye', 'scold', 'slight'] as const
const WARM = ['affection', 'praise', 'caring', 'thanks', 'happy'] as const
const SMALL = ['greeting', 'nudge', 'favour', 'ack', 'question', 'sharing'] as const

const ASKS_WHO = /你是谁|你叫(?:什么|啥)|你的名字|怎么称呼你/
const ASKS_TIME = /现在几点|几点了/
const ASKS_TO_RECALL = /记得|记不记得|忘了|[说提]过|来着|^我.*(?:什么|啥|哪|谁)/

/** Words that were written to her, as 你, as she would say them. */
export const inHerWords = (words: string, scene: Scene): string =>
  expand(words.replaceAll('你', '我').replace(/对方|^[他她]/g, '你'), scene, '你')

/** A memory as she would say it to the user. */
function retold(state: State, id: string): Record<string, string> {
  const entry = find(state.memory.entries, Number(id))
  const text = quote(entry?.text ?? '', 50)
  return { memory: entry?.own ? text : text.replace(/[我你]/g, (who) => (who === '我' ? '你' : '我')) }
}

/** These stand alone: nothing light goes with them. */
function graveSituation(state: State, owed: Owed, scene: Scene): Situation | undefined {
  if (owed.work) return 'task'
  const grave = GRAVE.find((signal) => owed.signals.includes(signal))
  if (grave) return grave
  if (owesTruth(state.care, owed.signals)) return 'honest'
  if (owed.signals.includes('ai-tease')) return 'teased'
  return inCare(state.care, scene) ? 'care' : undefined
}

function answer(state: State, owed: Owed, plan: Plan | undefined, scene: Scene): Optional {
  const first = <S extends Signal & Situation>(signals: readonly S[]): Optional => {
    const situation = signals.find((signal) => owed.signals.includes(signal))
    return situation && { situation }
  }
  const asks = owed.signals.includes('question')
  const [memory] = plan?.memories ?? []
  const { name } = state.profile
  const { heard } = state.memory
  const asleep = livedSlot(state, scene).id === 'sleep'
  return (
    first(FELT) ||
    (attentionAt(state.attention, scene).pushed && { situation: 'pushed' }) ||
    (memory && { situation: asks ? 'recalls' : 'reminded', values: retold(state, memory.id) }) ||
    (ASKS_WHO.test(owed.text) && { situation: 'who' }) ||
    (ASKS_TIME.test(owed.text) && { situation: 'time' }) ||
    (name &&
      asks &&
      /我叫(?:什么|啥)|我是谁|我的名字/.test(owed.text) && {
        situation: 'recalls',
        values: { memory: `你是${name}` },
      }) ||
    (asks && ASKS_TO_RECALL.test(owed.text) && !owed.signals.includes('favour') && { situation: 'forgets' }) ||
    (name && !asks && owed.length <= 12 && owed.text.includes(name.toLowerCase()) && { situation: 'named' }) ||
    (heard &&
      heard.at >= owed.since &&
      heard.ids.length > 0 &&
      /记[住着得下]/.test(owed.text) && { situation: 'noted' }) ||
    (asleep && { situation: owed.woken ? 'woken' : 'asleep' }) ||
    first(WARM) ||
    // What she shares is then the answer.
    (asks && plan?.share?.says && !plan.share.opens && { words: '' }) ||
    (owed.signals.includes('about-her') && { situation: 'doing' }) ||
    (owed.image && { situation: 'image' }) ||
    first(SMALL) || { situation: 'other' }
  )
}

export function beats(state: State, owed: Owed, scene: Scene): Beat[] {
  const grave = graveSituation(state, owed, scene)
  if (grave) return [{ situation: grave }]
  const plan = owed.draft?.plan
  const { back, followUp, share, leave } = plan ?? {}
  const answered = owed.kind === 'reply' && answer(state, owed, plan, scene)
  // Her mood is hers to mention, but not to someone who is down, leaving, or making up.
  const moody = !FELT.some((signal) => owed.signals.includes(signal))
  const parts: Optional[] = [
    back && (back === OWN_RETURN ? { situation: 'back' } : { words: inHerWords(back, scene) }),
    answered && { ...answered, moody },
    owed.reason?.occasion && { situation: 'occasion', values: { occasion: inHerWords(owed.reason.occasion, scene) } },
    followUp && { situation: 'followUp', values: retold(state, followUp.id) },
    share && { words: expand(share.says, scene, '你') },
    plan?.asksName && { situation: 'askName' },
    leave &&
      (leave.back === undefined
        ? { words: leave.why }
        : { situation: 'leave', values: { why: inHerWords(leave.why, scene) } }),
  ]
  const chosen = parts.filter((part) => typeof part === 'object')
  return chosen.length > 0 ? chosen : [{ situation: 'back' }]
}
