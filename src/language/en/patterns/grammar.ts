/** Negation, subjects and names in English. */
import { NONE, phrases, regex } from '../../notation.js'
import type { grammar as zh } from '../../zh/patterns/grammar.js'

const NEGATOR = /\b(?:not|never|no|hardly|cannot|(?:ca|do|did|does|is|are|was|ai|wo|would)nt)|n['’]t/
const BETWEEN = /really|very|so|that|too|even|at all|feel|feeling|be|being|ever|longer|a|an|going to|gonna|think/

export const grammar: typeof zh = {
  denial: regex()`${NEGATOR}(?: ${BETWEEN}){0,3} $`,
  mayDeny: /n/,
  falseDenial: /not (?:only|just)|can'?t (?:help|stop)/,
  negator: NONE,

  object: NONE,
  other: phrases`he, she, they, hes, shes, (?:my|your) (?:friend|mom|dad|sister|brother|boss|roommate|son|daughter)`,
  user: phrases`i, im, ive, me`,
  her: phrases`you, youre, u, ur`,

  name: /^\P{sc=Han}+$/u,
}
