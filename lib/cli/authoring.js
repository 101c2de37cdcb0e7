/** For someone who writes a persona: what the model would see of it, and how a life with it would go. */
import { InputError, integer, oneOf } from '../base/shape.js';
import { report } from '../companion/report.js';
import { choices, personaSource, seedOf, withCharacter } from './character.js';
import { UsageError } from './command.js';
import { simulate, USER_KINDS, USERS } from './simulate/index.js';
const SAMPLE = '在干嘛';
const MOST_DAYS = 3650;
const USER_WORDS = {
    kind: '每天都来，待人和气',
    needy: '黏人，不回就催',
    rude: '没好气，每月最后五天来道歉',
    absent: '偶尔才来，一走几周',
};
/** How many points of the affection curve, and how many changes of stage, are printed. */
const SHOWN = { points: 6, stages: 8 };
export const check = {
    summary: '检查一个人设，并显示模型会看到什么',
    argument: '<角色或文件>',
    options: ['state-dir', 'json'],
    run: (call) => withCharacter({ ...call, options: { persona: call.argument } }, 'forget', async (her) => {
        const { id, name } = her.persona;
        const receipt = await her.receive(SAMPLE, { oneShot: true });
        const { persona, standing, cue } = await her.compose(receipt.id);
        const part = (title, text) => `── ${title}，${[...text].length} 字 ──\n${text}`;
        return {
            data: { id, name, persona, standing, cue },
            text: [
                `${name}（${id}）没有问题。模型会看到：`,
                part('人设（系统提示）', persona),
                part('常驻说明（系统提示）', standing),
                part(`简报和提示（假如现在收到第一句“${SAMPLE}”）`, cue),
            ].join('\n\n'),
        };
    }),
};
const percent = (share) => `${Math.round(share * 100)}%`;
const shares = (all) => Object.entries(all)
    .map(([name, share]) => `${name} ${percent(share)}`)
    .join('，') || '无';
const level = ({ min, mean }) => `平均 ${percent(mean)}，最低 ${percent(min)}`;
function summaryText(user, summary) {
    const { daily, stages } = summary.affection;
    const days = Array.from({ length: SHOWN.points + 1 }, (_, point) => ((daily.length - 1) * point) / SHOWN.points);
    const curve = [...new Set(days.map(Math.round))].map((day) => `${daily[day]}（${day ? `第 ${day} 天` : '起初'}）`);
    const emotions = Object.entries(summary.emotions).filter(([, { shown }]) => shown > 0);
    return report(`── ${user}：${USER_WORDS[user]} ──`, `消息：收到 ${summary.turns} 条，回复 ${summary.replies} 次，先开口 ${summary.firstTexts} 次`, `其中：讲自己的事 ${summary.shares} 次，想起往事 ${summary.recalls} 次，走开或去睡 ${summary.leaves} 次`, `好感：${curve.join(' → ')}`, '关系：', ...stages.slice(0, SHOWN.stages).map(({ day, stage }) => `- ${day ? `第 ${day} 天` : '起初'}：${stage}`), stages.length > SHOWN.stages && `- 之后又变了 ${stages.length - SHOWN.stages} 次，最后：${stages.at(-1)?.stage}`, `语气：${shares(summary.tones)}`, `长短：${shares(summary.lengths)}`, `习惯：${shares(summary.acts)}`, `显出情绪的时候：${shares(Object.fromEntries(emotions.map(([key, { shown }]) => [key, shown])))}`, `耐心：${level(summary.patience)}`, `精力：${level(summary.energy)}`, `记忆：${summary.memories} 条，其中里程碑 ${summary.milestones} 条，存档 ${Math.ceil(summary.stateBytes / 1024)} KB`);
}
function option(shape, value, name) {
    try {
        return shape.parse(value, name);
    }
    catch (error) {
        throw error instanceof InputError ? new UsageError(error.message) : error;
    }
}
export const simulateCommand = {
    summary: '让角色和几种用户过一段日子，看关系和习惯怎么变',
    options: ['days', 'seed', 'user', 'persona', 'state-dir', 'json'],
    async run(call) {
        const { options, stateDir } = call;
        const days = option(integer(1, MOST_DAYS), Number(options.days ?? 30) || options.days, '--days');
        const kinds = options.user ? [option(oneOf(USER_KINDS), options.user, '--user')] : USER_KINDS;
        const seed = seedOf(options.seed ?? '1');
        const { persona } = await personaSource((await choices(call)).persona, stateDir);
        const lives = kinds.map((kind) => [kind, simulate({ persona, user: USERS[kind], days, seed }).summary]);
        const title = `${persona.name}（${persona.id}），${days} 天，种子 ${seed}`;
        return {
            data: { persona: persona.id, days, seed, users: Object.fromEntries(lives) },
            text: [title, ...lives.map(([kind, summary]) => summaryText(kind, summary))].join('\n\n'),
        };
    },
};
