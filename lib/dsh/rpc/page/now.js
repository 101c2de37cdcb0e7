/** How she is, and how she has been. */
import { object } from '../../../base/shape.js';
import { clockText, localTime } from '../../../base/time.js';
import { sayOf } from '../../../companion/report.js';
import { chartOf, emotionsAt, expand, markOf, timeline } from '../../../engine/index.js';
import { endpoint } from '../endpoint.js';
function nowOf(her) {
    const scene = her.scene();
    const { emotions, history, why } = her.state;
    return {
        at: scene.at,
        status: her.status(),
        day: timeline(scene).map(({ id, doing, startsAt, endsAt }) => ({
            id,
            doing: expand(doing, scene, sayOf(her)('你', 'you')),
            /** On her clock. */
            time: clockText(localTime(startsAt, scene.settings.timeZone).minute),
            startsAt,
            endsAt,
        })),
        emotions: emotionsAt(emotions, scene).map(({ key, zh, polarity, value }) => ({ key, zh, polarity, value })),
        history: chartOf(history, scene),
        /** The cue of her last reply, less the mark that tells a real cue from a typed one. */
        why: why.replace(`〔${markOf(scene)} `, '').replace(/〕$/, ''),
    };
}
export const nowEndpoints = {
    'page.now': endpoint(object({}), async (_, { home }) => {
        await home.refresh();
        return { ...nowOf(home.companion), problems: home.problems };
    }),
};
