/** The latest changes to memories, the agenda and the profile, and taking one back. */
import { type ReactNode, useState } from 'react'
import { type Answer, call } from '../call.js'
import { t } from '../language.js'
import { useAction, useAnswer, useCharacter } from './asking.js'
import { momentOf } from './dates.js'
import { Button, Outcome, Section } from './parts.js'
import { toReader } from './said.js'

const SHOWN = { first: 3, more: 20 }

function Change({ id, text, by, who, at, undone, canUndo }: Answer<'page.changes'>['changes'][number]): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  // The undo takes this row's place, so the second click of a double click would undo that.
  const undo = ({ detail }: { detail: number }) => detail < 2 && action.run(() => call('page.undo', { role, id }))
  return (
    <li className="mp-item">
      <div className="mp-line">
        <div className="mp-grow">
          <p>{by === 'reflection' ? toReader(text) : text}</p>
          <p className="mp-hint">{`${who} · ${momentOf(at)}`}</p>
        </div>
        {undone && <span className="mp-badge mp-other">{t('已撤销', 'Undone')}</span>}
        {canUndo && (
          <Button look="quiet" onClick={undo}>
            {t('撤销', 'Undo')}
          </Button>
        )}
      </div>
      <Outcome of={action} />
    </li>
  )
}

export function Changes(): ReactNode {
  const [most, setMost] = useState(SHOWN.first)
  const { answer, error } = useAnswer('page.changes', { most })
  if (!error && !answer?.changes.length) return null
  return (
    <Section title={t('最近的改动', 'Recent changes')}>
      <Outcome of={{ error }} />
      <ul>
        {answer?.changes.map((change) => (
          <Change key={change.id} {...change} />
        ))}
      </ul>
      {answer?.more && <Button onClick={() => setMost(most + SHOWN.more)}>{t('更早的改动', 'Earlier changes')}</Button>}
    </Section>
  )
}
