/** The files that lie beside a stored file: their names, and finding and removing them. */
import { basename, dirname } from 'node:path'
import { InputError } from '../base/shape.js'
import { phrasesOf } from '../language/index.js'
import { pathsIn, refuseWith, remove } from './disk.js'
import { type Format, readContent } from './document.js'
import { locked } from './lock.js'

const SAY = phrasesOf((words) => words.storage.saving)

const SET_ASIDE = /^(.+?)(?:\.bak)?\.(?:damaged|unsaved|format)-\d+(?:\.\w+\.tmp)?$/

/** Where ours goes when another product's file has its name. */
export const siblingOf = (file: string): string => file.replace(/\.json$/, '.own.json')
export const backupOf = (file: string): string => `${file}.bak`
export const journalOf = (file: string): string => file.replace(/\.json$/, '.journal.jsonl')
export const asideOf = (file: string, why: 'damaged' | 'unsaved'): string =>
  `${file}.${why}-${new Date().toISOString().replace(/\D/g, '')}`

/** The set-aside copies and earlier formats of a stored file, with any draft that a crash left. */
export function setAsideFiles(file: string): Promise<string[]> {
  const owners = [file, siblingOf(file)].map((path) => basename(path))
  return pathsIn(dirname(file), (name) => owners.includes(SET_ASIDE.exec(name)?.[1] ?? ''))
}

/** The same for a journal. */
export const setAsideJournals = (journal: string): Promise<string[]> =>
  pathsIn(dirname(journal), (name) => name.startsWith(`${basename(journal)}.`) && /\.(?:earlier|tmp)$/.test(name))

/** Removes the backups and the set-aside copies. Another product's backup stays. */
export async function removeCopies<T>(file: string, format: Format<T>): Promise<void> {
  const kindOf = async (path: string) => (await readContent(path, format)).kind
  if ((await kindOf(file)) !== 'foreign' || (await kindOf(backupOf(file))) === 'ours') await remove(backupOf(file))
  for (const path of [backupOf(siblingOf(file)), ...(await setAsideFiles(file))]) await remove(path)
}

/** Deletes a store's file and every copy. Another product's file stays, and a newer version's is refused. */
export async function deleteFileStore<T>(file: string, format: Format<T>): Promise<void> {
  await locked(file, async () => {
    const files = [file, siblingOf(file)]
    const contents = await Promise.all([...files, ...files.map(backupOf)].map((path) => readContent(path, format)))
    if (contents.some(({ kind }) => kind === 'newer')) throw new InputError(SAY.useNewer)
    await removeCopies(file, format)
    for (const [index, path] of files.entries()) if (contents[index]?.kind !== 'foreign') await remove(path)
  }).catch(refuseWith((why) => SAY.notDeleted(file, why)))
}
