/** Words for what a message does in the conversation. */
import { anyOf, NEAR as N, NONE, phrases, words } from '../../notation.js'
import type { dialogue as zh } from '../../zh/patterns/dialogue.js'

const NIGHT_ALONE = /^(?:ok(?:ay)?,? )?night\W*$/
const GOODNIGHT = phrases`
  good ?night, gn, (?:night|nighty)[ -]night, nite, sweet dreams, sleep (?:well|tight), bed ?time, (?:call|calling) it a night,
  (?:(?:going|off|heading|gonna go|should go|time) to|gonna|time for|need to|gotta) (?:go to |get some )?(?:bed|sleep|crash), turning in`

export const dialogue: typeof zh = {
  status: /status/,
  anchor: /(?:please)?reanchor/,
  ack: phrases`ok(?:ay|k)?, k{1,2}, yes, yeah, yep, sure, m{2,5}, hm{1,5}, oh, lol, cool, fine`,
  nudge: words`(?:are)?(?:you|u)there hellooo+`,
  particle: NONE,
  assent: /ok/,
  carryOn: words`continue goon doit goahead keepgoing next retry tryagain still${N}{0,20} (?:that|it)?(?:didnt|doesnt)work`,
  fragment: phrases`so, um{1,3}, well, wait, btw, but, and`,

  trailsOff: NONE,
  question: phrases`^(?:whats?|why|hows?|where|when|who|which), ^(?:do|did|are|can|could|will|would|have) (?:you|u)`,
  aboutHer: phrases`
    what (?:are|r) (?:you|u) (?:doing|up to), wyd, how (?:was|is) your (?:day|week|weekend), hows your day,
    how are (?:you|u), (?:have you eaten|did you eat)`,
  favour: phrases`help me, recommend, any (?:ideas|suggestions|advice), what should i`,
  greeting: phrases`^(?:hi|hello|hey|yo|morning), ^good (?:morning|afternoon|evening)`,
  goodnight: anyOf(GOODNIGHT, NIGHT_ALONE),
  goodbye: phrases`
    bye+, goodbye, (?<!to )see (?:you|ya|u)(?! (?:are|have|like)), cya, gtg, g2g, ttyl, brb, heading (?:out|off), im off(?=\W*$| now| to),
    (?:gotta|have to|need to|should|better|got to|must) (?:go|run|dash|get going|get back to work)(?=\W*$| now|[,.!]), (?:talk|speak|chat|catch)(?: to)?(?: (?:you|ya|u))? (?:later|soon|tomorrow), ^laters?$`,
  sharing: phrases`
    today, yesterday, tonight, last night, this (?:morning|week), my (?:boss|mom|dad|cat|dog|friend),
    i (?:just|finally|went|had|got|saw|made|bought|was|\w{2,12}ed), im (?:at|\w{2,12}ing)`,
  ofHer: NONE,
  filler: phrases`ok(?:ay)?, k, yes, yeah, lol, ha(?:ha)+, good, night, goodnight, gn, bye`,
  serious: phrases`you promised, something serious, not joking, i mean it`,
  depth: phrases`
    honest (?:advice|opinion), talk me through, help me (?:think|decide|figure), in (?:more )?detail, pros and cons,
    be honest with me, need (?:some |your |real )?advice`,
  sticker: /\[sticker[^\]]*\]/,
  noStickers: phrases`(?:no|stop|fewer|enough)\b.{0,16}\bstickers?`,
  moreStickers: phrases`(?:more|love (?:the|your)) stickers`,
}
