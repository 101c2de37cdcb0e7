/** A chat-completions API as her model, with DeepSeek's search and transcription. Another service refuses those two. */
import { isRecord } from '../base/shape.js'
import { SECOND } from '../base/time.js'
import { ModelError } from '../companion/causes.js'
import type { Model, ModelCall, Search } from '../companion/side-calls.js'
import type { Transcribe } from '../phone/media.js'
import { asRecord, asRecords, asText, type Json } from '../phone/platforms/http.js'
import { codeOf } from '../store/disk.js'
import { clip } from '../text/quote.js'

export interface Endpoint {
  /** Without `/chat/completions`. */
  readonly modelUrl: string
  readonly model: string
  readonly key?: string
}

type Services = { model: Model; search: Search; transcribe: Transcribe }

const RESULTS = 5
const TRANSCRIPTION_LIMIT = 20 * SECOND
/** An answer that ends like this has status 200, and is no answer. */
const BROKEN_OFF: Readonly<Record<string, string>> = {
  content_filter: 'CONTENT_REFUSED',
  insufficient_system_resource: 'SERVER',
  aborted: 'SERVER',
}

/** While a request waits, DeepSeek sends blank lines under status 200, and may then send nothing else. */
async function post(url: string, key: string | undefined, body: string | FormData, signal: AbortSignal): Promise<Json> {
  const headers = {
    ...(typeof body === 'string' && { 'Content-Type': 'application/json' }),
    ...(key && { Authorization: `Bearer ${key}` }),
  }
  const lost = (error: Error): never => {
    throw new ModelError({ code: 'TRANSPORT', message: codeOf(error.cause) || 'network' })
  }
  const response = await fetch(url, { method: 'POST', headers, body, redirect: 'error', signal }).catch(lost)
  const { ok, status } = response
  const json: unknown = await response.json().catch(ok ? lost : () => ({}))
  const { error } = asRecord(json)
  if (ok && !error) return asRecord(json)
  const words = isRecord(error) ? `${asText(error.message)} ${asText(error.code)}`.trim() : asText(error)
  const message = clip((key ? words.replaceAll(key, '…') : words) || `HTTP ${status}`, 300)
  const code = status === 429 ? 'RATE_LIMIT' : status >= 400 && status < 500 ? 'INVALID_REQUEST' : 'SERVER'
  throw new ModelError({ code, status, message })
}

function messageOf({ role, content, pictures }: ModelCall['messages'][number]): Json {
  const images = pictures?.map(({ type, bytes }) => ({
    type: 'image_url',
    image_url: { url: `data:${type};base64,${Buffer.from(bytes).toString('base64')}` },
  }))
  return { role, content: images ? [{ type: 'text', text: content }, ...images] : content }
}

export function servicesAt({ modelUrl, model, key }: Endpoint): Services {
  const tools = `${modelUrl.replace(/\/v1$/, '')}/v1/tools`
  // DeepSeek thinks unless told not to. Other services refuse a field that they do not know.
  const switches = /deepseek/i.test(modelUrl + model) && { thinking: { type: 'disabled' } }
  const answered: Model = async ({ system, messages, maxTokens, signal }) => {
    const all = [{ role: 'system', content: system }, ...messages.map(messageOf)]
    const body = JSON.stringify({ model, messages: all, max_tokens: maxTokens, ...switches })
    const answer = await post(`${modelUrl}/chat/completions`, key, body, signal)
    const [{ message, finish_reason } = {}] = asRecords(answer.choices)
    const code = BROKEN_OFF[asText(finish_reason)]
    if (code) throw new ModelError({ code, message: asText(finish_reason) })
    const used = asRecord(answer.usage)
    const cached = Number(used.prompt_cache_hit_tokens ?? asRecord(used.prompt_tokens_details).cached_tokens ?? 0)
    const usage = { input: Number(used.prompt_tokens) - cached, cached, output: Number(used.completion_tokens) }
    return { text: asText(asRecord(message).content), usage }
  }
  return {
    model: Object.assign(answered, { provider: () => new URL(modelUrl).host }),

    async search(query, signal) {
      const { results } = await post(`${tools}/search`, key, JSON.stringify({ query, count: RESULTS }), signal)
      return asRecords(results).map(({ title, date, summary, snippet }) =>
        [title, date, summary || snippet].map(asText).join(' '),
      )
    },

    async transcribe(audio) {
      const form = new FormData()
      form.set('file', new Blob([new Uint8Array(audio)], { type: 'audio/ogg' }), 'voice.ogg')
      return asText((await post(`${tools}/asr`, key, form, AbortSignal.timeout(TRANSCRIPTION_LIMIT))).text)
    },
  }
}
