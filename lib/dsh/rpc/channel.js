/** The host's checked channel, which refuses a foreign Origin or Host. Its raw web routes check nothing, so none is used. */
import { refusal } from './endpoint.js';
export function listen(connection, names, serve) {
    if (!connection.fetch?.register)
        return void connection.rpc.handle('/mianmian', serve, { authority: 'trusted-host' });
    for (const name of names) {
        connection.fetch.register({
            path: `/api/mianmian/${name}`,
            methods: ['POST'],
            requestBody: 'buffered',
            async fetch(request) {
                const outcome = await request.json().then((payload) => serve(name, payload), () => refusal('The request is not JSON'));
                return Response.json(outcome);
            },
        });
    }
}
