/** Watches the host's seams in use. She falls back when one is gone, and a user can paste the result into a bug report. */
import { readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { field, type Line, type Say } from '../companion/report.js'
import { type Phrase, phraseOf } from '../language/phrase.js'
import type { Agent, SessionEvent } from './host.js'
import type { Runtime } from './runtime.js'
import { SEAMS, type Seam, type Standing } from './seams.js'
import { faultsOn } from './shield.js'
import { NOTICE_COMMAND } from './turn/announcer.js'
import { canPark, hasLog, isOurs } from './versions.js'

const HOST_PACKAGE = '@deepseek-ai/dsh'
const OWN_PACKAGE = 'dsh-persona-mianmian'
/** Parking a turn takes all three. */
const PARKING: readonly Seam[] = ['step', 'stream', 'park']

const PLAIN: Phrase = {
  zh: '这个版本的 DSH 缺少插件要用的接口，已改为直接回复：不再等一会儿，也不会先发消息。详情见 /mianmian-status。',
  en: 'This DSH lacks something that the plugin uses, so replies now come directly: no waiting and no texting first. See /mianmian-status.',
}
const CHANGED: Phrase = {
  zh: '这个版本的 DSH 有个接口变了，插件跳过了用到它的那一步，聊天照常。详情见 /mianmian-status。',
  en: 'Something has changed in this DSH, and the plugin skips the step that used it. Chat goes on. See /mianmian-status.',
}
const NO_WAITING: Phrase = { zh: '（直接回复，不先发消息）', en: ' (she answers at once and never texts first)' }

/** What the user goes without when a seam fails. */
const COSTS: Partial<Record<Seam, Phrase>> = {
  step: NO_WAITING,
  stream: NO_WAITING,
  park: NO_WAITING,
  notice: { zh: '（提示改为附在回复后面）', en: ' (notices follow her replies instead)' },
  preset: { zh: '（预设里选不到她）', en: ' (her preset is not offered)' },
  page: { zh: '（聊天显示为 DSH 原样）', en: " (chats have DSH's own look)" },
  reopen: { zh: '（提醒改在别的会话里发）', en: ' (reminders come in another chat)' },
  'new-chat': { zh: '（她不能自己开新会话）', en: ' (she cannot start a chat)' },
  upload: { zh: '（聊天记录可能被 DSH 上传）', en: ' (DSH may upload her chats)' },
}

/** The version of the package of this name that holds the file. */
function versionAround(file: string, name: string): string {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    try {
      const found = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
      if (found.name === name) return String(found.version)
    } catch {
      // Most folders have no such file.
    }
  }
  return '?'
}

/** A few lines, with no path and nothing of the user's. */
export function selfCheck(runtime: Runtime, t: Say): Line[] {
  const hostFile = (): string =>
    runtime.ctx.get('profileContext')?.installAnchor ?? realpathSync(process.argv[1] ?? '.')
  const host = runtime.safely(() => versionAround(hostFile(), HOST_PACKAGE), '?')
  const own = versionAround(fileURLToPath(import.meta.url), OWN_PACKAGE)
  const delivery = runtime.plain ? ['delivery: plain'] : []
  const at = (standing?: Standing): Seam[] => SEAMS.filter((seam) => runtime.seams.get(seam) === standing)
  const versions = [`DSH ${host}`, `mianmian ${own}`, `Node ${process.versions.node}`, process.platform]
  const failed = at('failed').map((seam) => seam + t(COSTS[seam] ?? phraseOf('')))
  const line = (zh: string, en: string, items: string[]): Line => items.length > 0 && field(t, zh, en, items.join(', '))
  return [
    line('版本', 'Versions', [...versions, ...delivery]),
    line('接口正常', 'Seams that worked', at('worked')),
    line('接口已找到', 'Seams found', at('found')),
    line('接口还没用到', 'Seams not needed yet', at(undefined)),
    line('接口异常', 'Seams that failed', [...failed, ...faultsOn(runtime.ctx)]),
  ]
}

export function registerSelfCheck(runtime: Runtime): void {
  const { ctx } = runtime
  const told = new Set<Phrase>()

  function sayOnce(agent: Agent, words: Phrase): void {
    if (told.has(words)) return
    told.add(words)
    void runtime.notify(agent, runtime.say(words))
  }

  function lose(agent: Agent, seam: Seam): void {
    runtime.seams.note(seam, 'failed')
    if (!PARKING.includes(seam) || runtime.plain) return
    runtime.degraded = true
    sayOnce(agent, PLAIN)
  }

  /** Chats whose turn began after the plugin had loaded, so that all of it has passed our listeners. */
  const watched = new WeakSet<Agent>()

  ctx.on('agent/inbox/claimed', ({ agent }) => {
    if (!runtime.isHers(agent)) return
    watched.add(agent)
    if (canPark(agent)) runtime.seams.note('park', 'found')
    else lose(agent, 'park')
    runtime.seams.note('log', hasLog(agent.session) ? 'worked' : 'failed')
    runtime.seams.note('notice', runtime.announcer.lacksRows ? 'failed' : 'found')
  })

  const seen =
    (seam: Seam) =>
    <R>(_: unknown, next: () => R): R => {
      runtime.seams.note(seam, 'worked')
      return next()
    }
  ctx.on('agent/pre-step', seen('step'), { prepend: true })
  ctx.on('llm/stream', seen('stream'), { prepend: true })

  function logged(agent: Agent, { type, data }: SessionEvent): void {
    if (type === 'command/run' && data.name === NOTICE_COMMAND) runtime.seams.note('notice', 'worked')
    if (type === 'user/message' && data.source && isOurs({ source: data.source })) runtime.seams.note('park', 'worked')
    if (type === 'step/start' && !runtime.seams.get('step')) lose(agent, 'step')
    if (type === 'assistant/message' && !runtime.seams.get('stream')) lose(agent, 'stream')
    if (type === 'turn/end' && faultsOn(ctx).size > 0) sayOnce(agent, CHANGED)
  }

  ctx.on('session/event', (session, event) => {
    const agent = runtime.agentOf(session.id)
    if (agent && watched.has(agent)) logged(agent, event)
  })
}
