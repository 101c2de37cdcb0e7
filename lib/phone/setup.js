/** What the user does on the Phone tab: link, pair and unlink. */
import { InputError } from '../base/shape.js';
import { troubleOf } from './connection.js';
import { linked, unlinked } from './links.js';
import { Login } from './login.js';
import { newPairing } from './pairing.js';
import { botIdOf, telegram, tokenIn } from './platforms/telegram.js';
import { changeLink } from './records.js';
import { SAYINGS } from './words.js';
export class Setup {
    runtime;
    channel;
    login;
    constructor(runtime, channel) {
        this.runtime = runtime;
        this.channel = channel;
        runtime.closing.addEventListener('abort', () => this.cancelLogin());
    }
    startLogin() {
        this.cancelLogin();
        this.login = new Login(this.runtime.home.settings.wechatUrl, (credentials) => this.channel.file.update((records) => linked(records, 'wechat', credentials, Date.now())));
        this.runtime.track(this.login.ended);
    }
    givePin(pin) {
        if (!this.login)
            throw new InputError(SAYINGS.noPinAsked);
        this.login.givePin(pin);
    }
    cancelLogin() {
        this.login?.cancel();
        this.login = undefined;
    }
    /** The token is kept only once Telegram has accepted it. */
    async linkTelegram(pasted) {
        const { telegramToken, telegramOwner: owner, telegramUrl } = this.runtime.home.settings;
        const token = tokenIn(pasted);
        if (telegramToken)
            throw new InputError(SAYINGS.inConfig);
        if (!token)
            throw new InputError(SAYINGS.notAToken);
        const name = await telegram(token, telegramUrl)
            .open(this.runtime.closing)
            .catch((error) => Promise.reject(new InputError(troubleOf('telegram', error).text)));
        const details = { account: botIdOf(token), token, name, owner };
        await this.channel.file.update((records) => linked(records, 'telegram', details, Date.now()));
    }
    renewCode() {
        return this.channel.file.update((records) => {
            if (!records.links.telegram || records.links.telegram.owner)
                throw new InputError(SAYINGS.notPairing);
            return changeLink(records, 'telegram', (link) => ({ ...link, pairing: newPairing(Date.now()) }));
        });
    }
    /** A bot that the config names stays, and waits to be paired again. */
    async unlink(platform) {
        const { telegramToken, telegramOwner } = this.runtime.home.settings;
        if (platform === 'telegram' && telegramToken && telegramOwner)
            throw new InputError(SAYINGS.inConfig);
        if (platform === 'wechat')
            this.cancelLogin();
        await this.channel.file.update((records) => unlinked(records, platform));
    }
}
