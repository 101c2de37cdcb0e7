/** The words that join a card's fields into prose for the model, in the character's language. */
export const CARD_PROSE = {
    zh: {
        headings: {
            description: '你是谁',
            personality: '性格',
            scenario: '处境',
            system_prompt: '要求',
            post_history_instructions: '另外',
        },
        background: '背景',
        reminder: '记住',
        greeting: '你们第一次聊天时，你的开场白（已经发过了，不要再发）',
        examples: '你说话的样子（只是例子，没有发生过）',
        you: '你',
        /** A card says who the two are to each other, which the usual words for a new acquaintance would contradict. */
        stages: {
            stranger: '照人设里写的，没写就是刚认识',
            acquaintance: '照人设里写的，比起初熟了',
            friend: '照人设里写的，说话随便',
        },
    },
    en: {
        headings: {
            description: 'Who you are',
            personality: 'Personality',
            scenario: 'Situation',
            system_prompt: 'Instructions',
            post_history_instructions: 'Also',
        },
        background: 'Background',
        reminder: 'Remember',
        greeting: 'How you opened your very first chat (already sent; do not send it again)',
        examples: 'How you talk (examples only; none of this happened)',
        you: 'you',
        stages: {
            stranger: 'as the character text says, or else newly met',
            acquaintance: 'as the character text says, and closer than at first',
            friend: 'as the character text says, and at ease',
        },
    },
};
