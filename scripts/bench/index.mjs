// `npm run bench` runs every benchmark, each in a process of its own; `npm run bench -- tokens disk` runs those named.
// `--data <folder>` adds the measures that need the public data sets (see docs/BENCHMARKS.md).
import { existsSync } from 'node:fs'
import { cpus } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ensureDependencies, main, run, ScriptError } from '../project.mjs'

const BENCHMARKS = [
  'reader',
  'guard',
  'recall',
  'cost',
  'cost-year-ten',
  'memory',
  'habits',
  'life',
  'year',
  'disk',
  'journal',
  'decade',
  'kills',
  'tokens',
  'footprint',
  'serve',
]
const TAKE_DATA = new Set([
  'reader',
  'guard',
  'recall',
  'cost',
  'cost-year-ten',
  'journal',
  'decade',
  'memory',
  'serve',
])

await main(async () => {
  const { values, positionals } = parseArgs({ options: { data: { type: 'string' } }, allowPositionals: true })
  const unknown = positionals.find((name) => !BENCHMARKS.includes(name))
  if (unknown) throw new ScriptError(`There is no benchmark "${unknown}". The benchmarks: ${BENCHMARKS.join(', ')}.`)
  const data = values.data && resolve(process.env.INIT_CWD ?? '.', values.data)
  if (data && !existsSync(join(data, 'text'))) throw new ScriptError(`${data} has no folder named text.`)
  await ensureDependencies()

  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
  for (const name of positionals.length > 0 ? positionals : BENCHMARKS) {
    console.log(`\n## ${name}`)
    const args = [
      '--import',
      'tsx',
      join('scripts', 'bench', `${name}.mjs`),
      ...(data && TAKE_DATA.has(name) ? [data] : []),
    ]
    if (!(await run(process.execPath, args, { stdio: 'inherit' })).ok) process.exitCode = 1
  }
})
