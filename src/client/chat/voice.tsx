/** A voice message and its transcript. Only a voice on this device speaks it: any other would send her words away. */
import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import { t } from '../language.js'

/** In UTF-8: four Chinese characters, or two English words. */
const BYTES_A_SECOND = 12
const LONGEST = 60
const MANDARIN = /^(?:zh|cmn)(?![-_](?:HK|yue))/i
const ENGLISH = /^en/i

const speech = (): SpeechSynthesis | undefined => globalThis.speechSynthesis

function localVoice(words: string): SpeechSynthesisVoice | undefined {
  const wanted = /\p{Script=Han}/u.test(words) ? MANDARIN : ENGLISH
  const voices = speech()?.getVoices() ?? []
  const usable = voices.filter(({ localService, lang }) => localService && wanted.test(lang))
  return usable.find(({ lang }) => /CN/i.test(lang)) ?? usable[0]
}

/** A browser lists its voices some time after it is first asked. */
function subscribe(changed: () => void): () => void {
  speech()?.addEventListener('voiceschanged', changed)
  return () => speech()?.removeEventListener('voiceschanged', changed)
}

export function Voice({ words }: { readonly words: string }): ReactNode {
  const canSpeak = useSyncExternalStore(subscribe, () => localVoice(words) !== undefined)
  const [playing, setPlaying] = useState(false)
  const own = useRef<SpeechSynthesisUtterance>()
  const seconds = Math.min(Math.ceil(new TextEncoder().encode(words).length / BYTES_A_SECOND), LONGEST)
  useEffect(() => () => own.current && speech()?.cancel(), [])

  function toggle(): void {
    const voice = localVoice(words)
    speech()?.cancel()
    if (playing || !voice) return
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang })
    const track = (current?: SpeechSynthesisUtterance): void => {
      own.current = current
      setPlaying(current !== undefined)
    }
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
        aria-label={t('播放语音', 'Play the voice message')}
        title={canSpeak ? undefined : t('这台设备没有这种语言的语音', 'This device has no voice for this language')}
        onClick={toggle}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M3 8h.5M6.5 5q2 3 0 6M10 2.5q3.6 5.5 0 11" />
        </svg>
        {seconds}″
      </button>
      <p>{words}</p>
    </>
  )
}
