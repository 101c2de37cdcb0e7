/** Turns a voice message into a WAV file with the host's `textToSpeech` service, which few hosts have. */
import { InputError, integer, object, oneOf, optional, text } from '../../base/shape.js'
import { SECOND } from '../../base/time.js'
import { REFUSALS } from '../../companion/arguments.js'
import { MEGABYTE } from '../../store/disk.js'
import type { Runtime } from '../runtime.js'
import { endpoint } from './endpoint.js'

/** About two minutes of Chinese. */
const MAX_CHARACTERS = 500
/** Nearly three minutes at 24 kHz. */
const MAX_BYTES = 8 * MEGABYTE
const TIME_LIMIT = 30 * SECOND
const BYTES_A_SAMPLE = 2
/** Where to cut a text that is too long for one call, best first. Each matches as far as the last such place. */
const CUTS = [/^.*(?:[。！？!?…\n]|\.\s)/s, /^.*[，、；,;\s]/s, /^.*[^\ud800-\udbff]/s]

interface Spec {
  readonly provider: { readonly info: unknown; readonly availability?: { snapshot(): { readonly phase: string } } }
}

interface TextToSpeech {
  /** Sends nothing. Throws if there is no provider, or if the text is too long for it. */
  resolve(request: { text: string }): Spec
  /** Bare 16-bit little-endian mono PCM. A chunk may end in the middle of a sample. */
  synthesize(spec: Spec, signal: AbortSignal): AsyncIterable<Uint8Array>
}

declare module '../host.js' {
  interface HostServices {
    /** Forks of DSH put other shapes under this name: get it through `voiceOf`. */
    textToSpeech: TextToSpeech
  }
}

const infoShape = object(
  {
    maxCharacters: integer(2),
    audio: object({ sampleRate: integer(8000, 192_000), encoding: optional(oneOf(['pcm-s16le'])) }, { open: true }),
  },
  { open: true },
)

interface Voice {
  readonly service: TextToSpeech
  readonly sampleRate: number
  readonly maxCharacters: number
}

/** Undefined when offline, and for a service that has another shape, has no provider, or waits for a sign-in. */
function voiceOf({ ctx, home }: Runtime): Voice | undefined {
  const service = home.settings.offline ? undefined : ctx.get('textToSpeech')
  if (typeof service?.synthesize !== 'function') return undefined
  try {
    const spec = service.resolve({ text: 'a' })
    // A fork's `resolve` may be async, and an unhandled rejection would end the host.
    if (spec instanceof Promise) return void spec.catch(() => {})
    const { maxCharacters, audio } = infoShape.parse(spec.provider.info)
    const phase = spec.provider.availability?.snapshot().phase ?? 'ready'
    return phase === 'ready' ? { service, maxCharacters, sampleRate: audio.sampleRate } : undefined
  } catch {
    return undefined
  }
}

export const hasHostVoice = (runtime: Runtime): boolean => voiceOf(runtime) !== undefined

function* piecesOf(whole: string, most: number): Generator<string> {
  for (let rest = whole; rest; ) {
    const head = rest.slice(0, most)
    const piece = rest.length <= most ? rest : (CUTS.flatMap((cut) => head.match(cut) ?? [])[0] ?? head)
    yield piece.trimEnd()
    rest = rest.slice(piece.length).trimStart()
  }
}

async function synthesize({ service, maxCharacters }: Voice, whole: string, signal: AbortSignal): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for (const piece of piecesOf(whole, maxCharacters)) {
    signal.throwIfAborted()
    for await (const chunk of service.synthesize(service.resolve({ text: piece }), signal)) {
      signal.throwIfAborted()
      if (!(chunk instanceof Uint8Array)) throw new InputError(REFUSALS.noHostVoice)
      size += chunk.length
      if (size > MAX_BYTES) throw new InputError(REFUSALS.speechTooLarge)
      chunks.push(Buffer.from(chunk))
    }
    // Half a sample would turn all the pieces after it into noise.
    const padding = Buffer.alloc(size % BYTES_A_SAMPLE)
    size += padding.length
    chunks.push(padding)
  }
  if (size === 0) throw new InputError(REFUSALS.speechEmpty)
  return Buffer.concat(chunks)
}

/** Rejects at the time limit or on unloading, even if `work` ignores its signal. The signal always ends aborted. */
function inTime<T>(closing: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const cut = new AbortController()
  const timer = setTimeout(() => cut.abort(new InputError(REFUSALS.speechTooSlow)), TIME_LIMIT)
  const onClosing = () => cut.abort(new InputError(REFUSALS.noHostVoice))
  closing.addEventListener('abort', onClosing)
  return new Promise<T>((resolve, reject) => {
    cut.signal.addEventListener('abort', () => reject(cut.signal.reason))
    work(cut.signal).then(resolve, reject)
  }).finally(() => {
    clearTimeout(timer)
    closing.removeEventListener('abort', onClosing)
    cut.abort()
  })
}

function wavOf(pcm: Buffer, sampleRate: number): Buffer {
  const header = Buffer.alloc(44)
  header.write('RIFF', 0)
  header.writeUInt32LE(header.length - 8 + pcm.length, 4)
  header.write('WAVEfmt ', 8)
  header.writeUInt32LE(16, 16) // The length of the format chunk
  header.writeUInt16LE(1, 20) // PCM
  header.writeUInt16LE(1, 22) // One channel
  header.writeUInt32LE(sampleRate, 24)
  header.writeUInt32LE(sampleRate * BYTES_A_SAMPLE, 28)
  header.writeUInt16LE(BYTES_A_SAMPLE, 32)
  header.writeUInt16LE(8 * BYTES_A_SAMPLE, 34)
  header.write('data', 36)
  header.writeUInt32LE(pcm.length, 40)
  return Buffer.concat([header, pcm])
}

export const voiceEndpoints = {
  /** The host may charge for each call, so make one only when the user asks to hear a message. */
  'chat.speak': endpoint(object({ text: text(MAX_CHARACTERS, 1) }), async ({ text }, runtime) => {
    const voice = voiceOf(runtime)
    if (!voice) throw new InputError(REFUSALS.noHostVoice)
    const pcm = await inTime(runtime.closing, (signal) => synthesize(voice, text, signal))
    return { type: 'audio/wav', base64: wavOf(pcm, voice.sampleRate).toString('base64') }
  }),
}
