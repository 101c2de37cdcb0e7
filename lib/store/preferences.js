/** `<stateDir>/settings.json`: what the user chose while the host was running. */
import { join } from 'node:path';
import { flag, list, object, optional, orElse, table, text, verbatim } from '../base/shape.js';
import { openFileStore } from './file.js';
/** The oldest go first. */
export const OFF_CHATS_KEPT = 10_000;
/** Overrides are checked one by one when they are applied, so that a bad one costs only itself. */
const anything = { schema: {}, parse: (value) => value };
const preferencesShape = object({
    role: optional(text(255, 1)),
    overrides: orElse(table(anything, 100), {}),
    tuning: orElse(flag, false),
    /** The chats in which she is switched off. */
    off: orElse(list(verbatim, OFF_CHATS_KEPT), []),
});
export const openPreferences = (stateDir, warn) => openFileStore({
    file: join(stateDir, 'settings.json'),
    format: 'dsh-persona-mianmian/settings',
    version: 1,
    shape: preferencesShape,
    create: () => preferencesShape.parse({}),
    pretty: true,
    lazy: true,
    warn,
});
