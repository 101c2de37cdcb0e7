import type { ReactNode } from 'react'
import { useCell } from './cell.js'
import { usePicture } from './picture.js'
import { view } from './view.js'

/** The current persona's picture if `name` is hers, else the name's first character. `--mm-avatar` sets its size. */
export function Avatar({ name }: { readonly name: string }): ReactNode {
  const isCurrent = useCell(view)?.persona.name === name
  const [url, broken] = usePicture('avatar')
  return (
    <span className="mm-avatar" data-mianmian="avatar" aria-hidden>
      {isCurrent && url !== null ? url && <img src={url} alt="" onError={broken} /> : [...name][0]}
    </span>
  )
}
