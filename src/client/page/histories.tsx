/** Chat histories: choosing from a file's conversations, and the list of those that were imported. */
import { type ReactNode, useId, useState } from 'react'
import { type Answer, call, type Payload } from '../call.js'
import { formatDay, words } from '../language.js'
import { Checkbox, Field } from './forms.js'
import { useAction, useCharacter, useQuery } from './hooks.js'
import { Button, Confirm, Hint, Outcome, onEscape, QuietButton, Row, Section } from './parts.js'

/** Rows that are drawn. The filter reaches the rest, and selecting all takes them too. */
const SHOWN = 200

export type Offer = NonNullable<Answer<'page.import'>['offer']>
export type Choices = Pick<Payload<'page.import'>, 'chats' | 'me' | 'her'>

export function Picker(props: { offer: Offer; take(choices: Choices): Promise<void>; close(): void }): ReactNode {
  const { offer, take, close } = props
  const { name } = useCharacter()
  const action = useAction()
  const [picked, setPicked] = useState<ReadonlySet<number>>(new Set(offer.chats.length === 1 ? [1] : []))
  const [filter, setFilter] = useState('')
  const [side, setSide] = useState('')
  const [her, setHer] = useState(false)
  const say = words().histories
  const all = offer.chats.map((chat, place) => ({ ...chat, number: place + 1 }))
  const found = all.filter(({ title }) => title.toLowerCase().includes(filter.trim().toLowerCase()))
  const chosen = all.filter(({ number }) => picked.has(number))
  const sides = Object.fromEntries(chosen.flatMap(({ sides }) => sides.map(({ id, name }) => [id, name])))
  const needsSide = Object.keys(sides).length > 0
  const me = Object.hasOwn(sides, side) ? side : undefined
  const isReady = chosen.length > 0 && !(needsSide && !me) && !action.busy
  const lines = chosen.reduce((sum, chat) => sum + chat.lines, 0)
  function pick(chats: typeof all, isOn: boolean): void {
    const next = new Set(picked)
    for (const { number } of chats) next[isOn ? 'add' : 'delete'](number)
    setPicked(next)
  }
  return (
    <fieldset className="mp-editor" aria-label={say.pick(name)} onKeyDown={onEscape(close)}>
      <p>{say.pick(name)}</p>
      {all.length > 1 && (
        <>
          <input
            type="search"
            aria-label={say.filter}
            placeholder={say.filter}
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
          <Checkbox
            checked={found.length > 0 && found.every(({ number }) => picked.has(number))}
            onChange={({ target }) => pick(found, target.checked)}
          >
            {say.selectAll(found.length)}
          </Checkbox>
        </>
      )}
      <ul className="mp-picker">
        {found.slice(0, SHOWN).map((chat) => (
          <li key={chat.number} className="mp-item">
            <Checkbox checked={picked.has(chat.number)} onChange={({ target }) => pick([chat], target.checked)}>
              <div>
                {chat.title}
                <Hint>{`${say.lines(chat.lines)} · ${chat.from === chat.to ? chat.from : `${chat.from} ~ ${chat.to}`}`}</Hint>
              </div>
            </Checkbox>
          </li>
        ))}
      </ul>
      <Hint>{found.length > SHOWN && say.more(found.length - SHOWN)}</Hint>
      {needsSide && (
        <Field
          label={say.side}
          options={{ '': '', ...sides }}
          bound={{ value: me, set: (id) => setSide(String(id)) }}
        />
      )}
      {offer.mayBeHer && (
        <Checkbox checked={her} onChange={({ target }) => setHer(target.checked)}>
          {say.wasHer(name)}
        </Checkbox>
      )}
      <Outcome {...action} />
      <div className="mp-buttons">
        <Button
          label={action.busy ? words().data.importing : say.take(lines)}
          look="main"
          disabled={!isReady}
          onClick={action.click(() => take({ chats: [...picked], me, her }))}
        />
        <Button label={words().page.cancel} autoFocus onClick={close} />
      </div>
    </fieldset>
  )
}

function Import({
  entry,
  canDigest,
}: {
  entry: Answer<'page.imports'>['imports'][number]
  canDigest: boolean
}): ReactNode {
  const { id, file, at, lines, digest, digested, passed, why, yuan } = entry
  const { role } = useCharacter()
  const action = useAction()
  const textId = useId()
  const say = words().histories
  const isOn = digest === 'wanted' || digest === 'retrying'
  const toggle = action.click(() => call('page.digest', { role, id, wanted: !isOn }))
  const label = isOn ? say.pause : digested > 0 ? say.resume : say.start
  const percent = Math.floor((100 * digested) / lines)
  const state = isOn && !canDigest ? say.noModel : say.digest[digest]
  return (
    <Row
      id={textId}
      wraps
      buttons={digest !== 'done' && <QuietButton label={label} aria-describedby={textId} onClick={toggle} />}
      removeLabel={say.undo}
      removal={
        <Confirm question={say.undoQuestion} yes={say.undoYes} act={() => call('page.undoImport', { role, id })} />
      }
      below={<Outcome {...action} />}
    >
      {file}
      <Hint>
        {[formatDay(at), say.lines(lines), state, why, passed > 0 && say.passed(passed)].filter(Boolean).join(' · ')}
      </Hint>
      <Hint>{digest !== 'done' && say.price(digested > 0, ...yuan)}</Hint>
      {digest !== 'done' && (isOn || digested > 0) && (
        <p className="mp-line mp-hint">
          <progress aria-label={say.progress} max={lines} value={digested} />
          {`${percent}%`}
        </p>
      )}
    </Row>
  )
}

export function Imports(): ReactNode {
  const { imports = [], canDigest = false } = useQuery('page.imports', {}).answer ?? {}
  const say = words().histories
  return (
    imports.length > 0 && (
      <Section title={say.title} hint={say.hint}>
        <ul>
          {imports.map((entry) => (
            <Import key={entry.id} entry={entry} canDigest={canDigest} />
          ))}
        </ul>
      </Section>
    )
  )
}
