import { createState, sceneOf, wholeState } from '../engine/index.js';
import { openState } from '../store/states.js';
import { adoptLegacy } from './formats/legacy.js';
/** The state with every line of its journal in it, as an export holds it. */
export const whole = (state, { scene }, store) => wholeState(state, sceneOf(state, scene.at, { ...scene, archive: store?.archive }));
/** Opens a store of its own, as another process would, so that the lock keeps a running host's updates safe. */
export async function withState({ file, label }, { scene, warn }, work) {
    const store = await openState({
        file,
        label,
        create: () => createState(scene.at, scene, scene.at),
        adopt: (json, fresh) => adoptLegacy(json, fresh, scene.at, scene),
        lazy: true,
        warn,
        language: () => scene.userLanguage,
    });
    try {
        return await work(store);
    }
    finally {
        await store.close();
    }
}
