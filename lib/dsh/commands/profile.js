/** `/mianmian-profile`: who the user is to her. */
import { PROFILE_LABELS, profileLines, report } from '../../companion/report.js';
import { profileShape } from '../../engine/index.js';
import { badInput, choose, match, opening, refusal, unquoted } from './command.js';
const FIELDS = {
    name: ['称呼', '名字', '昵称', '姓名', '叫我', 'nickname'],
    gender: ['性别', 'sex'],
    met: ['怎么认识的', '怎么认识', '认识', '相识'],
    birthday: ['生日', 'birth'],
};
const GENDERS = {
    male: ['男', '男生', '男性', '男的', 'man', 'm'],
    female: ['女', '女生', '女性', '女的', 'woman', 'f'],
    other: ['其他', '其它', '非二元', 'nonbinary'],
};
const VERBS = {
    show: ['查看'],
    set: ['设置'],
    clear: ['清除', '清空', '删除', 'unset', 'remove'],
};
function readValue(field, typed, t) {
    const label = t(PROFILE_LABELS[field]);
    const clearing = `/mianmian-profile clear ${field}`;
    if (!typed)
        throw badInput(`${label}要写上内容；想清掉就用 ${clearing}`, `${label} needs a value. To clear it: ${clearing}`);
    if (match(typed, VERBS) === 'clear')
        return undefined;
    if (field === 'gender')
        return choose(typed, GENDERS);
    const text = unquoted(typed);
    const value = field === 'birthday' ? text.normalize('NFKC').replace(/\s/g, '') : text;
    return profileShape.fields[field].parse(value.replace(/\s+/g, ' '), label);
}
/** `name 阿泽 gender 男`. How they met is free text, so it takes the rest of the line. */
function changesIn(typed, t) {
    const field = opening(typed, FIELDS);
    if (!field)
        throw refusal(typed, { ...FIELDS, clear: VERBS.clear });
    const gaps = field.key === 'met' ? [] : [...field.rest.matchAll(/[\s,，;；]+/g)];
    const after = ({ index = 0, 0: gap }) => field.rest.slice(index + gap.length);
    const end = gaps.find((gap) => opening(after(gap), FIELDS));
    const value = readValue(field.key, field.rest.slice(0, end?.index), t);
    const others = end ? changesIn(after(end), t) : {};
    if (field.key in others)
        throw badInput(`${PROFILE_LABELS[field.key].zh}：写了两次`, `${field.key} is given twice.`);
    return { [field.key]: value, ...others };
}
const USAGE = {
    zh: '用法：/mianmian-profile name 称呼｜gender 男｜birthday 3月2日｜met 大学同学｜clear name',
    en: 'Usage: /mianmian-profile name Sam | gender male | birthday 03-02 | met at college | clear name',
};
export const profile = {
    name: 'profile',
    description: { zh: '你的称呼、性别、生日，和你们怎么认识的', en: 'Your name, gender and birthday, and how you met' },
    hint: {
        zh: 'name 称呼 | gender 性别 | birthday 3月2日 | met 怎么认识的 | clear 项目',
        en: 'name Sam | gender male | birthday 03-02 | met at college | clear name',
    },
    async run({ runtime, input, t }) {
        const her = runtime.home.companion;
        const { name } = her.persona;
        const verb = opening(input, VERBS);
        if (!input || (verb?.key === 'show' && !verb.rest))
            return report(t(`${name}知道的你`, `What ${name} knows of you`), ...profileLines(her.state.profile, t), t(USAGE));
        const changes = verb?.key === 'clear'
            ? { [choose(verb.rest, FIELDS)]: undefined }
            : changesIn(verb?.key === 'set' ? verb.rest : input, t);
        await her.submit([{ op: 'profile', fields: changes }], 'command');
        const labels = Object.keys(changes).map((field) => t(PROFILE_LABELS[field]));
        const did = Object.values(changes).every((value) => value === undefined)
            ? t('已清除', 'Cleared: ')
            : t('已更新', 'Updated: ');
        return report(did + labels.join(t('、', ', ')), ...profileLines(her.state.profile, t));
    },
};
