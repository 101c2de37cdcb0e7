/** Her emotion axes and what moves them. */
import { isDeepStrictEqual } from 'node:util'
import { fill } from '../../../base/language.js'
import { InputError, isRecord, object, oneOf, optional, scalar, text } from '../../../base/shape.js'
import type { Companion } from '../../../companion/writer.js'
import {
  type EmotionDefs,
  editAxis,
  editAxisShape,
  emotionDefsShape,
  emotionsAt,
  findAxis,
  hearEmotions,
  tryEmotions,
} from '../../../engine/index.js'
import { redefine } from '../../tools.js'
import { endpoint } from '../endpoint.js'
import { changedElsewhere } from './plain.js'
import { forRole } from './role.js'

const NO_CHAT = ''
/** Far above the longest pattern, which is refused later by name. */
const MOST_TYPED = 5000

const part = oneOf(['rules', 'events', 'links', 'combos'])
/** It is checked as a part of the whole definitions, where the axes that it names are known. */
const entry = optional(
  scalar<object>({ zh: '对象', en: 'an object' }, { type: 'object' }, (value) => (isRecord(value) ? value : undefined)),
)

function edited(entries: readonly object[], was?: object, now?: object): readonly object[] {
  const index = was ? entries.findIndex((known) => isDeepStrictEqual(known, was)) : entries.length
  if (index < 0) throw changedElsewhere()
  return entries.toSpliced(index, 1, ...(now ? [now] : []))
}

/** A comma or a semicolon, or a space beside Chinese, unless it is escaped or inside [] or {}. */
const BETWEEN_WORDS =
  /(\\.|\[[^\]]*\]|\{[^}]*\})|\s*[,，、;；|｜][\s,，、;；|｜]*|(?<=\p{Script=Han})\s+|\s+(?=\p{Script=Han})/gu

/** People list a rule's words as they would anywhere, and a pattern wants | between them. */
function withBars(rule?: object): object | undefined {
  if (!isRecord(rule) || typeof rule.pattern !== 'string' || rule.pattern.length > MOST_TYPED) return rule
  const barred = rule.pattern.trim().replace(BETWEEN_WORDS, (_, literal?: string) => literal ?? '|')
  return { ...rule, pattern: barred.replace(/^\||(?<!\\)\|$/g, '') }
}

function withAxis(defs: EmotionDefs, given: { key: string }): EmotionDefs {
  const next = editAxis(defs, given)
  const { value = 0, floor = 0, ceil = 0 } = findAxis(next.axes, given.key) ?? {}
  if (floor <= value && value <= ceil) return next
  const problem = {
    zh: '平时的值（%s）要在下限（%s）和上限（%s）之间',
    en: 'It rests at %s, which must lie between the floor (%s) and the ceiling (%s).',
  }
  throw new InputError(fill(problem, value, floor, ceil))
}

/** What a message would do to her emotions now, in a chat that is not at work. Nothing changes. */
function trial(her: Companion, text: string) {
  const scene = her.scene()
  const { emotions, chats } = her.state
  const { reading, work, caring } = her.read(text, { chat: NO_CHAT })
  const held = caring ? ('care' as const) : work ? ('work' as const) : null
  const after = emotionsAt(held ? emotions : hearEmotions(emotions, reading, scene), scene)
  const moves = emotionsAt(emotions, scene).map(({ key, value }, index) => ({
    axis: key,
    from: Math.round(value),
    to: Math.round(after[index]?.value ?? value),
  }))
  return {
    rules: tryEmotions(text, scene),
    moves: moves.filter(({ from, to }) => from !== to),
    held,
    /** In some chat it would be taken as more of the work. */
    working: chats.some(({ id }) => her.isWork(id) && her.read(text, { chat: id }).work),
  }
}

export const emotionEndpoints = {
  'page.emotions': endpoint(object({}), (_, { home }) => home.companion.persona.emotions),

  'page.addAxis': forRole({ axis: editAxisShape }, ({ axis }, her) =>
    redefine(her, (defs) => {
      const known = findAxis(defs.axes, axis.key)
      if (!known) return withAxis(defs, axis)
      throw new InputError(
        fill({ zh: '已经有“%s”（%s）这条情绪轴了', en: 'There is an axis “%s” (%s) already.' }, known.zh, known.key),
      )
    }),
  ),

  /** `was` is the axis as the page last saw it. */
  'page.editAxis': forRole({ axis: editAxisShape, was: entry }, ({ axis, was }, her) =>
    redefine(her, (defs) => {
      if (was && !isDeepStrictEqual(findAxis(defs.axes, axis.key), was)) throw changedElsewhere()
      return withAxis(defs, axis)
    }),
  ),

  /** Puts `now` in the place of `was`; either may be missing. Others may have edited the list, so no index is used. */
  'page.editEntry': forRole({ part, was: entry, now: entry }, ({ part, was, now }, her) =>
    redefine(her, (defs) => emotionDefsShape.parse({ ...defs, [part]: edited(defs[part], was, withBars(now)) })),
  ),

  'page.try': endpoint(object({ text: text(2000, 1) }), ({ text }, { home }) => trial(home.companion, text)),
}
