/** For someone who writes a persona: what the model would see of it, and how a life with it would go. */

import { integer, oneOf } from '../base/shape.js'
import { aside, field, percent, report } from '../companion/report.js'
import type { Phrase } from '../language/phrase.js'
import { choices, personaSource, seedOf, withCharacter } from './character.js'
import { type Command, option } from './command.js'
import { t } from './language.js'
import { type Spread, type Summary, simulate, USER_KINDS, USERS, type UserKind } from './simulate/index.js'

const SAMPLE = { zh: '在干嘛', en: 'what are you up to' }
const MOST_DAYS = 3650
const USER_WORDS: Record<UserKind, Phrase> = {
  kind: { zh: '每天都来，待人和气', en: 'comes every day, and is pleasant' },
  needy: { zh: '黏人，不回就催', en: 'clings, and pesters when unanswered' },
  rude: { zh: '没好气，每月最后五天来道歉', en: "is rude, and apologises in each month's last five days" },
  absent: { zh: '偶尔才来，一走几周', en: 'comes now and then, and is gone for weeks' },
}
/** How many points of the affection curve, and how many changes of stage, are printed. */
const SHOWN = { points: 6, stages: 8 }

export const check: Command = {
  summary: { zh: '检查一个人设，并显示模型会看到什么', en: 'Check a persona, and show what the model would see' },
  argument: { zh: '<角色或文件>', en: '<id or file>' },
  options: ['state-dir', 'json'],
  run: (call) =>
    withCharacter({ ...call, options: { persona: call.argument } }, 'forget', async (her) => {
      const { id, name, language } = her.persona
      const sample = SAMPLE[language]
      const receipt = await her.receive(sample, { oneShot: true })
      const { persona, standing, cue } = await her.compose(receipt.id)
      const part = (zh: string, en: string, text: string): string =>
        `── ${t(`${zh}，${[...text].length} 字`, `${en}, ${[...text].length} characters`)} ──\n${text}`
      return {
        data: { id, name, persona, standing, cue },
        text: [
          t(`${name}（${id}）没有问题。模型会看到：`, `${name} (${id}) is sound. The model would see:`),
          part('人设（系统提示）', 'Prose (system prompt)', persona),
          part('常驻说明（系统提示）', 'Standing instructions (system prompt)', standing),
          part(
            `简报和提示（假如现在收到第一句“${sample}”）`,
            `Briefing and cue (for a first message “${sample}”)`,
            cue,
          ),
        ].join('\n\n'),
      }
    }),
}

const shares = (all: Summary['tones']): string =>
  Object.entries(all)
    .map(([name, share]) => `${name} ${percent(share)}`)
    .join(t('，', ', ')) || t('无', 'none')
const level = ({ min, mean }: Spread): string =>
  t(`平均 ${percent(mean)}，最低 ${percent(min)}`, `${percent(mean)} on average, ${percent(min)} at the lowest`)
const dayName = (day: number): string => (day ? t(`第 ${day} 天`, `day ${day}`) : t('起初', 'at first'))

function summaryText(user: UserKind, summary: Summary): string {
  const { turns, replies, firstTexts, shares: told, recalls, leaves, memories, milestones } = summary
  const { daily, stages } = summary.affection
  const days = Array.from({ length: SHOWN.points + 1 }, (_, point) => ((daily.length - 1) * point) / SHOWN.points)
  const curve = [...new Set(days.map(Math.round))].map((day) => daily[day] + aside(t, dayName(day)))
  const emotions = Object.entries(summary.emotions).flatMap(([key, { shown }]) => (shown > 0 ? [[key, shown]] : []))
  const [unlisted, last] = [stages.length - SHOWN.stages, stages.at(-1)?.stage]
  const size = Math.ceil(summary.stateBytes / 1024)
  return report(
    `── ${field(t, user, user, t(USER_WORDS[user]))} ──`,
    t(
      `消息：收到 ${turns} 条，回复 ${replies} 次，先开口 ${firstTexts} 次`,
      `Messages: ${turns} received, ${replies} replies, ${firstTexts} first texts`,
    ),
    t(
      `其中：讲自己的事 ${told} 次，想起往事 ${recalls} 次，走开或去睡 ${leaves} 次`,
      `Of these: ${told} own stories, ${recalls} memories, ${leaves} errands or bedtimes`,
    ),
    field(t, '好感', 'Affection', curve.join(' → ')),
    field(t, '关系', 'Bond'),
    ...stages.slice(0, SHOWN.stages).map(({ day, stage }) => `- ${dayName(day)}${t('：', ': ')}${stage}`),
    unlisted > 0 && t(`- 之后又变了 ${unlisted} 次，最后：${last}`, `- ${unlisted} more changes, ending at: ${last}`),
    field(t, '语气', 'Tones', shares(summary.tones)),
    field(t, '长短', 'Lengths', shares(summary.lengths)),
    field(t, '习惯', 'Habits', shares(summary.acts)),
    field(t, '显出情绪的时候', 'Emotions showing', shares(Object.fromEntries(emotions))),
    field(t, '耐心', 'Patience', level(summary.patience)),
    field(t, '精力', 'Energy', level(summary.energy)),
    t(
      `记忆：${memories} 条，其中里程碑 ${milestones} 条，存档 ${size} KB`,
      `Memories: ${memories}, with ${milestones} milestones; ${size} KB saved`,
    ),
  )
}

export const simulateCommand: Command = {
  summary: {
    zh: '让角色和几种用户过一段日子，看关系和习惯怎么变',
    en: 'Live some weeks with several kinds of user, and show how the bond moves',
  },
  options: ['days', 'seed', 'user', 'persona', 'state-dir', 'json'],
  async run(call) {
    const { options, stateDir } = call
    const days = option(integer(1, MOST_DAYS), Number(options.days ?? 30) || options.days, '--days')
    const kinds = options.user ? [option(oneOf(USER_KINDS), options.user, '--user')] : USER_KINDS
    const seed = seedOf(options.seed ?? '1')
    const { persona } = await personaSource((await choices(call)).persona, stateDir)
    const lives = kinds.map((kind) => [kind, simulate({ persona, user: USERS[kind], days, seed }).summary] as const)
    const title = persona.name + aside(t, persona.id) + t(`，${days} 天，种子 ${seed}`, `, ${days} days, seed ${seed}`)
    return {
      data: { persona: persona.id, days, seed, users: Object.fromEntries(lives) },
      text: [title, ...lives.map(([kind, summary]) => summaryText(kind, summary))].join('\n\n'),
    }
  },
}
