// Asks a chat-completions endpoint: patiently when it is busy, and never twice for an answer that has been paid for.
import { createHash } from 'node:crypto'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { progress, ScriptError } from '../project.mjs'

const TIMEOUT_S = 180
const WAITS_MS = [1000, 2000, 4000, 8000, 16_000, 32_000, 60_000]
/** An answer that ends in one of these ways is not what the model meant to say. */
const CUT_SHORT = ['length', 'content_filter']
/** DeepSeek's way of being too busy halfway through an answer. */
const OVERLOADED = 'insufficient_system_resource'
const HEADING = '{"answers":"mianmian eval"}'

/** Answers by their request, one a line. The engine is deterministic, so a second run asks the same and is carried along. */
function openAnswers(file) {
  const known = new Map()
  const asked = new Map()
  const [heading, ...lines] = file && existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/) : []
  if (heading && heading !== HEADING) throw new ScriptError(`${file} is not a file that --resume has written.`)
  const append = (text) => {
    try {
      if (file) appendFileSync(file, text)
    } catch (error) {
      throw new ScriptError(`${file} cannot be written: ${error.code}`)
    }
  }
  append(heading ? '' : HEADING)
  for (const line of lines) {
    try {
      const { key, answer } = JSON.parse(line)
      known.set(key, answer)
    } catch {
      // A run that was killed may leave half a line. That answer is asked for again.
    }
  }
  return async (body, ask) => {
    const hash = createHash('sha256').update(body).digest('hex').slice(0, 24)
    asked.set(hash, (asked.get(hash) ?? 0) + 1)
    const key = `${hash}-${asked.get(hash)}`
    if (known.has(key)) return known.get(key)
    const answer = await ask()
    append(`\n${JSON.stringify({ key, answer })}`)
    return answer
  }
}

function usageOf({ prompt_tokens = 0, completion_tokens = 0, prompt_cache_hit_tokens, prompt_tokens_details }) {
  const cached = prompt_cache_hit_tokens ?? prompt_tokens_details?.cached_tokens ?? 0
  return { input: prompt_tokens - cached, cached, output: completion_tokens }
}

/** `calls` lists every answer that was used: `{purpose, finish, usage, chat, category}`. `timeout` is in seconds. */
export function openEndpoint({ url, thinking, resume, timeout = TIMEOUT_S }) {
  const address = `${url.replace(/\/+$/, '')}/chat/completions`
  const key = process.env.MIANMIAN_EVAL_KEY
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) }
  const remembered = openAnswers(resume)
  const calls = []

  /** The answer, or `{busy}` with the reason if it is worth trying again. */
  async function attempt(body, signal, label) {
    let response, text
    try {
      response = await fetch(address, {
        method: 'POST',
        headers: { ...headers, 'x-mianmian-eval': label },
        body,
        signal: signal ?? AbortSignal.timeout(timeout * 1000),
      })
      text = await response.text()
    } catch (error) {
      const busy = `No answer from ${address}: ${error.cause?.message ?? error.message}`
      // An address that has never answered is more likely mistyped than down.
      if (calls.length === 0 && !signal?.aborted) throw new ScriptError(busy)
      return { busy }
    }
    if (!response.ok) {
      const busy = `${address} answered ${response.status}: ${text.slice(0, 300)}`
      if (response.status !== 429 && response.status < 500) throw new ScriptError(busy)
      return { busy, asked: Number.parseFloat(response.headers.get('retry-after')) * 1000 }
    }
    const { choices, usage } = (await new Response(text).json().catch(() => undefined)) ?? {}
    const { message, finish_reason: finish } = choices?.[0] ?? {}
    if (!message) throw new ScriptError(`${address} did not answer with a chat completion.`)
    if (finish === OVERLOADED) return { busy: `${address} broke off: ${finish}` }
    return {
      text: CUT_SHORT.includes(finish) ? '' : (message.content ?? ''),
      finish,
      usage: usage ? usageOf(usage) : undefined,
    }
  }

  async function patiently(body, signal, label) {
    for (let tries = 0; !signal?.aborted; tries++) {
      const { busy, asked, ...answer } = await attempt(body, signal, label)
      if (!busy) return answer
      if (signal?.aborted) break
      if (tries === WAITS_MS.length) throw new ScriptError(busy)
      const wait = asked >= 0 ? asked : WAITS_MS[tries]
      progress(`${busy}\nTrying again in ${wait / 1000} s`)
      await sleep(wait, undefined, { signal }).catch(() => {})
    }
    return { text: '', finish: 'timeout' }
  }

  return {
    calls,
    /** Resolves to the text, which is empty if it was cut short or `signal` ran out. */
    async ask({ model, purpose, messages, maxTokens, signal, chat, category }) {
      // Lets a proxy or a log tell the requests apart.
      const label = encodeURI([purpose, chat].filter(Boolean).join(':'))
      const switched = thinking && { thinking: { type: thinking === 'off' ? 'disabled' : 'enabled' } }
      const body = JSON.stringify({ model, messages, max_tokens: maxTokens, ...switched })
      const { text, finish, usage } = await remembered(body, () => patiently(body, signal, label))
      calls.push({ purpose, finish, usage, chat, category })
      return text
    },
  }
}

/** How many of the calls gave no usable answer, by cause. */
export const unfinished = (calls) =>
  Object.fromEntries(
    [...CUT_SHORT, 'timeout'].map((cause) => [cause, calls.filter(({ finish }) => finish === cause).length]),
  )
