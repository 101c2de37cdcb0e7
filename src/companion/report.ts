/** Her status, memories and the user's profile in words for people, for any host that prints text. */
import { clockText, dateText, daysBetween, localTime, MINUTE, SECOND, weekdayText } from '../base/time.js'
import type { Entry, Profile, Scene, Settings, Status } from '../engine/index.js'
import { emotionsAt } from '../engine/index.js'
import { quote } from '../text/quote.js'
import type { Companion } from './writer.js'

/** Whatever is not text is left out, so a line can be written as `condition && line`. */
export type Line = string | false | null | undefined

export const PACE_WORDS: Record<Settings['pace'], string> = {
  natural: '等几秒再回，走开最多五分钟',
  real: '和真人一样久，吃饭睡觉时可能很久不回',
  instant: '马上回，从不沉默',
}
export const CHANNEL_WORDS: Record<Settings['channel'], string> = {
  text: '文字',
  image: '照片配几个字',
  emoji: '表情为主',
  voice: '语音条',
}
export const PROFILE_LABELS: Record<keyof Profile, string> = {
  name: '称呼',
  gender: '性别',
  met: '怎么认识的',
  birthday: '生日',
}
const GENDERS = { male: '男', female: '女', other: '其他' }
const DAY_KINDS = { workday: '工作日', weekend: '休息日', holiday: '假期' }
const MEMORY_SHOWN = 200

/** The first line stands alone. Each other is `key：value`, or `- ` and an item, and never spills onto a second. */
export const report = (...lines: readonly Line[]): string =>
  lines.flatMap((line) => (line ? line.replace(/\s*[\r\n\u2028\u2029]\s*/g, ' ') : [])).join('\n')

export const bullets = (items: readonly string[]): string[] => items.map((item) => `- ${item}`)

/** A time to come, on the user's clock: `40 秒后`, `12:25`, `明天 07:10`. */
export function whenText(at: number, scene: Scene): string {
  if (at - scene.at < MINUTE) return `${Math.max(1, Math.ceil((at - scene.at) / SECOND))} 秒后`
  const { date, minute } = localTime(at, scene.userZone)
  const day = ['', '明天 '][daysBetween(localTime(scene.at, scene.userZone).date, date)] ?? `${dateText(date)} `
  return day + clockText(minute)
}

const inOtherZones = (scene: Scene): boolean => localTime(scene.at, scene.userZone).minute !== scene.minute

function quietText({ why, until }: NonNullable<Status['quiet']>, scene: Scene): string {
  if (until - scene.at < MINUTE) return `${why}（${whenText(until, scene)}）`
  return `${why}（到${inOtherZones(scene) ? '你那边' : ''} ${whenText(until, scene)}）`
}

/** One line: why she is quiet and until when, or else what she is doing. */
export function headline(her: Companion): string {
  const { name, quiet, doing, inCare } = her.status()
  if (quiet) return `${name} · ${quietText(quiet, her.scene())}`
  return `${name} · ${inCare ? '在陪着你' : doing || '在'}`
}

const percent = (share: number): string => `${Math.round(share * 100)}%`

export function textingFirstText(her: Companion): string {
  const { proactive, delivery, quietHours } = her.scene().settings
  if (!proactive) return '关'
  if (delivery === 'plain') return '开，但 delivery 是 plain，发不出来'
  const hindered = her.status().notTextingFirst
  return hindered ? `开，现在不会发（${hindered}）` : `开，有事才找你（${quietHours} 不打扰）`
}

/** The lines under `headline`. */
export function statusLines(her: Companion): Line[] {
  const status = her.status()
  const scene = her.scene()
  const { pace, channel, offline, delivery } = scene.settings
  const { stage, display, base, dynamics } = status.affection
  const yours = inOtherZones(scene) ? `（你那边 ${clockText(localTime(scene.at, scene.userZone).minute)}）` : ''
  const emotions = emotionsAt(her.state.emotions, scene).map(({ zh, value }) => `${zh} ${Math.round(value)}`)
  return [
    `角色：${status.name}（${status.persona}）`,
    `时间：${dateText(status.date)} ${weekdayText(status.date)} ${status.time}${yours}，${DAY_KINDS[status.dayKind]}`,
    !status.inCare && status.doing && `正在：${status.doing}`,
    status.quiet && `没回的原因：${quietText(status.quiet, scene)}`,
    `关系：${stage}`,
    `好感：${display}（基础 ${base}，近来 ${dynamics > 0 ? '+' : ''}${dynamics}）`,
    `精力：${percent(status.energy)}`,
    `耐心：${percent(status.patience)}${status.pushed ? '，被催烦了，歇一会儿或道个歉就好' : ''}`,
    emotions.length > 0 && `情绪：${emotions.join('，')}`,
    `记忆：${status.memories} 条，聊过 ${status.turn} 轮`,
    `回复来自：${offline ? '离线台词，不调用模型' : '模型'}`,
    `方式：${channel}（${CHANNEL_WORDS[channel]}）`,
    `节奏：${pace}（${delivery === 'plain' ? 'delivery 是 plain，不会等待' : PACE_WORDS[pace]}）`,
    `主动找你：${textingFirstText(her)}`,
  ]
}

/** `#3 不吃香菜（置顶，3月2日记）` */
export function memoryText(entry: Entry, scene: Scene): string {
  const { date } = localTime(entry.at, scene.userZone)
  const year = date.slice(0, 4) === scene.date.slice(0, 4) ? '' : `${date.slice(0, 4)}年`
  const marks = [entry.pinned && '置顶', entry.milestone && '里程碑', entry.own && `${scene.persona.name}自己的事`]
  return `#${entry.id} ${quote(entry.text, MEMORY_SHOWN)}（${[...marks, `${year}${dateText(date)}记`].filter(Boolean).join('，')}）`
}

export function profileLines({ name, gender, met, birthday }: Profile): string[] {
  const values = { name, gender: gender && GENDERS[gender], met, birthday: birthday && dateText(`2000-${birthday}`) }
  return Object.entries(PROFILE_LABELS).map(([key, label]) => `${label}：${values[key as keyof Profile] ?? '未填'}`)
}
