/**
 * The turn loop: see what is due, compose, call the model, ask again if the guard rejects the reply, and deliver.
 *
 * A host that calls the model itself needs only `turnLoop(her).deliver`, given a function that writes and one that
 * sends. DSH makes the call inside a turn of its own, so it drives the two halves, `runDue` and `writeReply`, directly.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import { type Queue, queue } from '../base/queue.js'
import { MINUTE, SECOND } from '../base/time.js'
import { type Composition, chatOf, DEFAULT_CHAT, type Debt, findOwed, type Verdict } from '../engine/index.js'
import { cannedKind, refusesContent } from '../text/provider.js'
import { badArgument, checkText, REFUSALS } from './arguments.js'
import type { Delivery, DeliveryOptions, Turns } from './character.js'
import type { Companion } from './companion.js'
import type { PictureSource } from './pictures.js'
import { messageOf, wasRefused } from './side-calls.js'

/** A reminder is promised to the minute, so its plain line goes out if the model takes longer than this. */
export const REMINDER_DEADLINE = 30 * SECOND
const TIMEOUTS = { reply: 2 * MINUTE, task: 10 * MINUTE }
const WATCH_EVERY = SECOND / 2

type InChat = DeliveryOptions & { readonly chat: string }

interface DueHandlers {
  readonly mayTextFirst: boolean
  /** The chat has messages that the model has not read. A host that can wait should read them from the time `at`. */
  read(chat: string, at: number): unknown
  /** Called for every debt, due or not: only the host knows how early it must call its model. */
  deliver?(debt: Debt): Promise<void>
}

/** One round of all that is due. A fault in one chat holds up no other: the first is thrown at the end. */
export async function runDue(her: Companion, { mayTextFirst, read, deliver }: DueHandlers): Promise<Debt[]> {
  const faults: unknown[] = []
  if (mayTextFirst) await her.reachOut().catch((fault) => faults.push(fault))
  // Not awaited: it may take minutes, and closing her ends it.
  void her.reflectIfDue()
  for (const { chat, at } of her.unread()) await read(chat, at)
  const debts = her.owed()
  if (deliver) for (const debt of debts) await deliver(debt).catch((fault) => faults.push(fault))
  if (faults.length > 0) throw faults[0]
  return debts
}

/** The text that the guard rejected, and what to tell the model about it. */
export interface Retry {
  readonly rejected: string
  readonly note: string
}

/** Has the model write, and once more if `check` rejects the text. `write` ends the reply by giving anything but text. */
export async function writeReply<Ending extends object>(
  write: (retry?: Retry) => Promise<string | Ending>,
  check: (text: string) => Promise<Verdict>,
): Promise<Verdict | Ending> {
  const first = await write()
  if (typeof first !== 'string') return first
  const verdict = await check(first)
  if (!verdict.retry) return verdict
  const second = await write({ rejected: first, note: verdict.retry })
  return typeof second === 'string' ? check(second) : second
}

const isBlank = (text: string): boolean => text.trim() === ''
const isNoAnswer = (text: string): boolean => isBlank(text) || cannedKind(text) !== undefined

/** Makes the call for a debt. Rejects, even if `call` ignores its signal, once time is up or the debt is not wanted. */
async function inTime<T>(
  her: Companion,
  id: string,
  timeout: number,
  isWanted: (id: string) => boolean,
  call: (signal: AbortSignal) => T | Promise<T>,
) {
  const control = new AbortController()
  async function watch(): Promise<never> {
    for (let left = timeout; left > 0 && isWanted(id); left -= WATCH_EVERY) {
      // A reminder may also fall due while the model is at another reply.
      if (her.plainLine(id)) left = Math.min(left, REMINDER_DEADLINE)
      await sleep(WATCH_EVERY, undefined, { signal: control.signal })
    }
    throw new Error('no answer in time')
  }
  return Promise.race([call(control.signal), watch()]).finally(() => control.abort())
}

/** What a chat has not been shown yet. It is kept in memory only. */
interface Outbox {
  readonly oneAtATime: Queue
  /** Notices of a reading that ended after `receive` had returned. They go with whatever is shown next. */
  readonly notices: string[]
  /** Her state counts these as said, so each stays until `send` has taken it. */
  readonly unsent: Delivery[]
}

interface LoopOptions {
  /** Called whenever a model's text is checked. */
  onModelText?(): void
  /** Called once the messages have been read, and before their cue is composed. */
  beforeCue?(): Promise<void>
  readonly pictures?: PictureSource
  /** A reading waits a moment for the rest of a burst, as it can where `deliver` is called every second. */
  readonly waitsForBurst?: boolean
  /** Ends the loop as closing her does. */
  readonly signal?: AbortSignal
}

export function turnLoop(her: Companion, host: LoopOptions = {}): Turns {
  const hasEnded = (): boolean => her.calls.closed || host.signal?.aborted === true
  /** False once a newer message, a stop or another process has settled the debt, or the loop has ended. */
  const isWanted = (id: string): boolean => !hasEnded() && findOwed(her.state.chats, id) !== undefined
  const outboxes = new Map<string, Outbox>()
  function outboxOf(chat: string): Outbox {
    const outbox = outboxes.get(chat) ?? { oneAtATime: queue(), notices: [], unsent: [] }
    outboxes.set(chat, outbox)
    return outbox
  }
  const takeNotices = (chat?: string): string[] => (chat === undefined ? [] : outboxOf(chat).notices.splice(0))
  const answeredChat = (id: string): string | undefined =>
    her.owed().find((debt) => debt.id === id && debt.kind === 'reply')?.chat

  async function read(chat: string): Promise<void> {
    const notices = (await her.glance(chat, host.pictures))?.notices ?? []
    outboxOf(chat).notices.push(...notices)
  }

  async function compose(id: string): Promise<Composition> {
    const chat = answeredChat(id)
    if (chat !== undefined) await read(chat)
    await host.beforeCue?.()
    return her.compose(id)
  }

  async function replied(id: string, text: string): Promise<Verdict> {
    host.onModelText?.()
    const chat = findOwed(her.state.chats, id)?.chat.id
    const verdict = await her.replied(id, text)
    const notices = [...(verdict.retry ? [] : takeNotices(chat)), ...(verdict.notices ?? [])]
    return notices.length > 0 ? { ...verdict, notices } : verdict
  }

  /** A reminder goes out as its plain line, and she answers a refusal herself. Other replies are tried again later. */
  async function afterFailure(id: string, cause: string | undefined, isRefusal: boolean): Promise<Delivery> {
    const { chat, owed } = findOwed(her.state.chats, id) ?? {}
    const shown = ({ bubbles = [], notices = [] }: Partial<Verdict>) => ({
      bubbles,
      notices: [...takeNotices(chat?.id), ...notices],
    })
    const plainLine = her.plainLine(id)
    if (plainLine) return { ...shown(await her.sendAsIs(id, plainLine)), failure: cause }
    if (isRefusal && answeredChat(id) !== undefined)
      return { ...shown(await her.dispatch({ type: 'refused', id })), refused: true }
    await her.failed(id, cause)
    return { ...shown({}), failure: cause, ...(isRefusal && owed?.work && { refused: true }) }
  }

  /** Sends what the chat has not been shown, and then `delivery`. */
  async function show({ chat, send }: InChat, delivery?: Delivery): Promise<void> {
    const { unsent } = outboxOf(chat)
    const notices = takeNotices(chat)
    if (notices.length > 0) unsent.push({ bubbles: [], notices })
    if (delivery) unsent.push(delivery)
    for (; unsent[0]; unsent.shift()) await send(unsent[0])
  }

  async function answer(id: string, options: InChat): Promise<void> {
    const composition = await compose(id)
    if (composition.stale) return
    const { work } = composition
    const timeout = options.timeout ?? (work ? TIMEOUTS.task : TIMEOUTS.reply)

    async function write(retry?: Retry): Promise<string | { cause: string }> {
      // The help line does not wait for the model.
      await show(options)
      if (!isWanted(id)) return { cause: 'not wanted' }
      try {
        const text =
          (await inTime(her, id, timeout, isWanted, (signal) => options.write(composition, retry?.note, signal))) ?? ''
        checkText(text, REFUSALS.theReply)
        if (hasEnded()) return { cause: 'closed' }
        // The guard has a reply written again once. A task has no guard.
        const hasFailed = retry ? isNoAnswer(retry.rejected) && isNoAnswer(text) : work && isBlank(text)
        return hasFailed ? { cause: text.trim() || 'empty answer' } : text
      } catch (error) {
        return { cause: messageOf(error) }
      }
    }

    async function check(text: string): Promise<Verdict> {
      const verdict = await replied(id, text)
      // These words are never shown, but the model may have seen danger.
      if (verdict.retry || verdict.stale) outboxOf(options.chat).notices.push(...(verdict.notices ?? []))
      return verdict
    }

    const outcome = await writeReply(write, check)
    if ('cause' in outcome) {
      // Another process may have answered meanwhile.
      if (!hasEnded()) await her.refresh()
      if (isWanted(id)) await show(options, await afterFailure(id, outcome.cause, wasRefused(outcome)))
    } else if (!outcome.stale && !outcome.silent) {
      const { bubbles, notices = [] } = outcome
      const failure = bubbles.length === 0 && { failure: 'nothing that could be sent' }
      await show(options, { bubbles, notices, ...((work || outcome.work) && { work: true }), ...failure })
    }
  }

  async function deliver(options: InChat): Promise<Debt[]> {
    const { chat } = options
    await show(options)
    if (hasEnded()) return []
    await her.refresh()
    await runDue(her, {
      mayTextFirst: true,
      read: (id, at) => id === chat && !(host.waitsForBurst && at > her.scene().at) && read(chat),
      async deliver(debt) {
        if (debt.chat === chat && debt.dueAt <= her.scene().at) await answer(debt.id, options)
      },
    })
    // A task that the rules have recognised is not listed among her debts.
    const { owed } = chatOf(her.state.chats, chat)
    // A reminder that was asked for beside it is read first.
    if (owed?.work && !owed.failures) await read(chat).then(() => answer(owed.id, options))
    await show(options)
    return her.owed().filter((debt) => debt.chat === chat)
  }

  return {
    async receive(text, { chat = DEFAULT_CHAT, zone } = {}) {
      const receipt = await her.receive(text, { chat, zone })
      return { ...receipt, notices: [...takeNotices(chat), ...receipt.notices] }
    },
    async deliver(given) {
      const { chat = DEFAULT_CHAT, ...options } = { ...given }
      checkText(chat, 'chat')
      for (const name of ['write', 'send'] as const)
        if (typeof options[name] !== 'function') throw badArgument(name, 'function')
      return outboxOf(chat).oneAtATime(() => deliver({ chat, ...options }))
    },
    async owed() {
      await her.refresh()
      return runDue(her, { mayTextFirst: true, read })
    },
    compose,
    replied,
    async failed(id, given) {
      const cause = given === undefined ? given : String(given)
      const { bubbles, notices } = await afterFailure(id, cause, refusesContent(cause ?? ''))
      return [...bubbles, ...notices]
    },
  }
}
