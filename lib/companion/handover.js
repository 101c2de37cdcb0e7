/** Carries what is the user's from one character's state to another's. */
import { isDeepStrictEqual } from 'node:util';
import { inherit, packed, settle, stepDown, succeed, takeOn, withAgendaOf, withoutAgenda } from '../engine/index.js';
import { stateExists, stateFile } from '../store/states.js';
import { whole, withState } from '../transfer/target.js';
/** `takeOver` is called at the moment from which messages must go to `next`. Closes whichever is then out of use. */
export async function handOver(earlier, next, takeOver) {
    await earlier.refresh();
    await earlier.change(settle);
    const handed = earlier.state;
    await next
        .amend((state, scene) => succeed(state, packed(handed, earlier.scene()), scene))
        .catch(async (error) => {
        await next.close();
        throw error;
    });
    takeOver();
    // Only now, when no further message can reach the earlier role.
    const unanswered = await earlier.change(stepDown);
    await next.amend((state, scene) => takeOn(state, unanswered, scene));
    if (!isDeepStrictEqual(earlier.state.agenda, handed.agenda))
        await next.amend((state, scene) => inherit(state, packed(earlier.state, earlier.scene()), scene));
    // A copy that stayed behind would come back out of date.
    if (!next.unsaved)
        await earlier.amend(withoutAgenda);
    await earlier.close();
}
/** Takes over the agenda of a character that is not in use, because it is broken or about to be removed. */
export async function collectAgenda(her, stateDir, label) {
    const file = stateFile(stateDir, label);
    if (label === her.persona.id || !(await stateExists(file)))
        return;
    const folder = { stateDir, scene: her.scene() };
    await withState({ file, label }, folder, async (store) => {
        if (store.value.agenda.items.length === 0)
            return;
        const other = packed(whole(store.value, folder, store), {});
        await her.save((state, scene) => ({ state: withAgendaOf(state, other, scene), result: undefined }));
        await store.update((state) => ({ value: withoutAgenda(state), result: undefined }));
    });
}
