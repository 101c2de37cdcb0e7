/** Keeps two processes that have the same chat open from both calling the model for one reply. */
import { createHash, randomBytes } from 'node:crypto'
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { MINUTE } from '../../base/time.js'
import { PRIVATE_FOLDER, remove } from '../../store/disk.js'
import { isRunning } from '../../store/lock.js'

/** Longer than any model call, in case the holder's process id has passed to another program. */
const LASTS = 5 * MINUTE

/**
 * Gives the function that releases the lease, or nothing while another process holds it. Each taker creates its file
 * before it looks for others, so two at once may both step back but never both go on. A crash holds nothing up.
 * Neither taking nor releasing rejects.
 */
export async function takeLease(stateDir: string, chat: string): Promise<(() => Promise<void>) | undefined> {
  const folder = join(stateDir, 'sending')
  const key = createHash('sha256').update(chat).digest('hex').slice(0, 16)
  const mine = `${key}-${process.pid}-${Date.now()}-${randomBytes(4).toString('hex')}`
  // A file that cannot be removed expires by itself.
  const clear = (name: string): Promise<void> => remove(join(folder, name)).catch(() => {})
  try {
    await fs.mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER })
    await fs.writeFile(join(folder, mine), '')
    for (const name of await fs.readdir(folder)) {
      const [other, pid, at] = name.split('-')
      if (other !== key || name === mine) continue
      const held = Number(pid) !== process.pid && Math.abs(Date.now() - Number(at)) < LASTS && isRunning(Number(pid))
      await clear(held ? mine : name)
      if (held) return undefined
    }
  } catch {
    // Go on without one: her state still accepts only the first reply.
  }
  return () => clear(mine)
}
