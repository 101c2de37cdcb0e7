/** The route that speaks a voice message, with a stand-in for the host's `textToSpeech`. */
import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { setImmediate as nextTick } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { SECOND } from '../../src/base/time.js'
import { answer } from '../../src/dsh/rpc/endpoint.js'
import { hasHostVoice, voiceEndpoints } from '../../src/dsh/rpc/voice.js'
import { page } from './page.js'

const INFO = { maxCharacters: 10, audio: { encoding: 'pcm-s16le', sampleRate: 24_000 } }

/** Unless told otherwise, its audio is the text in UTF-16, cut in the middle of a sample. */
function standIn({ audio, ...provider }: { audio?: () => AsyncIterable<unknown>; [field: string]: unknown } = {}) {
  const [texts, signals] = [[] as string[], [] as AbortSignal[]]
  return {
    texts,
    signals,
    resolve({ text }: { text: string }) {
      if (text.length > INFO.maxCharacters) throw new Error('Too many characters')
      return { text, provider: { info: INFO, ...provider } }
    },
    async *synthesize({ text }: { text: string }, signal: AbortSignal) {
      texts.push(text)
      signals.push(signal)
      const bytes = Buffer.from(text, 'utf16le')
      yield* audio?.() ?? [bytes.subarray(0, 1), bytes.subarray(1)]
    },
  }
}

async function hostWith(t: TestContext, service: unknown, config = {}) {
  const { runtime } = await page(t, config)
  if (service !== undefined) (runtime.ctx as unknown as Context).provide('textToSpeech', service)
  const send = (text: unknown) => answer(voiceEndpoints, runtime, 'chat.speak', { text })
  return {
    runtime,
    async wav(text: string): Promise<Buffer> {
      const outcome = await send(text)
      assert.ok(outcome.ok, JSON.stringify(outcome))
      const { type, base64 } = outcome.value as { type: string; base64: string }
      assert.equal(type, 'audio/wav')
      return Buffer.from(base64, 'base64')
    },
    async refused(text: unknown, why: RegExp): Promise<void> {
      const outcome = await send(text)
      assert.match(outcome.ok ? 'spoken' : outcome.error.message, why)
    },
  }
}

async function* stalled() {
  yield new Uint8Array(2)
  await new Promise(() => {})
}

test("the audio is a WAV file at the provider's rate, and looking for a voice synthesizes nothing", async (t) => {
  const service = standIn()
  const { runtime, wav } = await hostWith(t, service)
  assert.equal(hasHostVoice(runtime), true)
  assert.deepEqual(service.texts, [])
  // As Python's wave module writes two samples of 16-bit mono at 24 kHz.
  const header = '524946462800000057415645666d74201000000001000100c05d000080bb0000020010006461746104000000'
  assert.equal((await wav('晚安')).toString('hex'), header + Buffer.from('晚安', 'utf16le').toString('hex'))
})

test('a text too long for one call is cut at a sentence, a pause or a whole character, and joined again', async (t) => {
  const service = standIn()
  const { wav } = await hostWith(t, service)
  for (const [text, pieces] of [
    ['到家了。好累，先去洗个澡', ['到家了。', '好累，先去洗个澡']],
    ['我刚爬完五楼，让我喘会儿', ['我刚爬完五楼，', '让我喘会儿']],
    ['Hi. It is 3.5 km away', ['Hi.', 'It is 3.5', 'km away']],
    ['一二三四五六七八九😀十', ['一二三四五六七八九', '😀十']],
  ] as const) {
    assert.equal((await wav(text)).toString('utf16le', 44), pieces.join(''))
    assert.deepEqual(service.texts.splice(0), pieces)
  }
})

test('half a sample at the end of a piece does not shift the next', async (t) => {
  async function* audio() {
    yield Uint8Array.of(1, 2, 3)
  }
  const { wav } = await hostWith(t, standIn({ audio }))
  assert.deepEqual([...(await wav('啊'.repeat(11))).subarray(44)], [1, 2, 3, 0, 1, 2, 3, 0])
})

test('an empty or very long text never reaches the service', async (t) => {
  const service = standIn()
  const { wav, refused } = await hostWith(t, service)
  for (const text of [' ', 7, '啊'.repeat(501)]) await refused(text, /500/)
  assert.deepEqual(service.texts, [])
  assert.equal((await wav('啊'.repeat(500))).length, 44 + 1000)
})

test('a failure, silence, and audio that is not bytes are each refused', async (t) => {
  t.mock.method(process.stderr, 'write', () => true)
  async function* failing() {
    yield new Uint8Array(2)
    throw new Error('No balance')
  }
  async function* silent() {}
  async function* asText() {
    yield 'AAAA'
  }
  for (const [audio, why] of [
    [failing, /No balance/],
    [silent, /没有合成出声音/],
    [asText, /没有可用的语音/],
  ] as const)
    await (await hostWith(t, standIn({ audio }))).refused('晚安', why)
})

test('audio is cut off at the size limit', async (t) => {
  let megabytes = 0
  async function* audio() {
    while (++megabytes < 20) yield new Uint8Array(2 ** 20)
  }
  await (await hostWith(t, standIn({ audio }))).refused('晚安', /太长/)
  assert.ok(megabytes <= 9)
})

test('a service that stalls is cancelled at the time limit, even if it ignores that', async (t) => {
  const service = standIn({ audio: stalled })
  const { refused } = await hostWith(t, service)
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const done = refused('晚安', /超时/)
  await nextTick()
  t.mock.timers.tick(29 * SECOND)
  assert.equal(service.signals[0]?.aborted, false)
  t.mock.timers.tick(SECOND)
  t.mock.timers.reset()
  assert.equal(service.signals[0]?.aborted, true)
  await done
})

test('unloading cancels a synthesis', async (t) => {
  const service = standIn({ audio: stalled })
  const { runtime, refused } = await hostWith(t, service)
  const done = refused('晚安', /没有可用的语音/)
  await nextTick()
  await runtime.close()
  assert.equal(service.signals[0]?.aborted, true)
  await done
})

for (const [what, service, config] of [
  ['no service', undefined],
  ['offline mode', standIn(), { offline: true }],
  ['a service with other methods', { speak() {} }],
  ['a service that cannot synthesize', { resolve: standIn().resolve }],
  ['a service with no provider', { ...standIn(), resolve: () => assert.fail('No provider') }],
  ['an async resolve', { ...standIn(), resolve: () => Promise.reject(new Error('No voice was named')) }],
  ['a spec of another shape', { ...standIn(), resolve: () => ({ provider: 'edge' }) }],
  ['no sample rate', standIn({ info: { ...INFO, audio: {} } })],
  ['another encoding', standIn({ info: { ...INFO, audio: { encoding: 'mp3', sampleRate: 24_000 } } })],
  ['a provider that needs a sign-in', standIn({ availability: { snapshot: () => ({ phase: 'unavailable' }) } })],
] as const)
  test(`with ${what}, the host has no voice`, async (t) => {
    const { runtime, refused } = await hostWith(t, service, config)
    assert.equal(hasHostVoice(runtime), false)
    await refused('晚安', /没有可用的语音/)
  })
