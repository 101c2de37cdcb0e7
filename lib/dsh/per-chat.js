export function perChat({ ctx }) {
    const chats = new Map();
    ctx.on('agent/disposed', ({ agent }) => void chats.delete(agent));
    ctx.effect(() => () => {
        for (const held of chats.values())
            for (const remove of held.values())
                remove?.();
        chats.clear();
    });
    return (agent, key, wanted, add) => {
        const held = chats.get(agent) ?? new Map();
        const remove = held.get(key);
        if (wanted === (remove !== undefined))
            return;
        remove?.();
        chats.set(agent, held.set(key, wanted ? add() : undefined));
    };
}
