/** Subcommands that look at what is stored and take it out. */
import fs from 'node:fs/promises'
import { dirname } from 'node:path'
import { InputError } from '../base/shape.js'
import { listStates } from '../companion/assemble.js'
import { agendaText, headline, memoryText, profileLines, report, section, statusLines } from '../companion/report.js'
import { listEntries } from '../engine/index.js'
import { listPersonas } from '../persona/catalog.js'
import { personaFolders, resolvePath } from '../persona/folders.js'
import { ifThere, notAFile, whyOf, writeAtomically } from '../store/disk.js'
import { allStates } from '../store/states.js'
import { exportAll, exportRole } from '../transfer/export.js'
import { readChoices, withCharacter } from './character.js'
import type { Command } from './command.js'
import { columns, language, words } from './terminal.js'

const MEMORIES_SHOWN = 10

export const inspect: Command = {
  options: ['persona', 'state-dir', 'json'],
  run: (call) =>
    withCharacter(call, 'look', async (her, saved) => {
      const { cli } = words()
      const { profile, memory } = her.state
      const [all, agenda] = [listEntries(memory), her.agenda()]
      const latest = all.slice(-MEMORIES_SHOWN).map((entry) => memoryText(entry, her.scene()))
      const items = agenda.map((item) => agendaText(item, words()))
      const text = report(
        headline(her),
        cli.savedIn(call.stateDir, saved),
        ...statusLines(her),
        ...profileLines(profile, words()),
        ...section(cli.latestMemories, latest),
        ...section(cli.agenda, items),
      )
      return { data: { ...her.status(), saved, profile, entries: all, agenda }, text }
    }),
}

export const list: Command = {
  options: ['state-dir', 'json'],
  async run(call) {
    const { persona: chosen } = await readChoices(call)
    const states = await listStates(call)
    const data = (await listPersonas(personaFolders(call.stateDir))).map((persona) => ({
      ...persona,
      current: persona.id === chosen,
      saved: states.includes(persona.id),
    }))
    const rows = data.map(({ id, name, description, current, saved }) =>
      [`${current ? '*' : ' '} ${id}`, name, saved && words().cli.saved, description].map((cell) => report(cell)),
    )
    return { data, text: columns(rows) }
  },
}

/** The new file is renamed into place, which must replace neither a link nor a device. No folder is made for it. */
async function saveAs(file: string, content: string, overwrite = false): Promise<void> {
  const found = await ifThere(fs.stat(file))
  if (found && !found.isFile()) throw notAFile()
  if (found && !overwrite) throw new InputError(words().cli.toOverwrite())
  await fs.access(dirname(file))
  await writeAtomically(found ? await fs.realpath(file) : file, content)
}

export const exportCommand: Command = {
  options: ['persona', 'overwrite', 'state-dir', 'json'],
  run: (call) =>
    withCharacter(call, 'look', async (her, saved) => {
      const { options, argument, stateDir } = call
      const { cli, punctuation } = words()
      const { id, name } = her.persona
      if (!saved && (options.persona || (await allStates(stateDir)).length === 0))
        throw new InputError(cli.nothingSaved(name, id, stateDir))
      const content = await (options.persona ? exportRole : exportAll)(her)
      if (!argument) return { data: JSON.parse(content), text: content.trimEnd() }
      const file = resolvePath(argument)
      await saveAs(file, content, options.overwrite).catch((error) => {
        throw new InputError(punctuation.field(file, whyOf(error)[language()]))
      })
      return { data: { id, name, file }, text: cli.exported(file, options.persona && name) }
    }),
}
