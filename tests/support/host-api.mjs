// The web API of either host, under the method names of rc.8. A recent host wants a login, and has renamed most of them.
import { randomUUID } from 'node:crypto'
import * as pinned from '../../scripts/host/web.mjs'

/** The welcome notice of the recent host. */
const WELCOME_NOTICE = '2026-09-28.1'

/** For the origin of each host that wants a login, the address that gives one, and its cookie. */
const logins = new Map()

/** Takes the address that a host printed. Rejects until its API answers. */
export async function logIn(entry) {
  const { origin, search } = new URL(entry)
  if (search) {
    const { headers } = await fetch(entry, { redirect: 'manual' })
    logins.set(origin, { entry, cookie: headers.get('set-cookie').split(';')[0] })
  } else logins.delete(origin)
  return call(origin, 'session.list', {}, '/api', undefined, false)
}

export const headersFor = (url) => (logins.has(url) ? { cookie: logins.get(url).cookie } : {})

/** Each is given the way to call the recent host, the payload as rc.8 takes it, and the request's id. */
const RENAMED = {
  'session.list': (send) => send('session/list', { _request: {} }),
  'session.prompt': (send, request, requestId) => send('session/prompt', { request: { ...request, requestId } }),
  // Any call that names an agent resumes it.
  'session.reopen': (send, { sessionId }) => send('commands/list', { agentId: sessionId }),
  async 'session.history'(send, { sessionId, maxMessages }) {
    const { asOfSeq: throughSeq } = await send('session/projections', { request: { sessionId } })
    const request = { address: { kind: 'session', sessionId }, throughSeq, maxMessages }
    return { events: (await send('session/page', { request })).records }
  },
  'commands/execute': (send, { args: { images, ...args } }) =>
    send('commands/execute', { ...args, submittedAttachments: images }),
  'agentPreset.list': (send) => send('agentPresets/list', {}),
  'settings.update': (send, args) => send('settings/update', args),
}

async function callRecent(url, method, payload, channel, rpcId) {
  const headers = headersFor(url)
  if (channel === '/api') {
    const send = (name, args) => pinned.call(url, name, { args }, channel, { headers })
    return RENAMED[method]?.(send, payload, rpcId) ?? send(method.replace('.', '/'), { request: payload })
  }
  const body = JSON.stringify(payload)
  const response = await fetch(`${url}/api${channel}/${method}`, { method: 'POST', headers, body })
  if (!response.ok) throw new Error(`${method} answered ${response.status}`)
  const result = await response.json()
  if (result.ok) return result.value
  throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
}

/** `session.reopen` is the rig's own name for making a stored chat live. */
export async function call(url, method, payload = {}, channel = '/api', rpcId = randomUUID(), mayLogIn = true) {
  if (!logins.has(url)) return pinned.call(url, method.replace('.reopen', '.create'), payload, channel, { rpcId })
  try {
    return await callRecent(url, method, payload, channel, rpcId)
  } catch (error) {
    // A login lapses when the host's clock is moved far enough.
    if (!mayLogIn || !error.message.includes('answered 401')) throw error
    await logIn(logins.get(url).entry)
    return callRecent(url, method, payload, channel, rpcId)
  }
}

/** Takes the page past its first-run dialogs, so that it opens on a chat in `workspace`. */
export async function onboard(url, { workspace, preset }) {
  if (!logins.has(url)) return pinned.onboard(url, { workspace, preset })
  await call(url, 'workspace.create', { path: workspace })
  await call(url, 'settings.update', { ns: 'ui-settings-general', patch: { welcomeNoticeVersion: WELCOME_NOTICE } })
  if (preset) await call(url, 'settings.update', { ns: 'agent-preset-registry', patch: { selectedDefault: preset } })
}
