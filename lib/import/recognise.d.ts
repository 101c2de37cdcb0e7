import { type Draft, type Files } from '../persona/import/draft.js';
import { readDefinitions } from '../store/import/emotions.js';
import { type Fields } from '../store/import/json.js';
import { type LegacyFormat } from '../store/import/legacy.js';
import { type Own } from '../store/import/own.js';
export type Recognised = {
    readonly format: 'card' | 'pasm' | 'prose';
    readonly draft: Draft;
} | {
    readonly format: LegacyFormat;
    readonly json: unknown;
} | ({
    readonly format: 'emotions';
} & ReturnType<typeof readDefinitions>) | {
    readonly format: 'emotion-state';
    readonly fields: Fields;
} | {
    readonly format: 'export';
    readonly own: Own;
    readonly files: Files;
    readonly dropped: string[];
};
/** Its errors do not name the file: the caller does. */
export declare function recognise(bytes: Buffer, fileName: string): Recognised;
