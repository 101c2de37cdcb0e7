/** Asking to be reminded, woken or called, and proposing to do something together. */
import { withoutLiterals } from '../dates.js'
import { repeatIn, splitTime } from '../time/moment.js'
import { type Clause, type Request, trimmed } from './request.js'

/** `sure`: it can only mean reminding. The others also name, order or invite, and need a time. */
const VERB =
  /(?<sure>帮我记[着住](?=.*[点:])|提醒(?:一?下)?我(?!们)|[设定订]置?一?个(?:提醒|闹钟)|(?<!^(?:so |just )?you )\bremind me\b(?! (?:of (?:my|a|an|some)|what|who|how|why|where|again)\b)|\bset (?:me )?(?:an? )?(?:reminder|alarm)(?: for)?\b|\bdon['’]?t let me forget\b)|(?<wake>[叫喊]醒我|把我[叫喊](?:醒|起来)|\bwake me(?: up)?\b)|[叫喊催戳吱](?:一?下)?我(?!们)|(?:跟|和|给)我说一声|给我发个?消息|来?找我(?=$|[吧呗啊呀哈聊好行])|\b(?:ping|text|message|nudge) me\b/
/** All that may stand before the verb when it is she who is asked, and now: not 我妈, 没, 谢谢 or 说好. */
const ASKING =
  /^(?:[\s,:]|(?![妈爸哥姐弟妹奶爷姥叔舅姑婆谢请你您那再也就都要能在好嗯哦从起整])(\p{sc=Han})\1|宝贝|亲爱的|对了|以后|从|开始|起|到时候?|到点|到了|的时候|左右|之?前|整|准时|麻烦|拜托|记得|记着|别忘了|不要忘了|一定|千万|能不能|可不可以|可以|能否|要不|帮我|帮忙|给我|然后|还有|顺便|另外|还是|改成|改到|[请你您那再也就都要能在好嗯哦]|\b(?:hey|hi|oh|ok|okay|and|also|so|then|just|please|pls|can|could|will|would|you|u|btw|actually|remember|to|i need|i want)\b)*$/u
/** After a clause of its own that was not set apart: 我三点开会到时候提醒我. */
const ASKS_AT_LAST = /(?:到时候?|记得|别忘了|麻烦你?|请你?|帮我)$/
/** A time that no rule reads, such as 等我到家以后 or 每隔一会: the request is plain, and only its hour is not. */
const UNREAD_TIME = /(?:[以之秒]后|的时候)$|^每隔?$/
const SOMEONE_ELSE = /[他她]|[让叫]|说|没|不记得/
/** What follows the verb when it tells of reminding and does not ask for it. */
const TOLD_OF = /^(?:了|过|的(?!时候)|来着|干[嘛啥吗]|没有?\??$|呢)/
const A_PROPOSAL =
  /(?:一起(?![床来])|一块儿?|陪我)(?=.{2})|\b(?:let['’]?s|shall we|wanna|(?:do you )?want to(?=.*\b(?:together|with me)\b))\s/
const PROPOSING = /^(?:[\s,]|咱们?|咱俩|我们|要不要?|不如|[那就你来再]|\b(?:hey|so|ok|then)\b)*$/
const MORNING = /起床|起来|早[饭餐]|\b(?:get up|breakfast)\b/
const EVENING = /电影|晚[饭餐]|睡觉|追剧|\b(?:film|movie|dinner|bed)\b/
const PLACED = /[早晚午晨夜后]|分钟|小时|会儿?|[ap]\.?m\b|morning|noon|evening|night|\bin\b/i
const HOUR = /[点:：]|\d|\bat\b/i

/** An hour that could be either is placed by its purpose: one gets up in the morning. */
function placed(when: string, purpose: string, wakes = false): string {
  if (!HOUR.test(when) || PLACED.test(when)) return when
  const plain = withoutLiterals(purpose)
  const anotherDay = /[天周号日]|tomorrow|day/i.test(when)
  if (anotherDay && (wakes || MORNING.test(plain))) return `${when} 早上`
  return anotherDay && EVENING.test(plain) && !/[1-6一两三四五]\s?[点:：]/.test(when) ? `${when} 晚上` : when
}

const DAY = /[天周号日晚早月]|礼拜|星期|day|tomorrow|tonight/i
const withoutSubject = (rest: string): string =>
  trimmed(rest.replace(/^i (?:have|need)(?: to)? |^(?:我们?)?[要得有的]?/i, ''))

export function readReminder(clause: Clause, others: readonly Clause[], next?: Clause): Request | undefined {
  const found = VERB.exec(clause.plain)
  if (!found) return undefined
  const { sure, wake } = found.groups ?? {}
  const before = splitTime(clause.text.slice(0, found.index))
  const lead = withoutLiterals(before.rest)
  const joined = ASKS_AT_LAST.test(lead) && !SOMEONE_ELSE.test(lead)
  const tail = clause.text.slice(found.index + found[0].length)
  if (
    sure &&
    UNREAD_TIME.test(lead) &&
    !SOMEONE_ELSE.test(lead) &&
    !ASKING.test(lead) &&
    !TOLD_OF.test(withoutLiterals(tail))
  )
    return { kind: 'remind', what: trimmed(tail), when: '', explicit: true }
  if ((!ASKING.test(lead) && !joined) || TOLD_OF.test(withoutLiterals(tail))) return undefined
  if (/昨|前天|yesterday/.test(before.when)) return undefined

  // In 九点提醒我十点开会 the second hour is part of the purpose.
  const after = HOUR.test(before.when) || /后|提前/.test(before.when) ? { when: '', rest: tail } : splitTime(tail)
  const own = `${before.when} ${after.when}`.trim()
  const context = others.find(({ when, plain }) => when && !VERB.test(plain))
  const lacksHour = own === '' || /^提前|before|early|ahead/.test(own)
  const lacksDay = HOUR.test(own) && !DAY.test(own) && !/分钟|小时|\bin\b/i.test(own)
  const borrowed =
    lacksHour || (context && repeatIn(context.when) && !HOUR.test(context.when))
      ? context?.when
      : lacksDay
        ? (context ?? others.find(({ when }) => DAY.test(when)))?.when.match(
            /^.*?(?:天|[号日]|[周期拜].|tomorrow|day)/i,
          )?.[0]
        : ''
  const when = `${borrowed ?? ''} ${own}`.trim()
  if (!sure && !(wake ? when : own)) return undefined
  // 今天叫我加班 tells of an order, where 今天三点叫我 asks for a call.
  if (!sure && !wake && !HOUR.test(own) && !/[后早每]|分钟|小时|会儿?|明|every|tomorrow/.test(own)) return undefined

  const inSameClause = ASKING.test(lead) ? '' : before.rest.replace(ASKS_AT_LAST, '')
  const beside = context ?? others.find(({ plain }) => /^我[要得去在]|^i /.test(plain)) ?? (sure ? next : undefined)
  const told = withoutSubject(inSameClause || (beside?.rest ?? ''))
  const what = trimmed(after.rest) || (wake ? (/[a-z]/.test(wake) ? 'wake up' : '起床') : told)
  const from = borrowed || !trimmed(after.rest) ? beside : undefined
  return { kind: 'remind', what, when: placed(when, what, wake !== undefined), explicit: true, from }
}

export function readInvitation(clause: Clause): Request | undefined {
  const rest = withoutLiterals(clause.rest)
  const found = A_PROPOSAL.exec(rest)
  if (!found || !clause.when || !PROPOSING.test(rest.slice(0, found.index)) || /[了过]/.test(rest)) return undefined
  const english = /[a-z]/.test(found[0])
  const what = trimmed(clause.rest.slice(found.index + (english ? found[0].length : 0)).replace(/怎么样|咋样/, ''))
  return { kind: 'invite', what, when: placed(clause.when, what), explicit: false }
}
