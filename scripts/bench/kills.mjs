// Kills a process that chats, remembers, revises, undoes, forgets and exports, and reads the folder after each kill.
// Usage: node --import tsx scripts/bench/kills.mjs [kills] [seed]
// The seed fixes the orders and when each kill is sent. Where it lands also depends on the machine.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { dice } from '../../src/base/random.ts'
import { DAY, MINUTE } from '../../src/base/time.ts'
import { startPuppet } from '../../tests/support/writers/start.mjs'

const [KILLS = 1000, SEED = 1] = process.argv.slice(2).map(Number)
const KILLS_A_FOLDER = 100
/** A life is killed during one of its first orders, the opening included. */
const MOST_ORDERS = 8
/** Few enough for a reading to be shown them all. */
const FACTS = { least: 3, most: 12 }
const EXPORTS_KEPT = 3
const HIDDEN_FOR = 7 * DAY
const WEIGHTS = { turn: 3, remember: 5, revise: 3, undo: 3, forget: 5, export: 2, wait: 1 }
/** Every line and every wording has a mark of its own, by which it is looked for. */
const MARK = /q\d+z/g

const chance = dice(SEED)
let marks = 0
const newMark = () => `q${++marks}z`
const marksIn = (text) => new Set(text.match(MARK))
const timeTaken = new Map()
const counts = { kills: new Map(), acknowledged: 0, forgets: 0, locked: 0, scrubbing: 0 }
const faults = []
let killed = 0

/**
 * What the folder should hold. A fact is `{id, text, marks, until}`: the marks go when it is forgotten, and `until` is
 * set while a forget in chat hides it. `said`: marks of lines that must stay. `going`: those of a forget that is saved,
 * and `gone`: of one that is acknowledged. `undoable`: the last change, and the facts as they were before it.
 */
const EMPTY = { change: 0, facts: [], said: [], going: [], gone: [], exports: [] }

const changed = (known, fact, next) => known.facts.map((each) => (each === fact ? { ...fact, ...next } : each))
const withChange = (known, { change }, facts, undone = known.facts) => ({
  ...known,
  change,
  facts,
  undoable: undone && { change, facts: undone },
})

/** Each gives the order by hand and in chat, and what is known once it has been carried out. */
const STEPS = {
  turn: (_, mark) => ({
    order: { op: 'say', text: `今天路过${mark}` },
    after: (known) => ({ ...known, said: [...known.said, mark] }),
  }),
  remember(_, mark) {
    const text = `箱子里是${mark}`
    return {
      order: { op: 'remember', text },
      chat: { text: `记住${text}`, reply: `记下${mark}了`, asked: { op: 'remember', text } },
      after: (known, done) => withChange(known, done, [...known.facts, { id: done.entry, text, marks: [mark] }]),
    }
  },
  revise(fact, mark) {
    const text = `箱子里换成${mark}`
    return {
      order: { op: 'revise', id: fact.id, text },
      chat: { text: `记错了，${text}`, reply: `改成${mark}了`, asked: { op: 'correct', id: `m${fact.id}`, text } },
      after: (known, done) => withChange(known, done, changed(known, fact, { text, marks: [...fact.marks, mark] })),
    }
  },
  undo: (_, __, { undoable }) => ({
    order: { op: 'undo', id: undoable.change },
    chat: undoable.inChat && { text: '撤销刚才那条', reply: '好', asked: { op: 'undo', id: `c${undoable.change}` } },
    after: (known, done) => withChange(known, done, undoable.facts, null),
  }),
  forget: (fact, mark) => ({
    order: { op: 'forget', id: fact.id },
    chat: { text: `忘了${mark}那件事`, reply: `${mark}忘了`, asked: { op: 'forget', ids: [`m${fact.id}`] } },
    after(known, done, { op, at }) {
      if (op === 'say')
        return withChange(known, done, changed(known, fact, { marks: [...fact.marks, mark], until: at + HIDDEN_FOR }))
      const rest = known.facts.filter((each) => each !== fact)
      return { ...withChange(known, done, rest, null), going: [...known.going, ...fact.marks] }
    },
  }),
  export: () => ({
    order: { op: 'export' },
    after: (known, { file }) => ({ ...known, exports: [...known.exports, { file, facts: shown(known) }] }),
  }),
  wait: () => ({ order: { op: 'wait' }, after: (known) => known }),
}

const shown = ({ facts }) => facts.filter(({ until }) => !until)

function nextStep(known, now) {
  const facts = shown(known)
  const isPossible = {
    remember: facts.length < FACTS.most,
    revise: facts.length > 0,
    forget: facts.length > FACTS.least,
    undo: Boolean(known.undoable),
  }
  const kind = chance.weighted(Object.keys(WEIGHTS), (each) => (isPossible[each] === false ? 0 : WEIGHTS[each]))
  const { order, chat, after } = STEPS[kind](chance.pick(facts), newMark(), known)
  const inChat = chance.chance(0.5) && chat
  const said = inChat && { op: 'say', text: chat.text, reply: chat.reply, reading: { do: [chat.asked] } }
  const sent = { ...(said || order), at: now + (kind === 'wait' ? HIDDEN_FOR + DAY : MINUTE) }
  return {
    name: inChat ? `${kind} in chat` : kind,
    order: sent,
    isChange: !['turn', 'export', 'wait'].includes(kind),
    after(before, done) {
      const next = after(before, done, sent)
      return next.undoable === before.undoable || !inChat
        ? next
        : { ...next, undoable: next.undoable && { ...next.undoable, inChat: true } }
    },
  }
}

/** What has been hidden for long enough may be destroyed from now on. */
function expired(known, now) {
  const over = known.facts.filter(({ until }) => until <= now)
  const facts = known.facts.filter((fact) => !over.includes(fact))
  return { ...known, facts, going: [...known.going, ...over.flatMap((fact) => fact.marks)], undoable: undefined }
}

function scrubbed(known) {
  counts.forgets += Number(known.going.length > 0)
  return { ...known, going: [], gone: [...known.gone, ...known.going] }
}

/** `step` was under way, and counts if the state has it. Gives what is wrong. */
function inspect(stateDir, before, step) {
  const files = new Map(
    readdirSync(stateDir, { recursive: true })
      .filter((name) => statSync(join(stateDir, name)).isFile())
      .map((name) => [name, readFileSync(join(stateDir, name), 'utf8')]),
  )
  if (!files.has('state.json')) return ['state.json is missing']
  const state = JSON.parse(files.get('state.json'))
  const done = { change: state.changes.serial, entry: state.memory.serial }
  const known = step?.isChange && done.change > before.change ? step.after(before, done) : before
  counts.locked += Number([...files.keys()].some((name) => name.endsWith('.lock')))
  counts.scrubbing += Number(state.scrubs.length > 0)

  const wrong = []
  const listed = (entries) =>
    entries
      .map(({ id, text }) => `${id} ${text}`)
      .sort()
      .join()
  if (listed(state.memory.entries) !== listed(shown(known)) || done.change !== known.change)
    wrong.push(`the entries are ${listed(state.memory.entries)}, not ${listed(shown(known))}`)
  const lines = marksIn(JSON.stringify(state.memory.journal.tail) + (files.get('state.journal.jsonl') ?? ''))
  for (const mark of known.said) if (!lines.has(mark)) wrong.push(`the line ${mark} is lost`)
  for (const [name, text] of files) {
    const held = marksIn(text)
    for (const mark of known.gone) if (held.has(mark)) wrong.push(`${name} still holds ${mark}`)
  }
  for (const { file, facts } of known.exports) {
    const { entries } = JSON.parse(files.get(join('exports', basename(file))) ?? '{}').state?.memory ?? {}
    const stays = ({ id }) => known.facts.some((fact) => fact.id === id)
    for (const { text } of facts.filter(stays))
      if (!entries?.some((entry) => entry.text === text)) wrong.push(`${basename(file)} has lost ${text}`)
  }
  return wrong
}

function withFewExports(stateDir, known) {
  const exports = known.exports.slice(-EXPORTS_KEPT)
  const folder = join(stateDir, 'exports')
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (name.endsWith('.json') && !exports.some(({ file }) => basename(file) === name)) rmSync(join(folder, name))
  return { ...known, exports }
}

/** Stops at the first fault, after which nothing is known of the folder. */
async function killIn(stateDir, kills) {
  let known = EMPTY
  let now = Date.parse('2027-03-01T12:00+08:00')
  /** The step that a kill cut short. The next opening finishes it, if its message was saved. */
  let unfinished
  let starting = startPuppet(stateDir)

  function acknowledged(step, done) {
    counts.acknowledged++
    if (step.name !== 'open') {
      if (step.isChange && done.change !== known.change + 1) faults.push(`${step.name} was not carried out`)
      known = step.after(known, done)
    } else if (unfinished?.isChange && done.change > known.change) known = unfinished.after(known, done)
    unfinished = undefined
    if (['open', 'wait', 'forget'].includes(step.name)) known = scrubbed(known)
    if (step.name === 'export') known = withFewExports(stateDir, known)
  }

  for (let life = 0; life < kills && faults.length === 0; life++) {
    const puppet = await starting
    starting = startPuppet(stateDir)
    const last = chance.between(life === 0 ? 1 : 0, MOST_ORDERS - 1)
    let step
    for (let count = 0; count <= last; count++) {
      step =
        count > 0
          ? nextStep(known, now)
          : { name: 'open', order: { ...unfinished?.order, op: 'open', at: now + MINUTE } }
      now = step.order.at
      if (step.name === 'wait') known = expired(known, now)
      const began = performance.now()
      const answer = puppet.tell(step.order)
      if (count === last) {
        await sleep((chance.between(0, 1000) / 1000) * (timeTaken.get(step.name) ?? 20))
        if ((await puppet.kill()) !== 'SIGKILL') faults.push(`the writer failed in ${step.name}`)
      }
      const done = await answer
      if (done && count < last) timeTaken.set(step.name, performance.now() - began)
      if (done) acknowledged(step, done)
      else if (count > 0) unfinished = step
      if (!done) {
        counts.kills.set(step.name, (counts.kills.get(step.name) ?? 0) + 1)
        if (count < last) faults.push(`the writer failed in ${step.name}`)
        break
      }
    }
    await puppet.kill()
    killed++
    const wrong = [...puppet.warnings, ...inspect(stateDir, known, unfinished)]
    faults.push(...wrong.map((fault) => `kill ${killed}, in ${step.name}: ${fault}`))
  }

  const puppet = await starting
  if (faults.length === 0) {
    const open = { name: 'open', order: { ...unfinished?.order, op: 'open', at: now + MINUTE } }
    acknowledged(open, await puppet.tell(open.order))
    now += HIDDEN_FOR + DAY
    known = expired(known, now)
    await puppet.tell({ op: 'wait', at: now })
    faults.push(...inspect(stateDir, scrubbed(known)).map((fault) => `at the end: ${fault}`))
  }
  await puppet.kill()
}

const began = performance.now()
while (killed < KILLS && faults.length === 0) {
  const stateDir = mkdtempSync(join(tmpdir(), 'mianmian-bench-'))
  await killIn(stateDir, Math.min(KILLS_A_FOLDER, KILLS - killed))
  if (faults.length > 0) console.log(`The folder is kept: ${stateDir}`)
  else rmSync(stateDir, { recursive: true })
}

const during = [...counts.kills].sort(([, a], [, b]) => b - a)
console.log(`${killed} kills, ${((performance.now() - began) / 1000 / killed).toFixed(2)} s each, seed ${SEED}`)
console.log(`  acknowledged: ${counts.acknowledged} orders, ${counts.forgets} of which destroyed something`)
console.log(`  kills that cut an order short: ${during.reduce((sum, [, count]) => sum + count, 0)}`)
console.log(`    ${during.map(([name, count]) => `${name} ${count}`).join(', ')}`)
console.log(`  left a lock: ${counts.locked}; left copies still to be scrubbed: ${counts.scrubbing}`)
console.log(`  faults: ${faults.length} (target 0)`)
for (const fault of faults.slice(0, 10)) console.log(`    ${fault}`)
if (faults.length > 0) process.exitCode = 1
