/** Carries what is the user's from one character's state to another's. */
import { isDeepStrictEqual } from 'node:util';
import { packed, settle, stepDown, succeed, takeOn, withAgendaOf, withoutAgenda } from '../engine/index.js';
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
        await next.amend((state, scene) => withAgendaOf(state, packed(earlier.state, earlier.scene()), true, scene));
    // A copy that stayed behind would come back out of date.
    if (!next.unsaved)
        await earlier.amend((state) => withoutAgenda(state, next.persona.id));
    await earlier.close();
}
/** Takes over the agenda of another character, and of whichever that one has left it with. `inUse`: it was until now. */
export async function collectAgenda(her, stateDir, from, inUse) {
    const folder = { stateDir, scene: her.scene() };
    const seen = [her.persona.id];
    for (let label = from; label !== undefined && !seen.includes(label);) {
        seen.push(label);
        const file = stateFile(stateDir, label);
        if (!(await stateExists(file)))
            return;
        label = await withState({ file, label }, folder, async (store) => {
            const { heldBy } = store.value.agenda;
            const other = packed(whole(store.value, folder, store), {});
            await her.save((state, scene) => ({ state: withAgendaOf(state, other, inUse, scene), result: undefined }));
            await store.update((state) => ({ value: withoutAgenda(state, her.persona.id), result: undefined }));
            return heldBy;
        });
    }
}
