/** The part of `Companion` that runs reflections: one at a time, outside the store's lock, so no reply waits for one. */
import { queue } from '../base/queue.js'
import { InputError } from '../base/shape.js'
import type { Reflected } from '../engine/index.js'
import * as engine from '../engine/index.js'
import { messageOf, wasRefused } from './side-calls.js'
import { Writer } from './writer.js'

/** One request to reflect works through at most this many batches of a backlog. */
const MOST_BATCHES = 8

type When = Parameters<typeof engine.beginReflection>[1]

export class Reflecting extends Writer {
  private readonly oneAtATime = queue()
  private running = 0
  private isDigesting = false
  private lastFault?: string

  /** Reflects on all that is pending. A model that fails or answers nonsense changes nothing. */
  reflect(): Promise<Reflected> {
    return this.run('now', MOST_BATCHES)
  }

  /** For a timer. Never rejects: the lines stay pending, and a fault that goes on is warned of once. */
  async reflectIfDue(): Promise<void> {
    try {
      const scene = this.scene()
      const dueAt = engine.reflects(scene) && !this.running ? engine.reflectionDueAt(this.state, scene) : undefined
      if ((dueAt ?? Infinity) <= scene.at) await this.run('due', MOST_BATCHES).catch(() => {})
      if (!this.isDigesting) await this.digestWhileDue()
    } catch (error) {
      if (messageOf(error) !== this.lastFault) this.parts.warn?.(messageOf(error))
      this.lastFault = messageOf(error)
    }
  }

  /** For a host that is about to cut a chat: does not wait for the conversation to end. Never rejects. */
  async reflectSoon(): Promise<void> {
    if (!this.running) await this.run('allowed', 1).catch(() => {})
  }

  /** For a caller whose own model reflects: this question, and then `applyReflection` with its answer. */
  async reflectionRequest(): Promise<engine.ReflectionRequest | undefined> {
    await this.refresh()
    return engine.reflectionRequest(this.state, this.scene())
  }

  async applyReflection(token: string, text: string): Promise<Reflected> {
    await this.refresh()
    return this.save((state, scene) => engine.applyReflection(state, token, text, scene))
  }

  /** Outside the queue, so that a digest of hours holds up no reflection. */
  private async digestWhileDue(): Promise<void> {
    this.isDigesting = true
    try {
      while (!this.calls.closed && engine.reflects(this.scene()) && engine.digestDue(this.state, this.scene()))
        await digestBatch(this)
    } finally {
      this.isDigesting = false
    }
  }

  private run(when: When, batches: number): Promise<Reflected> {
    this.running++
    return this.oneAtATime(async () => {
      let total = { applied: false, changes: 0 }
      for (let batch = 0; batch < batches; batch++) {
        const done = await reflectOnBatch(this, when)
        if (!done?.applied) break
        total = { applied: true, changes: total.changes + done.changes }
      }
      return total
    }).finally(() => this.running--)
  }
}

async function digestBatch(her: Writer): Promise<void> {
  await her.refresh()
  const request = await her.change(engine.beginDigest)
  if (!request?.call) return
  const { user, ...call } = request.call
  const answer = await her.calls.ask({ purpose: 'reflect', messages: [{ role: 'user', content: user }], ...call })
  if (her.calls.closed) return
  await her.refresh()
  await her.amend((state, scene) =>
    engine.finishDigest(state, request, { ...answer, refused: wasRefused(answer) }, scene),
  )
}

async function reflectOnBatch(her: Writer, when: When): Promise<Reflected | undefined> {
  if (!engine.reflects(her.scene())) return undefined
  await her.refresh()
  const request = await her.change((state, scene) => engine.beginReflection(state, when, scene))
  if (!request) return undefined
  const { token, system, user, maxTokens, chat } = request
  const messages = [{ role: 'user', content: user }] as const
  const answer = await her.calls.ask({ purpose: 'reflect', system, messages, maxTokens, chat })
  const { text } = answer
  if (text === undefined) return wasRefused(answer) ? her.change(engine.failReflection) : undefined
  await her.refresh()
  return her.change<Reflected | undefined>((state, scene) => {
    try {
      return engine.applyReflection(state, token, text, scene)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      return engine.failReflection({ ...state, sideCalls: engine.countBadAnswer(state.sideCalls, 'reflect') }, scene)
    }
  })
}
