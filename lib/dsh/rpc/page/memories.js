/** What she knows of the user: memories, the profile, and the changes to them. */
import { flag, integer, list, object, optional, orElse, table, text, verbatim } from '../../../base/shape.js';
import { numberOf } from '../../../companion/arguments.js';
import { CAPACITY, liftMinor, minorOf, profileShape } from '../../../engine/index.js';
import { ADDED_SALIENCE } from '../../commands/memory.js';
import { endpoint } from '../endpoint.js';
import { knowledgeOf, previewOf, searchEntries, withSources } from './knowledge.js';
import { changedElsewhere, forRole } from './role.js';
/** How many are shown of each group at first, of lines that a search finds, and of summaries. */
const SHOWN = { entries: 8, lines: 20, summaries: 5 };
const id = text(20, 1);
const most = integer(1, 2 * CAPACITY);
const query = orElse(text(), '');
const ids = orElse(list(integer(1)), []);
const named = object({ entries: ids, items: ids, lines: ids });
export const memoryEndpoints = {
    /** `most` names the groups of which more is wanted. */
    'page.knowledge': endpoint(object({ most: orElse(table(most), {}) }), ({ most }, { home }) => knowledgeOf(home.companion, (group) => most[group] ?? SHOWN.entries)),
    'page.memories': endpoint(object({ query, most }), ({ query, most }, { home: { companion } }) => {
        const found = searchEntries(companion, query, most + 1);
        return { query, entries: withSources(companion, found.slice(0, most)), more: found.length > most };
    }),
    /** With no `query`, the summaries of the latest. */
    'page.conversations': endpoint(object({ query }), ({ query }, { home: { companion } }) => query
        ? companion.search(query, { k: SHOWN.lines })
        : companion.summaries(SHOWN.summaries).map((line) => ({ line, around: [] }))),
    'page.remember': forRole({ text: verbatim }, async ({ text }, her) => ({
        entry: await her.observe(text, { salience: ADDED_SALIENCE }, 'page'),
    })),
    /** `was` is the text as the page last saw it. */
    'page.revise': forRole({ id, was: optional(verbatim), text: optional(verbatim), pinned: optional(flag), closed: optional(flag) }, async ({ id, was, role: _, ...revision }, her) => {
        await her.submit([{ op: 'revise', id: numberOf(id), revision }], 'page', ({ memory }) => {
            const now = memory.entries.find((entry) => entry.id === numberOf(id));
            if (now && was !== undefined && now.text !== was)
                throw changedElsewhere();
        });
        return her.entry(id);
    }),
    'page.previewForget': endpoint(object({ named }), ({ named }, { home }) => previewOf(home.companion, named)),
    /** `id` is short for one entry. */
    'page.forget': forRole({ id: optional(id), named: orElse(named, {}) }, async ({ id, named }, her) => {
        const entries = id ? [...named.entries, numberOf(id)] : named.entries;
        await her.submit([{ op: 'forget', named: { ...named, entries } }], 'page');
    }),
    'page.changes': endpoint(object({ most }), ({ most }, { home }) => {
        const found = home.companion.changes(most + 1);
        return { changes: found.slice(0, most), more: found.length > most };
    }),
    'page.undo': forRole({ id }, async ({ id }, her) => {
        await her.undo(id, 'page');
    }),
    'page.profile': endpoint(object({}), (_, { home }) => home.companion.state.profile),
    /** Null unless she takes the user for a minor. */
    'page.minor': endpoint(object({}), (_, { home }) => minorOf(home.companion.state) ?? null),
    'page.liftMinor': forRole({}, (_, her) => her.save(liftMinor)),
    /** Sets the fields that are named, and clears those that are left empty. `was` is the profile as the page last saw it. */
    'page.setProfile': forRole({ fields: table(text()), was: optional(profileShape) }, async ({ fields: typed, was }, her) => {
        const fields = Object.fromEntries(Object.entries(typed).map(([name, value]) => [name.trim().toLowerCase(), value || undefined]));
        await her.submit([{ op: 'profile', fields }], 'page', ({ profile }) => {
            const named = Object.keys(fields);
            if (was && named.some((field) => profile[field] !== was[field]))
                throw changedElsewhere();
        });
        return her.state.profile;
    }),
};
