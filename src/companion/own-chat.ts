/** A chat that she runs herself, as on a phone or in the terminal. It takes only a model and pictures from its host. */
import { setTimeout as sleep } from 'node:timers/promises'
import { MINUTE } from '../base/time.js'
import { type Composition, chatOf, type Debt, type Line, oweTask, type Receipt } from '../engine/index.js'
import { passageKeys } from '../text/passages.js'
import { causeOfFailure, isRegardlessOfRequest, QUICK_RETRIES } from './causes.js'
import type { Delivery, Turns } from './character.js'
import type { Companion, ReceiveOptions } from './companion.js'
import { loadPictures, type PictureSource, picturesSentFrom } from './pictures.js'
import { type Answer, type SideCall, wasRefused } from './side-calls.js'
import { turnLoop } from './turn-loop.js'
import { type Reach, type Turn, Window } from './window.js'

const MOST_TOKENS = { reply: 4000, work: 8000 }
/** The turn loop ends a call sooner. */
const TIME_LIMIT = 15 * MINUTE

interface Options extends Reach {
  readonly pictures?: PictureSource
  /** Ends what is under way. Whatever is owed stays owed. */
  readonly signal?: AbortSignal
}

/** `line`: the journal's line for these bubbles. Work and a reminder in plain words have none. */
export type Said = Delivery & { readonly line?: Line }

export class OwnChat {
  /** The model is writing a reply. */
  isWriting = false
  private readonly window: Window
  private readonly loop: Turns
  /** The journal's last line when the model last wrote. */
  private writtenAfter = Infinity

  constructor(
    readonly her: Companion,
    readonly id: string,
    private readonly options: Options = {},
  ) {
    this.window = new Window(her, id, options)
    this.loop = turnLoop(her, { ...options, waitsForBurst: true, beforeCue: () => this.window.trim() })
  }

  get isAtWork(): boolean {
    return this.isWriting && chatOf(this.her.state.chats, this.id).owed?.work === true
  }

  /** Saves a message. `line` is the journal's line for it, unless it is work or was heard before. */
  async accept(text: string, options: ReceiveOptions = {}): Promise<Receipt & { readonly line?: Line }> {
    const { her, window } = this
    await her.refresh()
    await window.trim()
    const before = her.state.memory.journal.last
    const receipt = await her.accept(text, { ...options, chat: this.id })
    if (receipt.work && receipt.action === 'reply')
      window.add({ role: 'user', text, pictures: options.pictures, kind: 'work' })
    const line = receipt.work ? undefined : this.lineAfter(before, 'user')
    if (line && !line.pictures) window.keepAsTyped(line, text)
    return { ...receipt, line }
  }

  /** Owes an answer to tasks that she has heard already, as after a restart or a failure. */
  async resume(tasks: readonly Pick<Turn, 'text' | 'pictures'>[]): Promise<void> {
    const { her, window, id } = this
    if (tasks.length === 0) return
    if (!chatOf(her.state.chats, id).owed?.work) await her.amend((state, scene) => oweTask(state, id, scene))
    const last = window.turns().findLast(({ kind }) => kind !== 'cue')
    if (last?.kind !== 'work' || last.role !== 'user')
      for (const task of tasks) window.add({ ...task, role: 'user', kind: 'work' })
  }

  /** Writes and sends what is due, and gives what is still owed. `failure` is a cause for `causeInWords`. */
  deliver(send: (said: Said) => unknown): Promise<Debt[]> {
    return this.loop.deliver({
      chat: this.id,
      write: (...asked) => this.write(...asked),
      send: (delivery) => {
        const { bubbles, work } = delivery
        const line = bubbles.length > 0 && !work ? this.lineAfter(this.writtenAfter, 'her') : undefined
        if (!line) this.window.add({ role: 'assistant', text: bubbles.join('\n'), kind: work ? 'work' : 'plain' })
        return send({ ...delivery, line })
      },
    })
  }

  private lineAfter(id: number, who: Line['who']): Line | undefined {
    const { tail } = this.her.state.memory.journal
    return tail.findLast((line) => line.id > id && line.who === who && line.chat === this.id)
  }

  private async write(composition: Composition, retry: string | undefined, signal: AbortSignal): Promise<string> {
    const { her, window } = this
    const { owed } = chatOf(her.state.chats, this.id)
    this.writtenAfter = her.state.memory.journal.last
    if (her.scene().settings.offline) return her.speak(owed?.id ?? '')
    // After a switch of character, the message to be answered is in the other one's journal, so its text is added here.
    if (
      owed?.kind === 'reply' &&
      !owed.redo &&
      !window.turns().some(({ role, kind }) => role === 'user' && kind !== 'cue')
    )
      window.add({ role: 'user', text: owed.text, kind: 'plain' })
    window.add({ role: 'user', text: composition.cue, kind: 'cue' })
    const turns = [...window.turns(), ...(retry ? [{ role: 'user', text: retry, place: 0, kind: 'cue' } as const] : [])]
    this.isWriting = true
    try {
      const call: SideCall = {
        purpose: 'reply',
        system: `${composition.persona}\n\n${composition.standing}`,
        messages: await this.messagesOf(turns, !owed?.failures || isRegardlessOfRequest(owed.cause)),
        maxTokens: composition.work ? MOST_TOKENS.work : MOST_TOKENS.reply,
        timeLimit: TIME_LIMIT,
        signal,
      }
      const first = await this.patiently(call)
      const answer = wasRefused(first) && (await this.isOlderRefused(call, turns)) ? await this.patiently(call) : first
      if (answer.text !== undefined) return answer.text
      throw new Error(wasRefused(answer) ? answer.cause : causeOfFailure(answer.failure ?? { message: answer.cause }))
    } finally {
      this.isWriting = false
    }
  }

  /** Pictures stay out after a failure that they may have caused. */
  private async messagesOf(turns: readonly Turn[], withPictures: boolean): Promise<SideCall['messages']> {
    const recent = turns.slice(picturesSentFrom(turns))
    const names = withPictures ? recent.flatMap(({ pictures = [] }) => pictures) : []
    const loaded = await loadPictures(names, this.options.pictures)
    return turns.map((turn) => {
      const pictures = recent.includes(turn) && turn.pictures?.flatMap((name) => loaded.get(name) ?? [])
      return { role: turn.role, content: turn.text, ...(pictures && withPictures && { pictures }) }
    })
  }

  private async patiently(call: SideCall, [wait, ...later] = QUICK_RETRIES.waits): Promise<Answer> {
    const answer = await this.her.calls.ask(call)
    const isPassing =
      answer.failure && !wasRefused(answer) && QUICK_RETRIES.causes.includes(causeOfFailure(answer.failure))
    if (!wait || !isPassing) return answer
    await sleep(wait, undefined, { signal: call.signal })
    return this.patiently(call, later)
  }

  /** Withholds what the provider refuses, and says whether that lay outside the messages that await an answer. */
  private async isOlderRefused(call: SideCall, turns: readonly Turn[]): Promise<boolean> {
    const unanswered = turns.slice(turns.findLastIndex(({ role }) => role === 'assistant') + 1)
    const theirs = unanswered.flatMap(({ kind, text }) => (kind === 'cue' ? [] : passageKeys(text)))
    const keys = await this.her.calls.withholdRefused(call, theirs)
    return keys.length > 0 && !keys.some((key) => theirs.includes(key))
  }
}
