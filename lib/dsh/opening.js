/** Opening the Home takes a moment. A turn that starts meanwhile is held, so that its first message finds her there. */
import { openHome } from '../companion/roles.js';
import { whyOf } from '../store/disk.js';
import { isHuman } from './host.js';
import { warn } from './notices.js';
import { Runtime } from './runtime.js';
import { registerSelfCheck } from './self-check.js';
import { shielded } from './shield.js';
import { hostModel } from './side-model.js';
import { excludeFromUpload } from './upload.js';
import { registerWindow } from './window/index.js';
/** Never rejects: the host must boot, with her or without. */
export async function start(host, config, parts) {
    const ctx = shielded(host);
    let runtime;
    const early = [];
    const claim = (claimed) => {
        if (!isHuman(claimed.message))
            return;
        if (runtime)
            runtime.live(claimed.agent).claim(claimed.message);
        else
            early.push(claimed);
    };
    ctx.on('agent/inbox/claimed', claim);
    const lift = ctx.on('system-prompt/assemble', async (_, context, next) => {
        await ready;
        // This assembly was gathered before her sections were registered.
        return runtime ? ctx.systemPrompt.assemble(context) : next();
    });
    const open = async () => {
        const home = await openHome(config, { warn, model: hostModel(ctx) });
        if (ctx.fiber.uid === null)
            return home.close();
        const opened = new Runtime(ctx, home);
        runtime = opened;
        for (const claimed of early.splice(0))
            claim(claimed);
        for (const part of [registerSelfCheck, registerWindow, ...parts])
            opened.safely(() => part(opened), undefined);
    };
    const ready = open()
        .catch((error) => {
        const { zh, en } = whyOf(error);
        warn(`没能启动，这次不参与聊天：${zh} (could not start, and takes no part in chats: ${en})`);
    })
        .finally(lift);
    excludeFromUpload(ctx, ready.then(() => runtime));
    ctx.effect(() => async () => {
        await ready;
        await runtime?.close();
    });
    await ready;
}
