/** Takes out the tags in which a model writes for itself or for the engine: reasoning, tool calls and notes. */
import { regex, whole } from '../../language/notation.js'
import { NOTE_WORDS, saysAnything } from '../note.js'
import { BAR, CLOSE, CLOSERS, OPEN, OPENERS, SLASH, TOKEN } from './brackets.js'
import { STAGING } from './gesture.js'
import { INLINE_CODE, without } from './literal.js'

/** These tags are a model's even when they are never closed, or never opened. */
const REASONING = whole(STAGING.reasoningTag)
const KNOWN = ['note', 'think', 'thinking', 'tool_call', 'tool_use', 'function_calls', 'invoke']
/** Tags around what she does say. Any other pair of tags hides what it holds. */
const WRAPPERS = regex()`^(?:${STAGING.speechTag}|[bip]|em|strong)$`
/** Markup that she may be talking about. */
const HTML =
  /^(?:[abipsu]|br|hr|em|strong|div|span|img|ul|ol|li|h\d|table|t[rdh]|input|button|form|script|style|html|head|body|video|code|pre)$/

/** A name may follow a vendor's prefix, as in <｜DSML｜invoke> or <fn:call>. */
const NAME = String.raw`(?<prefix>(?<vendor>${BAR}{1,2} ?[a-z]{1,12} ?${BAR}{1,2} ?${SLASH}?)|[a-z]{1,12}:)?(?<name>[a-z][\w.-]{0,39}|\p{sc=Han}{1,8})`
/** What follows an attribute's `=`. A look-alike bracket inside quotes, as in a title, does not end the tag. */
const VALUES = String.raw`(?:(?:"[^"<>＜＞\n]{0,300}"|[^"${OPENERS}${CLOSERS}\n]){0,300}|[^<>＜＞\n]{0,300}?)`
const TAG = String.raw`${OPEN} ?(?<slash>${SLASH})? ?${NAME}(?<rest> ?/| ?=${VALUES}| [\w-]{1,30}=${VALUES})?${BAR}{0,2} ?${CLOSE}`
const SQUARE_TAG = String.raw`[\[【](?<squareSlash>/)?(?<squareName>[a-z][a-z_ ]{0,23}|\p{sc=Han}{1,8})[\]】]`
const COMMENT = String.raw`(?<comment><!--[^<]{0,2000}?(?:-->|$(?![\s\S])))`
const TOKEN_OPEN = `${OPEN}${BAR}{1,2}`
const TOKEN_CLOSE = `${BAR}{1,2}${CLOSE}`
/** Between control tokens stands the name of a speaker or a channel. Any channel but the final one is not for the user. */
const HIDDEN_CHANNEL = `${TOKEN_OPEN}channel${TOKEN_CLOSE}(?!final)[^${OPENERS}]{0,80}${TOKEN_OPEN}message${TOKEN_CLOSE}`
const SPEAKER = String.raw`${TOKEN_OPEN}(?:\w{0,8}start\w{0,12}|channel)${TOKEN_CLOSE}[a-z]{1,12}(?=\n|${TOKEN_OPEN})`
const HEADER = regex('g')`${HIDDEN_CHANNEL}(?:(?!${TOKEN_OPEN})[^<])*|${SPEAKER}`
const CLOSING = regex('giu')`[${OPENERS}\[【] ?${SLASH} ?${NAME}[a-z_ ]{0,16}[${CLOSERS}\]】]`
const FENCE = '^[ \\t]{0,8}(?<fence>`{3,}(?=[^`\\n]*$)|~{3,}(?=[a-z]*$))'
const MARKS = regex('gimu')`${FENCE}|${INLINE_CODE}|${TAG}|${SQUARE_TAG}|${TOKEN}|${COMMENT}`
const FENCE_END = new RegExp(`\\n[ \\t]*(\`{3,}|~{3,})[ \\t]*(?=\\n|$|${OPEN}(?:note|${BAR}))`, 'g')
const ENDS_IN_SLASH = regex()`${SLASH}$`
const ANY_OPENER = regex()`[${OPENERS}[【]`
/** Look-alike brackets also hold titles and quotations, so a tag in them needs more evidence than one in these. */
const PLAIN_OPENER = /^[<＜[【]/
const CUT_TAG = regex('i')`${OPEN}(${SLASH}?)([a-z_-]{0,20})( [a-z]+=[^<>\n]{0,300})?$`
const CUT_TOKEN = regex(
  'iu',
)`${OPEN}${SLASH}? ?${BAR}{1,2} ?[a-z](?:[\w▁]|${BAR}){0,40}(?: [^<${CLOSERS}\n]{0,300})?$|(?<=[\n\p{sc=Han}。！？])${OPEN}${SLASH}?${BAR}{1,2}$`
/** A tag of the user's as `defuse` leaves it. An echo of one is hidden, but is no note of hers. */
const DEFUSED = /^‹.*[>＞]$/
const TAG_IN_NOTE = new RegExp(`(?:<|${OPEN}(?:${SLASH}|${BAR}|$)).*`, 's')
/** What reads as a note at the end of the text before a closing tag that nothing opened. */
const UNOPENED_NOTE = regex('u')`(?:\b[a-z]+[;；]|(?<!\p{L})${NOTE_WORDS.back}[:：]|\b[a-z]+$)[^\n]*$`

export interface Tag {
  readonly name: string
  readonly closes: boolean
  readonly hidesNothing: boolean
  /** Is written with bars, as only a model's own markup is. */
  readonly isControl?: boolean
}

function nameOf(written: string): string {
  const lower = written
    .toLowerCase()
    .replace(/^notes$/, 'note')
    .replace(/ .*/, '')
  return REASONING.test(lower) ? 'think' : lower
}

/** For each name, where it is last closed. */
const closingsIn = (text: string): Map<string, number> =>
  new Map([...text.matchAll(CLOSING)].map(({ groups, index }) => [nameOf(groups?.name ?? ''), index]))

function tokenTag(token: string): Tag {
  const closes = /^(?:\/|end)|end$/i.test(token)
  if (/think|thought|reasoning/i.test(token)) return { name: 'think', closes, hidesNothing: false, isControl: true }
  return {
    name: 'tool',
    closes,
    hidesNothing: !/calls?(?:[▁_]|$)/i.test(token) || /argument/i.test(token),
    isControl: true,
  }
}

/** Undefined for what only looks like a tag: <三体>, List<String>, [捂脸]. */
function tagOf({ 0: all, groups = {}, index, input }: RegExpExecArray, closings: Map<string, number>): Tag | undefined {
  const { name: written = groups.squareName, slash = groups.squareSlash, prefix, vendor, rest, token, comment } = groups
  if (comment) return { name: 'comment', closes: false, hidesNothing: true }
  if (token) return tokenTag(token.trim())
  if (!written) return undefined
  const name = nameOf(written)
  if (HTML.test(name) && !prefix && !(WRAPPERS.test(name) && closings.has(name))) return undefined
  const closed = (closings.get(name) ?? -1) > index
  const isModelWord = (name === 'think' || KNOWN.includes(name) || name.includes('_')) && /^[a-z]/i.test(written)
  const mayBeTitle = !isModelWord || /^(?:《|[〈\u2329«‹] ?[A-Z])/.test(all)
  if (!PLAIN_OPENER.test(all) && !slash && !closed && !vendor && !rest && mayBeTitle) return undefined
  const known = name === 'note' || (name === 'think' && /^[a-z]/i.test(written))
  const angled = !groups.squareName && /^[a-z]/i.test(written)
  const standsApart =
    prefix || rest || (/^[a-z][a-z_-]{3}/.test(written) && !/\w/.test(input[index - 1] ?? '')) || KNOWN.includes(name)
  if (!slash && !closed && !known && !(angled && standsApart)) return undefined
  // A tag in mid-sentence that nothing closes is a mark, such as a pause, and the sentence goes on.
  const marks = !slash && !closed && !known && !prefix && /[，,、…]/.test(input[index - 1] ?? '')
  const hidesNothing = marks || WRAPPERS.test(name) || (rest?.endsWith('/') ?? false)
  const closes = slash !== undefined || ENDS_IN_SLASH.test(vendor ?? '')
  return { name, closes, hidesNothing, isControl: vendor !== undefined }
}

/** Where the code block that opened before `from` ends. */
function fenceEnd(text: string, from: number, fence: string): number {
  FENCE_END.lastIndex = from
  for (let match = FENCE_END.exec(text); match; match = FENCE_END.exec(text))
    if (match[1]?.startsWith(fence)) return FENCE_END.lastIndex
  return text.length
}

/** Takes off a tag that the end of the reply cut short. A face that ends in `<` is no such thing. */
function withoutCutTag(text: string, tokensOnly: boolean): string {
  const tail = text.trimEnd().slice(-400)
  const token = CUT_TOKEN.exec(tail)?.[0]
  if (token) return text.trimEnd().slice(0, -token.length)
  const cut = !tokensOnly && CUT_TAG.exec(tail)
  if (!cut) return text
  const [all, slash, start = ''] = cut
  if (!PLAIN_OPENER.test(all) && !slash && !(start && KNOWN.some((name) => name.startsWith(start)))) return text
  const before = tail[cut.index - 1] ?? '\n'
  const isTag = start
    ? !(start.length > 1 ? /[\w>]/ : /[\w> ]/).test(before) ||
      (start.length > 1 && KNOWN.some((name) => name.startsWith(start.toLowerCase())))
    : slash || all.length > 1 || /[\n\p{sc=Han}。]/u.test(before)
  return isTag ? text.trimEnd().slice(0, -all.length) : text
}

/** A note that is never closed ends with its line, or at a tag in it. */
function unclosedNote(text: string, from: number): { body: string; end: number } {
  const line = /^\s*[^\n]*/.exec(text.slice(from))?.[0] ?? ''
  const end = from + line.length
  if (end < text.length || TAG_IN_NOTE.test(line)) return { body: line.replace(TAG_IN_NOTE, ''), end }
  // The reply was cut off in the note. back:1 may be the start of back:15, so a last part with a value is left out.
  const lastPart = Math.max(line.lastIndexOf(';'), line.lastIndexOf('；'), line.lastIndexOf('\n')) + 1
  return { body: /[:：]/.test(line.slice(lastPart)) ? line.slice(0, lastPart) : line, end }
}

const endsInCode = (text: string): boolean => (text.match(/^[ \t]{0,8}```/gm)?.length ?? 0) % 2 === 1

/**
 * Takes out tags with what they hide, and gives the bodies of the notes. Tags inside code are code. With `only`, a
 * tag that it does not accept is left as text.
 */
export function withoutTags(
  written: string,
  only?: (tag: Tag, match: RegExpExecArray) => boolean,
): { text: string; notes: string[] } {
  if (!ANY_OPENER.test(written)) return { text: written, notes: [] }
  const text = without(written, HEADER)
  const closings = closingsIn(text)
  let shown = ''
  let notes: string[] = []
  /** The name of the open tag whose content is being skipped. */
  let inside: string | undefined
  let hasThought = false
  let done = 0
  MARKS.lastIndex = 0
  for (let match = MARKS.exec(text); match; match = MARKS.exec(text)) {
    const fence = match.groups?.fence
    if (fence && !inside) MARKS.lastIndex = fenceEnd(text, MARKS.lastIndex, fence)
    const tag = tagOf(match, closings)
    // A backtick in hidden text opens no code, and so cannot cover the closing tag.
    if (!tag && inside) MARKS.lastIndex = match.index + (fence ? match[0].length : 1)
    if (!tag || (inside ? tag.name !== inside || !tag.closes || tag.hidesNothing : only && !only(tag, match))) continue
    const before = text.slice(done, match.index)
    let note: string | undefined
    if (inside) {
      if (inside === 'note') note = before
      inside = undefined
    } else if (tag.closes && tag.name === 'think' && !hasThought) {
      // Some providers open the reasoning themselves, so that only its end is in the reply.
      shown = ''
      notes = []
    } else if (tag.closes && tag.name === 'note') {
      const body = UNOPENED_NOTE.exec(before.slice(-200))?.[0] ?? ''
      if (saysAnything(body)) note = body
      shown += note ? before.slice(0, -note.length) : before
    } else {
      shown += before
      const opens = !tag.closes && !tag.hidesNothing
      if (opens && tag.name === 'note' && MARKS.lastIndex > (closings.get('note') ?? -1)) {
        const { body, end } = unclosedNote(text, MARKS.lastIndex)
        note = body
        MARKS.lastIndex = end
      } else if (opens) inside = tag.name
    }
    if (note !== undefined && !DEFUSED.test(match[0])) notes.push(note)
    done = MARKS.lastIndex
    hasThought ||= tag.name === 'think'
  }
  const rest = inside ? '' : text.slice(done)
  return { text: shown + (endsInCode(rest) ? rest : withoutCutTag(rest, only !== undefined)), notes }
}
