// Reads chats in LoCoMo's form, and spreads the hints of LoCoMo-Plus over them.
import { readFileSync } from 'node:fs'
import { languageOf } from '../../../src/language/detect.ts'
import { parseJson } from '../../../src/store/disk.ts'
import { ScriptError } from '../../project.mjs'

function need(value, problem) {
  if (!value) throw new Error(problem)
  return value
}

function readList(file, read) {
  try {
    const list = parseJson(new TextDecoder().decode(readFileSync(file)))
    return need(Array.isArray(list) && list.length > 0 && list, 'it is not a list, or is empty').map(read)
  } catch (error) {
    throw new ScriptError(`${file} cannot be read: ${error.phrase?.en ?? error.message}`)
  }
}

/** `1:56 pm on 8 May, 2023` or `2023-05-08 13:56`. The whole run is in UTC. */
const timeOf = (written) => Date.parse(`${String(written).replace(/(.+) on (.+)/, '$2 $1')} UTC`)

function readChat({ conversation, qa, smallTalk = [] }, place) {
  const { speaker_a: user, speaker_b: name } = need(conversation, 'a chat has no "conversation"')
  need(user && name && Array.isArray(qa), 'a chat lacks "speaker_a", "speaker_b" or "qa"')
  const sessions = Object.keys(conversation)
    .filter((key) => /^session_\d+$/.test(key))
    .map((key) => ({
      at: need(timeOf(conversation[`${key}_date_time`]), `${key}_date_time is not a time`),
      lines: conversation[key].map(({ speaker, dia_id: id, text, blip_caption: caption }) => ({
        id,
        who: need({ [user]: 'user', [name]: 'her' }[speaker], `${id} is by neither speaker`),
        text: need([text, caption && `[${caption}]`].filter(Boolean).join(' ').trim(), `${id} has no text`),
      })),
    }))
    .sort((a, b) => a.at - b.at)
  const lines = need(sessions.length > 0 && sessions, 'a chat has no sessions').flatMap(({ lines }) => lines)
  const questions = qa.map(({ question, answer, evidence = [], category }) => {
    const text = need(question, 'a question has no text')
    if (category === 5 || category === 'never') return { text, category: 'never', evidence: [] }
    // LoCoMo sometimes has several ids in one string, or an id that no line has.
    const named = String(evidence).split(/[\s,;]+/)
    const ids = lines.map(({ id }) => id).filter((id) => named.includes(id))
    const key = need(String(answer ?? ''), `"${text}" has no answer`)
    return { text, key, category: ids.length > 0 ? String(category ?? 'other') : 'no evidence', evidence: ids }
  })
  const language = languageOf(lines.map(({ text }) => text).join('\n'))
  return { id: `${place + 1}-${user}`, user, name, language, sessions, questions, smallTalk }
}

function readHint({ cue_dialogue: cue, trigger_query: trigger }, place) {
  need(/^\s*[AB]:/.test(cue) && trigger, 'a hint lacks "cue_dialogue" or "trigger_query"')
  const lines = cue
    .trim()
    .split(/(?:\s|\\n)+(?=[AB]:)/)
    .map((line, at) => ({
      id: `H${place + 1}:${at + 1}`,
      who: line[0] === 'A' ? 'user' : 'her',
      text: line.slice(2).trim(),
    }))
  const evidence = lines.filter(({ who }) => who === 'user').map(({ id }) => id)
  return { lines, question: { text: trigger.replace(/^\s*A:\s*/, ''), key: cue, category: 'hint', evidence } }
}

/** Hints go to the chats in turn, and in each to the ends of sessions, evenly over the earlier two thirds. */
export function readChats(file, hintsFile) {
  const chats = readList(file, readChat)
  const hints = hintsFile ? readList(hintsFile, readHint) : []
  for (const [place, { sessions, questions }] of chats.entries()) {
    const own = hints.filter((_, at) => at % chats.length === place)
    for (const [at, { lines, question }] of own.entries()) {
      sessions[Math.floor((2 * at * sessions.length) / (3 * own.length))].lines.push(...lines)
      questions.push(question)
    }
  }
  return chats
}
