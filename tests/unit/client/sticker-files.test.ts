import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { PACKAGE, ROOT } from '../../../scripts/project.mjs'
import { WORDS } from '../../../src/language/index.js'

const FOLDER = join(ROOT, 'stickers')
const read = (type: string): Buffer[] =>
  readdirSync(FOLDER).flatMap((name) => (name.endsWith(type) ? [readFileSync(join(FOLDER, name))] : []))

test('the package ships a different small picture of each sticker, in both formats', () => {
  assert.ok(PACKAGE.files.includes('stickers'))
  for (const type of ['.webp', '.png'])
    assert.equal(new Set(read(type).map((file) => file.toString('hex'))).size, WORDS.en.roll.stickers.length)
  assert.ok(Buffer.concat(read('')).length < 300_000)
})

test("Telegram's are transparent, and 512 pixels on the longer side", () => {
  const HAS_ALPHA = 0x10
  for (const file of read('.webp')) {
    assert.equal(file.toString('latin1', 8, 16), 'WEBPVP8X')
    assert.ok(file.readUInt8(20) & HAS_ALPHA)
    assert.equal(1 + Math.max(file.readUIntLE(24, 3), file.readUIntLE(27, 3)), 512)
  }
})
