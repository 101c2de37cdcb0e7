/** What the user does on the Phone tab: link, pair and unlink. Each change answers with the new view. */
import { InputError, object, oneOf, verbatim } from '../base/shape.js';
import { endpoint } from '../dsh/rpc/endpoint.js';
import { troubleOf } from './connection.js';
import { linked, unlinked } from './links.js';
import { Login } from './login.js';
import { newPairing } from './pairing.js';
import { PLATFORMS } from './platforms/adapter.js';
import { botIdOf, telegram, tokenIn } from './platforms/telegram.js';
import { changeLink } from './records.js';
import { phoneView } from './view.js';
import { SAYINGS } from './words.js';
const NOTHING = object({});
export const channels = new WeakMap();
const action = (shape, act) => endpoint(shape, async (request, runtime) => {
    const channel = channels.get(runtime);
    if (!channel)
        throw new InputError(SAYINGS.notRunning);
    await act(channel, request);
    return phoneView(channel);
});
export const phoneEndpoints = {
    'phone.view': action(NOTHING, () => { }),
    'phone.scan': action(NOTHING, (channel) => {
        const { runtime, file } = channel;
        channel.cancelLogin();
        channel.login = new Login(runtime.home.settings.wechatUrl, (credentials) => file.update((records) => linked(records, 'wechat', credentials, Date.now())));
        runtime.track(channel.login.ended);
    }),
    'phone.pin': action(object({ pin: verbatim }), ({ login }, { pin }) => {
        if (!login)
            throw new InputError(SAYINGS.noPinAsked);
        login.givePin(pin);
    }),
    'phone.cancel': action(NOTHING, (channel) => channel.cancelLogin()),
    /** Any text passes the shape, whose refusal would quote the token. It is kept only once Telegram has accepted it. */
    'phone.token': action(object({ token: verbatim }), async ({ runtime, file }, { token: pasted }) => {
        const { telegramToken, telegramOwner: owner, telegramUrl } = runtime.home.settings;
        const token = tokenIn(pasted);
        if (telegramToken)
            throw new InputError(SAYINGS.inConfig);
        if (!token)
            throw new InputError(SAYINGS.notAToken);
        const name = await telegram(token, telegramUrl)
            .open(runtime.closing)
            .catch((error) => Promise.reject(new InputError(troubleOf('telegram', error).text)));
        const details = { account: botIdOf(token), token, name, owner };
        await file.update((records) => linked(records, 'telegram', details, Date.now()));
    }),
    'phone.code': action(NOTHING, ({ file }) => file.update((records) => {
        if (!records.links.telegram || records.links.telegram.owner)
            throw new InputError(SAYINGS.notPairing);
        return changeLink(records, 'telegram', (link) => ({ ...link, pairing: newPairing(Date.now()) }));
    })),
    /** A bot that the config names stays, and waits to be paired again. */
    'phone.unlink': action(object({ platform: oneOf(PLATFORMS) }), async (channel, { platform }) => {
        const { telegramToken, telegramOwner } = channel.runtime.home.settings;
        if (platform === 'telegram' && telegramToken && telegramOwner)
            throw new InputError(SAYINGS.inConfig);
        if (platform === 'wechat')
            channel.cancelLogin();
        await channel.file.update((records) => unlinked(records, platform));
    }),
};
