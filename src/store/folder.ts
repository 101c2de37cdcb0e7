/** Tells a folder that was moved or unmounted, and may come back, from one in which files were deleted. */
import fs from 'node:fs/promises'
import { dirname } from 'node:path'
import { ifThere } from './disk.js'

/** How long to wait for the folder. Making it again at once would block a remount or a move back. */
const WAIT_FOR_FOLDER_MS = 10_000

async function identityOf(folder: string): Promise<string | undefined> {
  const stats = await ifThere(fs.stat(folder, { bigint: true }))
  return stats && `${stats.dev} ${stats.ino}`
}

export class FolderWatch {
  private known: { file: string; identity: string | undefined } | undefined
  private goneSince: number | undefined

  /** Call it when `file` has just been read or written. */
  async remember(file: string): Promise<void> {
    this.known = { file, identity: await identityOf(dirname(file)) }
  }

  forget(): void {
    this.known = undefined
  }

  /** Whether the file has gone together with its folder. */
  async isGone(): Promise<boolean> {
    const { known } = this
    const gone =
      known !== undefined &&
      (await identityOf(dirname(known.file))) !== known.identity &&
      !(await ifThere(fs.stat(known.file)))
    this.goneSince = gone ? (this.goneSince ?? performance.now()) : undefined
    return gone
  }

  get isGoneForGood(): boolean {
    return this.goneSince !== undefined && performance.now() - this.goneSince > WAIT_FOR_FOLDER_MS
  }
}
