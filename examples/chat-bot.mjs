// A terminal bot on any chat-completions endpoint. The key, if one is needed, comes from API_KEY.
//
//   node examples/chat-bot.mjs <base URL> <model> [state folder]
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { openCompanion } from 'dsh-persona-mianmian/core'

const [baseUrl, model, stateDir] = process.argv.slice(2)
if (!URL.canParse(baseUrl) || !model) {
  console.error('用法：node chat-bot.mjs <接口地址，到 /chat/completions 之前> <模型名> [数据文件夹]')
  process.exit(2)
}

const { API_KEY, PACE } = process.env
/** Lends her the model for her side calls: the reading of each message, and reflection on a conversation. */
const sideCall = ({ system, messages, maxTokens, signal }) =>
  complete([{ role: 'system', content: system }, ...messages], signal, { max_tokens: maxTokens })
const her = await openCompanion({ stateDir, pace: PACE, model: sideCall })
/** Cues stay in the history and nothing is rewritten, which keeps the prefix cache. A real bot would also trim it. */
const history = []
const notify = (notices) => notices.map((notice) => console.log(`【${notice}】`))

async function complete(messages, signal, limits = {}) {
  const response = await fetch(`${baseUrl.replace(/\/$/, '')}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(API_KEY && { authorization: `Bearer ${API_KEY}` }) },
    body: JSON.stringify({ model, messages, ...limits }),
    signal,
  })
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`)
  return (await response.json()).choices[0].message.content ?? ''
}

function write({ persona, standing, cue }, retry, signal) {
  if (history.at(-1)?.content !== cue) history.push({ role: 'user', content: cue })
  const correction = retry ? [{ role: 'user', content: retry }] : []
  return complete([{ role: 'system', content: `${persona}\n\n${standing}` }, ...history, ...correction], signal)
}

function send({ bubbles, notices, refused, failure }) {
  notify(notices)
  for (const bubble of bubbles) console.log(`${her.status().name}：${bubble}`)
  if (failure) console.error(`模型调用失败：${failure}`)
  // What the provider has refused must not be sent again.
  if (refused) history.splice(history.findLastIndex(({ role }) => role === 'assistant') + 1)
  else if (bubbles.length > 0) history.push({ role: 'assistant', content: bubbles.join('\n') })
}

// She answers when a reply is due, not when a message comes, and may come back from an errand by herself.
const chat = 'chat-bot'
const deliver = () => her.deliver({ chat, write, send })
const timer = setInterval(deliver, 500)

for await (const text of createInterface({ input: process.stdin })) {
  if (!text.trim()) continue
  history.push({ role: 'user', content: text })
  const { dueAt, notices } = await her.receive(text, { chat })
  notify(notices)
  if (dueAt <= Date.now()) await deliver()
}

// At the end of input, wait for a reply that is less than a minute away, unless the model has failed on it.
clearInterval(timer)
while ((await deliver()).some(({ dueAt, failures }) => !failures && dueAt < Date.now() + 60_000)) await sleep(500)
await her.reflect().catch((error) => console.error(`整理记忆失败：${error.message}`))
await her.close()
