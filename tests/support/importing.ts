import type { TestContext } from 'node:test'
import { deflateRawSync } from 'node:zlib'
import { open } from '../../src/companion/assemble.js'
import { settingsShape } from '../../src/engine/settings.js'
import { importBytes } from '../../src/transfer/import.js'
import { scratch } from './folder.js'

export const NOW = Date.parse('2027-01-12T20:00:00+08:00')

function chunk(type: string, data: Buffer) {
  const length = Buffer.alloc(4)
  length.writeUInt32BE(data.length)
  return Buffer.concat([length, Buffer.from(type), data, Buffer.alloc(4)])
}

/** The chunks of a PNG, with a text chunk for each pair. An object is written as a card is. */
export function png(...texts: [keyword: string, content: string | object][]) {
  const written = (content) =>
    typeof content === 'string' ? content : Buffer.from(JSON.stringify(content)).toString('base64')
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.alloc(13, 1)),
    ...texts.map(([keyword, content]) => chunk('tEXt', Buffer.from(`${keyword}\0${written(content)}`))),
    chunk('IDAT', Buffer.from('pixels')),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

export const card = (data: object = {}) => ({
  spec: 'chara_card_v2',
  spec_version: '2.0',
  data: { name: '青禾', description: '灯塔的看守。', ...data },
})

export const bytesOf = (content: unknown) =>
  Buffer.isBuffer(content) ? content : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content))

/** A ZIP archive of the files, with no checksums. */
export function zip(files: Record<string, unknown>) {
  const numbers = (size: number, ...values: number[]) =>
    Buffer.concat(values.map((value) => Buffer.from(new Uint32Array([value]).buffer, 0, size)))
  const [stored, listed] = [[], []]
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), bytesOf(content)]
    const packed = deflateRawSync(bytes)
    const about = [
      numbers(2, 20, 0x800, 8, 0, 0),
      numbers(4, 0, packed.length, bytes.length),
      numbers(2, name.length, 0),
    ]
    const offset = Buffer.concat(stored).length
    listed.push(Buffer.from('PK\x01\x02\x14\0'), ...about, numbers(2, 0, 0, 0), numbers(4, 0, offset), name)
    stored.push(Buffer.from('PK\x03\x04'), ...about, name, packed)
  }
  const [body, directory, count] = [Buffer.concat(stored), Buffer.concat(listed), Object.keys(files).length]
  const end = [
    Buffer.from('PK\x05\x06'),
    numbers(2, 0, 0, count, count),
    numbers(4, directory.length, body.length),
    numbers(2, 0),
  ]
  return Buffer.concat([body, directory, ...end])
}

/** A state folder to import into, and to meet whoever is there afterwards. */
export function importer(t: TestContext, files: Record<string, unknown> = {}) {
  const opened = []
  t.after(() => Promise.all(opened.map((her) => her.close())))
  const folder = scratch(t, files)
  const now = () => NOW
  async function meet(persona = 'default') {
    const settings = settingsShape.parse({ stateDir: folder.dir, seed: 1, hotReload: false, pace: 'instant' })
    const her = await open({ settings: () => settings, persona, now, warn: folder.warn })
    opened.push(her)
    return her
  }
  return {
    ...folder,
    meet,
    take: (content: unknown, { as = 'file.json', ...options } = {}) =>
      importBytes(bytesOf(content), as, { stateDir: folder.dir, now, ...options }),
    /** What the model is given for each message in turn. */
    async prompts(persona: string, ...messages: string[]) {
      const her = await meet(persona)
      const composed = []
      for (const message of messages) {
        const { id } = await her.receive(message)
        composed.push(await her.compose(id))
        await her.sendAsIs(id, '嗯')
      }
      return composed
    },
  }
}
