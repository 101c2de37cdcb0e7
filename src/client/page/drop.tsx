/** Importing a file, dropped or chosen. */
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import type { Imported } from '../../transfer/import.js'
import { call } from '../call.js'
import { cell, useCell } from '../cell.js'
import { t } from '../language.js'
import { thisChange, useAction, useCharacter, useIsLatest } from './asking.js'
import { base64Of, FileButton } from './files.js'
import { Button, Confirm, Outcome } from './parts.js'

const DRAG_EVENTS = ['dragenter', 'dragover', 'dragleave', 'drop'] as const

/** Outside the tab, which starts afresh when an import brings another role. */
const lastReport = cell<{ imported: Imported; change: number } | undefined>(undefined)

const Lines = ({ of }: { readonly of: readonly string[] }): ReactNode => (
  <p className="mp-hint mp-text">{of.map((line) => `· ${line}`).join('\n')}</p>
)

/** Offers a character that has just been added, unless it is in use. */
export function SwitchNow({ id, name }: Pick<Imported, 'id' | 'name'>): ReactNode {
  const action = useAction()
  if (useCharacter().role === id) return null
  return (
    <div>
      <Button look="main" onClick={() => action.run(() => call('page.switch', { to: id }))}>
        {t(`现在切换到${name}`, `Switch to ${name} now`)}
      </Button>
      <Outcome of={action} />
    </div>
  )
}

function Report({ id, name, taken, dropped, notes }: Imported): ReactNode {
  return (
    <div className="mp-editor" role="status">
      <p>{t(`已导入 ${name}`, `Imported ${name}`)}</p>
      <Lines of={[...taken, ...notes]} />
      {dropped.length > 0 && (
        <>
          <p>{t('没有导入', 'Left out')}</p>
          <Lines of={dropped} />
        </>
      )}
      <SwitchNow id={id} name={name} />
    </div>
  )
}

export function Drop({ invitation }: { readonly invitation: string }): ReactNode {
  const { role } = useCharacter()
  const action = useAction()
  const zone = useRef<HTMLDivElement>(null)
  const [over, setOver] = useState(false)
  const [conflict, setConflict] = useState<{ file: File; question: string }>()
  const report = useCell(lastReport)
  const isTrue = useIsLatest(report?.change)

  async function send(file: File, overwrite: boolean): Promise<void> {
    const result = await call('page.import', { role, name: file.name, base64: await base64Of(file), overwrite })
    if (result.imported) lastReport.set({ imported: result.imported, change: thisChange() })
    else setConflict({ file, question: result.conflict })
  }
  function take([file, another]: Iterable<File>): void {
    if (!file) return
    void action.run(async () => {
      setConflict(undefined)
      if (another) throw new Error(t('一次只能导入一个文件', 'Import one file at a time.'))
      await send(file, false)
    })
  }

  // The host takes a file dropped anywhere as an attachment for the chat behind this dialog, so it must not see one.
  useLayoutEffect(() => {
    function dragged(event: DragEvent): void {
      if (!zone.current?.offsetParent || !event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      event.stopPropagation()
      setOver(event.type === 'dragenter' || event.type === 'dragover')
      if (event.type === 'drop') take(event.dataTransfer.files)
    }
    const listening = new AbortController()
    for (const type of DRAG_EVENTS) window.addEventListener(type, dragged, { capture: true, signal: listening.signal })
    return () => listening.abort()
  })

  return (
    <>
      <div ref={zone} className="mp-drop" data-over={over}>
        {action.busy ? t('正在导入…', 'Importing…') : invitation}
        <FileButton chosen={take}>{t('选择文件', 'Choose a file')}</FileButton>
      </div>
      <Outcome of={action} />
      {report && isTrue && <Report {...report.imported} />}
      {conflict && (
        <Confirm
          question={conflict.question}
          yes={t('覆盖', 'Overwrite')}
          act={() => send(conflict.file, true)}
          close={() => setConflict(undefined)}
        />
      )}
    </>
  )
}
