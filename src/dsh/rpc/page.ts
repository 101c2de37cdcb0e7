/** The routes of the settings page. Each is an operation, or a view that only the page has. */
import { basename } from 'node:path'
import {
  flag,
  InputError,
  integer,
  list,
  number,
  object,
  oneOf,
  optional,
  orElse,
  table,
  text,
  verbatim,
} from '../../base/shape.js'
import { dateShape, stampShape } from '../../base/time-shapes.js'
import { REFUSALS } from '../../companion/arguments.js'
import { operations } from '../../companion/operations/index.js'
import { type Fields, type Input, id, reads, writes } from '../../companion/operations/operation.js'
import { draftShape } from '../../companion/workshop.js'
import { agendaCaveat, CAPACITY, calendarOf, feedOf, minorOf, monthOfTalk, reflects } from '../../engine/index.js'
import { MEGABYTE } from '../../store/disk.js'
import { eraseAndStop } from '../commands/erase.js'
import { encodePicture, renewEdition } from './chat.js'
import { forRole, type PageCaller, route } from './endpoint.js'
import { conversationView, foundView } from './past.js'
import { knowledgeView, nowView, searchView, settingsView } from './views.js'

/** The host takes a request of 160 MB, and base64 adds a third. The importer has its own limit for each format. */
const MOST_MEGABYTES = 100

const name = text(255, 1)
/** A saved character's id, or none for the new one. */
const whose = optional(name)
const most = integer(1, 2 * CAPACITY)
const query = orElse(text(), '')
/** A field of a form, as typed. The operation's own shape then reads it. */
const typed = optional(verbatim)
const reminderForm = object({
  text: verbatim,
  start: list(verbatim),
  zone: typed,
  rrule: typed,
  until: typed,
  again: optional(number()),
})

const view = <F extends Fields, Result>(fields: F, read: (request: Input<F>, caller: PageCaller) => Result) =>
  route(reads(fields, read))

const nothing = (): void => {}
const receipt = (changed: { receipt: string }): string => changed.receipt
const reloadPictures = (_: unknown, { her }: PageCaller): void => renewEdition(her.persona)

export const pageEndpoints = {
  'page.now': view({}, (_, { home }) => home.refresh().then(() => nowView(home))),
  'page.feed': view({}, (_, { her }) => feedOf(her.state, her.scene())),
  'page.calendar': view({ page: integer(0, 1000) }, ({ page }, { her }) => calendarOf(her.state, page, her.scene())),

  // Memory
  'page.knowledge': view({ most: orElse(table(most), {}) }, knowledgeView),
  'page.memories': view({ query, most }, searchView),
  'page.conversations': view({ query, page: orElse(integer(1), 1) }, foundView),
  'page.conversation': view({ id: number(), before: integer(0), after: integer(0) }, conversationView),
  /** `date` is any day of the month. */
  'page.month': view({ date: optional(dateShape) }, ({ date }, { her }) =>
    monthOfTalk(her.state.memory, date?.slice(0, 7), her.scene()),
  ),
  'page.remember': forRole(writes({ text: verbatim }, operations.remember.run), (entry) => ({ entry })),
  'page.revise': forRole(operations.revise),
  'page.previewForget': route(operations.previewForget, ({ copies, ...preview }) => ({
    ...preview,
    edited: copies.edited.map((path) => basename(path)),
    deleted: copies.deleted.map((path) => basename(path)),
  })),
  'page.forget': forRole(operations.forget),
  'page.changes': view({ most }, ({ most }, { her }) => {
    const found = her.changes(most + 1)
    return { changes: found.slice(0, most), more: found.length > most }
  }),
  'page.undo': forRole(operations.undo, nothing),
  'page.profile': view({}, (_, { her }) => her.state.profile),
  'page.setProfile': forRole(operations.setProfile),
  /** Null unless she takes the user for a minor. */
  'page.minor': view({}, (_, { her }) => minorOf(her.state) ?? null),
  'page.liftMinor': forRole(operations.notAMinor),

  // Agenda
  'page.agenda': route(operations.agenda, (items, { her, home }) => ({
    items,
    caveat: agendaCaveat(her.scene()),
    proactive: home.settings.proactive,
  })),
  'page.saveReminder': forRole(
    writes({ id: optional(id), reminder: reminderForm }, ({ id, reminder: form }, caller) => {
      const reminder = operations.remind.input.parse(form)
      return id ? operations.rewrite.run({ id, ...reminder }, caller) : operations.remind.run(reminder, caller)
    }),
    receipt,
  ),
  'page.changeFirings': forRole(
    writes({ id, op: oneOf(['skip', 'resume', 'done', 'pause']), from: typed, to: typed }, ({ op, ...days }, caller) =>
      operations[op].run(operations.skip.input.parse(days), caller),
    ),
    receipt,
  ),
  'page.shiftFiring': forRole(
    writes({ id, from: verbatim, to: verbatim }, ({ id, from, to }, caller) =>
      operations.shift.run({ id, from: stampShape.parse(from), to: stampShape.parse(to) }, caller),
    ),
    receipt,
  ),
  'page.removeFromAgenda': forRole(operations.cancel, nothing),

  // Emotions
  'page.emotions': view({}, (_, { her }) => her.persona.emotions),
  'page.addAxis': forRole(operations.addAxis),
  'page.editAxis': forRole(operations.editAxis),
  'page.editEntry': forRole(operations.editEmotionEntry),
  'page.try': route(operations.tryEmotions),

  // Characters
  'page.character': view({}, async (_, { runtime }) => ({ personas: await runtime.workshop.personas() })),
  'page.avatar': view({ id: name }, ({ id }, { home }) => home.avatarOf(id).then(encodePicture)),
  'page.switch': route(operations.switchRole),
  'page.saveProse': forRole(operations.saveProse),
  'page.restore': route(operations.restore, reloadPictures),
  'page.setAvatar': forRole(operations.setAvatar, reloadPictures),
  'page.addSticker': forRole(operations.addSticker, reloadPictures),
  'page.removeSticker': forRole(operations.removeSticker),
  'page.removeCharacter': route(operations.removeCharacter),
  'page.openCharacter': view({ id: whose }, ({ id }, { runtime }) => runtime.workshop.open(id)),
  'page.draft': view({ id: whose }, ({ id }, { runtime }) => runtime.workshop.kept(id)),
  'page.keepDraft': view({ id: whose, draft: optional(draftShape) }, ({ id, draft }, { runtime }) =>
    runtime.workshop.keep(id, draft),
  ),
  'page.draftCharacter': view(
    { id: whose, wish: orElse(text(2000), ''), draft: optional(draftShape) },
    ({ id, wish, draft }, { runtime }) => runtime.workshop.write(id, wish, draft),
  ),
  'page.saveCharacter': route(
    writes(
      { id: whose, draft: draftShape, overwrite: orElse(flag, false), memories: optional(oneOf(['inherit', 'erase'])) },
      ({ id, draft, ...answers }, { runtime }: PageCaller) => runtime.workshop.save(id, draft, answers),
    ),
  ),

  // Data and settings
  /** Asked first, so that the browser never reads a file that is too large to be imported. */
  'page.mayImport': view({ name, bytes: integer(0) }, ({ name, bytes }) => {
    if (bytes > MOST_MEGABYTES * MEGABYTE) throw new InputError(REFUSALS.fileTooLarge(name, MOST_MEGABYTES))
  }),
  'page.import': forRole(operations.importBytes),
  'page.imports': view({}, (_, { her }) => ({ imports: her.imports(), canDigest: reflects(her.scene()) })),
  'page.digest': forRole(operations.digest),
  'page.undoImport': forRole(operations.undoImport),
  'page.export': forRole(operations.exportEverything),
  'page.erase': forRole(eraseAndStop),
  'page.settings': view({}, (_, { home }) => ({ settings: settingsView(home), stateDir: home.stateDir })),
  'page.set': route(operations.set, (_, { home }) => settingsView(home)),
}
