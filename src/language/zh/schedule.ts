/** Chinese for her day, her stories, and the reflection that writes them ahead. */
import { dates } from './dates.js'

export const schedule = {
  /** Her own words are quoted, not turned into the second person: a 我 in them may be somebody else's. */
  quoted: (words: string): string => `“${words}”`,
  whole: (opening: string, ending: string): string => `${opening}，${ending}`,

  today: (date: string, label: string): string => `今天${date.slice(0, 4)}年${dates.date(date)}${label}`,
  todayWithoutWeeks: (date: string): string => `今天${dates.date(date)}`,
  kinds: { workday: '工作日', weekend: '休息', makeUp: '调休上班' },
  holiday: (name: string): string => `${name}${/假期?$/.test(name) ? '' : '放假'}`,
  byHerRoutine: (weekday: string): string => `按你的作息算${weekday}`,
  occasions: {
    theirBirthday: (them: string): string => `${them}的生日`,
    herBirthday: '你的生日',
    years: (count: number): string => `你们认识满${count}年`,
    days: (count: number): string =>
      `你们认识满${{ 30: '一个月', 100: '一百天', 1000: '一千天' }[count] ?? `${count}天`}`,
  },
  /** Whether a character whose file names no time zone lives in the user's, rather than in China. */
  livesWithUser: false,
  /** Whose public holidays a character keeps unless its routine says. */
  holidays: 'china' as 'china' | 'none',
  /** By month and day: what a character notices who keeps no country's holidays. None is a day off. */
  festivals: {} as Record<string, string>,

  herDay: (facts: string): string => `你今天：${facts}`,
  untold: '（没讲过）',
  story: {
    titled: (title: string): string => `你这边“${title}”的事`,
    heard: (beat: string): string => `对方听到了${beat}`,
    unheard: (beats: string): string => `对方还没听过${beats}`,
    advised: '这是你听了对方的主意之后的事',
    more: '后面还有',
    running: '下文你也还不知道',
    torn: '你正拿不定主意，想知道对方怎么看',
  },
  herWishes: (wishes: string): string => `你惦记着：${wishes}`,
  wish: (wish: string, stands: string): string => `${wish}，${stands}`,
  away: (place: string): string => `你人在${place}`,
  going: (date: string, place: string): string => `你${date}去${place}`,
  backHome: (date: string, home = '家'): string => `${date}回${home}`,
  doingAt: (place: string, doing: string): string => `人在${place}，${doing}`,
  drowsy: '睡得迷迷糊糊',
  awakeInBed: '躺着，醒了',
  woken: '被吵醒了，有起床气',
  badDay: (why: string): string => `今天不太顺（${why}），有点蔫，不关对方的事`,

  /** By the number of days ago. */
  daysAgo: ['今天', '昨天', '前天'],
  someDaysAgo: '前几天',
  weeksAgo: '前阵子',
  dated: (when: string, words: string): string => when + words,
  meals: { breakfast: '早饭', lunch: '午饭', dinner: '晚饭' },
  ate: (meal: string, food: string): string => `${meal}是${food}`,
  notEaten: (meal: string): string => `${meal}还没吃`,
  ofStory: (title: string, words: string): string => `${title}的事，${words}`,
  asked: (facts: string): string => `对方问的，实情是：${facts}`,

  /** What a character does whose file gives no routine. */
  workday: {
    sleep: '在睡觉',
    waking: '刚起床',
    commute: '准备开始这一天',
    morning: '在忙上午的事',
    lunch: '在吃午饭',
    nap: '在午休',
    afternoon: '在忙下午的事',
    rush: '在给手头的事收尾',
    evening: '闲下来了',
    sleepy: '有点困了',
  },
  dayOff: {
    waking: '刚醒，不急着起',
    commute: '在慢慢收拾',
    morning: '闲着',
    afternoon: '在做自己的事',
    rush: '在张罗晚饭',
  },
  presence: { sleep: '睡着了', lunch: '在吃饭', nap: '在午休' },
  /** For the author of a persona or a calendar. */
  faults: {
    order: (slot: string, before: string): string => `${slot}应晚于 ${before}。要把整天往后挪，用 shiftHours`,
    slotAt: (id: string, clock: string): string => `${id}（${clock}）`,
    offAndWorked: (date: string): string => `${date} 也在 daysOff 里，不能既放假又上班`,
    nameLength: (most: number): string => `名字应为 1 到 ${most} 个字`,
    monthDay: ' 03-02 这样的月日',
    tale: '应写成“开头”或“开头|结尾”，只用一个 |',
    tripDates: '应写 during，或者 from 和 through，二选一',
    noPart: (name: string): string => `parts 里没有“${name}”`,
  },

  reflection: {
    corrections: `"corrections"：你说过的话为准。“你经历的”哪条跟你在聊天里说的对不上，就照你说的改，你收回了的text留空；没有就不写：[{"id":"e1a2b","text":"第一人称；饭只写吃的什么","lines":[你那句的行号]}]`,
    trip: `"trip"：只在你说了要去外地过夜，或行程变了时写：{"place":"地名，不去了或提前回来就留空","from":"2027-03-02","through":"2027-03-04"}`,
    events: (dates: string): string =>
      `"events"：往后编你自己的日子（${dates}），每天1件：[{"at":"2027-03-02 15:10","text":"…"}]。第一人称，40字以内，是会随手发给朋友的具体小事：有人、有细节、有点意外或好笑，不抒情，不写“今天”。合乎你的人设、那天在的地方、那个钟点在做的事和你说过的话，不重复写过的，不碰正在进行的故事和心愿，对方不出现在里面。隔一两周可以有一件真让你不痛快的，加"mood":"low"。`,
    threads: `"threads"：你自己的连续故事，同时进行的保持一两个：[{"title":"短名字","keys":["问起它会用的词"],"beats":[{"date":"2027-03-02","place":"这一步你人在哪","text":"第一人称，40字以内"}]}]。新故事3到5步，隔两三天一步，最后一步是明确的结局，不必圆满，别出人命，不跟心愿写同一件事，地点合乎行程。隔一个故事安排一步你两难、还没决定的，加"choice":true。进行中的故事不用重写；只有对方给了主意（加"advice":[那句的行号]，下一步就照着做，结果可好可坏），或你说的话跟后文对不上、收回了结局，才用原title重写还没发生的几步。步骤里不提对方。`,
    wish: `"wish"：{"wish":"你想用几个月做成的一件事，几个字，动词开头","stands":"第一人称，眼下到哪一步"}。已有的沿用原名，往前走一小步，也可以受挫；做成了加"done":true。`,
    past: `"past"：一件你很少跟人提的旧事，第一人称，60字以内，具体，合乎人设。`,
    who: (prose: string): string => `你的人设：\n${prose}`,
    days: (lines: string): string => `要编的日子：\n${lines}`,
    lately: (lines: string): string => `写过的：${lines}`,
    home: (place: string): string => `你平时在${place}`,
    lived: (lines: string): string => `你经历的：\n${lines}`,
    noStory: '眼下没有进行中的故事，该起一个新的了',
    story: (title: string, planned: string): string => `进行中“${title}”，还没发生 ${planned}`,
    ended: (titles: string): string => `已结束的故事：${titles}`,
    wishes: (lines: string): string => `你的心愿：${lines}`,
    told: (lines: string): string => `已有的旧事：${lines}`,
  },
}
