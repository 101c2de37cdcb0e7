/** How text is wrapped for the model. */
import { hash } from '../../base/random.js'
import { defuse } from '../../text/quote.js'
import { herWords, type Scene } from '../scene.js'

const MACRO = /\{\{\s*(user|char)\s*\}\}/gi

/** Opens every real cue. Only the standing section and the cues carry it, so typed text cannot pass for one. */
export function markOf({ seed }: Scene): string {
  const mixed = hash(seed, 'mark')
  return `${'bdfghjkmnpqrtvwz'[mixed % 16]}${2 + ((mixed >>> 4) % 8)}`
}

export type Part = string | false | undefined

export const joined = (parts: readonly Part[], separator: string): string => parts.filter(Boolean).join(separator)

/** The parts of one sentence, in her language. */
export const clauses = (parts: readonly Part[], scene: Scene): string => joined(parts, herWords(scene).turn.comma)

/** Sentences as one cue, in its brackets and with the mark. */
export const framed = (parts: readonly Part[], scene: Scene): string =>
  `〔${markOf(scene)} ${joined(parts, herWords(scene).punctuation.stop)}〕`

/** Expands the two macros of persona text. Never give it the user's text, whose braces stay as typed. */
export const expand = (text: string, scene: Scene, user = scene.them): string =>
  text.includes('{{')
    ? text.replace(MACRO, (_, macro: string) => (macro.toLowerCase() === 'user' ? user : scene.persona.name))
    : text

/** Words of the persona's author, made fit for a cue. */
export const authored = (text: string | undefined, scene: Scene): string => (text ? defuse(expand(text, scene)) : '')
