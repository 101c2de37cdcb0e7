/** One message of hers, by its channel. Whatever it holds is text, never markup. */
import type { ReactNode } from 'react'
import { channelOf, isCode } from '../../text/tidy/render.js'
import { Avatar } from '../avatar.js'
import { Photo } from './photo.js'
import { Sticker } from './sticker.js'
import { Voice } from './voice.js'

const CHANNELS = { photo: Photo, sticker: Sticker, voice: Voice }
/** Punctuation at the very end of a link belongs to the sentence. */
const LINK = /(https?:\/\/[!#-;=?-~]*[\w/=#&%-])/
const FENCES = /^.*\n|\n\s*(?:`{3,}|~{3,})$/g

export function Words({ text }: { readonly text: string }): ReactNode {
  return text.split(LINK).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <a key={at} href={part} target="_blank" rel="noreferrer">
        {part}
      </a>
    ),
  )
}

function Bubble({ text }: { readonly text: string }): ReactNode {
  const marked = channelOf(text)
  if (!marked)
    return (
      <div className="mm-bubble" data-mianmian="bubble">
        {isCode(text) ? <pre>{text.replace(FENCES, '')}</pre> : <Words text={text} />}
      </div>
    )
  const { channel, words } = marked
  const Content = CHANNELS[channel]
  return (
    <div className={`mm-${channel}`} data-mianmian="bubble" data-channel={channel}>
      <Content words={words} />
    </div>
  )
}

export function Hers({ from, text }: { readonly from: string; readonly text: string }): ReactNode {
  return (
    <div className="mm-hers">
      <Avatar name={from} />
      <Bubble text={text} />
    </div>
  )
}
