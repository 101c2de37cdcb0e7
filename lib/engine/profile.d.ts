/** The little that she is told about who the user is. Nothing here is ever assumed. */
import { type Infer } from '../base/shape.js';
import type { Reading } from '../text/signals.js';
import type { State } from './state.js';
export declare const profileShape: import("../base/shape.js").Shape<{} & {
    readonly birthday?: string | undefined;
    readonly gender?: "female" | "male" | "other" | undefined;
    readonly met?: string | undefined;
    readonly name?: string | undefined;
}> & {
    fields: {
        name: import("../base/shape.js").Shape<string | undefined>;
        gender: import("../base/shape.js").Shape<"female" | "male" | "other" | undefined>;
        met: import("../base/shape.js").Shape<string | undefined>;
        birthday: import("../base/shape.js").Shape<string | undefined>;
    };
};
export type Profile = Infer<typeof profileShape>;
export declare const pronounFor: ({ gender }: Profile) => string;
/** Takes a name only if it could be one. */
export declare const named: (profile: Profile, name: string | undefined) => Profile;
/** She asks at their first meeting and, if that brought no name, once more some turns later. */
export declare const wantsName: ({ profile, nameAsks, turn }: State) => boolean;
/** `asked`: her last reply asked for the user's name, so a bare nickname is the answer. */
export declare function hearProfile(profile: Profile, message: string, reading: Reading, asked: boolean): Profile;
