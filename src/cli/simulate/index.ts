/** A life against a scripted user. The same persona, user and seed give the same life on any day and in any zone. */
import { dice, hash } from '../../base/random.js'
import { addDays, instant, MINUTE, SECOND } from '../../base/time.js'
import { type Persona, type State, settingsShape } from '../../engine/index.js'
import { Life } from './life.js'
import { milestonesIn } from './lines.js'
import { type Summary, Tally } from './tally.js'
import type { User } from './users.js'

export type { Spread, Summary } from './tally.js'
export { USER_KINDS, USERS, type UserKind } from './users.js'

/** A Monday. */
export const FIRST_DAY = '2027-01-04'
/** A user waits this long for an answer before writing on. */
const WAITS = 6 * MINUTE
/** The first of a user's great days, and the days between them. One that finds the user away waits for them. */
const GREAT_DAYS = { first: 10, every: 70 }

interface Simulation {
  readonly persona: Persona
  readonly user: User
  readonly days: number
  readonly seed: number | string
}

/** The default settings, except that she may text first. */
export const SETTINGS = settingsShape.parse({ proactive: true })

export function simulate({ persona, user, days, seed }: Simulation): { summary: Summary; state: State } {
  const world = { persona, settings: { ...SETTINGS, seed } }
  const timeAt = (day: number, minute: number): number =>
    instant(addDays(FIRST_DAY, day), minute, world.settings.timeZone)
  const tally = new Tally()
  const life = new Life(world, timeAt(0, 0), (reply) => tally.reply(reply))
  const milestones = milestonesIn(persona.language)
  let told = 0

  tally.midnight(life.state, life.scene())
  for (let day = 0; day < days; day++) {
    const chance = dice(hash(seed, 'user', day))
    for (const { minute, lines } of user(day, chance, persona.language)) {
      const news = day >= GREAT_DAYS.first + told * GREAT_DAYS.every && lines.length > 2 && milestones[told]
      if (news) told++
      life.until(timeAt(day, minute))
      for (const line of news ? lines.with(-2, news) : lines) {
        if (!line.hasty) life.awaitReply(WAITS)
        life.until(life.at + (line.hasty ? chance.between(2, 8) : chance.between(15, 120)) * SECOND)
        life.say(line)
        tally.message(life.state, life.scene())
      }
    }
    life.until(timeAt(day + 1, 0))
    tally.midnight(life.state, life.scene())
  }
  return { summary: tally.summary(life.state), state: life.state }
}
