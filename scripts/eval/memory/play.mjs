// Gives her each chat as her own past, and then asks every question of a copy of her.
import { dice, hash } from '../../../src/base/random.ts'
import { DAY, HOUR, localTime, MINUTE, SECOND } from '../../../src/base/time.ts'
import { openParts } from '../../../src/companion/assemble.ts'
import { Companion } from '../../../src/companion/companion.ts'
import { tokensIn } from '../../../src/engine/memory/budget.ts'
import { recordLine } from '../../../src/engine/memory/record.ts'
import { readSettings } from '../../../src/engine/settings.ts'
import { memoryStore } from '../../../src/store/store.ts'
import { progress } from '../../project.mjs'
import { reply, sideModel } from '../reply.mjs'
import { evidenceIn, foundIn, verdictOn } from './score.mjs'

const PROSE = {
  en: (name) => `You are ${name}, a friend of {{user}}. All that you know of your own life is what you have told them.`,
  zh: (name) => `你是${name}，{{user}}的朋友。你自己的生活，以你跟对方说过的为准。`,
}
/** Days that count as written already, so that no reflection invents a life for her. */
const ALL_DAYS = [{ from: '1970-01-01', through: '2199-12-31' }]
const ASKED_AT = 20 * HOUR

/** Her side calls wait for the endpoint, which has a limit of its own and tries again. */
function patientCompanion(parts) {
  const her = new Companion(parts)
  const ask = her.calls.ask.bind(her.calls)
  her.calls.ask = (call) => ask({ ...call, timeLimit: 20 * DAY })
  return her
}

/** Enters the sessions in her journal, and has her reflect after each. */
async function live({ id, user, name, language, sessions }, { ask, model, seed }) {
  let now = sessions[0].at
  const { settings } = readSettings({ seed, pace: 'instant', timeZone: 'UTC', userTimeZone: 'UTC' })
  const persona = { id: 'friend', name, language, prose: PROSE[language](name) }
  const sides = sideModel((call) => ask({ ...call, signal: undefined, chat: id }), model)
  const parts = await openParts({ settings: () => settings, persona, now: () => now, model: sides.call })
  const her = patientCompanion(parts)
  await her.amend((state) => ({
    ...state,
    metOn: localTime(now, 'UTC').date,
    profile: { name: user },
    days: { ...state.days, spans: ALL_DAYS },
  }))
  const lines = []
  let unreflected = 0
  for (const [place, session] of sessions.entries()) {
    now = Math.max(now, session.at)
    for (const line of session.lines) {
      await her.amend((state, scene) => ({
        ...state,
        memory: recordLine(state.memory, { ...line, chat: 'past' }, scene),
      }))
      lines.push({ ...line, journalId: her.state.memory.journal.last })
      now += 10 * SECOND
    }
    now += 30 * MINUTE
    if (!(await her.reflect()).applied) unreflected++
    await sides.heed()
    progress(`${id}: session ${place + 1} of ${sessions.length}`)
  }
  now = (Math.floor(sessions.at(-1).at / DAY) + 1) * DAY + ASKED_AT
  const known = { entries: her.state.memory.entries, summaries: her.summaries(lines.length) }
  return { parts, lines, known, unreflected, dossier: her.sections().standing }
}

/** Sends a message to a copy of her. Its dice follow the text, or every answer would be planned alike. */
async function send(text, { parts }, ask, model) {
  const { value, archive } = parts.store
  const copy = memoryStore(() => ({ ...value, dice: dice(hash(value.seed, text)).position }))
  const sides = sideModel((call) => ask({ ...call, signal: undefined }), model)
  const her = patientCompanion({ ...parts, store: Object.assign(copy, { archive }), model: sides.call })
  const { id } = await her.receive(text, { chat: 'new' })
  const [reading] = await sides.heed()
  return { her, id, reading, ...(await her.compose(id)) }
}

async function put(question, chat, past, { ask: askAny, model, judge }) {
  const ask = (call) => askAny({ ...call, chat: chat.id, category: question.category })
  const { her, id, reading, persona, standing, cue = '' } = await send(question.text, past, ask, model)
  const history = [{ role: 'user', content: question.text }]
  const made = await reply(her, id, history, (messages) => ask({ model, purpose: 'reply', messages }))
  const { raw, retry, bubbles = [] } = made ?? {}
  const askJudge = (messages) => ask({ model: judge, purpose: 'judge', messages })
  const lines = past.lines.filter((line) => question.evidence.includes(line.id))
  return {
    ...question,
    ...{ reading, cue, raw, retry, bubbles },
    verdict: await verdictOn(question, bubbles.join('\n'), chat, askJudge),
    evidence: evidenceIn(`${standing}\n${cue}`, lines, past.known),
    tokens: { found: tokensIn(foundIn(cue, chat.language)), request: tokensIn(persona + standing + cue) },
  }
}

async function chatter(text, chat, past, { ask, model }) {
  const asking = (call) => ask({ ...call, chat: chat.id, category: 'small talk' })
  const { her, reading, cue = '' } = await send(text, past, asking, model)
  const entries = her.state.chats.flatMap(({ owed }) => owed?.draft?.plan?.memories ?? []).map(({ words }) => words)
  return { text, reading, cue, found: entries.join('') + foundIn(cue, chat.language) }
}

export function playChats(chats, options) {
  const waiting = []
  let free = options.parallel
  async function queued(job) {
    if (--free < 0) await new Promise((start) => waiting.push(start))
    const result = await job()
    free++
    waiting.shift()?.()
    return result
  }
  // After one request has failed for good, no other is paid for.
  let failure
  const ask = (call) =>
    failure ??
    options.ask(call).catch((error) => {
      failure = Promise.reject(error)
      return failure
    })
  const cast = { ...options, ask }
  return Promise.all(
    chats.map(async (chat) => {
      const past = await live(chat, cast)
      const all = (items, play) => Promise.all(items.map((item) => queued(() => play(item, chat, past, cast))))
      const [questions, smallTalk] = await Promise.all([all(chat.questions, put), all(chat.smallTalk, chatter)])
      const { unreflected, dossier, known } = past
      return { id: chat.id, unreflected, dossier, ...known, questions, smallTalk }
    }),
  )
}
