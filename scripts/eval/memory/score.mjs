// Decides what evidence a request held, by code, and whether an answer was right, by a model.
import { WORDS } from '../../../src/language/index.ts'
import { quote } from '../../../src/text/quote.ts'

/** A text counts only if all its letters are there. One with fewer than this must also stand in quotes of its own. */
const FEWEST = 8
const TASKS = {
  fact: `The answer is right if it gives what the key gives. Be lenient about wording, length, the form of a date, and a relative date that comes to the same. It is wrong if it leaves that out, contradicts it or only says that it does not know.`,
  never: `This was never told. The answer is right if it says that it does not know, or that the question is mistaken, and invents nothing.`,
  hint: `The key is an earlier exchange, in which A is the user. The answer is right if it shows that it connects the new message with that exchange. One that could have been written without it is wrong.`,
}

const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** `lines` are the evidence, each with its `journalId`. Each comes back with how it was there: `quoted`, or by an `entry`. */
export function evidenceIn(request, lines, { entries, summaries }) {
  const shown = summaries.reduce((rest, { text }) => rest.replaceAll(letters(text), ' '), letters(request))
  const has = (text) => letters(text) !== '' && shown.includes(letters(text))
  const isQuoted = (text) => (letters(text).length < FEWEST ? request.includes(`“${quote(text)}”`) : has(text))
  return lines.map(({ id, text, journalId }) => ({
    id,
    text,
    // Of a reply of hers, only some bubbles may be quoted.
    quoted: [text, ...text.split('\n').filter((bubble) => letters(bubble).length >= FEWEST)].some(isQuoted),
    entry: entries.find((entry) => entry.lines?.includes(journalId) && has(entry.text))?.text,
  }))
}

/** The part of a cue that quotes found lines, or ''. */
export function foundIn(cue, language) {
  const from = cue.indexOf(WORDS[language].memory.found)
  return from < 0 ? '' : cue.slice(from, cue.lastIndexOf('”') + 1)
}

/** `right`, `wrong`, or `unjudged` if the judge says neither. */
export async function verdictOn({ text, key, category }, answer, { user, name }, ask) {
  if (!answer) return 'wrong'
  const task = TASKS[category] ?? TASKS.fact
  const said = await ask([
    { role: 'system', content: `You grade an answer from memory. ${task} Output one word: right or wrong.` },
    { role: 'user', content: `${user}, the user: ${text}\n${key ? `Key: ${key}\n` : ''}${name} answers: ${answer}` },
  ])
  return /^\W*(right|wrong)\b/.exec(said.toLowerCase())?.[1] ?? 'unjudged'
}
