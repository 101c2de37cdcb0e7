/** What the messenger adds to the host's message box: a picture button, a Send button, and a watch on sending. */
import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { logFault } from '../faults.js'
import { words } from '../language.js'
import { Icon, IconButton, PICTURE_TYPES } from '../pictures.js'
import { chatIn, refreshView, useView } from '../view.js'
import type { Input, SessionProps } from './log.js'

/** The host's default limits, which a phone's photo exceeds. */
const MAX_PICTURE = { side: 2000, bytes: 3.5 * 2 ** 20 }
const JPEG_QUALITY = 0.85
const PICTURE_ICON =
  'M3.5 2.5h9a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM2 11.5l3.5-4 4 4 2-2 3 2.5' +
  'M11.5 6a1 1 0 1 1-2 0 1 1 0 1 1 2 0z'
/** Send stays this long after sending, so that the second tap of a double tap does not land on Stop. */
const DOUBLE_TAP_MS = 450
/** The box is emptied before the host has the message, so the view is refreshed after each of these delays. */
const AFTER_SENDING_MS = [300, 1200]

const hasDraft = (input: Input | undefined): boolean =>
  Boolean(input?.draft.trim() || (input?.attachmentIds ?? input?.imageIds)?.length)

/** The picture itself if the host would take it, and else a smaller JPEG. */
async function shrinkToFit(file: File): Promise<File> {
  const image = await createImageBitmap(file)
  const scale = Math.min(1, MAX_PICTURE.side / Math.max(image.width, image.height))
  if (scale === 1 && file.size <= MAX_PICTURE.bytes) return file
  const canvas = new OffscreenCanvas(Math.round(image.width * scale) || 1, Math.round(image.height * scale) || 1)
  const pen = canvas.getContext('2d')
  if (!pen) return file
  // JPEG has no transparency, and would make it black.
  pen.fillStyle = '#fff'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.drawImage(image, 0, 0, canvas.width, canvas.height)
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY })
  return new File([blob], file.name.replace(/(\.\w+)?$/, '.jpg'), { type: blob.type })
}

async function pasteChosen({ currentTarget: picker }: ChangeEvent<HTMLInputElement>): Promise<void> {
  const chosen = [...(picker.files ?? [])]
  // Otherwise choosing the same file again would fire no change.
  picker.value = ''
  const clipboardData = new DataTransfer()
  // A file that cannot be read goes as it is, and the host says what is wrong with it.
  for (const file of chosen) clipboardData.items.add(await shrinkToFit(file).catch(() => file))
  // Not a ClipboardEvent, whose constructor drops the files in Firefox.
  const event = Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData })
  picker.closest('[data-composer-card]')?.querySelector('textarea')?.dispatchEvent(event)
}

/**
 * DSH 0.1.0 takes a picture only by paste or drop, which a phone cannot do, so this button pastes the chosen ones into
 * the message box. The style sheet hides it on a host that has its own file picker.
 */
export function Attach({ sessionId }: SessionProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  if (!chatIn(useView(), sessionId)?.hers) return null
  const choose = () => picker.current?.click()
  const paste = (event: ChangeEvent<HTMLInputElement>) => pasteChosen(event).catch(logFault)
  return (
    <>
      <IconButton className="mm-icon mm-attach" path={PICTURE_ICON} aria-label={words().chat.attach} onClick={choose} />
      <input ref={picker} className="mm-picker" type="file" accept={PICTURE_TYPES} multiple hidden onChange={paste} />
    </>
  )
}

/**
 * While a turn runs on DSH 0.1.0, the host's Send button is Stop, and a second line sent with it would cancel the answer.
 * This one takes its place while there is something to send. Later hosts do that themselves, and there the style sheet
 * never shows it: it only marks the moment after sending, in which Stop takes no tap.
 */
export function Send(props: SessionProps & { inputActions?: { submit(): void } }): ReactNode {
  const chat = chatIn(useView(), props.sessionId)
  const running = props.useSession((session) => session.running)
  const canSend = props.useInput(hasDraft)
  const [lingering, setLingering] = useState(canSend)
  useEffect(() => {
    if (canSend) return setLingering(true)
    const timer = setTimeout(setLingering, DOUBLE_TAP_MS, false)
    return () => clearTimeout(timer)
  }, [canSend])

  if (!props.inputActions || !running || !chat?.hers || !(canSend || lingering)) return null
  return (
    <button
      type="button"
      className="mm-send"
      data-mianmian="send"
      aria-label={words().chat.send}
      disabled={!canSend}
      // The message box keeps the focus, so a phone's keyboard stays up.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => props.inputActions?.submit()}
    >
      <Icon path="M8 15V2.5M2 7.5l6-5.6 6 5.6" />
    </button>
  )
}

/** Refreshes the view after sending. A message sent during a work answer has no row yet, but may raise the help line. */
export function WatchSending({ useInput }: SessionProps): null {
  const queued = useInput((input) => input?.queue?.length)
  useEffect(() => {
    if (!document.hidden) refreshView()
  }, [queued])

  const isDrafting = useInput(hasDraft)
  const wasDrafting = useRef(isDrafting)
  useEffect(() => {
    if (wasDrafting.current && !isDrafting) for (const delay of AFTER_SENDING_MS) setTimeout(refreshView, delay)
    wasDrafting.current = isDrafting
  }, [isDrafting])
  return null
}
