/** Where a persona is, given an id, a path, a name or an object. */
import { basename, dirname } from 'node:path'
import { InputError } from '../base/shape.js'
import { phrasesOf } from '../language/index.js'
import type { Language } from '../language/phrase.js'
import { quote } from '../text/quote.js'
import { DEFAULT_PERSONA, findPersona, resolvePersona } from './catalog.js'
import { keyOf, personaFolders, resolvePath, SHIPPED_PERSONAS } from './folders.js'
import { type Location, partsOf } from './load.js'
import { MAX_NAME_LENGTH, UNNAMED } from './prose.js'

export { personaFolders, resolvePath } from './folders.js' // FORWARD

const SAY = phrasesOf((words) => words.personaFiles)

export const PERSONA_FILE = /\.(md|json)$/i
const MAX_OWNER_LENGTH = 10_000

export interface Wanted {
  /** An id or alias, the path of a `.md` or `.json` file, or an object with the JSON's fields, `id` and `prose`. */
  readonly persona?: string | object
  /** In place of `persona`, any text: the persona with that id or alias, or else a neutral character of that name. */
  readonly character?: string
}

export function checkedName<T extends string | undefined>(name: T, of: 'user' | 'character'): T {
  if (name === undefined || (typeof name === 'string' && name !== '' && name.length <= MAX_OWNER_LENGTH)) return name
  throw new InputError(SAY[of === 'user' ? 'badUser' : 'badCharacter'](MAX_OWNER_LENGTH))
}

/** `language` is for a character that is only a name, and so has none of its own. */
export async function locate(wanted: Wanted, stateDir?: string, language?: Language): Promise<Location> {
  const { persona = DEFAULT_PERSONA, character } = wanted
  const folders = personaFolders(stateDir)
  const listed = { folders, stateDir, editable: stateDir && folders[0] }
  if (character !== undefined) {
    const id = await findPersona(checkedName(character, 'character'), folders)
    if (id !== undefined) return { ...listed, id }
    const name = quote(character, MAX_NAME_LENGTH / 2 - 1).trim() || UNNAMED
    return { id: character, folders: [], stateDir, given: partsOf({ name, language }).parts }
  }
  if (typeof persona !== 'string') {
    const { id, parts } = partsOf(persona)
    return { id, folders: [], stateDir, given: parts }
  }
  const file = resolvePath(persona)
  if (!PERSONA_FILE.test(file)) return { ...listed, id: await resolvePersona(persona, folders) }
  const id = keyOf(basename(file).replace(PERSONA_FILE, ''))
  const folder = dirname(file)
  return { id, folders: [folder], stateDir, editable: folder === SHIPPED_PERSONAS ? undefined : folder }
}
