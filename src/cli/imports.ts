/** Subcommands that bring a file in, and look after the chat histories that came that way. */
import { createInterface } from 'node:readline'
import { InputError, integer } from '../base/shape.js'
import { localTime } from '../base/time.js'
import { report } from '../companion/report.js'
import type { ImportEntry } from '../engine/index.js'
import { ChoiceNeeded, type Choices, type Offer } from '../transfer/history.js'
import { ImportConflict, type Imported, importFile, importReport } from '../transfer/import.js'
import { readChoices, withCharacter } from './character.js'
import { type Command, parseOption, UsageError } from './command.js'
import { columns, language, print, words } from './terminal.js'

const RANGE = /^([1-9]\d{0,5})(?:-([1-9]\d{0,5}))?$/

function chatsIn(typed: string): Choices['chats'] {
  const parts = typed.normalize('NFKC').trim().toLowerCase()
  if (parts === 'all') return parts
  return parts.split(/[,\s]+/).flatMap((part) => {
    const [, first, last = first] = RANGE.exec(part) ?? []
    const count = Number(last) - Number(first) + 1
    if (!(count > 0)) throw new UsageError(words().imports.badChats)
    return Array.from({ length: count }, (_, place) => Number(first) + place)
  })
}

async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: question })
  terminal.prompt()
  const { value = '' } = await terminal[Symbol.asyncIterator]().next()
  terminal.close()
  return value.trim()
}

/** Asks for the next choice that is missing. With nobody to ask, or no answer, it names the options to use. */
async function choose({ chats: all }: Offer, choices: Choices, json = false): Promise<Choices> {
  const say = words().imports
  const { chats = all.length === 1 ? 'all' : undefined } = choices
  const chosen = chats && chats !== 'all' ? all.filter((_, place) => chats.includes(place + 1)) : all
  const names = words().punctuation.series([...new Set(chosen.flatMap(({ sides }) => sides.map(({ name }) => name)))])
  const rows = all.map(({ title, lines, from, to }, place) => [
    `${place + 1}`,
    `${from} ~ ${to}`,
    say.lines(lines),
    title,
  ])
  if (json) print(JSON.stringify({ chats: all }, null, 2))
  else if (!choices.chats) print(columns(rows))
  const answer = process.stdin.isTTY && !json && (await ask(chats ? say.whichSide(names) : say.whichChats))
  if (answer) return chats ? { ...choices, me: answer } : { ...choices, chats: chatsIn(answer) }
  throw new InputError(report(say.nothingYet, !chats && say.useChats, names && !choices.me && say.useMe(names)))
}

function nextSteps({ id, added, imports }: Imported, persona: string | undefined): string {
  if (!imports) return words().cli.tryIt(id)
  const say = words().imports
  const which = ({ id }: ImportEntry): string => `${id}${persona ? ` --persona ${JSON.stringify(persona)}` : ''}`
  const open = imports.filter(({ digest }) => digest !== 'done')
  const digests = open.map((entry) => (entry.digest === 'off' ? say.toDigest(which(entry)) : say.marked))
  return report(...new Set(digests), added && say.toUndo(which(added)))
}

/** It opens no character, as that would make a state for the import to conflict with. */
export const importCommand: Command = {
  options: ['overwrite', 'persona', 'chats', 'me', 'her', 'digest', 'state-dir', 'json'],
  async run(call) {
    await readChoices(call)
    const { overwrite, persona, chats, me, her, digest, json } = call.options
    const options = { stateDir: call.stateDir, overwrite, persona, language: language() }
    const take = (choices: Choices): Promise<Imported> =>
      importFile(call.argument ?? '', { ...options, ...choices }).catch(async (error) => {
        if (error instanceof ChoiceNeeded) return take(await choose(error.offer, choices, json))
        throw error instanceof ImportConflict
          ? new InputError(words().cli.toOverwrite(error.phrase[language()]))
          : error
      })
    const imported = await take({ chats: chats ? chatsIn(chats) : undefined, me, her, digest })
    const { id, name, loreEntries, dropped, added } = imported
    const text = `${importReport(imported)}\n${nextSteps(imported, persona)}`.trimEnd()
    return { data: { id, name, loreEntries, dropped, added }, text }
  },
}

function rowOf({ id, at, file, lines, digest, digested, passed, why, yuan }: ImportEntry, zone: string): string[] {
  const { imports, punctuation } = words()
  const rest = digest !== 'done' && imports.rest(Math.floor((100 * digested) / lines), ...yuan)
  const state = imports.digest[digest] + punctuation.aside(rest, passed > 0 && imports.passed(passed), why)
  return [`${id}`, localTime(at, zone).date, file, imports.lines(lines), state]
}

export const importsCommand: Command = {
  options: ['digest', 'pause', 'undo', 'persona', 'state-dir', 'json'],
  run(call) {
    const { digest, pause, undo } = call.options
    if ([digest, pause, undo].filter(Boolean).length !== (call.argument ? 1 : 0))
      throw new UsageError(words().imports.oneAction)
    const id = call.argument && parseOption(integer(1), Number(call.argument), 'imports')
    return withCharacter(call, 'look', async (her) => {
      const say = words().imports
      const gone = id && undo && (await her.undoImport(id, 'command'))
      if (id && !undo) await her.digest(id, !pause)
      const data = her.imports()
      const rows = data.map((entry) => rowOf(entry, her.scene().userZone))
      const isMarked = digest && data.some((entry) => entry.id === id && entry.digest !== 'done')
      const done = gone ? say.undone(gone.file, gone.lines, gone.entries) : isMarked && say.marked
      return { data, text: [done, columns(rows) || say.none].filter(Boolean).join('\n') }
    })
  },
}
