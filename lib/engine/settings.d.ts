import { type Infer, type Shape } from '../base/shape.js';
export declare const CHANNELS: readonly ['text', 'image', 'emoji', 'voice'];
export declare const PACES: readonly ['natural', 'real', 'instant'];
/** Every config key, with its default. */
export declare const settingsShape: Shape<{
    readonly baseShareChance: number;
    readonly channel: "emoji" | "image" | "text" | "voice";
    readonly delivery: "live" | "plain";
    readonly enableRoleAlias: boolean;
    readonly hotReload: boolean;
    readonly mode: "persona-only" | "persona-with-tools";
    readonly notices: boolean;
    readonly offline: boolean;
    readonly pace: "instant" | "natural" | "real";
    readonly proactive: boolean;
    readonly quietHours: string;
    readonly registerCommands: boolean;
    readonly scope: "all" | "preset";
    readonly shiftHours: number;
    readonly timeZone: string;
} & {
    readonly cycleDayStart?: number | undefined;
    readonly cycleLength?: number | undefined;
    readonly helpLine?: string | undefined;
    readonly seed?: string | number | undefined;
    readonly stateDir?: string | undefined;
    readonly userTimeZone?: string | undefined;
}> & {
    fields: {
        mode: Shape<"persona-only" | "persona-with-tools">;
        channel: Shape<"emoji" | "image" | "text" | "voice">;
        cycleLength: Shape<number | undefined>;
        cycleDayStart: Shape<number | undefined>;
        baseShareChance: Shape<number>;
        timeZone: Shape<string>;
        userTimeZone: Shape<string | undefined>;
        shiftHours: Shape<number>;
        seed: Shape<string | number | undefined>;
        stateDir: Shape<string | undefined>;
        hotReload: Shape<boolean>;
        registerCommands: Shape<boolean>;
        enableRoleAlias: Shape<boolean>;
        pace: Shape<"instant" | "natural" | "real">;
        delivery: Shape<"live" | "plain">;
        scope: Shape<"all" | "preset">;
        proactive: Shape<boolean>;
        quietHours: Shape<string>;
        notices: Shape<boolean>;
        helpLine: Shape<string | undefined>;
        offline: Shape<boolean>;
    };
};
export type Settings = Infer<typeof settingsShape>;
/** Never throws: each bad key is named in `problems` and takes its default, because the host must boot. */
export declare function readSettings(config: unknown): {
    settings: Settings;
    problems: string[];
};
