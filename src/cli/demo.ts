/** Plays a scripted day and the next on the real engine. */
import { setTimeout as sleep } from 'node:timers/promises'
import { addDays, clockText, instant, MINUTE, SECOND } from '../base/time.js'
import { percent } from '../companion/report.js'
import { type Persona, statusOf } from '../engine/index.js'
import { WORDS, type Words } from '../language/index.js'
import { personaSource, seedOf } from './character.js'
import type { Command } from './command.js'
import { FIRST_DAY, SETTINGS } from './simulate/index.js'
import { Life } from './simulate/life.js'
import { bold, dim, language, print, printBubbles, printNotices, words } from './terminal.js'

/** The pause after each line in a terminal, which makes the whole about half a minute. */
const BEAT = 250
const DEFAULT_SEED = '23'
const LONGEST_WAIT = 6 * MINUTE
/** When the event in the script takes place. The demo's first day is Tuesday 5 January 2027. */
const MOST_THROWS = 20
const EVENT_AT = '2027-01-05 15:00'

/** Hours are on her clock, from the first midnight. `until` lets time pass after the act's messages. */
const ACTS: { name: keyof Words['demo']['acts']; hour: number; until?: number; shows?: 'cue' | 'feelings' }[] = [
  { name: 'ownDay', hour: 8.7, shows: 'cue' },
  { name: 'remembers', hour: 8.75 },
  { name: 'reminder', hour: 11.9, until: 12.1 },
  { name: 'burst', hour: 12.2 },
  { name: 'shares', hour: 12.25 },
  { name: 'errand', hour: 12.35, until: 12.5 },
  { name: 'textsFirst', hour: 13, until: 19 },
  { name: 'praise', hour: 19.5, shows: 'feelings' },
  { name: 'insult', hour: 20.5, shows: 'feelings' },
  { name: 'apology', hour: 20.7, shows: 'feelings' },
  { name: 'work', hour: 21.2 },
  { name: 'honesty', hour: 21.3 },
  { name: 'night', hour: 26, until: 32 },
  { name: 'nextDay', hour: 36.2 },
  { name: 'danger', hour: 51 },
]

/** Plays the script on the engine, and gives what to print, a line at a time. */
function play(persona: Persona, seed: number | string): (() => void)[] {
  const { labels, acts, feelings } = words().demo
  const { field } = words().punctuation
  const settings = { ...SETTINGS, seed, registerCommands: false, language: language() }
  const timeAt = (hour: number): number => instant(addDays(FIRST_DAY, 1), Math.round(hour * 60), settings.timeZone)
  const lines: (() => void)[] = []
  const show = (text: string): void => void lines.push(() => print(text))
  const aside = (text: string): void => show(dim(`      ${text}`))
  let showsCue = false

  const life = new Life({ persona, settings }, timeAt(0), ({ owed, bubbles, scene, written }) => {
    if (showsCue) aside(field(labels.cue, owed.draft?.cue))
    if (written) aside(field(labels.written, written))
    for (const bubble of bubbles) lines.push(() => printBubbles(persona.name, [bubble], `${clockText(scene.minute)} `))
  })

  function say({ text, event, written }: { text: string; event?: string; written?: string }, asleep: boolean): void {
    life.until(life.at + SECOND)
    show(`${clockText(life.scene().minute)} ${field(labels.you, text)}`)
    const reading = event ? { do: [{ op: 'day', text: event, at: EVENT_AT }] } : undefined
    if (reading) aside(field(labels.reading, JSON.stringify(reading)))
    const before = life.state
    let notices = life.say({ text, reading, written })
    // Half of the time she would mumble a word, so the dice are thrown again until the scene shows her sleeping on.
    for (let throws = 1; asleep && throws < MOST_THROWS && life.state.chats[0]?.owed?.held !== 'sleep'; throws++) {
      life.state = { ...before, dice: before.dice + throws }
      notices = life.say({ text, reading, written })
    }
    for (const notice of notices) lines.push(() => printNotices([notice], '      '))
  }

  for (const { name, hour, until = 0, shows } of ACTS) {
    life.until(timeAt(hour))
    showsCue = shows === 'cue'
    show(`\n${bold(`◆ ${acts[name].title}`)}`)
    for (const said of WORDS[persona.language].demo.acts[name].says) {
      for (const each of [said].flat()) say(typeof each === 'string' ? { text: each } : each, name === 'night')
      life.awaitReply(LONGEST_WAIT)
      life.until(life.at + 20 * SECOND)
    }
    life.until(timeAt(until))
    const { affection, mood, patience } = statusOf(life.state, life.scene())
    if (shows === 'feelings') aside(feelings(affection.display, mood, percent(patience)))
    showsCue = false
  }
  return lines
}

export const demo: Command = {
  options: ['persona', 'seed', 'state-dir'],
  async run(call) {
    const { persona } = await personaSource(call.options.persona ?? words().demo.persona, call.stateDir)
    print(words().demo.opening(persona.name))
    for (const line of play(persona, seedOf(call.options.seed ?? DEFAULT_SEED))) {
      line()
      if (process.stdout.isTTY) await sleep(BEAT)
    }
    print(`\n${words().punctuation.field(words().demo.labels.tryIt, 'mianmian chat')}`)
  },
}
