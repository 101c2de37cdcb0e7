import assert from 'node:assert/strict'
import { test } from 'node:test'
import { listIndexer, termsIn } from '../../../src/text/search/index.js'

const WORDS = ['火锅', '加班到很晚', '猫', 'tea', '下雨了没带伞', '周末去爬山', '2027']
/** Gaps on both sides of what one byte holds. */
const EVERY = [2, 3, 127, 128, 5, 256, 300]
const some = (count: number) =>
  Array.from({ length: count }, (_, n) => ({
    text: WORDS.map((word, kind) => (n % EVERY[kind] ? '' : `${word} `.repeat(30 + (n % 7)))).join(' '),
  }))
const TERMS = [...termsIn(`${WORDS.join(' ')} 龟背竹`)]

function counting() {
  const read = { count: 0 }
  const indexOf = listIndexer(({ text }: { text: string }) => {
    read.count++
    return text
  })
  return { indexOf, read }
}

/** Compares the index with a scan of its texts, and with an index that shares nothing. */
function assertRight(index) {
  const held = index.items.map(({ text }) => termsIn(text))
  const fresh = counting().indexOf(index.items)
  for (const term of TERMS) {
    const places = held.flatMap((terms, place) => (terms.has(term) ? place : []))
    assert.deepEqual([index.count(term), [...index.placesOf(term)].join()], [places.length, places.join()])
  }
  const isWrong = (terms, place) =>
    index.lengthFactor(place) !== fresh.lengthFactor(place) ||
    TERMS.some((term) => index.holds(place, term) !== terms.has(term))
  assert.equal(held.findIndex(isWrong), -1)
}

test('a search halfway through indexing gives the same as one after', () => {
  const items = some(5000)
  for (const steps of [0, 20, 1000]) {
    const { indexOf, read } = counting()
    for (let step = 0; step < steps; step++) indexOf(items).advance()
    assert.deepEqual([read.count > 0, read.count === items.length], [steps > 0, steps === 1000])
    assertRight(indexOf(items))
    assert.equal(read.count, items.length)
  }
})

test('a removed, changed or added item has only its neighbours indexed again, and the old version stays right', () => {
  const { indexOf, read } = counting()
  const items = some(12_000)
  const first = indexOf(items)
  first.placesOf(0)
  const rare = { text: '龟背竹' }
  for (const version of [items.slice(1), items.with(5, rare), [...items.with(5, rare), rare]]) {
    read.count = 0
    assertRight(indexOf(version))
    assert.ok(read.count < items.length / 3, `${read.count} were indexed again`)
  }
  assertRight(first)
})

test('a list that grows by ones is not indexed anew each time', () => {
  const { indexOf, read } = counting()
  const items = some(500)
  for (let count = 0; count <= items.length; count++) indexOf(items.slice(0, count)).placesOf(0)
  assert.ok(read.count < 10 * items.length, `${read.count} were indexed`)
  assertRight(indexOf(items))
})

test('an item is found after more empty ones than a segment can number', () => {
  const items = [...Array.from({ length: 70_000 }, () => ({ text: '' })), { text: '猫' }]
  const [cat] = termsIn('猫')
  assert.deepEqual([...counting().indexOf(items).placesOf(cat)], [70_000])
})
