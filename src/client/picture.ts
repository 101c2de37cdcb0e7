/** The current persona's pictures, each fetched once. */
import { useEffect, useState } from 'react'
import { type Ask, call } from './call.js'
import { useCell } from './cell.js'
import { view } from './view.js'

type Album = Ask<'chat.picture'>['album']

const asked = new Map<string, Promise<string | null>>()
const known = new Map<string, string | null>()

async function fetchPicture(album: Album, name: string): Promise<string | null> {
  const picture = await call('chat.picture', { album, name })
  if (!picture) return null
  const { type, base64 } = picture
  // A blob has the app's origin, so an SVG opened from one in its own tab could run scripts as the app.
  if (type === 'image/svg+xml') return `data:${type};base64,${base64}`
  return URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], { type }))
}

/** A URL for an `<img>`: undefined while it loads, null if there is no such picture. Call `broken` if it will not show. */
export function usePicture(album: Album, name = ''): [url: string | null | undefined, broken: () => void] {
  const edition = useCell(view)?.persona.edition
  const key = `${edition}/${album}/${name}`
  const [loaded, setLoaded] = useState(known.get(key))
  useEffect(() => {
    if (!edition) return
    let wanted = true
    const loading = asked.get(key) ?? fetchPicture(album, name)
    asked.set(key, loading)
    loading
      .then(
        (url) => known.set(key, url),
        () => asked.delete(key),
      )
      .then(() => wanted && setLoaded(known.get(key) ?? null))
    return () => {
      wanted = false
    }
  }, [edition, key, album, name])
  return [loaded, () => setLoaded(null)]
}
