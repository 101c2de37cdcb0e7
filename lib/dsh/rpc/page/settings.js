/** Each setting, and where the value in force comes from. */
import { object, oneOf, optional, scalar } from '../../../base/shape.js';
import { settingsShape } from '../../../engine/index.js';
import { reallySaved } from '../../commands/saved.js';
import { endpoint } from '../endpoint.js';
/** Those of the phone have a tab of their own, which never shows a token. */
const ELSEWHERE = ['stateDir', 'telegramToken', 'telegramOwner', 'telegramUrl', 'wechatUrl'];
const KEYS = Object.keys(settingsShape.fields).filter((key) => !ELSEWHERE.some((other) => other === key));
const DEFAULTS = settingsShape.parse({});
const value = scalar({ zh: '文字、数字、true 或 false', en: 'text, a number, true or false' }, { type: ['string', 'number', 'boolean'] }, (given) => (['string', 'number', 'boolean'].includes(typeof given) ? given : undefined));
function settingOf({ settings, overrides, configured }, key) {
    return {
        value: settings[key] ?? null,
        /** What `settings.json` holds wins over the profile's config, and that over the default. */
        overridden: overrides[key] !== undefined,
        /** What holds without the override, and whether the config says so. */
        beneath: configured[key] ?? null,
        configured: configured[key] !== DEFAULTS[key],
    };
}
const settingsOf = (home) => Object.fromEntries(KEYS.map((key) => [key, settingOf(home, key)]));
export const settingEndpoints = {
    'page.settings': endpoint(object({}), (_, { home }) => ({ settings: settingsOf(home), stateDir: home.stateDir })),
    /** With no `value`, the override is removed. */
    'page.set': endpoint(object({ key: oneOf(KEYS), value: optional(value) }), async ({ key, value }, runtime) => {
        await reallySaved(runtime, () => runtime.home.set({ [key]: value }));
        return settingsOf(runtime.home);
    }),
};
