/** A card's greeting opens its first chat. No model said it, so it is in no log: the messenger draws it. */
import { expand } from '../../engine/index.js';
import { isHuman } from '../host.js';
import { notebookOf } from './notebook.js';
const CHATS_KEPT = 200;
const YOU = { zh: '你', en: 'you' };
/** The user called by name, as in “Late again, {{user}}.” With no name known, “you” would not do there. */
const CALLED = /[,，] ?\{\{user\}\}(?=[.!?,。！？，…]|$)|^\{\{user\}\}[,，] ?/gim;
/** Its bubbles: in every chat until the first word has been said, and from then on in that chat alone. */
export function greetingIn(runtime, chat) {
    const { companion } = runtime.home;
    const { id, greeting, language } = companion.persona;
    const opened = notebookOf(runtime).notes.greeted.some((note) => note.chat === chat && note.persona === id);
    if (!greeting || !(opened || companion.state.turn === 0))
        return null;
    const { name } = companion.state.profile;
    const words = expand(name ? greeting : greeting.replace(CALLED, ''), companion.scene(), name ?? YOU[language]);
    return words.split('\n').filter(Boolean);
}
export function watchGreetings(runtime) {
    runtime.ctx.on('agent/inbox/claimed', ({ agent, message }) => {
        const { persona, state } = runtime.home.companion;
        const chat = agent.session.id;
        if (!persona.greeting || state.turn > 0 || !isHuman(message))
            return;
        if (!runtime.isHers(agent) || !runtime.audience.isShowing(chat))
            return;
        void notebookOf(runtime).change(({ greeted }) => {
            const others = greeted.filter((note) => note.persona !== persona.id);
            return { greeted: [...others, { chat, persona: persona.id }].slice(-CHATS_KEPT) };
        });
    });
}
