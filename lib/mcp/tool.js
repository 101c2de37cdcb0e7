/** What the tools have in common. */
import { about, InputError, verbatim } from '../base/shape.js';
const NO_STATE = {
    zh: '这个 user_id 和 character_id 还没有状态，先调用 init_affection_state 或 begin_turn',
    en: 'This user_id and character_id have no state yet. Call init_affection_state or begin_turn first.',
};
export const tool = ({ name, description, effect, input, run }) => ({
    listing: {
        name,
        description,
        inputSchema: input.schema,
        annotations: { readOnlyHint: effect === 'reads', destructiveHint: effect === 'destroys', openWorldHint: false },
    },
    run: (given, states) => run(input.parse(given), states),
});
/** A tool that works on the companion that its ids name. */
export const companionTool = ({ ifNoState, run, ...definition }) => tool({
    ...definition,
    async run({ user_id, character_id, ...given }, states) {
        const ids = { user_id, character_id };
        if (ifNoState === 'create' || (await states.has(ids)))
            return states.visit(ids, (her) => run(given, her));
        if (!ifNoState)
            throw new InputError(NO_STATE);
        return ifNoState;
    },
});
export const IDS = {
    user_id: about('Any text; "default" is this computer\'s user', verbatim),
    character_id: about('A persona\'s id ("default" is the shipped one), or any other name', verbatim),
};
