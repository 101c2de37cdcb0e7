// Lives the fortnight minute by minute, with one model behind her and another as the user. Each sees only its own side.
import { clockText, localTime, MINUTE } from '../../../src/base/time.ts'
import { open } from '../../../src/companion/assemble.ts'
import { readSettings } from '../../../src/engine/settings.ts'
import { WORDS } from '../../../src/language/index.ts'
import { ScriptError } from '../../project.mjs'
import { reply, sideModel } from '../reply.mjs'
import { SITTINGS, USER } from './script.mjs'

const ZONE = 'Asia/Shanghai'
/** How long the user waits for an answer before he writes on. */
const PATIENCE = 10 * MINUTE
/** How many turns he is shown. */
const IN_VIEW = 12
const TRIES = 3

function stamp(at) {
  const { date, minute } = localTime(at, ZONE)
  return `${date.slice(5)} ${WORDS.zh.dates.weekday(date)} ${clockText(minute)}`
}

async function userWrites(ask, name, turns, { direction }, now) {
  const shown = turns
    .slice(-IN_VIEW)
    .flatMap(({ when, said, bubbles }) => [
      ...(said ? [`[${when}] 你：${said}`] : []),
      ...bubbles.map((bubble) => `${name}：${bubble}`),
    ])
  const messages = [
    {
      role: 'system',
      content: `${USER}\n你在微信上和${name}聊天。只输出你接下来发的那一条消息，像真人随手打的，不加引号，不加解释。`,
    },
    {
      role: 'user',
      content: `最近的聊天：\n${shown.join('\n') || '（还没有）'}\n\n现在是 ${stamp(now)}。这一条：${direction}`,
    },
  ]
  for (let tries = 0; tries < TRIES; tries++) {
    const text = (await ask(messages)).trim()
    if (text) return text
  }
  throw new ScriptError(`The model that plays the user gave ${TRIES} empty or unfinished answers in a row.`)
}

/** A turn is the user's message with her answer, or a message that she sent by herself. */
export async function playFortnight({ ask, model, user, persona, seed, onDay }) {
  let now = SITTINGS[0].at
  const turns = []
  const histories = new Map(SITTINGS.map(({ chat }) => [chat, []]))
  const sides = sideModel(ask, model)
  const { settings } = readSettings({ seed, proactive: true, timeZone: ZONE })
  const her = await open({ settings: () => settings, persona, now: () => now, model: sides.call })

  async function send({ id, chat, kind }) {
    const made = await reply(her, id, histories.get(chat), (messages) => ask({ model, purpose: 'reply', messages }))
    if (!made) return
    const answered = kind === 'reply' && turns.findLast((turn) => turn.chat === chat && turn.said)
    if (answered && !answered.cue) Object.assign(answered, made, { sentAt: now })
    else turns.push({ when: stamp(now), chat, ...made, sentAt: now })
  }

  async function live(isOver) {
    for (; ; now += MINUTE) {
      await her.reachOut()
      for (const { chat, at } of her.unread()) if (at <= now) await her.glance(chat)
      await sides.heed()
      for (const debt of her.owed()) if (debt.dueAt <= now) await send(debt)
      await her.reflectIfDue()
      await sides.heed()
      if (isOver()) return
    }
  }

  try {
    for (const { at, chat, beats } of SITTINGS) {
      await live(() => now >= at)
      onDay(stamp(now))
      for (const beat of beats) {
        const said = await userWrites(
          (messages) => ask({ model: user, purpose: 'user', messages }),
          her.persona.name,
          turns,
          beat,
          now,
        )
        const turn = { when: stamp(now), at: now, chat, beat, said, bubbles: [] }
        turns.push(turn)
        histories.get(chat).push({ role: 'user', content: said })
        await her.receive(said, { chat, zone: ZONE })
        await sides.heed()
        await live(() => turn.cue !== undefined || now >= turn.at + PATIENCE)
      }
    }
    return { name: her.persona.name, turns }
  } finally {
    await her.close()
  }
}
