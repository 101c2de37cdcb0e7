/** Commands whose choice holds in every chat and outlasts a restart. With no argument, each shows how things stand. */

import {
  aside,
  bullets,
  CHANNEL_WORDS,
  field,
  PACE_WORDS,
  report,
  type Say,
  textingFirstText,
} from '../../companion/report.js'
import type { Home } from '../../companion/roles.js'
import { emotionsAt, type Settings } from '../../engine/index.js'
import { type Phrase, phraseOf } from '../../language/phrase.js'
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

const options = (words: Readonly<Record<string, Phrase>>, t: Say): string[] =>
  bullets(Object.entries(words).map(([name, meaning]) => name + aside(t, t(meaning))))

export const role: Command = {
  name: 'role',
  description: { zh: '列出或切换角色，每个角色有自己的记忆', en: 'List or switch characters; each has its own memory' },
  hint: { zh: '[角色 id]', en: '[id]' },
  async run({ runtime: { home }, input, t }) {
    const before = home.companion.persona
    if (!input) {
      const all = (await home.personas()).map(({ id, name, description = '' }) =>
        `${id}${aside(t, name, id === before.id && t('当前', 'in use'))} ${description}`.trimEnd(),
      )
      return report(
        t(`当前角色是${before.name}，共 ${all.length} 个`, `${before.name} is in use, of ${all.length} characters`),
        ...bullets(all),
        field(t, '切换', 'To switch', '/mianmian-role <id>'),
      )
    }
    await home.switchRole(unquoted(input))
    const { id, name, description } = home.companion.persona
    if (id === before.id) return t(`现在就是${name}（${id}）`, `${name} (${id}) is in use already`)
    const back = `/mianmian-role ${before.id}`
    return report(
      t(`已换成${name}（${id}）`, `Switched to ${name} (${id})`),
      description && field(t, '简介', 'About', description),
      t(
        `${before.name}：记忆和关系都留着，${back} 换回来`,
        `${before.name}: keeps every memory; ${back} switches back`,
      ),
      t(
        '建议：新开一个会话，这里之前的聊天记录模型还看得到',
        'Next: start a new chat, as the model still sees the log of this one',
      ),
    )
  },
}

const channel: Command = {
  name: 'channel',
  description: { zh: '回复的方式：文字、图片、表情或语音', en: 'How replies come: words, photos, stickers or voice' },
  hint: phraseOf('text | image | emoji | voice'),
  async run({ runtime: { home }, input, t }) {
    if (input) await home.set({ channel: choose(input, CHANNELS) })
    const { channel } = home.settings
    const title = t(`方式${input ? '已改为' : '是'} ${channel}`, `The channel is ${input ? 'now ' : ''}${channel}`)
    return report(title + aside(t, t(CHANNEL_WORDS[channel])), ...(input ? [] : options(CHANNEL_WORDS, t)))
  },
}

const pace: Command = {
  name: 'pace',
  description: { zh: '回复的快慢：自然、真实或秒回', en: 'How soon replies come: natural, real or instant' },
  hint: phraseOf('natural | real | instant'),
  async run({ runtime: { home, plain }, input, t }) {
    if (input) await home.set({ pace: choose(input, PACES) })
    const { pace } = home.settings
    return report(
      t(`节奏${input ? '已改为' : '是'} ${pace}`, `The pace is ${input ? 'now ' : ''}${pace}`) +
        aside(t, t(PACE_WORDS[pace])),
      ...(input ? [] : options(PACE_WORDS, t)),
      plain &&
        t('注意：delivery 是 plain，哪种节奏都不会等待', 'Note: delivery is plain, which never waits at any pace'),
    )
  },
}

const proactive: Command = {
  name: 'proactive',
  description: { zh: '让角色有事时先找你', en: 'Let the character text first when there is a reason' },
  hint: phraseOf('on | off'),
  async run({ runtime: { home }, input, t }) {
    if (input) await home.set({ proactive: choose(input, SWITCH) === 'on' })
    const { proactive, quietHours } = home.settings
    if (!proactive)
      return report(
        t('主动找你已关闭', 'Texting first is off'),
        t('你要的提醒：照常会来', 'Reminders that you ask for: still come'),
        field(t, '打开', 'To switch on', '/mianmian-proactive on'),
      )
    return report(
      t('主动找你已开启', 'Texting first is on'),
      field(t, '现在', 'Now', textingFirstText(home.companion)),
      t(
        '什么时候：你的大日子前后、故事没讲完，或是特别的日子',
        'When: around your big days, to finish a story, or on a special day',
      ),
      t(
        `分寸：一天最多三次，${quietHours} 不打扰，三次没回音就不再发`,
        `Limits: three a day, none during ${quietHours}, and none after three go unanswered`,
      ),
      t('花费：每发一条调用一次模型', 'Cost: one model call for each'),
      field(t, '关闭', 'To switch off', '/mianmian-proactive off'),
    )
  },
}

function axesLine({ companion }: Home, t: Say): string {
  const axes = emotionsAt(companion.state.emotions, companion.scene()).map(({ key, zh, value }) =>
    t(`${zh}（${key}）${Math.round(value)}`, `${zh} (${key}) ${Math.round(value)}`),
  )
  return field(t, '现有的情绪', 'Emotions', axes.join(t('，', ', ')) || t('还没有', 'none yet'))
}

const tune: Command = {
  name: 'tune',
  description: {
    zh: '调教：在聊天里改角色的情绪和触发规则',
    en: "Change the character's emotions and their rules by chatting",
  },
  hint: phraseOf('on | off'),
  local: true,
  async run({ runtime, input, t }) {
    const { home } = runtime
    if (input) await home.setTuning(choose(input, SWITCH) === 'on')
    if (!home.tuning)
      return report(
        t('调教已关闭', 'Tuning is off'),
        axesLine(home, t),
        t('改过的定义：继续有效', 'What you changed: stays in force'),
        field(t, '打开', 'To switch on', '/mianmian-tune on'),
      )
    const file = `persona/${home.companion.persona.id}.emotions.json`
    const taken = takenTools(runtime)
    return report(
      t('调教已开启，直接说你想怎么改', 'Tuning is on: just say what to change'),
      t(
        '是什么：情绪是 0 到 100 的轴，你的话按规则让它升降，到 30 才影响说话',
        'What it is: each emotion runs from 0 to 100, moves with your words, and shows from 30',
      ),
      axesLine(home, t),
      field(t, '可以这样说', 'You might say'),
      ...bullets([
        t(
          '加一种情绪叫得意，被夸时涨 20，之后慢慢消',
          'Add an emotion called smug that rises 20 on praise and fades slowly',
        ),
        t('我一提加班，你就心疼', 'Worry about me whenever I mention overtime'),
        t('从我们刚才的聊天里，总结几条情绪规则', 'Draw a few emotion rules from what we just said'),
      ]),
      t('生效：下一轮', 'Applies: from the next turn'),
      t(`定义：数据文件夹里的 ${file}，也可以手改`, `Definitions: ${file} in the data folder, which you can also edit`),
      home.settings.offline &&
        t('注意：现在是离线台词，没有模型就调不了', 'Note: the offline voice is on, and tuning needs a model'),
      taken.length > 0 &&
        t(
          `注意：${taken.join('、')} 这个名字被别的插件占了，不是这里的工具`,
          `Note: another plugin has taken the name ${taken.join(', ')}`,
        ),
      t(
        '花费：开着时每轮多带三个工具，调完用 /mianmian-tune off 关闭',
        'Cost: three more tools a turn until /mianmian-tune off',
      ),
    )
  },
}

export const SETTING_COMMANDS = [role, channel, pace, proactive, tune]
