/** English words of time. They are put into the Chinese forms, so that one reader serves both languages. */
const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const WORD = `(?:${TENS.join('|')})(?:[- ](?:${UNITS.slice(1, 10).join('|')}))?|${UNITS.toReversed().join('|')}`;
const COUNT = `(\\d{1,3}(?:\\.\\d)?|${WORD}|an?|a couple(?: of)?|a few)`;
const HOUR = `(\\d{1,2}|${UNITS.slice(1, 13).join('|')})`;
const NAME = `(?:${WEEKDAYS.join('|')}|mon|tues?|wed|thurs?|thu|fri)`;
const WEEKDAY = `(${NAME})`;
const AND_OTHERS = `(?:,? (?:and |& )?${NAME}s?)*`;
const MONTH = `(${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`.toLowerCase()).join('|')}|sept)`;
const NTH = '(\\d{1,2})(?:st|nd|rd|th)?';
const AT = '(?:(?:at|by|around|about|before|@) ?)';
const PARTS = { morning: '早上', afternoon: '下午', evening: '晚上', night: '晚上' };
const PART = `(${Object.keys(PARTS).join('|')})`;
const FESTIVALS = {
    'christmas eve': '平安夜',
    christmas: '圣诞节',
    'new years eve': '跨年夜',
    'new years': '元旦',
    valentines: '情人节',
    halloween: '万圣夜',
    'chinese new year': '春节',
    'lunar new year': '春节',
};
function count(said = '') {
    if (/^\d/.test(said))
        return Number(said);
    if (/^an?\b/.test(said))
        return said.includes('couple') ? 2 : said.includes('few') ? 3 : 1;
    const worth = (word) => (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : UNITS.indexOf(word));
    return said.split(/[- ]/).reduce((sum, word) => sum + worth(word), 0);
}
const weekday = (said = '') => `周${'一二三四五六日'[WEEKDAYS.findIndex((name) => name.startsWith(said))]}`;
const month = (said = '') => MONTHS.findIndex((name) => name.toLowerCase().startsWith(said)) + 1;
function clock(hour, minutes = '00', half) {
    if (!half)
        return hour > 12 ? `${hour}:${minutes}` : `${hour}点${minutes}分`;
    return `${String((hour % 12) + (half === 'p' ? 12 : 0)).padStart(2, '0')}:${minutes}`;
}
const REPEATS = [
    ['(?:every|each) work(?:ing)? ?day', () => '每个工作日'],
    ['(?:every|each) week ?day|on weekdays', () => '每周一到周五'],
    [
        `(?:every|each) (${NAME}${AND_OTHERS})|on (${NAME}s${AND_OTHERS})`,
        (a, b) => `每${(a ?? b)
            ?.match(new RegExp(NAME, 'g'))
            ?.map((name) => weekday(name))
            .join('、')}`,
    ],
    [`(?:every|each) ${PART}|nightly`, (part) => `每天${PARTS[part ?? 'night']}`],
    ['(?:every|each) ?day|daily', () => '每天'],
    [`(?:on )?the ${NTH} of (?:every|each) month|(?:every|each) month on the ${NTH}`, (a, b) => `每月${a ?? b}号`],
    ['(?:at )?the end of (?:every|each) month', () => '每月底'],
];
const DAYS = [
    ['(?:the )?day after tomorrow', () => '后天'],
    ['tomorrow|tmrw?', () => '明天'],
    ['yesterday', () => '昨天'],
    ['tonight', () => '今晚'],
    ['today', () => '今天'],
    [`(?:on )?${MONTH}\\.? (?:the )?${NTH}(?!:)`, (name, nth) => `${month(name)}月${nth}日`],
    [`(?:on )?(?:the )?${NTH} (?:of )?${MONTH}`, (nth, name) => `${month(name)}月${nth}日`],
    ['on the (\\d{1,2})(?:st|nd|rd|th)', (nth) => `${nth}号`],
    [
        `next week(?: on)? ${WEEKDAY}|(?:on )?${WEEKDAY} next week|next ${WEEKDAY}`,
        (a, b, c) => `下${weekday(a ?? b ?? c)}`,
    ],
    [`last ${WEEKDAY}`, (day) => `上${weekday(day)}`],
    [`(?:on |this (?:coming )?)?${WEEKDAY}`, (day) => weekday(day)],
    ['(this|next) weekend', (which) => (which === 'next' ? '下周末' : '这周末')],
    ['(?:at |by )?(?:the )?end of (?:the |this |(next) )?month', (next) => (next ? '下个月底' : '月底')],
    [
        `in ${COUNT} (day|week|month)s?`,
        (many, unit) => `${count(many)}${unit === 'day' ? '天' : unit === 'week' ? '周' : '个月'}后`,
    ],
];
const OTHERS = [
    [
        `(?:on |at )?(${Object.keys(FESTIVALS)
            .join('|')
            .replace(/(year|valentine)s/g, "$1['’]?s")})(?: day)?`,
        (name = '') => FESTIVALS[name.replace(/['’]/, '')] ?? '',
    ],
    [
        `${COUNT} ?(h(?:ou)?rs?|min(?:ute)?s?) (?:before(?:hand)?|early|earlier|ahead)`,
        (many, unit = '') => `提前${count(many) * (unit.startsWith('h') ? 60 : 1)}分钟`,
    ],
    ['(?:in |for )?half an hour', () => '30分钟后'],
    [
        `(?:in |for (?:the next |another )?|after )(?:about |like )?${COUNT} ?(?:(h(?:ou)?rs?|h)(?:( and a half)|(?: and)? ?${COUNT} ?m(?:in(?:ute)?s?)?)?|min(?:ute)?s?|m)(?: from now)?`,
        (many, hours, half, more) => `${Math.round(count(many) * (hours ? 60 : 1)) + (half ? 30 : 0) + (more ? count(more) : 0)}分钟后`,
    ],
    ['in a (?:bit|while|little while)', () => '一会儿'],
    [`${AT}?half past ${HOUR}`, (hour) => clock(count(hour), '30')],
    [
        `${AT}?(?:a )?quarter (past|to) ${HOUR}`,
        (way, hour) => (way === 'to' ? clock(count(hour) - 1 || 12, '45') : clock(count(hour), '15')),
    ],
    [`${AT}?${HOUR}(?:[:.]([0-5]\\d))? ?([ap])\\.?m`, (hour, minutes, half) => clock(count(hour), minutes, half)],
    [`${AT}?(0\\d):([0-5]\\d)`, (hour, minutes) => `${hour}:${minutes}`],
    [`${AT}?(\\d{1,2}):([0-5]\\d)`, (hour, minutes) => clock(count(hour), minutes)],
    [
        `(?:${AT}|(?<=until |till |til |(?:it|that|back|forward) to |make it ))${HOUR}(?: (thirty|fifteen|forty[- ]five))?(?: o['’]?clock)?(?! (?:of|people|more|percent))|${HOUR} o['’]?clock`,
        (hour, minutes, bare) => clock(count(hour ?? bare), minutes && String(count(minutes))),
    ],
    [`${AT}?(?:noon|midday|lunchtime)`, () => '12:00'],
    [`${AT}?midnight`, () => '晚上12点'],
    [
        `(?:in the |at |(this) |(?<=day |tomorrow |until |till ))${PART}`,
        (today, part = '') => (today ? '今天' : '') + PARTS[part],
    ],
    ['before bed|at bedtime', () => '睡前'],
];
const whole = (pattern, flags = '') => new RegExp(`\\b(?:${pattern})\\b`, flags);
const anyOf = (forms) => forms.map(([pattern]) => pattern).join('|');
const FORMS = [...REPEATS, ...DAYS, ...OTHERS].map(([pattern, chinese]) => ({
    pattern: new RegExp(whole(pattern).source, 'y'),
    chinese,
}));
/** Both match in lower-case text. */
export const ENGLISH_TIME = whole(anyOf([...REPEATS, ...DAYS, ...OTHERS]), 'g');
export const ENGLISH_DAY = new RegExp(`(?<!(?:every|each) )${whole(anyOf(DAYS)).source}`, 'g');
/** Lower-case text with its words of time in Chinese, and the rest as it was. */
export function inChinese(plain) {
    let put = '';
    let from = 0;
    for (const { 0: said, index } of plain.matchAll(ENGLISH_TIME)) {
        for (const { pattern, chinese } of FORMS) {
            pattern.lastIndex = index;
            const found = pattern.exec(plain);
            if (!found)
                continue;
            put += `${plain.slice(from, index)}${chinese(...found.slice(1))}`;
            from = index + said.length;
            break;
        }
    }
    return (put + plain.slice(from)).replace(/\b(?:until|till|til) /g, '到');
}
/** `3 March` */
export const englishDate = (date) => `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]}`;
