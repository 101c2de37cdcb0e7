/** A time zone as people type it: an IANA name, a city in Chinese or English, or an offset. */
import { type Shape, scalar } from './shape.js'

/** By zone, what else people call it. The first is its name in Chinese. */
export const ZONE_NAMES: Readonly<Record<string, readonly string[]>> = {
  'Asia/Shanghai': ['北京', '中国', '中國', '上海', '广州', '廣州', '深圳', '成都', '重庆', '杭州', 'beijing', 'china'],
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
  'Europe/London': ['伦敦', '倫敦', '英国', '英國', 'uk'],
  'America/New_York': ['纽约', '紐約', '美东', '美東', '波士顿', 'boston'],
  'America/Toronto': ['多伦多', '多倫多'],
  'America/Chicago': ['芝加哥'],
  'America/Los_Angeles': ['洛杉矶', '洛杉磯', '美西', '旧金山', '舊金山', '西雅图', 'san francisco', 'seattle'],
  'America/Vancouver': ['温哥华', '溫哥華'],
  'Australia/Sydney': ['悉尼', '雪梨'],
  'Australia/Melbourne': ['墨尔本', '墨爾本'],
  'Pacific/Auckland': ['奥克兰', '奧克蘭', '新西兰'],
}

/** Whole hours are `Etc/GMT-8` and so on. These offsets have a better name, or only that one. */
const BY_OFFSET: Readonly<Record<string, string>> = {
  '+8:00': 'Asia/Shanghai',
  '+3:30': 'Asia/Tehran',
  '+4:30': 'Asia/Kabul',
  '+5:30': 'Asia/Kolkata',
  '+5:45': 'Asia/Kathmandu',
  '+6:30': 'Asia/Yangon',
  '+9:30': 'Australia/Darwin',
}
/** People mean the region by these, summer or winter. `Intl` would take BST for Dhaka and EST for Panama. */
const ABBREVIATIONS: Readonly<Record<string, string>> = {
  UTC: 'utc gmt',
  'Asia/Shanghai': 'prc',
  'Asia/Hong_Kong': 'hkt',
  'Asia/Singapore': 'sgt',
  'Asia/Tokyo': 'jst',
  'Asia/Seoul': 'kst',
  'Europe/London': 'bst',
  'Europe/Lisbon': 'wet',
  'Europe/Berlin': 'cet cest met',
  'Europe/Athens': 'eet eest',
  'America/New_York': 'est edt et eastern',
  'America/Chicago': 'cdt ct central',
  'America/Denver': 'mst mdt mt mountain',
  'America/Los_Angeles': 'pst pdt pt pacific',
  'Pacific/Honolulu': 'hst',
  'Australia/Sydney': 'aest aedt',
  'Pacific/Auckland': 'nzst nzdt',
}
const HOURS = ['零', '一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '十一', '十二']
const OFFSET = /^(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?(\d\d))?$/

function byOffset(typed: string): string | undefined {
  const inSigns = typed.replace(/^([东東西])(.+)[区區]$/, (_, side: string, hours: string) =>
    (side === '西' ? '-' : '+').concat(HOURS.includes(hours) ? String(HOURS.indexOf(hours)) : hours),
  )
  const [, sign, hours, minutes = '00'] = OFFSET.exec(inSigns) ?? []
  if (!sign) return undefined
  // The signs of the Etc zones are the other way round.
  const whole = minutes === '00' ? `Etc/GMT${sign === '+' ? '-' : '+'}${Number(hours)}` : 'none'
  return BY_OFFSET[`${sign}${Number(hours)}:${minutes}`] ?? whole
}

function byPlace(typed: string): string | undefined {
  const place = typed.replace(/(?:标准|標準)?(?:时间|時間|时区|時區)$|市$| time$/, '')
  const city = `/${place.replaceAll(' ', '_')}`
  return (
    Object.keys(ZONE_NAMES).find((zone) => ZONE_NAMES[zone]?.includes(place)) ??
    Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(city))
  )
}

function checked(timeZone: string | undefined): string | undefined {
  try {
    return timeZone && new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone
  } catch {
    return undefined
  }
}

function readZone(written: unknown): string | undefined {
  if (typeof written !== 'string' || !written.trim()) return undefined
  const typed = written.normalize('NFKC').trim().toLowerCase().replace('−', '-')
  const abbreviated = Object.keys(ABBREVIATIONS).find((zone) => ABBREVIATIONS[zone]?.split(' ').includes(typed))
  // Any other three letters, such as CST or IST, stand for several zones.
  if (abbreviated || /^[a-z]{3}$/.test(typed)) return abbreviated
  return checked(byOffset(typed) ?? typed) ?? checked(byPlace(typed))
}

/** Gives the IANA name. */
export const zoneShape: Shape<string> = scalar(
  { zh: ' Asia/Shanghai、北京或 UTC+8 这样的时区', en: 'a time zone such as Europe/London, New York or UTC+8' },
  { type: 'string' },
  readZone,
)
