import assert from 'node:assert/strict'
import { readdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { before, describe, it } from 'node:test'
import { TSC } from '../../scripts/compile.mjs'
import { findNode } from '../../scripts/host/node.mjs'
import { installed, must, npm, PACKAGE, run, WINDOWS } from '../../scripts/project.mjs'
import { gitUrl, tarball } from '../support/package.js'
import { isolatedEnv, scratch } from '../support/rig.mjs'

const NODES = { 'this Node': async () => process.execPath, "the host's Node, 22 or later": findNode }

const PROGRAM = `
import { type Character, InputError, openCompanion, readMessage, tidyReply } from '${PACKAGE.name}/core'

const now = (): number => Date.parse('2027-01-12T15:00+08:00')
const her: Character = await openCompanion({ seed: 7, pace: 'instant', now })
const { id } = await her.receive('在干嘛')
const cue: string = (await her.compose(id)).cue
const bubbles: string[] = (await her.replied(id, '（笑）改稿呢')).bubbles
const turn: number = her.status().turn
const refused = await her.feel('下雨', 9).catch((error) => error instanceof InputError)
await her.close()
const { signals } = readMessage('晚安')
console.log(JSON.stringify({ cue, bubbles, turn, refused, signals, tidied: tidyReply('（笑）好呀').bubbles }))
`

/** From a git URL, npm first downloads the development tools of any package with a `build` script. pnpm does not. */
const INSTALLS = {
  'npm from a packed tarball': async (options: object) =>
    npm('npm failed', ['install', await tarball(), '--offline', '--no-audit', '--no-fund'], options),
  'pnpm from a git URL': async (options: object) =>
    must(
      'pnpm failed',
      process.execPath,
      [installed('pnpm/bin/pnpm.cjs'), 'add', await gitUrl(), '--offline'],
      options,
    ),
}

for (const [way, install] of Object.entries(INSTALLS)) {
  describe(`installed with ${way}`, () => {
    const cwd = scratch()
    const tsc = (file: string) =>
      run(process.execPath, [TSC, file, '--strict', '--module', 'nodenext', '--target', 'es2023'], { cwd })

    before(async () => {
      writeFileSync(join(cwd, 'package.json'), '{"private":true,"type":"module"}')
      await install({ cwd, env: isolatedEnv(cwd) })
    })

    it('it brings no other package', () => {
      const packages = readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))
      assert.deepEqual(packages, [PACKAGE.name])
    })

    it('its types need nothing else, and refuse a wrong call', async () => {
      writeFileSync(join(cwd, 'wrong.ts'), `${PROGRAM}\nawait her.feedback('kiss')`)
      const { stdout } = await tsc('wrong.ts')
      assert.match(stdout, /^wrong\.ts.*kiss.*\s*$/)
    })

    for (const [name, find] of Object.entries(NODES)) {
      it(`the library, an example and the command run on ${name}`, async () => {
        const node: string = await find()
        const home = scratch()
        const options = { cwd, env: { ...isolatedEnv(home), PATH: dirname(node) + delimiter + process.env.PATH } }
        const output = async (file: string, args: string[], more = {}): Promise<string> =>
          (await must(`${file} failed`, file, args, { ...options, ...more })).stdout

        writeFileSync(join(cwd, 'program.ts'), PROGRAM)
        assert.equal((await tsc('program.ts')).stdout, '')
        const { cue, signals, ...rest } = JSON.parse(await output(node, ['program.js']))
        assert.deepEqual(rest, { bubbles: ['改稿呢'], turn: 1, refused: true, tidied: ['好呀'] })
        assert.match(cue, /15:00/)
        assert.ok(signals.includes('goodnight'))
        assert.match(await output(node, [join('node_modules', PACKAGE.name, 'examples/game-character.mjs')]), /桥头/)

        const mianmian = (...args: string[]) =>
          output(join('node_modules', '.bin', 'mianmian'), args, { shell: WINDOWS })
        assert.equal((await mianmian('--version')).trim(), PACKAGE.version)
        assert.match(await mianmian('demo'), /绵绵：.*香菜/)
        await mianmian('chat', '--persona', 'shopkeeper')
        const listed = JSON.parse(await mianmian('list', '--json'))
        assert.deepEqual(
          listed.filter(({ saved }) => saved).map(({ id }) => id),
          ['shopkeeper'],
        )
      })
    }
  })
}
