/** The words of a provider's or a gateway's canned answers. */
import { anyOf, NONE, vocabulary } from '../../notation.js'
import type * as zh from '../../zh/patterns/provider.js'

const { phrases } = vocabulary

export const serviceWords: typeof zh.serviceWords = {
  courtesy: phrases`sorry, apolog\w+, unfortunately, hello, oops`,
  cannot: phrases`can't, won't`,
  unable: phrases`cannot, can not, unable, not able, not allowed, not permitted, beyond, outside`,
  serve: phrases`
    answer\w*, respond, provide, assist, help, process, generate, fulfill?, comply, discuss, continue, complete,
    engage, scope, capabilities`,
  topic: phrases`questions?, topics?, conversation, information, (?:help|assist) with th(?:at|is)`,
  jargon: phrases`
    requests?, content, assist, assistance, comply, (?:my|current) scope, (?:that|this|such) information, an ai,
    language model`,
  content: phrases`content, input, output, request, prompt, response, message`,
  banned: phrases`
    violat\w+, flagged, filtered, (?:inappropriate|sensitive) content,
    (?:content|usage|safety) (?:polic\w+|filters?|system|guidelines)`,
  system: phrases`servers?, services?, system, models?, engine, requests?, api, upstream, gateway, rate limits?`,
  trouble: phrases`
    busy, overloaded, unavailable, timed out, time-?out, internal, bad gateway, too many, exceeded, reached, capacity,
    high (?:demand|traffic|load), error (?:has )?occurred`,
  mishap: phrases`network, connection, errors?, failed, went wrong, maintenance, quota, demand, traffic`,
  retry: phrases`please (?:\w+ ){0,5}(?:try|retry), (?:try again|retry) (?:later|shortly|after|in), contact support`,
  filler: phrases`
    i(?:'m)?, we(?:'re)?, you(?:r|'ve)?, my, our, it(?:'s)?, th(?:at|is)(?:'s)?, the, an?, as, am, is, are, was,
    ha(?:s|ve), been, be, but, and, or, to, of, for, with, on, at, in, by, due, about, if, not, no, please, let(?:'s)?,
    us, talk, chat, something, anything, else, other, another, different, change, subject, current(?:ly)?,
    temporar(?:y|ily), right, now, moment, time, later, again, try, wait, shortly, slow, few, seconds?, minutes?,
    occurred, encountered, unexpected, experiencing, processing, generating, while, may, can, could, sure, how, yet,
    type, kind, such, information, thanks?, patience, understanding, inconvenience, rephrase, modify, blocked,
    rejected, polic(?:y|ies), guidelines, limits?, under, down, code, status, http, nginx, [45]\d\d`,
}

export const serviceSigns: typeof zh.serviceSigns = {
  redirects: phrases`let's talk about something else`,
  personal: phrases`lol, lmao, haha\w*, ugh, omg, tbh, rn, gonna, wanna, just, honestly, says?, said, saying, means?`,
  casual: phrases`i, we, maybe`,
  polite: phrases`please`,
  official: /rate limit/,
  stockRefusal: /i can't (?:help|assist) with/,
  heading: NONE,
  idLabel: /(?:request|trace)[ _-]?id/,
  errorLabel: /\w{0,20} ?error/,
  refusesContent: anyOf(
    /content ?(?:exists risk|filter|refus|polic|management polic|moderation|risk|safety|blocked|violation)/,
    /(?:sensitive|inappropriate|unsafe|prohibited|harmful|risky) (?:content|words?|information)/,
    /(?:input|output|prompt|text|image|content) ?(?:\w+ ){0,2}(?<!case )(?:sensitive|flagged|blocked|filtered|high risk)/,
    /data ?inspection ?failed|considered high risk|responsible ?ai ?policy|moderation blocked|guardrail intervened/,
    /sensitive ?content|safety (?:system|filter|polic|reason)|violat\w+ (?:\w+ ){0,3}usage polic/,
    /(?:finish|stop|block) ?reason\W{0,4}(?:(?:was|is) )?(?:refusal|safety|sensitive|blocklist|spii|recitation)/,
    /(?:blocked|stopped) (?:due to|for) safety|^(?:refusal|safety|sensitive)(?::|$)|model refus/,
  ),
  outage: /timed? ?out|unavailable/,
}
