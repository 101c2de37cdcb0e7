import { PLATFORMS } from './platforms/adapter.js';
import { phoneView } from './view.js';
import { statusLine } from './words.js';
export function statusLines(runtime, setup) {
    const view = phoneView(runtime, setup);
    return PLATFORMS.flatMap((platform) => {
        const link = view[platform];
        if (!link)
            return [];
        const state = link.state === 'connected' || link.state === 'elsewhere' ? link.state : 'connecting';
        return runtime.say(statusLine(platform, link.problem ?? view.problem ?? (link.paired ? state : 'unpaired')));
    });
}
