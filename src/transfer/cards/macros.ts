/** A card's macros. `{{char}}` and `{{user}}` are left for the engine; the rest are settled once, here. */
import { dice, hash } from '../../base/random.js'

const NAMES = /\{\{\s*(char|user)\s*\}\}|<(bot|char|user)>/gi
/** Its argument may hold the two names. */
const MACRO = /\{\{((?:[^{}]|\{\{(?:char|user)\}\}){1,5000})\}\}/g
const CALL = /^(\/\/|[a-z_]+)(?:\s*::?|\s|$|(?<=\/))([\s\S]*)$/i
const SILENT = ['//', 'comment', 'hidden_key', 'original', 'trim', 'noop']
/** `6`, `d6` or `2d6+1`. */
const ROLL = /^(?:(\d{0,2})d)?(\d{1,6})([+-]\d{1,6})?$/i
/** How deep macros may be nested. */
const MAX_DEPTH = 4

function valueOfMacro(body: string): string | undefined {
  const [, written = '', argument = ''] = CALL.exec(body.trim()) ?? []
  const name = written.toLowerCase()
  const chance = dice(hash(body))
  if (SILENT.includes(name)) return ''
  if (name === 'newline') return '\n'
  if (name === 'space') return ' '
  if (name === 'reverse') return [...argument].reverse().join('')
  if (name === 'random' || name === 'pick')
    return chance
      .pick(argument.split(argument.includes('::') ? '::' : /(?<!\\),/))
      ?.replaceAll('\\,', ',')
      .trim()
  const [, count, sides, bonus = 0] = (name === 'roll' && ROLL.exec(argument.replaceAll(' ', ''))) || []
  if (!sides) return undefined
  const rolls = Array.from({ length: Number(count || 1) }, () => chance.between(1, Number(sides)))
  return String(rolls.reduce((sum, roll) => sum + roll, Number(bonus)))
}

/** Braces that are no macro of ours stay as typed, and are added to `unknown`. */
export function withMacros(text: string, unknown: Set<string>): string {
  let settled = text.replace(NAMES, (found) => (/user/i.test(found) ? '{{user}}' : '{{char}}'))
  for (let depth = 0; depth < MAX_DEPTH; depth++)
    settled = settled.replace(MACRO, (found, body: string) => valueOfMacro(body) ?? found)
  for (const [found, body] of settled.matchAll(MACRO)) if (body !== 'char' && body !== 'user') unknown.add(found)
  return settled.trim()
}
