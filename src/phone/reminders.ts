/**
 * Every reminder reaches a linked phone, once. She says it herself where the user last wrote; if that was anywhere else,
 * the phone gets its plain line. The records hold the keys of the firings that it has had.
 */
import { MINUTE, SECOND } from '../base/time.js'
import type { Companion } from '../companion/companion.js'
import { firingsSince } from '../engine/index.js'
import { isStuck, post } from './post.js'
import type { Records } from './records.js'

/** Longer than it takes another process to take the phone over. */
const LOOKS_BACK = 5 * MINUTE
const KEYS_KEPT = 1000
/** A running DSH gives a reminder well within this. */
const HOST_IS_OFF_AFTER = 50 * SECOND

function firingsNotRung(her: Companion, { rung }: Records) {
  const scene = her.scene()
  return firingsSince(her.state, scene.at - LOOKS_BACK, scene).filter(({ key }) => !rung.includes(key))
}

const withRung = (records: Records, firings: readonly { key: string }[]): Records =>
  firings.length > 0
    ? { ...records, rung: [...records.rung, ...firings.map(({ key }) => key)].slice(-KEYS_KEPT) }
    : records

/** Counts the firings that she has just sent as given. The same records if there are none. */
export const withSentFirings = (records: Records, her: Companion): Records =>
  withRung(
    records,
    firingsNotRung(her, records).filter(({ isSent }) => isSent),
  )

/** `goesHere`: the user last wrote on the phone, so she will say what is due. */
export function withPlainLines(records: Records, her: Companion, goesHere: boolean): Records {
  const firings = firingsNotRung(her, records).filter(({ isSent }) => isSent || !goesHere)
  const drafts = firings.map(({ line }) => ({ text: line, isOnDesk: !goesHere }))
  return drafts.length > 0 ? post(withRung(records, firings), drafts, true, her.scene().at) : records
}

/** Counts a reminder as sent that waits in a chat which nobody serves, or its next firing would never come. */
export class Settler {
  /** By debt, when it was first seen waiting, on the clock that never jumps. */
  private seenAt = new Map<string, number>()

  async settle(her: Companion, chat: string, records: Records): Promise<void> {
    const waiting = her.owed().filter((debt) => debt.chat !== chat && her.plainLine(debt.id))
    this.seenAt = new Map(waiting.map(({ id }) => [id, this.seenAt.get(id) ?? performance.now()]))
    for (const [id, since] of this.seenAt) {
      const line =
        performance.now() - since > HOST_IS_OFF_AFTER && !isStuck(records, her.scene().at) && her.plainLine(id)
      if (line) await her.sendAsIs(id, line)
    }
  }
}
