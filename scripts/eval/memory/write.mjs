// Has a model write a year's chat in Chinese, with questions, in LoCoMo's form. No model can know it by heart.
import { existsSync, writeFileSync } from 'node:fs'
import { readModelJson } from '../../../src/text/model-json.ts'
import { progress, ScriptError } from '../../project.mjs'

const [USER, HER] = ['小周', '绵绵']
const DAYS = ['03', '11', '18', '26']
const TRIES = 3
const PLAN = `虚构一个普通人${USER}在2026年的生活。写60条具体的事实，分到十二个月：人名、地点、数字、喜好、经历，其中十条后来变了。
只输出JSON：{"facts":["1月：…"]}`
const month = (facts, dates) => `${USER}这一年的事：\n${facts.join('\n')}\n
写${USER}和网友${HER}在${dates.join('、')}的四次微信聊天，每次16条左右，短而口语。这个月的事顺口带出，各说一次，其余是闲聊。
只输出JSON：{"sessions":[["${USER}：…","${HER}：…"]]}`
const questions = (chat) => `${chat}\n
以${USER}的口吻出60道题问${HER}，尽量不用原话里的词。category：single（一处）、multi（几处合起来）、time（时间）、update（后来变了）、never（从没说过，没有answer和evidence）。
evidence是依据的行号。另写20句与往事无关的闲聊。
只输出JSON：{"qa":[{"question":"…","answer":"…","evidence":["D1:3"],"category":"single"}],"smallTalk":["…"]}`

export async function writeChat(file, ask) {
  if (existsSync(file)) throw new ScriptError(`${file} exists. Leave out --write to use it, or name a new file.`)
  async function answerTo(content, key, isSound) {
    for (let tries = 0; tries < TRIES; tries++) {
      const { fields } = readModelJson(await ask([{ role: 'user', content }]), (each) => each === key) ?? {}
      if (Array.isArray(fields?.[key]) && fields[key].length > 0 && fields[key].every(isSound)) return fields
    }
    throw new ScriptError(`The model gave no usable "${key}" in ${TRIES} tries.`)
  }
  const partsOf = (line) => new RegExp(`^(${USER}|${HER})[：:]\\s*(\\S.*)`, 's').exec(line)
  const { facts } = await answerTo(PLAN, 'facts', (fact) => typeof fact === 'string')
  const conversation = { speaker_a: USER, speaker_b: HER }
  const shown = []
  for (let number = 1; number <= 12; number++) {
    progress(`Writing month ${number}`)
    const dates = DAYS.map((day) => `2026-${String(number).padStart(2, '0')}-${day}`)
    const { sessions } = await answerTo(month(facts, dates), 'sessions', (lines) => lines?.every?.(partsOf))
    for (const [place, lines] of sessions.slice(0, DAYS.length).entries()) {
      const n = shown.length + 1
      const said = lines.map(partsOf).map(([, speaker, text], at) => ({ speaker, dia_id: `D${n}:${at + 1}`, text }))
      Object.assign(conversation, { [`session_${n}_date_time`]: `${dates[place]} 21:00`, [`session_${n}`]: said })
      shown.push([dates[place], ...said.map(({ dia_id }, at) => `${dia_id} ${lines[at]}`)].join('\n'))
    }
  }
  const isQuestion = (item) => item?.question && (item.answer || item.category === 'never')
  const { qa, smallTalk } = await answerTo(questions(shown.join('\n')), 'qa', isQuestion)
  writeFileSync(file, `${JSON.stringify([{ conversation, qa, smallTalk }], null, 1)}\n`)
}
