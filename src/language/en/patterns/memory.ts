/** The English that memory looks for: in an entry, in a question about one, and in a line that a model cites. */
import { NONE } from '../../notation.js'
import type * as zh from '../../zh/patterns/memory.js'

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)'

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
  houseNumber: /\b\d+[a-z]?(?= (?:\w+ ){1,2}(?:street|st|road|rd|avenue|ave|lane)\b)|\b(?:flat|apt|apartment) \d+\w?/,
  livesIn: /^(?:I |The user |Now )?(?:[Ll]ives? in|[Mm]oved to|[Bb]ased in) /,
}

export const urgencies: typeof zh.urgencies = {}
