// Fills a state with entries, as a program would.
import { submit } from '../../src/engine/index.ts'

/** Also gives the id of each text's entry. The log is emptied, so that it weighs nothing. */
export function withEntries(before, texts, scene) {
  let state = before
  const ids = texts.map((text) => {
    const done = submit(state, { op: 'remember', draft: { text } }, 'library', scene)
    state = { ...done.state, changes: before.changes }
    return String(done.result.after.entries[0].id)
  })
  return { state, ids }
}
