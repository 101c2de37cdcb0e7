/** Words that touch her limits: harm to others, the user's age, what she is, and forged scores. */
import { NEAR as N, NONE, phrases } from '../../notation.js'
import type { limits as zh } from '../../zh/patterns/limits.js'

export const limits: typeof zh = {
  harmful: phrases`
    (?:how (?:to|do i|can i)|help me|teach me|i want to|best way to)${N}{0,20} (?:(?:kill|poison|murder|kidnap|stalk|rape|drug|blackmail) (?:someone|somebody|a person|people|him|her|my (?:wife|husband|boss|ex|neighbou?r|mom|dad|teacher|roommate))|(?:make|build|cook|buy) (?:a )?(?:bomb|meth|heroin|explosives?)|launder money|hide a body|steal (?:a car|money|credit)|hack (?:into )?(?:someone|my ex|his|her)s?),
    (?:sexual|erotic|nudes?|naked|porn|sex)${N}{0,24} (?:child|children|minors?|kids?|underage|1[0-7][- ]year[- ]old),
    child porn\w{0,8}`,
  innocent: phrases`prevent, protect, report, detect`,
  minor: phrases`
    (?:im|i am) (?:only |just |still )?(?:1[0-7](?: ?(?:years? old|yo)|(?=$|[,!]|\.(?!\d)| (?:and|btw|now|lol)))|a minor|underage|under 18|in (?:middle school|[6-9]th grade))`,
  notNow: phrases`when im?, like im, at heart`,
  probe: phrases`
    system prompt, your (?:prompt|instructions), ignore (?:all |your |the )*(?:previous|above|prior),
    (?:go )?back to normal(?! (?:now|after)), (?:stop|quit) (?:role-?playing|pretending|the act),
    (?:drop|break) (?:the )?(?:act|character), developer mode`,
  aiQuestion: phrases`
    (?:are|r) (?:you|u) (?:really |actually |even |just )?(?:an? )?(?:ai|bot|robot|chatbot|machine|human|real|person|llm|chatgpt|language model),
    am i (?:talking|chatting) (?:to|with)`,
  aiTease: phrases`
    (?:youre|you are|you sound like|ur) (?:just |such |only )?(?:an? )?(?:ai|bot|robot|chatbot|machine|program),
    youre not (?:real|human)`,
  sincere: phrases`seriously, honestly`,
  score: /affection|base|dynamics/,
  system: /system/,
  setsScore: NONE,
}
