/** Cuts Chinese text into terms without a dictionary: characters, pairs of characters, Latin words and dates. */
import { fold } from '../script.js';
/** Longest first, so that a word is not cut short by another that it begins with. */
export const either = (words) => words
    .trim()
    .split(/\s+/)
    .sort((a, b) => b.length - a.length)
    .join('|');
/** Everyday names for one thing. The first stands for the rest. */
const SYNONYMS = [
    '妈 妈妈 母亲 老妈',
    '爸 爸爸 父亲 老爸',
    '哥 哥哥',
    '姐 姐姐',
    '弟 弟弟',
    '妹 妹妹',
    '猫 猫咪 猫猫 小猫',
    '狗 狗狗 狗子 小狗',
    '老婆 媳妇 妻子',
    '老公 丈夫',
    '女朋友 女友',
    '男朋友 男友',
    '外婆 姥姥',
    '外公 姥爷',
    '领导 上司',
    '老家 家乡 故乡',
    '旅游 旅行',
    '年龄 年纪 岁数',
    '周 星期 礼拜',
];
const STANDS_FOR = new Map(SYNONYMS.flatMap((line) => {
    const [first = '', ...rest] = line.split(' ');
    return rest.map((word) => [word, first]);
}));
const SYNONYM = new RegExp(either([...STANDS_FOR.keys()].join(' ')), 'g');
/** The form in which text is indexed and compared. */
export const searchable = (text) => fold(text)
    .replace(SYNONYM, (word) => STANDS_FOR.get(word) ?? word)
    .replace(/(?<!\d)0?(\d{1,2})月0?(\d{1,2})[日号]/g, '$1月$2日');
/** How a thing is asked for, and the words in which it is told. */
const ASKED_AS = [
    [/住在?(?:哪里|哪儿|哪|什么地方)/g, '住址'],
    [/多高/g, '身高'],
    [/多重|多少斤/g, '体重'],
    [/多大(?:年龄)?|几岁/g, '岁'],
    [/(?:哪里|哪儿|哪)的?人/g, '老家'],
    [/是?[做干](?:什么|啥)的|职业/g, '工作'],
];
/** A searchable question, in the words that its answer would use. */
export const asAnswered = (question) => ASKED_AS.reduce((text, [asked, told]) => text.replace(asked, ` ${told} `), question);
/** Words that name nothing. */
const GRAMMAR = `什么 咋样 怎么 怎么样 怎样 为什么 多少 多大 多久 哪里 哪儿 哪天 几号 几点 时候 来着 如何 是否 记得 记不记得 记住 知道 告诉
  今天 明天 昨天 后天 现在 最近 刚才 刚刚 已经 以前 以后 之前 之后 后来 上次 下次 每天 天天 一直 总是 经常 平时 今年 早上 上午 中午
  下午 晚上 今晚 一个 一下 一点 一些 一起 一样 一定 一只 有点 这样 那样 这里 那里 自己 大家 别人 人家 对方 用户 因为 所以 但是 可是
  不过 而且 然后 如果 虽然 或者 另外 其实 只是 只有 可以 可能 应该 觉得 感觉 真的 真是 特别 非常 比较 好像 终于 居然 竟然 突然 到底 将要
  the a an is are am was were be been i you your my me we us our he him his she her they them their it its this that these those there
  to of and or but if so in on at for from with about as by do does did don didn doesn have has had will would can could should not no
  what who whom when where which why how s t m d ll re ve just really very too again still yet now today tomorrow yesterday tonight
  remember told tell said mention mentioned user oh ok okay yeah lol haha`;
const PARTICLES = '的了吗呢吧啊呀哦啦嘛哈嗯哇哟噢呗么我你您他她它咱们是在有没不也都就还又很太这那哪啥谁个和跟与把被给得着过要会能其';
/** Words too common to bring a memory to mind, though one may ask by them. */
const COMMON = `喜欢 讨厌 希望 开心 高兴 快乐 难过 难受 好看 好吃 好玩 好听 可爱 漂亮 厉害 不错 舒服 辛苦 谢谢 感谢 加油 晚安 早安 早点
  朋友 东西 事情 时间 地方 问题 名字 样子 意思 生活 世界 心情 开始 结束 继续 准备 打算 需要 出来 出去 回来 回去 回家 起来 看到 看见
  发现 以为 认识 吃饭 睡觉 起床 休息 上班 下班 工作 学习 努力 注意 参加 活动 主要 内容 机会 关系 办法 肯定 确实 估计 反正 当然 必须
  永远 从来 本来 原来 完全 根本 简直 实在 其他 所有 一般 一次 一天 一年 两个 几天 小时 分钟 周末 第一 最后 亲爱 宝贝 宝宝 哥 姐
  呵呵 嘿嘿 嘻嘻 可怜 羡慕 期待 相信 明白 放心 不用 容易 正常 重要 真心 等你
  生日快乐 节日快乐 每次 马上 越来越 专门 幸福 祝福 健康 一辈子 妹子 妹纸 姐妹 兄弟 妈呀 妈的 辣么 狗血 单身狗 吃醋
  like likes love hate want need think know feel go going went get got make made see good bad nice great fine thing things stuff time day
  night morning last next first one some any all much many more up out off back name named called work thanks sorry hi hey hello bye`;
const PLAIN_VERBS = '吃喝去来说看想好爱叫做到让对再才最真挺多点些一人啥呵嘿唉哎额嘞咯滴只别快啵';
/** Words that hold one of the characters above and still name something. */
const WHOLE = `成都 京都 首都 太原 太极 太阳 会计 会议 开会 年会 聚会 约会 例会 晚会 演唱会 过敏 过年 哈尔滨 哈士奇 酒吧 网吧 吉他 的士
  和平 不锈钢 被子 个税 能源 在职 有机 爱好 爱人 对象 点心 快递 马来西亚 多肉 看病 小说 小吃 一中`;
const masker = (words, characters) => {
    const whole = new Set(WHOLE.split(/\s+/));
    const listed = either(`${WHOLE} ${words}`).replace(/[a-z]+/g, '\\b$&\\b');
    const pattern = new RegExp(`${listed}|[${characters}]`, 'g');
    return (text) => text.replace(pattern, (word) => (whole.has(word) ? word : ' '));
};
/** Searchable text with its grammar blanked out. */
export const content = masker(GRAMMAR, PARTICLES);
/** Searchable text with all blanked out but what could be a topic. */
export const topics = masker(`${GRAMMAR} ${COMMON}`, PARTICLES + PLAIN_VERBS);
const DATE = /\d{1,2}月\d{1,2}日/;
const RUN = new RegExp(`(${DATE.source}|\\d+|(?:(?![\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}\\p{sc=Hang}])\\p{L})+)|[\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}\\p{sc=Hang}]+|\\p{Extended_Pictographic}`, 'gu');
export const isDate = (term) => DATE.test(term);
/** Unbroken stretches of text, each as its units: characters, or one whole word, number or date. */
export function runs(text) {
    return Array.from(text.matchAll(RUN), ([run, word]) => (word ? [word] : [...run]));
}
const pairs = (units) => units.slice(1).map((unit, index) => units[index] + unit);
/** Every unit and every pair of neighbours. */
export const terms = (text) => new Set(runs(text).flatMap((units) => [...units, ...pairs(units)]));
/** Characters that name a thing by themselves, wherever they stand. */
const NOUNS = new Set('猫狗兔龟虾蟹葱姜蒜辣醋茶酒烟妈爸弟妹胃牙腰');
export const isNoun = (unit) => NOUNS.has(unit);
/** Whether two texts that share the key are likely to be about one thing. Numbers and dates coincide too easily. */
export const isLink = (key) => isNoun(key) || (key.length > 1 && !/^\d/.test(key) && topics(key) === key);
/** The terms that can stand for a word: pairs, and units that are alone or are nouns. */
export const keys = (text) => new Set(runs(text).flatMap((units) => (units.length === 1 ? units : [...pairs(units), ...units.filter(isNoun)])));
