/** The rows of the Memories tab, a memory with its sources, and forgetting a memory or a line. */
import { createContext, type ReactNode, useContext, useState } from 'react'
import { type Answer, call, type Payload } from '../call.js'
import { formatDate, formatDay, formatMoment, words } from '../language.js'
import { bind, Checkbox, EditableRow, Field } from './forms.js'
import { useAction, useCharacter, useQuery } from './hooks.js'
import { both, Confirm, Hint, Outcome, QuietButton, Warning } from './parts.js'

type Entry = Answer<'page.memories'>['entries'][number]
type Said = Entry['sources'][number]
/** The ids to forget, by kind. */
type Targets = Payload<'page.previewForget'>['named']

/** Gives the `onClick` that opens a line or a summary in its conversation. */
export const OpenLine = createContext((_id: number) => (_event: { currentTarget: HTMLElement }) => {})

/** Nothing for a summary. */
export const speakerOf = ({ who, name }: Said, her: string): string | undefined =>
  ({ user: words().memories.you, her, summary: '', other: name })[who]

/** A line or a summary of a past conversation. */
export function Line({ timed, found, ...line }: Said & { timed?: boolean; found?: boolean }): ReactNode {
  const speaker = speakerOf(line, useCharacter().name)
  return (
    <span className="mp-said mp-text" data-found={found}>
      {timed && <time>{formatMoment(line.at)} </time>}
      {speaker && <b>{speaker + words().page.colon}</b>}
      {line.text}
    </span>
  )
}

/** Previews all that would go with `target`, and offers what is related. */
export function Forget({ target }: { target: Partial<Targets> }): ReactNode {
  const { role } = useCharacter()
  const [named, setNamed] = useState<Targets>({ entries: [], items: [], lines: [], ...target })
  const { answer, error } = useQuery('page.previewForget', { named })
  const { hushed = 0, edited = [], deleted = [] } = answer ?? {}
  const say = words().memories

  function checkboxes(list: 'goes' | 'related'): ReactNode[] {
    function checkbox(kind: keyof Targets, id: number, badge: string, content: ReactNode): ReactNode {
      const isTicked = named[kind].includes(id)
      const isFixed = target[kind]?.includes(id) || (list === 'goes' && !answer?.named[kind].includes(id))
      const others = named[kind].filter((each) => each !== id)
      const toggle = () => setNamed({ ...named, [kind]: isTicked ? others : [...others, id] })
      return (
        <Checkbox key={kind + id} checked={isFixed || isTicked} disabled={isFixed} onChange={toggle}>
          <span className={list === 'goes' ? 'mp-badge' : 'mp-badge mp-muted'}>{badge}</span>
          {content}
        </Checkbox>
      )
    }
    const { entries = [], items = [], lines = [] } = answer?.[list] ?? {}
    const badgeOf = ({ who }: Said) => (who === 'summary' ? say.badges.summary : say.badges.line)
    return [
      ...entries.map((entry) => checkbox('entries', Number(entry.id), say.badges.memory, entry.text)),
      ...items.map(({ id, label, when, text }) => checkbox('items', Number(id), label, `${when} ${text}`)),
      ...lines.map((line) => checkbox('lines', line.id, badgeOf(line), <Line {...line} timed />)),
    ]
  }
  const related = checkboxes('related')
  // One array, so that a box which is ticked keeps the focus as it moves up.
  const preview = [...checkboxes('goes'), related.length > 0 && <b key="related">{say.related}</b>, ...related]
  const notes = [
    hushed > 0 && say.hiddenLines(hushed),
    edited.length > 0 && say.editedCopies + edited.join(', '),
    deleted.length > 0 && say.deletedCopies + deleted.join(', '),
  ].filter(Boolean)
  return (
    <Confirm
      // Mounted again with the preview, so that its autofocus scrolls the buttons back into view.
      key={String(!answer)}
      question={say.forgetQuestion}
      yes={say.forget}
      // Nothing may go that has not been shown.
      disabled={JSON.stringify(answer?.named) !== JSON.stringify(named)}
      act={() => call('page.forget', { role, named })}
    >
      <div className="mp-stack mp-preview">{preview}</div>
      {notes.length > 0 && <p className="mp-warning mp-text">{notes.join('\n')}</p>}
      <Outcome error={error} />
    </Confirm>
  )
}

/** A memory's sources and its former wordings, each on one line that opens to all of them. */
function Origins({ sources, earlier = [] }: Entry): ReactNode {
  const { name } = useCharacter()
  const first = sources.find(({ who }) => who === 'user') ?? sources[0]
  const open = useContext(OpenLine)
  const lines = sources.map((line) => (
    <div key={line.id} className="mp-row">
      <Line {...line} timed />
      <QuietButton label={words().memories.inContext} onClick={open(line.id)} />
    </div>
  ))
  const wordings = <p className="mp-said mp-text">{earlier.toReversed().join('\n')}</p>
  const fold = (summary: string, content: ReactNode) => (
    <details className="mp-sources">
      <summary>{summary}</summary>
      {content}
    </details>
  )
  const say = words().memories
  return both(
    first && fold((first.who === 'user' ? words().page.youSaid : say.sheSaid(first.name ?? name)) + first.text, lines),
    earlier.length > 0 && fold(say.formerly + earlier.at(-1), wordings),
  )
}

/** `underPerson`: the row stands under the name of the person that it is about. */
export function Memory({ entry, underPerson }: { entry: Entry; underPerson?: boolean }): ReactNode {
  const { id, text, pinned, closed, date, leftOut } = entry
  const { role, name } = useCharacter()
  const action = useAction()
  const say = words().memories
  const details = [
    !underPerson && entry.who,
    date && formatDate(date),
    closed && say.over,
    entry.milestone && say.milestone,
    say.noted(formatDay(entry.at)),
    `#${id}`,
  ]
  const togglePin = action.click(() => call('page.revise', { role, id, pinned: !pinned }))
  const badge = leftOut ? 'mp-badge mp-unfit' : 'mp-badge'
  return (
    <EditableRow
      name={`memory/${id}`}
      version={text}
      initial={{ text, state: closed ? 'over' : 'holds' }}
      fields={(form) => (
        <>
          <Field label={say.text} rows={2} required bound={bind(form, 'text')} />
          <Field label={say.state} options={say.states} bound={bind(form, 'state')} />
        </>
      )}
      save={(form) => call('page.revise', { role, id, was: text, text: form.text, closed: form.state === 'over' })}
      buttons={<QuietButton label={pinned ? say.unpin : say.pin} onClick={togglePin} />}
      removal={<Forget target={{ entries: [Number(id)] }} />}
      removeLabel={say.forget}
      below={<Origins {...entry} />}
    >
      <p className="mp-text">{entry.text}</p>
      <Hint>
        {pinned && <span className={badge}>{leftOut ? say.pinnedButLeftOut : say.pinned}</span>}{' '}
        {details.filter(Boolean).join(' · ')}
      </Hint>
      <Warning>{entry.hushed && say.hidden(name)}</Warning>
      <Outcome {...action} />
    </EditableRow>
  )
}
