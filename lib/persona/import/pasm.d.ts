import { type Fields } from '../../store/import/json.js';
import { type Draft } from './draft.js';
export declare const isPasm: (fields: Fields) => boolean;
export declare function readPasm(fields: Fields, fileName: string): Draft;
