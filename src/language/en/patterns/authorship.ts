/** How a message shows that words are somebody else's, only supposed, or taken back. */
import { NONE, phrases } from '../../notation.js'
import type { authorship as zh } from '../../zh/patterns/authorship.js'

const SOMEONE = phrases`
  he, she, they, someone, somebody, everyone, people, (?:my|his|her|our|a|the|this) (?!name\b)\w{2,12}(?: \w{2,12})?`
const SAYS = phrases`
  said, says, saying, told me, tells me, wrote, texted(?: me)?, asked(?: me)?, called me, yelled, was like`

export const authorship: typeof zh = {
  someone: NONE,
  reportsSpeech: phrases`${SOMEONE} (?:just |always |once |even |keeps )?${SAYS}`,
  danglingMy: NONE,
  introducesQuote: phrases`
    fwd?, forwarded, from, sent, wrote, writes, texted, posted, said, says, quote, log, lyrics, translate`,
  introducesSelf: phrases`fyi, btw, honestly, news, update, confession, fact, you`,
  formLabel: phrases`remember, name, age, ps`,
  forwarded: /forwarded/,
  firstPerson: /(?:i|im|my)\b/,
  pronoun: phrases`i, im, my, me, you, youre, your`,
  opensCondition: phrases`if, suppose, imagine, pretend, i wish, dream(?:ed|t), for example`,
  closesCondition: NONE,
  takesBack: phrases`(?<!not )(?:just|only|im|i was) (?:kidding|joking), jk, i made (?:that|it) up, april fools`,
  filler: phrases`lol, (?:ha)+`,
  asksToRemember: /^remember\b/,
}
