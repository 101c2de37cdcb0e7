/**
 * Stage directions in brackets or between asterisks. One that stands apart from any sentence is a direction unless it
 * has a shape that people type. Inside a sentence it must show a gesture.
 */
import { regex } from '../../language/notation.js'
import { contentOf, STAGING } from './gesture.js'
import { coverLiterals, rewrite } from './literal.js'

/** Round brackets may hold one more pair, and may be closed by the wrong kind or cut off by the end of the line. */
const ROUND = /[（(](?:[^（()）{}]|[（(][^（()）]{0,40}[)）]){0,400}[)）}]|[（(][^（()）\n]{1,60}$/
const SQUARE = /【[^【】\n]{1,200}】|\[[^[\]\n]{5,200}\]/
/** Not the asterisks of a product, a masked number or a face. */
const STARRED = /(?<![\w*＊\\])[*＊](?=[\p{L}（(])[^*＊\n]{1,300}(?<![\s\\])[*＊](?![\w*＊])/u
const ENCLOSED = regex('gmu')`(?:${ROUND}|${SQUARE}|${STARRED})(?<trailing>[，,。：: ]{0,3})`
/** Words said inside a direction: （小声：其实我也想去）. */
const SAYING = /^([^：:“]{1,20})(?:[：:] ?“?|“)([^“”]+)”?$/

/** Before a sentence, after a finished one, at a pause or the end of a line, or between two words. */
type Place = 'opening' | 'closing' | 'pause' | 'within'

function placeOf(before: string, after: string): Place {
  const starts = /(?:^|[\n。！？!?…）)*】\]]|——|\.[\s."”])\s*$/.test(before)
  const ownLine = /(?:^|\n)$/.test(before) && /^\n./.test(after)
  if (ownLine || (starts && /^[^\n]*[\p{L}…]/u.test(after))) return 'opening'
  if (starts) return 'closing'
  return /[\s，,~～”.—]$/.test(before) || STAGING.pause.test(before) || /^(?:\n|$)/.test(after) ? 'pause' : 'within'
}

interface Enclosed {
  readonly inner: string
  readonly place: Place
  readonly kind: 'round' | 'square' | 'starred'
  /** What stands just before and after it. */
  readonly before: string
  readonly after: string
}

/** In English, asterisks round a sentence of its own mark a direction, and round part of one, emphasis. */
function isStarredDirection({ inner, place, after }: Enclosed): boolean {
  const isThirdPerson = contentOf(inner) === 'unknown'
  const ownSentence = place === 'closing' || (place === 'opening' && (/[.!]$/.test(inner) || !/^[a-z]/.test(after)))
  if (inner.includes(' ')) return isThirdPerson || ownSentence
  return isThirdPerson
    ? place === 'opening' || place === 'closing'
    : ownSentence && /^[a-z]{3,}$/.test(inner) && !STAGING.alwaysCapital.test(after)
}

/** Characters in a heading such as 【通知】, or in a name that follows a particle. */
const LABEL = 4

const isPhrase = (inner: string): boolean =>
  !inner.includes('\ufffc') &&
  ((inner.match(/\p{sc=Han}/gu)?.length ?? 0) > LABEL + 2 || /(?:[a-z]{2,}\W+){3}[a-z]/i.test(inner))

/** `isScript`: the reply has a gesture elsewhere, so it is written as a script and gets less benefit of the doubt. */
function isDirection(enclosed: Enclosed, isScript: boolean): boolean {
  const { inner, place, kind, before } = enclosed
  const content = contentOf(inner)
  if (content === 'gesture') return true
  if (kind === 'starred' && !/\p{sc=Han}/u.test(inner)) return isStarredDirection(enclosed)
  const apart = place === 'opening' || place === 'closing'
  const opensLine = place === 'opening' && /(?:^|\n)\s*$/.test(before)
  // People use square brackets for a heading or an emoji's name. A whole phrase in them, set apart, is a script's.
  if (kind === 'square' && apart && isPhrase(inner)) return true
  if (content === 'action') return place !== 'within' || isScript
  if (kind === 'square' && opensLine && inner.length <= LABEL && !isScript) return false
  if (content === 'gloss') return place === 'opening' || (apart && (isScript || inner.length > LABEL))
  if (content === 'unknown') {
    // A gloss explains the word before it, so after a particle a long bracket is no gloss.
    const explainsNothing = (/[~～] ?$/.test(before) || STAGING.nothingToGloss.test(before)) && inner.length > LABEL
    return apart || (place === 'pause' && (isScript || explainsNothing))
  }
  // People add a remark after what they say. Only a script puts one first, as a thought.
  if (content === 'speech' || kind === 'square') return false
  if (content === 'aside') return (opensLine || (isScript && apart)) && inner.length > LABEL + 1
  return isScript ? apart : place === 'opening' && inner.length > LABEL + 1
}

export function withoutDirections(text: string): string {
  if (text.search(ENCLOSED) < 0) return text
  const isScript = [...coverLiterals(text).matchAll(ENCLOSED)].some(
    ({ 0: all, groups }) => contentOf(all.slice(1, -1 - (groups?.trailing?.length ?? 0))) === 'gesture',
  )
  return rewrite(text, ENCLOSED, (found, { 0: covered, index, input, groups }) => {
    const trailing = groups?.trailing ?? ''
    const end = covered.length - trailing.length
    const closed = /[)）}】\]*＊]/.test(covered[end - 1] ?? '')
    const inner = covered.slice(1, closed ? end - 1 : end)
    const before = input.slice(Math.max(0, index - 8), index)
    const after = input.slice(index + covered.length, index + covered.length + 8)
    const kind = /^[（(]/.test(covered) ? 'round' : /^[*＊]/.test(covered) ? 'starred' : 'square'
    // The argument of a call, as in play(wave).
    if (covered.startsWith('(') && /\w$/.test(before) && /^\w/.test(inner)) return found
    if (!isDirection({ inner, kind, before, after, place: closed ? placeOf(before, after) : 'within' }, isScript))
      return found

    const [, manner = '', said] = SAYING.exec(inner) ?? []
    if (said && STAGING.voiced.test(manner)) return `\n${said}\n`
    if (/(?:^|[\n，,。！？!?…~～：:])\s*$/.test(before)) return ''
    if (/\s$/.test(before)) return trailing.replace(/[：: ]/g, '')
    // Speech that resumes after a direction in mid-line gets a space, so that two words do not run together.
    return trailing.replace(/[：:]/, '') || (/^\p{L}/u.test(after) ? ' ' : '')
  })
}
