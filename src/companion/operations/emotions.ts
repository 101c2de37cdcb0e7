/** Operations on her emotions: their levels, their axes, and what moves them. */
import { isDeepStrictEqual } from 'node:util'
import { InputError, isRecord, oneOf, optional, scalar, text } from '../../base/shape.js'
import * as engine from '../../engine/index.js'
import { REFUSALS } from '../arguments.js'
import type { Companion } from '../companion.js'
import { changedElsewhere, reads, writes } from './operation.js'

/** Any object. It is checked as a part of the whole definitions, where the axes that it names are known. */
const entry = optional(
  scalar<object>(REFUSALS.anObject, { type: 'object' }, (value) => (isRecord(value) ? value : undefined)),
)

/** Edits the definitions as their file now has them, and never writes over a hand edit that cannot be read. */
async function redefine(her: Companion, edit: (defs: engine.EmotionDefs) => engine.EmotionDefs) {
  await her.source.reload()
  const broken = her.source.problems.find((problem) => /\.emotions\.json/i.test(problem))
  if (broken) throw new InputError(REFUSALS.brokenEmotions(broken))
  await her.source.saveEmotions(edit(her.persona.emotions))
  return her.persona.emotions
}

/** Moves one emotion now, and gives all the levels. */
export const nudgeEmotion = writes(engine.nudgeShape.fields, async (nudge, { her }) => {
  await her.amend((state, scene) => ({
    ...state,
    emotions: engine.nudgeEmotion(state.emotions, nudge, state.turn, scene),
  }))
  return engine.emotionsAt(her.state.emotions, her.scene())
})

export const addAxis = writes({ axis: engine.editAxisShape }, ({ axis }, { her }) =>
  redefine(her, (defs) => {
    const known = engine.findAxis(defs.axes, axis.key)
    if (known) throw new InputError(REFUSALS.axisExists(known.zh, known.key))
    return engine.editAxis(defs, axis)
  }),
)

/** Adds, changes or removes an axis. `was` is the axis as the caller last saw it. */
export const editAxis = writes({ axis: engine.editAxisShape, was: entry }, ({ axis, was }, { her }) =>
  redefine(her, (defs) => {
    if (was && !isDeepStrictEqual(engine.findAxis(defs.axes, axis.key), was)) throw changedElsewhere()
    return engine.editAxis(defs, axis)
  }),
)

/** As `editAxis`, but a new resting `value` also becomes the present level, so that the chat shows it at once. */
export const tuneAxis = writes(engine.editAxisShape.fields, async (axis, caller) => {
  const defs = await editAxis.run({ axis }, caller)
  const { key, value, remove } = axis
  if (value !== undefined && !remove)
    await caller.her.amend((state, scene) => ({
      ...state,
      emotions: engine.setEmotions(state.emotions, { [key]: value }, scene),
    }))
  return defs
})

/** Adds several rules, links, events or combinations at once. */
export const distillEmotions = writes(engine.distillShape.fields, (lists, { her }) =>
  redefine(her, (defs) => engine.distill(defs, lists)),
)

/** Puts `now` in the place of `was`; either may be missing. Others may have edited the list, so no index is used. */
export const editEmotionEntry = writes(
  { part: oneOf(['rules', 'events', 'links', 'combos']), was: entry, now: entry },
  ({ part, was, now }, { her }) =>
    redefine(her, (defs) => {
      const entries: readonly object[] = defs[part]
      const index = was ? entries.findIndex((known) => isDeepStrictEqual(known, was)) : entries.length
      if (index < 0) throw changedElsewhere()
      return engine.emotionDefsShape.parse({ ...defs, [part]: entries.toSpliced(index, 1, ...(now ? [now] : [])) })
    }),
)

/** What a message would do to her emotions now, in a new chat. */
export const tryEmotions = reads({ text: text(2000, 1) }, ({ text }, { her }) => {
  const scene = her.scene()
  const { emotions, chats } = her.state
  const { reading, work, caring } = her.preview(text, { chat: '' })
  const held = caring ? ('care' as const) : work ? ('work' as const) : null
  const after = engine.emotionsAt(held ? emotions : engine.hearEmotions(emotions, reading, scene), scene)
  const moves = engine.emotionsAt(emotions, scene).map(({ key, value }, index) => ({
    axis: key,
    from: Math.round(value),
    to: Math.round(after[index]?.value ?? value),
  }))
  return {
    rules: engine.tryEmotions(text, scene),
    moves: moves.filter(({ from, to }) => from !== to),
    held,
    /** In some chat it would be taken as more of the work. */
    working: chats.some(({ id }) => her.isWork(id) && her.preview(text, { chat: id }).work),
  }
})
