/** The DSH plugin. It exports no `Config` schema, as one bad value would then stop the whole host from booting. */
import { registerCommands } from './dsh/commands/index.js';
import { start } from './dsh/opening.js';
import { registerPreset } from './dsh/preset.js';
import { registerPrompt } from './dsh/prompt.js';
import { registerRpc } from './dsh/rpc/index.js';
import { registerTools } from './dsh/tools.js';
import { registerCourier } from './dsh/turn/courier.js';
import { registerLostReply } from './dsh/turn/lost-reply.js';
import { registerOutcomes } from './dsh/turn/outcomes.js';
import { registerQueued } from './dsh/turn/queued.js';
import { registerTurns } from './dsh/turn/steps.js';
import { registerStream } from './dsh/turn/stream.js';
import { registerPhone } from './phone/index.js';
export const name = 'mianmian';
export const inject = ['systemPrompt'];
const PARTS = [
    registerPrompt,
    registerTurns,
    registerStream,
    registerCourier,
    registerOutcomes,
    registerQueued,
    registerLostReply,
    registerPreset,
    registerCommands,
    registerTools,
    registerRpc,
    registerPhone,
];
export async function apply(ctx, config) {
    await start(ctx, config, PARTS);
}
