/** What the Phone tab asks for. Each change answers with the new view. */
import { InputError, object, oneOf, verbatim } from '../base/shape.js';
import { endpoint } from '../dsh/rpc/endpoint.js';
import { PLATFORMS } from './platforms/adapter.js';
import { setupOf } from './running.js';
import { phoneView } from './view.js';
import { SAYINGS } from './words.js';
const NOTHING = object({});
const action = (shape, act) => endpoint(shape, async (request, runtime) => {
    const setup = setupOf(runtime);
    if (!setup)
        throw new InputError(SAYINGS.notRunning);
    await act(setup, request);
    return phoneView(runtime, setup);
});
export const phoneEndpoints = {
    'phone.view': action(NOTHING, () => { }),
    'phone.scan': action(NOTHING, (setup) => setup.startLogin()),
    'phone.pin': action(object({ pin: verbatim }), (setup, { pin }) => setup.givePin(pin)),
    'phone.cancel': action(NOTHING, (setup) => setup.cancelLogin()),
    // Any text passes the shape, whose refusal would quote the token.
    'phone.token': action(object({ token: verbatim }), (setup, { token }) => setup.linkTelegram(token)),
    'phone.code': action(NOTHING, (setup) => setup.renewCode()),
    'phone.unlink': action(object({ platform: oneOf(PLATFORMS) }), (setup, { platform }) => setup.unlink(platform)),
};
