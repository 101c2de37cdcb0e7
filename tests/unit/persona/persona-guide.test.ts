import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { personaDataShape } from '../../../src/engine/persona.js'
import { compilePattern } from '../../../src/text/pattern.js'
import { scratch } from '../../support/folder.js'
import { at, live } from '../../support/life.js'

const guide = readFileSync(new URL('../../../docs/PERSONAS.md', import.meta.url), 'utf8').replaceAll('\r', '')
const blocks = (language: string) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, block]) => block)
const [prose] = blocks('markdown')
const examples = blocks('json').map((block) => JSON.parse(block))
const calendar = examples.find((example) => 'makeUpWorkdays' in example)
const data = Object.assign({}, ...examples.filter((example) => example !== calendar))

async function keeper(t, files: Record<string, unknown>, start: number) {
  const { dir } = scratch(t, { 'persona/keeper.md': prose, ...files })
  return live({ persona: 'keeper', stateDir: dir, hotReload: false, start })
}

test('the guide’s lone .md is a character, and its calendar gives him a day off', async (t) => {
  const life = await keeper(t, { 'calendar.json': calendar }, at('12:00', '2028-07-10'))
  const { persona, cue } = await life.say('在干嘛')
  await life.her.close()
  assert.match(persona, /^你叫老陈.*你就是老陈/s)
  assert.match(cue, /年假/)
})

test('the guide’s JSON examples make one working persona', async (t) => {
  const life = await keeper(t, { 'persona/keeper.json': data }, at('12:00'))
  const { standing, cue } = await life.say('补给船来了吗，你过年回家不')
  await life.her.close()
  assert.match(standing, /隔着海的笔友/)
  for (const words of ['在礁石上吃饭', '台风', '阿水', '话少']) assert.ok(cue.includes(words), `${words} in ${cue}`)
})

test('the guide has an example of every part of the format', () => {
  const parts = Object.keys(personaDataShape.schema.properties).filter((part) => part !== '$schema')
  assert.deepEqual(Object.keys(data).sort(), parts.sort())
})

test('patterns are allowed and refused as the guide’s table says', () => {
  const rows = [...guide.matchAll(/^\| `(.+?)` \| (allowed|refused) \|/gm)]
  assert.deepEqual(new Set(rows.map((row) => row[2])), new Set(['allowed', 'refused']))
  for (const [, written, verdict] of rows) {
    const compile = () => compilePattern(written.replaceAll('\\|', '|'))
    if (verdict === 'allowed') compile()
    else assert.throws(compile, /不能|不支持/, written)
  }
})
