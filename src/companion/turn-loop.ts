/**
 * The turn loop: see what is due, compose, call the model, ask again if the guard rejects the reply, and deliver.
 *
 * A host that calls the model itself needs only `turnLoop(her).deliver`, given a function that writes and one that
 * sends. DSH makes the call inside a turn of its own, so it drives the two halves, `runDue` and `writeReply`, directly.
 */
import { queue } from '../base/queue.js'
import { type Composition, chatOf, DEFAULT_CHAT, type Debt, findOwed, type Verdict } from '../engine/index.js'
import { refusesContent } from '../text/provider.js'
import type { Delivery, Turns } from './character.js'
import type { Companion } from './companion.js'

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

/** `onModelText` is called whenever a model's text is checked. */
export function turnLoop(her: Companion, onModelText?: () => void): Turns {
  const oneAtATime = queue()
  /** By chat, the notices of a reading that ended after `receive` had returned. They go with whatever is shown next. */
  const unshown = new Map<string | undefined, string[]>()
  const takeUnshown = (chat?: string): string[] => unshown.get(chat)?.splice(0) ?? []
  const chatOwed = (id: string): string | undefined => findOwed(her.state.chats, id)?.chat.id
  const answeredChat = (id: string): string | undefined =>
    her.owed().find((debt) => debt.id === id && debt.kind === 'reply')?.chat

  async function read(chat: string): Promise<void> {
    const notices = (await her.glance(chat))?.notices ?? []
    if (notices.length > 0) unshown.set(chat, [...takeUnshown(chat), ...notices])
  }

  async function poll(deliver?: DueHandlers['deliver']): Promise<Debt[]> {
    await her.refresh()
    return runDue(her, { mayTextFirst: true, read, deliver })
  }

  async function compose(id: string): Promise<Composition> {
    const chat = answeredChat(id)
    if (chat !== undefined) await read(chat)
    return her.compose(id)
  }

  async function replied(id: string, text: string): Promise<Verdict> {
    onModelText?.()
    const chat = chatOwed(id)
    const verdict = await her.replied(id, text)
    const notices = [...(verdict.retry ? [] : takeUnshown(chat)), ...(verdict.notices ?? [])]
    return notices.length > 0 ? { ...verdict, notices } : verdict
  }

  /** A reminder goes out as its plain line, and she answers a refusal herself. Anything else is tried again later. */
  async function afterFailure(id: string, cause?: string): Promise<Delivery> {
    const plainLine = her.plainLine(id)
    const notices = takeUnshown(chatOwed(id))
    if (plainLine) return { bubbles: (await her.sendAsIs(id, plainLine)).bubbles, notices }
    if (refusesContent(cause ?? '') && answeredChat(id) !== undefined) {
      const verdict = await her.dispatch({ type: 'refused', id })
      return { bubbles: verdict.bubbles, notices: [...notices, ...(verdict.notices ?? [])], refused: true }
    }
    await her.failed(id, cause)
    return { bubbles: [], notices, failure: cause }
  }

  return {
    async receive(text, { chat = DEFAULT_CHAT, zone } = {}) {
      const receipt = await her.receive(text, { chat, zone })
      return { ...receipt, notices: [...takeUnshown(chat), ...receipt.notices] }
    },
    owed: () => poll(),
    compose,
    replied,
    async failed(id, cause) {
      const { bubbles, notices } = await afterFailure(id, cause === undefined ? cause : String(cause))
      return [...bubbles, ...notices]
    },
    deliver({ chat = DEFAULT_CHAT, write, send }) {
      async function answer(id: string): Promise<void> {
        const composition = await compose(id)
        if (composition.stale) return
        const call = async (retry?: Retry): Promise<string> => write(composition, retry?.note)
        const outcome = await writeReply(
          (retry) => call(retry).catch((error) => afterFailure(id, String(error?.message ?? error))),
          (text) => replied(id, text),
        )
        await send({ notices: [], ...outcome })
      }

      return oneAtATime(async () => {
        await poll(async (debt) => (debt.chat === chat && debt.dueAt <= her.scene().at ? answer(debt.id) : undefined))
        // A task that the rules have recognised is not listed among her debts.
        const { owed } = chatOf(her.state.chats, chat)
        if (owed?.work && !owed.failures) await answer(owed.id)
        return her.owed().filter((debt) => debt.chat === chat)
      })
    },
  }
}
