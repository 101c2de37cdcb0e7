/** A voice message and its transcript. Only a voice on this device speaks it, as any other would upload her words. */
import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import { voiceTagsFor } from '../../language/browser.js'
import { words } from '../language.js'
import { Icon } from '../pictures.js'

/** In UTF-8: four Chinese characters, or two English words. */
const BYTES_A_SECOND = 12
const MAX_SECONDS = 60

/** Some browsers have no speech at all. */
const speech = (): SpeechSynthesis | undefined => globalThis.speechSynthesis

function localVoice(text: string): SpeechSynthesisVoice | undefined {
  const local = (speech()?.getVoices() ?? []).filter(({ localService }) => localService)
  return voiceTagsFor(text).flatMap((tag) => local.filter(({ lang }) => tag.test(lang)))[0]
}

/** A browser lists its voices some time after it is first asked. */
function watchVoices(changed: () => void): () => void {
  speech()?.addEventListener('voiceschanged', changed)
  return () => speech()?.removeEventListener('voiceschanged', changed)
}

export function Voice({ text }: { text: string }): ReactNode {
  const canSpeak = useSyncExternalStore(watchVoices, () => localVoice(text) !== undefined)
  const [playing, setPlaying] = useState(false)
  const speaking = useRef<SpeechSynthesisUtterance>()
  const seconds = Math.min(Math.ceil(new TextEncoder().encode(text).length / BYTES_A_SECOND), MAX_SECONDS)
  useEffect(() => () => speaking.current && speech()?.cancel(), [])

  function track(utterance?: SpeechSynthesisUtterance): void {
    speaking.current = utterance
    setPlaying(utterance !== undefined)
  }
  function toggle(): void {
    const voice = localVoice(text)
    speech()?.cancel()
    if (playing || !voice) return
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang })
    utterance.onend = utterance.onerror = () => track()
    track(utterance)
    speech()?.speak(utterance)
  }

  return (
    <>
      <button
        type="button"
        className="mm-bubble"
        style={{ width: 84 + seconds * 5 }}
        disabled={!canSpeak}
        aria-pressed={playing}
        aria-label={words().chat.playVoice}
        title={canSpeak ? undefined : words().chat.noVoice}
        onClick={toggle}
      >
        <Icon path="M3 8h.5M6.5 5q2 3 0 6M10 2.5q3.6 5.5 0 11" />
        {seconds}″
      </button>
      <p>{text}</p>
    </>
  )
}
