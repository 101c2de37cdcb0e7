/** Character cards V1, V2 and V3. Fields of the wrong type are common in them, and cost only themselves. */

import { InputError, isRecord } from '../../base/shape.js'
import { fill, joined, type Language, languageOf, MARKS, type Phrase } from '../../language/phrase.js'
import { filesOf } from '../../persona/files.js'
import { MAX_PROSE_LENGTH } from '../../persona/parse.js'
import { SAYS } from '../../persona/words.js'
import { clip, quote } from '../../text/quote.js'
import { type Container, readAssets } from './assets.js'
import { readBook } from './book.js'
import { CARD_PROSE } from './card-prose.js'
import { type Draft, linesOf, nameOf, nameOfFile } from './draft.js'
import { type Fields, fieldsOf, hasContent, numberOf, othersIn, someOf, wordsOf } from './json.js'
import { withMacros } from './macros.js'
import { greetingIn, tidyExamples, tidyProse, withoutMarkup } from './speech.js'
import { CARD, CARD_LEFT_OUT, LINES, REFUSED } from './words.js'

const SECTIONS = Object.keys(CARD_PROSE.zh.headings)
const TEXTS = [...SECTIONS, 'first_mes', 'mes_example', 'name', 'nickname']
const OF_CARDS_ONLY = ['personality', 'scenario', 'first_mes', 'mes_example', 'character_book']
const READ = [...TEXTS, ...Object.keys(CARD_LEFT_OUT), 'character_book', 'extensions', 'assets', 'spec', 'spec_version']
/** Past this many characters, the user hears what the prose costs. */
const LONG_PROSE = { zh: 4000, en: 10_000 }
const LONGEST_GREETING = 4000
const NEWEST_SPEC = 3
const WRITTEN_IN: Record<Language, Phrase> = {
  zh: { zh: '语言：中文', en: 'Language: Chinese' },
  en: { zh: '语言：英文', en: 'Language: English' },
}

function dataOf(json: unknown): Fields {
  const top = fieldsOf(json)
  return isRecord(top.get('data')) ? fieldsOf(top.get('data')) : top
}

export function isCard(json: unknown): boolean {
  const data = dataOf(json)
  return (
    /^chara_card/i.test(wordsOf(fieldsOf(json).get('spec'))) ||
    OF_CARDS_ONLY.some((key) => data.has(key)) ||
    (data.size === 2 && data.has('name') && data.has('description'))
  )
}

/** What the character says counts before what is said about it, since many a Chinese card is described in English. */
function languageOfCard(data: Fields): Language {
  const texts = [
    ['first_mes', 'mes_example'],
    ['description', 'personality', 'scenario'],
    ['system_prompt', 'name'],
  ].map((keys) => withoutMarkup(keys.map((key) => wordsOf(data.get(key))).join('\n')).replace(/\{\{[^{}]*\}\}/g, ''))
  return languageOf(texts.find((text) => /\p{L}/u.test(text)) ?? '')
}

function leftOut(data: Fields): Phrase[] {
  const mistyped = TEXTS.filter((key) => typeof data.get(key) !== 'string' && hasContent(data.get(key)))
  const book = data.get('character_book')
  const extensions = othersIn(fieldsOf(data.get('extensions')), ['depth_prompt']).map((key) => `extensions.${key}`)
  const others = [...othersIn(data, READ), ...extensions]
  return linesOf(
    ...Object.entries(CARD_LEFT_OUT).map(([key, why]) => hasContent(data.get(key)) && joined([key, why], 'colon')),
    mistyped.length > 0 && fill(CARD.notText, someOf(mistyped)),
    typeof book !== 'object' && hasContent(book) && CARD.notABook,
    others.length > 0 && fill(LINES.unusedFields, someOf(others)),
  )
}

/** What the user should know of a field of which only `kept` was speech. */
function narrated(key: string, written: string, kept: string): Phrase | false {
  if (!kept) return written !== '' && fill(CARD.unspoken, key)
  return /[*＊“"「（(]/.test(written) && fill(CARD.actions, key)
}

/** The first sentence that is one, and not a list of traits in brackets. */
function summaryIn(texts: readonly string[]): string {
  const openings = texts.map((text) => text.split(/[。\n]|(?<=\p{Ll}{3})\.(?: |$)/u, 1)[0] ?? '')
  return openings.find((opening) => opening && !/[[<=]|^#|\("/.test(opening)) ?? ''
}

const tooLong = (): InputError => new InputError(fill(REFUSED.longCard, MAX_PROSE_LENGTH))

export function readCard(json: unknown, fileName: string, container: Container = {}): Draft {
  const data = dataOf(json)
  const reminder = wordsOf(fieldsOf(fieldsOf(data.get('extensions')).get('depth_prompt')).get('prompt'))
  const written = (key: string): string => wordsOf(data.get(key))
  if (TEXTS.reduce((sum, key) => sum + written(key).length, reminder.length) > MAX_PROSE_LENGTH) throw tooLong()

  const language = languageOfCard(data)
  const words = CARD_PROSE[language]
  const given = nameOf(data.get('name')) || nameOf(fieldsOf(json).get('name'))
  const nickname = nameOf(data.get('nickname'))
  const name = given || nickname || nameOfFile(fileName)
  const speaker = { names: ['{{char}}', name, nickname].filter(Boolean), language }
  const unknown = new Set<string>()
  const called = (text: string): string => (nickname ? text.replaceAll('{{char}}', () => nickname) : text)
  const tidy = (text: string): string => called(tidyProse(withMacros(text, unknown), speaker))

  const book = readBook(data.get('character_book'), nickname || name, tidy)
  const greeting = clip(called(greetingIn(withMacros(written('first_mes'), unknown), speaker)), LONGEST_GREETING)
  const examples = called(tidyExamples(withMacros(written('mes_example'), unknown), speaker))
  const sections = [
    ...Object.entries(words.headings).map(([key, heading]) => [heading, tidy(written(key))]),
    [words.background, book.prose.join('\n\n')],
    [words.reminder, tidy(reminder)],
    [words.greeting, greeting && called(`{{char}}${MARKS.colon[language]}`) + greeting],
    [words.examples, examples],
  ].filter(([, text]) => text)
  if (sections.length === 0 && book.count === 0 && !given) throw new InputError(REFUSED.emptyCard)
  const prose = [SAYS.youAre[language].trim(), ...sections.map(([heading, text]) => `## ${heading}\n${text}`)].join(
    '\n\n',
  )
  if (prose.length >= MAX_PROSE_LENGTH) throw tooLong()

  const summary = summaryIn(['description', 'personality', 'scenario'].map((key) => tidy(written(key))))
    .replaceAll('{{char}}', () => name)
    .replaceAll('{{user}}', words.you)
  const assets = readAssets(data.get('assets'), container)
  const texts = filesOf(prose, {
    name,
    ...(nickname && nickname !== name && { aliases: [nickname] }),
    description: quote(summary, language === 'zh' ? 60 : 140),
    language,
    ...(greeting.trim() && { greeting }),
    relationship: { stages: words.stages },
    lore: book.lore,
  })
  const spec = numberOf(fieldsOf(json).get('spec_version')) ?? 0
  const lore = fill(CARD.lore, book.count)
  return {
    name,
    files: new Map([...texts, ...assets.files]),
    loreEntries: book.count,
    taken: linesOf(
      fill(LINES.prose, prose.length),
      WRITTEN_IN[language],
      greeting !== '' && CARD.greeting,
      book.count > 0 && (book.prose.length > 0 ? fill(CARD.loreInProse, lore, book.prose.length) : lore),
      assets.hasAvatar && CARD.avatar,
      assets.stickers > 0 && fill(CARD.stickers, assets.stickers),
    ),
    dropped: linesOf(
      narrated('first_mes', written('first_mes'), greeting),
      narrated('mes_example', written('mes_example'), examples),
      ...book.dropped,
      assets.unused > 0 && fill(CARD.assets, assets.unused),
      ...leftOut(data),
    ),
    notes: linesOf(
      !given && !nickname && LINES.nameOfFile,
      spec > NEWEST_SPEC && fill(CARD.newerSpec, spec),
      unknown.size > 0 && fill(CARD.macros, someOf(unknown)),
      prose.length > LONG_PROSE[language] && CARD.long,
    ),
  }
}
