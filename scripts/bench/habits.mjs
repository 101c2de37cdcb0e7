// Whether feedback shows without making a character rigid, and the longest that emotion rules can hold up a message.
import { dice } from '../../src/base/random.js'
import { emotionDefsShape } from '../../src/engine/emotion/definitions.js'
import { distill, editAxis } from '../../src/engine/emotion/edits.js'
import { tryEmotions } from '../../src/engine/emotion/levels.js'
import { GAME_ACTS } from '../../src/engine/habits/pool.js'
import { chooseAct, giveFeedback, habitsAt } from '../../src/engine/habits/rules.js'
import { habitsShape } from '../../src/engine/habits/state.js'
import { sceneAt } from '../../tests/support/scene.js'

const DRAWS = 20_000
const sceneWith = (persona) => sceneAt('2027-03-01T04:00Z', { persona })

/** The share of `id` among the acts drawn after some feedback on it, and their entropy over the greatest possible. */
function drawn(scene, kind, times, id) {
  let habits = habitsShape.parse({})
  for (let time = 0; time < times; time++) habits = giveFeedback(habits, kind, id, scene)
  const rolls = dice(1)
  const shares = new Map(Object.keys(habitsAt(habits, scene).weights).map((act) => [act, 0]))
  for (let draw = 0; draw < DRAWS; draw++) {
    const act = chooseAct(habits, scene, rolls).id
    shares.set(act, shares.get(act) + 1 / DRAWS)
  }
  const entropy = -[...shares.values()].reduce((sum, share) => sum + (share && share * Math.log(share)), 0)
  return { share: `${Math.round(shares.get(id) * 100)}%`, entropy: (entropy / Math.log(shares.size)).toFixed(2) }
}

const pools = [
  ['chat pool', {}, 'tease'],
  ['game pool', { acts: GAME_ACTS }, 'hop'],
  ['four acts', { acts: GAME_ACTS.slice(0, 4), energy: 1 }, 'hop'],
]
for (const [name, persona, id] of pools) {
  const after = (kind, times) => drawn(sceneWith(persona), kind, times, id)
  console.log(
    `habits, ${name}: entropy ${after('praise', 200).entropy} after 200 praises (target 0.65 or more);`,
    `share ${after('praise', 0).share}, ${after('praise', 5).share} after 5 praises,`,
    `${after('scold', 5).share} after 5 scoldings`,
  )
}

/** As many rules of this kind as definitions will take, none of which matches. */
function crowded(body) {
  let defs = editAxis(emotionDefsShape.parse({}), { key: 'x' })
  try {
    for (let index = 0; ; index++) defs = distill(defs, { rules: [{ axis: 'x', delta: 1, pattern: body + index }] })
  } catch {
    return sceneWith({ emotions: defs })
  }
}

const times = ['.*'.repeat(100), 'a?'.repeat(200), '(a|a)'.repeat(90), '\\w{400}'].map((body) => {
  const scene = crowded(body)
  const started = process.cpuUsage()
  tryEmotions('a'.repeat(500), scene)
  return process.cpuUsage(started).user / 1000
})
console.log(
  `emotion rules: ${Math.max(...times).toFixed(0)} ms of CPU at worst, with hostile patterns up to the size limit`,
)
