/** Commands about this chat and this moment. */
import { InputError } from '../../base/shape.js'
import { bullets, headline, report, statusLines } from '../../companion/report.js'
import { leaveChat } from '../../engine/index.js'
import { type Agent, isRoot } from '../host.js'
import type { Runtime } from '../runtime.js'
import type { Call, Command } from './command.js'

/** Why she has no part in this chat, and what to do about it. */
function absentBecause({ runtime, agent }: Call): string | undefined {
  if (!isRoot(agent)) return '子任务的会话不参与'
  if (!runtime.inScope(agent)) return 'scope 是 preset，新建会话时选“绵绵”预设才能聊'
  return runtime.isHers(agent) ? undefined : '已关闭，用 /mianmian-on 打开'
}

function mustBeHers(call: Call): void {
  const why = absentBecause(call)
  if (why) throw new InputError(`${call.runtime.home.companion.persona.name}不在这个会话里：${why}`)
}

/** Switching off also drops what is owed here, even a reply that is being written. Says whether there was one. */
export async function switchChat(runtime: Runtime, agent: Agent, on: boolean): Promise<boolean> {
  const chat = runtime.live(agent)
  await runtime.home.setOn(chat.id, on)
  if (on) return false
  chat.reply?.cut.abort()
  return runtime.inOrder(chat, () => runtime.home.companion.change((state) => leaveChat(state, chat.id)))
}

const status: Command = {
  name: 'status',
  description: '角色在做什么，为什么没回，以及现在的设置',
  run(call) {
    const { runtime, agent } = call
    const { companion, stateDir, tuning } = runtime.home
    const chat = agent.session.id
    const absent = absentBecause(call)
    const work = companion.isWork(chat)
    const doing = { idle: '闲聊', waiting: '闲聊，有消息还没回', typing: '闲聊，正在输入' }[runtime.presence(chat)]
    const problems = [...runtime.home.problems, ...(runtime.fault ? [runtime.fault] : [])]
    const { name } = companion.persona
    const title = absent ? `${name}不在这个会话里` : work ? `${name} · 在陪你做正事` : headline(companion)
    return report(
      problems.length > 0 ? `${title}；有 ${problems.length} 个问题` : title,
      `这个会话：${absent ?? (work ? '正事，不等待也不限长度；/mianmian-reset 回到闲聊' : doing)}`,
      ...statusLines(companion),
      !absent && !work && companion.status().quiet && '不想等：/mianmian-wake',
      tuning && '调教：开，每轮多带三个工具；/mianmian-tune off 关闭',
      `数据：${stateDir}`,
      problems.length > 0 && '问题：',
      ...bullets(problems),
    )
  },
}

const reset: Command = {
  name: 'reset',
  description: '回锚：让角色找回自己，不删任何东西',
  async run({ runtime, agent }) {
    const { companion } = runtime.home
    const chat = runtime.live(agent)
    const work = companion.isWork(chat.id)
    await runtime.inOrder(chat, () => companion.anchor(chat.id))
    return report(
      `已回锚，${companion.persona.name}下一条会找回自己`,
      work && '这个会话：从正事回到闲聊',
      '记忆和关系：都还在',
    )
  },
}

const on: Command = {
  name: 'on',
  description: '在这个会话里打开角色',
  async run(call) {
    const { runtime, agent } = call
    if (!isRoot(agent) || !runtime.inScope(agent)) mustBeHers(call)
    const was = runtime.isHers(agent)
    await switchChat(runtime, agent, true)
    return report(`已开启，${runtime.home.companion.persona.name}${was ? '一直在' : '回到了'}这个会话`)
  },
}

const off: Command = {
  name: 'off',
  description: '在这个会话里关闭角色，换回普通助手',
  async run({ runtime, agent }) {
    const dropped = await switchChat(runtime, agent, false)
    return report(
      '已关闭，这个会话换回普通助手',
      dropped && '还没回的消息：不再回复',
      '别的会话和记忆：不受影响',
      '再打开：/mianmian-on',
    )
  },
}

const wake: Command = {
  name: 'wake',
  description: '不等了：叫醒或叫回角色，没回的消息马上回',
  async run({ runtime, agent }) {
    const { companion } = runtime.home
    return runtime.inOrder(runtime.live(agent), async () => {
      const { name, quiet } = companion.status()
      await companion.wake()
      if (!quiet) return report(`${name}在呢，不用叫`)
      const owes = companion.owed().some(({ dueAt }) => dueAt <= companion.scene().at)
      return report(`叫到${name}了，${owes ? '马上回你' : '可以说话了'}`, `刚才：${quiet.why}`)
    })
  },
}

const redo: Command = {
  name: 'redo',
  description: '重说上一条回复，并收回它记下的东西',
  async run(call) {
    const { runtime, agent } = call
    const { companion } = runtime.home
    const chat = runtime.live(agent)
    mustBeHers(call)
    if (runtime.plain) throw new InputError('重说需要 delivery: live，现在是 plain')
    if (companion.isWork(chat.id)) throw new InputError('做正事时不能重说，直接说哪里不对就行')
    if (await runtime.inOrder(chat, () => companion.redo(chat.id)))
      return report(`${companion.persona.name}这就重说`, '上一条：留在聊天记录里，它记下的东西已收回')
    if (runtime.presence(chat.id) !== 'idle') throw new InputError('这条还没回完，不想等可以用 /mianmian-wake')
    throw new InputError('没有能重说的回复：只能重说最近的一条，而且要在同一个会话里')
  },
}

export const CHAT_COMMANDS = [status, reset, on, off, wake, redo]
