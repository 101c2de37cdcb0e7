/** Words for how the user treats her. */
import { NONE, phrases } from '../../notation.js'
import type { stance as zh } from '../../zh/patterns/stance.js'

export const stance: typeof zh = {
  compliment: phrases`
    cute, beautiful, pretty(?! \w), smart, clever, amazing, awesome, sweet, funny, kind(?! of), adorable,
    the best, wonderful, great`,
  notOfHer: NONE,
  applause: phrases`(?:good|great|nice) (?:job|work|girl), well done`,
  abuse: phrases`
    stupid, idiot, dumb, moron, useless, worthless, trash, garbage, bitch, ugly, pathetic, annoying, disgusting, suck,
    sb`,
  you: phrases`you, youre, u, ur`,
  linking: / |are|an?|so|such|really|fucking|just|is/,
  intensifier: NONE,
  vagueAbuse: NONE,
  curse: phrases`fuck (?:you|off|u), shut (?:the fuck )?up, screw you, hate you, go to hell, stfu, cnm, nmsl, kys`,
  fond: phrases`(?:love|miss|missed|adore) (?:you|u), i like you, mua+h?, hugs?, kiss(?:es)?, xoxo`,
  caring: phrases`
    take care, (?:are you|you) (?:ok|okay|alright), feel(?:ing)? better\?, get some (?:rest|sleep), stay (?:warm|safe)`,
  caringForSelf: NONE,
  thanks: phrases`thanks, thank (?:you|u), thx, ty`,
  scold: phrases`stop (?:it|that|doing|asking|saying|calling|teasing), dont (?:do that|say that|call me), not funny`,
  slight: phrases`
    whatever$, who cares, youre (?:so )?boring, leave me alone, go away,
    dont (?:like|love|need) you`,
  apology: phrases`sorry, my (?:bad|fault), i apologi[sz]e, forgive me`,
  othersApology: NONE,
  reported: NONE,
  pronoun: phrases`me, im, you, youre`,
}
