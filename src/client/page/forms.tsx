/** Controls that are bound to a draft, and forms that open in place, in a row of a list or under it. */
import { type ChangeEvent, type ComponentProps, type ReactNode, useContext, useId, useRef } from 'react'
import { words } from '../language.js'
import { type Action, useAction, useDraft } from './hooks.js'
import {
  Button,
  both,
  ClosePopup,
  Outcome,
  onEscape,
  QuietButton,
  Row,
  type RowProps,
  Submit,
  Warning,
} from './parts.js'

/** A value that is being edited, and the way to replace it. */
export interface Bound<T> {
  value: T
  set(value: T): void
  /** Where it is in what the form saves, as `lore.2.content`. By this, a refusal finds its control. */
  path?: string
}

/** One field of an object, or one item of an array. */
export const bind = <T, K extends keyof T>({ value, set, path }: Bound<T>, key: K): Bound<T[K]> => ({
  path: path ? `${path}.${String(key)}` : String(key),
  value: value[key],
  set: (part) => set(Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: part })),
})

/** A list of texts as one text. Blank items stay, or none could be typed, so drop them with `nonBlank` on saving. */
export const joined = ({ value, set, path }: Bound<readonly string[]>, mark = '\n', marks = /\n/): Bound<string> => ({
  path,
  value: value.join(mark),
  set: (text) => set(text.split(marks)),
})

export const nonBlank = (texts: readonly string[]): string[] => texts.filter((text) => text.trim())

type ControlProps = Omit<ComponentProps<'input'>, 'ref' | 'children'> & {
  /** Without it, the control holds its own value. A control of type `number` sets a number, NaN while it is blank. */
  bound?: Bound<string | number | undefined>
  /** The words for each value. They make it a `<select>`. */
  options?: Record<string, string>
  /** They make it a `<textarea>`. */
  rows?: number
}

export const optionsOf = (options: Record<string, string>): ReactNode =>
  Object.entries(options).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ))

export function Control({ bound, options, ...attributes }: ControlProps): ReactNode {
  const isNumber = attributes.type === 'number'
  const binding = bound && {
    'data-path': bound.path,
    value: Number.isNaN(bound.value) ? '' : (bound.value ?? ''),
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => bound.set(isNumber ? target.valueAsNumber : target.value),
  }
  const props: object = { ...(isNumber && { step: 'any', required: true }), ...binding, ...attributes }
  if (!options) return attributes.rows ? <textarea {...props} /> : <input {...props} />
  // A choice that was removed elsewhere stays listed. The browser would show the first one, which is not what is saved.
  const chosen = String(bound?.value ?? '')
  return (
    <select {...props}>{optionsOf(!chosen || chosen in options ? options : { ...options, [chosen]: chosen })}</select>
  )
}

export const Field = ({ label, ...control }: ControlProps & { label: string }): ReactNode => (
  // biome-ignore lint/a11y/noLabelWithoutControl: Control draws one
  <label className="mp-field">
    <span>{label}</span>
    <Control {...control} />
  </label>
)

export const Checkbox = ({ children, ...input }: ComponentProps<'input'>): ReactNode => (
  <label className="mp-check">
    <input type="checkbox" {...input} />
    {children}
  </label>
)

interface RepeatedProps<T> {
  bound: Bound<readonly T[]>
  row(item: Bound<T>): ReactNode
  className?: string
  fewest?: number
  /** The button that adds an item, and the item that it adds. */
  add?: { label: string; item: T }
}

/** The controls for each item of a list, with a button that drops it. */
export function Repeated<T>({ bound, row, className = 'mp-line', fewest = 0, add }: RepeatedProps<T>): ReactNode {
  const { value: items, set } = bound
  const drop = (index: number) => () => set(items.toSpliced(index, 1))
  return (
    <>
      {items.map((_, index) => (
        <div key={index} className={className}>
          {row(bind(bound, index))}
          <QuietButton label={words().page.drop} disabled={items.length <= fewest} onClick={drop(index)} />
        </div>
      ))}
      {add && <Button label={add.label} onClick={() => set([...items, add.item])} />}
    </>
  )
}

interface FormProps extends Pick<ComponentProps<'form'>, 'children' | 'onKeyDown'> {
  /** The caller draws its outcome, which may have to outlast the form. */
  action: Action
  save(named: Record<string, string>): Promise<unknown>
  saveLabel?: string
  /** For a form that is not in a popup. */
  close?(): void
  /** It does not take the focus, and leaves Escape to the host. */
  passive?: true
}

const focusFirstControl = (form: HTMLElement | null) =>
  form?.querySelector<HTMLElement>('input, select, textarea')?.focus()

/** A form that takes the focus, and closes once it is saved or cancelled. If saving is refused, it stays open. */
export function Form({ action, save, saveLabel, close: ownClose, passive, children, onKeyDown }: FormProps): ReactNode {
  const closePopup = useContext(ClosePopup)
  const close = () => (ownClose ?? closePopup)()
  const keyboard = passive ? {} : { ref: focusFirstControl, onKeyDown: onKeyDown ?? onEscape(close) }
  async function saveAndClose(named: Record<string, string>): Promise<unknown> {
    const receipt = await save(named)
    close()
    return receipt
  }
  return (
    <form className="mp-editor" onSubmit={action.submit(saveAndClose)} {...keyboard}>
      {children}
      <div className="mp-buttons">
        <Submit label={saveLabel ?? words().page.save} />
        <Button label={words().page.cancel} onClick={close} />
      </div>
    </form>
  )
}

export interface EditorProps<T> {
  /** What its draft is kept under. */
  name: string
  /** Changes whenever the stored thing does, so that the editor can warn of a change made elsewhere. */
  version?: string
  initial: T
  fields(form: Bound<T>): ReactNode
  save(edited: T): Promise<unknown>
}

/** `from` is the `version` that the edit began from. There is nothing `typed` until a field changes. */
type EditorDraft<T> = { open: boolean; from?: string; typed?: T }

/** Escape closes an editor and keeps what was typed. Only Cancel drops that. */
function Editor<T>({ name, version, initial, fields, save, closed }: EditorProps<T> & { closed(): void }): ReactNode {
  const action = useAction()
  const { value: draft, set } = useDraft<EditorDraft<T>>(name)
  const atOpening = useRef(initial).current
  const value = draft?.typed ?? atOpening
  function close(kept?: EditorDraft<T>): void {
    set(kept)
    closed()
  }
  const putAway = () => close(draft?.typed ? { ...draft, open: false } : undefined)
  return (
    <Form action={action} save={() => save(value)} close={close} onKeyDown={onEscape(putAway)}>
      {fields({ value, set: (typed) => set({ ...draft, open: true, typed }) })}
      <Warning>{draft?.from !== version && !action.busy && words().page.changedElsewhere}</Warning>
      <Outcome error={action.error} />
    </Form>
  )
}

/** The props of a button that opens an editor, and that editor while it is open. */
function useEditor<T>(props: EditorProps<T>) {
  const { value: draft, set } = useDraft<EditorDraft<T>>(props.name)
  const opener = useRef<HTMLElement>()
  function onClick(event: { currentTarget: HTMLElement }): void {
    opener.current = event.currentTarget
    set({ from: props.version, ...draft, open: true })
  }
  return {
    isUnfinished: draft?.open === false,
    button: { 'aria-expanded': draft?.open ?? false, onClick },
    editor: draft?.open && <Editor {...props} closed={() => opener.current?.focus()} />,
  }
}

/** A row of a list, with an Edit button. */
export function EditableRow<T>(props: EditorProps<T> & RowProps): ReactNode {
  const { isUnfinished, button, editor } = useEditor(props)
  const id = useId()
  const label = isUnfinished ? words().page.resumeEdit : words().page.edit
  const edit = <QuietButton label={label} aria-describedby={id} {...button} />
  return <Row {...props} id={id} wraps buttons={both(props.buttons, edit)} below={both(props.below, editor)} />
}

/** A button that opens an editor for a new item. */
export function AddButton<T>(props: EditorProps<T> & { label: string }): ReactNode {
  const { button, editor } = useEditor(props)
  return (
    <div>
      <Button label={props.label} {...button} />
      {editor}
    </div>
  )
}
