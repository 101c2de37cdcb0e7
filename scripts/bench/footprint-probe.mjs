// Loaded into the host by footprint.mjs: writes down what the process holds after a full collection.
import { renameSync, writeFileSync } from 'node:fs'

const file = process.env.FOOTPRINT_FILE
if (process.send) {
  process.on('message', () => {
    globalThis.gc()
    writeFileSync(`${file}.new`, JSON.stringify(process.memoryUsage()))
    renameSync(`${file}.new`, file)
  })
}
