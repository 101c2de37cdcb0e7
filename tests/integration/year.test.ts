import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { before, describe, it } from 'node:test'
import { importCompiled } from '../../scripts/compile.mjs'
import { SETTINGS, USER_KINDS } from '../../src/cli/simulate/index.js'
import { milestonesIn } from '../../src/cli/simulate/lines.js'
import { TEMPER } from '../../src/cli/simulate/users.js'
import { open } from '../../src/companion/assemble.js'
import { BASE_LIMIT, DYNAMICS_LIMIT } from '../../src/engine/affection/relationship.js'
import { stateShape } from '../../src/engine/state.js'

const YEAR = 365
const KB = 1024
const FOLDER = new URL('../../persona/', import.meta.url)
const SHIPPED = readdirSync(FOLDER).flatMap((name) => /^(.+)\.md$/.exec(name)?.[1] ?? [])

/** The compiled engine is more than twice as fast as it is under the TypeScript loader. */
const compiled = importCompiled('src/cli/simulate/index.ts')

async function lived(id: string, kind: string, days = YEAR, seed = 1) {
  const { simulate, USERS } = await compiled
  const { persona } = await open({ settings: () => SETTINGS, persona: id, now: Date.now })
  return { persona, ...simulate({ persona, user: USERS[kind], days, seed }) }
}

const within = (value: number, low: number, high: number, what: string) =>
  assert.ok(value >= low && value <= high, `${what} is ${value}, outside ${low} to ${high}`)
const largest = (shares: Record<string, number>) => Math.max(...Object.values(shares))
const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value))

it('the same seed gives the same life, and another seed another', async () => {
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => lived('default', 'needy', 10, seed)))
  assert.deepEqual(again, first)
  assert.notDeepEqual(other.summary, first.summary)
})

for (const id of SHIPPED) {
  // How a bond moves is the engine's, so one character meets every kind of user.
  for (const kind of id === 'default' ? USER_KINDS : ['kind']) {
    describe(`a year of ${id} with the ${kind} user`, () => {
      let summary: Awaited<ReturnType<typeof lived>>['summary']
      let state: Awaited<ReturnType<typeof lived>>['state']
      let persona: Awaited<ReturnType<typeof lived>>['persona']
      let daily: number[]
      before(async () => {
        ;({ summary, state, persona } = await lived(id, kind))
        daily = summary.affection.daily
      })

      it('no value leaves its range or sticks at a limit', () => {
        const { affection, patience, energy, emotions } = summary
        for (const end of ['min', 'max']) {
          within(affection.base[end], 1 - BASE_LIMIT, BASE_LIMIT - 1, `base's ${end}`)
          within(affection.dynamics[end], 1 - DYNAMICS_LIMIT, DYNAMICS_LIMIT - 1, `dynamics' ${end}`)
          within(patience[end], 0.01, 1, `patience's ${end}`)
          within(energy[end], 0.01, 1, `energy's ${end}`)
          for (const key in emotions) within(emotions[key][end], 0, 100, `${key}'s ${end}`)
        }
        for (const { key, value, floor } of persona.emotions.axes) {
          // An axis that rests at its floor, as Josie's bashfulness does, belongs there. It must still rise.
          if (value === floor) within(emotions[key].shown, 0.01, 0.4, `the time that ${key} shows`)
          else within(emotions[key].atLimit, 0, 0.1, `${key}'s share of time at a limit`)
        }
        for (const { min, max } of [patience, energy]) within(max - min, 0.05, 1, 'the swing of patience or energy')
        assert.ok(new Set(daily.slice(-30)).size >= 5, 'affection still moves in the last month')
        assert.deepEqual(stateShape.parse(JSON.parse(JSON.stringify(state))), JSON.parse(JSON.stringify(state)))
      })

      it('no tone, length, habit or emotion takes over', () => {
        within(largest(summary.tones), 0, 0.55, 'the commonest tone')
        within(largest(summary.lengths), 0, 0.6, 'the commonest length')
        within(largest(summary.acts), 0.01, 0.35, 'the commonest act')
        assert.ok(Object.keys(summary.tones).length >= 5 && Object.keys(summary.acts).length >= 4)
        for (const key in summary.emotions) within(summary.emotions[key].shown, 0, 0.4, `the time that ${key} shows`)
      })

      it('every milestone is still there, in her memory', () => {
        const kept = state.memory.entries.filter(({ milestone }) => milestone).map(({ text }) => text)
        for (const { fact } of milestonesIn(persona.language)) {
          assert.ok(
            kept.some((text) => text.includes(fact)),
            `${fact} is not in ${kept}`,
          )
        }
      })

      it('the state stays small', () => {
        within(summary.stateBytes, 0, 100 * KB, 'the whole state')
        // The log of changes is part of her memory: it holds each entry's wording before and after.
        const { memory, changes, agenda, days, ...rest } = state
        within(bytesOf(rest), 0, 32 * KB, 'all but her memory, the agenda and her coming days')
        within(bytesOf({ agenda, days, ...rest }), 0, 36 * KB, 'all but her memory')
      })

      if (kind === 'kind') {
        it('she gets closer over weeks, not in an evening', () => {
          assert.equal(summary.turns, 7300)
          const gain = (day: number) => daily[day] - daily[0]
          within(gain(1), 1, gain(60) / 4, "the first day's gain")
          assert.ok(gain(7) < gain(30) && gain(30) < gain(60) && gain(60) < gain(YEAR))
          const changes = summary.affection.stages.slice(1).map(({ day }) => day)
          // Josie starts less than one evening's gain below `friend`, so her second new stage is the one that takes time.
          within(changes[id === 'josie' ? 1 : 0], 3, 30, 'the day of the first new stage')
          within(changes.at(-1), 30, 180, 'the day of the last')
          assert.equal(new Set(summary.affection.stages.map(({ stage }) => stage)).size, changes.length + 1)
        })
      }

      if (kind === 'rude') {
        it('rudeness cools her every month, and apologies make amends, but less and less', () => {
          const sorry = (month: number) => daily[month * TEMPER.cycle + TEMPER.sorryFrom]
          const begun = (month: number) => daily[month * TEMPER.cycle]
          for (let month = 0; month < 12; month++) {
            within(begun(month) - sorry(month), 15, 100, `the cooling in month ${month}`)
            within(begun(month + 1) - sorry(month), 15, 60, `the amends in month ${month}`)
          }
          assert.ok(begun(12) < begun(1) && begun(12) < begun(0))
          assert.ok(summary.tones.warm < summary.tones.prickly + summary.tones.cold)
        })
      }

      if (kind === 'needy') {
        it('nudging wears her patience, and it comes back', () => {
          within(summary.patience.min, 0, 0.75, 'her lowest patience')
          within(summary.patience.mean, 0.85, 1, 'her usual patience')
        })
      }

      if (kind === 'absent') {
        it('absence is not punished, and she does not keep writing into it', () => {
          within(Math.min(...daily), daily[0], daily[0], 'her lowest affection')
          // The user comes on 34 days, and three unanswered texts are her most.
          within(summary.firstTexts, 1, 34 * 3, 'her first texts')
        })
      }
    })
  }
}

it('but for her memories, the state stops growing', async () => {
  const [one, three, five] = await Promise.all(
    [1, 3, 5].map(async (years) => ({ ...(await lived('default', 'absent', years * YEAR)).state, memory: 0 })),
  )
  // Three parts are capped by count, and this user, who comes on 34 days a year, takes years to fill them.
  const uncapped = (state) => bytesOf({ ...state, history: 0, told: 0, changes: 0 })
  within(uncapped(three), 0, uncapped(one) * 1.25, 'the size after three years')
  assert.deepEqual([three.history.length, five.history.length], [90, 90])
  within(five.told.heard.length, 1, 240, 'the days of talk that are kept')
  within(bytesOf(five), 0, bytesOf(three) * 1.25, 'the size after five years, capped parts included')
})
