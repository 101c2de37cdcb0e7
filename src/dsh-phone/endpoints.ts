/** The routes of the Phone tab. Each answers with the state of the links afterwards. */
import { InputError, object, oneOf, type Shape, verbatim } from '../base/shape.js'
import { type Endpoint, endpoint } from '../dsh/rpc/endpoint.js'
import type { Runtime } from '../dsh/runtime.js'
import { phrase } from '../language/index.js'
import type { Channel } from '../phone/channel.js'
import { givePin, linkTelegram, renewPairingCode, startWeChatLogin, unlink } from '../phone/linking.js'
import { PLATFORM_NAMES } from '../phone/platforms/index.js'
import { type PhoneView, phoneView } from '../phone/view.js'

export const channels = new WeakMap<Runtime, Channel>()

const action = <Request>(
  shape: Shape<Request>,
  act: (channel: Channel, request: Request, runtime: Runtime) => unknown,
): Endpoint<Request, PhoneView> =>
  endpoint(shape, async (request, runtime) => {
    const channel = channels.get(runtime)
    if (!channel) throw new InputError(phrase(({ phone }) => phone.notRunning))
    await act(channel, request, runtime)
    return phoneView(channel)
  })

export const phoneEndpoints = {
  'phone.view': action(object({}), () => {}),
  'phone.scan': action(object({}), (channel, _, runtime) => runtime.track(startWeChatLogin(channel).ended)),
  'phone.pin': action(object({ pin: verbatim }), (channel, { pin }) => givePin(channel, pin)),
  'phone.cancel': action(object({}), (channel) => channel.cancelLogin()),
  /** The shape takes any text, because its error would quote the token. */
  'phone.token': action(object({ token: verbatim }), (channel, { token }) => linkTelegram(channel, token)),
  'phone.code': action(object({}), renewPairingCode),
  'phone.unlink': action(object({ platform: oneOf(PLATFORM_NAMES) }), (channel, { platform }) =>
    unlink(channel, platform),
  ),
}
