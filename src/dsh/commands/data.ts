/** Bringing data in, taking it out, and removing it. */
import { InputError } from '../../base/shape.js'
import { resolvePath } from '../../companion/assemble.js'
import { bullets, report } from '../../companion/report.js'
import { remove } from '../../store/disk.js'
import { exportsOf, saveExport } from '../../transfer/export.js'
import { ImportConflict, importFile, importReport } from '../../transfer/import.js'
import type { Agent } from '../host.js'
import type { Runtime } from '../runtime.js'
import { type Command, match, unquoted } from './command.js'

const OVERWRITE = /^--overwrite\s+|\s(?:(?:--)?overwrite|覆[盖蓋])$/i

/** Erases the current role's state, its backups, and its exports in the state folder. */
export async function eraseAll(runtime: Runtime): Promise<void> {
  const { home } = runtime
  const files = await exportsOf(home.stateDir, home.companion.persona.id)
  const writing = home.companion.owed().flatMap(({ chat }) => runtime.agentOf(chat) ?? [])
  await home.erase()
  for (const agent of writing) runtime.live(agent).reply?.cut.abort()
  for (const file of files) await remove(file)
}

const exporting: Command = {
  name: 'export',
  description: '把当前角色关于你的一切导出成一个文件',
  async run({ runtime: { home } }) {
    const { name, memories } = home.companion.status()
    const path = await saveExport(home.companion, home.stateDir)
    return report(
      `已导出${name}的全部数据`,
      `文件：${path}`,
      `内容：关系、你的资料、${memories} 条记忆和你自己的人设文件，没有加密`,
      '恢复或搬家：/mianmian-import 加上这个文件的路径',
    )
  },
}

/** As a person would type it in this chat, so a relative path starts at the chat's workspace. */
function pathIn({ session }: Agent, typed: string): string {
  const path = unquoted(typed)
  if (!path) throw new InputError('要导入哪个文件？例如 /mianmian-import ~/Downloads/角色卡.png')
  return resolvePath(path, session.header.cwd)
}

const importing: Command = {
  name: 'import',
  description: '导入角色卡、旧版的存档、情绪定义或导出的文件',
  hint: '文件路径 [overwrite]',
  async run({ runtime: { home }, agent, input }) {
    const { stateDir, companion } = home
    const typed = input.replace(OVERWRITE, '')
    const options = { stateDir, companion, overwrite: typed !== input }
    const imported = await importFile(pathIn(agent, typed), options).catch((error) => {
      if (!(error instanceof ImportConflict)) throw error
      throw new InputError(report(error.message, `要覆盖：/mianmian-import ${typed} overwrite`))
    })
    const other = imported.id !== companion.persona.id
    return importReport(imported) + (other ? `\n切换过去：/mianmian-role ${imported.id}` : '')
  },
}

const erase: Command = {
  name: 'erase',
  description: '清除当前角色关于你的一切，需要确认',
  hint: '[confirm]',
  async run({ runtime, input }) {
    const { home } = runtime
    const { name, memories, turn } = home.companion.status()
    if (input && !match(input, { confirm: ['确认', '确定'] }))
      throw new InputError('没有清除。要清除请输入 /mianmian-erase confirm 或 /mianmian-erase 确认')
    const kept = '不会动：别的角色、人设文件、设置，和 DSH 里的聊天记录'
    if (!input) {
      const exported = (await exportsOf(home.stateDir, home.companion.persona.id)).length
      return report(
        `还没有清除，请确认要让${name}忘掉一切`,
        '会删掉，不能恢复：',
        ...bullets([
          `${memories} 条记忆、你的资料、${turn} 轮聊出来的关系和习惯`,
          `数据文件夹里的备份${exported > 0 ? `和 ${exported} 份导出` : ''}`,
        ]),
        kept,
        '想留一份：先 /mianmian-export，再把文件移出数据文件夹',
        '确认：/mianmian-erase confirm',
      )
    }
    await eraseAll(runtime)
    return report(
      `已清除，${name}不再记得你`,
      '删掉了：记忆、资料、关系，连同备份和导出',
      kept,
      '建议：新开一个会话，旧会话的聊天记录模型还看得到',
      home.problems.length > 0 && '注意：',
      ...bullets(home.problems),
    )
  },
}

export const DATA_COMMANDS = [importing, exporting, erase]
