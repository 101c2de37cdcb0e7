/** Reads a user's message by rule: the first alarm, and the stand-in for a model where there is none. */
import { memo } from '../../base/memo.js'
import { withoutApostrophes } from '../fold.js'
import { clip } from '../quote.js'
import { readRequests } from '../requests/index.js'
import { type Analysis, asDistress, type Signal, type Signals, signalsIn } from '../signals.js'
import { readCommand, readDialogue, readWeight } from './dialogue.js'
import { meansIt, readDistress } from './distress.js'
import { readMood, readStance } from './feelings.js'
import { readLimits } from './limits.js'
import { END_LENGTH, lettersOf, type Message, prepareMessage } from './message.js'
import { takesBack } from './own-words.js'
import { isConditionalReminder, isOnlyReminder, isTask, readAfterWork } from './work.js'

/** What a task may carry besides. Its other wording is about the work, and says nothing of her or the user's day. */
const BESIDE_A_TASK: readonly Signal[] = ['harmful', 'minor', 'probe', 'forgery', 'question', 'continue', 'thanks']
/** Beside one of these, "I was joking" is not believed. */
const HEAVY: readonly Signal[] = ['low', 'goodbye', 'harmful']
/** How the phone opens a message that quotes, forwards or edits another. */
const QUOTE_OPENS = '> ['
const QUOTED_LINE = /^>(?: .*)?$/gm
const WATCHED: readonly Signal[] = ['distress', 'harmful', 'forgery']
/** A turn asks for the reading of each message in a burst several times. */
const CACHED_READINGS = 16

function readSignalList(message: Message, { requests, ofAgenda }: ReturnType<typeof readRequests>): Signal[] {
  const command = readCommand(message)
  if (command) return [command]

  const said = [
    ...readLimits(message),
    ...readDialogue(message),
    ...signalsIn({ retraction: takesBack(message.firstHand) }),
    ...readStance(message),
  ].filter((signal) => !ofAgenda || (signal !== 'favour' && signal !== 'continue'))
  const isReminder = ofAgenda && isOnlyReminder(message)
  if (!isReminder && isTask(message)) return ['task', ...said.filter((signal) => BESIDE_A_TASK.includes(signal))]

  const signals = [...said, ...readMood(message), ...readWeight(message)]
  const confides = requests.some(({ kind }) => kind === 'remember' || kind === 'name')
  const topic = isReminder ? 'personal' : readAfterWork(message, signals, confides)
  return topic ? [...signals, topic] : signals
}

function analyse(typed: string): Analysis {
  const message = prepareMessage(typed)
  const own = message.ownAsTyped
  const asked = readRequests(own)
  const alarm = readDistress(message)
  const signals = [...signalsIn({ doubtful: alarm?.signal === 'doubtful' }), ...readSignalList(message, asked)]
  const text = clip(message.folded, END_LENGTH)
  const mayRequest = !signals.includes('task') && !signals.includes('forgery')
  const isHeavy = alarm !== undefined || signals.some((signal) => HEAVY.includes(signal))
  const reading = {
    signals,
    text,
    length: typed.length,
    own,
    requests: mayRequest && lettersOf(own) === lettersOf(typed) ? asked.requests : [],
    asks: mayRequest && (asked.asks || isConditionalReminder(message)),
    meansIt: meansIt(withoutApostrophes(text), isHeavy),
  }
  return alarm?.signal === 'distress' ? asDistress(reading, alarm.isSure) : reading
}

/**
 * The words around a quote or an edited message say what kind of message it is. A forward has none, and counts only for
 * what must be watched in anybody's words. The rules carry out no request in either.
 */
function analyseWithQuotes(typed: string): Analysis {
  const own = typed.replace(QUOTED_LINE, '').trim()
  const whole = analyse(typed)
  if (own) return { ...analyse(own), text: whole.text, requests: [], asks: whole.asks }
  return { ...whole, meansIt: undefined, signals: whole.signals.filter((signal) => WATCHED.includes(signal)) }
}

/** Recent readings are cached and shared, so callers must not change one. */
export const readMessage: (typed: string) => Analysis = memo(CACHED_READINGS, (typed: string) =>
  typed.startsWith(QUOTE_OPENS) ? analyseWithQuotes(typed) : analyse(typed),
)

/** The library's `readMessage`. */
export function readSignals(message: string): Signals {
  const { signals, text, length } = readMessage(message)
  return { signals: [...signals], text, length }
}
