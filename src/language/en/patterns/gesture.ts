/** Tells a stage direction from words that are said. English writes one as a verb in the third person. */
import type { bracketContent as zh } from '../../zh/patterns/gesture.js'

const GESTURE =
  /^(?:s?he )?(?:\w+ly )?(?:smil|laugh|giggl|chuckl|grin|smirk|sigh|nod|shrug|blush|wink|pout|yawn|wav|hug|paus|whisper|lean|tilt|roll|look|star|frown|gasp|blink|pat|shak|clear)[pgd]?(?:e|e?s|ing)?(?:[ ,][a-z ,']*)?\.?$/i
/** Any other verb in the third person, with "she" or with no subject. */
const THIRD_PERSON =
  /^(?:s?he |her \w+ |his \w+ )?(?:\w+ly )?(?!(?:this|was|has|does|yes|always|thanks|perhaps|sometimes|its|plus|oops|ours|yours|besides)\b)[a-z]{2,}(?<![su])s\b(?!.*\b(?:is|are|were|i)\b)[^\d?]*$/
/** Words, which a face, a formula or the name of an emoji are not. */
const PROSE = /^[a-z'’-]+,?(?: [a-z'’-]+[,:]?)+[.!?…]*$|^[a-z]{3,}ing$/
const REMARK =
  /^(?:not|no|or|and|but|just|if|also|sorry|please|maybe|sort|kind|yes|ok|dont|don['’]t)\b|^(?:for|at|on|in|from|like|as|about|because|unless|except|still|probably) (?!an? )|\b(?:i|we|you|my|me|ones?|lol|btw|jk)\b/

export const bracketContent: typeof zh = (text) => {
  if (GESTURE.test(text)) return 'gesture'
  if (THIRD_PERSON.test(text) && !/\p{sc=Han}/u.test(text)) return 'unknown'
  if (PROSE.test(text) && /[a-z]{3}/.test(text)) return REMARK.test(text) ? 'remark' : 'gloss'
  return undefined
}
