/** The engine's one door: all that the rest of the project may use of it. Start reading at engine.ts. */

export type { Change, Draft, Named, Revision } from './changes/change.js'
export { entryWith } from './changes/entries.js'
export { purged, without, wordingOf } from './changes/forget.js'
export { submit } from './changes/index.js'
export type { Author, Gone, Logged } from './changes/shape.js'
export {
  type ChangeEntry,
  changeEntry,
  type ForgetPreview,
  previewForget,
  type Things,
  visibleChanges,
} from './changes/view.js'
export * from './edits/agenda.js'
export * as play from './edits/by-game.js'
export { absenceOf, keepScore, keptOf, startScore, timeText } from './edits/by-scorekeeper.js'
export * from './edits/by-user.js'
export * from './edits/care.js'
export { settle, stepDown, succeed, takeOn } from './edits/handover.js'
export * from './edits/life.js'
export * from './edits/memory.js'
export { sections, step } from './engine.js'
export type { Composition, Effects, Event, Glanced, Message, Receipt, Verdict, Withheld } from './events.js'
export { answerIn } from './glance/answer.js'
export { beginGlance, type GlanceQuestion, glanceAhead } from './glance/request.js'
export { glanceAllowedAt, glanceDueAt } from './glance/unread.js'
export { affectionAt, startAffection } from './modules/affection/index.js'
export { BASE_LIMIT, DYNAMICS_LIMIT } from './modules/affection/relationship.js'
export { attentionAt } from './modules/attention/index.js'
export { handedOn, inCare, isCrisis } from './modules/care/index.js'
export { type SideCallTally, slipped, tallied } from './modules/care/tally.js'
export { chartOf } from './modules/emotion/chart.js'
export { findAxis, type Move, parts } from './modules/emotion/definitions.js'
export {
  type Axis,
  distill,
  distillShape,
  type EmotionDefs,
  editAxis,
  editAxisShape,
  emotionDefsShape,
  emotionsAt,
  hearEmotions,
  nudgeEmotion,
  nudgeShape,
  salvageDefs,
  setEmotions,
  tryEmotions,
} from './modules/emotion/index.js'
export { humourOf } from './modules/emotion/valence.js'
export { type Feedback, feedbackShape, GAME_ACTS } from './modules/habits/choice.js'
export { Archive, type Line } from './modules/memory/archive.js'
export { CAPACITY, type Entry, entries, type Memory, recall } from './modules/memory/index.js'
export { linesOf } from './modules/memory/journal.js'
export { fitForCue } from './modules/memory/lore.js'
export { type Profile, profileShape } from './modules/memory/profile.js'
export { LIMITS, shown } from './modules/memory/shape.js'
export { calendarShape, SLOTS, timeline } from './modules/schedule/index.js'
export { type Persona, type PersonaData, personaDataShape } from './persona.js'
export * from './reflection/index.js'
export { glances, reflects, type Scene, type World } from './scene.js'
export { readSettings, type Settings, settingsShape } from './settings.js'
export {
  createState,
  type Edited,
  type Outcome,
  STATE_FORMAT,
  STATE_VERSION,
  type State,
  sceneOf,
  stateShape,
} from './state.js'
export { type Status, statusOf } from './status.js'
export { type Debt, debts } from './turn/debts.js'
export { soundsAlarm } from './turn/guard.js'
export { bareCue } from './turn/prompt.js'
export { chatOf, findOwed, type Owed, putChat } from './turn/records.js'
export { plainLine } from './turn/reminders.js'
export { isSerious, raiseAlarm, triage } from './turn/steps/care.js'
export { reach, reasonToReach } from './turn/unprompted.js'
export type { AgendaEntry } from './words/agenda.js'
export { careWords, helpLine, helpNotices } from './words/care.js'
export { expand, markOf } from './words/frame.js'
export { phrase, WORDS, type Words } from './words/index.js'
export { injection } from './words/injection.js'
export { speak } from './words/voice/index.js'
