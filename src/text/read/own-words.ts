/** Tells what users assert in their own voice from what they only quote, pass on, suppose or take back. */
import { memo } from '../../base/memo.js'
import { anyOf, regex } from '../../language/notation.js'
import { mergeLanguages } from '../../language/patterns.js'
import { fold, withoutApostrophes } from '../fold.js'
import { blankOut, globally } from '../grammar.js'
import { clip } from '../quote.js'

const SAYS = mergeLanguages(({ authorship }) => authorship)

/** Characters of a message that are read. */
const READ_AT_MOST = 1000
/** Stands where something was left out. */
const GAP = '\n'

const BEFORE_COLON = /^([^:：\n]{1,40})[:：](?!\d|\/\/)/
const CODE_OR_QUOTE_BLOCK = /```[\s\S]*?(?:```|$)|^[ \t]*[>＞](?![_.<﹏]).*$/gm
/** The first line of something pasted: a time stamp, a log level, a name with a time, or a forwarded heading. */
const PASTE_BEGINS = anyOf(
  /^\s*(?:\[[^\]\n]{0,20}\d\d?:\d\d[^\]\n]{0,8}\]|\[?\d{4}[-/]\d\d?[-/]\d\d?[ T]\d\d?:\d\d)/,
  /^\s*(?:\[?(?:INFO|WARN|ERROR|DEBUG)\b|\S{1,12} +(?:\d{4}[-/]\d\d?[-/]\d\d? +)?\d\d?:\d\d:\d\d\s*$)/,
  regex('i')`^\s*-+ ?${SAYS.forwarded}`,
)
/** Everything pasted has one of these marks, or a log level. */
const MAY_BE_PASTED = /[:：`>＞a-z-]/i
const SPEAKER = /^\s*[\p{L}\d_ ]{1,10}[:：](?!\d|\/\/)/u
/** After a colon, "I" is whoever the words before the colon introduce. */
const INTRODUCED = regex('i')`(^|[。！？!?\n])([^:：。！？!?\n]{1,40})[:：]\s*(?=${SAYS.firstPerson})[\s\S]*`
const QUOTED = /“[^“”]*(?:”|$)|「[^「」]*」|『[^『』]*』|‘[^‘’]*’|"[^"]*"|《[^《》]*》/g
const SENTENCES = /(?:[^。！？!?\n.]|\.(?! |$))+[。！？!?.]*|[。！？!?\n.]+/g

/** Most messages are one sentence, which each rule below asks for in turn. */
const plain = memo(4, (text: string): string => withoutApostrophes(fold(text)))

/** Whether folded text says that what came before it was not meant. */
export const takesBack = (folded: string): boolean => SAYS.takesBack.test(folded)

/** Whether folded text takes something back and says nothing else. */
export const onlyTakesBack = (folded: string): boolean =>
  takesBack(folded) && !/[\p{L}\p{N}]/u.test(blankOut(SAYS.filler, folded.replace(SAYS.takesBack, '')))

/** Where in `text`, as typed, a pattern over its folded form first matches. */
function indexAsTyped(pattern: RegExp, text: string): number {
  const at = plain(text).search(globally(pattern))
  if (at <= 0) return at
  let index = 0
  for (let seen = 0; seen < at && index < text.length; index++) seen += plain(text.charAt(index)).length
  return index
}

const hasSpeaker = (line: string): boolean =>
  SPEAKER.test(line) && !SAYS.formLabel.test(plain(line.split(/[:：]/)[0] ?? ''))

function withoutPasted(text: string): string {
  if (!MAY_BE_PASTED.test(text)) return text
  const lines = text.replace(CODE_OR_QUOTE_BLOCK, '').split('\n')
  const isTranscript = lines.filter(hasSpeaker).length > 1
  for (const [at, line] of lines.entries()) {
    if (PASTE_BEGINS.test(line) || (isTranscript && hasSpeaker(line))) return lines.slice(0, at).join('\n')
    const opening = BEFORE_COLON.exec(line)?.[1]
    if (opening && SAYS.introducesQuote.test(plain(opening)) && !SAYS.formLabel.test(plain(opening)))
      return [...lines.slice(0, at), opening].join('\n')
  }
  return lines.join('\n')
}

/** Cuts a sentence where it starts to report somebody else's speech. The speaker is cut too. */
function untilReported(sentence: string): string {
  const at = indexAsTyped(SAYS.reportsSpeech, sentence)
  return at < 0 ? sentence : sentence.slice(0, at).replace(SAYS.danglingMy, '') + GAP
}

function untilSupposed(sentence: string): string {
  if (SAYS.closesCondition.test(plain(sentence))) return GAP
  const at = indexAsTyped(SAYS.opensCondition, sentence)
  if (at < 0) return sentence
  // What leads up to the condition depends on it too: 我要是…, and "I'll go if…".
  return sentence.slice(0, at).replace(/[a-z]/i.test(sentence.charAt(at)) ? /.*/ : /[^，,；;\s]*$/, '') + GAP
}

const untilIntroduced = (text: string): string =>
  text.replace(INTRODUCED, (all, stop: string, opening: string) => {
    const lead = plain(opening)
    const isOwn = SAYS.formLabel.test(lead) || (SAYS.introducesSelf.test(lead) && !SAYS.someone.test(lead))
    return isOwn ? all : stop + opening
  })

const bySentence = (text: string, keep: (sentence: string) => string): string =>
  text
    .replace(SENTENCES, keep)
    .replace(/[，,\s]*\n\s*/g, GAP)
    .trim()

/**
 * Two cuts of a message, as typed. `firstHand` lacks quotations, forwards, pasted logs and reported speech. `own` also
 * lacks what is supposed or taken back. Both err towards leaving out: a missed fact costs less than a wrong one.
 */
export function separateVoices(message: string): { firstHand: string; own: string } {
  const read = clip(message, READ_AT_MOST)
  // A quotation with a pronoun in it is somebody's speech. One without is a name or a title, and stays.
  const unquoted = withoutPasted(read.replace(/\r\n?/g, '\n')).replace(QUOTED, (quoted) =>
    SAYS.pronoun.test(plain(quoted)) ? GAP : quoted,
  )
  const firstHand = bySentence(unquoted, untilReported)
  // Whatever she is told to remember is meant, whoever said it first.
  if (SAYS.asksToRemember.test(plain(message.slice(0, 12)))) return { firstHand, own: read.trim() }
  return { firstHand, own: takesBack(plain(firstHand)) ? '' : bySentence(untilIntroduced(firstHand), untilSupposed) }
}

export const ownWords = (message: string): string => separateVoices(message).own
