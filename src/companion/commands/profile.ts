/** `/mianmian-profile`: who the user is to her. */

import { profileShape } from '../../engine/index.js'
import { PATTERNS } from '../../language/patterns.js'
import { operations } from '../operations/index.js'
import { profileLines } from '../report.js'
import type { Call, Choice, Output } from './command.js'
import { choose, leadingChoice, match, refusal, unknownChoice, unquoted } from './command.js'

type Field = Choice<'profileField'>

/** Empty text clears the field. */
function valueIn(call: Call, field: Field, typed: string): string {
  const label = call.words.reports.profileFields[field]
  if (!typed) throw refusal(call.says.needsValue(label, field))
  if (match(typed, 'profile') === 'clear') return ''
  if (field === 'gender') return choose(call, typed, 'gender')
  const text = unquoted(typed)
  const value = field === 'birthday' ? text.normalize('NFKC').replace(/\s/g, '') : text
  return profileShape.fields[field].parse(value.replace(/\s+/g, ' '), label) ?? ''
}

/** `name 阿泽 gender 男`. How they met is free text, so it takes the rest of the line. */
function fieldsIn(call: Call, typed: string): Record<string, string> {
  const field = leadingChoice(typed, 'profileField')
  const { clear } = PATTERNS[call.her.scene().userLanguage].choices.profile
  if (!field) throw unknownChoice(call, typed, 'profileField', { clear })
  const { key, rest } = field
  const gaps = key === 'met' ? [] : [...rest.matchAll(/[\s,，;；]+/g)]
  const after = (gap: RegExpExecArray): string => rest.slice(gap.index + gap[0].length)
  const end = gaps.find((gap) => leadingChoice(after(gap), 'profileField'))
  const value = valueIn(call, key, rest.slice(0, end?.index))
  const others = end ? fieldsIn(call, after(end)) : {}
  if (key in others) throw refusal(call.says.givenTwice(call.words.reports.profileFields[key], key))
  return { [key]: value, ...others }
}

export async function profile(call: Call): Promise<Output> {
  const { her, input, words, says } = call
  const verb = leadingChoice(input, 'profile')
  if (!input || (verb?.key === 'show' && !verb.rest))
    return [says.profile(her.persona.name), ...profileLines(her.state.profile, words), says.profileUsage]
  const fields =
    verb?.key === 'clear'
      ? { [choose(call, verb.rest, 'profileField')]: '' }
      : fieldsIn(call, verb?.key === 'set' ? verb.rest : input)
  const saved = await operations.setProfile.run({ fields }, call)
  const labels = Object.keys(fields).map((field) => words.reports.profileFields[field as Field])
  return [says.profileSet(labels, !Object.values(fields).some(Boolean)), ...profileLines(saved, words)]
}
