/** Bringing data in, taking it out, and removing it. */
import { InputError } from '../../base/shape.js'
import { resolvePath } from '../../companion/assemble.js'
import { agendaText, bullets, field, report } from '../../companion/report.js'
import { exportsOf, saveExport } from '../../transfer/export.js'
import { ImportConflict, importFile, importReport } from '../../transfer/import.js'
import type { Agent } from '../host.js'
import type { Runtime } from '../runtime.js'
import { badInput, type Call, type Command, match, unquoted } from './command.js'

const OVERWRITE = /^--overwrite\s+|\s(?:(?:--)?overwrite|覆[盖蓋])$/i

/** Erases the current role's state, its backups, and its exports in the state folder. */
export async function eraseAll(runtime: Runtime): Promise<void> {
  const { home } = runtime
  const writing = home.companion.owed().flatMap(({ chat }) => runtime.agentOf(chat) ?? [])
  await home.erase()
  for (const agent of writing) runtime.live(agent).cutReply()
}

const exporting: Command = {
  name: 'export',
  description: {
    zh: '把所有角色、记忆和设置导出成一个文件',
    en: 'Save every character, memory and setting in one file',
  },
  local: true,
  async run({ runtime: { home }, t }) {
    const path = await saveExport(home.companion, home.stateDir)
    return report(
      t('已导出全部数据', 'Everything is exported'),
      field(t, '文件', 'File', path),
      t(
        '内容：所有角色和图片、记忆、存下的对话、设置；不含手机的登录信息，没有加密',
        'Holds: every character and picture, memories, conversations and settings; no phone login, and unencrypted',
      ),
      t('恢复或搬家：/mianmian-import 加上这个文件的路径', "To restore or move: /mianmian-import and this file's path"),
    )
  },
}

/** As a person would type it in this chat, so a relative path starts at the chat's workspace. */
function pathIn({ session }: Agent, typed: string): string {
  const path = unquoted(typed)
  if (path) return resolvePath(path, session.header.cwd)
  throw badInput(
    '要导入哪个文件？例如 /mianmian-import ~/Downloads/角色卡.png',
    'Which file? For example: /mianmian-import ~/Downloads/card.png',
  )
}

const importing: Command = {
  name: 'import',
  description: {
    zh: '导入角色卡、旧版的存档、情绪定义或导出的文件',
    en: 'Import a character card, an old save, emotion definitions or an export',
  },
  hint: { zh: '文件路径 [overwrite]', en: 'path [overwrite]' },
  local: true,
  async run({ runtime: { home }, agent, input, t }) {
    const { stateDir, companion } = home
    const typed = input.replace(OVERWRITE, '')
    const options = { stateDir, companion, overwrite: typed !== input }
    const imported = await importFile(pathIn(agent, typed), options).catch((error) => {
      if (!(error instanceof ImportConflict)) throw error
      throw new InputError(
        report(t(error.phrase), field(t, '要覆盖', 'To overwrite', `/mianmian-import ${typed} overwrite`)),
      )
    })
    await home.refresh()
    const switching = field(t, '切换过去', 'To switch', `/mianmian-role ${imported.id}`)
    return importReport(imported) + (imported.id === home.companion.persona.id ? '' : `\n${switching}`)
  },
}

const KEPT = {
  zh: '不会动：别的角色、人设文件、设置，和 DSH 里的聊天记录',
  en: "Left alone: other characters, persona files, settings, and DSH's own chat logs",
}

function remindersKept({ runtime, t }: Call): string[] {
  const reminders = runtime.home.companion.agenda().filter(({ kind }) => kind === 'reminder')
  const title = t(
    '你的提醒会留着，不要的用 /mianmian-agenda remove 取消',
    'Your reminders stay. /mianmian-agenda remove cancels one',
  )
  return reminders.length > 0 ? [title, ...bullets(reminders.map((item) => agendaText(item, t)))] : []
}

async function eraseWarning(call: Call): Promise<string> {
  const { t } = call
  const { home } = call.runtime
  const { name, persona, memories, turn } = home.companion.status()
  const exported = (await exportsOf(home.stateDir, persona)).length
  return report(
    t(`还没有清除，请确认要让${name}忘掉一切`, `Nothing is erased yet. Confirm that ${name} is to forget everything`),
    field(t, '会删掉，不能恢复', 'Deleted for good'),
    ...bullets([
      t(
        `${memories} 条记忆、你的资料、约定和大日子、存下的对话、${turn} 轮聊出来的关系和习惯`,
        `${memories} memories, your profile, plans and big days, the saved conversations, and the bond and habits of ${turn} turns`,
      ),
      t(
        `数据文件夹里的备份${exported > 0 ? `和 ${exported} 份导出` : ''}`,
        `the backups in the data folder${exported > 0 ? `, and the exports there (${exported})` : ''}`,
      ),
    ]),
    t(KEPT),
    ...remindersKept(call),
    t(
      '想留一份：先 /mianmian-export，再把文件移出数据文件夹',
      'To keep a copy: /mianmian-export, then move the file out of the data folder',
    ),
    field(t, '确认', 'To confirm', '/mianmian-erase confirm'),
  )
}

const erase: Command = {
  name: 'erase',
  description: {
    zh: '清除当前角色关于你的一切，需要确认',
    en: 'Erase all that this character has of you, once you confirm',
  },
  hint: { zh: '[confirm]', en: '[confirm]' },
  local: true,
  async run(call) {
    const { runtime, input, t } = call
    const { home } = runtime
    const { name } = home.companion.persona
    if (!input) return eraseWarning(call)
    if (!match(input, { confirm: ['确认', '确定'] }))
      throw badInput(
        '没有清除。要清除请输入 /mianmian-erase confirm 或 /mianmian-erase 确认',
        'Nothing was erased. To erase, type /mianmian-erase confirm',
      )
    await eraseAll(runtime)
    return report(
      t(`已清除，${name}不再记得你`, `Erased. ${name} no longer knows you`),
      t(
        '删掉了：记忆、资料、对话、关系，连同备份和导出',
        'Deleted: memories, profile, conversations and bond, with backups and exports',
      ),
      t(KEPT),
      ...remindersKept(call),
      t(
        '建议：新开一个会话，旧会话的聊天记录模型还看得到',
        'Next: start a new chat, as the model still sees the log of an old one',
      ),
      home.problems.length > 0 && field(t, '注意', 'Note'),
      ...bullets(home.problems),
    )
  },
}

export const DATA_COMMANDS = [importing, exporting, erase]
