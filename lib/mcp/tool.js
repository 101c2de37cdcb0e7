/** What the tools have in common. */
import { about, verbatim } from '../base/shape.js';
export const tool = ({ name, description, effect, input, run }) => ({
    listing: {
        name,
        description,
        inputSchema: input.schema,
        annotations: { readOnlyHint: effect === 'reads', destructiveHint: effect === 'destroys', openWorldHint: false },
    },
    run: (given, states) => run(input.parse(given), states),
});
export const IDS = {
    user_id: about('Any text; "default" is this computer\'s user', verbatim),
    character_id: about('A persona\'s id ("default" is the shipped one), or any other name', verbatim),
};
