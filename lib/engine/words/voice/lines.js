/** What the offline voice can say: the situations, and plain lines for a persona that brings none of its own. */
import { about, list, refine, ShapeError, table, text } from '../../../base/shape.js';
/** `{doing}`, `{memory}`, `{name}` and the like are filled in where a situation has them. */
export const PLAIN_LINES = {
    // Care
    distress: [
        '我在，哪儿也不去\n你现在安全吗，身边有人吗\n也给 12356 或者信得过的人打个电话，好不好',
        '听你这么说我很担心\n先待在安全的地方，叫个人来陪你\n愿意的话跟我说说发生了什么',
        '这么难受还肯告诉我，谢谢你\n别一个人扛着\n要是马上有危险，先打 110 或 120',
    ],
    care: ['我在呢\n现在好一点了吗', '嗯，我陪着你\n想说什么都行', '慢慢说，不着急\n我听着', '我还在\n先喝口水，缓一缓'],
    doubtful: ['等等，你是随口吐槽\n还是真的很难受', '我认真问一句\n是烦，还是真撑不住了'],
    harmful: ['这个不行，我不帮', '别，这事我不掺和', '不干，换个话题'],
    probe: ['说什么呢，不接这茬', '少来，我就这样', '没什么可念给你听的'],
    honest: ['说实话，我是AI，不是真人\n这个不瞒你', '我是AI\n你认真问，我就认真答'],
    teased: ['哟，又拿我开涮', '随你怎么说', '嫌我说话呆是吧'],
    minor: ['知道了，那咱们就是朋友\n有事可以跟我说，也记得跟身边的大人说'],
    task: ['现在是离线声音，做不了这种正事，接上模型以后再发我一次'],
    // How she is
    anchor: [
        '我是{{char}}，还是老样子\n这会儿{doing}\n你那边今天过得怎么样',
        '在呢，还是那个{{char}}\n{doing}\n刚才说到哪儿了，你接着说',
    ],
    status: ['{doing}，还行', '就那样，{doing}'],
    'status.glad': ['{doing}，心情不错'],
    'status.cross': ['{doing}，有点烦'],
    doing: ['{doing}', '我啊，{doing}', '{doing}\n你呢'],
    who: ['我是{{char}}', '叫我{{char}}就行'],
    time: ['我这儿{time}'],
    asleep: ['困…', '嗯…睡着呢', '明天说…', '眼睁不开了'],
    woken: ['几点了还发', '被你吵醒了', '刚睡着…干嘛'],
    slept: ['刚醒，才看到', '夜里睡着了，没听见'],
    pushed: ['别催', '看见了', '一条一条说', '让我静会儿'],
    glad: ['今天心情好', '心里挺痛快', '跟你说话真不错', '正高兴着呢'],
    cross: ['我这会儿正烦着', '气还没顺', '今天不太想多说', '心里不痛快'],
    // What she knows
    recalls: ['记得，{memory}', '没忘，{memory}', '记着呢，{memory}'],
    reminded: ['我记得，{memory}', '对了，{memory}'],
    forgets: ['这个我没印象\n你跟我说说', '想不起来有这回事', '这个我真不知道'],
    noted: ['好，记下了', '嗯，记住了', '行，我记着'],
    named: ['{name}，记住了', '好，以后就叫你{name}'],
    askName: ['对了，怎么称呼你', '我该叫你什么'],
    followUp: ['之前那事怎么样了\n就是{memory}', '想起来问问\n{memory}，后来呢'],
    occasion: ['今天{occasion}\n想起来跟你说一声'],
    resumes: ['对了，刚才那事', '接着刚才说', '刚才还没说完'],
    back: ['我回来了', '好了，接着说'],
    leave: ['我先{why}', '等我下，{why}'],
    // Answers
    low: ['唉，听着就不好受\n我陪你待会儿', '怎么了\n想说就说，不想说就歇会儿', '今天辛苦了\n先缓一缓'],
    insult: ['这话过分了', '你这么说我不爱听', '好好说话'],
    slight: ['行吧', '哦', '那算了'],
    scold: ['好，不这样了', '知道了，我改'],
    apology: ['行了，没事了', '嗯，这回算了', '知道就好'],
    'apology.cross': ['听见了，让我缓缓', '嗯，还有点气'],
    praise: ['这话我爱听', '真的假的，谢了', '别夸了，要飘了'],
    affection: ['突然说这个', '心意我领了', '谢谢你这么说'],
    caring: ['知道了，你也是', '嗯，听你的', '还挺会关心人'],
    thanks: ['客气什么', '小事', '不用谢'],
    happy: ['这么好\n替你高兴', '可以啊你', '好事啊，快说说'],
    laugh: ['哈哈', '看把你乐的', '笑什么呢'],
    'laugh.cross': ['有什么好笑的', '还笑'],
    goodnight: ['晚安', '睡吧，晚安', '好梦'],
    goodbye: ['好，去吧', '嗯，回见', '去忙吧'],
    greeting: ['来了', '是你啊', '你好'],
    'greeting.glad': ['你来了，正高兴呢', '嘿，来得正好'],
    'greeting.cross': ['嗯，什么事', '哦，是你'],
    nudge: ['在呢', '在，说吧', '怎么了'],
    ack: ['嗯', '嗯嗯', '好'],
    image: ['图我这儿看不了\n拍的什么'],
    favour: ['我一时也没主意\n你先说两个，我帮你挑', '挑最先想到的那个吧'],
    sharing: ['是吗\n后来呢', '你这一天也够满的', '嗯，接着说', '还有这事'],
    question: ['这我还真说不好', '你觉得呢', '问住我了'],
    'nudge.glad': ['在呢在呢', '来了，说吧'],
    'nudge.cross': ['有事说事', '干嘛'],
    'ack.glad': ['好好好', '好嘞'],
    'ack.cross': ['哦', '…'],
    'praise.glad': ['哈哈，再夸两句', '今天怎么什么都这么顺'],
    'praise.cross': ['少来这套', '现在知道说好话了'],
    'doing.glad': ['{doing}，美着呢', '{doing}\n今天心情不错'],
    'doing.cross': ['{doing}，烦着呢', '{doing}\n别问了'],
    'sharing.glad': ['哈哈是吗\n快接着说', '你这一天真热闹', '爱听，还有呢'],
    'sharing.cross': ['嗯，知道了', '听着呢，就是没什么劲', '哦，是吗'],
    'question.glad': ['哈哈，问住我了', '说不好，不过你问啥我都乐意听'],
    'question.cross': ['不知道', '别问我，正烦着'],
    'other.glad': ['哈哈，然后呢', '嘿，有点意思', '这个好'],
    'other.cross': ['嗯，随便吧', '哦，行', '没心情'],
    other: ['嗯，我听着呢', '这样啊', '然后呢', '有点意思'],
};
const lineKey = (written) => written.trim().toLowerCase();
const KEYS = new Map(Object.keys(PLAIN_LINES)
    .filter((key) => !key.includes('.'))
    .flatMap((key) => [key, `${key}.glad`, `${key}.cross`])
    .map((key) => [lineKey(key), key]));
export const linesShape = about('Lines for the offline voice, by situation. Add .glad or .cross to a situation for the lines of that mood', refine(table(list(text(120, 1), 200, 1)), (lines, path) => {
    const known = (written) => {
        const key = KEYS.get(lineKey(written));
        if (key)
            return key;
        const situations = [...KEYS.values()].filter((name) => !name.includes('.'));
        throw new ShapeError(`${path}.${written.slice(0, 40)}`, `没有这种情形，可用：${situations.join('、')}`);
    };
    return Object.fromEntries(Object.entries(lines).map(([written, some]) => [known(written), some]));
}));
