/** What people call a time zone in Chinese, and how they write a date or some hours in a field. */

type ByZone = Readonly<Record<string, readonly string[]>>

const HOURS = ['零', '一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '十一', '十二']

export const zones = {
  /** Lower-case places, other than the city in the zone's own name. `suffix` may follow one. */
  places: {
    'Asia/Shanghai': ['北京', '中国', '中國', '上海', '广州', '廣州', '深圳', '成都', '重庆', '杭州'],
    'Asia/Hong_Kong': ['香港'],
    'Asia/Macau': ['澳门', '澳門'],
    'Asia/Taipei': ['台北', '臺北', '台湾', '台灣', '臺灣'],
    'Asia/Urumqi': ['乌鲁木齐', '烏魯木齊', '新疆'],
    'Asia/Tokyo': ['东京', '東京', '日本', '大阪'],
    'Asia/Seoul': ['首尔', '首爾', '韩国', '韓國'],
    'Asia/Singapore': ['新加坡'],
    'Asia/Kuala_Lumpur': ['吉隆坡'],
    'Asia/Bangkok': ['曼谷'],
    'Asia/Dubai': ['迪拜', '杜拜'],
    'Europe/Moscow': ['莫斯科'],
    'Europe/Berlin': ['柏林', '德国', '德國'],
    'Europe/Paris': ['巴黎', '法国', '法國'],
    'Europe/London': ['伦敦', '倫敦', '英国', '英國'],
    'America/New_York': ['纽约', '紐約', '美东', '美東', '波士顿'],
    'America/Toronto': ['多伦多', '多倫多'],
    'America/Chicago': ['芝加哥'],
    'America/Los_Angeles': ['洛杉矶', '洛杉磯', '美西', '旧金山', '舊金山', '西雅图'],
    'America/Vancouver': ['温哥华', '溫哥華'],
    'Australia/Sydney': ['悉尼', '雪梨'],
    'Australia/Melbourne': ['墨尔本', '墨爾本'],
    'Pacific/Auckland': ['奥克兰', '奧克蘭', '新西兰'],
  } as ByZone,
  suffix: /(?:标准|標準)?(?:时间|時間|时区|時區)$|市$/,
  abbreviations: {} as ByZone,
  /** Rewrites an offset in words with a sign and digits: 东八区 as +8. */
  withSign: (typed: string): string =>
    typed.replace(/^([东東西])(.+)[区區]$/, (_, side: string, hours: string) =>
      (side === '西' ? '-' : '+').concat(HOURS.includes(hours) ? String(HOURS.indexOf(hours)) : hours),
    ),
}

/** Each rewrites a field with only digits and ASCII marks. `hours` is given a stretch of the day, without its spaces. */
export const inDigits = {
  date: (typed: string): string => typed.replace(/^(\d+)[-/.年](\d+)[-/.月](\d+)日?$/, '$1-$2-$3'),
  hours: (typed: string): string =>
    typed
      .replace(/[到至]/g, '-')
      .replace(/[点點时時]/g, ':')
      .replace(/(?<=[:.])半/g, '30')
      .replace(/次日|第二天|(?<=[:.](?:\d\d)?)分/g, ''),
}
