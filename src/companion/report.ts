/** Her status, memories and the user's profile in words for people, for any host that prints text. */
import { clockText, daysBetween, localTime, MINUTE, SECOND } from '../base/time.js'
import type { AgendaEntry, Entry, Line as JournalLine, Profile, Scene, Status } from '../engine/index.js'
import { emotionsAt } from '../engine/index.js'
import { WORDS, type Words } from '../language/index.js'
import { quote } from '../text/quote.js'
import type { Companion } from './companion.js'

/** Whatever is not text is left out, so a line can be written as `condition && line`. */
export type Line = string | false | null | undefined

const LONGEST_SHOWN = 200

/** The sentences in the user's language. */
export const wordsOf = (her: Companion): Words => WORDS[her.scene().userLanguage]

/** The first line stands alone. Each other is `label: value` or `- item`, and never spills onto a second. */
export const report = (...lines: readonly Line[]): string =>
  lines.flatMap((line) => (line ? line.replace(/\s*[\r\n\u2028\u2029]\s*/g, ' ') : [])).join('\n')

export const bullets = (items: readonly string[]): string[] => items.map((item) => `- ${item}`)

/** The items under their title, or nothing if there are none. */
export const section = (title: string, items: readonly string[]): string[] =>
  items.length > 0 ? [title, ...bullets(items)] : []

export const percent = (share: number): string => `${Math.round(share * 100)}%`

/** With the year, if it is not the present one. */
function dayText(date: string, scene: Scene): string {
  const { dates, reports } = WORDS[scene.userLanguage]
  const year = date.slice(0, 4)
  return scene.date.startsWith(year) ? dates.date(date) : reports.withYear(dates.date(date), year)
}

const userDayText = (at: number, scene: Scene): string => dayText(localTime(at, scene.userZone).date, scene)

const inOtherZone = (scene: Scene): boolean => localTime(scene.at, scene.userZone).minute !== scene.minute

/** Why she is quiet, and until when on the user's clock: `40 秒后`, `到 12:25`, `到 明天 07:10`. */
function quietText({ why, until }: NonNullable<Status['quiet']>, scene: Scene): string {
  const { punctuation, reports } = WORDS[scene.userLanguage]
  const wait = until - scene.at
  if (wait < MINUTE) return why + punctuation.aside(reports.inSeconds(Math.max(1, Math.ceil(wait / SECOND))))
  const { date, minute } = localTime(until, scene.userZone)
  const days = daysBetween(localTime(scene.at, scene.userZone).date, date)
  const day = ['', `${reports.tomorrow} `][days] ?? `${dayText(date, scene)} `
  return why + punctuation.aside(reports.until(day + clockText(minute), inOtherZone(scene)))
}

/** One line: why she is quiet and until when, or else what she is doing. */
export function headline(her: Companion): string {
  const { reports } = wordsOf(her)
  const { name, quiet, doing, inCare } = her.status()
  return `${name} · ${quiet ? quietText(quiet, her.scene()) : inCare ? reports.stayingWithYou : doing || reports.here}`
}

export function textingFirstText(her: Companion): string {
  const { textingFirst } = wordsOf(her).reports
  const { proactive, delivery, quietHours } = her.scene().settings
  if (!proactive) return textingFirst.off
  if (delivery === 'plain') return textingFirst.plain
  const obstacle = her.status().notTextingFirst
  return obstacle ? textingFirst.notNow(obstacle) : textingFirst.on(quietHours)
}

/** The lines under `headline`. */
export function statusLines(her: Companion): Line[] {
  const [status, scene] = [her.status(), her.scene()]
  const { dates, punctuation, reports } = wordsOf(her)
  const { pace, channel, offline, delivery } = scene.settings
  const { label, display, base, dynamics } = status.affection
  const userTime = inOtherZone(scene) && clockText(localTime(scene.at, scene.userZone).minute)
  const clock = reports.clock(dayText(status.date, scene), dates.weekday(status.date), status.time, userTime)
  const sideCalls = ({ calls, failed, input, cached, output }: Status['sideCalls']['glance']): Line =>
    calls > 0 && reports.calls(calls, failed, input + cached + output > 0 && reports.tokens(input, cached, output))

  return fields(punctuation, reports.labels, {
    character: status.name + punctuation.aside(status.persona),
    time: punctuation.series([clock, reports.dayKinds[status.dayKind]]),
    doing: !status.inCare && status.doing,
    quiet: status.quiet && quietText(status.quiet, scene),
    bond: label,
    affection: reports.affection(display, base, `${dynamics > 0 ? '+' : ''}${dynamics}`),
    energy: percent(status.energy),
    patience: percent(status.patience) + (status.pushed ? reports.pushed : ''),
    emotions: punctuation.series(
      emotionsAt(her.state.emotions, scene).map(({ zh, value }) => `${zh} ${Math.round(value)}`),
    ),
    memories: reports.memories(status.memories, status.turn),
    voice: offline ? reports.voices.offline : reports.voices.model,
    reply: sideCalls(status.sideCalls.reply),
    glance: sideCalls(status.sideCalls.glance),
    reflect: sideCalls(status.sideCalls.reflect),
    create: sideCalls(status.sideCalls.create),
    channel: channel + punctuation.aside(reports.channels[channel]),
    pace: pace + punctuation.aside(delivery === 'plain' ? reports.neverWaits : reports.paces[pace]),
    textingFirst: textingFirstText(her),
  })
}

/** A `label: value` line for each value that is text. */
const fields = <K extends string>(
  punctuation: Words['punctuation'],
  labels: Record<K, string>,
  values: Record<K, Line>,
): Line[] => Object.entries<Line>(values).map(([key, value]) => value && punctuation.field(labels[key as K], value))

export function profileLines({ name, gender, met, birthday }: Profile, { dates, punctuation, reports }: Words): Line[] {
  return fields(punctuation, reports.profileFields, {
    name: name ?? reports.notGiven,
    gender: gender ? reports.genders[gender] : reports.notGiven,
    met: met ?? reports.notGiven,
    birthday: birthday ? dates.date(`2000-${birthday}`) : reports.notGiven,
  })
}

/** `#3 不吃香菜（置顶，3月2日记）` */
export function memoryText(entry: Entry, scene: Scene): string {
  const { punctuation, reports } = WORDS[scene.userLanguage]
  const marks = (['pinned', 'closed', 'milestone'] as const).map((mark) => entry[mark] && reports.marks[mark])
  const notes = [
    ...marks,
    entry.own && reports.about(scene.persona.name),
    reports.notedOn(userDayText(entry.at, scene)),
  ]
  return `#${entry.id} ${quote(entry.text, LONGEST_SHOWN)}${punctuation.aside(...notes)}`
}

/** `3月2日 你：我不吃香菜` */
export function journalText({ at, who, name, text }: JournalLine, scene: Scene): string {
  const { punctuation, reports } = WORDS[scene.userLanguage]
  const speaker = who === 'her' ? scene.persona.name : who === 'other' ? quote(name ?? '') : reports.speakers[who]
  return `${userDayText(at, scene)} ${punctuation.field(speaker, quote(text, LONGEST_SHOWN))}`
}

/** `#2 明天 15:00 交电费（提醒）` */
export const agendaText = ({ id, when, text, label, next }: AgendaEntry, { punctuation, reports }: Words): string =>
  `#${id} ${when} ${quote(text, LONGEST_SHOWN)}${punctuation.aside(label, next && reports.next(next))}`
