/**
 * Every reminder is posted to a linked phone, once. She says it herself where the user last wrote; if that was anywhere else,
 * the phone gets its plain line. The records hold the keys of the firings that it has had.
 */
import { MINUTE, SECOND } from '../base/time.js'
import type { Companion } from '../companion/companion.js'
import { firingsSince, settleFirings } from '../engine/index.js'
import { isStuck, post } from './post.js'
import type { PrivateFile } from './private-file.js'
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

/** Notes the firings that she has just given in `chat`, or in any. The same records if there are none. */
export function withSentFirings(records: Records, her: Companion, chat?: string): Records {
  const sent = firingsNotRung(her, records).filter((firing) => firing.isSent && firing.chat === (chat ?? firing.chat))
  return withRung(records, sent)
}

/** What the phone's chat is doing. At `work` she can give no reminder. While `delivering`, one that she has given may not be noted yet. */
export type Doing = 'idle' | 'delivering' | 'work'

export class Reminders {
  /** By key, when a firing was first seen still due after its plain line, on the clock that never jumps. */
  private dueSince = new Map<string, number>()

  constructor(private readonly file: PrivateFile<Records>) {}

  async sendPlainLines(her: Companion, chat: string, doing: Doing): Promise<void> {
    await this.file.updateIfChanged((records) => {
      const firings = firingsNotRung(her, records).filter(
        (firing) => firing.chat !== chat || doing === 'work' || (firing.isSent && doing === 'idle'),
      )
      const drafts = firings.map((firing) => ({ text: firing.line, isOnDesk: firing.chat !== chat }))
      return drafts.length > 0 ? post(withRung(records, firings), drafts, true, her.scene().at) : records
    })
    await this.settle(her, chat)
  }

  /** Counts such a firing as sent, unless another host may still give it. Left due, DSH would give it again at its next start, as late. */
  private async settle(her: Companion, chat: string): Promise<void> {
    const [scene, records, now] = [her.scene(), this.file.value, performance.now()]
    const due = firingsSince(her.state, Infinity, scene).filter(({ key }) => records.rung.includes(key))
    this.dueSince = new Map(due.map(({ key }) => [key, this.dueSince.get(key) ?? now]))
    const isUnserved = ({ key, line }: { key: string; line: string }): boolean =>
      now - (this.dueSince.get(key) ?? now) > HOST_IS_OFF_AFTER && !isStuck(records, line, scene.at)
    const keys = due.flatMap((firing) => (firing.chat === chat || isUnserved(firing) ? firing.key : []))
    if (keys.length > 0) await her.amend((state, latest) => settleFirings(state, keys, latest))
  }
}
