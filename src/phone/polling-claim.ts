/** Lets one process at a time talk to the platforms: two pollers would each get some of the messages. */
import { randomUUID } from 'node:crypto'
import { hostname } from 'node:os'
import { integer, object, optional, orElse, verbatim } from '../base/shape.js'
import { MINUTE, SECOND } from '../base/time.js'
import { isRunning } from '../store/lock.js'
import { PrivateFile } from './private-file.js'

/** The holder raises `beats` this often. */
const HEARTBEAT = 15 * SECOND
/** A holder that seems alive but has not beaten for this long is suspended, or its process id has been reused. */
const TAKE_OVER_AFTER = MINUTE

const OUTRANKS_AFTER = 3 * SECOND

const claimShape = object({
  holder: optional(object({ id: verbatim, machine: verbatim, pid: integer(), links: orElse(integer(0), 0) })),
  beats: orElse(integer(0), 0),
})
type Claim = ReturnType<typeof claimShape.parse>

/** In a container every run has the same process id, so that alone does not show a holder to be alive. */
const inThisProcess = new Set<string>()

export class PollingClaim {
  private readonly me = { id: randomUUID(), machine: hostname(), pid: process.pid, links: 0 }
  private readonly file: PrivateFile<Claim>
  private linksSince = 0
  private lastBeat = { beats: -1, seenAt: 0 }

  /** `now` must be a clock that never jumps. */
  constructor(
    path: string,
    private readonly now = (): number => performance.now(),
  ) {
    this.file = new PrivateFile(path, claimShape)
    inThisProcess.add(this.me.id)
  }

  get held(): boolean {
    return this.file.value.holder?.id === this.me.id
  }

  get heldElsewhere(): boolean {
    return !this.held && !this.shouldWrite(this.file.value)
  }

  /**
   * Takes the claim if it is free, and keeps it alive. Call it every second or so. `links`: how many accounts this process
   * can poll. One whose config names a further bot takes over, and one with none only looks.
   */
  async renew(links = 1): Promise<boolean> {
    if (links !== this.me.links) this.linksSince = this.now()
    this.me.links = links
    await this.file.refresh()
    if (links > 0 && this.shouldWrite(this.file.value))
      await this.file.update((claim) =>
        this.shouldWrite(claim) ? { holder: { ...this.me }, beats: claim.beats + 1 } : claim,
      )
    this.noteHeartbeat(this.file.value)
    return this.held
  }

  async release(): Promise<void> {
    if (this.held) await this.file.update((claim) => (claim.holder?.id === this.me.id ? { beats: claim.beats } : claim))
  }

  private noteHeartbeat({ beats }: Claim): void {
    if (beats !== this.lastBeat.beats) this.lastBeat = { beats, seenAt: this.now() }
  }

  /** True if the claim is free, is ours and needs a heartbeat, or belongs to a process that is gone. */
  private shouldWrite(claim: Claim): boolean {
    const { holder } = claim
    this.noteHeartbeat(claim)
    const quiet = this.now() - this.lastBeat.seenAt
    if (!holder) return true
    if (holder.id === this.me.id) return quiet > HEARTBEAT || holder.links !== this.me.links
    // The holder needs a moment to learn of an account that has just been linked or unlinked.
    if (holder.links < this.me.links && this.now() - this.linksSince > OUTRANKS_AFTER) return true
    const alive = holder.pid === this.me.pid ? inThisProcess.has(holder.id) : isRunning(holder.pid)
    return quiet > TAKE_OVER_AFTER || (holder.machine === this.me.machine && !alive)
  }
}
