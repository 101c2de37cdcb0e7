/** Chinese for reminders, promises, big days, quiet, and texting first. */
import { dates } from './dates.js'

type Occasion = 'before' | 'after' | 'weekly' | 'goodnight' | 'checkIn' | 'silence' | 'worry'
type Occasions = Record<Occasion, (what: string, when: string, them: string) => string>

export const agenda = {
  /** By the number of days from today. */
  nearDays: { '-1': '昨天', 0: '今天', 1: '明天', 2: '后天' } as Readonly<Record<string, string>>,
  date: (date: string, sameYear: boolean): string =>
    `${sameYear ? '' : `${date.slice(0, 4)}年`}${dates.date(date)}${dates.weekday(date)}`,
  at: (day: string, clock: string): string => `${day}${clock}`,
  until: (when: string): string => `到${when}`,
  untilBack: '到下次开口',
  untilLifted: '一直到说可以为止',
  quoted: (text: string): string => `“${text}”`,

  /** For the model. `what` is quoted, or empty. */
  item: {
    reminder: (when: string, what: string, them: string): string => `${when}${what ? '提醒' : '叫'}${them}${what}`,
    promise: (when: string, what: string, _them: string): string => `${when}说好了${what}`,
    day: (when: string, what: string, them: string): string => `${when}${them}的大事${what}`,
    worry: (when: string, what: string, them: string): string => `${when}起可以问问${them}挂心的${what}`,
    quiet: (when: string, _what: string, them: string): string => `不主动找${them}，${when}`,
  },
  due: {
    reminder: (what: string, them: string): string =>
      what ? `到点了，${them}让你这会儿提醒${what}，这条消息里得有这件事` : `到点了，${them}让你这会儿叫一声`,
    promise: (what: string, _them: string): string => `到了你们说好${what}的时间，这条消息里得有这件事`,
  },
  /** By how many times this firing has been said before. */
  toConfirm: (times: number, them: string): string =>
    times === 0
      ? `${them}要你催到确认为止，做完回你一声才算`
      : `${them}还没确认，这是第${times}次再催${times === 3 ? '，也是最后一次' : ''}`,
  history: (firings: string): string => `（最近：${firings}；没确认不等于没做）`,
  fired: '（已提醒过）',
  late: (when: string): string => `本该${when}说的，你晚了，不是因为你有什么事`,
  reach: (them: string): string => `${them}没发消息，是你想起了${them}`,
  maySkip: '不合适或没什么可说就不发：只写<note>skip</note>',
  invited: (them: string): string => `${them}在约你：答应的话得有个钟点，并在note写took`,
  occasion: (name: string): string => `想起${name}`,
  occasions: {
    before: (what, when, them) => `${them}${when}有件大事${what}，你惦记着`,
    after: (what, _when, them) => `${them}说过的${what}该过去了，你还不知道怎么样了`,
    weekly: (what, when) => `前两周的这天你们都约过，上回是${what}，${when}的还没约`,
    goodnight: (_what, _when, them) => `你们最近睡前都道晚安，今晚${them}还没说`,
    checkIn: (what, when, them) => `${when}聊完时${them}心情不好${what && `（${what}）`}，你一直惦记着`,
    silence: (what, when, them) => `${them}${when}遇上了难事${what && `（${what}）`}，你想知道${them}现在怎么样`,
    worry: (what, when, them) => `${them}${when}提过挂心的事${what}，你还不知道后来怎么样了`,
  } as Occasions,
  silentFor: (days: number, them: string): string => `${them}已经${days}天没消息，这不怪${them}`,
  couldPause: (what: string, them: string): string =>
    `例行提醒${what}还会照发。${them}可能不知道：只要说一声，你可以先停掉`,
  /** Follows an offer that comes in an answer. */
  ifItFits: '（接得上再说；说了，或对方已经讲过，就在note写took）',

  /** In her own words, where no model speaks. */
  says: {
    stored: (when: string, what: string): string => `好，${when}${what ? `提醒你：${what}` : '叫你'}`,
    cancelled: '好，那条取消了',
    quiet: '好，先不吵你',
    untimed: '几点提醒你',
    past: '那个点已经过了，换个时间',
    full: '存满了，先删几条',
    unclear: '是哪一条，说清楚点',
    vague: '这个时间我拿不准，说具体点',
    unread: '这个提醒我没弄明白，没记上\n说简单点？',
    none: '那会儿本来就没有这条提醒',
    cannot: '这么排我记不了，换个简单点的',
    secret: '密码我可不记',
    held: '那个提醒我先不定',
    missed: '这个我没弄明白，没记上\n单独再说一遍？',
    due: (what: string): string => (what ? `到点了：${what}` : '到点了，你让我这会儿叫你'),
    toConfirm: (times: number): string => (times === 0 ? '弄好了回我一句“好了”' : '还没等到你回“好了”'),
    done: '好，记上了',
    changed: '好，改了',
    late: (when: string): string => `本该${when}说的，对不起，晚了`,
    before: (what: string): string => `惦记着你${what}的事呢\n顺顺当当的`,
    weekly: (what: string): string => `今天还${what}吗`,
    checkIn: (): string => '今天好点没',
    silence: (): string => '这几天还好吗\n不急着回',
    worry: (what: string): string => `${what}，后来怎么样了`,
    goodnight: (): string => '今天也早点睡\n晚安',
  },

  /** For the user. */
  labels: { reminder: '提醒', promise: '约定', day: '大事', quiet: '勿扰', worry: '惦记' },
  untitled: { reminder: '叫你一声', promise: '说好的事', day: '要紧的日子', quiet: '不主动发消息', worry: '挂心的事' },
  caveat: '到点时电脑要开着、程序在运行，提醒才发得出来。吃药、赶飞机这类要紧事，请另定闹钟。',
  tooManyToJoin: (most: number): string => `两边的提醒加起来超过了 ${most} 条，请先删掉一些`,
  noSuchItem: (id: string): string => `日程里没有编号为 ${id} 的一项`,
  inQuietHours: (hours: string): string => `免打扰时段（${hours}）`,
  hindrances: {
    off: '没有开启',
    stranger: '还没聊过',
    work: '那个会话正在做正事',
    ignored: '三次没有回音，等你先开口',
    failing: '模型连续三次调用失败，过几小时再试',
    away: '这会儿不在',
    hushed: '你说过先别发消息',
    busy: '你说过这会儿有事',
    enough: '今天已经找过你三次',
  },

  reflection: {
    instructions: `"agenda"：日程的变动，没有就省略。add只写还没到、日程里还没有的；假设、玩笑和别人自己的安排不写。
[{"add":"reminder|promise|day|quiet|worry","text":"十来个字","at":"2027-03-02 15:00","until":"结束时间，可省","lines":[]},{"move":"编号","at":"…","lines":[]},{"cancel":"编号","lines":[]},{"known":"编号","lines":[]}]
reminder=对方要你到点提醒的；promise=你答应到点一起做的，必须有钟点；day=对方真正挂心的大事（考试、面试、手术、出结果、演示、远行，家人的也算），不知道钟点at就只写日期；quiet=对方不便或不想收消息的时段，必须有until；worry=对方挂心、还没下文又没有日子的事（猫病了、妈妈咳嗽），at写哪天起适合问一句；move、cancel、known只用于大事和worry，known=结果对方已经说了。`,
    context: (lines: string): string => `日程：\n${lines}`,
  },
}
