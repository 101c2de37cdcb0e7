import type { Scene } from '../scene.js';
import type { DayKind } from './routine.js';
export interface Day {
    readonly kind: DayKind;
    readonly label: string;
    readonly season?: string;
    /** Only what can be known by now. */
    readonly facts: readonly string[];
}
export declare function dayAt(scene: Scene): Day;
/** What today marks, the most personal first. */
export declare function occasions(scene: Scene, { userBirthday, metOn }: {
    userBirthday?: string;
    metOn: string;
}): string[];
