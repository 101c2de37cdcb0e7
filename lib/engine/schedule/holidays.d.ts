/** China's public calendar, from the State Council's notices, and the dates of the traditional festivals. */
/** Name, first day and number of days. Add each year's when its notice comes out. */
export declare const BREAKS: readonly (readonly [string, string, number])[];
/** Weekend days that are worked to pay for a break. */
export declare const MAKE_UP_WORKDAYS: readonly string[];
export declare const LUNAR_FESTIVALS: readonly ['除夕', '春节', '元宵节', '清明节', '端午节', '七夕', '中秋节', '重阳节'];
/** In the order of `LUNAR_FESTIVALS`. A table, as the Chinese calendar of `Intl` is a day off in 2027 and 2030. */
export declare const LUNAR_DATES: Readonly<Record<string, readonly string[]>>;
export declare const SOLAR_FESTIVALS: Readonly<Record<string, string>>;
/** The days off that the law gives from each festival on, for years with no notice yet. */
export declare const STATUTORY_DAYS: Readonly<Record<string, number>>;
