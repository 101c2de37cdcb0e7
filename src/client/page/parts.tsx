/** The controls that the tabs are made of. */
import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react'
import { t } from '../language.js'
import { type Ended, useAction } from './asking.js'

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

export function Field({ title, children }: Omit<Titled, 'hint'>): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className="mp-field">
      <span>{title}</span>
      {children}
    </label>
  )
}

type Look = 'plain' | 'main' | 'quiet' | 'danger'

export const Button = ({ look, ...rest }: ComponentProps<'button'> & { readonly look?: Look }): ReactNode => (
  <button type="button" className={`mm-button mp-${look ?? 'plain'}`} {...rest} />
)

export const Submit = (props: ComponentProps<'button'>): ReactNode => <Button type="submit" look="main" {...props} />

export const Options = ({ of }: { readonly of: Readonly<Record<string, string>> }): ReactNode =>
  Object.entries(of).map(([value, words]) => (
    <option key={value} value={value}>
      {words}
    </option>
  ))

type FieldOf<Tag extends 'input' | 'textarea' | 'select'> = ComponentProps<Tag> & { readonly title: string }

export const InputField = ({ title, ...rest }: FieldOf<'input'>): ReactNode => (
  <Field title={title}>
    <input {...rest} />
  </Field>
)

export const AreaField = ({ title, ...rest }: FieldOf<'textarea'>): ReactNode => (
  <Field title={title}>
    <textarea {...rest} />
  </Field>
)

export const SelectField = ({ title, of, ...rest }: FieldOf<'select'> & ComponentProps<typeof Options>): ReactNode => (
  <Field title={title}>
    <select {...rest}>
      <Options of={of} />
    </select>
  </Field>
)

/** How a request ended, beside the control that made it. */
export const Outcome = ({ of: { error, done } }: { readonly of: Ended }): ReactNode =>
  (error || done) && (
    <p className={error ? 'mp-error' : 'mp-done'} role={error ? 'alert' : 'status'}>
      {error ?? done}
    </p>
  )

/** The host closes its whole dialog on Escape, so a key that only cancels something must not reach it. */
export const onEscape = (cancel: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Escape') return
  event.stopPropagation()
  if (!event.nativeEvent.isComposing) cancel()
}

export const ChangedElsewhere = (): ReactNode => (
  <p className="mp-warning">
    {t('这里刚在别处改过，保存会盖掉那边的改动。', 'This has been changed elsewhere. Saving replaces that change.')}
  </p>
)

export const Empty = ({ children }: { readonly children: ReactNode }): ReactNode => (
  <p className="mp-empty">{children}</p>
)

interface ConfirmProps {
  readonly question: string
  readonly yes?: string
  readonly act: () => Promise<unknown>
  readonly close: () => void
  /** A choice that goes with the question. */
  readonly option?: ReactNode
  readonly disabled?: boolean
}

export function Confirm({
  question,
  yes = t('删除', 'Remove'),
  act,
  close,
  option,
  disabled,
}: ConfirmProps): ReactNode {
  const action = useAction()
  return (
    <div className="mp-editor" role="alertdialog" aria-label={question} onKeyDown={onEscape(close)}>
      <p>{question}</p>
      {option}
      <Outcome of={action} />
      <div className="mp-buttons">
        <Button look="danger" disabled={disabled} onClick={() => action.run(() => act().then(close))}>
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

/** What a button asks before it acts: a plain question, or a dialog of its own. */
export type Question = { readonly label?: string } & (
  | Omit<ConfirmProps, 'close'>
  | { readonly dialog: (close: () => void) => ReactNode }
)

type AskingProps = Question & {
  readonly look?: Look
  readonly describedBy?: string
  readonly children?: (button: ReactNode) => ReactNode
}

/** A button that asks before it acts. The question opens after `children`, which may place the button in a row. */
export function Asking({ label, look = 'quiet', describedBy, children, ...asked }: AskingProps): ReactNode {
  const { opened, open, close } = useOpener<true>()
  const button = (
    <Button look={look} aria-describedby={describedBy} onClick={open(true)}>
      {label ?? t('删除', 'Remove')}
    </Button>
  )
  const alone = look === 'quiet' ? <div className="mp-restore">{button}</div> : button
  return (
    <>
      {children?.(button) ?? alone}
      {opened && ('dialog' in asked ? asked.dialog(close) : <Confirm {...asked} close={close} />)}
    </>
  )
}

/** A row of a list that can only be removed. */
export const Removable = ({ children, ...asked }: Question & { readonly children: ReactNode }): ReactNode => (
  <li className="mp-item">
    <Asking {...asked}>
      {(button) => (
        <div className="mp-line">
          {children}
          {button}
        </div>
      )}
    </Asking>
  </li>
)
