import { type Format } from './document.js';
import { type StoreOptions } from './load.js';
import type { Store } from './store.js';
/** Never rejects on account of the disk or of what the file holds. */
export declare function openFileStore<T>(options: StoreOptions<T>): Promise<Store<T>>;
/** Deletes a store's file and every copy. Another product's file stays, and a newer version's is refused. */
export declare function deleteFileStore<T>(file: string, format: Format<T>): Promise<void>;
