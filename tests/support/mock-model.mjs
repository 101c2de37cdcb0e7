// A stand-in for DeepSeek's streaming API, on loopback, in both its protocols. A request in the Messages protocol is
// recorded in the form of chat completions, with what the host added to it, such as `dsh_session_log`.
//
//   model.reply(a, b, …)   queues the answers to the next chat requests; then `model.fallback` answers
//   model.requests         every request: {kind, sessionId, body, aborted}
//   model.sides            the answer to each other kind of request: `model.sides.glance = 'danger'`
//   model.refuses          a test of the body: a request of any kind that passes it gets `model.refusal`,
//                          which is DeepSeek's unless set
//   model.bodies(kind?)    the bodies of one kind, 'chat' unless told
//
//   model.tools            what DeepSeek's `search` and `asr` answer, as an object of `{status}`; `model.toolCalls` has their requests
//
// The kinds are 'chat', the host's 'title' and 'compaction', and her side calls: 'glance' for a reading, and 'reflect' for any other.
// With no host in between, every request is 'chat' unless the mock is started with `sortsCalls`.
// An answer is a string, an object as below, or a function of the request's body that gives (a promise of) either.
//   text        sent two characters at a time, so that a filter meets split words
//   chunks      the text in pieces of your own choosing
//   reasoning   sent before the text
//   tools       [{name, args}]
//   delayMs     a wait before the first byte
//   chunkMs     a wait after each piece
//   hold        a promise to wait for after the text, before the stream finishes
//   status      fails with this HTTP status, and `error` as its message
//   drop        breaks the connection after the text
//   blank       sends only keep-alive lines, as DeepSeek may when it is busy
//   finish      the finish reason, such as 'length'
//   usage       replaces the token counts
// Only chat requests take from the queue. A request without `stream` gets the text as plain JSON.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer, json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { asChatRequest, messagesEvents } from './messages-protocol.mjs'

const USAGE = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 }
const SIDES = { title: 'mock title', compaction: 'mock compaction', glance: 'wait', reflect: '{}' }
const REFUSAL = { status: 400, error: 'Content Exists Risk' }
const LONGEST_GLANCE = 1000
/** Only a reply's prompt tells how to leave a note, and only a reading's names this key. */
const MARKS = { chat: '<note>…</note>', glance: '{"now":"wait"}' }

function kindOf(headers, body, sortsCalls) {
  if (headers['x-deepseek-harness-compact']) return 'compaction'
  if (String(body.messages[0]?.content).startsWith('Create a concise title')) return 'title'
  // A side call comes through the host, and belongs to none of its sessions.
  if (!(sortsCalls || headers['x-deepseek-harness-user-id']) || headers['x-deepseek-harness-session-id']) return 'chat'
  const system = String(body.messages[0]?.content)
  if (system.includes(MARKS.chat) && body.max_tokens > LONGEST_GLANCE) return 'chat'
  return system.includes(MARKS.glance) || body.max_tokens <= LONGEST_GLANCE ? 'glance' : 'reflect'
}

function deltasOf({ text = '', chunks = text.match(/.{1,2}/gsu) ?? [], reasoning, tools = [] }, serial) {
  const calls = tools.map(({ name, args = {} }, index) => ({
    index,
    id: `call_${serial}_${index}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(args) },
  }))
  return [
    ...(reasoning ? [{ reasoning_content: reasoning }] : []),
    ...chunks.map((content) => ({ content })),
    ...calls.map((call) => ({ tool_calls: [call] })),
  ]
}

/** The stream's events: those that open it, one list for each piece of the answer, and those that end it. */
function chatEvents(deltas, finish_reason, usage) {
  return {
    opening: [],
    pieces: deltas.map((delta) => [{ choices: [{ index: 0, delta }] }]),
    ending: [{ choices: [{ index: 0, delta: {}, finish_reason }], usage }, '[DONE]'],
  }
}

async function respond(response, answer, serial, streamed, eventsOf) {
  const wait = (ms) => ms && sleep(ms, undefined, { ref: false })
  const frame = (event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`
  const send = (events) => new Promise((resolve) => response.write(events.map(frame).join(''), resolve))
  await wait(answer.delayMs)
  if (answer.status)
    return response.writeHead(answer.status).end(JSON.stringify({ error: { message: answer.error ?? 'mock failure' } }))
  if (!streamed) {
    response.write('\n\n')
    await answer.hold
    const choices = [{ message: { content: answer.text }, finish_reason: answer.finish }]
    return response.end(answer.blank ? '\n' : JSON.stringify({ choices, usage: answer.usage }))
  }

  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const reason = answer.finish ?? (answer.tools?.length ? 'tool_calls' : 'stop')
  const { opening, pieces, ending } = eventsOf(deltasOf(answer, serial), reason, answer.usage ?? USAGE)
  await send(opening)
  for (const events of pieces) {
    await send(events)
    await wait(answer.chunkMs)
  }
  await answer.hold
  if (answer.drop) return response.destroy()
  await send(ending)
  response.end()
}

export async function startMockModel({ fallback = '好呀', sortsCalls = false } = {}) {
  const queue = []
  const requests = []

  const server = createServer(async (request, response) => {
    const [, tool] = /^\/v1\/tools\/(\w+)$/.exec(request.url) ?? []
    if (tool) {
      const sent = new Response(await buffer(request), { headers: { 'content-type': request.headers['content-type'] } })
      model.toolCalls.push(tool === 'asr' ? Object.fromEntries(await sent.formData()) : await sent.json())
      const answer = model.tools[tool] ?? { status: 404 }
      return response.writeHead(answer.status ?? 200).end(JSON.stringify(answer))
    }
    const inMessages = request.url.endsWith('/messages')
    if (!inMessages && !request.url.endsWith('/chat/completions')) return response.writeHead(404).end()
    // A host that is killed may leave half a request.
    const sent = await json(request).catch(() => undefined)
    if (!sent) return response.destroy()
    const body = inMessages ? asChatRequest(sent) : sent
    const kind = kindOf(request.headers, body, sortsCalls)
    const record = {
      kind,
      sessionId: request.headers['x-deepseek-harness-session-id'],
      body,
      aborted: false,
      key: request.headers.authorization,
    }
    const serial = requests.push(record)
    response.on('close', () => {
      record.aborted = !response.writableEnded
    })
    const next = () => (kind === 'chat' ? (queue.shift() ?? model.fallback) : model.sides[kind])
    const scripted = model.refuses?.(body) ? model.refusal : next()
    const answer = typeof scripted === 'function' ? await scripted(body) : scripted
    const eventsOf = inMessages ? messagesEvents : chatEvents
    await respond(response, typeof answer === 'string' ? { text: answer } : answer, serial, body.stream, eventsOf)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const model = {
    url: `http://127.0.0.1:${server.address().port}`,
    fallback,
    sides: { ...SIDES },
    refusal: REFUSAL,
    requests,
    tools: {},
    toolCalls: [],
    bodies: (kind = 'chat') => requests.filter((request) => request.kind === kind).map((request) => request.body),
    reply(...answers) {
      queue.push(...answers)
    },
    /** Drops the answers still queued, any set for side calls, and the refusal. */
    clear() {
      queue.length = 0
      Object.assign(model, { refuses: undefined, refusal: REFUSAL })
      model.sides = { ...SIDES }
    },
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
  return model
}
