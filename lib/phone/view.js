import { accessTo, adapterFor } from './links.js';
import { sendable } from './outbox.js';
import { isOpen } from './pairing.js';
import { qrCode } from './qr/index.js';
import { SAYINGS } from './words.js';
function pairingOf({ pairing, name }) {
    if (!isOpen(pairing, Date.now()))
        return undefined;
    return { code: pairing.code, qr: name ? qrCode(`https://t.me/${name}?start=${pairing.code}`) : undefined };
}
function linkView({ home: { settings } }, channel, platform) {
    const access = accessTo(platform, channel.file.value, settings);
    if (!access)
        return undefined;
    const stored = channel.file.value.links[platform];
    const link = stored?.account === access.account ? stored : undefined;
    const { trouble, reached } = channel.connectionFor(access) ?? {};
    const troubled = trouble && (trouble.failure === 'expired' ? 'expired' : 'retrying');
    const inConfig = (value) => platform === 'telegram' && value !== undefined;
    return {
        state: channel.elsewhere ? 'elsewhere' : (troubled ?? (reached ? 'connected' : 'connecting')),
        problem: trouble?.text,
        name: link?.name,
        configured: { token: inConfig(settings.telegramToken), owner: inConfig(settings.telegramOwner) },
        paired: link?.owner !== undefined || inConfig(settings.telegramOwner),
        pairing: link && pairingOf(link),
        written: link?.wroteAt !== undefined,
        held: link ? link.outbox.length - sendable(link, adapterFor(access).limits).length : 0,
    };
}
export function phoneView(runtime, { channel, login }) {
    return {
        wechat: linkView(runtime, channel, 'wechat'),
        telegram: linkView(runtime, channel, 'telegram'),
        login: login?.shown.step === 'done' ? undefined : login?.shown,
        problem: channel.file.damaged ? SAYINGS.damaged : channel.fault,
        proactive: runtime.home.settings.proactive,
    };
}
