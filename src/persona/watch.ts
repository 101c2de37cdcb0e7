/** Notices changes to a persona's files. */
import fs, { type FSWatcher } from 'node:fs'
import { basename, dirname, win32 } from 'node:path'
import { phrase } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { isMissing, whyOf } from '../store/disk.js'
import { keyOf } from './folders.js'

/** An editor's save is a burst of events. */
export const DEBOUNCE_MS = 150
/** On Windows a watched folder that was deleted gives events without end, until its watcher is closed. */
const LONGEST_BURST_MS = 600

/**
 * Calls `changed` after each burst of changes to some files, or inside some folders. Folders are watched rather than
 * files, because a save by rename replaces the file; and each path is also watched from the nearest folder above it
 * that exists, so it may be created, removed or replaced. Nothing here keeps the process alive.
 */
export class Watcher {
  private watchers: FSWatcher[] = []
  private timer: NodeJS.Timeout | undefined
  private deadline: NodeJS.Timeout | undefined
  /** Why changes may go unnoticed. */
  problem: Phrase | undefined

  constructor(private readonly changed: () => void) {}

  /** Replaces what is watched. Call it before reading, so that no change falls in between. */
  watch(folders: readonly string[], files: readonly string[]): void {
    // Windows keeps a deleted folder's name taken while it is watched, so the old watchers go first.
    this.unwatch()
    this.problem = undefined
    for (const folder of folders) this.add(folder)
    for (let path of [...folders, ...files]) {
      while (dirname(path) !== path && !this.add(dirname(path), basename(path))) path = dirname(path)
    }
  }

  close(): void {
    this.cancel()
    this.unwatch()
  }

  private unwatch(): void {
    for (const watcher of this.watchers.splice(0)) watcher.close()
  }

  private cancel(): void {
    clearTimeout(this.timer)
    clearTimeout(this.deadline)
    this.deadline = undefined
  }

  /** Says whether the folder is there. */
  private add(folder: string, only?: string): boolean {
    try {
      const watcher = fs.watch(folder, { persistent: false }, (_event, name) => {
        // The events for a deleted folder carry its whole path.
        if (!only || !name || win32.isAbsolute(name) || keyOf(name) === keyOf(only)) this.debounce()
      })
      this.watchers.push(watcher.on('error', () => this.debounce()))
    } catch (error) {
      if (isMissing(error)) return false
      this.problem = phrase((words, language) => words.personaFiles.cannotWatch(folder, whyOf(error)[language]))
    }
    return true
  }

  private debounce(): void {
    const fire = (): void => {
      this.cancel()
      this.changed()
    }
    clearTimeout(this.timer)
    this.timer = setTimeout(fire, DEBOUNCE_MS).unref()
    this.deadline ??= setTimeout(fire, LONGEST_BURST_MS).unref()
  }
}
