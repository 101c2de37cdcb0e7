/** Past conversations: what a search or a day finds, and one line opened in its conversation. */
import { type PropsWithChildren, type ReactNode, useContext, useLayoutEffect, useRef, useState } from 'react'
import { HOUR, MINUTE } from '../../base/time.js'
import type { Answer } from '../call.js'
import { formatDate, words } from '../language.js'
import { Control } from './forms.js'
import { useCharacter, useQuery } from './hooks.js'
import { Forget, Line, OpenLine, speakerOf } from './memory.js'
import { Button, Empty, Hint, List, Outcome, onEscape, QuietButton, Row, Section } from './parts.js'

type Found = Answer<'page.conversations'>['found'][number]
type Said = Found['line']

/** The past hardly changes, and each answer is a pass over the whole journal. */
export const SELDOM = MINUTE
/** Lines on either side of the one that is opened, and how many more each press loads. */
const AROUND = { first: 20, more: 50 }

const dayText = (date: string): string => formatDate(date, { year: 'numeric', weekday: 'short' })

/** When and where, with the names that an imported chat has, or else its file. */
function labelOf(lines: readonly [Said, ...Said[]]): string {
  const [{ date, clock, place, file }] = lines
  const names = [...new Set(lines.flatMap(({ name }) => name ?? []))].slice(0, 3)
  return [`${dayText(date)} ${clock}`, words().memories.places[place], names.join(' ') || file]
    .filter(Boolean)
    .join(' · ')
}

/** Lines in order as conversations, by their start. One ends with an hour's silence in its chat, or at midnight. */
function conversationsOf(lines: readonly Said[]): [Said, ...Said[]][] {
  const all: [Said, ...Said[]][] = []
  for (const line of lines) {
    const own = all.findLast(([{ chat, imported }]) => chat === line.chat && imported === line.imported)
    const last = own?.at(-1)
    if (last?.date === line.date && line.at - last.at < HOUR) own?.push(line)
    else all.push([line])
  }
  return all
}

/** `opens`: it has a button that opens it in its conversation. */
function LineRow({
  id,
  opens,
  label,
  children,
}: PropsWithChildren<{ id: number; opens?: boolean; label: string }>): ReactNode {
  const open = useContext(OpenLine)
  const say = words().memories
  const buttons = opens && <QuietButton label={say.inContext} onClick={open(id)} />
  return (
    <Row buttons={buttons} removal={<Forget target={{ lines: [id] }} />} removeLabel={say.forget} below={children}>
      <Hint>{label}</Hint>
    </Row>
  )
}

/** With `marked`, it is a conversation that has been opened. */
function Transcript({ lines, marked }: { lines: readonly Said[]; marked?: readonly number[] }): ReactNode {
  const { name } = useCharacter()
  const row = (line: Said) => (
    <LineRow key={line.id} id={line.id} opens={!marked} label={`${speakerOf(line, name)} ${line.clock}`}>
      <p
        className="mp-bubble mp-text"
        data-line={line.id}
        data-who={line.who}
        aria-current={marked?.includes(line.id) || undefined}
      >
        {line.text}
      </p>
    </LineRow>
  )
  return conversationsOf(lines).map((talk) => (
    <article key={talk.at(-1)?.id} className="mp-talk" aria-label={labelOf(talk)}>
      <Hint>{labelOf(talk)}</Hint>
      <ul>{talk.map(row)}</ul>
    </article>
  ))
}

const passage = ({ line, around }: Found): ReactNode => (
  <LineRow key={line.id} id={line.id} opens label={labelOf([line])}>
    {around.map((each) => (
      <Line key={each.id} {...each} found={around.length > 1 && each.id === line.id} />
    ))}
  </LineRow>
)

/** What the query finds in past conversations. With no query, summaries of the latest. */
export function Conversations({ query }: { query: string }): ReactNode {
  const [turned, setTurned] = useState({ query, page: 1 })
  const asked = { query, page: turned.query === query ? turned.page : 1 }
  const { answer, error } = useQuery('page.conversations', asked, query ? SELDOM : undefined)
  const top = useRef<HTMLDivElement>(null)
  if (!answer || !(answer.query || answer.found.length)) return <Outcome error={error} />

  const { by, days, total, page, pages, found } = answer
  const say = words().memories
  function turnTo(to: unknown): void {
    setTurned({ query, page: Number(to) })
    top.current?.scrollIntoView()
  }
  const numbers = Array.from({ length: pages }, (_, index) => [index + 1, say.pages.one(index + 1, pages)])
  const dates = days ? [...new Set([days.from, days.to])].map(dayText).join(' – ') : ''
  const count = total > 0 && (by === 'likeness' ? say.alike(total) : say.count(total))
  return (
    <div ref={top}>
      <Section
        title={answer.query ? say.passages : say.latestConversations}
        hint={[dates, count].filter(Boolean).join(' · ')}
      >
        <Outcome error={error} />
        {by === 'date' ? <Transcript lines={found.map(({ line }) => line)} /> : <List of={found} row={passage} />}
        <Empty>{found.length === 0 && (by === 'date' ? say.nothingSaid : say.noPassages)}</Empty>
        {pages > 1 && (
          <div className="mp-pager">
            <QuietButton label={say.pages.previous} disabled={page === 1} onClick={() => turnTo(page - 1)} />
            <Control
              aria-label={say.pages.label}
              options={Object.fromEntries(numbers)}
              bound={{ value: page, set: turnTo }}
            />
            <QuietButton label={say.pages.next} disabled={page === pages} onClick={() => turnTo(page + 1)} />
          </div>
        )}
      </Section>
    </div>
  )
}

function Conversation({ id, close }: { id: number; close(): void }): ReactNode {
  const [reach, setReach] = useState({ before: AROUND.first, after: AROUND.first })
  const { answer, error } = useQuery('page.conversation', { id, ...reach }, SELDOM)
  const whole = useRef<HTMLDivElement>(null)
  const firstId = answer?.lines[0]?.id
  /** What to scroll to when the first line changes: the marked line, and after Earlier the line that was first. */
  const target = useRef<string | undefined>('[aria-current]')
  useLayoutEffect(() => {
    if (firstId === undefined || !target.current) return
    whole.current?.querySelector(target.current)?.scrollIntoView({ block: 'center' })
    target.current = undefined
  }, [firstId])
  // A button that goes takes the focus with it, and Escape would then close the whole dialog.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) whole.current?.focus({ preventScroll: true })
  })
  const say = words().memories
  function load(side: keyof typeof reach): void {
    if (side === 'before') target.current = `[data-line="${firstId}"]`
    setReach({ ...reach, [side]: reach[side] + AROUND.more })
  }
  return (
    <section
      ref={whole}
      tabIndex={-1}
      className="mp-conversation"
      aria-label={say.conversation}
      onKeyDown={onEscape(close)}
    >
      <header className="mp-line">
        <Button label={say.back} autoFocus onClick={close} />
        {answer?.opened.who === 'summary' ? <Line {...answer.opened} /> : <h3>{say.conversation}</h3>}
      </header>
      <Outcome error={error} />
      <Empty>{answer === null && say.lineGone}</Empty>
      {answer?.hasEarlier && <QuietButton label={say.earlierLines} onClick={() => load('before')} />}
      {answer && <Transcript {...answer} />}
      {answer?.hasLater && <QuietButton label={say.laterLines} onClick={() => load('after')} />}
    </section>
  )
}

/** Shows a conversation in place of its children, which are only hidden so that the way back finds them as they were. */
export function WithConversation({ children }: PropsWithChildren): ReactNode {
  const [id, setId] = useState<number>()
  const opener = useRef<HTMLElement>()
  const open = (line: number) => (event: { currentTarget: HTMLElement }) => {
    opener.current = event.currentTarget
    setId(line)
  }
  useLayoutEffect(() => {
    if (id !== undefined) return
    opener.current?.scrollIntoView({ block: 'center' })
    opener.current?.focus()
  }, [id])
  return (
    <OpenLine.Provider value={open}>
      <div hidden={id !== undefined}>{children}</div>
      {id !== undefined && <Conversation id={id} close={() => setId(undefined)} />}
    </OpenLine.Provider>
  )
}
