/** The days that people name by a festival: 除夕, 五一, 平安夜. */
export const LUNAR_FESTIVALS = ['除夕', '春节', '元宵节', '清明节', '端午节', '七夕', '中秋节', '重阳节'];
/** In the order of `LUNAR_FESTIVALS`. A table, as the Chinese calendar of `Intl` is a day off in 2027 and 2030. */
export const LUNAR_DATES = {
    2026: ['02-16', '02-17', '03-03', '04-05', '06-19', '08-19', '09-25', '10-18'],
    2027: ['02-05', '02-06', '02-20', '04-05', '06-09', '08-08', '09-15', '10-08'],
    2028: ['01-25', '01-26', '02-09', '04-04', '05-28', '08-26', '10-03', '10-26'],
    2029: ['02-12', '02-13', '02-27', '04-04', '06-16', '08-16', '09-22', '10-16'],
    2030: ['02-02', '02-03', '02-17', '04-05', '06-05', '08-05', '09-12', '10-05'],
    2031: ['01-22', '01-23', '02-06', '04-05', '06-24', '08-24', '10-01', '10-24'],
    2032: ['02-10', '02-11', '02-25', '04-04', '06-12', '08-12', '09-19', '10-12'],
    2033: ['01-30', '01-31', '02-14', '04-04', '06-01', '08-01', '09-08', '10-01'],
    2034: ['02-18', '02-19', '03-05', '04-05', '06-20', '08-20', '09-27', '10-20'],
    2035: ['02-07', '02-08', '02-22', '04-05', '06-10', '08-10', '09-16', '10-09'],
};
/** What is said, and the lunar festival or the month and day that it means. The longer of two like names is first. */
const NAMES = [
    ['除夕夜?|大?年三十|大年夜', '除夕'],
    ['春节|(?:大年|正月|年)初一', '春节'],
    ['元宵节|正月十五', '元宵节'],
    ['清明节?', '清明节'],
    ['端午节?', '端午节'],
    ['七夕节?', '七夕'],
    ['中秋节?', '中秋节'],
    ['重阳节?', '重阳节'],
    ['元旦', '01-01'],
    ['情人节', '02-14'],
    ['妇女节', '03-08'],
    ['劳动节|(?<![\\d十周期拜])五一(?![起直定共样般下个点])', '05-01'],
    ['儿童节|(?<![\\d十周期拜])六一(?![起直定共样般下个点])', '06-01'],
    ['教师节', '09-10'],
    ['国庆节?|十一(?=那天|当天|假期|放假)', '10-01'],
    ['万圣夜', '10-31'],
    ['双(?:十一|11)', '11-11'],
    ['平安夜', '12-24'],
    ['圣诞节?', '12-25'],
    ['跨年夜?', '12-31'],
];
const EACH = NAMES.map(([said, means]) => ({ said: new RegExp(said), means }));
export const FESTIVAL = `(?:${NAMES.map(([said]) => said).join('|')})`;
/** The next date, from `today` on, of a festival that aligned text names. */
export function festivalIn(plain, today) {
    const means = EACH.find(({ said }) => said.test(plain))?.means;
    if (!means)
        return undefined;
    const lunar = LUNAR_FESTIVALS.indexOf(means);
    const year = Number(today.slice(0, 4));
    return [year, year + 1]
        .flatMap((each) => {
        const day = lunar < 0 ? means : LUNAR_DATES[each]?.[lunar];
        return day ? [`${each}-${day}`] : [];
    })
        .find((date) => date >= today);
}
