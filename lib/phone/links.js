import { newPairing } from './pairing.js';
import { PLATFORMS } from './platforms/adapter.js';
import { botIdOf, telegram } from './platforms/telegram.js';
import { serverFor, wechat } from './platforms/wechat.js';
import { linkShape, withLink } from './records.js';
export function accessTo(platform, { links }, settings) {
    const link = links[platform];
    const token = (platform === 'telegram' ? settings.telegramToken : undefined) ?? link?.token;
    if (!token)
        return undefined;
    if (platform === 'telegram')
        return { platform, account: botIdOf(token), token, url: settings.telegramUrl };
    return link && { platform, account: link.account, token, url: serverFor(settings.wechatUrl, link.server) };
}
export const accesses = (records, settings) => PLATFORMS.flatMap((platform) => accessTo(platform, records, settings) ?? []);
export const adapterFor = ({ platform, token, url }) => platform === 'telegram' ? telegram(token, url) : wechat(token, serverFor(url));
/**
 * A new token for the same bot keeps its place in the messages. What is still to be sent is kept only for the same
 * owner, and waits until they write to the new bot.
 */
export function linked(records, platform, details, now) {
    const old = records.links[platform];
    const sameBot = old?.account === details.account;
    const owner = details.owner ?? (sameBot ? old.owner : undefined);
    const sameOwner = owner !== undefined && old?.owner === owner;
    const outbox = sameOwner ? old.outbox : [];
    const fresh = { ...linkShape.parse({ account: details.account }), outbox, closed: true };
    const kept = sameBot ? (sameOwner ? old : { ...fresh, cursor: old.cursor }) : fresh;
    return withLink(records, platform, { ...kept, ...details, owner, pairing: owner ? undefined : newPairing(now) });
}
/** Brings the records in line with a bot or an owner that the config names. The config's token is not copied. */
export function followConfig(records, settings, now) {
    const access = accessTo('telegram', records, settings);
    const link = records.links.telegram;
    const owner = settings.telegramOwner;
    if (!access || (link?.account === access.account && (owner ?? link.owner) === link.owner))
        return records;
    const token = settings.telegramToken ? undefined : link?.token;
    return linked(records, 'telegram', { account: access.account, token, owner }, now);
}
/** Forgets the token, the owner and whatever was on its way. The chat stays, and a later link carries on in it. */
export function unlinked(records, platform) {
    const rest = withLink(records, platform, undefined);
    const other = PLATFORMS.find((each) => rest.links[each]?.owner);
    const inbox = rest.inbox.filter((message) => message.platform !== platform);
    return { ...rest, inbox, platform: other, readTo: other ? rest.readTo : undefined };
}
