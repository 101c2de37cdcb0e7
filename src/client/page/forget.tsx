/** Forgetting an entry or a line, after showing what goes with it. */
import { type ReactNode, useState } from 'react'
import { type Answer, type Ask, call } from '../call.js'
import { t } from '../language.js'
import { useAnswer, useCharacter } from './asking.js'
import { Confirm, Outcome, type Question } from './parts.js'
import { Said, wordsOf } from './said.js'

type Named = Ask<'page.previewForget'>['named']
type Row = [kind: keyof Named, id: number, badge: string, content: ReactNode]

const rowsOf = ({ entries, items, lines }: Answer<'page.previewForget'>['related']): Row[] => [
  ...entries.map((entry): Row => ['entries', Number(entry.id), t('记忆', 'Memory'), wordsOf(entry)]),
  ...items.map(({ id, label, when, text }): Row => ['items', Number(id), label, `${when} ${text}`]),
  ...lines.map((line): Row => {
    const badge = line.who === 'summary' ? t('小结', 'Summary') : t('原话', 'Line')
    return ['lines', line.id, badge, <Said key={line.id} line={line} timed />]
  }),
]

function Forget({ first, close }: { first: Partial<Named>; close: () => void }): ReactNode {
  const { role } = useCharacter()
  const [named, setNamed] = useState<Named>({ entries: [], items: [], lines: [], ...first })
  const { answer, error } = useAnswer('page.previewForget', { named })
  const { hushed = 0, edited = [], deleted = [] } = answer ?? {}

  const list = (rows: Row[], goes: boolean): ReactNode[] =>
    rows.map(([kind, id, badge, content]) => {
      const ticked = named[kind].includes(id)
      const others = named[kind].filter((each) => each !== id)
      const fixed = first[kind]?.includes(id) || (goes && !answer?.named[kind].includes(id))
      const toggle = (): void => setNamed({ ...named, [kind]: ticked ? others : [...others, id] })
      return (
        <label key={kind + id} className="mp-check">
          <input type="checkbox" checked={fixed || ticked} disabled={fixed} onChange={toggle} />
          <span className={goes ? 'mp-badge' : 'mp-badge mp-other'}>{badge}</span>
          {content}
        </label>
      )
    })
  const related = answer ? list(rowsOf(answer.related), false) : []
  const staying = t('相关的会留着，要一起忘掉就勾上：', 'These are related, and stay unless you tick them:')
  const notes = [
    hushed > 0 &&
      t(`还有 ${hushed} 句收起来的话也会删掉，这里不显示。`, `Hidden lines that go too, not shown here: ${hushed}.`),
    edited.length > 0 && t('这些副本里只删掉这部分：', 'These copies lose just that: ') + edited.join(', '),
    deleted.length > 0 && t('这些副本会整个删掉：', 'These copies are deleted whole: ') + deleted.join(', '),
  ].filter(Boolean)
  return (
    <Confirm
      // Mounted again with the preview, so that its autofocus scrolls the buttons back into view.
      key={String(!answer)}
      question={t(
        '忘掉下面这些，连同记忆以前的写法？不能撤销。DSH 自己的聊天记录不会动。',
        "Forget these for good, with any former wordings? DSH's own chat log stays.",
      )}
      option={
        <>
          {/* One array, so that a box which is ticked keeps the focus as it moves up. */}
          <div className="mp-stack mp-preview">
            {answer && [
              ...list(rowsOf(answer.goes), true),
              related.length > 0 && <b key="stay">{staying}</b>,
              ...related,
            ]}
          </div>
          {notes.length > 0 && <p className="mp-warning mp-text">{notes.join('\n')}</p>}
          <Outcome of={{ error }} />
        </>
      }
      yes={t('忘掉', 'Forget')}
      // Nothing may go that has not been shown.
      disabled={JSON.stringify(answer?.named) !== JSON.stringify(named)}
      act={() => call('page.forget', { role, named })}
      close={close}
    />
  )
}

export const forgetting = (first: Partial<Named>): Question => ({
  label: t('忘掉', 'Forget'),
  dialog: (close) => <Forget first={first} close={close} />,
})
