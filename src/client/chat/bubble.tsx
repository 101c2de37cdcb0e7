/** The bubbles of a message: text, code, a photo, a sticker or a voice message. What they hold is never markup. */
import { type ReactNode, useRef } from 'react'
import { channelOf, isCode } from '../../text/tidy/render.js'
import { words } from '../language.js'
import { Avatar, usePicture } from '../pictures.js'
import { chatIn, useView } from '../view.js'
import { Sticker } from './sticker.js'
import { Voice } from './voice.js'

/** Punctuation at the very end of a link belongs to the sentence. */
const LINK = /(https?:\/\/[!#-;=?-~]*[\w/=#&%-])/
const FENCES = /^.*\n|\n\s*(?:`{3,}|~{3,})$/g

function withLinks(text: string): ReactNode {
  const link = (url: string, index: number) => (
    <a key={index} href={url} target="_blank" rel="noreferrer">
      {url}
    </a>
  )
  return text.split(LINK).map((part, index) => (index % 2 === 0 ? part : link(part, index)))
}

/** A photo from the persona's album, or else a card that says what it shows. */
function Photo({ text }: { text: string }): ReactNode {
  const picture = usePicture('photos', text)
  const enlarged = useRef<HTMLDialogElement>(null)
  if (picture === undefined) return null
  if (picture === null)
    return (
      <figure>
        <svg viewBox="0 0 220 96" role="img" aria-label={words().chat.photo}>
          <circle cx="164" cy="32" r="13" />
          <path d="M0 96V80q38-52 78-20t74 6 68 6v24z" />
          <path d="M0 96V90q60-26 118-8t102 2v12z" />
        </svg>
        <figcaption>{text}</figcaption>
      </figure>
    )
  return (
    <>
      <button type="button" className="mm-thumb" onClick={() => enlarged.current?.showModal()}>
        <img alt={text} {...picture} />
      </button>
      <dialog ref={enlarged} className="mm-large" aria-label={text}>
        <form method="dialog">
          <button type="submit" className="mm-thumb" aria-label={words().chat.closePhoto}>
            <img src={picture.src} alt="" />
          </button>
        </form>
      </dialog>
    </>
  )
}

const CHANNELS = { photo: Photo, sticker: Sticker, voice: Voice }

function HerBubble({ from, text }: { from: string; text: string }): ReactNode {
  const { channel, words: inner = '' } = channelOf(text) ?? {}
  const Media = channel && CHANNELS[channel]
  return (
    <div className="mm-hers">
      <Avatar name={from} />
      <div className={`mm-${channel ?? 'bubble'}`} data-mianmian="bubble" data-channel={channel}>
        {Media ? <Media text={inner} /> : isCode(text) ? <pre>{text.replace(FENCES, '')}</pre> : withLinks(text)}
      </div>
    </div>
  )
}

/** `from` is her name. The user's message has none, and is one bubble. */
export function Bubbles({ from, texts }: { from?: string; texts: readonly string[] }): ReactNode {
  if (from !== undefined) return texts.map((text, index) => <HerBubble key={index} from={from} text={text} />)
  return (
    <div className="mm-bubble mm-mine" data-mianmian="mine">
      {withLinks(texts.join(''))}
    </div>
  )
}

/** What her character says before the user's first word, if anything. */
export function Greeting({ sessionId }: { sessionId: string }): ReactNode {
  const view = useView()
  const greeting = chatIn(view, sessionId)?.greeting
  if (!greeting) return null
  return (
    <div className="mm-message mm-greeting" data-mianmian="greeting">
      <Bubbles from={view?.persona.name} texts={greeting} />
    </div>
  )
}
