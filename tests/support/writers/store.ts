/** As `chat`, on the store alone: without the engine a process starts in a tenth of the time. */
import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { integer, list, object, verbatim } from '../../../src/base/shape.js'
import { openFileStore } from '../../../src/store/file.js'

const [folder, name, turns] = process.argv.slice(2)
const print = (line: object) => writeSync(1, `${JSON.stringify(line)}\n`)
const store = await openFileStore({
  file: join(folder, 'state.json'),
  format: 'turns',
  version: 1,
  shape: object({ turn: integer(), memory: object({ entries: list(object({ text: verbatim }), Infinity) }) }),
  create: () => ({ turn: 0, memory: { entries: [] } }),
  warn: (warning) => print({ warning }),
})

for (let count = 0; count < Number(turns); count++) {
  const text = `${name}的第${count}件事`
  const saved = await store.update(({ turn, memory }) => ({
    value: { turn: turn + 1, memory: { entries: [...memory.entries, { text }] } },
    result: { turn: turn + 1, kept: text },
  }))
  print(saved)
}
await store.close()
