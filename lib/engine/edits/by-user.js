/** What a user changes by hand, in any host. Each fits `Companion.change`, and throws an `InputError` or does it all. */
import { isRecord, ShapeError } from '../../base/shape.js';
import { profileShape } from '../modules/memory/profile.js';
import { chatOf, putChat } from '../turn/records.js';
import { phrase } from '../words/index.js';
import { profileEdited } from './memory.js';
/** Sets the fields that are named; `null` or `undefined` clears one, and a birthday that goes is forgotten everywhere. */
export function setProfile(state, changes, scene) {
    if (!isRecord(changes))
        throw new ShapeError('', phrase(({ edits }) => edits.profileIsObject));
    const given = profileShape.parse(changes);
    const named = Object.keys(changes).map((key) => key.trim().toLowerCase());
    const changed = (profile) => ({
        ...Object.fromEntries(Object.entries(profile).filter(([key]) => !named.includes(key))),
        ...given,
    });
    const profile = changed(state.profile);
    // A redo takes back what her note set, not what the user has set since.
    const note = state.last?.note && { ...state.last.note, profile: changed(state.last.note.profile ?? state.profile) };
    const nameAsks = named.includes('name') ? { ...state.nameAsks, chosen: profile.name !== undefined } : state.nameAsks;
    const next = { ...state, profile, nameAsks, ...(state.last && note && { last: { ...state.last, note } }) };
    return { state: profileEdited(state, next, scene), result: profile };
}
/** For a chat that is switched off: it is owed nothing and is not texted first. Says whether a reply was dropped. */
export function leaveChat(state, id) {
    const left = (chat) => ({ ...chat, owed: undefined, promised: undefined, cued: undefined });
    const next = {
        ...state,
        chats: state.chats.map((chat) => (chat.id === id ? left(chat) : chat)),
        outreach: state.outreach.chat === id ? { ...state.outreach, chat: undefined } : state.outreach,
        last: state.last?.chat === id ? undefined : state.last,
    };
    return { state: next, result: state.chats.some((chat) => chat.id === id && chat.owed?.kind === 'reply') };
}
/** For a chat that is archived or gone: what she was going to start there, she starts in another. A reply stays owed. */
export function moveChat(state, from, to) {
    const [source, target] = [chatOf(state.chats, from), chatOf(state.chats, to)];
    const reply = source.owed?.kind === 'reply' ? source.owed : undefined;
    // Without its draft, the new chat gets a briefing of its own.
    const moved = source.owed && !reply ? { ...source.owed, draft: undefined } : undefined;
    const left = putChat(state.chats, { ...source, owed: reply, promised: undefined });
    const chats = putChat(left, { ...target, owed: target.owed ?? moved, promised: target.promised ?? source.promised });
    const outreach = (state.outreach.chat ?? from) === from ? { ...state.outreach, chat: to } : state.outreach;
    return { state: { ...state, chats, outreach }, result: undefined };
}
