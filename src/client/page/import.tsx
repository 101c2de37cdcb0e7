/** Sending the host half a file that was dropped or chosen. */
import { type ChangeEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { type Answer, call } from '../call.js'
import { cell, useCell } from '../cell.js'
import { words } from '../language.js'
import { type Choices, type Offer, Picker } from './histories.js'
import { type Receipt, receiptFor, useAction, useCharacter, useReceipt } from './hooks.js'
import { Button, ClosePopup, Confirm, Outcome } from './parts.js'

type Imported = NonNullable<Answer<'page.import'>['imported']>

/** Kept outside the tab, which is mounted afresh when an import brings another character. */
const lastImport = cell<Receipt<Imported> | undefined>(undefined)

/** Rejects, without reading it, for a file that is too large to be sent. */
export async function readAsBase64(file: File): Promise<string> {
  await call('page.mayImport', { name: file.name, bytes: file.size })
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => reject(new Error(words().data.unreadable(file.name)))
    reader.readAsDataURL(file)
  })
}

export function FileButton(props: { label: string; accept?: string; onChosen(file: File): void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.[0]) props.onChosen(target.files[0])
    // Otherwise choosing the same file again would fire no change.
    target.value = ''
  }
  return (
    <>
      <Button label={props.label} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" accept={props.accept} hidden onChange={onChange} />
    </>
  )
}

/** Offers a character that has just been added, unless it is in use. */
export function SwitchNow({ id, name }: { id: string; name: string }): ReactNode {
  const action = useAction()
  if (useCharacter().role === id) return null
  const switchTo = action.click(() => call('page.switch', { to: id }))
  return (
    <div>
      <Button label={words().character.switchNow(name)} look="main" onClick={switchTo} />
      <Outcome {...action} />
    </div>
  )
}

function Report({ format, id, name, taken, dropped, notes }: Imported): ReactNode {
  const bullets = (lines: readonly string[]) => (
    <p className="mp-hint mp-text">{lines.map((line) => `· ${line}`).join('\n')}</p>
  )
  return (
    <div className="mp-editor" role="status">
      <p>{(format === 'history' ? words().histories.taken : words().data.imported)(name)}</p>
      {bullets([...taken, ...notes])}
      {dropped.length > 0 && <p>{words().data.leftOut}</p>}
      {dropped.length > 0 && bullets(dropped)}
      <SwitchNow id={id} name={name} />
    </div>
  )
}

export function DropZone({ invitation }: { invitation: string }): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const zone = useRef<HTMLDivElement>(null)
  const [isOver, setOver] = useState(false)
  const [conflict, setConflict] = useState<{ file: File; question: string }>()
  const [choice, setChoice] = useState<{ file: File; offer: Offer }>()
  const imported = useReceipt(useCell(lastImport))
  const say = words().data

  /** With no conversation chosen, a chat history is only listed. */
  async function upload(file: File, overwrite: boolean, choices: Choices = { chats: [] }): Promise<void> {
    const base64 = await readAsBase64(file)
    const result = await call('page.import', { role, name: file.name, base64, overwrite, ...choices })
    setChoice(result.offer && { file, offer: result.offer })
    if (result.imported) lastImport.set(receiptFor(result.imported))
    else if (!result.offer) setConflict({ file, question: result.conflict })
  }
  function start(file?: File, another?: File): void {
    if (!file) return
    setConflict(undefined)
    setChoice(undefined)
    void action.run(() => (another ? Promise.reject(new Error(say.oneAtATime)) : upload(file, false)))
  }

  // The host takes a file dropped anywhere as an attachment for the chat behind this dialog, so it must not see one.
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!zone.current?.offsetParent || !event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      event.stopPropagation()
      setOver(event.type === 'dragenter' || event.type === 'dragover')
      if (event.type === 'drop') start(...event.dataTransfer.files)
    }
    const listening = new AbortController()
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, onDrag, { capture: true, signal: listening.signal })
    return () => listening.abort()
  })

  return (
    <>
      <div ref={zone} className="mp-drop" data-over={isOver}>
        {action.busy ? say.importing : invitation}
        <FileButton label={say.chooseFile} onChosen={start} />
      </div>
      <Outcome {...action} />
      {imported && <Report {...imported} />}
      {choice && (
        <Picker
          offer={choice.offer}
          take={(choices) => upload(choice.file, false, choices)}
          close={() => setChoice(undefined)}
        />
      )}
      <ClosePopup.Provider value={() => setConflict(undefined)}>
        {conflict && (
          <Confirm question={conflict.question} yes={say.overwrite} act={() => upload(conflict.file, true)} />
        )}
      </ClosePopup.Provider>
    </>
  )
}
