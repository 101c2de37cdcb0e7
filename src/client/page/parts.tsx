/** The controls that the tabs are made of. */
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { t } from '../language.js'
import { type Action, useAction } from './asking.js'

interface Titled {
  readonly title: string
  readonly hint?: ReactNode
  readonly children: ReactNode
}

export function Section({ title, hint, children }: Titled): ReactNode {
  const id = useId()
  return (
    <section className="mp-section" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {hint && <p className="mp-hint">{hint}</p>}
      {children}
    </section>
  )
}

export function Field({ title, hint, children }: Titled): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className="mp-field">
      <span>{title}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  )
}

type Look = 'main' | 'quiet' | 'danger'

export const Button = ({ look, ...rest }: ComponentProps<'button'> & { readonly look?: Look }): ReactNode => (
  <button type="button" className={`mm-button mp-${look ?? 'plain'}`} {...rest} />
)

export const Options = ({ of }: { readonly of: Readonly<Record<string, string>> }): ReactNode =>
  Object.entries(of).map(([value, words]) => (
    <option key={value} value={value}>
      {words}
    </option>
  ))

/** How a request ended, beside the control that made it. */
export const Outcome = ({ of: { error, done } }: { readonly of: Pick<Action, 'error' | 'done'> }): ReactNode =>
  (error || done) && (
    <p className={error ? 'mp-error' : 'mp-done'} role={error ? 'alert' : 'status'}>
      {error ?? done}
    </p>
  )

/** The host closes its whole dialog on Escape, so a key that only cancels something must not reach it. */
const onEscape = (cancel: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Escape') return
  event.stopPropagation()
  if (!event.nativeEvent.isComposing) cancel()
}

/** What the fields of a form hold, by their names. */
export interface Filled {
  text(name: string): string
  texts(name: string): string[]
  number(name: string): number
}

function filledIn(form: HTMLFormElement): Filled {
  const data = new FormData(form)
  const texts = (name: string): string[] => data.getAll(name).map(String)
  return { texts, text: (name) => texts(name)[0] ?? '', number: (name) => Number(data.get(name)) }
}

interface EditorProps {
  readonly save: (filled: Filled) => Promise<unknown>
  readonly close: () => void
  readonly children: ReactNode
}

/** A form that opens in place. If its content is refused, it stays open with all that was typed. */
function Editor({ save, close, children }: EditorProps): ReactNode {
  const action = useAction()
  const form = useRef<HTMLFormElement>(null)
  useEffect(() => form.current?.querySelector<HTMLElement>('input, select, textarea')?.focus(), [])
  return (
    <form
      ref={form}
      className="mp-editor"
      onKeyDown={onEscape(close)}
      onSubmit={(event) => {
        event.preventDefault()
        const filled = filledIn(event.currentTarget)
        void action.run(() => save(filled).then(close))
      }}
    >
      {children}
      <Outcome of={action} />
      <div className="mp-buttons">
        <Button type="submit" look="main">
          {t('保存', 'Save')}
        </Button>
        <Button onClick={close}>{t('取消', 'Cancel')}</Button>
      </div>
    </form>
  )
}

interface ConfirmProps {
  readonly question: string
  readonly yes: string
  readonly act: () => Promise<unknown>
  readonly close: () => void
}

export function Confirm({ question, yes, act, close }: ConfirmProps): ReactNode {
  const action = useAction()
  return (
    <div className="mp-editor" role="alertdialog" aria-label={question} onKeyDown={onEscape(close)}>
      <p>{question}</p>
      <Outcome of={action} />
      <div className="mp-buttons">
        <Button look="danger" onClick={() => action.run(() => act().then(close))}>
          {yes}
        </Button>
        <Button autoFocus onClick={close}>
          {t('取消', 'Cancel')}
        </Button>
      </div>
    </div>
  )
}

/** Something that a button opens. Closing it gives that button the focus back. */
export function useOpener<What>() {
  const [opened, setOpened] = useState<What>()
  const button = useRef<HTMLElement>()
  return {
    opened,
    open: (what: What) => (event: { currentTarget: HTMLElement }) => {
      button.current = event.currentTarget
      setOpened(what)
    },
    close(): void {
      setOpened(undefined)
      button.current?.focus()
    },
  }
}

interface ItemProps extends Pick<EditorProps, 'save' | 'children'> {
  readonly fields: ReactNode
  readonly removal: Omit<ConfirmProps, 'close'>
  /** Further buttons. */
  readonly more?: ReactNode
}

/** A row of a list, which can be edited and removed. */
export function Item({ children, fields, save, removal, more }: ItemProps): ReactNode {
  const { opened, open, close } = useOpener<'edit' | 'remove'>()
  const id = useId()
  return (
    <li className="mp-item">
      <div className="mp-row">
        <div id={id}>{children}</div>
        <div className="mp-buttons">
          {more}
          <Button look="quiet" aria-describedby={id} aria-expanded={opened === 'edit'} onClick={open('edit')}>
            {t('修改', 'Edit')}
          </Button>
          <Button look="quiet" aria-describedby={id} onClick={open('remove')}>
            {removal.yes}
          </Button>
        </div>
      </div>
      {opened === 'edit' && (
        <Editor save={save} close={close}>
          {fields}
        </Editor>
      )}
      {opened === 'remove' && <Confirm {...removal} close={close} />}
    </li>
  )
}

export function Adder({ label, ...editor }: Omit<EditorProps, 'close'> & { readonly label: string }): ReactNode {
  const { opened, open, close } = useOpener<true>()
  return (
    <div className="mp-adder">
      <Button aria-expanded={opened ?? false} onClick={open(true)}>
        {label}
      </Button>
      {opened && <Editor {...editor} close={close} />}
    </div>
  )
}
