/** The building blocks of the tabs: sections, lists, rows, buttons, and questions that open in place. */
import {
  type ComponentProps,
  createContext,
  type KeyboardEvent,
  type PropsWithChildren,
  type ReactNode,
  useContext,
  useId,
  useRef,
  useState,
} from 'react'
import { words } from '../language.js'
import { useAction } from './hooks.js'

/** Draws nothing if there is no text, so that a caller can pass `condition && text`. */
const paragraph =
  (className: string) =>
  ({ children }: { children: ReactNode }): ReactNode =>
    children ? <p className={className}>{children}</p> : null

export const Hint = paragraph('mp-hint')
export const Empty = paragraph('mp-empty')
export const Warning = paragraph('mp-warning')

/** Two nodes as one. */
export const both = (first: ReactNode, second: ReactNode): ReactNode => (
  <>
    {first}
    {second}
  </>
)

/** How a request ended, beside the control that made it. */
export const Outcome = ({ error, done }: { error?: string; done?: string }): ReactNode =>
  (error || done) && (
    <p className={error ? 'mp-error' : 'mp-done'} role={error ? 'alert' : 'status'}>
      {error ?? done}
    </p>
  )

export function Section({ title, hint, children }: PropsWithChildren<{ title: string; hint?: ReactNode }>): ReactNode {
  const id = useId()
  return (
    <section className="mp-section" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      <Hint>{hint}</Hint>
      {children}
    </section>
  )
}

/** `of` is undefined while it loads. `empty` is said if it has no items. */
export function List<T>(props: { of?: readonly T[]; row(item: T): ReactNode; empty?: string }): ReactNode {
  return both(<ul>{props.of?.map(props.row)}</ul>, <Empty>{props.of?.length === 0 && props.empty}</Empty>)
}

type ButtonProps = ComponentProps<'button'> & { label: string; look?: 'plain' | 'main' | 'quiet' | 'danger' }

export const Button = ({ label, look = 'plain', ...button }: ButtonProps): ReactNode => (
  <button type="button" className={`mm-button mp-${look}`} {...button}>
    {label}
  </button>
)

export const QuietButton = (props: ButtonProps): ReactNode => <Button look="quiet" {...props} />
export const Submit = (props: ButtonProps): ReactNode => <Button type="submit" look="main" {...props} />

/** An `onKeyDown`. The host closes its whole dialog on Escape, so a key that only cancels something must not reach it. */
export const onEscape = (cancel: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Escape') return
  event.stopPropagation()
  if (!event.nativeEvent.isComposing) cancel()
}

/** Closes the popup that a component is drawn in. */
export const ClosePopup = createContext(() => {})

/** `content` that a button opens in place. Draw `popup` where it belongs. Closing it gives the button the focus back. */
export function usePopup(content: ReactNode) {
  const [isOpen, setOpen] = useState(false)
  const opener = useRef<HTMLElement>()
  function open(event: { currentTarget: HTMLElement }): void {
    opener.current = event.currentTarget
    setOpen(true)
  }
  function close(): void {
    setOpen(false)
    opener.current?.focus()
  }
  return { isOpen, open, close, popup: isOpen && <ClosePopup.Provider value={close}>{content}</ClosePopup.Provider> }
}

interface ConfirmProps {
  question: string
  /** The label of the button that confirms. It is Remove unless given. */
  yes?: string
  act(): unknown
  disabled?: boolean
  /** What goes with the question, such as a choice. */
  children?: ReactNode
}

/** Asks before it acts. It is the content of a popup. */
export function Confirm({ question, yes = words().page.remove, act, disabled, children }: ConfirmProps): ReactNode {
  const action = useAction()
  const close = useContext(ClosePopup)
  const confirm = () => Promise.resolve(act()).then(close)
  return (
    <div className="mp-editor" role="alertdialog" aria-label={question} onKeyDown={onEscape(close)}>
      <p>{question}</p>
      {children}
      <Outcome {...action} />
      <div className="mp-buttons">
        <Button label={yes} look="danger" disabled={disabled} onClick={() => action.run(confirm)} />
        <Button label={words().page.cancel} autoFocus onClick={close} />
      </div>
    </div>
  )
}

/** A button on a line of its own that asks before it acts. */
export function ConfirmButton({ label, quiet, ...confirm }: ConfirmProps & { label: string; quiet?: true }): ReactNode {
  const { open, popup } = usePopup(<Confirm {...confirm} />)
  const button = <Button label={label} look={quiet ? 'quiet' : 'plain'} onClick={open} />
  return both(quiet ? <div className="mp-alone">{button}</div> : button, popup)
}

export interface RowProps {
  /** The id of the row's text, which describes its buttons. */
  id?: string
  icon?: ReactNode
  children: ReactNode
  buttons?: ReactNode
  /** The popup of the last button, which is labelled Remove unless there is a `removeLabel`. */
  removal?: ReactNode
  removeLabel?: string
  /** The buttons stand close together, and on a phone go under the text if they must. */
  wraps?: boolean
  below?: ReactNode
}

/** A row of a list. */
export function Row({ id, icon, children, buttons, removal, removeLabel, wraps, below }: RowProps): ReactNode {
  const { open, popup } = usePopup(removal)
  const remove = <QuietButton label={removeLabel ?? words().page.remove} aria-describedby={id} onClick={open} />
  const allButtons = both(buttons, removal && remove)
  return (
    <li className="mp-item">
      <div className={wraps ? 'mp-row' : 'mp-line'}>
        {icon}
        <div id={id} className={wraps ? undefined : 'mp-grow'}>
          {children}
        </div>
        {wraps ? <div className="mp-buttons">{allButtons}</div> : allButtons}
      </div>
      {below}
      {popup}
    </li>
  )
}
