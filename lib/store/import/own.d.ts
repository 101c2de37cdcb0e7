import { type State } from '../../engine/state.js';
import { type Fields } from './json.js';
export declare const EXPORT_FORMAT = "dsh-persona-mianmian/export";
export declare const EXPORT_VERSION = 1;
export interface Own {
    readonly id: string;
    readonly state: State;
    /** The persona's files by what follows the id in their paths: text as it is, pictures in base64. Unchecked. */
    readonly files: Readonly<Record<string, string>>;
    /** The files that did not fit into the export. */
    readonly leftOut: readonly string[];
}
export declare const isOwn: (fields: Fields) => boolean;
export declare function readOwnFormat(fields: Fields): Own;
