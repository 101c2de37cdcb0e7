/** Bringing data in, taking it out, and removing it. */
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { InputError } from '../../base/shape.js'
import type { Home } from '../../home.js'
import { bullets, report } from '../../report.js'
import { ifThere, remove } from '../../store/disk.js'
import { type Command, match } from './command.js'

const EXPORTS = 'exports'
/** `<role>-20270112-121005.json`, with `-2` and so on for a further one in the same second. */
const EXPORT_FILE = /^(.+)-\d{8}-\d{6}(?:-\d+)?\.json$/

async function exportsOf({ stateDir, companion }: Home): Promise<string[]> {
  const folder = join(stateDir, EXPORTS)
  const names = (await ifThere(fs.readdir(folder))) ?? []
  return names.filter((name) => EXPORT_FILE.exec(name)?.[1] === companion.persona.id).map((name) => join(folder, name))
}

/** Erases the current role's state, its backups, and its exports in the state folder. */
export async function eraseAll(home: Home): Promise<void> {
  const files = await exportsOf(home)
  await home.erase()
  for (const file of files) await remove(file)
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
      const exported = (await exportsOf(home)).length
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
    const writing = home.companion.owed().flatMap(({ chat }) => runtime.agentOf(chat) ?? [])
    await eraseAll(home)
    for (const agent of writing) runtime.live(agent).reply?.cut.abort()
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

export const DATA_COMMANDS = [erase]
