/** Carries what has happened in the chat over to the records: her words to the outbox, and heard messages out of the inbox. */
import { isFromPhone } from './inbox.js';
import { enqueue } from './outbox.js';
import { changeLink } from './records.js';
export const post = (records, to, drafts, urgent, now) => changeLink(records, to, (link) => (link.owner ? enqueue(link, drafts, urgent, now) : link));
export const takenOut = (records, key) => ({
    ...records,
    inbox: records.inbox.filter((message) => message.key !== key),
});
/** She answers, and texts first, where the user last wrote. The help line and reminders reach the phone regardless. */
export function relay(records, happening, now) {
    const { seq } = happening;
    if (seq !== undefined && seq <= (records.readTo ?? -1))
        return records;
    const read = { ...records, readTo: seq ?? records.readTo };
    if (happening.type === 'message')
        return { ...takenOut(read, happening.key), inDsh: !isFromPhone(happening.key) };
    const { drafts, urgent } = happening;
    return read.platform && (urgent || !read.inDsh) ? post(read, read.platform, drafts, urgent, now) : read;
}
