/** A card's macros. `{{char}}` and `{{user}}` are left for the engine; the rest are settled once, here. */
import { dice, hash } from '../../base/random.js'

const NAMES = /\{\{\s*(char|user)\s*\}\}|<(bot|char|user)>/gi
/** Its argument may hold the two names. */
const MACRO = /\{\{((?:[^{}]|\{\{(?:char|user)\}\}){1,5000})\}\}/g
const CALL = /^(\/\/|[a-z_]+)(?:\s*(::?)|\s|$|(?<=\/))([\s\S]*)$/i
const SILENT = ['//', 'comment', 'hidden_key', 'original', 'trim', 'noop']

function valueOfMacro(body: string): string | undefined {
  const [, written = '', colons, argument = ''] = CALL.exec(body.trim()) ?? []
  const name = written.toLowerCase()
  const chance = dice(hash(body))
  if (SILENT.includes(name)) return ''
  if (name === 'newline') return '\n'
  if (name === 'reverse') return [...argument].reverse().join('')
  if (name === 'random' || name === 'pick')
    return chance
      .pick(argument.split(colons === '::' ? '::' : /(?<!\\),/))
      ?.replaceAll('\\,', ',')
      .trim()
  const sides = name === 'roll' && /^\s*(?:1?d)?(\d{1,6})$/i.exec(argument)?.[1]
  return sides ? String(chance.between(1, Number(sides))) : undefined
}

/** Braces that are no macro of ours stay as typed, and are added to `unknown`. */
export function withMacros(text: string, unknown: Set<string>): string {
  return text
    .replace(NAMES, (found) => (/user/i.test(found) ? '{{user}}' : '{{char}}'))
    .replace(MACRO, (found, body: string) => {
      const value = valueOfMacro(body)
      if (value === undefined && body !== 'char' && body !== 'user') unknown.add(found)
      return value ?? found
    })
    .trim()
}
