/** `/mianmian-profile`: who the user is to her. */
import { InputError, ShapeError } from '../../base/shape.js'
import { PROFILE_LABELS, profileLines, report } from '../../companion/report.js'
import { type Profile, profileShape, setProfile } from '../../engine/index.js'
import { type Choices, type Command, choose, match, opening, refusal, unquoted } from './command.js'

type Field = keyof Profile

const FIELDS: Choices<Field> = {
  name: ['称呼', '名字', '昵称', '姓名', '叫我', 'nickname'],
  gender: ['性别', 'sex'],
  met: ['怎么认识的', '怎么认识', '认识', '相识'],
  birthday: ['生日', 'birth'],
}
const GENDERS: Choices<NonNullable<Profile['gender']>> = {
  male: ['男', '男生', '男性', '男的', 'man', 'm'],
  female: ['女', '女生', '女性', '女的', 'woman', 'f'],
  other: ['其他', '其它', '非二元', 'nonbinary'],
}
const VERBS: Choices<'show' | 'set' | 'clear'> = {
  show: ['查看'],
  set: ['设置'],
  clear: ['清除', '清空', '删除', 'unset', 'remove'],
}

function readValue(field: Field, typed: string): string | null {
  const label = PROFILE_LABELS[field]
  if (!typed) throw new InputError(`${label}要写上内容；想清掉就用 /mianmian-profile clear ${field}`)
  if (match(typed, VERBS) === 'clear') return null
  if (field === 'gender') return choose(typed, GENDERS)
  const text = unquoted(typed)
  const value = field === 'birthday' ? text.normalize('NFKC').replace(/\s|^\d{4}\s*[-/.年]/g, '') : text
  return profileShape.fields[field].parse(value.replace(/\s+/g, ' '), label) ?? null
}

/** `name 阿泽 gender 男`. How they met is free text, so it takes the rest of the line. */
function changesIn(typed: string): Partial<Record<Field, string | null>> {
  const field = opening(typed, FIELDS)
  if (!field) throw refusal(typed, { ...FIELDS, clear: VERBS.clear })
  const gaps = field.key === 'met' ? [] : [...field.rest.matchAll(/[\s,，;；]+/g)]
  const after = ({ index = 0, 0: gap }: RegExpMatchArray): string => field.rest.slice(index + gap.length)
  const end = gaps.find((gap) => opening(after(gap), FIELDS))
  const value = readValue(field.key, field.rest.slice(0, end?.index))
  const others = end ? changesIn(after(end)) : {}
  if (field.key in others) throw new ShapeError(PROFILE_LABELS[field.key], '写了两次')
  return { [field.key]: value, ...others }
}

export const profile: Command = {
  name: 'profile',
  description: '你的称呼、性别、生日，和你们怎么认识的',
  hint: 'name 称呼 | gender 性别 | birthday 3月2日 | met 怎么认识的 | clear 项目',
  async run({ runtime, input }) {
    const her = runtime.home.companion
    const verb = opening(input, VERBS)
    if (!input || (verb?.key === 'show' && !verb.rest)) {
      const usage = '用法：/mianmian-profile name 称呼｜gender 男｜birthday 3月2日｜met 大学同学｜clear name'
      return report(`${her.persona.name}知道的你`, ...profileLines(her.state.profile), usage)
    }
    const changes =
      verb?.key === 'clear' ? { [choose(verb.rest, FIELDS)]: null } : changesIn(verb?.key === 'set' ? verb.rest : input)
    const saved = await her.change((state) => setProfile(state, changes))
    const labels = Object.keys(changes).map((field) => PROFILE_LABELS[field as Field])
    const did = Object.values(changes).every((value) => value === null) ? '已清除' : '已更新'
    return report(did + labels.join('、'), ...profileLines(saved))
  },
}
