import { type Settings } from '../../../engine/settings.js';
type Key = Exclude<keyof Settings, 'stateDir'>;
export declare const settingEndpoints: {
    'page.settings': import("../endpoint.js").Endpoint<{} & {}, {
        settings: Record<Key, {
            value: string | number | boolean | null;
            /** What `settings.json` holds wins over the profile's config, and that over the default. */
            overridden: boolean;
            /** What holds without the override, and whether the config says so. */
            beneath: string | number | boolean | null;
            configured: boolean;
        }>;
        stateDir: string;
    }>;
    /** With no `value`, the override is removed. */
    'page.set': import("../endpoint.js").Endpoint<{
        readonly key: Key;
    } & {
        readonly value?: string | number | boolean | undefined;
    }, Record<Key, {
        value: string | number | boolean | null;
        /** What `settings.json` holds wins over the profile's config, and that over the default. */
        overridden: boolean;
        /** What holds without the override, and whether the config says so. */
        beneath: string | number | boolean | null;
        configured: boolean;
    }>>;
};
export {};
