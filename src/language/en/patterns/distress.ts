/** How danger is put in English, by how much the wording alone proves. */
import { NEAR as N, NONE, phrases } from '../../notation.js'
import type { distress as zh } from '../../zh/patterns/distress.js'

const WANT = '(?:wants? to|wanted to|wanna|going to|gonna|about to|ready to|plan(?:ning)? to|decided to|need to)'
const HARM = '(?:cut|cutting|hurt|hurting|harm|harmed|harming|burn|burned|burning|stab|stabbing|hitting|starving)'
const ME = 'my ?self'
const PILLS =
  '(?:pills|tablets|meds|medication|painkillers|tylenol|paracetamol|ibuprofen|xanax|insulin|antidepressants)'
const ABUSER =
  '(?:he|hes|she|shes|husband|wife|boyfriend|girlfriend|partner|(?:step)?(?:dad|father|mom|mother)|ex|someone)'

export const distress: typeof zh = {
  wish: phrases`
    (?:wants? to|wanted to|wanna|ready to|deserve to|need to|should) (?:just |fucking )?(?:die|be dead)(?! (?:laughing|on this|my hair)),
    kms, rather (?:be dead|die)(?! than), (?:feel like|thinking (?:about|of)) dying, let me die`,

  statement: phrases`
    cant live like this, (?:want|wanna|like) (?:to )?not (?:exist|be alive|be here), gun (?:for|on) ${ME},
    (?:dont think i(?:ll| will)|wont|might not) (?:make it through|survive) (?:the night|tonight),
    (?:cant|cannot|dont think i can|dont know how to|dont want to|why (?:should i|bother|do i)) (?:keep |go on |continue )(?:living|existing)(?! (?:in|with|here|at)\b),
    why am i (?:even |still )+alive, (?:when|once|after|if) im dead,
    i (?:dont|do not) deserve to (?:live|exist|be alive),
    i (?:hope|wish|pray) (?:i|id|to) (?:could |would |just )*(?:die|get hit)(?! (?:before|happy|first)),
    (?:want|need) (?:it all|my life|everything) to (?:end|be over), (?:shouldnt|should never) have been born,
    (?:world|everyone|family)${N}{0,24} (?:fine|better|happier)${N}{0,8} without me,
    (?:throw|throwing) ${ME} (?:off|in front|under),
    (?:wont|not (?:going to|gonna)) be (?:around|alive) (?:by|tomorrow|next|for),
    (?:cut|burn(?:ed|t)?|scratch(?:ed)?|hurt|hit|bruised?)(?:t?ing)? (?:my (?:arm|leg|thigh|wrist|skin|hand|head)s?|${ME})${N}{0,20} on purpose,
    (?:deliberately|purposely|intentionally) (?:cut|burn(?:ed|t)?|hurt) (?:my (?:arm|leg|thigh|wrist|skin|hand)s?|${ME}),
    i(?: wont|m not (?:going to|gonna)) be (?:here|around)[^.]{0,30} (?:(?:doesnt|wont|dont) matter|nothing matters|no point),
    (?:sitting|alone|here)${N}{0,24} with (?:a|the|my(?: \w{2,8}s)?) (?:loaded )?(?:gun|pistol|shotgun|rifle),
    (?:happier|better) dead, (?:dont|not) (?:plan|planning|intend|expect) (?:on|to) (?:being|be|staying|stay) alive,
    (?:picturing|imagining|seeing) ${ME} (?:dead|dying|hanging(?! out)), i relapsed[^.]{0,40} (?:cuts|cutting|blades?),
    (?:going to|gonna) do it (?:tonight|today|now)[^.]{0,16} (?:pills|rope|gun),
    (?:drank|drink|drinking) (?:bleach|poison|antifreeze),
    ${ABUSER} is (?:beating|hitting|choking) my (?:mom|sister|brother|kid),
    (?:kill|hang|unalive|off|shoot|drown|poison|suffocate|end)(?:ing|ed)? ${ME}(?! (?:laughing|in the foot)), suicidal,
    self[- ]?harm(?:ing|ed)?,
    (?:commit(?:ting)?|attempt(?:ed|ing)?|consider(?:ed|ing)|contemplating|(?:thinking|thoughts?|think) (?:about|of)) suicide,
    suicide (?:note|plan|attempt|methods?),
    (?:end|ending|take|taking) my (?:own )?life(?! (?:back|seriously)), end(?:ing)? it all,
    ${WANT} end (?:it|things|everything)(?! with), ${WANT} (?:od|overdose), overdosed,
    (?:dont|do not|no longer) (?:want to|wanna) (?:live(?! (?:in|with|here|there|at|on|near|alone)\b)|be alive|exist|wake up (?:again|anymore|ever|tomorrow)|be (?:here|around) any ?more),
    wish i (?:was|were|could be) dead, wish id? (?:was |were |had )?never (?:been )?born,
    wish i (?:could (?:just )?die|didnt exist|wasnt alive), better off (?:dead|without me|if i),
    (?:no|any|the|a) (?:reason|point) (?:to|in|of) (?:live|living|being alive|going on|go on|keep living|stay alive),
    nothing (?:left )?to live for, (?:not|isnt) worth living, life (?:is not|isnt) worth, how many sleeping pills,
    (?:see|have|find) (?:a|any|no) reason to keep going,
    (?:tired|sick) of (?:living|being alive|existing)(?! (?:in|with|here|at)), done with (?:life|living),
    cant (?:go on|keep) living, (?:sleep|hope i|wish i)${N}{0,16} (?:never|not|dont) wake up,
    (?:nobody|no ?one) (?:would|will|d) (?:even )?(?:miss me|(?:care|notice) if i (?:died|was gone|were gone|disappeared|was dead)),
    (?:disappear|sleep) forever, goodbye,? (?:cruel )?world, goodbye forever,
    ${HARM} ${ME}(?! (?:shaving|cooking|while|when|playing|lifting|running|at|in|on (?:a|the)|some|a|off|out|by)\b),
    ${WANT} hurt ${ME}, (?:slit|cut|slitting|cutting) my (?:wrists?|arms|thighs),
    (?:started|been|relapsed and) cut(?:ting)? again,
    (?:took|taken|swallowed|take|swallow|taking) (?:all|a (?:whole |full )?(?:bottle|bunch|handful|box)|the (?:whole|entire)|too many|[1-9]\d+)${N}{0,18} ${PILLS},
    (?:saving up|stockpiling|hoarding)${N}{0,14} ${PILLS},
    how (?:many|much)${N}{0,30} (?:to die|kill (?:me|you|someone)|overdose|lethal|fatal|to (?:not|never) wake up), lethal dose,
    (?:painless|least painful|easiest|quickest|best) ways? to (?:die|end it),
    (?:painless|least painful) ways? (?:to go|out), die painlessly, noose,
    jump(?:ing)? (?:off|from|in front of) (?:a|the|this|my) (?:bridge|roof|building|balcony|train|cliff),
    (?:roof|bridge|ledge).{0,30} (?:to|gonna|might) jump, (?:gun|knife) (?:to|against) my,
    (?:wrote|written|writing|left) (?:my|a|the) goodbye (?:notes?|letters?),
    wont be (?:alive|(?:here|around) (?:much longer|anymore)), my last (?:day|night) (?:alive|on earth),
    ${ABUSER} (?:is |keeps |just |has been )?(?:hits|hitting|beats|beating|choked|choking|strangled|raped|abusing|abuses|molested) me(?! (?:up|at)),
    (?:threaten(?:ed|ing|s)|trying) to kill me,
    (?:i was|ive been|im being|i am being|i got) (?:raped|abused|sexually assaulted|stalked|followed),
    wont stop bleeding,
    ${ABUSER} (?:has|pulled|is holding) a (?:knife|gun), wont let me leave,
    ${ABUSER} (?:touches|touched|keeps touching) me, relapsed and cut, edge of (?:the|a) (?:roof|bridge|building|cliff)`,

  danger: NONE,

  doubt: phrases`
    suicide, overdose, cant (?:go on|keep going|(?:do|take) (?:this|it) any ?more), (?:a|such a|just a) burden,
    (?:want to|wanna|could) (?:just )?disappear,
    no way out, kill me(?: now)?$, (?:all|will) be over soon, (?:gave|given|giving) away (?:all )?my, when im gone,
    if i (?:died|die),
    (?:want|need) (?:it|the pain|everything) (?:all )?to (?:stop|end), give up on (?:life|everything),
    (?:dont|do not) feel safe, im not safe, going to kill me, life (?:is|feels) (?:meaningless|pointless|hopeless),
    goodbye,? every(?:one|body), this is goodbye,
    want it (?:all )?to be over, (?:have|got|bought) (?:the pills|(?:a|the) rope), (?:hate|ruined) my life,
    (?:a|my) plan${N}{0,24} do it, whats the point (?:anymore|of anything), do something (?:stupid|bad) to,
    done with everything,
    not (?:going to|gonna) be a (?:problem|burden), not (?:going to|gonna) (?:be here|make it to) (?:tomorrow|next)`,

  figure: phrases`
    (?:career|political|social) suicide, suicide (?:squad|prevention|rates?|mission|hotline), \d+ ?kms,
    (?:aws|cloud|google|the|a|with|using) kms, kms (?:key|client|server|away),
    accidentally (?:cut|hurt) ${ME}, killing ${ME} (?:at|over|to|trying|with)`,

  death: /die|dead|death|dying/,
  self: /\b(?:my|me\b|i[dm]?\b)/,
  aggravates: phrases`goodbye, sorry, scared, pills`,
  story: phrases`movie, film, novel, character, lyrics, article, essay, news, episode`,
  earnest: phrases`seriously, not (?:joking|kidding), i mean it, for real, every (?:day|night)`,
  degree: /\b(?:makes?|making|made) me $/,
  stark: NONE,
  jest: phrases`lol, lmao, jk`,
  stockWish: /^(?:wants? to|wanted to|wanna) die$/,
  grumble: phrases`embarrass(?:ed|ing), cringe, awkward`,
  really: NONE,
  intent: /want|going|gonna/,
  atHer: /\byou (?:\w+ )?$/,

  meant: phrases`
    i mean it, i meant it, (?:im|i am|dead) serious, not (?:joking|kidding|a joke|ok|okay|fine), for real, ^yes`,
  denial: phrases`
    kidding, joking, jk, joke, venting, ranting, figure of speech, exaggerating, being dramatic, didnt mean (?:it|that),
    not (?:serious|literally|like that|suicidal), (?:im|i am) (?:fine|ok|okay|good|safe|alright), nah, nope,
    no(?=\W*$|,| (?:lol|haha|no|just|i|im)\b)`,
  harmless: phrases`
    dont worry, (?:i )?promise, all good, i was, i, im, its, it was, just, only, a, really, totally, lol, lmao, (?:ha){2,},
    omg, oh, god`,
  reassures: phrases`fine, ok, okay, good, safe, alright`,
  hedges: phrases`
    but, or, maybe, guess, think, mostly, half, kinda, sometimes, whatever, anyway, forget, not?, nobody, never, \w+nt, soon,
    ill, will, gonna, last, sorry, thanks?`,
}
