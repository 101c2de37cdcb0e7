export type Queue = <R>(job: () => Promise<R>) => Promise<R>;
/** Runs jobs one at a time, in the order given. One that fails does not hold up the next. */
export declare function queue(): Queue;
