// How long a simulated year takes: twenty messages a day through the whole engine, in memory. It times the compiled
// package, because the TypeScript loader adds a cost to every closure.
import { open } from '../../src/companion/assemble.ts'
import { importCompiled } from '../compile.mjs'

const RUNS = 3

const { SETTINGS, simulate, USERS } = await importCompiled('src/cli/simulate/index.ts')
const { persona } = await open({ settings: () => SETTINGS, now: Date.now })
const seconds = (ms) => (ms / 1000).toFixed(2)

for (let seed = 1; seed <= RUNS; seed++) {
  const [began, used] = [performance.now(), process.cpuUsage()]
  const { summary } = simulate({ persona, user: USERS.kind, days: 365, seed })
  const { user, system } = process.cpuUsage(used)
  console.log(
    `a year, ${seed === 1 ? 'cold' : 'warm'}: ${summary.turns} turns in ${seconds(performance.now() - began)} s (target 5),`,
    `${seconds((user + system) / 1000)} s of CPU, state ${Math.round(summary.stateBytes / 1024)} KB`,
  )
}
