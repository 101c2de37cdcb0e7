import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { causeOf, isMissing } from '../store/disk.js';
import { keyOf } from './catalog.js';
/** An editor's save is a burst of events. */
export const DEBOUNCE_MS = 150;
/**
 * Calls `changed` after each burst of changes. Folders are watched rather than files, because a save by rename
 * replaces the file; and each path is also watched from the nearest folder above it that exists, so it may be
 * created, removed or replaced. Nothing here keeps the process alive.
 */
export class Watcher {
    changed;
    watchers = [];
    timer;
    /** Why changes may go unnoticed. */
    problem;
    constructor(changed) {
        this.changed = changed;
    }
    /** Replaces what is watched. Call it before reading, so that no change falls in between. */
    watch({ folders, files }) {
        const earlier = this.watchers;
        this.watchers = [];
        this.problem = undefined;
        for (const folder of folders)
            this.add(folder);
        for (let path of [...folders, ...files]) {
            while (dirname(path) !== path && !this.add(dirname(path), basename(path)))
                path = dirname(path);
        }
        for (const watcher of earlier)
            watcher.close();
    }
    close() {
        clearTimeout(this.timer);
        for (const watcher of this.watchers.splice(0))
            watcher.close();
    }
    /** Says whether the folder is there. */
    add(folder, only) {
        try {
            const watcher = watch(folder, { persistent: false }, (_event, name) => {
                if (!only || !name || keyOf(name) === keyOf(only))
                    this.soon();
            });
            this.watchers.push(watcher.on('error', () => this.soon()));
        }
        catch (error) {
            if (isMissing(error))
                return false;
            this.problem = `没法监视 ${folder}（${causeOf(error)}），改了人设要重启才生效`;
        }
        return true;
    }
    soon() {
        clearTimeout(this.timer);
        this.timer = setTimeout(this.changed, DEBOUNCE_MS).unref();
    }
}
