/** Stage directions in brackets or between asterisks. What they hold and where they stand decide together. */
import { contentOf } from './gesture.js'
import { rewrite, shadow } from './literal.js'

/** Round brackets may hold one more pair, and may be closed by the wrong kind or cut off by the end of the line. */
const ROUND = '[（(](?:[^（()）{}]|[（(][^（()）]{0,40}[)）]){0,400}[)）}]|[（(][^（()）\\n]{1,60}$'
const SQUARE = '【[^【】\\n]{1,200}】|\\[[^[\\]\\n]{5,200}\\]'
/** Not the asterisks of a product, a masked number or a face. */
const STARRED = '(?<![\\w*＊\\\\])[*＊](?=[\\p{L}（(])[^*＊\\n]{1,300}(?<![\\s\\\\])[*＊](?![\\w*＊])'
const ENCLOSED = new RegExp(`(?:${ROUND}|${SQUARE}|${STARRED})(?<trailing>[，,。：: ]{0,3})`, 'gmu')
/** Words said inside a direction: （小声：其实我也想去）. */
const SAYING = /^([^：:“]{1,20})(?:[：:] ?“?|“)([^“”]+)”?$/
const VOICED = /[说问道喊声咕囔喃]$/

/** Before a sentence, after a finished one, at a pause or the end of a line, or between two words. */
type Place = 'opening' | 'closing' | 'pause' | 'within'

function placeOf(before: string, after: string): Place {
  const starts = /(?:^|[\n。！？!?…）)*】]|\.[\s."”])\s*$/.test(before)
  const ownLine = /(?:^|\n)$/.test(before) && /^\n./.test(after)
  if (ownLine || (starts && /^[^\n]*[\p{L}…]/u.test(after))) return 'opening'
  if (starts) return 'closing'
  return /[\s，,~～”.—呀啦吧哦嘛呢啊吗]$/.test(before) || /^(?:\n|$)/.test(after) ? 'pause' : 'within'
}

interface Enclosed {
  readonly inner: string
  readonly place: Place
  readonly kind: 'round' | 'square' | 'starred'
  /** What follows it on its line. */
  readonly after: string
}

/** In English, asterisks round a sentence of its own mark a direction, and round part of one, emphasis. */
function isStarredDirection({ inner, place, after }: Enclosed): boolean {
  const told = contentOf(inner) === 'unknown'
  if (!inner.includes(' ')) return told && place !== 'pause' && place !== 'within'
  const ownSentence = place === 'closing' || (place === 'opening' && (/[.!]$/.test(inner) || !/^[a-z]/.test(after)))
  return told || ownSentence
}

/** `staged`: the reply has a gesture elsewhere, so it is written as a script, and gets less benefit of the doubt. */
function isDirection(enclosed: Enclosed, staged: boolean): boolean {
  const { inner, place, kind } = enclosed
  const content = contentOf(inner)
  if (content === 'gesture') return true
  if (kind === 'starred' && !/\p{sc=Han}/u.test(inner)) return isStarredDirection(enclosed)
  const apart = place === 'opening' || place === 'closing'
  if (content === 'action') return place !== 'within' || staged
  if (content === 'unknown') return (apart && (kind !== 'square' || staged)) || (staged && place === 'pause')
  // People add a remark after what they say. Only a script puts one first.
  return content === 'remark' && kind !== 'square' && (staged ? apart : place === 'opening' && inner.length > 5)
}

export function withoutDirections(text: string): string {
  const staged = [...shadow(text).matchAll(ENCLOSED)].some(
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
    if (!isDirection({ inner, kind, after, place: closed ? placeOf(before, after) : 'within' }, staged)) return found

    const [, manner = '', said] = SAYING.exec(inner) ?? []
    if (said && VOICED.test(manner)) return `\n${said}\n`
    if (/(?:^|[\n，,。！？!?…~～：:])\s*$/.test(before)) return ''
    if (/\s$/.test(before)) return trailing.replace(/[：: ]/g, '')
    // Speech that resumes after a direction in mid-line is a new breath, not the rest of a word.
    return trailing.replace(/[：:]/, '') || (/^\p{L}/u.test(after) ? ' ' : '')
  })
}
