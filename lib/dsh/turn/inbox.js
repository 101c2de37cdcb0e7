export const isQueued = ({ inbox }, { id }) => [...inbox.nextTurn, ...inbox.nextStep].some((queued) => queued.id === id);
/** Later hosts return some messages to the queue themselves, and throw on an id that is there already. */
export function putBack(agent, message) {
    if (!isQueued(agent, message))
        agent.inbox.prepend('next-turn', message);
}
/** Sends a queued message anew. An agent that is shutting down refuses it, and then it goes back. */
export function resend(agent, message, send) {
    if (!agent.inbox.remove(message.id))
        return;
    try {
        agent[send](message);
    }
    catch (error) {
        putBack(agent, message);
        throw error;
    }
}
