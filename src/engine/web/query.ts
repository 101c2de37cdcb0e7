/** Takes out of a web query what would tell a search engine who is asking. The model is told the same, and may slip. */
import { fold } from '../../text/fold.js'
import { globally } from '../../text/grammar.js'
import { quote } from '../../text/quote.js'
import { BLANKED, withoutSecrets } from '../../text/secrets.js'
import { FORMS } from '../memory/forms.js'
import { isVital, type StoredEntry } from '../memory/state.js'
import type { State } from '../state.js'

/** DeepSeek's search takes 128 characters. */
const LONGEST = 100
/** A run of this many Chinese characters, or three times as many letters, is a fact and not just a word. A city is shorter. */
const FACT = { any: 6, vital: 3 }
/** Both sides of the messages between two reflections. */
const LINES_UNFILED = 80
/** An e-mail address, or as many digits as a phone number has, unless they are a date. */
const CONTACT = /[\w.+-]+@[\w.-]+|(?<![\d-])(?!20\d\d-\d\d?-\d\d?(?!\d))\d(?:[ -]?\d){8,}x?|\d{7,}/g

const isHan = (character: string): boolean => /\p{sc=Han}/u.test(character)

/** A name in letters, or of one character, counts only as a word of its own. */
function withoutName(query: string, name: string): string {
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const edge = !isHan(name) ? '[a-z]' : name.length === 1 ? '\\S' : undefined
  return query.replace(new RegExp(edge ? `(?<!${edge})${literal}(?!${edge})` : literal, 'g'), ' ')
}

/** Blanks each run that these entries have and the talk at hand has not. */
function withoutFacts(query: string, entries: readonly StoredEntry[], talk: string, least: number): string {
  const known = fold(entries.map(({ text }) => text).join('\n'))
  const characters = [...query]
  const kept = [...characters]
  for (let from = 0; from < characters.length; from++) {
    let [to, weight] = [from, 0]
    while (to < characters.length && weight < 3 * least) weight += isHan(characters[to++] ?? '') ? 3 : 1
    const run = characters.slice(from, to).join('')
    if (weight >= 3 * least && known.includes(run) && !talk.includes(run)) kept.fill(' ', from, to)
  }
  return kept.join('')
}

/** The names in the user's latest lines that no reflection may have filed yet. */
const introducedIn = ({ tail }: State['memory']['journal']): string[] =>
  tail
    .slice(-LINES_UNFILED)
    .flatMap(({ who, text }) => (who === 'user' ? [...text.matchAll(globally(FORMS.introduced))] : []))
    .flatMap(([, ...groups]) => groups.find(Boolean)?.split(' ') ?? [])

/** `talk`: what the user has just said, and `people` those whom the reading found in it. Empty if nothing is left to search for. */
export function publicQuery(written: string, talk: string, state: State, people: readonly string[] = []): string {
  const { entries, journal } = state.memory
  const plain = fold(withoutSecrets(quote(written, LONGEST))).replaceAll(BLANKED, ' ')
  const said = fold(talk)
  const general = withoutFacts(withoutFacts(plain, entries, said, FACT.any), entries.filter(isVital), said, FACT.vital)
  const known = [state.profile.name, ...entries.map(({ who }) => who), ...introducedIn(journal), ...people]
  const names = new Set(known.flatMap((name) => (name ? fold(name) : [])))
  const longestFirst = [...names].sort((a, b) => b.length - a.length)
  const query = quote(
    longestFirst.reduce(withoutName, general.replace(globally(FORMS.houseNumber), ' ').replace(CONTACT, ' ')),
    LONGEST,
  )
  // A bare number, such as a stock code, is a query only if it is not what is left of one.
  return (query === plain ? /[\p{L}\d]/u : /\p{L}/u).test(query) ? query : ''
}
