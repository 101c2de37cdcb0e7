/** Tells a piece of work from talk about work. What it misses, the model's reading or its `work` note finds. */
import { mergeLanguages } from '../../language/patterns.js'
import { findAll, holds } from '../grammar.js'
import { BLANKED } from '../secrets.js'
import type { Signal } from '../signals.js'
import type { Message } from './message.js'

export const WORK = mergeLanguages(({ work }) => work)

const EXTENSIONS =
  'tsx?|jsx?|[mc]js|json[lc]?|py|ipynb|java|kt|go|rs|cpp|cc|hpp|cs|rb|php|swift|vue|html?|s?css|sql|sh|ps1|bat|ya?ml|toml|ini|conf|cfg|xml|md|txt|csv|log|lock|env|xlsx?|docx?|pptx?|pdf'

/** Code, logs, paths and commands: work wherever they stand, in any language. */
const CODE = new RegExp(
  [
    '```|`[a-z_$./-][^`\\n]{1,80}`',
    String.raw`\b(?:function ?\w{0,40} ?\(|(?:const|let|var|int|val) (?:mut )?\w{1,40}(?:: ?\w{1,20})? ?=|(?:def|fn|func|void) \w{1,60} ?[(<]|class \w{1,40} ?(?:[{(]|:$|extends))`,
    String.raw`\b(?:import [\w{*][^\n]{0,80}(?:from |;| as )|from [\w.]{1,60} import |public (?:static|class)|(?:if|for|while) ?\([^\n]{1,80}\) ?\{)|^import [\w.]{1,60}$|#include ?[<"]|#!/`,
    String.raw`\b(?:select [^\n]{1,120} from \w|insert into \w|update \w{1,40} set |delete from \w|(?:create|alter|drop) table)`,
    String.raw`\b[a-z_]\w{1,40}\.[a-z_]\w{1,40}\(|\b[a-z_]\w{2,40}\((?:\)|["'\d]|\w{1,20}[,.=])|\) ?=> ?[\w{(]|\w (?:===?|!==?|\+=|:=) \w|\w::\w|\{\s{0,8}"\w{1,40}" ?:`,
    String.raw`</(?:div|span|p|a|html|body|script|style|template|li|ul|button|table)>|<(?:div|img|input|\?php|!doctype)\b|\{ ?[a-z-]{3,30}: ?[^\n{}]{1,40};|\w\);$`,
    String.raw`traceback \(most|[a-z](?:error|exception)\b(?<!terror)|\b(?:error|fatal|panic|warning)(?:\[\w{1,8}\]| ts\d{4})?:|npm err|segmentation fault|core dumped|command not found|permission denied|no such file|cannot (?:find module|read propert)|is not (?:defined|a function)|\be(?:noent|acces|perm|connrefused|addrinuse)\b|exit code`,
    String.raw`\w\.(?:${EXTENSIONS})\b|\b[a-z]:\\\w|(?<![\w/])(?:~|\.\.?)/[\w.]{2}|(?<![\w/])/(?:usr|etc|var|home|tmp|opt|bin|api|users|mnt|dev)\b|\b(?:src|lib|tests?|docs|dist|app|packages)/|\b(?:localhost|127\.0\.0\.1)\b|\.(?:gitignore|env|bashrc|zshrc)\b`,
    String.raw`\b(?:git (?:add|commit|push|pull|rebase|merge|status|diff|log|clone|checkout|reset|stash|branch)|(?:npm|pnpm|yarn|pip3?|cargo|brew|apt|apt-get|conda|mvn|uv) (?:i|install|run|add|test|build|update|start|ci)|docker[ -](?:run|build|compose|ps|exec)|go (?:mod|build|test|vet)|kubectl|systemctl|chmod|sudo|mkdir|npx|pytest|(?:ls|rm|grep|curl|ps|tar|ssh|node|python3?) --?[a-z]{1,12})\b|^(?:ls|pwd|make|cd [\w.~/]{1,80})$`,
  ].join('|'),
  'm',
)

const ALWAYS_PERSONAL: readonly Signal[] = ['goodnight', 'minor']
/** A follow-up is about her answer, and these are about the two of them. */
const OF_LIFE: readonly Signal[] = ['about-her', 'affection', 'caring', 'greeting', 'goodbye', 'ai-question', 'favour']
const OF_THEIR_DAY: readonly Signal[] = ['sharing', 'low', 'happy']

const countDistinct = (pattern: RegExp, text: string): number =>
  new Set(findAll(pattern, text).map(([word]) => word)).size

const mentionsWork = (text: string): boolean => holds(WORK.technical, text) || holds(WORK.looselyTechnical, text)

const isGossip = (text: string): boolean =>
  WORK.gossip.test(text) && WORK.idleQuestion.test(text) && !WORK.broken.test(text)

export function isTask({ withoutLinks, text }: Message): boolean {
  if (holds(CODE, withoutLinks)) return true
  const handsOver = WORK.handsOver.test(text)
  const onlyTells = !handsOver && WORK.tellsOfWork.test(text)
  if (holds(WORK.job, text) && (!onlyTells || /[:\n]/.test(text) || WORK.orders.test(text))) return true
  if (onlyTells) return false
  const technical = countDistinct(WORK.technical, text)
  if (technical > 0 && handsOver) return true
  if (WORK.aboutHer.test(text) || isGossip(text)) return false
  const isBroken = WORK.broken.test(text)
  const wantsHelp = isBroken || WORK.asks.test(text)
  if ((technical > 0 && wantsHelp) || (isBroken && WORK.software.test(text))) return true
  if (technical + countDistinct(WORK.looselyTechnical, text) < 2 || WORK.ofPeople.test(text)) return false
  // People type to an assistant as to a search box: python 列表去重.
  const clauses = text.split(/[,。!;]+(?!$)/).length
  return wantsHelp ? clauses <= 2 : technical > 0 && clauses === 1
}

/** For a message that asks for a reminder: "remind me to fix the bug" is only that, but a script to remind is a task. */
export const isOnlyReminder = ({ withoutLinks, text }: Message): boolean =>
  !holds(CODE, withoutLinks) && !mentionsWork(text.replace(WORK.reminder, '')) && !WORK.buildsOne.test(text)

export const isConditionalReminder = ({ folded }: Message): boolean => WORK.conditionalReminder.test(folded)

/**
 * What a message would be after work: plainly talk, a follow-up to the work in hand, or neither for sure. Terse work
 * must never pass for talk. `confides`: the message asks her to remember something.
 */
export function readAfterWork({ text }: Message, signals: readonly Signal[], confides: boolean): Signal | undefined {
  const has = (signal: Signal): boolean => signals.includes(signal)
  if (has('continue')) return undefined
  if (WORK.rewords.test(text) || text.includes(BLANKED)) return 'follow-up'
  if (ALWAYS_PERSONAL.some(has) || WORK.callsOffWork.test(text)) return 'personal'
  const technical = mentionsWork(text)
  const points = WORK.pointsAtWork.test(text)
  if ((confides || has('affection') || WORK.everydayLife.test(text)) && !points && !technical) return 'personal'
  if (OF_LIFE.some(has) || isGossip(text)) return undefined
  const followsUp = OF_THEIR_DAY.some(has)
    ? (points && technical) || WORK.triedIt.test(text)
    : points || technical || WORK.asksMore.test(text)
  return followsUp ? 'follow-up' : undefined
}
