/** Reads and writes the chunks in which the host streams a model's answer. */
import type { Failure } from '../companion/causes.js'
import type { Chunk, Finish, Stream, Usage } from './host.js'

const STOP: Finish = { type: 'finish', reason: { kind: 'stop' } }
const CAPPED: Finish = { type: 'finish', reason: { kind: 'max-tokens' } }

/** An answer with nothing in it, which the host neither shows nor sends to the model later. */
export const silence = (usage?: Usage, finish = STOP): Chunk[] =>
  usage ? [{ type: 'usage', usage }, finish] : [finish]

export const failing = (failure: Failure, usage?: Usage): Chunk[] =>
  silence(usage, { type: 'finish', reason: { kind: 'error', failure } })

export const textBlock = (text: string, index: number): Chunk[] => [
  { type: 'block-start', index, blockType: 'text' },
  { type: 'text-delta', index, text },
  { type: 'block-end', index, block: { type: 'text', text } },
]

export const saying = (text: string): Chunk[] => [...textBlock(text, 0), STOP]

export async function* streamOf(chunks: readonly Chunk[]): Stream {
  yield* chunks
}

const finishOf = (chunks: readonly Chunk[]): Finish => chunks.find((chunk) => chunk.type === 'finish') ?? STOP

export const failureIn = (chunks: readonly Chunk[]): Failure | undefined => finishOf(chunks).reason.failure

/** The text blocks of a whole answer, a line apart. */
export const textIn = (chunks: readonly Chunk[]): string =>
  chunks
    .flatMap((chunk) => (chunk.type === 'block-end' && chunk.block.type === 'text' ? [chunk.block.text ?? ''] : []))
    .join('\n')

export function toolCalledBy(chunk: Chunk): string | undefined {
  if (chunk.type === 'tool-call-delta') return chunk.name
  return chunk.type === 'block-end' && chunk.block.type === 'tool-call' ? chunk.block.name : undefined
}

export function addUsage(a: Usage | undefined, b: Usage | undefined): Usage | undefined {
  if (!a || !b) return a ?? b
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, (a[key] ?? 0) + (b[key] ?? 0)]))
}

export const usageIn = (chunks: readonly Chunk[]): Usage | undefined =>
  chunks.findLast((chunk) => chunk.type === 'usage')?.usage

/** The same answer with `text` for all of its text. Reasoning and tool calls stay as they are. */
export function rewritten(chunks: readonly Chunk[], text: string, usage?: Usage): Chunk[] {
  const texts = chunks.flatMap((chunk) =>
    chunk.type === 'block-start' && chunk.blockType === 'text' ? [chunk.index] : [],
  )
  // If the answer has no text block, the text goes after its other blocks.
  const index = texts[0] ?? chunks.length
  const block = text ? textBlock(text, index) : []
  const body = chunks.flatMap((chunk) => {
    if (!('index' in chunk)) return []
    if (!texts.includes(chunk.index)) return [chunk]
    return chunk.type === 'block-start' && chunk.index === index ? block : []
  })
  return [...body, ...(texts.length > 0 ? [] : block), ...silence(usage, finishOf(chunks))]
}

export const wasCapped = (chunks: readonly Chunk[]): boolean => finishOf(chunks).reason.kind === CAPPED.reason.kind

/** Ends an answer where it stands, as the provider does at its cap. */
export function cutShort(chunks: readonly Chunk[]): Chunk[] {
  const open = new Map<number, { type: string; text: string }>()
  for (const chunk of chunks) {
    if (chunk.type === 'block-start') open.set(chunk.index, { type: chunk.blockType, text: '' })
    else if (chunk.type === 'block-end') open.delete(chunk.index)
    else if ('text' in chunk) {
      const block = open.get(chunk.index)
      if (block) block.text += chunk.text
    }
  }
  return [...chunks, ...[...open].map(([index, block]): Chunk => ({ type: 'block-end', index, block })), CAPPED]
}
