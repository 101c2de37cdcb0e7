/**
 * Takes out what a model writes about its reply and not to the user: reasoning, remarks on its role, tool calls without
 * tags, and echoes of its cue.
 */
import { regex } from '../../language/notation.js'
import { mergeLanguages } from '../../language/patterns.js'
import { fold } from '../fold.js'
import { saysAnything } from '../note.js'
import { STAGING } from './gesture.js'
import { coverLiterals, rewrite, without } from './literal.js'

export const FAULTS = mergeLanguages(({ replyFaults }) => replyFaults)

const MARKS = [FAULTS.ofUser, FAULTS.ofReply, FAULTS.ofRole]
const PLANNING = regex()`^(?:${FAULTS.hesitation}[,。. ]+)?${FAULTS.planning}`
const UNSPOKEN = regex()`^[ *#>【[]*${FAULTS.unspokenLabel}[*】\]]* ?[:\]】]`
const FOOTNOTE = regex()`^${FAULTS.footnoteLabel} ?:`
/** A `name: value` line, and the values that only a program keeps: a signed number, a fraction of one, an identifier, more pairs. */
const FIELD = /^[ *-]*[\p{L}_][\p{L}_ ]{0,19} ?: ?[^:/\s)(]/u
const RECORD = /^[^:]*(?:[a-z]_[a-z][^:]*:|: ?(?:[+-]\d{1,2}|0\.\d+|\d+\/100|true|false|null|[a-z]+_[a-z_]+)$|:.*\|.*:)/
/** A template's slot that was never filled, standing by itself. */
const SLOT = /(?<=^|[。！？!?~～] ?)\{\{ ?[a-z][\w.]{0,40} ?\}\}(?= ?$)/gim
const BRACKETED = /[（(【[][^（(【[\]】)）\n]{4,300}[)）】\]]/g
const SENTENCE = /[^。！？!?]*?(?:[。！？!?]+[”"]?|\.(?= |$)|$)/g
/** Characters of a line that are judged. */
const READ = 600

const forMatching = (line: string): string => fold(coverLiterals(line.slice(0, READ))).trim()
const marksIn = (folded: string): number => MARKS.filter((mark) => mark.test(folded)).length

/** Whether the model announces its part: 好的，现在我是林夏了. */
const takesRole = (folded: string, names: readonly string[]): boolean =>
  names.some((name) => folded.includes(name) && FAULTS.takesRole.test(folded.slice(0, folded.indexOf(name))))

/** What is left of a line once its reasoning is out. `followsReasoning`: the whole line before was reasoning. */
function spokenPart(line: string, names: readonly string[], followsReasoning: boolean): string {
  const folded = forMatching(line)
  const sentences = line.length > READ ? [line] : (line.match(SENTENCE) ?? []).filter(Boolean)
  const each = sentences.map((sentence) => (sentence === line ? folded : forMatching(sentence)))
  const label = each.findIndex((sentence) => UNSPOKEN.test(sentence))
  if (label >= 0) return sentences.slice(0, label).join('')
  const marks = marksIn(folded) + (takesRole(folded, names) ? 2 : 0)
  if (marks < (followsReasoning ? 1 : 2) && !each.some((sentence) => PLANNING.test(sentence))) return line
  const marked = each.map((sentence) => marksIn(sentence) > 0 || PLANNING.test(sentence) || takesRole(sentence, names))
  return sentences.filter((_, at) => at < marked.indexOf(true) || at > marked.lastIndexOf(true)).join('')
}

/** Where the JSON value that opens at `from` ends, or the text does. */
function jsonEnd(text: string, from: number): number {
  const marks = /"(?:[^"\\\n]|\\.)*"|[{}[\]]/g
  marks.lastIndex = from
  let depth = 0
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (mark[0].length === 1) depth += '{['.includes(mark[0]) ? 1 : -1
    if (depth === 0) return marks.lastIndex
  }
  return text.length
}

/** A JSON object outside code is a tool call or a record, since nobody types one in a chat. */
function withoutJson(text: string): string {
  const opening = /(?:\[\s{0,20})?\{\s{0,20}"[^"\n]{1,60}" ?:/g
  const seen = coverLiterals(text)
  let kept = ''
  let done = 0
  for (let found = opening.exec(seen); found; found = opening.exec(seen)) {
    kept += text.slice(done, found.index)
    done = opening.lastIndex = jsonEnd(text, found.index)
  }
  return kept + text.slice(done)
}

/** A call with named arguments, or what is left of one when its JSON has gone. */
const CALL =
  /^ ?(?:[a-z]+[_.][\w.]{1,40} ?\((?:\w{1,30} ?[=:][^\n]{0,400})?\);?|(?:tool|function)[_ ]\w{1,20} ?:.*) ?$/gim

/** A run of `name: value` lines goes if any of them is a program's record. 时间：周六 stays, as does a lone 汇率：0.92. */
function withoutRecords(text: string): string {
  const runs: string[][] = [[]]
  for (const line of text.split('\n')) {
    if (FIELD.test(forMatching(line))) runs.at(-1)?.push(line)
    else runs.push([line], [])
  }
  const isRecord = (line: string): boolean => FIELD.test(forMatching(line)) && RECORD.test(forMatching(line))
  return runs
    .flatMap((run) => (run.some(isRecord) && (run.length > 1 || /^[ *-]*[a-z]/i.test(run[0] ?? '')) ? [] : run))
    .join('\n')
}

/** Whether what is left of a reply may still be talk about it. That is too unsure to cut, but worth asking again for. */
export function soundsMeta(bubbles: readonly string[]): boolean {
  const lines = bubbles.map((bubble) => fold(coverLiterals(bubble.slice(0, READ))))
  const text = lines.join('。')
  const labelled = lines.filter((line) => /^[a-z][a-z ]{2,19}: ?\S+$/.test(line)).length
  return marksIn(text) > 1 || FAULTS.coaching.test(text) || /\{\{ ?[a-z]|<\||\|>/.test(text) || labelled > 1
}

/** Whether the folded text in a bracket is the model's, and not hers. */
const isModelsRemark = (inner: string): boolean =>
  [UNSPOKEN, PLANNING, FAULTS.reportsObeying].some((sign) => sign.test(inner)) ||
  (FAULTS.ofRole.test(inner) && !FAULTS.mimics.test(inner)) ||
  marksIn(inner) >= (FOOTNOTE.test(inner) ? 1 : 2)

/** `names` are hers, folded. */
export function withoutAsides(text: string, names: readonly string[]): string {
  const unfilled = text.includes('{') ? without(withoutJson(text), SLOT) : text
  const plain = without(/[:：]/.test(unfilled) ? withoutRecords(unfilled) : unfilled, CALL)
  const unremarked = rewrite(plain, BRACKETED, (found) => (isModelsRemark(fold(found.slice(1, -1))) ? '' : found))
  let followsReasoning = false
  return unremarked.replace(/^.+$/gm, (line) => {
    const spoken = spokenPart(line, names, followsReasoning)
    followsReasoning = spoken === ''
    return spoken
  })
}

/** A cue in its own brackets, closed or cut off. 〔2024〕 and the like, with no Chinese in them, are ordinary. */
const CUE =
  /〔(?=[^〔〕]{0,40}\p{sc=Han})(?:[^〔〕]*〕|[^〔〕\n]*$)|〔[a-z]\d[^〔〕\n]*〕?|[[【(（][a-z]\d \d\d?:\d\d [^[\]【】\n]{0,300}[\]】)）]/gmu
/** A note with its tags forgotten. */
const PLAIN_NOTE = /^note ?[:：][^\n]*$|[[(（]note ?[:：][^[\]()（）\n]*[\])）]/gim

/** Whether a line is the cue, or a stretch of it, without the brackets. Saying what the cue told her to say is not. */
function echoes(line: string, cue: string): boolean {
  const words = line.trim().replace(/[。〕]$/, '')
  const mark = /〔([a-z]\d )/.exec(cue)?.[1]
  if (mark && words.startsWith(mark)) return true
  return STAGING.cueWording.test(words) && cue.includes(words) && !cue.includes(`“${words}`)
}

/** Adds the notes that it finds to `notes`. */
export function withoutEchoes(text: string, cue: string | undefined, notes: string[]): string {
  const rest = rewrite(without(text, CUE), PLAIN_NOTE, (found) => {
    const body = found.replace(/^.?note ?[:：]|[\])）]$/gi, '')
    if (!saysAnything(body)) return found
    notes.push(body)
    return ''
  })
  return cue ? rest.replace(/^.+$/gm, (line) => (echoes(line, cue) ? '' : line)) : rest
}
