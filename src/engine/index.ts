/** All that the rest of the project may import from the engine. Start reading at engine.ts. */

export { BASE_LIMIT, DYNAMICS_LIMIT } from './affection/relationship.js'
export {
  absenceOf,
  bondSummary,
  keepScore,
  momentsOf,
  startScore,
  timeText,
} from './affection/score.js'
export { startAffection } from './affection/state.js'
export { affectionAt } from './affection/view.js'
export { plainLine } from './agenda/due.js'
export { weeklyRule } from './agenda/rule.js'
export { MOST as AGENDA_LIMITS } from './agenda/state.js'
export { dayNamed, momentOf, timingOf } from './agenda/times.js'
export * from './agenda/transfer.js'
export * from './agenda/view.js'
export { attentionAt } from './attention/state.js'
export { liftMinor, minorOf } from './care/crisis.js'
export { inCare, isCrisis, mergeCare } from './care/state.js'
export { triage } from './care/triage.js'
export { helpLine, helpNotices, isSerious, raiseAlarm } from './care/turn.js'
export type { Change, Days, Draft, Named, Revision } from './changes/change.js'
export { forgetImport, hashWording, withoutForgotten } from './changes/forget.js'
export { submit } from './changes/index.js'
export type { Author, LogRecord, Tombstone } from './changes/state.js'
export * from './changes/view.js'
export { receiptOf } from './changes/words.js'
export { chartOf } from './emotion/chart.js'
export {
  type Axis,
  type EmotionDefs,
  emotionDefsShape,
  emotionParts,
  findAxis,
  type Move,
} from './emotion/definitions.js'
export * from './emotion/edits.js'
export * from './emotion/levels.js'
export { humourOf } from './emotion/mood.js'
export { caughtUp, sections, step } from './engine.js'
export type { Composition, Effects, Event, Glanced, Message, Receipt, Verdict, Withheld } from './events.js'
export * as play from './habits/game.js'
export { GAME_ACTS } from './habits/pool.js'
export { type Feedback, feedbackShape } from './habits/state.js'
export { Archive } from './memory/archive.js'
export { conversationAround, monthOfTalk } from './memory/browse.js'
export { requireEntry } from './memory/edits.js'
export { addImport, type OldLine, readOldLine } from './memory/imports.js'
export { findById, LONGEST_LINE, lastExchange, readLines, summariesOf, withMarks } from './memory/journal.js'
export { type Line, SPEAKERS } from './memory/line.js'
export { fitForCue } from './memory/lore.js'
export { recall } from './memory/recall.js'
export { type Found, type FoundPage, searchEntries, searchLines, searchPage } from './memory/search.js'
export { CAPACITY, type Entry, LIMITS, listEntries, type Memory, toEntry } from './memory/state.js'
export * from './memory/view.js'
export { type Persona, type PersonaData, personaDataShape } from './persona.js'
export { type Profile, profileShape } from './profile/state.js'
export { parseReading } from './reading/answer.js'
export { countBadAnswer, countCall, type SideCallTally } from './reading/call-counts.js'
export { beginReading, type ReadingPrompt, readAheadPrompt } from './reading/request.js'
export { readingAllowedAt, readingDueAt } from './reading/unread.js'
export { reflectionDueAt } from './reflection/batch.js'
export * from './reflection/digest.js'
export * from './reflection/index.js'
export { glances, reflects, type Scene, type World } from './scene.js'
export { calendarShape } from './schedule/calendar.js'
export { timeline } from './schedule/clock.js'
export { feedOf, type Post } from './schedule/feed.js'
export { SLOTS } from './schedule/routine.js'
export { readSettings, type Settings, settingsShape } from './settings.js'
export { createState, STATE_FORMAT, STATE_VERSION, type State, sceneOf, stateShape } from './state.js'
export { type Status, stageForUser, statusOf } from './status.js'
export { chatOf, DEFAULT_CHAT, findOwed, type Owed, putChat } from './turn/chats.js'
export { type Debt, debts } from './turn/debts.js'
export { expand, markOf } from './turn/frame.js'
export { soundsAlarm } from './turn/guard.js'
export * from './turn/handover.js'
export { bareCue } from './turn/prompt.js'
export { reach } from './turn/text-first.js'
export { speak } from './voice/speak.js'
