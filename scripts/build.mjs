// node scripts/build.mjs            rebuilds lib/ and the persona schema, both of which are committed
// node scripts/build.mjs --check    fails if either differs from what src/ gives
// node scripts/build.mjs <folder>   compiles into another folder, type errors or not, and changes nothing else
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { compile, importCompiled } from './compile.mjs'
import { writeDeclarations } from './declarations.mjs'
import { ensureDependencies, main, PACKAGE, ROOT, ScriptError } from './project.mjs'

const SCHEMA = join('docs', 'persona.schema.json')

/** Writes every generated file under `folder`, at the path that it has in the checkout. */
async function generate(folder) {
  await compile(join(folder, 'lib'))
  await writeDeclarations(join(folder, 'lib'))
  const { personaDataShape } = await importCompiled('src/engine/persona.ts')
  const schema = { $schema: 'http://json-schema.org/draft-07/schema#', title: 'Persona', ...personaDataShape.schema }
  mkdirSync(dirname(join(folder, SCHEMA)))
  writeFileSync(join(folder, SCHEMA), `${JSON.stringify(schema, null, 2)}\n`)
}

function generatedIn(folder) {
  const lib = existsSync(join(folder, 'lib')) ? readdirSync(join(folder, 'lib'), { recursive: true }) : []
  const names = [SCHEMA, ...lib.map((name) => join('lib', name))]
  const files = names.filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
  return new Map(files.map((name) => [name, readFileSync(join(folder, name), 'utf8')]))
}

function check(folder) {
  const [fresh, kept] = [folder, ROOT].map(generatedIn)
  const stale = [...new Set([...fresh.keys(), ...kept.keys()])].filter((name) => fresh.get(name) !== kept.get(name))
  if (stale.length === 0) return
  throw new ScriptError(`Run npm run build:lib. Out of date (${stale.length}): ${stale.slice(0, 10).join(', ')}`)
}

function replace(folder) {
  rmSync(join(ROOT, 'lib'), { recursive: true, force: true })
  for (const name of ['lib', SCHEMA]) cpSync(join(folder, name), join(ROOT, name), { recursive: true })
  // Installing the checkout makes the command executable, which would otherwise show as a change to it.
  chmodSync(join(ROOT, PACKAGE.bin.mianmian), 0o755)
}

await main(async () => {
  const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true })
  if (positionals.length > (values.check ? 0 : 1)) throw new ScriptError('Usage: build.mjs [--check | <folder>]')
  await ensureDependencies()
  if (positionals[0]) return compile(resolve(positionals[0]))

  const folder = mkdtempSync(join(tmpdir(), 'mianmian-build-'))
  try {
    await generate(folder)
    if (values.check) check(folder)
    else replace(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
})
