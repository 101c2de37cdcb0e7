/** What a host can do with her memory: tell, ask, correct, forget, and let her think a conversation over. */

import type { Entry, Found, Line, Reflected, ReflectionRequest, Revision, State } from '../engine/index.js'
import * as engine from '../engine/index.js'
import { checkText, refusal } from './arguments.js'
import { Reflector } from './reflection.js'
import { Writer } from './writer.js'

export interface ObserveOptions {
  readonly tags?: readonly string[]
  /** Other words that should find it. */
  readonly aliases?: readonly string[]
  /** From 1 to 5. */
  readonly salience?: number
  readonly pinned?: boolean
  readonly milestone?: boolean
}

/** Her latest reply is looked for among this many lines. */
const LAST_LINES = 100

function checkSearch(query: string, k: number): void {
  checkText(query, { zh: '要找的内容', en: 'The query' })
  if (!Number.isInteger(k) || k < 0) throw refusal('k', 'count')
}

export class Remembering extends Writer {
  private readonly reflector = new Reflector(this)

  observe(text: string, options: ObserveOptions = {}): Promise<Entry> {
    return this.save((state, scene) => {
      const { memory, entry } = engine.remember(state.memory, { ...options, text }, scene)
      return { state: { ...state, memory }, result: entry }
    })
  }

  /** Among the entries, best first. */
  recall(query: string, { k = 5 }: { k?: number } = {}): Entry[] {
    checkSearch(query, k)
    return [...engine.recall(this.state.memory, query, k, this.scene())]
  }

  /** In the journal, best first. */
  search(query: string, { k = 10 }: { k?: number } = {}): Found[] {
    checkSearch(query, k)
    return engine.searchJournal(this.state, query, k, this.scene())
  }

  sourcesOf(id: string): Line[] {
    return engine.sourcesOf(this.state, id, this.scene())
  }

  /** Her latest reply, in any chat. */
  lastSaid(): Line | undefined {
    const lines = engine.linesOf(this.state.memory.journal, this.scene().archive, { most: LAST_LINES })
    return lines.findLast(({ who }) => who === 'her')
  }

  summaries(k: number): Line[] {
    return engine.summaries(this.state, k, this.scene())
  }

  /** What stands in for the turns that a host cuts from a chat. */
  summary(chat?: string): string {
    return engine.windowSummary(this.state, chat, this.scene())
  }

  /** With the whole journal inside it, for an export. */
  wholeState(): State {
    return engine.wholeState(this.state, this.scene())
  }

  revise(id: string, revision: Revision): Promise<Entry> {
    return this.save((state, scene) => engine.reviseEntry(state, id, revision, scene))
  }

  forget(id: string): Promise<Entry> {
    return this.save((state, scene) => engine.forgetEntry(state, id, scene))
  }

  forgetLine(id: number): Promise<Line> {
    return this.save((state, scene) => engine.forgetLine(state, id, scene))
  }

  /** Thinks over all that is pending. */
  reflect(): Promise<Reflected> {
    return this.reflector.now()
  }

  /** Before a chat is cut. Never rejects. */
  reflectSoon(): Promise<void> {
    return this.reflector.soon()
  }

  /** For a timer. Never rejects. */
  reflectIfDue(): Promise<void> {
    return this.reflector.ifDue()
  }

  reflectionDueAt(): number | undefined {
    return this.reflector.dueAt()
  }

  /** For a caller whose own model reflects: this question, and then `applyReflection` with its answer. */
  async reflectionRequest(): Promise<ReflectionRequest | undefined> {
    await this.refresh()
    return engine.reflectionRequest(this.state, this.scene())
  }

  async applyReflection(token: string, text: string): Promise<Reflected> {
    await this.refresh()
    return this.save((state, scene) => engine.applyReflection(state, token, text, scene))
  }
}
