/** The offline voice: a reply put together from the plan, her mood and the persona's own lines, with no model. */
import { dice, hash } from '../../base/random.js'
import { clockText } from '../../base/time.js'
import { helpLine } from '../care/turn.js'
import { humourOf, moodAt } from '../emotion/mood.js'
import { absence, livedSlot } from '../leave/rules.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Owed } from '../turn/chats.js'
import { expand } from '../turn/frame.js'
import { type Beat, beats, inHerWords } from './beats.js'
import type { Lines } from './lines.js'

const PHONE_NUMBER = /\+?\d[\d -]+\d/

/** The persona's lines if it has some, unless they are for a crisis and name another number than the help line's. */
function linesFor(situation: string, inMood: string, scene: Scene): Lines {
  const { lines } = scene.persona
  const own = lines[inMood] ?? lines[situation]
  const grave = ['distress', 'doubtful', 'care'].includes(situation)
  const misleads = (line: string): boolean => !helpLine(scene).includes(PHONE_NUMBER.exec(line)?.[0] ?? '')
  return own && !(grave && own.some(misleads)) ? lines : herWords(scene).voice.lines
}

export function speak(state: State, owed: Owed, scene: Scene): string {
  const chance = dice(hash(state.seed, owed.id, owed.rejected ? 1 : 0))
  const humour = humourOf(moodAt(state, scene))
  const slot = livedSlot(state, scene)
  const { voice, turn } = herWords(scene)
  const known = {
    doing: slot.id === 'sleep' ? voice.justWoke : inHerWords(absence(state.away, scene)?.presence ?? slot.doing, scene),
    time: clockText(scene.minute),
    name: state.profile.name ?? turn.you,
    help: PHONE_NUMBER.exec(helpLine(scene))?.[0] ?? helpLine(scene),
  }
  /** The line that she has gone longest without, of those that fit. */
  const stalest = (lines: readonly string[]): string => {
    const lastSaid = lines.map((line) => state.said.findLastIndex((said) => said.includes(line)))
    const longest = Math.min(...lastSaid)
    return chance.pick(lines.filter((_, index) => lastSaid[index] === longest)) ?? ''
  }
  const say = (beat: Beat): string[] => {
    const aside = (): string[] => (beat.moody && humour ? say({ situation: humour }) : [])
    if (!beat.situation) return [beat.words ?? '', ...aside()]
    const values: Record<string, string> = Object.assign({}, known, beat.values)
    const filled = (line: string): string =>
      expand(line, scene, turn.you).replace(/\{([a-z]+)\}/g, (blank, name: string) =>
        Object.hasOwn(values, name) ? `${values[name]}` : blank,
      )
    const inMood = `${beat.situation}.${humour}`
    const book = linesFor(beat.situation, inMood, scene)
    const line = stalest((book[inMood] ?? book[beat.situation] ?? []).map(filled))
    return book[inMood] ? [line] : [line, ...aside()]
  }
  const words = beats(state, owed, scene).flatMap(say).filter(Boolean).join('\n')
  return scene.settings.channel === 'voice' && !owed.work ? voice.voiceMessage(words.split('\n')) : words
}
