/** The request for a reflection: its frame, what she knows already, and the numbered lines. */
import { clockText, HOUR, localTime } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import type { Line } from '../memory/archive.js'
import { isFixed, type Stored, sectionOf } from '../memory/state.js'
import { withName } from '../memory/words.js'
import type { Scene } from '../scene.js'
import { joined } from '../turn/frame.js'

const ENTRY_SHOWN = 300
/** The model's names for the two sections that would read the wrong way round to it. */
const KINDS: Readonly<Record<string, string>> = { you: 'them', own: 'me' }

export function momentOf(at: number, scene: Scene): string {
  const { date, minute } = localTime(at, scene.userZone)
  return `${date} ${WORDS[scene.persona.language].memory.weekday(date)} ${clockText(minute)}`
}

export function reflectionSystem(instructions: readonly string[], scene: Scene): string {
  const words = WORDS[scene.persona.language].reflection
  return [words.opening(quote(scene.persona.name)), ...instructions].join('\n\n')
}

export function knownText(entries: readonly Stored[], talks: readonly Line[], scene: Scene): string {
  const words = WORDS[scene.persona.language].reflection
  const row = (entry: Stored): string => {
    const marks = joined(
      [KINDS[sectionOf(entry)] ?? sectionOf(entry), entry.closed && 'over', isFixed(entry) && words.fixed],
      ',',
    )
    return `m${entry.id} [${marks}] ${withName(entry, `“${quote(entry.text, ENTRY_SHOWN)}”`, scene)}`
  }
  return joined(
    [
      words.known,
      entries.map(row).join('\n') || words.nothing,
      ...talks.map(({ at, text }) => words.lastTalk(momentOf(at, scene), text)),
    ],
    '\n',
  )
}

/** One row a line, so that no typed text can pass for another speaker's or for a heading. */
export function transcript(lines: readonly Line[], longest: (line: Line) => number, scene: Scene): string {
  const words = WORDS[scene.persona.language].reflection
  const rows = lines.map((line, place) => {
    const { at, who, text } = line
    const before = lines[place - 1]
    const moved =
      !before ||
      at - before.at > HOUR / 4 ||
      localTime(at, scene.userZone).date !== localTime(before.at, scene.userZone).date
    const said = quote(text.replaceAll('\n', ' / '), longest(line))
    return `${moved ? `[${momentOf(at, scene)}]\n` : ''}${place + 1} ${who === 'user' ? words.them : words.you}“${said}”`
  })
  return rows.join('\n')
}
