/** The day of a character whose file gives none: it names no city and no job. */
import type { Language, Phrase } from '../../../base/language.js'

type Neutral = Readonly<Record<string, readonly [at: string, doing: Phrase, presence?: Phrase]>>

const WORKDAY = {
  sleep: ['00:00', { zh: '在睡觉', en: 'asleep' }, { zh: '睡着了', en: 'asleep' }],
  waking: ['07:00', { zh: '刚起床', en: 'just up' }],
  commute: ['08:30', { zh: '准备开始这一天', en: 'getting ready for the day' }],
  morning: ['09:00', { zh: '在忙上午的事', en: 'busy with the morning' }],
  lunch: ['11:30', { zh: '在吃午饭', en: 'having lunch' }, { zh: '在吃饭', en: 'at lunch' }],
  nap: ['12:30', { zh: '在午休', en: 'taking a break' }, { zh: '在午休', en: 'on a break' }],
  afternoon: ['14:00', { zh: '在忙下午的事', en: 'busy with the afternoon' }],
  rush: ['17:00', { zh: '在给手头的事收尾', en: 'wrapping up for the day' }],
  evening: ['19:00', { zh: '闲下来了', en: 'free for the evening' }],
  sleepy: ['22:30', { zh: '有点困了', en: 'getting sleepy' }],
} as const satisfies Neutral

const DAY_OFF: Neutral = {
  ...WORKDAY,
  waking: ['08:30', { zh: '刚醒，不急着起', en: 'awake, in no hurry to get up' }],
  commute: ['09:30', { zh: '在慢慢收拾', en: 'pottering about' }],
  morning: ['10:00', { zh: '闲着', en: 'doing nothing much' }],
  lunch: ['11:45', WORKDAY.lunch[1], WORKDAY.lunch[2]],
  nap: ['13:00', WORKDAY.nap[1], WORKDAY.nap[2]],
  afternoon: ['14:30', { zh: '在做自己的事', en: 'having the afternoon off' }],
  rush: ['17:30', { zh: '在张罗晚饭', en: 'seeing about dinner' }],
}

/** What she does outside any routine. */
export const OFF_ROUTINE = {
  woken: { zh: '被叫醒了，还躺着', en: 'woken up, still in bed' },
  keptUp: { zh: '过了睡觉的点还在聊', en: 'still chatting past bedtime' },
  bedtime: { zh: '困得撑不住，要去睡了', en: 'too sleepy to go on, off to bed' },
  steppedAway: { zh: '走开一会儿', en: 'away for a bit' },
} as const satisfies Record<string, Phrase>

/** As a persona's file would write it. */
export const neutralDay = (
  worked: boolean,
  language: Language,
): Record<string, { at: string; doing: string; presence: string }> =>
  Object.fromEntries(
    Object.entries<Neutral[string]>(worked ? WORKDAY : DAY_OFF).map(([id, [at, doing, presence]]) => [
      id,
      { at, doing: doing[language], presence: presence?.[language] ?? '' },
    ]),
  )
