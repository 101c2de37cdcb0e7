/** What brackets hold. Only a `gesture` is sure to be a stage direction; the others depend on where they stand. */
export type Content = 'gesture' | 'action' | 'unknown' | 'speech';
export declare function contentOf(inner: string): Content;
