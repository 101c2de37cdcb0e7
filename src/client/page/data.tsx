/** The Data tab: exporting everything, importing it, and erasing what she knows. */
import type { ReactNode } from 'react'
import { call } from '../call.js'
import { words } from '../language.js'
import { Imports } from './histories.js'
import { useAction, useCharacter } from './hooks.js'
import { DropZone } from './import.js'
import { Button, ConfirmButton, Outcome, Section } from './parts.js'

/** Long enough for the user to answer a browser that asks where to save. */
const LINK_LIFETIME_MS = 600_000

export function Data(): ReactNode {
  const { role, name, now } = useCharacter()
  const [exporting, erasing] = [useAction(), useAction()]
  const say = words().data
  async function download(): Promise<void> {
    const href = URL.createObjectURL(new Blob([await call('page.export', { role })], { type: 'application/json' }))
    Object.assign(document.createElement('a'), { href, download: `mianmian-${now.status.date}.json` }).click()
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MS)
  }
  // Not awaited, so the question closes at once and the outcome shows in its place.
  const erase = () => void erasing.run(() => call('page.erase', { role }).then(() => say.erased(name)))
  const question = say.eraseQuestion(now.status.memories, now.status.turn)
  return (
    <>
      <Section title={say.export} hint={say.exportHint}>
        <Button label={say.download} onClick={exporting.click(download)} />
        <Outcome {...exporting} />
      </Section>
      <Section title={say.import}>
        <DropZone invitation={say.dropExport} />
      </Section>
      <Imports />
      <Section title={say.erase} hint={say.eraseHint(name)}>
        <ConfirmButton label={say.eraseButton} question={question} yes={say.eraseYes} act={erase} />
        <Outcome {...erasing} />
      </Section>
    </>
  )
}
