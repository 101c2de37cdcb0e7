import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { qrCode } from '../../../src/phone/qr/index.js'

const jsQR = createRequire(import.meta.url)('jsqr')
const SCALE = 3
const BORDER = 4

/** Through jsQR, which shares no code with the encoder. */
function scan(rows: readonly string[]): { data: string; version: number } | null {
  const side = (rows.length + 2 * BORDER) * SCALE
  const cell = (pixel: number) => Math.floor(pixel / SCALE) - BORDER
  const pixels = new Uint8ClampedArray(side * side * 4).fill(255)
  for (let at = 0; at < side * side; at++)
    if (rows[cell(Math.floor(at / side))]?.[cell(at % side)] === '1') pixels.fill(0, at * 4, at * 4 + 3)
  return jsQR(pixels, side, side, { inversionAttempts: 'dontInvert' })
}

/** The standard's capacities in bytes at level M. */
const CAPACITIES = [14, 26, 42, 62, 84, 106, 122, 152, 180, 213, 251, 287, 331, 362, 412, 450, 504, 560, 624, 666]
const filler = (length: number) =>
  Array.from({ length }, (_, at) => String.fromCharCode(33 + ((at * at + length) % 90))).join('')

test('an independent decoder reads every version, at its emptiest and its fullest', () => {
  for (const [index, most] of CAPACITIES.entries())
    for (const text of [filler((CAPACITIES[index - 1] ?? 0) + 1), filler(most)]) {
      const read = scan(qrCode(text))
      assert.deepEqual([read?.data, read?.version], [text, index + 1])
    }
})

test('Chinese and emoji survive, and so does damage that the correction should mend', () => {
  const text = 'https://qr.invalid/扫码?看=🐱'
  const rows = qrCode(text)
  assert.equal(scan(rows)?.data, text)
  assert.equal(
    scan(rows.map((row, at) => (at > 10 && at < 15 ? `${row.slice(0, 10)}00000${row.slice(15)}` : row)))?.data,
    text,
  )
})

test('text that no version holds is refused', () => {
  assert.throws(() => qrCode(filler(667)), /667 bytes/)
})
