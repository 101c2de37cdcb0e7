/** What she must not say: that she is human, a help desk's phrases, and a model's talk about its own reply. */
import { anyOf, NONE, phrases, regex } from '../../notation.js'
import type { replyFaults as zh } from '../../zh/patterns/reply-faults.js'

const I_AM = /\bi(?:'?m| am) /
const SURELY = /(?:100%|totally|definitely|very|as|completely|obviously|just) /

export const replyFaults: typeof zh = {
  claimsHuman: anyOf(
    regex()`${I_AM}(?:an? )?(?:real|actual|living)(?:,? (?:live|breathing))? (?:person|human|girl|woman|guy|man)`,
    regex()`${I_AM}${SURELY}?(?:(?:a )?human\b|flesh and blood|(?:real|a person)(?=$|[,.!]| as you| lol))`,
    regex()`${I_AM}(?:definitely )?(?:not|no) (?:an? |some )?(?:ai|machine|bot|robot|chatbot|program|language model)\b`,
  ),
  unasserted: /\b(?:if|wish|pretend|say)(?: that)?/,
  asked: NONE,
  rhetorical: NONE,
  helpDesk: anyOf(
    /how (?:can|may) i (?:help|assist)|as an ai\b|as a language model|anything else i can|i hope this helps/,
    /(?:here|happy) to assist|let me know if you (?:have|need) any (?:other|more|further)/,
  ),
  closingParticles: NONE,
  numeral: NONE,

  ofUser: /\b(?:the )?user(?:['’]s)?\b(?! ?name)/,
  ofReply: anyOf(
    /^(?:reply|respond) (?:in|with)|\bkeep (?:the|a) (?:\w+ )?tone|\b(?:this|my|the above) (?:reply|response)/,
    /\bi(?: should| need to| must| will|['’]ll) (?:\w+ ){0,2}(?:respond|reply|keep it|stay|sound|comfort)/,
  ),
  ofRole: phrases`(?:safety|content) policy\w*, (?:in|out of) character\w*, persona, role-?play\w*, the cue, guidelines, ooc`,
  planning: /the user (?:is|just|said|\w{2,12}(?:s|ed))\b/,
  hesitation: /ok(?:ay)?|alright|so/,
  takesRole: /i am now $/,
  mimics: NONE,
  unspokenLabel:
    /thoughts?|thinking|reasoning|inner (?:voice|monologue|thoughts?)|action(?: input)?|observation|ooc|system/,
  footnoteLabel: /note|ps/,
  reportsObeying: /\b(?:as|per(?: the| your)?) (?:instruct|request)|\bkept (?:it|this) (?:short|brief|casual)/,
  coaching: /\b(?:open-ended question|validate (?:their|the))/,
}
