/** Her status, memories and the user's profile in words for people, for any host that prints text. */

import { clockText, dateText, daysBetween, localTime, MINUTE, SECOND, weekdayText } from '../base/time.js'
import type { AgendaEntry, Entry, Profile, Line as Said, Scene, Settings, Status } from '../engine/index.js'
import { emotionsAt } from '../engine/index.js'
import { WORDS, type Words } from '../language/index.js'
import type { Language, Phrase } from '../language/phrase.js'
import { quote } from '../text/quote.js'
import type { Companion } from './companion.js'

/** Whatever is not text is left out, so a line can be written as `condition && line`. */
export type Line = string | false | null | undefined

/** Picks the reader's language, from a sentence in each or from a `Phrase`. */
export interface Say {
  (chinese: string, english: string): string
  (phrase: Phrase): string
}

export const sayIn =
  (language: Language): Say =>
  (first: string | Phrase, en: string = '') =>
    (typeof first === 'string' ? { zh: first, en } : first)[language]

export const sayOf = (her: Companion): Say => sayIn(her.scene().userLanguage)

/** The sentences in the user's language. */
export const wordsOf = (her: Companion): Words => WORDS[her.scene().userLanguage]

export const PACE_WORDS: Record<Settings['pace'], Phrase> = {
  natural: { zh: '等几秒再回，走开最多五分钟', en: 'a few seconds, and errands of five minutes at most' },
  real: { zh: '和真人一样久，吃饭睡觉时可能很久不回', en: 'as long as in life, also through meals and sleep' },
  instant: { zh: '马上回，从不沉默', en: 'at once, and never silent' },
}
export const CHANNEL_WORDS: Record<Settings['channel'], Phrase> = {
  text: { zh: '文字', en: 'words' },
  image: { zh: '照片配几个字', en: 'a photo with a few words' },
  emoji: { zh: '表情为主', en: 'mostly stickers' },
  voice: { zh: '语音条', en: 'voice messages' },
}
export const PROFILE_LABELS = {
  name: { zh: '称呼', en: 'Name' },
  gender: { zh: '性别', en: 'Gender' },
  met: { zh: '怎么认识的', en: 'How you met' },
  birthday: { zh: '生日', en: 'Birthday' },
}
export type ProfileField = keyof typeof PROFILE_LABELS

const GENDERS = {
  male: { zh: '男', en: 'male' },
  female: { zh: '女', en: 'female' },
  other: { zh: '其他', en: 'other' },
}
const DAY_KINDS = {
  workday: { zh: '工作日', en: 'a workday' },
  weekend: { zh: '休息日', en: 'a day off' },
  holiday: { zh: '假期', en: 'a holiday' },
}
const MEMORY_SHOWN = 200

/** The first line stands alone. Each other is a `field`, or `- ` and an item, and never spills onto a second. */
export const report = (...lines: readonly Line[]): string =>
  lines.flatMap((line) => (line ? line.replace(/\s*[\r\n\u2028\u2029]\s*/g, ' ') : [])).join('\n')

export const bullets = (items: readonly string[]): string[] => items.map((item) => `- ${item}`)

/** `好感：62` or `Affection: 62`. */
export const field = (t: Say, chinese: string, english: string, value: string | number = ''): string =>
  t(`${chinese}：${value}`, `${english}: ${value}`).trimEnd()

/** Words in brackets, to follow others. */
export const aside = (t: Say, ...words: readonly Line[]): string => {
  const kept = words.filter(Boolean)
  return kept.length > 0 ? t(`（${kept.join('，')}）`, ` (${kept.join(', ')})`) : ''
}

/** With the year, if it is not the present one. */
export function dayText(date: string, { date: today, userLanguage }: Scene): string {
  const [year, day] = [date.slice(0, 4), dateText(date, userLanguage)]
  return today.startsWith(year) ? day : sayIn(userLanguage)(`${year}年${day}`, `${day} ${year}`)
}

/** A time on the user's clock: `40 秒后`, `12:25`, `明天 07:10`. */
export function whenText(at: number, scene: Scene): string {
  const t = sayIn(scene.userLanguage)
  const seconds = Math.max(1, Math.ceil((at - scene.at) / SECOND))
  if (Math.abs(at - scene.at) < MINUTE) return t(`${seconds} 秒后`, `in ${seconds} s`)
  const { date, minute } = localTime(at, scene.userZone)
  const days = daysBetween(localTime(scene.at, scene.userZone).date, date)
  return (['', t('明天 ', 'tomorrow ')][days] ?? `${dayText(date, scene)} `) + clockText(minute)
}

const inOtherZones = (scene: Scene): boolean => localTime(scene.at, scene.userZone).minute !== scene.minute

function quietText({ why, until }: NonNullable<Status['quiet']>, scene: Scene): string {
  const t = sayIn(scene.userLanguage)
  const when = whenText(until, scene)
  const lasting = inOtherZones(scene)
    ? t(`到你那边 ${when}`, `until ${when} your time`)
    : t(`到 ${when}`, `until ${when}`)
  return why + aside(t, until - scene.at < MINUTE ? when : lasting)
}

/** One line: why she is quiet and until when, or else what she is doing. */
export function headline(her: Companion): string {
  const t = sayOf(her)
  const { name, quiet, doing, inCare } = her.status()
  if (quiet) return `${name} · ${quietText(quiet, her.scene())}`
  return `${name} · ${inCare ? t('在陪着你', 'staying with you') : doing || t('在', 'here')}`
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`

export function textingFirstText(her: Companion): string {
  const t = sayOf(her)
  const { proactive, delivery, quietHours } = her.scene().settings
  if (!proactive) return t('关', 'off')
  if (delivery === 'plain') return t('开，但 delivery 是 plain，发不出来', 'on, but plain delivery cannot send it')
  const hindered = her.status().notTextingFirst
  return hindered
    ? t(`开，现在不会发（${hindered}）`, `on, but not now (${hindered})`)
    : t(`开，有事才找你（${quietHours} 不打扰）`, `on, with a reason (quiet ${quietHours})`)
}

function clockLine(status: Status, scene: Scene): string {
  const t = sayIn(scene.userLanguage)
  const { date, time, dayKind } = status
  const theirs = clockText(localTime(scene.at, scene.userZone).minute)
  const yours = aside(t, inOtherZones(scene) && t(`你那边 ${theirs}`, `${theirs} your time`))
  return t(
    `时间：${dayText(date, scene)} ${weekdayText(date)} ${time}${yours}，${DAY_KINDS[dayKind].zh}`,
    `Time: ${weekdayText(date, 'en')} ${dayText(date, scene)} ${time}${yours}, ${DAY_KINDS[dayKind].en}`,
  )
}

const SIDE_CALLS = {
  glance: { zh: '先看一眼', en: 'Glances' },
  reflect: { zh: '整理记忆', en: 'Reflections' },
  create: { zh: '生成角色', en: 'Characters made' },
}

/** The calls to the model besides replies, with their tokens where the host reports them. */
function sideCallLines({ sideCalls }: Status, t: Say): Line[] {
  return (Object.keys(SIDE_CALLS) as (keyof typeof SIDE_CALLS)[]).map((purpose) => {
    const { calls, failed, input, cached, output } = sideCalls[purpose]
    const details = aside(
      t,
      failed > 0 && t(`${failed} 次失败`, `${failed} failed`),
      input + cached + output > 0 &&
        t(
          `token：输入 ${input}，缓存 ${cached}，输出 ${output}`,
          `tokens: ${input} in, ${cached} cached, ${output} out`,
        ),
    )
    const { zh, en } = SIDE_CALLS[purpose]
    return calls > 0 && field(t, zh, en, t(`${calls} 次调用`, `${calls}`) + details)
  })
}

/** The lines under `headline`. */
export function statusLines(her: Companion): Line[] {
  const t = sayOf(her)
  const status = her.status()
  const scene = her.scene()
  const { pace, channel, offline, delivery } = scene.settings
  const { label, display, base, dynamics } = status.affection
  const lately = `${dynamics > 0 ? '+' : ''}${dynamics}`
  const emotions = emotionsAt(her.state.emotions, scene).map(({ zh, value }) => `${zh} ${Math.round(value)}`)
  const pushed = t('，被催烦了，歇一会儿或道个歉就好', ', tired of being pushed; a pause or an apology helps')
  const paced =
    delivery === 'plain' ? t('delivery 是 plain，不会等待', 'plain delivery never waits') : t(PACE_WORDS[pace])
  return [
    field(t, '角色', 'Character', status.name + aside(t, status.persona)),
    clockLine(status, scene),
    !status.inCare && status.doing && field(t, '正在', 'Doing', status.doing),
    status.quiet && field(t, '没回的原因', 'Quiet because', quietText(status.quiet, scene)),
    field(t, '关系', 'Bond', label),
    t(`好感：${display}（基础 ${base}，近来 ${lately}）`, `Affection: ${display} (base ${base}, lately ${lately})`),
    field(t, '精力', 'Energy', percent(status.energy)),
    field(t, '耐心', 'Patience', percent(status.patience) + (status.pushed ? pushed : '')),
    emotions.length > 0 && t(`情绪：${emotions.join('，')}`, `Emotions: ${emotions.join(', ')}`),
    t(`记忆：${status.memories} 条，聊过 ${status.turn} 轮`, `Memories: ${status.memories}, from ${status.turn} turns`),
    offline
      ? t('回复来自：离线台词，不调用模型', 'Replies come from: stock lines, with no model')
      : t('回复来自：模型', 'Replies come from: the model'),
    ...sideCallLines(status, t),
    field(t, '方式', 'Channel', channel + aside(t, t(CHANNEL_WORDS[channel]))),
    field(t, '节奏', 'Pace', pace + aside(t, paced)),
    field(t, '主动找你', 'Texting first', textingFirstText(her)),
  ]
}

/** `#3 不吃香菜（置顶，3月2日记）` */
export function memoryText(entry: Entry, scene: Scene): string {
  const t = sayIn(scene.userLanguage)
  const day = dayText(localTime(entry.at, scene.userZone).date, scene)
  const marks = aside(
    t,
    entry.pinned && t('置顶', 'pinned'),
    entry.closed && t('已经过去', 'over'),
    entry.milestone && t('里程碑', 'milestone'),
    entry.own && t(`${scene.persona.name}自己的事`, `about ${scene.persona.name}`),
    t(`${day}记`, day),
  )
  return `#${entry.id} ${quote(entry.text, MEMORY_SHOWN)}${marks}`
}

/** `3月2日 你：我不吃香菜` */
export function saidText({ at, who, text }: Said, scene: Scene): string {
  const t = sayIn(scene.userLanguage)
  const speaker = { user: t('你', 'You'), her: scene.persona.name, summary: t('小结', 'Summary') }[who]
  return `${dayText(localTime(at, scene.userZone).date, scene)} ${field(t, speaker, speaker, quote(text, MEMORY_SHOWN))}`
}

/** `#2 明天 15:00 交电费（提醒）` */
export const agendaText = ({ id, when, text, label, next }: AgendaEntry, t: Say): string =>
  `#${id} ${when} ${quote(text, MEMORY_SHOWN)}${aside(t, next ? t(`${label}，下次${next}`, `${label}, next ${next}`) : label)}`

export function profileLines({ name, gender, met, birthday }: Profile, t: Say): string[] {
  const day = birthday && t(dateText(`2000-${birthday}`), dateText(`2000-${birthday}`, 'en'))
  const values = { name, gender: gender && t(GENDERS[gender]), met, birthday: day }
  return Object.entries(PROFILE_LABELS).map(([key, { zh, en }]) =>
    field(t, zh, en, values[key as ProfileField] ?? t('未填', 'not given')),
  )
}
