/** Watches the host's seams in use. She falls back when one is gone, and a user can paste the result into a bug report. */
import { readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { faultedEvents, safely } from './faults.js'
import { type Agent, onOutermost } from './host.js'
import type { Runtime } from './runtime.js'
import { SEAMS, type Seam, type Standing } from './seams.js'
import { NOTICE_COMMAND } from './turn/announcer.js'
import { canPark, hasLog, isOurs } from './versions.js'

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
export function selfCheck(runtime: Runtime): string[] {
  const { ctx, seams } = runtime
  const { labels } = runtime.words.selfCheck
  const costs: Partial<Record<Seam, string>> = runtime.words.selfCheck.costs
  const hostFile = (): string => ctx.get('profileContext')?.installAnchor ?? realpathSync(process.argv[1] ?? '.')
  const host = safely(() => versionAround(hostFile(), '@deepseek-ai/dsh'), '?')
  const own = versionAround(fileURLToPath(import.meta.url), 'dsh-persona-mianmian')
  const versions = [`DSH ${host}`, `mianmian ${own}`, `Node ${process.versions.node}`, process.platform]
  const at = (standing?: Standing): Seam[] => SEAMS.filter((seam) => seams.get(seam) === standing)
  const failed = at('failed').map((seam) => seam + (costs[seam] ?? ''))
  const line = (label: string, items: string[]): string[] => (items.length > 0 ? [label + items.join(', ')] : [])
  return [
    ...line(labels.versions, runtime.plain ? [...versions, 'delivery: plain'] : versions),
    ...line(labels.worked, at('worked')),
    ...line(labels.found, at('found')),
    ...line(labels.unused, at(undefined)),
    ...line(labels.failed, [...failed, ...(faultedEvents.get(ctx) ?? [])]),
  ]
}

export function registerSelfCheck(runtime: Runtime): void {
  const { ctx, seams } = runtime
  /** Chats whose turn began after the plugin had loaded, so that all of it has passed our listeners. */
  const watched = new WeakSet<Agent>()
  let hasReportedFault = false

  /** Parking a turn needs all three of these seams. */
  function fallBackToPlain(agent: Agent, seam: 'step' | 'stream' | 'park'): void {
    seams.note(seam, 'failed')
    if (runtime.plain) return
    runtime.degraded = true
    void runtime.notify(agent, runtime.words.selfCheck.nowPlain)
  }

  ctx.on('agent/inbox/claimed', ({ agent }) => {
    if (!runtime.isHers(agent)) return
    watched.add(agent)
    if (canPark(agent)) seams.note('park', 'found')
    else fallBackToPlain(agent, 'park')
    seams.note('log', hasLog(agent.session) ? 'worked' : 'failed')
    seams.note('notice', runtime.announcer.lacksRows ? 'failed' : 'found')
  })

  function worked<R>(seam: Seam, next: () => R): R {
    seams.note(seam, 'worked')
    return next()
  }
  onOutermost(ctx, 'agent/pre-step', (_, next) => worked('step', next))
  onOutermost(ctx, 'llm/stream', (_, next) => worked('stream', next))

  ctx.on('session/event', (session, { type, data }) => {
    const agent = runtime.agentOf(session.id)
    if (!agent || !watched.has(agent)) return
    if (type === 'command/run' && data.name === NOTICE_COMMAND) seams.note('notice', 'worked')
    if (type === 'user/message' && data.source && isOurs({ source: data.source })) seams.note('park', 'worked')
    if (type === 'step/start' && !seams.get('step')) fallBackToPlain(agent, 'step')
    if (type === 'assistant/message' && !seams.get('stream')) fallBackToPlain(agent, 'stream')
    if (type === 'turn/end' && faultedEvents.get(ctx)?.size && !hasReportedFault) {
      hasReportedFault = true
      void runtime.notify(agent, runtime.words.selfCheck.stepSkipped)
    }
  })
}
