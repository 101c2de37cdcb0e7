import { type Infer, type Shape } from '../base/shape.js';
import type { Store } from './store.js';
/** The oldest go first. */
export declare const OFF_CHATS_KEPT = 10000;
declare const preferencesShape: Shape<{
    readonly off: readonly string[];
    readonly overrides: Readonly<Record<string, unknown>>;
    readonly tuning: boolean;
} & {
    readonly role?: string | undefined;
}> & {
    fields: {
        role: Shape<string | undefined>;
        overrides: Shape<Readonly<Record<string, unknown>>>;
        tuning: Shape<boolean>;
        /** The chats in which she is switched off. */
        off: Shape<readonly string[]>;
    };
};
export type Preferences = Infer<typeof preferencesShape>;
export declare const openPreferences: (stateDir: string, warn: (message: string) => void) => Promise<Store<Preferences>>;
export {};
