/** Pictures in the journal. A message with pictures opens with a line that stands for them, which the reading fills in. */
import { clip, quote } from '../../text/quote.js'
import { withoutSecrets } from '../../text/secrets.js'
import { herWords, type Scene } from '../scene.js'
import { LONGEST_LINE } from './journal.js'
import type { Line } from './line.js'
import type { Memory } from './state.js'

/** An album on Telegram has ten at most. */
export const MOST_PICTURES = 10
const LONGEST_DESCRIPTION = 500

const labelOf = (descriptions: readonly string[], scene: Scene): string =>
  descriptions.map(herWords(scene).conversation.picture).join('')

/** The line that stands for a message's pictures, and the words that came with them. */
export function partsOf({ text, pictures }: Line): { label: string; words: string } {
  const [label = '', ...rest] = text.split('\n')
  return pictures ? { label, words: rest.join('\n') } : { label: '', words: text }
}

export const withLabel = (text: string, pictures: readonly string[], scene: Scene): string =>
  `${labelOf(
    pictures.map(() => ''),
    scene,
  )}\n${text}`.trim()

/** `shown`: the pictures that the model saw, in the order of its `descriptions`. */
export function describePictures(
  memory: Memory,
  shown: readonly string[],
  descriptions: readonly string[],
  scene: Scene,
): Memory {
  const describe = (picture: string): string =>
    quote(withoutSecrets(descriptions[shown.indexOf(picture)] ?? ''), LONGEST_DESCRIPTION)
  const tail = memory.journal.tail.map((line) => {
    if (!line.pictures?.some(describe)) return line
    const text = `${labelOf(line.pictures.map(describe), scene)}\n${partsOf(line).words}`.trim()
    return { ...line, text: clip(text, LONGEST_LINE) }
  })
  return { ...memory, journal: { ...memory.journal, tail } }
}
