/** The English that search needs: which words name nothing, and how a message asks about the past. */
import { NONE } from '../../notation.js'
import type * as zh from '../../zh/patterns/search.js'

const PERSON =
  /^(?:my|their|the user's) (?:\w+ )?(mum|mom|dad|mother|father|sister|brother|son|daughter|wife|husband|partner|(?:boy|girl)?friend|boss|colleague|roommate|flatmate)\b/
const COUNTS: Readonly<Record<string, number>> = { a: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6 }
const WEEKDAYS = ['sun', 'mon', 'tues', 'wednes', 'thurs', 'fri', 'satur']
const LAST_WEEKDAY = new RegExp(`\\blast (${WEEKDAYS.join('|')})day`)

export const search: typeof zh.search = {
  synonyms: [],
  spellings: [],
  spellDate: () => '',
  askedAs: [],
  toldAs: [],

  grammar: `the a an is are am was were be been i you your my me we us our he him his she her they them their it its this that these those there
  to of and or but if so in on at for from with about as by do does did don didn doesn have has had will would can could should not no
  what who whom when where which why how s t m d ll re ve just really very too again still yet now today tomorrow yesterday tonight
  remember told tell said mention mentioned user oh ok okay yeah lol haha`,
  grammarCharacters: '',
  common: `like likes love hate want need think know feel go going went get got make made see good bad nice great fine thing things stuff time day
  night morning last next first one some any all much many more up out off back name named called work thanks sorry hi hey hello bye`,
  commonCharacters: '',
  exceptions: '',
  nouns: '',
  noSubjectWords: `about after again all also any are back been before but can could did does don for from get going got had has have her
  him his how its just let like more not now off one our out really she should some still than that the their them then
  there they this too want was went were what when who why will with would yeah you your remind reminder`,
  ending: 'ing|e[sd]?|ie[sd]|y|(?<!s)s',
  root: (word) => word.replace(/(?:ing|ed|es|s|e)$/, ''),

  person: (statement) => PERSON.exec(statement)?.[1],
  naming: ['named ', 'called '],
  readCount: (written) => COUNTS[written],
  numbersIn: () => [],
  daysBack(text, weekday) {
    const named = WEEKDAYS.indexOf(LAST_WEEKDAY.exec(text)?.[1] ?? '')
    if (named >= 0) return (weekday - named + 7) % 7 || 7
    if (/\bday before yesterday/.test(text)) return 2
    return /\b(?:yesterday|last night)/.test(text) ? 1 : undefined
  },
}

export const searchForms: typeof zh.searchForms = {
  date: NONE,
  noSubject: NONE,
  names: NONE,
  question: /\?|^(?:what|who|when|where|which|why|how|do you|did (?:i|you)|are you|can you)\b/,

  refersBack:
    /\b(?:remember|recall|you forg[eo]t|last time|the other day|(?:told|tell) you|mention(?:ed)?|did (?:i|we|you) (?:say|talk)|what was|remind me wh|again\?)/,
  wantsFact: /\b(?:what|who|when|where|which|how)\b/,
  filler: /\b(?:recall|forg[eo]t|remind|talk(?:ed)?)\b/g,
  aboutTalk: /\b(?:(?:sa[iy]|talk|tell|told|chat)\w*|do\b)/,
  aboutHer: /\byour?\b(?! (?:remember|know|recall))/,

  writtenDate: NONE,
  firstDay: /\b(?:first (?:day|time we|chat|conversation)|first (?:met|talked))/,
  ago: /\b(\d+|a|one|two|three|four|five|six) (?:(day)|week)s? ago/,
  weekend: /weekend/,
  lastWeek: /\blast week/,
  otherDay: /\bthe other day/,
  lastMonth: /\blast month/,
  wasSaid: /\b(?:did|told|said|talked)\b/,
  ahead: /tomorrow|next/,
  evening: /\b(?:night|evening)/,
  smallHours: NONE,
  morning: /\bmorning/,
  noon: /\b(?:noon|lunch)/,
  afternoon: /\bafternoon/,
}
