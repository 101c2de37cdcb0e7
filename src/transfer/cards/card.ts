/** Character cards V1 to V3, and their forerunners. A field of the wrong type is common, and is reported and skipped. */
import { InputError, isRecord } from '../../base/shape.js'
import { languageOf } from '../../language/detect.js'
import { joined, phrase, phrasesOf, WORDS } from '../../language/index.js'
import { DEFAULT_LANGUAGE, type Language, type Phrase } from '../../language/phrase.js'
import { filesOf } from '../../persona/files.js'
import { MAX_PROSE_LENGTH } from '../../persona/prose.js'
import { clip, quote } from '../../text/quote.js'
import { type Draft, nameOf, nameOfFile } from '../formats/draft.js'
import { type Fields, fieldsOf, hasContent, numberOf, othersIn, renamed, textOf } from '../formats/json.js'
import { CARD, linesOf, listing, REFUSED, REPORT } from '../report.js'
import { type Container, readAssets } from './assets.js'
import { readBook } from './book.js'
import { withMacros } from './macros.js'
import { greetingIn, tidyExamples, tidyProse, withoutMarkup } from './speech.js'

const LEFT_OUT = phrasesOf((words) => words.cards.leftOut)
const SECTIONS = Object.keys(WORDS[DEFAULT_LANGUAGE].cards.prose.headings)
const TEXTS = [...SECTIONS, 'first_mes', 'mes_example', 'name', 'nickname']
/** Pygmalion's and Oobabooga's names for a card's fields. */
const OTHER_NAMES = {
  char_name: 'name',
  char_persona: 'description',
  context: 'description',
  world_scenario: 'scenario',
  char_greeting: 'first_mes',
  greeting: 'first_mes',
  example_dialogue: 'mes_example',
}
const OF_CARDS_ONLY = [
  'personality',
  'scenario',
  'first_mes',
  'mes_example',
  'character_book',
  'char_name',
  'char_persona',
  'example_dialogue',
]
const READ = [...TEXTS, ...Object.keys(LEFT_OUT), 'character_book', 'extensions', 'assets', 'spec', 'spec_version']
const LONGEST_GREETING = 4000
const NEWEST_SPEC = 3

function dataOf(json: unknown): Fields {
  const top = fieldsOf(json)
  return isRecord(top.get('data')) ? fieldsOf(top.get('data')) : top
}

export function isCard(json: unknown): boolean {
  const data = dataOf(json)
  return (
    /^chara_card/i.test(textOf(fieldsOf(json).get('spec'))) ||
    OF_CARDS_ONLY.some((key) => data.has(key)) ||
    (data.has('name') && data.has('context')) ||
    (data.size === 2 && data.has('name') && data.has('description'))
  )
}

/** What the character says counts before what is said about it, since many a Chinese card is described in English. */
function languageOfCard(data: Fields): Language {
  const texts = [
    ['first_mes', 'mes_example'],
    ['description', 'personality', 'scenario'],
    ['system_prompt', 'name'],
  ].map((keys) => withoutMarkup(keys.map((key) => textOf(data.get(key))).join('\n')).replace(/\{\{[^{}]*\}\}/g, ''))
  return languageOf(texts.find((text) => /\p{L}/u.test(text)) ?? '')
}

function leftOut(data: Fields): Phrase[] {
  const mistyped = TEXTS.filter((key) => typeof data.get(key) !== 'string' && hasContent(data.get(key)))
  const extensions = othersIn(fieldsOf(data.get('extensions')), ['depth_prompt']).map((key) => `extensions.${key}`)
  return linesOf(
    ...Object.entries(LEFT_OUT).map(([key, why]) => hasContent(data.get(key)) && joined([key, why], 'colon')),
    listing(CARD.notText, mistyped),
    listing(REPORT.unusedFields, [...othersIn(data, READ), ...extensions]),
  )
}

/** The report's line for a field that lost narration. `kept` is the speech that was left. */
function narrationLine(key: string, written: string, kept: string): Phrase | false {
  if (!kept) return written !== '' && CARD.unspoken(key)
  return /[*＊“"「（(]/.test(written) && CARD.actions(key)
}

/** The first sentence that is one, and not a list of traits in brackets. */
function summaryIn(texts: readonly string[]): string {
  const openings = texts.map((text) => text.split(/[。\n]|(?<=\p{Ll}{3})\.(?: |$)/u, 1)[0] ?? '')
  return openings.find((opening) => opening && !/[[<=]|^#|\("/.test(opening)) ?? ''
}

const tooLong = (): InputError => new InputError(REFUSED.longCard(MAX_PROSE_LENGTH))

export function readCard(json: unknown, fileName: string, container: Container = {}): Draft {
  const data = renamed(dataOf(json), OTHER_NAMES)
  const reminder = textOf(fieldsOf(fieldsOf(data.get('extensions')).get('depth_prompt')).get('prompt'))
  const written = (key: string): string => textOf(data.get(key))
  if (TEXTS.reduce((sum, key) => sum + written(key).length, reminder.length) > MAX_PROSE_LENGTH) throw tooLong()

  const language = languageOfCard(data)
  const { cards, newCharacter, punctuation } = WORDS[language]
  const words = cards.prose
  const given = nameOf(data.get('name')) || nameOf(fieldsOf(json).get('name'))
  const nickname = nameOf(data.get('nickname'))
  const name = given || nickname || nameOfFile(fileName)
  const speaker = { names: ['{{char}}', name, nickname].filter(Boolean), language }
  const unknown = new Set<string>()
  const withNickname = (text: string): string => (nickname ? text.replaceAll('{{char}}', () => nickname) : text)
  const tidy = (text: string): string => withNickname(tidyProse(withMacros(text, unknown), speaker))

  const book = readBook(data.get('character_book'), nickname || name, tidy)
  const greeting = clip(withNickname(greetingIn(withMacros(written('first_mes'), unknown), speaker)), LONGEST_GREETING)
  const examples = withNickname(tidyExamples(withMacros(written('mes_example'), unknown), speaker))
  const sections = [
    ...Object.entries(words.headings).map(([key, heading]) => [heading, tidy(written(key))]),
    [words.background, book.prose.join('\n\n')],
    [words.reminder, tidy(reminder)],
    [words.greeting, greeting && withNickname(`{{char}}${punctuation.colon}`) + greeting],
    [words.examples, examples],
  ].filter(([, text]) => text)
  if (sections.length === 0 && book.count === 0 && !given) throw new InputError(REFUSED.emptyCard)
  const headed = sections.map(([heading, text]) => `## ${heading}\n${text}`)
  const prose = [newCharacter.youAre.trim(), ...headed].join('\n\n')
  if (prose.length >= MAX_PROSE_LENGTH) throw tooLong()

  const summary = summaryIn(['description', 'personality', 'scenario'].map((key) => tidy(written(key))))
    .replaceAll('{{char}}', () => name)
    .replaceAll('{{user}}', words.you)
  const assets = readAssets(data.get('assets'), container)
  const texts = filesOf(prose, {
    name,
    ...(nickname && nickname !== name && { aliases: [nickname] }),
    description: quote(summary, words.summaryLength),
    language,
    ...(greeting.trim() && { greeting }),
    relationship: { stages: words.stages },
    lore: book.lore,
  })
  const spec = numberOf(fieldsOf(json).get('spec_version')) ?? 0
  const lore = CARD.lore(book.count)
  return {
    name,
    files: new Map([...texts, ...assets.files]),
    loreEntries: book.count,
    taken: linesOf(
      REPORT.prose(prose.length),
      CARD.writtenIn(phrase((reader) => reader.cards.languages[language])),
      greeting !== '' && CARD.greeting,
      book.count > 0 && (book.prose.length > 0 ? CARD.loreInProse(lore, book.prose.length) : lore),
      assets.hasAvatar && CARD.avatar,
      assets.stickers > 0 && CARD.stickers(assets.stickers),
    ),
    dropped: linesOf(
      narrationLine('first_mes', written('first_mes'), greeting),
      narrationLine('mes_example', written('mes_example'), examples),
      ...book.dropped,
      assets.unused > 0 && CARD.assets(assets.unused),
      ...leftOut(data),
    ),
    notes: linesOf(
      !given && !nickname && REPORT.nameOfFile,
      spec > NEWEST_SPEC && CARD.newerSpec(spec),
      listing(CARD.macros, [...unknown]),
      prose.length > words.longProse && CARD.long,
    ),
  }
}
