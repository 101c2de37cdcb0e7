/**
 * A button to attach a picture. DSH 0.1.0 takes one only by paste or drop, which a phone cannot do, so the chosen
 * pictures are pasted into the message box. The style sheet hides the button on a host that has its own file picker.
 */
import { type ChangeEvent, type ReactNode, useRef } from 'react'
import { useCell } from '../cell.js'
import { report } from '../guarded.js'
import { t } from '../language.js'
import { view } from '../view.js'
import { IconButton } from './icon-button.js'
import type { SessionProps } from './log.js'
import { chatIn } from './shown.js'

/** The host's default limits, which a phone's photo exceeds. */
const MOST = { side: 2000, bytes: 3.5 * 2 ** 20 }
const QUALITY = 0.85

/** The picture itself if the host would take it, and else a smaller JPEG. */
async function fitted(file: File): Promise<File> {
  const image = await createImageBitmap(file)
  const scale = Math.min(1, MOST.side / Math.max(image.width, image.height))
  if (scale === 1 && file.size <= MOST.bytes) return file
  const canvas = new OffscreenCanvas(Math.round(image.width * scale) || 1, Math.round(image.height * scale) || 1)
  const pen = canvas.getContext('2d')
  if (!pen) return file
  // JPEG has no transparency, and would make it black.
  pen.fillStyle = '#fff'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.drawImage(image, 0, 0, canvas.width, canvas.height)
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY })
  return new File([blob], file.name.replace(/(\.\w+)?$/, '.jpg'), { type: blob.type })
}

async function paste({ currentTarget: picker }: ChangeEvent<HTMLInputElement>): Promise<void> {
  const chosen = [...(picker.files ?? [])]
  // Or choosing the same file again would be no change.
  picker.value = ''
  const clipboardData = new DataTransfer()
  // A file that cannot be read goes as it is, and the host says what is wrong with it.
  for (const file of chosen) clipboardData.items.add(await fitted(file).catch(() => file))
  // Not a ClipboardEvent, whose constructor drops the files in Firefox.
  const event = Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData })
  picker.closest('[data-composer-card]')?.querySelector('textarea')?.dispatchEvent(event)
}

export function Attach({ sessionId }: SessionProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  if (!chatIn(useCell(view), sessionId)?.hers) return null
  return (
    <>
      <IconButton
        className="mm-icon mm-attach"
        aria-label={t('发图片', 'Attach a picture')}
        onClick={() => picker.current?.click()}
      >
        <path d="M3.5 2.5h9a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM2 11.5l3.5-4 4 4 2-2 3 2.5" />
        <circle cx="10.5" cy="6" r="1" />
      </IconButton>
      <input
        ref={picker}
        className="mm-picker"
        type="file"
        accept="image/png,image/jpeg,image/webp,image/gif"
        multiple
        hidden
        onChange={(event) => paste(event).catch(report)}
      />
    </>
  )
}
