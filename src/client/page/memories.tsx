/** The Memories tab: what she knows, the latest changes to it, and a search of that and of past conversations. */
import { Fragment, type ReactNode, useState } from 'react'
import { type Answer, call } from '../call.js'
import { formatMoment, words } from '../language.js'
import { Control } from './forms.js'
import { useAction, useCharacter, useDraft, useQuery } from './hooks.js'
import { Memory } from './memory.js'
import { Button, both, Empty, Hint, List, Outcome, QuietButton, Row, Section, Submit, Warning } from './parts.js'
import { Conversations, WithConversation } from './past.js'
import { PastCalendar } from './past-calendar.js'

const PAGE_SIZE = 30
const CHANGES_SHOWN = { first: 3, more: 20 }

function NewMemory(): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const draft = useDraft<string>('new memory')
  const say = words().memories
  async function remember(): Promise<string> {
    const { entry } = await call('page.remember', { role, text: draft.value ?? '' })
    if (draft.latest() === draft.value) draft.set()
    return say.remembered(entry.text)
  }
  return (
    <form onSubmit={action.submit(remember)}>
      <div className="mp-line">
        <Control required aria-label={say.newMemory} placeholder={say.newMemoryHint} bound={draft} />
        <Submit label={say.remember} />
      </div>
      <Outcome {...action} />
    </form>
  )
}

function Change({ id, text, who, at, undone, canUndo }: Answer<'page.changes'>['changes'][number]): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const say = words().memories
  const buttons = both(
    undone && <span className="mp-badge mp-muted">{say.undone}</span>,
    canUndo && <QuietButton label={say.undo} onClick={action.click(() => call('page.undo', { role, id }))} />,
  )
  return (
    <Row buttons={buttons} below={<Outcome {...action} />}>
      <p>{text}</p>
      <Hint>{`${who} · ${formatMoment(at)}`}</Hint>
    </Row>
  )
}

function Changes(): ReactNode {
  const [most, setMost] = useState(CHANGES_SHOWN.first)
  const { answer, error } = useQuery('page.changes', { most })
  const say = words().memories
  if (!error && !answer?.changes.length) return null
  return (
    <Section title={say.changes}>
      <Outcome error={error} />
      <List of={answer?.changes} row={(change) => <Change key={change.id} {...change} />} />
      {answer?.more && <Button label={say.earlierChanges} onClick={() => setMost(most + CHANGES_SHOWN.more)} />}
    </Section>
  )
}

function Knowledge(): ReactNode {
  const { name } = useCharacter()
  const [most, setMost] = useState<Record<string, number>>({})
  const { answer, error } = useQuery('page.knowledge', { most })
  const say = words().memories
  const groups = answer?.groups.filter(({ total }) => total > 0)

  function section({ group, total, entries }: NonNullable<typeof groups>[number]): ReactNode {
    const isByPerson = group === 'people'
    const rows = entries.map((entry, index) => (
      <Fragment key={entry.id}>
        {isByPerson && entry.who !== entries[index - 1]?.who && (
          <li className="mp-person">{entry.who ?? say.otherPeople}</li>
        )}
        <Memory entry={entry} underPerson={isByPerson} />
      </Fragment>
    ))
    const showMore = () => setMost({ ...most, [group]: entries.length + PAGE_SIZE })
    return (
      <Section key={group} title={say.groups(name)[group]}>
        <ul>{rows}</ul>
        {total > entries.length && <Button label={say.more(total - entries.length)} onClick={showMore} />}
      </Section>
    )
  }
  return (
    <>
      <Outcome error={error} />
      <Warning>{answer?.leftOut && say.tooManyPins(answer.leftOut)}</Warning>
      <Empty>{groups?.length === 0 && say.empty}</Empty>
      {groups?.map(section)}
    </>
  )
}

function Matches({ query }: { query: string }): ReactNode {
  const [most, setMost] = useState(PAGE_SIZE)
  const { answer, error } = useQuery('page.memories', { query, most })
  const say = words().memories
  return (
    <Section title={say.matches}>
      <Outcome error={error} />
      <List of={answer?.entries} row={(entry) => <Memory key={entry.id} entry={entry} />} empty={say.noMatches} />
      {answer?.more && <Button label={say.moreMatches} onClick={() => setMost(most + PAGE_SIZE)} />}
    </Section>
  )
}

export function Memories(): ReactNode {
  const { name, now } = useCharacter()
  const search = useDraft<string>('search')
  const byDate = useDraft<boolean>('by date')
  const query = search.value?.trim() ?? ''
  const say = words().memories
  function show(text: string, calendar = false): void {
    search.set(text)
    byDate.set(calendar)
  }
  return (
    <WithConversation>
      <Section title={say.title(name, now.status.memories)} hint={say.hint}>
        <NewMemory />
        <div className="mp-line">
          <Control
            type="search"
            aria-label={say.search}
            placeholder={say.searchHint}
            bound={{ value: search.value, set: (text) => show(String(text)) }}
          />
          <Button label={say.byDate} aria-pressed={!!byDate.value} onClick={() => show('', !byDate.value)} />
        </div>
      </Section>
      {byDate.value ? (
        <PastCalendar />
      ) : (
        <>
          {!query && <Changes />}
          {query ? <Matches query={query} /> : <Knowledge />}
          <Conversations query={query} />
        </>
      )}
    </WithConversation>
  )
}
