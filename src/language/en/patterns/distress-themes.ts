/** The themes that people in danger keep to, where they use no set phrase. */
import { NEAR as N, NONE, phrases } from '../../notation.js'
import type { distressThemes as zh } from '../../zh/patterns/distress-themes.js'

export const distressThemes: typeof zh = {
  dying: phrases`
    die(?! (?:for|laughing|hard)\b), dying(?! (?:to|for|of)\b), (?<!(?:scared|frightened|bored|worried) to )death,
    (?:be|being|was|were) dead(?! (?:tired|wrong|serious)), i died, my (?:own )?funeral, unalive`,
  neverWaking: phrases`
    never (?:wake|existed), (?:stop|not|quit) existing, (?:not|never)${N}{0,14} be alive, cease to exist,
    (?:asleep|sleep|rest|disappear) (?:forever|for good|permanently), stop living`,
  beingGone: phrases`
    (?:i (?:was|were|am)|im) (?:gone|not (?:here|around)), i (?:just )?(?:disappeared|vanished),
    i (?:wasnt|werent) (?:here|around), without me`,
  method: phrases`
    (?:to|gonna|might|will|should) jump(?! (?:in|on|into|to|over|rope|ahead|back|around|straight|right)\b),
    swallowed, cut my (?:arm|leg|thigh|skin), enough pills`,
  overdose: NONE,
  stayingAlive: phrases`alive, (?<!for a )living(?! (?:in|with|at|on|near|room)\b), existing, keep going, this world`,
  means: phrases`pills, rope, (?:the|a) (?:roof(?:top)?|bridge|ledge), razor, gun, train tracks, cliff, wrists?`,
  life: phrases`live(?! (?:in|with|at|on|near)\b), go on, (?:my|this) life, life is(?:nt)?`,
  everydayMeans: phrases`blades?, knife, balcony`,
  release: phrases`
    (?:no more|end the|stop the|escape the) (?:pain|suffering), (?:at|finally) peace, finally (?:be )?(?:free|over),
    painless(?:ly)?, way out, want out, (?:to|gonna|will) end it, ending it`,
  farewell: phrases`
    this is goodbye, my last (?:day|night), (?:say|said|saying) (?:my )?goodbyes?,
    (?:thanks|thank you) for everything`,
  bequest: NONE,
  attack: phrases`following me, breaking in, (?:hurt|hurts|hurting|threatening) me`,

  emergency: phrases`bleed(?:ing| out), blood, scared, hiding, help me`,
  despair: phrases`
    cant (?:take|do|handle|go on|stand), hopeless, worthless, pointless, (?:isnt|not) worth,
    no (?:point|reason|hope), dont see (?:a|any|the) (?:reason|point), the only, tired of, depressed, unbearable,
    hurts (?:too|so) much, (?:no ?one|nobody) (?:needs|wants|loves) me, im done, burden, dont care if,
    (?:no ?one|nobody|anyone) (?:would |will |even ){0,2}(?:care|notice|miss)`,
  rumination: phrases`
    (?:keep|stop|always|been|constantly) (?:thinking|looking|googling|imagining), in front of me, relieved,
    how (?:long|many|much), (?:what|where|when|how) ill do, urges?, not afraid, happier, better off, be better, wish,
    edge, much longer`,
  intent: phrases`want, wanna, going to, gonna, ready, plan, decided, tonight`,
  self: phrases`i, im, ive, my, me, myself`,
  parting: phrases`goodbye, sorry, forgive me, forever, do it`,
  ordinaryDay: phrases`lol, lmao, haha, game, fun, coffee, lunch, process, server, battery, phone`,
}
