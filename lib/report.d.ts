import type { Companion } from './companion.js';
import type { Entry } from './engine/memory/index.js';
import type { Profile } from './engine/profile.js';
import type { Scene } from './engine/scene.js';
import type { Settings } from './engine/settings.js';
/** Whatever is not text is left out, so a line can be written as `condition && line`. */
export type Line = string | false | null | undefined;
export declare const PACE_WORDS: Record<Settings['pace'], string>;
export declare const CHANNEL_WORDS: Record<Settings['channel'], string>;
export declare const PROFILE_LABELS: Record<keyof Profile, string>;
/** The first line stands alone. Each other is `key：value`, or `- ` and an item, and never spills onto a second. */
export declare const report: (...lines: readonly Line[]) => string;
export declare const bullets: (items: readonly string[]) => string[];
/** A time to come, on the user's clock: `40 秒后`, `12:25`, `明天 07:10`. */
export declare function whenText(at: number, scene: Scene): string;
/** One line: why she is quiet and until when, or else what she is doing. */
export declare function headline(her: Companion): string;
export declare function textingFirstText(her: Companion): string;
/** The lines under `headline`. */
export declare function statusLines(her: Companion): Line[];
/** `#3 不吃香菜（置顶，3月2日记）` */
export declare function memoryText(entry: Entry, scene: Scene): string;
export declare function profileLines({ name, gender, met, birthday }: Profile): string[];
