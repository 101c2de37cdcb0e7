/** A character card in a PNG: base64 JSON in a `tEXt` chunk. */
import { InputError } from '../../base/shape.js'
import { joined } from '../../language/index.js'
import type { Phrase } from '../../language/phrase.js'
import { whyOf } from '../../store/disk.js'
import type { Draft } from '../formats/draft.js'
import { readJson } from '../formats/json.js'
import { CARD, REFUSED } from '../report.js'
import { isCard, readCard } from './card.js'

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
/** A chunk is its length, its type, its data and a checksum. */
const FRAME = 12
/** Encoders write at least 4 KB a chunk. */
const MAX_CHUNKS = 100_000
const TEXT_CHUNKS = ['tEXt', 'zTXt', 'iTXt']
/** The newer first. */
const KEYWORDS = ['ccv3', 'chara']
const ASSET = 'chara-ext-asset_:'

export const isPng = (bytes: Buffer): boolean => bytes.subarray(0, 4).equals(SIGNATURE.subarray(0, 4))

function chunksOf(bytes: Buffer): { type: string; whole: Buffer }[] {
  const chunks: { type: string; whole: Buffer }[] = []
  for (let at = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + FRAME + (at + FRAME <= bytes.length ? bytes.readUInt32BE(at) : 0)
    if (end > bytes.length) throw new InputError(REFUSED.pngCutShort)
    if (chunks.length === MAX_CHUNKS) throw new InputError(REFUSED.tooManyChunks(MAX_CHUNKS))
    chunks.push({ type: bytes.toString('latin1', at + 4, at + 8), whole: bytes.subarray(at, end) })
    at = end
  }
  return chunks
}

export function readPng(bytes: Buffer, fileName: string): Draft {
  const chunks = chunksOf(bytes)
  const texts = new Map<string, Buffer>()
  for (const { whole } of chunks.filter(({ type }) => type === 'tEXt')) {
    const data = whole.subarray(8, -4)
    const split = Math.max(0, data.indexOf(0))
    texts.set(data.toString('latin1', 0, split).trim().toLowerCase(), data.subarray(split + 1))
  }
  // The avatar is the same image without its text.
  const image = chunks.filter(({ type }) => !TEXT_CHUNKS.includes(type)).map(({ whole }) => whole)
  const decoded = (keyword: string): Buffer | undefined => {
    const text = texts.get(keyword.toLowerCase())
    return text && Buffer.from(text.toString('latin1'), 'base64')
  }
  const dropped: Phrase[] = []
  for (const keyword of KEYWORDS) {
    const card = decoded(keyword)
    if (!card) continue
    let json: unknown
    try {
      json = readJson(card)
    } catch (error) {
      dropped.push(CARD.damagedChunk(keyword, whyOf(error)))
      continue
    }
    if (!isCard(json)) throw new InputError(REFUSED.notACard('PNG'))
    const picture = Buffer.concat([SIGNATURE, ...image])
    const draft = readCard(json, fileName, { picture, embedded: (path) => decoded(ASSET + path) })
    return { ...draft, dropped: [...dropped, ...draft.dropped] }
  }
  throw new InputError(dropped.length > 0 ? joined(dropped, 'semicolon') : REFUSED.plainPng)
}
