/** The copies that lie beside a stored file: their names, and making and removing them. */
import fs from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { InputError } from '../base/shape.js'
import { fill } from '../language/phrase.js'
import { ifThere, namesIn, remove, whyOf, writeAtomically } from './disk.js'
import { type Format, readContent } from './document.js'
import { locked } from './lock.js'
import { SAYS } from './words.js'

const SET_ASIDE = /^(.+?)(?:\.bak)?\.(?:damaged|unsaved|format)-\d+$/

/** Where ours goes when another product's file has its place. */
export const siblingOf = (file: string): string => file.replace(/\.json$/, '.own.json')
export const backupOf = (file: string): string => `${file}.bak`
export const asideOf = (file: string, why: 'damaged' | 'unsaved'): string =>
  `${file}.${why}-${new Date().toISOString().replace(/\D/g, '')}`

/** A file in an earlier format, which the next save replaces. */
export interface Older {
  readonly file: string
  readonly version: number
}

/** Keeps it byte for byte as `<file>.format-<version>`, for going back to the release that wrote it. */
export async function keepOlder(older: Older, file: string): Promise<void> {
  const bytes = await ifThere(fs.readFile(older.file))
  if (bytes) await writeAtomically(`${file}.format-${older.version}`, bytes)
}

/** The outgoing file becomes the backup under a second name, so no bytes are copied where the disk has hard links. */
export async function backUp(file: string): Promise<void> {
  await remove(backupOf(file))
  await ifThere(fs.link(file, backupOf(file)).catch(() => fs.copyFile(file, backupOf(file))))
}

/** The paths of the set-aside files and earlier formats, with any draft of one. */
export async function setAsideFrom(file: string): Promise<string[]> {
  const owners = [file, siblingOf(file)].map((path) => basename(path))
  return (await namesIn(dirname(file)))
    .filter((name) => owners.includes(SET_ASIDE.exec(name.replace(/\.\w+\.tmp$/, ''))?.[1] ?? ''))
    .map((name) => join(dirname(file), name))
}

/** Removes those and the backups. Another product's backup stays. */
export async function removeCopies<T>(file: string, format: Format<T>): Promise<void> {
  const owners = [file, siblingOf(file)]
  const foreign = (await readContent(file, format)).kind === 'foreign'
  for (const backup of owners.map(backupOf)) {
    const theirs = foreign && backup === backupOf(file) && (await readContent(backup, format)).kind !== 'ours'
    if (!theirs) await remove(backup)
  }
  for (const path of await setAsideFrom(file)) await remove(path)
}

/** Deletes a store's file and every copy. Another product's file stays, and a newer version's is refused. */
export async function deleteFileStore<T>(file: string, format: Format<T>): Promise<void> {
  await locked(file, async () => {
    const files = [file, siblingOf(file)]
    const kinds = await Promise.all(
      [...files, ...files.map(backupOf)].map(async (path) => (await readContent(path, format)).kind),
    )
    if (kinds.includes('newer')) throw new InputError(SAYS.useNewer)
    await removeCopies(file, format)
    for (const [index, path] of files.entries()) if (kinds[index] !== 'foreign') await remove(path)
  }).catch((error) => {
    throw new InputError(fill(SAYS.notDeleted, file, whyOf(error)))
  })
}
