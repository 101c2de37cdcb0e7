/** The folders that personas live in, and looking up their files in any letter case. */
import fs from 'node:fs/promises'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Two folders up from this file, and also from the bundle's chunk that holds it. */
export const SHIPPED_PERSONAS = fileURLToPath(new URL('../../persona', import.meta.url))

/** A persona's text files, by what follows its id in their names. */
export const ENDINGS = { prose: '.md', data: '.json', emotions: '.emotions.json' } as const

/**
 * A path as people type or paste it: perhaps quoted, relative to `from`, or starting with `~`. Windows puts an unseen
 * mark before one that is copied from a file's properties.
 */
export function resolvePath(typed: string, from = ''): string {
  const path = typed
    .replace(/[\u202a\u202c]/g, '')
    .trim()
    .replace(/^(["'])(.*)\1$|^[“‘](.*)[”’]$/, '$2$3')
  return /^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : resolve(from, path)
}

export const ownFolder = (stateDir: string): string => join(resolvePath(stateDir), 'persona')

/** Where personas are looked for, the user's folder first. */
export const personaFolders = (stateDir?: string): string[] =>
  stateDir ? [ownFolder(stateDir), SHIPPED_PERSONAS] : [SHIPPED_PERSONAS]

/** The form in which file names and ids are compared, so that they match alike on every disk. */
export const keyOf = (name: string): string => name.trim().normalize('NFC').toLowerCase()

/** Maps the `keyOf` each file name to its paths, in the order of the folders. */
export type Index = ReadonlyMap<string, readonly string[]>

export async function indexFolders(folders: readonly string[]): Promise<Index> {
  const index = new Map<string, string[]>()
  for (const folder of folders) {
    for (const name of (await fs.readdir(folder).catch(() => [])).sort()) {
      index.set(keyOf(name), [...(index.get(keyOf(name)) ?? []), join(folder, name)])
    }
  }
  return index
}
