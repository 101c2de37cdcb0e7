import { accessTo, adapterFor } from './links.js';
import { sendable } from './outbox.js';
import { isOpen } from './pairing.js';
import { PLATFORMS } from './platforms/adapter.js';
import { qrCode } from './qr/index.js';
import { SAYINGS, statusLine } from './words.js';
/** While there is a code that can still be used. `qr` opens the bot with the code filled in. */
function pairingOf({ pairing, name }) {
    if (!isOpen(pairing, Date.now()))
        return undefined;
    return { code: pairing.code, qr: name ? qrCode(`https://t.me/${name}?start=${pairing.code}`) : undefined };
}
function linkView(channel, platform) {
    const { settings } = channel.runtime.home;
    const access = accessTo(platform, channel.file.value, settings);
    if (!access)
        return undefined;
    const stored = channel.file.value.links[platform];
    const link = stored?.account === access.account ? stored : undefined;
    const { trouble, reached } = channel.connectionFor(access) ?? {};
    const troubled = trouble && (trouble.failure === 'expired' ? 'expired' : 'retrying');
    const inConfig = (value) => platform === 'telegram' && value !== undefined;
    const state = channel.elsewhere ? 'elsewhere' : (troubled ?? (reached ? 'connected' : 'connecting'));
    return {
        state,
        problem: trouble?.text,
        /** The bot's user name. */
        name: link?.name,
        /** Which of its token and its owner the config gives. */
        configured: { token: inConfig(settings.telegramToken), owner: inConfig(settings.telegramOwner) },
        paired: link?.owner !== undefined || inConfig(settings.telegramOwner),
        pairing: link && pairingOf(link),
        written: link?.wroteAt !== undefined,
        /** Messages that wait until the user writes. */
        held: link ? link.outbox.length - sendable(link, adapterFor(access).limits).length : 0,
    };
}
export function phoneView(channel) {
    const { runtime, login } = channel;
    return {
        wechat: linkView(channel, 'wechat'),
        telegram: linkView(channel, 'telegram'),
        login: login?.shown.step === 'done' ? undefined : login?.shown,
        problem: channel.file.damaged ? SAYINGS.damaged : channel.fault,
        proactive: runtime.home.settings.proactive,
    };
}
/** One for each linked account. */
export function statusLines(channel) {
    const view = phoneView(channel);
    return PLATFORMS.flatMap((platform) => {
        const link = view[platform];
        if (!link)
            return [];
        const state = link.state === 'connected' || link.state === 'elsewhere' ? link.state : 'connecting';
        return channel.runtime.say(statusLine(platform, link.problem ?? view.problem ?? (link.paired ? state : 'unpaired')));
    });
}
