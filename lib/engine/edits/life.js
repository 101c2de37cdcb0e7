/** The feed of her days. */
import { quote } from '../../text/quote.js';
import { FEED_DAYS, postsOf } from '../modules/schedule/index.js';
import { whenWords } from '../words/agenda.js';
import { wholeWords } from '../words/day.js';
import { expand } from '../words/frame.js';
import { WORDS } from '../words/index.js';
const QUOTED = 40;
/** Newest first. */
export function feedOf(state, scene, days = FEED_DAYS) {
    const { you } = WORDS[scene.userLanguage].turn;
    return postsOf(state.bornOn, days, scene).map((post) => {
        const { key, at, about } = post;
        const text = expand(wholeWords(post, scene), scene, you);
        const when = whenWords({ at }, scene.userLanguage, scene);
        return {
            id: `${key}@${at}`,
            at,
            text,
            ...(about && { about }),
            when,
            reply: `「${quote(text, QUOTED).replace(/[「」]/g, '')}」\n`,
        };
    });
}
