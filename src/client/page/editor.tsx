/** Forms that open in place, in a row of a list or under it. */
import { createContext, type ReactNode, useEffect, useId, useLayoutEffect, useRef } from 'react'
import { t } from '../language.js'
import { useAction } from './asking.js'
import { useKept } from './kept.js'
import { Asking, Button, ChangedElsewhere, Outcome, onEscape, type Question, Submit } from './parts.js'

/** What the fields of a form hold, by their names. */
export interface Filled {
  text(name: string): string
  texts(name: string): string[]
  number(name: string): number
}

type Typed = readonly (readonly [name: string, value: string])[]

const typedIn = (form: HTMLFormElement): Typed => [...new FormData(form)].map(([name, value]) => [name, String(value)])

function filledWith(typed: Typed): Filled {
  const texts = (name: string): string[] => typed.flatMap(([field, value]) => (field === name ? value : []))
  return { texts, text: (name) => texts(name)[0] ?? '', number: (name) => Number(texts(name)[0]) }
}

/** What a form held when it was last seen, for fields whose number depends on it. */
export const Earlier = createContext<Filled | undefined>(undefined)

interface Draft {
  readonly open: boolean
  /** The `version` that the edit began from. */
  readonly from?: string
  readonly typed?: Typed
}

interface EditorProps {
  /** What its draft is kept under. */
  readonly name: string
  /** Changes whenever what is being edited does. */
  readonly version?: string
  readonly save: (filled: Filled) => Promise<unknown>
  readonly children: ReactNode
}

/** If its content is refused, it stays open. Escape puts it away with what was typed, and only Cancel drops that. */
function Editor({ name, version, save, closed, children }: EditorProps & { readonly closed: () => void }): ReactNode {
  const action = useAction()
  const form = useRef<HTMLFormElement>(null)
  const { value: draft, latest, keep } = useKept<Draft>(name)
  const earlier = useRef(draft?.typed && filledWith(draft.typed)).current

  useLayoutEffect(() => {
    const fields = [...(form.current?.querySelectorAll<HTMLInputElement>('[name]') ?? [])]
    for (const field of earlier ? fields : []) {
      const namesakes = fields.filter((other) => other.name === field.name)
      field.value = earlier?.texts(field.name)[namesakes.indexOf(field)] ?? field.value
    }
  }, [earlier])
  useEffect(() => form.current?.querySelector<HTMLElement>('input, select, textarea')?.focus(), [])

  function close(next?: Draft): void {
    keep(next)
    closed()
  }
  const putAway = (): void => close(latest()?.typed && { ...latest(), open: false })
  return (
    <form
      ref={form}
      className="mp-editor"
      onKeyDown={onEscape(putAway)}
      onChange={({ currentTarget }) => keep({ ...latest(), open: true, typed: typedIn(currentTarget) })}
      onSubmit={action.submits((fields) => save(filledWith(typedIn(fields))).then(() => close()))}
    >
      <Earlier.Provider value={earlier}>{children}</Earlier.Provider>
      {draft?.from !== version && !action.busy && <ChangedElsewhere />}
      <Outcome of={action} />
      <div className="mp-buttons">
        <Submit>{t('保存', 'Save')}</Submit>
        <Button onClick={() => close()}>{t('取消', 'Cancel')}</Button>
      </div>
    </form>
  )
}

/** The props of a button that opens an editor, and that editor while it is open. */
function useEditor(props: EditorProps) {
  const { value: draft, keep } = useKept<Draft>(props.name)
  const button = useRef<HTMLElement>()
  return {
    unfinished: draft?.open === false,
    opener: {
      'aria-expanded': draft?.open ?? false,
      onClick(event: { currentTarget: HTMLElement }): void {
        button.current = event.currentTarget
        keep({ from: props.version, ...draft, open: true })
      },
    },
    editor: draft?.open && <Editor {...props} closed={() => button.current?.focus()} />,
  }
}

interface ItemProps extends EditorProps {
  readonly fields: ReactNode
  readonly removal: Question
  /** Further buttons, and what is shown under the row. */
  readonly more?: ReactNode
  readonly below?: ReactNode
}

/** A row of a list, which can be edited and removed. */
export function Item({ children, fields, removal, more, below, ...editing }: ItemProps): ReactNode {
  const { unfinished, opener, editor } = useEditor({ ...editing, children: fields })
  const id = useId()
  return (
    <li className="mp-item">
      <Asking {...removal} describedBy={id}>
        {(remove) => (
          <>
            <div className="mp-row">
              <div id={id}>{children}</div>
              <div className="mp-buttons">
                {more}
                <Button look="quiet" aria-describedby={id} {...opener}>
                  {unfinished ? t('接着改', 'Resume') : t('修改', 'Edit')}
                </Button>
                {remove}
              </div>
            </div>
            {below}
            {editor}
          </>
        )}
      </Asking>
    </li>
  )
}

export function Adder({ label, ...editing }: EditorProps & { readonly label: string }): ReactNode {
  const { opener, editor } = useEditor(editing)
  return (
    <div>
      <Button {...opener}>{label}</Button>
      {editor}
    </div>
  )
}
