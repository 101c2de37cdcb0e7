/** Pictures on WeChat's CDN, where each is encrypted with a key of its own. */
import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto'
import type { Picture } from '../../persona/pictures.js'
import { PlatformError } from './adapter.js'
import { asRecord, asText, download, type Json, request } from './http.js'

const CDN = 'https://novac2c.cdn.weixin.qq.com/c2c'
const CIPHER = 'aes-128-ecb'
const KEY_BYTES = 16
const IMAGE = 1

/** HTTPS on its usual port, under one of WeChat's two domains. */
export function isWeChats(address: string): boolean {
  const { protocol, host = '' } = URL.canParse(address) ? new URL(address) : ({} as Partial<URL>)
  return protocol === 'https:' && /(?:^|\.)(?:weixin\.qq|wechat)\.com$/.test(host)
}

/** `standIn`: the address that the config gives in place of WeChat's. Then nothing goes anywhere else. */
export function cdnOf(standIn: string | undefined) {
  function address(named: string, action: string, query: Record<string, string>): string {
    const isOwn = standIn ? URL.canParse(named) && new URL(named).origin === new URL(standIn).origin : isWeChats(named)
    if (isOwn) return named
    if (!query.encrypted_query_param) throw new PlatformError('rejected', 'foreign host')
    return `${standIn ? `${standIn}/c2c` : CDN}/${action}?${new URLSearchParams(query)}`
  }

  return {
    /** `media` is what `mediaOf` gave. */
    async download(media: string, signal: AbortSignal): Promise<Buffer> {
      const [url = '', encrypted_query_param = '', key = '']: string[] = JSON.parse(media)
      const bytes = await download(address(url, 'download', { encrypted_query_param }), signal)
      if (!key) return bytes
      const cipher = createDecipheriv(CIPHER, Buffer.from(key, 'hex'), null)
      return Buffer.concat([cipher.update(bytes), cipher.final()])
    },

    /** Gives the `image_item` to send. `ask` posts to `getuploadurl`. */
    async upload({ bytes }: Picture, ask: (fields: Json) => Promise<Json>, signal: AbortSignal): Promise<Json> {
      const [key, filekey] = [randomBytes(KEY_BYTES), randomBytes(KEY_BYTES).toString('hex')]
      const cipher = createCipheriv(CIPHER, key, null)
      const body = new Uint8Array(Buffer.concat([cipher.update(bytes), cipher.final()]))
      const aeskey = key.toString('hex')
      const sizes = {
        rawsize: bytes.length,
        rawfilemd5: createHash('md5').update(bytes).digest('hex'),
        filesize: body.length,
      }
      const place = await ask({ filekey, media_type: IMAGE, ...sizes, no_need_thumb: true, aeskey })
      const query = { encrypted_query_param: asText(place.upload_param), filekey }
      const url = address(asText(place.upload_full_url), 'upload', query)
      const { status, headers } = await request(url, {
        body,
        headers: { 'Content-Type': 'application/octet-stream' },
        signal,
      })
      const encrypt_query_param = headers.get('x-encrypted-param')
      if (status !== 200 || !encrypt_query_param) throw new PlatformError('rejected', `HTTP ${status}`)
      return { media: { encrypt_query_param, aes_key: btoa(aeskey), encrypt_type: 1 }, mid_size: body.length }
    },
  }
}

/** What it takes to download an `image_item`. Its key comes in hex, or in base64 of either the bytes or the hex. */
export function mediaOf(image: Json): string | undefined {
  const { full_url, encrypt_query_param, aes_key } = asRecord(image.media)
  const decoded = Buffer.from(asText(aes_key), 'base64')
  const key = asText(image.aeskey) || decoded.toString(decoded.length === KEY_BYTES ? 'hex' : 'latin1')
  return full_url || encrypt_query_param
    ? JSON.stringify([asText(full_url), asText(encrypt_query_param), key])
    : undefined
}
