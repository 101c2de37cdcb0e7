/** Commands about this chat and this moment. */
import { bullets, field, headline, report, statusLines } from '../../companion/report.js';
import { leaveChat } from '../../engine/index.js';
import { isRoot } from '../host.js';
import { selfCheck } from '../self-check.js';
import { retry, troubleIn } from '../turn/retry.js';
import { badInput } from './command.js';
/** Why she has no part in this chat, and what to do about it. */
function absentBecause({ runtime, agent, t }) {
    if (!isRoot(agent))
        return t('子任务和旁支的会话不参与', 'subagents and side chats are left alone');
    if (!runtime.inScope(agent))
        return t('scope 是 preset，新建会话时选“绵绵”预设才能聊', 'scope is preset, so start a chat on the 绵绵 preset');
    return runtime.isHers(agent)
        ? undefined
        : t('已关闭，用 /mianmian-on 打开', 'switched off; /mianmian-on switches it on');
}
function mustBeHers(call) {
    const why = absentBecause(call);
    const { name } = call.runtime.home.companion.persona;
    if (why)
        throw badInput(`${name}不在这个会话里：${why}`, `${name} is not in this chat: ${why}`);
}
const PRESENCE = {
    idle: { zh: '闲聊', en: 'talk' },
    waiting: { zh: '闲聊，有消息还没回', en: 'talk, with a reply owed' },
    typing: { zh: '闲聊，正在输入', en: 'talk, typing' },
};
const AT_WORK = {
    zh: '正事，不等待也不限长度；/mianmian-reset 回到闲聊',
    en: 'work, with no wait and no limit on length; /mianmian-reset goes back to talk',
};
const status = {
    name: 'status',
    description: {
        zh: '角色在做什么，为什么没回，以及现在的设置',
        en: 'What the character is doing, why it is quiet, and the settings',
    },
    run(call) {
        const { runtime, agent, t, remote } = call;
        const { companion, stateDir, tuning } = runtime.home;
        const chat = agent.session.id;
        const absent = absentBecause(call);
        const work = companion.isWork(chat);
        const trouble = troubleIn(runtime, chat);
        const problems = [...runtime.home.problems, ...(runtime.fault ? [runtime.fault] : [])];
        const { name } = companion.persona;
        const away = absent && t(`${name}不在这个会话里`, `${name} is not in this chat`);
        const title = away ?? (work ? t(`${name} · 在陪你做正事`, `${name} · working with you`) : headline(companion));
        return report(problems.length > 0
            ? t(`${title}；有 ${problems.length} 个问题`, `${title}; problems: ${problems.length}`)
            : title, field(t, '这个会话', 'This chat', absent ?? t(work ? AT_WORK : PRESENCE[runtime.presence(chat)])), trouble && field(t, '回不了', 'Cannot answer', t(trouble.cause)), trouble && field(t, '马上重试', 'To retry now', '/mianmian-wake'), ...statusLines(companion), !absent &&
            !work &&
            !trouble &&
            companion.status().quiet &&
            field(t, '不想等', 'To end the wait', '/mianmian-wake'), tuning &&
            t('调教：开，每轮多带三个工具；/mianmian-tune off 关闭', 'Tuning: on, with three more tools a turn; /mianmian-tune off ends it'), !remote && field(t, '数据', 'Data', stateDir), ...runtime.phoneStatus(), ...selfCheck(runtime, t), problems.length > 0 && field(t, '问题', 'Problems'), ...bullets(problems.map((problem) => (remote ? problem.replaceAll(stateDir, '…') : problem))));
    },
};
const reset = {
    name: 'reset',
    description: {
        zh: '回锚：让角色找回自己，不删任何东西',
        en: 'Bring the character back to itself; nothing is deleted',
    },
    async run({ runtime, agent, t }) {
        const { companion } = runtime.home;
        const { name } = companion.persona;
        const chat = runtime.live(agent);
        const work = companion.isWork(chat.id);
        await runtime.inOrder(chat, () => companion.anchor(chat.id));
        return report(t(`已回锚，${name}下一条会找回自己`, `${name} will be back in character from the next reply`), work && t('这个会话：从正事回到闲聊', 'This chat: back from work to talk'), t('记忆和关系：都还在', 'Memories and bond: all kept'));
    },
};
const on = {
    name: 'on',
    description: { zh: '在这个会话里打开角色', en: 'Switch the character on in this chat' },
    async run(call) {
        const { runtime, agent, t } = call;
        if (!isRoot(agent) || !runtime.inScope(agent))
            mustBeHers(call);
        const was = runtime.isHers(agent);
        await runtime.home.setOn(agent.session.id, true);
        const { name } = runtime.home.companion.persona;
        return t(`已开启，${name}${was ? '一直在' : '回到了'}这个会话`, `On: ${name} is ${was ? 'still' : 'back'} in this chat`);
    },
};
const off = {
    name: 'off',
    description: { zh: '在这个会话里关闭角色，换回普通助手', en: 'Switch back to the ordinary assistant in this chat' },
    async run({ runtime, agent, t }) {
        const { home } = runtime;
        const chat = runtime.live(agent);
        await home.setOn(chat.id, false);
        // What is owed here is dropped, even a reply that is being written.
        chat.cutReply();
        const dropped = await runtime.inOrder(chat, () => home.companion.change((state) => leaveChat(state, chat.id)));
        return report(t('已关闭，这个会话换回普通助手', 'Off: this chat has the ordinary assistant again'), dropped && t('还没回的消息：不再回复', 'Unanswered messages: will not be answered'), t('别的会话和记忆：不受影响', 'Other chats and memories: unchanged'), field(t, '再打开', 'To switch on again', '/mianmian-on'));
    },
};
/** Where the model has failed on this chat's reply, tries it again and says so. */
async function retried({ runtime, agent, t }) {
    const trouble = troubleIn(runtime, agent.session.id);
    if (!trouble)
        return undefined;
    await retry(runtime, agent.session.id);
    return report(t('正在重试', 'Trying again'), field(t, '刚才', 'Before', t(trouble.cause)));
}
const wake = {
    name: 'wake',
    description: {
        zh: '不等了：叫醒或叫回角色，没回的消息马上回',
        en: 'End the wait: what is unanswered is answered now',
    },
    async run(call) {
        const { runtime, agent, t } = call;
        const { companion } = runtime.home;
        return ((await retried(call)) ??
            runtime.inOrder(runtime.live(agent), async () => {
                const { name, quiet } = companion.status();
                await companion.wake();
                const owes = companion.owed().some(({ dueAt }) => dueAt <= companion.scene().at);
                if (!quiet && !owes)
                    return t(`${name}在呢，不用叫`, `${name} is here already`);
                return report(t(`叫到${name}了，${owes ? '马上回你' : '可以说话了'}`, `${name} is back${owes ? ' and will answer now' : ''}`), quiet && field(t, '刚才', 'Before', quiet.why));
            }));
    },
};
const redo = {
    name: 'redo',
    description: {
        zh: '重说上一条回复，并收回它记下的东西',
        en: 'Have the last reply said again, and take back what it noted',
    },
    async run(call) {
        const { runtime, agent, t } = call;
        const { companion } = runtime.home;
        const { name } = companion.persona;
        const chat = runtime.live(agent);
        mustBeHers(call);
        const retrying = await retried(call);
        if (retrying)
            return retrying;
        if (runtime.plain)
            throw badInput('重说需要 delivery: live，现在是 plain', 'This needs delivery: live, and it is plain.');
        if (companion.isWork(chat.id))
            throw badInput('做正事时不能重说，直接说哪里不对就行', 'Not during work: just say what is wrong.');
        if (await runtime.inOrder(chat, () => companion.redo(chat.id)))
            return report(t(`${name}这就重说`, `${name} will say it again`), t('上一条：留在聊天记录里，它记下的东西已收回', 'The last reply: stays in the log; what it noted is taken back'));
        if (runtime.presence(chat.id) !== 'idle')
            throw badInput('这条还没回完，不想等可以用 /mianmian-wake', 'A reply is on its way. /mianmian-wake ends the wait.');
        throw badInput('没有能重说的回复：只能重说最近的一条，而且要在同一个会话里', 'Nothing to redo: only the latest reply can be, in its own chat.');
    },
};
export const CHAT_COMMANDS = [status, reset, on, off, wake, redo];
