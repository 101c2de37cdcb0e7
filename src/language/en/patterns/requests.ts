/** English for the plain requests that rules take with no model. The Chinese table says what each pattern is for. */
import { NONE } from '../../notation.js'
import type * as zh from '../../zh/patterns/requests.js'

const ZONES = 'utc|gmt|[pmce][sd]?t|[abijk]e?[sd]t|ces?t|hkt|sgt|pacific|eastern|central|mountain|time'
const UNREAD = [
  '\\b(?:every|each|except|until|till|through|starting|unless|if|lunar|twice|times|keep|hourly|(?:bi)?weekly|fortnight(?:ly)?|monthly|yearly|annually)\\b',
  '\\b(?:(?:week)?day|week(?:end)?|month|year|hour|hr|minute|min|(?:mon|tues|wednes|thurs|fri|satur|sun)day)s?\\b',
  '\\d(?:st|nd|rd|th|[hm])(?![a-z])',
  '\\b(?:first|second|third|fourth|fifth|before|after|from|by|not|but|or|alternate) \\0',
  `\\0.*\\b(?:${ZONES})\\b`,
  '\\0 (?:(?:and|or|&) |(?:to|-) \\d)',
  // A word between the time and its purpose, or after both, may be a place: at 9pm London to call.
  'me (?:\\0[ ,]*)+(?!(?:to|about|that|of)\\b)[a-z][^\\0]* to ',
  ' to .*\\0 (?!please|pls|thanks|ok)[a-z]+\\W*$',
]

export const requests: typeof zh.requests = {
  abbreviation: /[ap]\.m|\b[dm]rs?/,
  beforePurpose: /(?:to|about|that|of|and)\b/,
  afterPurpose: /\b(?:please|pls|thanks|ok|okay|will you|would you|for me)/,
  framing: /^if\b|said:?$/,
  notFraming: NONE,
  filler: /\b(?:hi|hey|hello|oh|ok|okay|no|wait|sorry|actually|please|thanks|thank you|btw|i mean|nice to meet you)\b/,
  outright:
    /\b(?:remind me (?!(?:of|why|what|who|how)\b)|(?:wake|ping|nudge) me (?:up )?(?:at|every|on)|remember that(?!.*\?)|forget (?:what|that|about) (?:i|my)\b)/,
  mayAsk:
    /\b(?:remind|wake|ping|remember|forget|cancel|delete|undo|move|change|skip|not|wrong|actually|stop|don['’]?t|never|call me|name|birthday)\b/,
  unreadSchedule: /on \d+\.\d/,
  unreadAround: new RegExp(UNREAD.join('|')),
  upTo: NONE,

  remind:
    /(?<!^(?:so |just )?you )\bremind me\b(?! (?:of (?:my|a|an|some)|what|who|how|why|where|again)\b)|\bset (?:me )?(?:an? )?(?:reminder|alarm)(?: for)?\b|\bdon['’]?t let me forget\b/,
  wake: /\bwake me(?: up)?\b/,
  call: /\b(?:ping|text|message|nudge) me\b/,
  beforeVerb:
    /\b(?:hey|hi|oh|ok|okay|and|also|so|then|just|please|pls|can|could|will|would|you|u|btw|actually|remember|to|i need|i want)\b/,
  opensRequest: NONE,
  unreadTime: NONE,
  someoneElse: NONE,
  toldOf: NONE,
  completeTime: NONE,
  comingTime: /every|tomorrow|\bat\b/,
  ownDay: /day|tomorrow|tonight|\bin\b/,
  lentDay: /tomorrow|day/,
  ownPlan: /^i /,
  beforePlan: /^i (?:have|need)(?: to)? /,
  placedHour: /[ap]\.?m\b|morning|noon|evening|night|\bin\b/,
  anotherDay: /tomorrow|day/,
  inMorning: /\b(?:get up|breakfast)\b/,
  inEvening: /\b(?:film|movie|dinner|bed)\b/,
  daytimeHour: /\bat [1-5]\b/,

  propose: /\b(?:let['’]?s|shall we|wanna|(?:do you )?want to(?=.*\b(?:together|with me)\b))\s/,
  beforeProposal: /\b(?:hey|so|ok|then)\b/,
  afterProposal: NONE,
  alreadyDone: NONE,

  move: /\b(?:move|push|change|reschedule|postpone|make)\b(?= (?:it|that|the|my|our)\b)/,
  postpone: /push|postpone/,
  beforeMove: /actually|no|wait|oh/,
  oops: /^(?:no|sorry|wait|actually|i mean)$/,
  correction: /^i mean/,
  besideTime: /\b(?:i mean|i meant|actually|instead|then|please|ok|maybe|say)\b/,
  ofReminder: /\b(?:remind|alarm|wake me)/,
  noNeed:
    /\b(?:don['’]?t|no need to|stop|you needn['’]?t) (?:remind(?:ing)?|wak(?:e|ing)) me\b|\b(?:cancel|delete|remove|drop|scrap|forget)\b(?=.*\b(?:reminder|alarm))/,
  calledOff: /\b(?:is|was|got) (?:off|cancell?ed)\b|^(?:let['’]?s )?(?:cancel|skip)\b/,
  beforeCancel: NONE,
  forGood: /\b(?:cancel|delete|remove|drop|scrap|stop|any ?more)\b/,
  politeEnd: NONE,
  politeQuestion: /^(?:can|could)/,
  supposing: /^if\b/,
  notTheirs: /\b(?:if|his|her|their|friend)\b/,
  aroundItem:
    /\b(?:the|my|that|this|it|to|reminders?|alarms?|about|any ?more|back|for|can|you|could|please|let['’]?s|our)\b/,
  done: /[\s,]*(?:ok |yes |i |just |already |all )*(?:done|taken|took (?:it|them)|did it|i['’]?m up)(?: already)?/,

  hush: /\b(?:don['’]?t|do not|stop) (?:text|messag|disturb|contact|ping|bother)(?:e|ing)?(?: me\b|$)|\bno (?:texts|messages)\b/,
  beforeHush: /\b(?:please|pls|just|so|and|ok|hey)\b/,
  reason: /^i /,
  hushForGood: /\b(?:ever|any ?more|again)\b/,
  busy: /^(?:i['’]?m |i am )?(?:about to |just |now )?(driv(?:e|ing)|board(?:ing)?|taking off|on (?:the|a) (?:plane|flight)|going in(?:to| for) (?:surgery|my exam|the exam))\b(?! me)/,
  lasting: /^for |until|till/,
  exactLength: /for /,
  free: /^(?:i['’]?m |i['’]?ve |i |just )*(?:landed|arrived|parked|home|done|out)(?: now)?$/,
  mayWrite: /\byou can (?:text|message) me (?:again|now)\b/,

  remember:
    /^(?:(?:please|just|and|oh|also|btw)[ ,]+)*(?:remember|don['’]?t forget|keep in mind)(?:(?: this)?: *|,? that (?!(?:one )?(?:time|day|night)\b)|,? (?=(?:i|my)\b))/,
  rememberThat: NONE,
  youAre: /^you(?: are|['’]re)\b/,

  beforeNaming: NONE,
  callMe: /(?:(?:you can|just|please) )*call me/,
  nameIs: /my name(?: is|['’]s)/,
  looseName: NONE,
  name: /[a-z][a-z0-9_-]{0,15}(?: (?!and\b)[a-z]{2,12})?/,
  afterName: NONE,
  notName:
    /^(?:back|later|when|at|now|tomorrow|tonight|maybe|crazy|please|sometime|soon|anytime|(?:an?|the|if|on|in|after|before|when|back|old) .*)$/,
  boast: NONE,
  bareName: /(?<=^[Ii](?:['’]m|t['’]s) )[A-Z][a-z]{1,11}$/,

  beforePledge: /ok|okay|sure|fine|then|and/,
  pledge: /(?:i['’]?ll|i will) (?:remind|wake|ping|nudge) you(?: up)?/,
  together: NONE,
  notPledged: NONE,
  yes: /^(?:ok|okay|sure|yes|yeah|yep|deal|go on|sounds good|i['’]?m in)\b/,
  but: /\b(?:but|can['’]?t|another time|instead)\b/,
}

export const requestWords: typeof zh.requestWords = {
  wakeUp: 'wake up',
  morning: 'in the morning',
  evening: 'in the evening',
  atHour: (hour) => `at ${hour}`,
  spells: [],
}
