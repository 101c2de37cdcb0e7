/** Serves the browser half. A profile with no web app has no `connection`, and then nothing is served. */
import { object } from '../../base/shape.js';
import { phoneEndpoints } from '../../phone/endpoints.js';
import { listen } from './channel.js';
import { chatEndpoints } from './chat.js';
import { answer, endpoint } from './endpoint.js';
import { watchGreetings } from './greeting.js';
import { watchHelp } from './help.js';
import { pageEndpoints } from './page.js';
import { countUnread } from './unread.js';
const endpoints = {
    /** Lets the browser find out which of the host's two channels is in use. */
    ping: endpoint(object({}), () => true),
    ...chatEndpoints,
    ...pageEndpoints,
    ...phoneEndpoints,
};
export function registerRpc(runtime) {
    countUnread(runtime);
    watchHelp(runtime);
    watchGreetings(runtime);
    runtime.ctx.inject(['connection'], ({ connection }) => {
        const serve = (name, payload) => answer(endpoints, runtime, name, payload);
        runtime.safely(() => listen(connection, Object.keys(endpoints), serve), undefined);
    });
}
