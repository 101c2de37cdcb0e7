/**
 * A lock across processes, in which the lock file is also the draft of the next content.
 *
 * A writer creates a claim, `<file>.<since>-<machine>-<pid>-<token>.lock`, and then lists the folder: it holds the
 * lock once its claim is the only one. Renaming the claim over the file saves and unlocks in one step. So anyone may
 * remove a claim that looks abandoned: if its owner was only slow, that rename fails and no update is overwritten.
 */
import { randomBytes } from 'node:crypto'
import fs, { type FileHandle } from 'node:fs/promises'
import { hostname } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { hash } from '../base/random.js'
import { codeOf, ifThere, isMissing, move, PRIVATE_FILE, PRIVATE_FOLDER, remove } from './disk.js'

/** How long a claim may block others when its owner seems alive: suspended, on another machine, or a reused pid. */
const STALE_AFTER_MS = 5000
const POLL_MS = 2
const CLAIM = /^\d+-(\w+)-(\d+)-\w+\.lock$/
const MACHINE = hash(hostname()).toString(36)

/** Another process took the claim for abandoned. Nothing was saved; lock again and start over. */
export class LockLost extends Error {}

export type Lock = Awaited<ReturnType<typeof lock>>

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

function isDead(claim: string): boolean {
  const [, machine, pid] = CLAIM.exec(claim) ?? []
  return machine === MACHINE && !isRunning(Number(pid))
}

async function createClaim(path: string): Promise<FileHandle> {
  const handle = await ifThere(fs.open(path, 'w', PRIVATE_FILE))
  if (handle) return handle
  await fs.mkdir(dirname(path), { recursive: true, mode: PRIVATE_FOLDER })
  return fs.open(path, 'w', PRIVATE_FILE)
}

/** Rejects only when the folder cannot be written. */
export async function lock(file: string, staleAfterMs = STALE_AFTER_MS) {
  const folder = dirname(file)
  const prefix = `${basename(file)}.`
  const pathOf = (claim: string): string => join(folder, prefix + claim)
  const mine = `${Date.now()}-${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}.lock`
  const firstSeen = new Map<string, number>()
  let handle: FileHandle | undefined

  /** Unlocks, if `commit` has not. Never rejects. */
  const release = async (): Promise<void> => {
    if (!handle) return
    await handle.close().catch(() => {})
    handle = undefined
    await remove(pathOf(mine)).catch(() => {})
  }

  /** The claims in the folder, after clearing away those that are abandoned. */
  const liveClaims = async (): Promise<string[]> => {
    const names = (await ifThere(fs.readdir(folder))) ?? []
    const claims = names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length))
    const live: string[] = []
    for (const claim of claims.filter((name) => CLAIM.test(name))) {
      const since = firstSeen.get(claim) ?? performance.now()
      if (claim !== mine && (isDead(claim) || performance.now() - since > staleAfterMs)) await remove(pathOf(claim))
      else live.push(claim)
      firstSeen.set(claim, since)
    }
    for (const claim of firstSeen.keys()) if (!live.includes(claim)) firstSeen.delete(claim)
    return live
  }

  try {
    // The writer that has waited longest keeps its claim and the others stand back, so that none starves.
    for (let isFirst = true; ; await sleep(POLL_MS)) {
      if (isFirst) handle ??= await createClaim(pathOf(mine))
      const claims = await liveClaims()
      if (handle && claims.length === 1 && claims[0] === mine) break
      isFirst = claims.every((claim) => claim >= mine)
      if (!isFirst || !claims.includes(mine)) await release()
    }
  } catch (error) {
    await release()
    throw error
  }

  const draft = handle
  return {
    release,
    /** Writes the next content and waits until the disk has it. */
    async write(content: Uint8Array) {
      await draft.writeFile(content)
      const [stats] = await Promise.all([draft.stat(), draft.sync()])
      await draft.close()
      return stats
    },
    /** Puts what was written at `target`, which unlocks. */
    async commit(target: string) {
      try {
        await move(pathOf(mine), target)
        handle = undefined
      } catch (error) {
        throw isMissing(error) ? new LockLost('another process took the lock') : error
      }
    },
  }
}

export async function locked<R>(file: string, work: (held: Lock) => Promise<R>, staleAfterMs?: number): Promise<R> {
  const held = await lock(file, staleAfterMs)
  try {
    return await work(held)
  } finally {
    await held.release()
  }
}
