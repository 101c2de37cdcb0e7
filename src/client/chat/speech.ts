/** Speaks with the host's voice, or with one on this device. A browser's online voices would upload her words. */
import { voiceTagsFor } from '../../language/browser.js'
import { call } from '../call.js'

const RECORDINGS_KEPT = 30

/** Some browsers have no speech at all. */
const speech = (): SpeechSynthesis | undefined => globalThis.speechSynthesis

export function localVoice(text: string): SpeechSynthesisVoice | undefined {
  const local = (speech()?.getVoices() ?? []).filter(({ localService }) => localService)
  return voiceTagsFor(text).flatMap((tag) => local.filter(({ lang }) => tag.test(lang)))[0]
}

/** A browser lists its voices some time after it is first asked. */
export function watchVoices(changed: () => void): () => void {
  speech()?.addEventListener('voiceschanged', changed)
  return () => speech()?.removeEventListener('voiceschanged', changed)
}

/** By text, least recently played first. The host's voice costs money, so a request under way is shared too. */
const recordings = new Map<string, Promise<Blob>>()

async function record(text: string): Promise<Blob> {
  try {
    const { type, base64 } = await call('chat.speak', { text })
    return new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], { type })
  } catch (error) {
    recordings.delete(text)
    throw error
  }
}

function recordingOf(text: string): Promise<Blob> {
  const recording = recordings.get(text) ?? record(text)
  recordings.delete(text)
  recordings.set(text, recording)
  for (const old of [...recordings.keys()].slice(0, -RECORDINGS_KEPT)) recordings.delete(old)
  return recording
}

async function speakByHost(text: string, signal: AbortSignal): Promise<void> {
  const recording = await recordingOf(text)
  signal.throwIfAborted()
  const audio = new Audio(URL.createObjectURL(recording))
  await new Promise((resolve, reject) => {
    // It pauses at the end, when it is stopped here, and when the user presses a media key.
    audio.onpause = resolve
    audio.onerror = reject
    signal.addEventListener('abort', () => audio.pause())
    audio.play().catch(reject)
  }).finally(() => URL.revokeObjectURL(audio.src))
}

async function speakLocally(text: string, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted()
  const voice = localVoice(text)
  if (!voice) throw new Error('No local voice')
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang })
  const cancel = () => speech()?.cancel()
  signal.addEventListener('abort', cancel)
  await new Promise((resolve, reject) => {
    utterance.onend = resolve
    // The host's page may have speech of its own, which cuts ours short.
    utterance.onerror = (event) => (/^(canceled|interrupted)$/.test(event.error) ? resolve : reject)(event)
    cancel()
    speech()?.speak(utterance)
  }).finally(() => signal.removeEventListener('abort', cancel))
}

/** Resolves at the end of the speech, and rejects if no voice worked. After an abort, ignore the outcome. */
export const speak = (text: string, hostVoice: boolean, signal: AbortSignal): Promise<void> =>
  hostVoice ? speakByHost(text, signal).catch(() => speakLocally(text, signal)) : speakLocally(text, signal)
