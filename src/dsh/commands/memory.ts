/** `/mianmian-memory`: what she remembers, in the user's hands. */
import { InputError } from '../../base/shape.js'
import { bullets, memoryText, report } from '../../companion/report.js'
import type { Companion } from '../../companion/writer.js'
import type { Scene, State } from '../../engine/index.js'
import { type Edited, type Entry, entries, forgetMemory, type Memory, reviseMemory } from '../../engine/index.js'
import { quote } from '../../text/quote.js'
import { fold } from '../../text/script.js'
import { type Choices, type Command, opening, refusal, unquoted } from './command.js'

const PAGE = 20
const MOST_AT_ONCE = 100
/** What the user takes the trouble to add outlasts what was overheard. */
export const ADDED_SALIENCE = 4
const USAGE = '用法：/mianmian-memory search 词｜add 内容｜pin 编号｜unpin 编号｜forget 编号'

const VERBS: Choices<'list' | 'search' | 'add' | 'pin' | 'unpin' | 'forget'> = {
  list: ['列出', '列表', '查看', '全部', 'ls', 'show', 'page'],
  search: ['搜索', '搜寻', '查找', '查询', '搜', '找', '查', 'find'],
  add: ['记住', '添加', '新增', '记下', '记', '加', 'remember'],
  pin: ['置顶', '固定', '钉住'],
  unpin: ['取消置顶', '取消固定'],
  forget: ['忘掉', '忘记', '删除', '删掉', '忘了', '删', 'delete', 'remove', 'rm', 'del'],
}

const lines = (her: Companion, shown: readonly Entry[]): string[] =>
  bullets(shown.map((entry) => memoryText(entry, her.scene())))

const pageIn = (typed: string): string | undefined => /^第?\s*(\d+)\s*页?$/.exec(fold(unquoted(typed)))?.[1]

/** Pinned entries first, then the newest. */
export const newestFirst = (memory: Memory): Entry[] =>
  entries(memory).sort((a, b) => +b.pinned - +a.pinned || b.at - a.at || +b.id - +a.id)

function list(her: Companion, typed: string): string {
  const all = newestFirst(her.state.memory)
  const pages = Math.max(1, Math.ceil(all.length / PAGE))
  const page = typed ? Number(pageIn(typed)) : 1
  if (!(page >= 1 && page <= pages)) throw new InputError(`页码应为 1 到 ${pages} 的整数，收到“${quote(typed, 20)}”`)
  if (all.length === 0) return report(`${her.persona.name}还没有记忆`, USAGE)
  return report(
    `${her.persona.name}记得 ${all.length} 件事${pages > 1 ? `（第 ${page}/${pages} 页）` : ''}`,
    ...lines(her, all.slice((page - 1) * PAGE, page * PAGE)),
    page < pages && `下一页：/mianmian-memory list ${page + 1}`,
    USAGE,
  )
}

function search(her: Companion, query: string): string {
  if (!query) throw new InputError('要找什么？例如 /mianmian-memory search 香菜')
  const found = her.recall(query, { k: PAGE + 1 })
  const subject = `和“${quote(query, 20)}”有关的记忆`
  if (found.length === 0) return report(`没有${subject}`)
  const title = found.length > PAGE ? `${subject}很多，这是最相关的 ${PAGE} 条` : `${found.length} 条${subject}`
  return report(title, ...lines(her, found.slice(0, PAGE)))
}

async function add(her: Companion, text: string): Promise<string> {
  if (!text) throw new InputError('要记什么？例如 /mianmian-memory add 我不吃香菜')
  const before = entries(her.state.memory)
  const entry = await her.observe(text, { salience: ADDED_SALIENCE })
  const old = before.find(({ id }) => id === entry.id)
  return report(
    `已记住 ${memoryText(entry, her.scene())}`,
    old && old.text !== entry.text && `取代了：${old.text}`,
    !entry.pinned && `每轮都带上：/mianmian-memory pin ${entry.id}`,
  )
}

/** Numbers, or words that only one entry has. */
function idsIn(her: Companion, typed: string): string[] {
  const words = fold(typed).trim()
  if (!words) throw new InputError('要写记忆的编号，例如 3；编号在 /mianmian-memory 里')
  if (/^[\d\s#,、]+$/.test(words) && /\d/.test(words)) {
    const ids = [...new Set(words.match(/\d+/g)?.map((id) => id.replace(/^0+\B/, '')))]
    if (ids.length > MOST_AT_ONCE) throw new InputError(`一次最多 ${MOST_AT_ONCE} 个编号`)
    return ids
  }
  const holding = entries(her.state.memory).filter(({ text }) => fold(text).includes(words))
  const exact = holding.filter(({ text }) => fold(text) === words)
  const found = exact.length > 0 ? exact : holding
  if (found.length === 1) return found.map(({ id }) => id)
  const shown = `“${quote(typed, 20)}”`
  if (found.length === 0) throw new InputError(`没有写着${shown}的记忆，请用 /mianmian-memory 里的编号`)
  throw new InputError(report(`有 ${found.length} 条写着${shown}，请用编号`, ...lines(her, found.slice(0, PAGE))))
}

type Edit = (state: State, id: string, scene: Scene) => Edited<Entry>

/** In one change, so that one unknown number leaves the others as they were. */
async function editEach(her: Companion, typed: string, edit: Edit): Promise<Entry[]> {
  const ids = idsIn(her, typed)
  return her.save((state, scene) =>
    ids.reduce<Edited<Entry[]>>(
      (done, id) => {
        const next = edit(done.state, id, scene)
        return { state: next.state, result: [...done.result, next.result] }
      },
      { state, result: [] },
    ),
  )
}

function outcome(her: Companion, did: string, edited: readonly Entry[]): string[] {
  const [only, other] = edited
  if (only && !other) return [`${did} ${memoryText(only, her.scene())}`]
  return [`${did} ${edited.length} 条`, ...lines(her, edited)]
}

async function pin(her: Companion, typed: string, pinned: boolean): Promise<string> {
  const edited = await editEach(her, typed, (state, id, scene) => reviseMemory(state, id, { pinned }, scene))
  const { standing } = her.sections()
  const crowded = pinned && edited.some(({ text }) => !standing.includes(quote(text).replace(/…$/, '')))
  return report(
    ...outcome(her, pinned ? '已置顶' : '已取消置顶', edited),
    crowded && '注意：置顶的太多，没法每轮都带上；它不会被挤掉，聊到时会想起来',
  )
}

async function forget(her: Companion, typed: string): Promise<string> {
  const edited = await editEach(her, typed, forgetMemory)
  return report(...outcome(her, '已忘掉', edited), '注意：说过这件事的会话里，模型还看得到聊天记录')
}

export const memory: Command = {
  name: 'memory',
  description: { zh: '查看、搜索、添加、置顶或忘掉记忆', en: 'List, search, add, pin or forget memories' },
  hint: {
    zh: 'list [页] | search 词 | add 内容 | pin 编号 | unpin 编号 | forget 编号',
    en: 'list [page] | search words | add text | pin number | unpin number | forget number',
  },
  run({ runtime, input }) {
    const her = runtime.home.companion
    const typed = unquoted(input)
    if (!typed || pageIn(typed)) return list(her, typed)
    const verb = opening(typed, VERBS)
    if (!verb) throw refusal(typed, VERBS)
    const rest = unquoted(verb.rest)
    if (verb.key === 'pin' || verb.key === 'unpin') return pin(her, rest, verb.key === 'pin')
    return { list, search, add, forget }[verb.key](her, rest)
  },
}
