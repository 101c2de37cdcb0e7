/** Looking at what is stored, bringing it in and taking it out. */
import fs from 'node:fs/promises'
import { dirname } from 'node:path'
import { InputError } from '../base/shape.js'
import { listStates, personaFolders, resolvePath } from '../companion/assemble.js'
import {
  agendaText,
  bullets,
  field,
  headline,
  memoryText,
  profileLines,
  report,
  statusLines,
} from '../companion/report.js'
import { entries } from '../engine/index.js'
import { joined } from '../language/phrase.js'
import { listPersonas } from '../persona/catalog.js'
import { ifThere, notAFile, whyOf, writeAtomically } from '../store/disk.js'
import { allStates } from '../store/states.js'
import { exportAll, exportRole } from '../transfer/export.js'
import { ImportConflict, importFile, importReport } from '../transfer/import.js'
import { choices, withCharacter } from './character.js'
import type { Command } from './command.js'
import { columns } from './help.js'
import { language, t } from './language.js'

const MEMORIES_SHOWN = 10
const TO_OVERWRITE = { zh: '确定要覆盖，请加 --overwrite', en: 'To replace it, add --overwrite' }

export const inspect: Command = {
  summary: { zh: '看角色现在的状态和记忆', en: 'Show how the character is, and what it remembers' },
  options: ['persona', 'state-dir', 'json'],
  run: (call) =>
    withCharacter(call, 'look', async (her, saved) => {
      const { profile, memory } = her.state
      const all = entries(memory)
      const agenda = her.agenda()
      const newest = all.slice(-MEMORIES_SHOWN).map((entry) => memoryText(entry, her.scene()))
      const unmet = t(
        `${call.stateDir} 里还没有，下面是初次见面的样子`,
        `nothing yet in ${call.stateDir}; this is a first meeting`,
      )
      return {
        data: { ...her.status(), saved, profile, entries: all, agenda },
        text: report(
          headline(her),
          field(t, '存档', 'Saved in', saved ? call.stateDir : unmet),
          ...statusLines(her),
          ...profileLines(profile, t),
          newest.length > 0 && field(t, '最近的记忆', 'Latest memories'),
          ...bullets(newest),
          agenda.length > 0 && field(t, '提醒和约定', 'Agenda'),
          ...bullets(agenda.map((item) => agendaText(item, t))),
        ),
      }
    }),
}

export const list: Command = {
  summary: { zh: '列出有哪些角色', en: 'List the characters' },
  options: ['state-dir', 'json'],
  async run(call) {
    const { persona: chosen } = await choices(call)
    const states = await listStates(call)
    const data = (await listPersonas(personaFolders(call.stateDir))).map((persona) => ({
      ...persona,
      current: persona.id === chosen,
      saved: states.includes(persona.id),
    }))
    const rows = data.map(({ id, name, description, current, saved }) =>
      [`${current ? '*' : ' '} ${id}`, name, saved && t('有存档', 'saved'), description].map((cell) => report(cell)),
    )
    return { data, text: columns(rows) }
  },
}

export const importCommand: Command = {
  summary: { zh: '导入角色卡、旧版的存档或导出的文件', en: 'Import a character card, an old save or an export' },
  argument: { zh: '<文件>', en: '<file>' },
  options: ['overwrite', 'state-dir', 'json'],
  async run(call) {
    const { argument = '', stateDir } = call
    const { overwrite } = call.options
    await choices(call)
    const imported = await importFile(argument, { stateDir, overwrite, language: language() }).catch((error) => {
      throw error instanceof ImportConflict ? new InputError(joined([error.phrase, TO_OVERWRITE], 'stop')) : error
    })
    const { id, name, loreEntries, dropped } = imported
    const next = t(
      `试试看：mianmian chat --persona ${id}；在 DSH 里：/mianmian-role ${id}`,
      `Try it: mianmian chat --persona ${id}; in DSH: /mianmian-role ${id}`,
    )
    return { data: { id, name, loreEntries, dropped }, text: `${importReport(imported)}\n${next}` }
  },
}

/** The new file is renamed into place, which must replace neither a link nor a device. No folder is made for it. */
async function saveAs(file: string, content: string, overwrite = false): Promise<void> {
  const found = await ifThere(fs.stat(file))
  if (found && !found.isFile()) throw notAFile()
  if (found && !overwrite) throw new InputError(joined([{ zh: '已经存在', en: 'it exists' }, TO_OVERWRITE], 'stop'))
  await fs.access(dirname(file))
  await writeAtomically(found ? await fs.realpath(file) : file, content)
}

export const exportCommand: Command = {
  summary: {
    zh: '把全部数据导出为 JSON，给了 --persona 就只导那一个；不给文件就打印出来',
    en: 'Export everything as JSON, or one --persona, to a file or the terminal',
  },
  argument: { zh: '[文件]', en: '[file]' },
  options: ['persona', 'overwrite', 'state-dir', 'json'],
  run: (call) =>
    withCharacter(call, 'look', async (her, saved) => {
      const { id, name } = her.persona
      if (!saved && (call.options.persona || (await allStates(resolvePath(call.stateDir))).length === 0))
        throw new InputError(
          t(`${call.stateDir} 里没有${name}（${id}）的存档`, `Nothing of ${name} (${id}) is saved in ${call.stateDir}`),
        )
      const content = await (call.options.persona ? exportRole : exportAll)(her)
      if (!call.argument) return { data: JSON.parse(content), text: content.trimEnd() }
      const file = resolvePath(call.argument)
      await saveAs(file, content, call.options.overwrite).catch((error) => {
        throw new InputError(joined([file, whyOf(error)], 'colon'))
      })
      const what = call.options.persona ? name : t('全部数据', 'everything')
      return { data: { id, name, file }, text: t(`已把${what}导出到 ${file}`, `Exported ${what} to ${file}`) }
    }),
}
