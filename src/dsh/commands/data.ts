/** Commands that bring data in, take it out and erase it. */

import { match, type Output, refusal, unquoted } from '../../companion/commands/command.js'
import { operations } from '../../companion/operations/index.js'
import { agendaText, section } from '../../companion/report.js'
import { anyLanguage } from '../../language/patterns.js'
import { resolvePath } from '../../persona/folders.js'
import { exportsOf, saveExport } from '../../transfer/export.js'
import { importReport } from '../../transfer/import.js'
import type { HostCall } from './call.js'
import { eraseAndStop } from './erase.js'

const OVERWRITE = anyLanguage(({ commands }) => commands.overwrite)

export async function importCommand(call: HostCall): Promise<Output> {
  const { runtime, agent, input, words, says } = call
  const typed = input.replace(OVERWRITE, '')
  if (!unquoted(typed)) throw refusal(says.whichFile)
  const path = resolvePath(unquoted(typed), agent.session.header.cwd)
  const { imported, conflict, offer } = await operations.importFile.run({ path, overwrite: typed !== input }, call)
  if (offer) throw refusal(words.imports.mustChoose(offer.chats.length), words.imports.onThePage)
  if (!imported) throw refusal(conflict, says.toOverwrite(typed))
  if (imported.added) return `${importReport(imported)}\n${words.imports.digestOnThePage}`
  return importReport(imported) + (imported.id === runtime.her.persona.id ? '' : `\n${says.toSwitchTo(imported.id)}`)
}

export const exportCommand = async ({ her, home, says }: HostCall): Promise<Output> =>
  says.exported(await saveExport(her, home.stateDir))

function whatEraseKeeps({ her, words, says }: HostCall): string[] {
  const reminders = her.agenda().flatMap((item) => (item.kind === 'reminder' ? agendaText(item, words) : []))
  return [says.notErased, ...section(says.remindersStay, reminders)]
}

export async function erase(call: HostCall): Promise<Output> {
  const { her, home, input, words, says } = call
  const { name, persona, memories, turn } = her.status()
  if (!input) {
    const exports = await exportsOf(home.stateDir, persona)
    return says.eraseWarning(name, memories, turn, exports.length, whatEraseKeeps(call))
  }
  if (!match(input, 'erase')) throw refusal(says.notConfirmed)
  await eraseAndStop.run({}, call)
  return [...says.erased(name, whatEraseKeeps(call)), ...section(words.punctuation.field(says.note), home.problems)]
}
