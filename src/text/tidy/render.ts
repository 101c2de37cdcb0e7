/** Bubbles as markdown for a host that shows one message, and back. The browser bundles this file. */
import { bubblePattern } from '../../language/bubbles.js'
import { anyOf, regex } from '../../language/notation.js'

/** Code and links, which markdown already shows as they are. */
export const CODE_OR_LINK = /`[^`\n]+`|https?:\/\/[!-~]+/
/** What markdown would swallow or restyle: `~` strikes through, `*` and `_` in a face emphasise, `<` opens a tag. */
const MARKUP = new RegExp(
  `(${CODE_OR_LINK.source})|[~*]|(?<![a-z0-9])_|_(?![a-z0-9])|\\\\(?=[!-/:-@[-\`{-~]|$)|<(?=[a-z/!])|^[>#]|(?<=\\])\\(`,
  'gi',
)
const ESCAPED = new RegExp(`(${CODE_OR_LINK.source})|\\\\([~*_\\\\<>#(])`, 'gi')
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,}(?=[a-z]*\s*$))/

/** Only a fenced block has more than one line. */
export const isCode = (bubble: string): boolean => bubble.includes('\n')

export function renderBubbles(bubbles: readonly string[]): string {
  const escaped = (bubble: string): string => bubble.replace(MARKUP, (all, literal?: string) => literal ?? `\\${all}`)
  return bubbles.map((bubble) => (isCode(bubble) ? bubble : escaped(bubble))).join('\n\n')
}

/** Takes out the backslashes that `renderBubbles` put in a line. */
const unescaped = (line: string): string =>
  line.replace(ESCAPED, (_, literal?: string, char?: string) => literal ?? char ?? '')

/** The text's lines, except that a fenced block, closed or cut off, stays together as one piece of several lines. */
export function linesAndCodeBlocks(text: string): string[] {
  const lines = text.split(/\r?\n/)
  const all: string[] = []
  for (let at = 0; at < lines.length; at++) {
    const start = at
    const fence = FENCE.exec(lines[at] ?? '')?.[1]
    const closes = (line = ''): boolean => line.trim().startsWith(fence ?? '') && /^(?:`+|~+)$/.test(line.trim())
    if (fence) while (at < lines.length - 1 && (at === start || !closes(lines[at]))) at++
    const piece = lines.slice(start, at + 1).join('\n')
    all.push(piece.trim())
  }
  return all.filter(Boolean)
}

/** The inverse of `renderBubbles`. */
export const splitRendered = (text: string): string[] =>
  linesAndCodeBlocks(text).map((piece) => (isCode(piece) ? piece : unescaped(piece)))

const CHANNELS = ['sticker', 'photo', 'voice'] as const
export type Channel = (typeof CHANNELS)[number]

/** The word that opens such a bubble, in any language. */
export const CHANNEL_WORD = anyOf(...CHANNELS.map(bubblePattern))
const NAMED_CHANNELS = CHANNELS.map((channel) => `(?<${channel}>${bubblePattern(channel).source})`).join('|')
const CHANNEL_BUBBLE = regex('i')`^\[ ?(?:${NAMED_CHANNELS}) ?[:：](?<words>.*)\]$`

/** What a bubble is, if not text, and the name or the words in it: `[表情：开心]`, `[sticker: happy]`. */
export function channelOf(bubble: string): { channel: Channel; words: string } | undefined {
  const { words = '', ...found } = CHANNEL_BUBBLE.exec(bubble.trim())?.groups ?? {}
  const channel = CHANNELS.find((each) => found[each])
  return channel && { channel, words: words.trim() }
}
