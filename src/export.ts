/** Everything about one user with one persona, as one JSON file that an import takes back. */
import type { Companion } from './companion.js'

export const EXPORT_FORMAT = 'dsh-persona-mianmian-export'
export const EXPORT_VERSION = 1

/** The text of the file. */
export async function exportAll(companion: Companion): Promise<string> {
  await companion.refresh()
  const { state, persona } = companion
  const exportedAt = new Date(companion.scene().at).toISOString()
  return `${JSON.stringify({ format: EXPORT_FORMAT, version: EXPORT_VERSION, exportedAt, persona, state }, null, 2)}\n`
}
