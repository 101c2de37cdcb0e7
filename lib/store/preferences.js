/** `<stateDir>/settings.json`: what the user chose while the host was running. */
import { join } from 'node:path';
import { flag, list, object, optional, orElse, table, text, verbatim } from '../base/shape.js';
import { openFileStore } from './file.js';
/** The oldest go first. */
export const OFF_CHATS_KEPT = 10_000;
/** Overrides are checked one by one when they are applied, so that a bad one costs only itself. */
const anything = { schema: {}, parse: (value) => value };
export const preferencesShape = object({
    role: optional(text(255, 1)),
    overrides: orElse(table(anything, 100), {}),
    tuning: orElse(flag, false),
    /** The chats in which she is switched off. */
    off: orElse(list(verbatim, OFF_CHATS_KEPT), []),
});
/** Fields of a later release, or slips of the hand. They are kept, and do nothing. */
export const strayKeys = (preferences) => Object.keys(preferences).filter((key) => !Object.hasOwn(preferencesShape.fields, key));
const reunite = (corrected, beside) => ({
    ...beside,
    ...corrected,
    overrides: { ...beside.overrides, ...corrected.overrides },
    tuning: corrected.tuning || beside.tuning,
    off: [...new Set([...beside.off, ...corrected.off])].slice(-OFF_CHATS_KEPT),
});
export const openPreferences = (stateDir, warn, language) => openFileStore({
    file: join(stateDir, 'settings.json'),
    format: 'dsh-persona-mianmian/settings',
    version: 1,
    shape: preferencesShape,
    create: () => preferencesShape.parse({}),
    pretty: true,
    lazy: true,
    reunite,
    warn,
    language,
});
export async function readPreferences(stateDir, listener = {}) {
    const preferences = await openPreferences(stateDir, listener.warn, listener.language);
    await preferences.close();
    return preferences.value;
}
