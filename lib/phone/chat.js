/**
 * The phone's chat in DSH: hands it the inbox, and follows its log. A message leaves the inbox only once it is in the
 * saved log and she has heard it, and the log is read on from a stored place, so a crash at any point loses nothing.
 */
import { randomUUID } from 'node:crypto';
import { SECOND } from '../base/time.js';
import { isCommandText, runTyped } from '../dsh/commands/typed.js';
import { isHuman, textOf } from '../dsh/host.js';
import { reopen, startChat } from '../dsh/reopen.js';
import { eventsOf, isOurs } from '../dsh/versions.js';
import { helpLine } from '../engine/index.js';
import { draftsOf } from './bubbles.js';
import { PHONE_CHAT_PREFIX } from './chat-id.js';
import { START } from './inbox.js';
import { post, relay, takenOut } from './relay.js';
import { ATTACHED, NOTICE_MARK, SAYINGS, welcome } from './words.js';
/** A message that an idle chat has still not logged after this long is handed over again, a few times. */
const HAND_AGAIN_AFTER = 10 * SECOND;
const MOST_HANDINGS = 3;
const isForChannel = ({ text, attachment }) => !attachment && (text === START || isCommandText(text));
export class PhoneChat {
    runtime;
    file;
    wake;
    agent;
    leave;
    happenings = [];
    handed = new Map();
    /** What was in the inbox when this process took over. An earlier one may have got part of the way with it. */
    leftOver;
    reminding = false;
    constructor(runtime, file, wake) {
        this.runtime = runtime;
        this.file = file;
        this.wake = wake;
        this.leftOver = new Set(file.value.inbox.map(({ key }) => key));
    }
    /** One round of work. If it rejects, the next round takes up the same. */
    async tend() {
        const agent = await this.open();
        if (!agent)
            return;
        await this.save(agent);
        for (const message of this.file.value.inbox) {
            if (!isForChannel(message))
                await this.hand(agent, message);
            // A command waits for what was written before it, and what follows waits for the command.
            else if (message.key === this.file.value.inbox[0]?.key)
                await this.answer(agent, message);
            else
                break;
        }
    }
    /** Call it with every event of every chat. */
    follow(chat, event) {
        if (chat === this.agent?.session.id)
            this.read(event);
    }
    /** Shows words of the channel's in the chat, and so on the phone too. */
    async alert(problem) {
        if (this.agent)
            await this.runtime.notify(this.agent, this.runtime.say(problem));
    }
    async close() {
        this.leave?.();
        const { agent } = this;
        this.agent = undefined;
        if (agent)
            await this.save(agent);
    }
    /** The chat begins with the first message, and is resumed from then on. If DSH has lost it, it begins again. */
    async open() {
        const { runtime, file } = this;
        if (this.agent && runtime.agentOf(this.agent.session.id) === this.agent)
            return this.agent;
        if (!file.value.chat && file.value.inbox.length === 0)
            return undefined;
        const id = file.value.chat ?? PHONE_CHAT_PREFIX + randomUUID();
        await file.update((records) => (records.chat === id ? records : { ...records, chat: id }));
        this.leave?.();
        this.leave = runtime.attend(id, { notice: (text) => this.tell(text) });
        const resumed = await reopen(runtime, id);
        const agent = resumed ?? (await startChat(runtime, { id }));
        if (!resumed || file.value.readTo === undefined) {
            const last = eventsOf(agent.session).at(-1);
            await file.update((records) => ({ ...records, readTo: last?.seq ?? -1 }));
        }
        this.agent = agent;
        for (const event of eventsOf(agent.session))
            this.read(event);
        return agent;
    }
    read({ type, data, seq = -1, surfaceOp = 'append' }) {
        // Other operations, such as the cut of the window, rewrite what the model sees and say nothing new.
        if (surfaceOp !== 'append')
            return;
        const isNew = seq > (this.file.value.readTo ?? -1);
        if (type === 'user/message') {
            const message = data;
            if (isOurs(message))
                this.reminding = message.id.includes('.reminder.');
            else if (isNew && isHuman(message))
                this.add({ type: 'message', seq, key: message.id });
        }
        else if (type === 'assistant/message' && isNew && data.message) {
            const work = this.runtime.home.companion.isWork(this.agent?.session.id ?? '') && !this.reminding;
            const reply = textOf(data.message);
            if (reply.trim())
                this.add({ type: 'words', seq, drafts: draftsOf(reply, work), urgent: this.reminding });
        }
    }
    tell(notice) {
        const { companion, stateDir } = this.runtime.home;
        const urgent = notice === helpLine(companion.scene());
        if (urgent)
            this.leftOver.clear();
        this.add({ type: 'words', drafts: [{ text: NOTICE_MARK + notice.replaceAll(stateDir, '…') }], urgent });
    }
    add(happening) {
        this.happenings.push(happening);
        this.wake();
    }
    async save(agent) {
        if (this.happenings.length === 0)
            return;
        const { runtime, file } = this;
        const logged = file.value.inbox.filter(({ key }) => this.isLogged(key));
        const before = this.happenings.length;
        if (logged.length > 0)
            await runtime.inOrder(runtime.live(agent), async () => { });
        for (const message of logged)
            if (!this.handed.has(message.key))
                await this.hearAgain(agent, message);
        if (logged.some(({ key }) => this.leftOver.delete(key)))
            this.repeatHelpLine();
        // The notices that those messages brought are saved in the same change that takes them out of the inbox.
        const batch = this.happenings.filter(({ seq }, index) => index < before || seq === undefined);
        await runtime.ctx.get('sessions')?.flush(agent.session);
        await file.update((records) => batch.reduce((next, happening) => relay(next, happening, Date.now()), records));
        for (const happening of batch)
            this.happenings.splice(this.happenings.indexOf(happening), 1);
        for (const { key } of logged)
            this.handed.delete(key);
    }
    isLogged(key) {
        return this.happenings.some((happening) => happening.type === 'message' && happening.key === key);
    }
    /** An earlier process logged it. If that one got as far as telling her too, the key makes this a no-op. */
    async hearAgain(agent, message) {
        const { runtime } = this;
        if (!runtime.isHers(agent))
            return;
        const options = { chat: agent.session.id, key: message.key, image: message.key.endsWith('.picture') };
        const { notices } = await runtime.home.companion.receive(this.wordsOf(message), options);
        for (const notice of notices)
            await runtime.notify(agent, notice);
    }
    /** A crash may have come between her hearing a cry for help and the notice being saved. Twice is better than never. */
    repeatHelpLine() {
        const { companion } = this.runtime.home;
        if (companion.status().inCare)
            this.tell(helpLine(companion.scene()));
    }
    wordsOf({ text, attachment }) {
        const { language } = this.runtime.home.companion.persona;
        return [attachment && ATTACHED[attachment][language], text].filter(Boolean).join(' ');
    }
    async hand(agent, message) {
        const { key } = message;
        const last = this.handed.get(key);
        if (this.isLogged(key))
            return;
        if (last && (agent.status !== 'idle' || performance.now() - last.at < HAND_AGAIN_AFTER))
            return;
        // A Stop or a crash leaves a message in the host's queue, with nothing to start its turn.
        agent.inbox.remove(key);
        if (last?.times === MOST_HANDINGS)
            return this.reply(message, this.runtime.say(SAYINGS.notTaken));
        this.handed.set(key, { at: performance.now(), times: (last?.times ?? 0) + 1 });
        const content = [{ type: 'text', text: this.wordsOf(message) }];
        agent.followup({ id: key, role: 'user', content, source: { kind: 'user' } });
    }
    async answer(agent, message) {
        const { runtime } = this;
        if (message.text === START)
            return this.reply(message, this.runtime.say(welcome(runtime.home.companion.persona.name)));
        const { text } = await runTyped(runtime, agent, message.text, { remote: true });
        return this.reply(message, text);
    }
    async reply({ key, platform }, text) {
        const drafts = [{ text: NOTICE_MARK + text }];
        await this.file.update((records) => post(takenOut(records, key), platform, drafts, false, Date.now()));
        this.handed.delete(key);
    }
}
