/** A photo from the persona's album, or else a card that says what it shows. */
import { type ReactNode, useRef } from 'react'
import { t } from '../language.js'
import { usePicture } from '../picture.js'

export function Photo({ words }: { readonly words: string }): ReactNode {
  const [url, broken] = usePicture('photos', words)
  const large = useRef<HTMLDialogElement>(null)
  if (url === undefined) return null
  if (url === null)
    return (
      <figure>
        <svg viewBox="0 0 220 96" role="img" aria-label={t('照片', 'Photo')}>
          <circle cx="164" cy="32" r="13" />
          <path d="M0 96V80q38-52 78-20t74 6 68 6v24z" />
          <path d="M0 96V90q60-26 118-8t102 2v12z" />
        </svg>
        <figcaption>{words}</figcaption>
      </figure>
    )
  return (
    <>
      <button type="button" className="mm-thumb" onClick={() => large.current?.showModal()}>
        <img src={url} alt={words} onError={broken} />
      </button>
      <dialog ref={large} className="mm-large" aria-label={words}>
        <form method="dialog">
          <button type="submit" className="mm-thumb" aria-label={t('关闭', 'Close')}>
            <img src={url} alt="" />
          </button>
        </form>
      </dialog>
    </>
  )
}
