/** A voice message and its transcript. It is spoken only when the user presses it, and only one at a time. */
import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import { words } from '../language.js'
import { Icon } from '../pictures.js'
import { useView } from '../view.js'
import { localVoice, speak, watchVoices } from './speech.js'

/** In UTF-8: four Chinese characters, or two English words. */
const BYTES_A_SECOND = 12
const MAX_SECONDS = 60

/** Stops the message that was started last, in whichever bubble. */
let latest: AbortController | undefined

export function Voice({ text }: { text: string }): ReactNode {
  const hostVoice = useView()?.hostVoice ?? false
  const canSpeak = useSyncExternalStore(watchVoices, () => localVoice(text) !== undefined) || hostVoice
  const [state, setState] = useState<'idle' | 'playing' | 'failed'>('idle')
  const own = useRef<AbortController>()
  const playing = state === 'playing'
  const seconds = Math.min(Math.ceil(new TextEncoder().encode(text).length / BYTES_A_SECOND), MAX_SECONDS)
  useEffect(() => () => own.current?.abort(), [])

  function toggle(): void {
    latest?.abort()
    if (playing) return
    latest = own.current = new AbortController()
    const { signal } = latest
    const stopped = () => setState('idle')
    const settle = (outcome: typeof state) => () => {
      signal.removeEventListener('abort', stopped)
      if (!signal.aborted) setState(outcome)
    }
    signal.addEventListener('abort', stopped)
    setState('playing')
    speak(text, hostVoice, signal).then(settle('idle'), settle('failed'))
  }

  const { playVoice, noVoice, voiceFailed } = words().chat
  return (
    <>
      <button
        type="button"
        className="mm-bubble"
        style={{ width: 84 + seconds * 5 }}
        disabled={!canSpeak && !playing}
        aria-pressed={playing}
        aria-label={playVoice}
        title={!canSpeak ? noVoice : state === 'failed' ? voiceFailed : undefined}
        onClick={toggle}
      >
        <Icon path="M3 8h.5M6.5 5q2 3 0 6M10 2.5q3.6 5.5 0 11" />
        {seconds}″
      </button>
      <p>{text}</p>
    </>
  )
}
