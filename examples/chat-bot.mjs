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
  complete([{ role: 'system', content: system }, ...messages], { max_tokens: maxTokens }, signal)
const her = await openCompanion({ stateDir, pace: PACE, model: sideCall })
/** Cues stay in the history and nothing is rewritten, which keeps the prefix cache. A real bot would also trim it. */
const history = []
const notify = (notices = []) => notices.map((notice) => console.log(`【${notice}】`))

async function complete(messages, limits = {}, signal = AbortSignal.timeout(120_000)) {
  const response = await fetch(`${baseUrl.replace(/\/$/, '')}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(API_KEY && { authorization: `Bearer ${API_KEY}` }) },
    body: JSON.stringify({ model, messages, ...limits }),
    signal,
  })
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`)
  return (await response.json()).choices[0].message.content ?? ''
}

/** She may have words of her own: a reminder's plain line, or that the provider refuses what the user wrote. */
async function failed(id, error) {
  const lines = await her.failed(id, error.message)
  if (lines.length === 0) throw error
  for (const line of lines) console.log(`${her.status().name}：${line}`)
  const stillOwed = (await her.owed()).some(({ chat, kind }) => chat === CHAT && kind === 'reply')
  if (!stillOwed) history.splice(history.findLastIndex(({ role }) => role === 'assistant') + 1)
}

async function answer(id) {
  const { persona, standing, cue, stale } = await her.compose(id)
  if (stale) return
  history.push({ role: 'user', content: cue })
  const messages = [{ role: 'system', content: `${persona}\n\n${standing}` }, ...history]
  const text = await complete(messages).catch((error) => failed(id, error))
  if (text === undefined) return
  let verdict = await her.replied(id, text)
  if (verdict.retry)
    verdict = await her.replied(id, await complete([...messages, { role: 'user', content: verdict.retry }]))
  notify(verdict.notices)
  for (const bubble of verdict.bubbles) console.log(`${her.status().name}：${bubble}`)
  if (verdict.bubbles.length > 0) history.push({ role: 'assistant', content: verdict.bubbles.join('\n') })
}

// Each id is tried once. After a failure, the user's next message takes over what was owed.
const tried = new Set()
let delivering = Promise.resolve()
function deliver(id) {
  if (tried.has(id)) return delivering
  tried.add(id)
  delivering = delivering.then(() => answer(id)).catch((error) => console.error(`模型调用失败：${error.message}`))
  return delivering
}

// She answers when a reply is due, not when a message comes, and may come back from an errand by herself.
const CHAT = 'chat-bot'
async function deliverDue() {
  const owed = (await her.owed()).filter(({ chat, id }) => chat === CHAT && !tried.has(id))
  for (const { id, dueAt } of owed) if (dueAt <= Date.now()) await deliver(id)
  return owed
}
const timer = setInterval(deliverDue, 500)

for await (const text of createInterface({ input: process.stdin })) {
  if (!text.trim()) continue
  const { id, action, dueAt, notices } = await her.receive(text, { chat: CHAT })
  history.push({ role: 'user', content: text })
  notify(notices)
  if (action === 'reply' && dueAt <= Date.now()) await deliver(id)
}

// At the end of input, wait for a reply that is less than a minute away.
clearInterval(timer)
while ((await deliverDue()).some(({ dueAt }) => dueAt < Date.now() + 60_000)) await sleep(500)
await delivering
await her.reflect().catch((error) => console.error(`整理记忆失败：${error.message}`))
await her.close()
