/** The current persona's pictures, each fetched once, and the icons of buttons. */
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react'
import { type Answer, call, type Payload } from './call.js'
import { useView } from './view.js'

/** What a file picker accepts. */
export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/gif'

const requests = new Map<string, Promise<string | null>>()
/** The results of `requests`, so that a picture which is here already shows on the first draw. */
const urls = new Map<string, string | null>()

function urlOf(picture: Answer<'chat.picture'>): string | null {
  if (!picture) return null
  const { type, base64 } = picture
  // A blob has the app's origin, so an SVG opened from one in its own tab could run scripts as the app.
  if (type === 'image/svg+xml') return `data:${type};base64,${base64}`
  return URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], { type }))
}

/** The props of an `<img>`: undefined while it loads, and null if there is no such picture or it will not show. */
export function usePicture(album: Payload<'chat.picture'>['album'], name = '') {
  const edition = useView()?.persona.edition
  const key = `${edition}/${album}/${name}`
  const [src, setSrc] = useState(urls.get(key))
  useEffect(() => {
    if (!edition) return
    let wanted = true
    const request = requests.get(key) ?? call('chat.picture', { album, name }).then(urlOf)
    requests.set(key, request)
    request
      .then((url) => urls.set(key, url))
      .catch(() => requests.delete(key))
      .then(() => wanted && setSrc(urls.get(key) ?? null))
    return () => {
      wanted = false
    }
  }, [edition, key, album, name])
  return typeof src === 'string' ? { src, onError: () => setSrc(null) } : src
}

/** The current persona's picture if `name` is hers, else the name's first character. `--mm-avatar` sets its size. */
export function Avatar({ name }: { name: string }): ReactNode {
  const isCurrent = useView()?.persona.name === name
  const picture = usePicture('avatar')
  return (
    <span className="mm-avatar" data-mianmian="avatar" aria-hidden>
      {isCurrent && picture !== null ? picture && <img alt="" {...picture} /> : [...name][0]}
    </span>
  )
}

/** `path` is drawn on a grid of 16 by 16. */
export const Icon = ({ path }: { path: string }): ReactNode => (
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <path d={path} />
  </svg>
)

export const IconButton = ({ path, ...button }: { path: string } & ComponentProps<'button'>): ReactNode => (
  <button type="button" className="mm-icon" {...button}>
    <Icon path={path} />
  </button>
)
