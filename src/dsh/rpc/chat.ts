/** What the messenger asks for. */
import { object, oneOf, orElse, text } from '../../base/shape.js'
import { endpoint } from './endpoint.js'

export const chatEndpoints = {
  picture: endpoint(
    object({ album: oneOf(['avatar', 'stickers', 'photos']), name: orElse(text(300), '') }),
    async ({ album, name }, { home: { companion } }) => {
      const picture = await (album === 'avatar' ? companion.source.avatar() : companion.source.picture(album, name))
      return picture ? `data:${picture.type};base64,${Buffer.from(picture.bytes).toString('base64')}` : null
    },
  ),
}
