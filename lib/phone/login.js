import { InputError } from '../base/shape.js';
import { MINUTE } from '../base/time.js';
import { troubleOf } from './connection.js';
import { logIn } from './platforms/wechat-login.js';
import { qrCode } from './qr/index.js';
import { LOGIN_ENDS, SAYINGS } from './words.js';
/** Whoever scans the code becomes the owner, so it is not left standing. */
const LASTS = 8 * MINUTE;
export class Login {
    shown = { step: 'fetching' };
    /** Never rejects. */
    ended;
    cancelling = new AbortController();
    takePin;
    constructor(url, link) {
        const timer = setTimeout(() => this.cancel(), LASTS).unref();
        this.ended = this.run(url, link)
            .catch((error) => {
            const why = this.cancelling.signal.aborted ? LOGIN_ENDS.lapsed : troubleOf('wechat', error).text;
            return { step: 'failed', why };
        })
            .then((last) => {
            this.shown = last;
            clearTimeout(timer);
        });
    }
    givePin(typed) {
        const pin = typed.normalize('NFKC').replace(/\s/g, '');
        if (this.shown.step !== 'pin')
            throw new InputError(SAYINGS.noPinAsked);
        if (!/^\d{1,12}$/.test(pin))
            throw new InputError(SAYINGS.notAPin);
        this.shown = { step: 'checking' };
        this.takePin?.(pin);
    }
    cancel() {
        this.cancelling.abort();
        this.takePin?.('');
    }
    async run(url, link) {
        const { signal } = this.cancelling;
        const screen = {
            show: (text) => {
                this.shown = { step: 'scan', qr: qrCode(text) };
            },
            scanned: () => {
                this.shown = { step: 'checking' };
            },
            askPin: (wrong) => new Promise((resolve) => {
                signal.throwIfAborted();
                this.shown = { step: 'pin', wrong };
                this.takePin = resolve;
            }),
        };
        const end = await logIn(url, screen, signal);
        signal.throwIfAborted();
        if (typeof end === 'string')
            return { step: 'failed', why: LOGIN_ENDS[end] };
        await link(end);
        return { step: 'done' };
    }
}
