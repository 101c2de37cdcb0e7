const ownRequests = new WeakSet();
/** Our own requests come back through `llm/stream`, and must pass it untouched. */
export const isOwnRequest = (request) => ownRequests.has(request);
export function callModel(ctx, request) {
    const llm = ctx.get('llm');
    if (!llm)
        throw new Error('The host has no llm service');
    ownRequests.add(request);
    return llm.stream(request);
}
