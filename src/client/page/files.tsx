/** Choosing a file, and reading it for a request. */
import { type ComponentProps, type ReactNode, useRef } from 'react'
import { call } from '../call.js'
import { t } from '../language.js'
import { Button } from './parts.js'

/** Rejects, without reading it, for a file that is too large to be sent. */
export async function base64Of(file: File): Promise<string> {
  await call('page.mayImport', { name: file.name, bytes: file.size })
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => reject(new Error(t(`读不了 ${file.name}`, `${file.name} cannot be read.`)))
    reader.readAsDataURL(file)
  })
}

interface FileButtonProps extends Pick<ComponentProps<'input'>, 'accept' | 'children'> {
  readonly chosen: (files: File[]) => void
}

export function FileButton({ chosen, accept, children }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{children}</Button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          chosen([...(target.files ?? [])])
          target.value = ''
        }}
      />
    </>
  )
}
