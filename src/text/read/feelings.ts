/** Reads how the user treats her, and the user's own mood. A word counts only for its subject, and not if negated. */
import { regex } from '../../language/notation.js'
import { mergeLanguages } from '../../language/patterns.js'
import { affirms, blankOut, clauseBefore, findAll, isAffirmed, subjectOf } from '../grammar.js'
import { type Signal, signalsIn } from '../signals.js'
import type { Message } from './message.js'

const STANCE = mergeLanguages(({ stance }) => stance)
const MOOD = mergeLanguages(({ mood }) => mood)

const CALLS_HER = regex()`${STANCE.you}${STANCE.linking}{0,9}$`
const ONLY_INTENSIFIERS = regex()`^${STANCE.intensifier}*$`
/** What is conceded is not the mood: 虽然很累，…, and "tired, but…". */
const CONCEDED = regex()`${MOOD.although}[^,。!?]{0,30}|^.{0,60}?(?=[,\s]${MOOD.but}[^。!?]{2})`

const unreported = (pattern: RegExp, text: string): RegExpExecArray[] =>
  findAll(pattern, text).filter((hit) => !STANCE.reported.test(clauseBefore(hit)))

function isAimedAtHer(abuse: RegExpExecArray): boolean {
  const { 0: word, input } = abuse
  const lead = clauseBefore(abuse)
  // With nobody named, abuse is meant for her only if the message is little else.
  const standsAlone = ONLY_INTENSIFIERS.test(lead) && input.length <= lead.length + word.length + 2
  return CALLS_HER.test(lead) || (standsAlone && !STANCE.vagueAbuse.test(word))
}

function stanceIn(text: string): Signal[] {
  const compliments = findAll(STANCE.compliment, text).filter(
    (hit) => subjectOf(hit) === 'her' && !STANCE.notOfHer.test(clauseBefore(hit)),
  )
  const fond = unreported(STANCE.fond, text).filter((hit) => subjectOf(hit) !== 'other')
  const apologies = unreported(STANCE.apology, text).filter((hit) => !STANCE.othersApology.test(clauseBefore(hit)))
  const insults = [...unreported(STANCE.curse, text), ...unreported(STANCE.abuse, text).filter(isAimedAtHer)]
  const insult = insults.some(isAffirmed)
  const scold = STANCE.scold.test(text)
  const isCalm = !insult && !scold
  return signalsIn({
    insult,
    scold,
    slight: isCalm && (STANCE.slight.test(text) || ![...compliments, ...fond].every(isAffirmed)),
    praise: isCalm && (compliments.some(isAffirmed) || affirms(STANCE.applause, text)),
    affection: isCalm && fond.some(isAffirmed),
    caring: STANCE.caring.test(text) && !STANCE.caringForSelf.test(text),
    thanks: affirms(STANCE.thanks, text),
    apology: apologies.some(isAffirmed),
  })
}

/** An insult or a slight counts only in the user's own words: not in a dream, a supposition or a joke. */
export const readStance = ({ firstHand, own }: Message): Signal[] =>
  stanceIn(firstHand).filter((signal) => !['insult', 'slight'].includes(signal) || stanceIn(own).includes(signal))

/** Whether the message quotes abuse that somebody else aimed at the user. */
function wasAbused({ whole, text, firstHand }: Message): boolean {
  const abuses = (words: string): boolean => affirms(STANCE.abuse, words) || affirms(STANCE.curse, words)
  return text === whole && text !== firstHand && STANCE.pronoun.test(text) && abuses(text) && !abuses(firstHand)
}

/** Whether a mood word is said of the user, and is no question. */
function describesUser(hit: RegExpExecArray): boolean {
  const { 0: word, index, input } = hit
  const isQuestion =
    MOOD.questionAfter.test(input.slice(index + word.length, index + word.length + 5)) ||
    MOOD.questionAround.test(input.slice(Math.max(0, index - 2), index + 1))
  return !isQuestion && (MOOD.passive.test(word) || (subjectOf(hit) ?? 'user') === 'user')
}

/** Weighs the words for a low mood against those for a good one. */
export function readMood(message: Message): Signal[] {
  if (wasAbused(message)) return ['low']
  const text = blankOut(CONCEDED, blankOut(MOOD.goodWishes, message.firstHand || message.text))
  const count = (pattern: RegExp): number => findAll(pattern, text).filter(describesUser).filter(isAffirmed).length
  const glad = findAll(MOOD.glad, text).filter(describesUser)
  const notGlad = glad.filter((hit) => !isAffirmed(hit)).length
  const losses = findAll(MOOD.loss, text).filter((hit) => isAffirmed(hit) && !MOOD.your.test(clauseBefore(hit)))
  const low = 2 * (count(MOOD.low) + losses.length + notGlad) + count(MOOD.downcast)
  const good = 2 * (glad.length - notGlad + count(MOOD.cheerful))
  const against = 2 * (good + count(MOOD.pleasant) + Number(MOOD.playful.test(text)))
  if (low > against && !MOOD.recovered.test(text)) return ['low']
  return signalsIn({ happy: good > 0 && good >= low })
}
