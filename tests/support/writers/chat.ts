/** `chat <folder> <name> <turns>`: a process that chats, and prints a line for each saved turn and each warning. */
import { writeSync } from 'node:fs'
import { openCompanion } from '../../../src/core.js'

const [stateDir, name, turns] = process.argv.slice(2)
const print = (line: object) => writeSync(1, `${JSON.stringify(line)}\n`)
const her = await openCompanion({
  stateDir,
  persona: { id: 'default', name: '阿青' },
  warn: (warning) => print({ warning }),
})

for (let turn = 0; turn < Number(turns); turn++) {
  await her.receive('嗯', { chat: name })
  print({ turn: her.status().turn })
  print(
    await her.observe(`${name}的第${turn}件事`).then(
      ({ text }) => ({ kept: text }),
      ({ message }) => ({ refused: message }),
    ),
  )
}
await her.close()
