/** The English that memory looks for: in an entry, in a question about one, and in a line that a model cites. */
import { NONE, regex } from '../../notation.js'
import type * as zh from '../../zh/patterns/memory.js'

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)'
const STREET =
  /street|st|road|rd|avenue|ave|lane|drive|close|court|crescent|terrace|place|way|gardens|grove|boulevard|blvd/
/** A 990 pro drive is no address. */
const OF_A_DRIVE = /pro|evo|hard|flash|usb|ssd|[gt]b|wheel|hour|minute|mile/

export const memory: typeof zh.memory = {
  anniversary: /birthday|anniversary/i,
  needsNoYear: /birthday/i,
  passing: /\b(?:lately|currently|this week|next (?:week|month)|today|just)\b/i,
  firstPerson: /^(?:i|my)\b/i,
  namesDay: new RegExp(`\\d+ ${MONTH}|${MONTH}[a-z]* \\d`, 'i'),
  allergy: /allerg/,

  reminds: NONE,
  asksBack: /\bremind me wh/,
  wantsFact: NONE,
  opensWithPerson: NONE,
  askingWords: NONE,
  asksOfPerson: NONE,
  asksWhen: NONE,
  pronoun: NONE,
  address: NONE,
  you: /\byour?\b/,

  hers: /\byour [a-z ]*$/,
  theirs: /\b(?:my|our) (?:[a-z]+,? ){1,2}$/,
  theirsIfNickname: NONE,
  nickname: NONE,

  asksToForget: /\b(?:forget|delete|erase)\b/,
  asksToAmend: /\b(?:move|push|skip|pause|snooze|reschedule)\b/,

  monthAndDay: NONE,
  givesName: /\bmy name\b/,
  schoolAge: /\b(?:minor|underage|grade|\w+teen|twelve|eleven|(?:middle|high) school)\b/,
  birthday: /birthday/,
  houseNumber: regex()`\b\d+[a-z]?(?= (?:(?!${OF_A_DRIVE} )\w+ ){1,2}${STREET}\b)|\b(?:flat|apt|apartment|unit) \d+\w?`,
  introduced:
    /\b(?:[Mm]y|[Oo]ur) (?:\w+ )?(?:\w*friend|\w*mate|colleague|boss|neighbou?r|ex|partner|wife|husband|sister|brother|son|daughter|name),? (?:is )?(?:called |named )?([A-Z][a-z]+(?: [A-Z][a-z]+)?)/,
  livesIn: /^(?:I |The user |Now )?(?:[Ll]ives? in|[Mm]oved to|[Bb]ased in) /,
}

export const urgencies: typeof zh.urgencies = {}
