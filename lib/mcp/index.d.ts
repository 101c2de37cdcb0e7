export interface ServeOptions {
    readonly stateDir: string;
}
/** Answers requests in the order they came. Resolves once the client has gone and every state is saved. */
export declare function serve({ stateDir }: ServeOptions): Promise<void>;
