/** A bubble as one line of a list or a notification. */
import { type Channel, channelOf, isCode } from '../../text/tidy/render.js'
import { t } from '../language.js'

const NAMES: Readonly<Record<Channel, readonly [chinese: string, english: string]>> = {
  sticker: ['[表情]', '[Sticker]'],
  photo: ['[图片]', '[Photo]'],
  voice: ['[语音]', '[Voice]'],
}

/** `start` may be cut short, and so have lost its closing bracket. */
export function previewOf(start: string): string {
  if (isCode(start)) return t('[代码]', '[Code]')
  const marked = channelOf(start) ?? channelOf(`${start}]`)
  return marked ? t(...NAMES[marked.channel]) : start
}
