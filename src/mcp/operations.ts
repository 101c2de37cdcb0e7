/** The tools for memory and the agenda: operations under MCP's names, with answers worded for a model. */
import { about, flag, InputError, optional, text, verbatim } from '../base/shape.js'
import { numberOf } from '../companion/arguments.js'
import { operations } from '../companion/operations/index.js'
import { destroys, id, writes } from '../companion/operations/operation.js'
import type { AgendaEntry, ChangeEntry, Entry, Line, Scene } from '../engine/index.js'
import { timeText } from '../engine/index.js'
import { type Answer, ERRORS, offer, type Tool } from './tool.js'

const SHOW_RECEIPT = ' Show the user the receipt in `notices`.'

const memoryJson = ({ id, text, tags, own, date, closed, earlier, at }: Entry, scene: Scene): object => ({
  id,
  text,
  tags,
  about: own ? 'character' : 'user',
  date,
  ...(closed && { over: true }),
  earlier,
  time: timeText(at, scene),
})

/** In an imported chat that was not with the character, `with` names the other side. */
const lineJson = ({ who, name, text, at }: Line, scene: Scene): object => ({
  by: who === 'her' ? 'character' : who,
  with: name,
  text,
  time: timeText(at, scene),
})

const changeJson = ({ id, op, by, at, text, undone, canUndo }: ChangeEntry, scene: Scene): object => ({
  id,
  op,
  by,
  text,
  time: timeText(at, scene),
  ...(undone && { undone }),
  can_undo: canUndo,
})

const itemJson = ({ at, until, allDay, label, next, source, ...item }: AgendaEntry, scene: Scene): object => ({
  ...item,
  time: timeText(at, scene),
})

const withReceipt = ({ entry, receipt }: { entry?: AgendaEntry; receipt: string }, scene: Scene): Answer => ({
  notices: [receipt],
  ...(entry && { item: itemJson(entry, scene) }),
})

const forgetOrPreview = destroys(
  { id, preview: about('Only lists what would go', optional(flag)) },
  async ({ id, preview }, caller): Promise<Answer> => {
    const named = { entries: [numberOf(id)], items: [], lines: [] }
    if (!preview) {
      const { text } = caller.her.entry(id)
      await operations.forget.run({ named }, caller)
      return { forgotten: text }
    }
    const { goes, copies } = await operations.previewForget.run({ named }, caller)
    return {
      memories: goes.entries.map((entry) => memoryJson(entry, caller.her.scene())),
      lines: goes.lines.map((line) => lineJson(line, caller.her.scene())),
      files_deleted: copies.deleted,
    }
  },
)

/** This server has no model, so the client's does the reflection. */
const reflectByClient = writes(
  { token: optional(text(1000, 1)), answer: about('The JSON asked for, as text', optional(verbatim)) },
  async ({ token, answer }, { her }): Promise<Answer> => {
    if (token !== undefined && answer !== undefined) return { ...(await her.applyReflection(token, answer)) }
    if (token !== undefined || answer !== undefined) throw new InputError(ERRORS.tokenWithAnswer)
    const request = await her.reflectionRequest()
    if (!request) return { pending: false }
    return { pending: true, token: request.token, instructions: request.system, material: request.user }
  },
)

export const OPERATION_TOOLS: readonly Tool[] = [
  offer('agenda', operations.agenda, {
    description:
      "Lists reminders, her promises, the user's big days and quiet times, soonest first. This server cannot speak " +
      'first: what falls due comes with the next turn, so tell the user not to rely on it as an alarm.',
    ifNoState: { agenda: [] },
    answer: (items, scene) => ({ agenda: items.map((item) => itemJson(item, scene)) }),
  }),
  offer('remind', operations.remind, {
    description: `Sets a reminder, unless begin_turn's notices show that it is set.${SHOW_RECEIPT}`,
    ifNoState: 'create',
    answer: withReceipt,
  }),
  offer('skip', operations.skip, {
    description: `Leaves out some firings of a reminder, and keeps the series.${SHOW_RECEIPT}`,
    idAs: 'item_id',
    answer: withReceipt,
  }),
  offer('confirm', writes({ id, from: operations.done.input.fields.from }, operations.done.run), {
    description: `Notes that the user has done what a reminder is for. That firing is not sent, or not repeated.${SHOW_RECEIPT}`,
    idAs: 'item_id',
    answer: withReceipt,
  }),
  offer('cancel', operations.cancel, {
    description: `Removes a whole item from the agenda, which undo brings back. For some days only, use skip.${SHOW_RECEIPT}`,
    idAs: 'item_id',
    answer: withReceipt,
  }),
  offer('remember', operations.remember, {
    description: 'Keeps one fact about the user. It replaces nothing: to correct one, use revise.',
    ifNoState: 'create',
    answer: (entry, scene) => ({ memory: memoryJson(entry, scene) }),
  }),
  offer('recall', operations.search, {
    description: 'Finds memories by their words, and lines of past conversations by words or a date, best first.',
    ifNoState: { memories: [] },
    answer: ({ entries, lines }, scene) => ({
      memories: entries.map((entry) => memoryJson(entry, scene)),
      ...(lines.length > 0 && { lines: lines.map((line) => lineJson(line, scene)) }),
    }),
  }),
  offer('revise', writes({ id, text: operations.remember.input.fields.text }, operations.revise.run), {
    description: 'Corrects one memory: give its whole new text. Nothing else changes, and it can be undone.',
    idAs: 'memory_id',
    answer: (entry, scene) => ({ memory: memoryJson(entry, scene) }),
  }),
  offer('forget', forgetOrPreview, {
    description:
      'Deletes a memory for good, with the lines it came from. Only when the user asks. Call it with `preview` first, ' +
      'and show them what would go.',
    idAs: 'memory_id',
  }),
  offer('changes', operations.changes, {
    description: 'Lists recent changes to memories, the agenda and the profile, newest first, with who made each.',
    ifNoState: { changes: [] },
    answer: (changes, scene) => ({ changes: changes.map((change) => changeJson(change, scene)) }),
  }),
  offer('undo', operations.undo, {
    description: 'Takes one change back. Only when the user asks.',
    idAs: 'change_id',
    answer: (change, scene) => ({ change: changeJson(change, scene) }),
  }),
  offer('reflect', reflectByClient, {
    description:
      'Digests recent turns into her memory, in two calls that the user is not shown. The first, with no token, gives ' +
      '`instructions` and `material`. Do as they say, and call again with the `token` and your `answer`.',
  }),
]
