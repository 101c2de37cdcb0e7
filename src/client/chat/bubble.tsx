/** One message of hers, by its channel. Whatever it holds is text, never markup. */
import type { ReactNode } from 'react'
import { isCode } from '../../text/tidy/render.js'
import { Photo } from './photo.js'
import { Sticker } from './sticker.js'
import { Voice } from './voice.js'

const CHANNEL = /^\[(图片|表情|语音)：(.+)\]$/
const CHANNELS = { 图片: ['photo', Photo], 表情: ['sticker', Sticker], 语音: ['voice', Voice] } as const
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

export function Bubble({ text }: { readonly text: string }): ReactNode {
  const [, marker, words = ''] = CHANNEL.exec(text) ?? []
  if (!marker)
    return (
      <div className="mm-bubble" data-mianmian="bubble">
        {isCode(text) ? <pre>{text.replace(FENCES, '')}</pre> : <Words text={text} />}
      </div>
    )
  const [channel, Content] = CHANNELS[marker as keyof typeof CHANNELS]
  return (
    <div className={`mm-${channel}`} data-mianmian="bubble" data-channel={channel}>
      <Content words={words} />
    </div>
  )
}
