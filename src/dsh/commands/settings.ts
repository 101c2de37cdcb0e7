/** Commands whose choice holds in every chat and outlasts a restart. With no argument, each shows how things stand. */

import { bullets, CHANNEL_WORDS, PACE_WORDS, report, textingFirstText } from '../../companion/report.js'
import type { Home } from '../../companion/roles.js'
import type { Settings } from '../../engine/index.js'
import { emotionsAt } from '../../engine/index.js'
import { takenTools } from '../tools.js'
import { type Choices, type Command, choose, SWITCH, unquoted } from './command.js'

const CHANNELS: Choices<Settings['channel']> = {
  text: ['文字', '文本', '打字'],
  image: ['图片', '照片', 'photo', 'picture'],
  emoji: ['表情', '表情包', 'sticker'],
  voice: ['语音', '语音条', 'audio'],
}
const PACES: Choices<Settings['pace']> = {
  natural: ['自然'],
  real: ['真实', '真人', '现实'],
  instant: ['秒回', '即时', '立即', '立刻', '马上'],
}

const onOff = (on: boolean): string => (on ? '开启' : '关闭')
const options = (words: Readonly<Record<string, string>>): string[] =>
  bullets(Object.entries(words).map(([name, meaning]) => `${name}（${meaning}）`))

export const role: Command = {
  name: 'role',
  description: '列出或切换角色，每个角色有自己的记忆',
  hint: '[角色 id]',
  async run({ runtime: { home }, input }) {
    const before = home.companion.persona
    if (!input) {
      const all = (await home.personas()).map(
        ({ id, name, description }) =>
          `${id}（${name}${id === before.id ? '，当前' : ''}）${description ? ` ${description}` : ''}`,
      )
      return report(`当前角色是${before.name}，共 ${all.length} 个`, ...bullets(all), '切换：/mianmian-role <id>')
    }
    await home.switchRole(unquoted(input))
    const { id, name, description } = home.companion.persona
    if (id === before.id) return report(`现在就是${name}（${id}）`)
    return report(
      `已换成${name}（${id}）`,
      description && `简介：${description}`,
      `${before.name}：记忆和关系都留着，/mianmian-role ${before.id} 换回来`,
      '建议：新开一个会话，这里之前的聊天记录模型还看得到',
    )
  },
}

const channel: Command = {
  name: 'channel',
  description: '回复的方式：文字、图片、表情或语音',
  hint: 'text | image | emoji | voice',
  async run({ runtime: { home }, input }) {
    if (input) await home.set({ channel: choose(input, CHANNELS) })
    const { channel } = home.settings
    const title = `方式${input ? '已改为' : '是'} ${channel}（${CHANNEL_WORDS[channel]}）`
    return report(title, ...(input ? [] : options(CHANNEL_WORDS)))
  },
}

const pace: Command = {
  name: 'pace',
  description: '回复的快慢：自然、真实或秒回',
  hint: 'natural | real | instant',
  async run({ runtime: { home, plain }, input }) {
    if (input) await home.set({ pace: choose(input, PACES) })
    const { pace } = home.settings
    return report(
      `节奏${input ? '已改为' : '是'} ${pace}（${PACE_WORDS[pace]}）`,
      ...(input ? [] : options(PACE_WORDS)),
      plain && '注意：delivery 是 plain，哪种节奏都不会等待',
    )
  },
}

const proactive: Command = {
  name: 'proactive',
  description: '让角色有事时先找你',
  hint: 'on | off',
  async run({ runtime: { home }, input }) {
    if (input) await home.set({ proactive: choose(input, SWITCH) === 'on' })
    const { proactive, quietHours } = home.settings
    if (!proactive) return report('主动找你已关闭', '打开：/mianmian-proactive on')
    return report(
      '主动找你已开启',
      `现在：${textingFirstText(home.companion)}`,
      '什么时候：你说过的事有了结果、故事没讲完，或是特别的日子',
      `分寸：一天最多三次，${quietHours} 不打扰，三次没回音就不再发`,
      '花费：每发一条调用一次模型',
      '关闭：/mianmian-proactive off',
    )
  },
}

function axesLine({ companion }: Home): string {
  const axes = emotionsAt(companion.state.emotions, companion.scene())
  return `现有的情绪：${axes.map(({ key, zh, value }) => `${zh}（${key}）${Math.round(value)}`).join('，') || '还没有'}`
}

const tune: Command = {
  name: 'tune',
  description: '调教：在聊天里改角色的情绪和触发规则',
  hint: 'on | off',
  async run({ runtime, input }) {
    const { home } = runtime
    if (input) await home.setTuning(choose(input, SWITCH) === 'on')
    const title = `调教已${onOff(home.tuning)}`
    const file = `定义：数据文件夹里的 persona/${home.companion.persona.id}.emotions.json，也可以手改`
    if (!home.tuning) return report(title, axesLine(home), '改过的定义：继续有效', '打开：/mianmian-tune on')
    const taken = takenTools(runtime)
    return report(
      `${title}，直接说你想怎么改`,
      '是什么：情绪是 0 到 100 的轴，你的话按规则让它升降，到 30 才影响说话',
      axesLine(home),
      '可以这样说：',
      ...bullets([
        '加一种情绪叫得意，被夸时涨 20，之后慢慢消',
        '我一提加班，你就心疼',
        '从我们刚才的聊天里，总结几条情绪规则',
      ]),
      '生效：下一轮',
      file,
      home.settings.offline && '注意：现在是离线台词，没有模型就调不了',
      taken.length > 0 && `注意：${taken.join('、')} 这个名字被别的插件占了，不是这里的工具`,
      '花费：开着时每轮多带三个工具，调完用 /mianmian-tune off 关闭',
    )
  },
}

export const SETTING_COMMANDS = [role, channel, pace, proactive, tune]
