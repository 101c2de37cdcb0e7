/** Removes what has been forgotten from the earlier copies of a state. A copy that does not hold it is left alone. */
import fs from 'node:fs/promises'
import { hashWording, type Tombstone } from '../engine/index.js'
import { backupOf, journalOf, setAsideFiles, setAsideJournals, siblingOf } from './copies.js'
import { ifThere, remove, writeAtomically } from './disk.js'
import { type Format, hasHeaderOf } from './document.js'

/** The files that hold something forgotten: those that can lose just that, and those that must go whole. */
export interface Copies {
  readonly edited: readonly string[]
  readonly deleted: readonly string[]
}

/** One kind of copy: the files beside a state, or the exports. */
export interface Scrubber {
  paths(): Promise<string[]>
  isEditable(path: string): Promise<boolean>
  /** Takes `gone` out of these files. It is called even with none. */
  edit(paths: readonly string[], gone: readonly Tombstone[]): Promise<void>
}

/** A line's id, or a text. An id is a time; where a game's clock makes it small, the next fields identify a line. */
const FIELD =
  /"id": ?(\d{9,16}\b|\d+(?=,\s*"at": ?\d+,\s*"who"))|"text": ?("(?:[^"\\\n]|\\["\\/bfnrt]|\\u[\da-f]{4}){1,4000}")/g

/** Searches raw text for line ids and whole wordings, so that it also works on a file that no longer parses. */
function matcherFor(gone: readonly Tombstone[]): (text: string) => boolean {
  const lines = new Set(gone.flatMap((each) => each.lines))
  const wordings = new Set(gone.flatMap((each) => each.wordings))
  return (text) => {
    for (const [, id, words] of text.matchAll(FIELD))
      if (words ? wordings.has(hashWording(JSON.parse(words.replace(/\p{Cc}/gu, '')))) : lines.has(Number(id)))
        return true
    return false
  }
}

const textIn = async (path: string): Promise<string> => (await ifThere(fs.readFile(path, 'utf8'))) ?? ''

export async function findCopies(scrubbers: readonly Scrubber[], gone: readonly Tombstone[]): Promise<Copies> {
  const holds = matcherFor(gone)
  const copies: Record<keyof Copies, string[]> = { edited: [], deleted: [] }
  for (const { paths, isEditable } of scrubbers)
    for (const path of await paths())
      if (holds(await textIn(path))) copies[(await isEditable(path)) ? 'edited' : 'deleted'].push(path)
  return copies
}

export async function scrub(scrubber: Scrubber, gone: readonly Tombstone[]): Promise<void> {
  const { edited, deleted } = await findCopies([scrubber], gone)
  for (const path of deleted) await remove(path)
  await scrubber.edit(edited, gone)
}

/** For the backups, the set-aside states and the set-aside journals that lie beside a state's file. */
export const scrubberBeside = <T>(file: string, format: Format<T>): Scrubber => ({
  paths: async () => [...(await setAsideFiles(file)), ...(await setAsideJournals(journalOf(file)))],
  isEditable: async (path) => path.endsWith('.earlier'),
  async edit(journals, gone) {
    const holds = matcherFor(gone)
    for (const path of journals) {
      const rows = (await textIn(path)).split('\n')
      await writeAtomically(path, rows.filter((row) => !holds(row)).join('\n'))
    }
    // The next save makes a new backup. Another product's stays.
    for (const backup of [file, siblingOf(file)].map(backupOf))
      if ((await hasHeaderOf(backup, format)) && holds(await textIn(backup))) await remove(backup)
  },
})
