/** The one writer. Every change to her goes through this: lock, load, step, save. */
import { caughtUp, sceneOf, step, tallied, withRemindersOf, } from '../engine/index.js';
import { SideCalls } from './side-calls.js';
export class Writer {
    parts;
    calls;
    constructor(parts) {
        this.parts = parts;
        this.calls = new SideCalls({
            model: parts.model,
            withheld: () => this.state.withheld,
            withhold: (keys) => this.dispatch({ type: 'withheld', keys }),
            record: (spent) => this.amend((state) => ({ ...state, sideCalls: tallied(state.sideCalls, spent) })),
        });
    }
    /** Why the latest change is held in memory only, if it is. */
    get unsaved() {
        return this.parts.store.unsaved;
    }
    /** A recovery of her state, or why it is not being saved. */
    get storeProblems() {
        return this.parts.store.problems;
    }
    get state() {
        return this.parts.store.value;
    }
    get persona() {
        return this.parts.source.persona;
    }
    get source() {
        return this.parts.source;
    }
    scene() {
        return sceneOf(this.state, this.parts.now(), this.world());
    }
    /** Runs a pure change on the newest state, and resolves once it is saved. */
    change(edit) {
        return this.parts.store.update(this.onState(edit));
    }
    /** As `change`, with no result. */
    amend(edit) {
        return this.change((state, scene) => ({ state: edit(state, scene), result: undefined }));
    }
    /** As `change`, for what a user asks for outright: if the disk refuses, it rejects and nothing changes. */
    save(edit) {
        return this.parts.store.save(this.onState(edit));
    }
    /** Takes in what other processes have saved, and does what the passing of time calls for. */
    async refresh() {
        await this.parts.store.refresh();
        if (caughtUp(this.state, this.scene()) !== this.state)
            await this.amend(caughtUp);
    }
    /** The user's reminders stay. */
    erase() {
        return this.parts.store.erase((fresh, old) => withRemindersOf(fresh, old, this.scene()));
    }
    close() {
        this.calls.close();
        this.parts.source.close();
        return this.parts.store.close();
    }
    onState(edit) {
        return (current) => {
            const { state, result } = edit(current, sceneOf(current, this.parts.now(), this.world()));
            return { value: state, result };
        };
    }
    world() {
        const { settings, model, store } = this.parts;
        return { persona: this.persona, settings: settings(), hasModel: model !== undefined, archive: store.archive };
    }
    dispatch(event) {
        return this.parts.store.update((current) => {
            const { state, effects } = step(current, { ...event, at: this.parts.now() }, this.world());
            return { value: state, result: effects };
        });
    }
}
