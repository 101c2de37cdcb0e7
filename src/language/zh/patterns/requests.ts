/** Chinese for the plain requests that rules take with no model. Where a pattern has flags, they hold for every language. */
import { NONE } from '../../notation.js'

export const requests = {
  // Clauses.
  /** A full stop after one of these does not end a sentence. */
  abbreviation: NONE,
  /** Politeness before and after the purpose of a reminder. */
  beforePurpose: /一下下?|一[声哈]|记得|别忘了/i,
  afterPurpose: /[好行]不[好行]|(?:好|行|可以)?[吗嘛么]|[吧呗啊呀哈哦啦呢]|谢谢|的事儿?/i,
  /** A supposition or a report, which covers the next clause too, and the openings that only look like one. */
  framing: /^(?:要是|如果|假如|万一)|说:?$/,
  notFraming: /^(?:我?[跟和]你说|话说|再说|对了)/,
  /** What adds nothing to a request beside it. */
  filler:
    /^我?[好太真快都要]*[困累忙烦](?:得[想要]?死|死)?了?$|你好|在吗|早上?好?|好不好|谢[啦了]|你呢|很高兴认识你|别叫我.{1,5}|对了|不对|算了|还有|顺便|拜托了?|麻烦了|辛苦了?|晚安|宝贝|别忘了|可以|我?[说记打]错了|我?[跟和]你说|(\p{sc=Han})\1|[哦噢嗯啊呀哎诶喂好行的吧吗哈啦那]/gu,
  /** It asks her in so many words to keep, drop or time something. */
  outright:
    /(?<![妈爸他她没][总老又也还]?是?|(?:亏|谢)你?.{0,4})提醒我(?![了过的]|想起)|(?<![他她妈爸板说].{0,12})(?:点半?钟?|:\d\d|每.{1,4})[叫喊催]我(?![了过的们])|(?:^|[\s,你我要得])(?:记住(?![了没的吗])|记一下)|你[就先给]?忘[了掉记](?![吗没啊?我]|.{0,12}[吗?])|(?<!我|想|能)忘掉|别记[着了住]/,
  /** Anything that might ask that. */
  mayAsk: /提醒|[叫喊催]我|闹钟|记|忘|取消|删|撤销|改|推迟|提前|不是|错|别|不[要用许]|以后|生日|我叫/,
  /** What is left of a schedule once the words of time that the rules know are taken out. */
  unreadSchedule:
    /每|隔(?!壁)|除[了外非]|不算|为止|^从|[农阴]历|初[一二三四五六七八九十]|时[间区]|那几?天|[前后头当][一两几]?[天晚]|第.{1,2}[个天周]|倒数|连[续着]|[\d一两二三四五六七八九十几半整]个?(?:天|周|星期|礼拜|月|年|次|遍|小时|分钟)|(?:周|星期|礼拜)[一二三四五六日天末]|[\d一二三四五六七八九十][号日]|月[底初末]|[假节]日|[单双][号日周]|的话|如果|要是|一直|直到|早中?晚|\d[/-]\d+(?!\d| ?(?:[片粒颗勺]|of|tab|pill|cup))|我\d+\.\d/,
  /** The same, in a clause where the language's own words of time have been replaced by \0. */
  unreadAround: NONE,
  /** In the purpose of a series it may be an end that no rule reads: 吃到考完试. */
  upTo: /(?<![签报迟收])[到至]./,

  // Reminders. `remind` can mean nothing else. `call` may also name, order or invite, and needs a time.
  remind: /帮我记[着住](?=.*[点:])|提醒(?:一?下)?我(?!们)|[设定订]置?一?个(?:提醒|闹钟)/,
  wake: /[叫喊]醒我|把我[叫喊](?:醒|起来)/,
  call: /[叫喊催戳吱](?:一?下)?我(?!们)|(?:跟|和|给)我说一声|给我发个?消息|来?找我(?=$|[吧呗啊呀哈聊好行])/,
  /** All that may stand before the verb when it is she who is asked, and now: not 我妈, 没, 谢谢 or 说好. */
  beforeVerb:
    /(?![妈爸哥姐弟妹奶爷姥叔舅姑婆谢请你您那再也就都要能在好嗯哦从起整])(\p{sc=Han})\1|宝贝|亲爱的|对了|以后|从|开始|起|到时候?|到点|到了|的时候|左右|之?前|整|准时|麻烦|拜托|记得|记着|别忘了|不要忘了|一定|千万|能不能|可不可以|可以|能否|要不|帮我|帮忙|给我|然后|还有|顺便|另外|还是|改成|改到|[请你您那再也就都要能在好嗯哦]/u,
  /** Opens a request after a clause that was not set apart: 我三点开会到时候提醒我. */
  opensRequest: /(?:到时候?|记得|别忘了|麻烦你?|请你?|帮我)$/,
  /** A time that no rule reads, such as 等我到家以后: the request is plain, and only its hour is not. */
  unreadTime: /(?:[以之秒]后|的时候)$|^每隔?$/,
  someoneElse: /[他她]|[让叫]|说|没|不记得/,
  /** What follows the verb when it tells of reminding and does not ask for it. */
  toldOf: /^(?:了|过|的(?!时候)|来着|干[嘛啥吗]|没有?\??$|呢)/,
  /** In words of time: one that needs no hour after the verb, and one that is not over, unlike 今天 in 今天叫我加班. */
  completeTime: /后|提前/,
  comingTime: /[后早每明]|分钟|小时|会儿?/,
  /** In words of time: one that takes no day from another clause, and the day that such a clause can lend. */
  ownDay: /[天周号日晚早月]|礼拜|星期/i,
  lentDay: /天|[号日]|[周期拜]./i,
  /** A clause in which they say what they are about to do, and the words before the deed. */
  ownPlan: /^我[要得去在]/,
  beforePlan: /^(?:我们?[要得有的]?|[要得有的])/i,
  /** In words of time: what leaves no doubt about the half of the day, and a day that is named. */
  placedHour: /[早晚午晨夜后]|分钟|小时|会儿?/i,
  anotherDay: /[天周号日]/i,
  /** Purposes that place an hour in the morning or the evening, and the hours that an evening's leaves alone. */
  inMorning: /起床|起来|早[饭餐]/,
  inEvening: /电影|晚[饭餐]|睡觉|追剧/,
  daytimeHour: /[1-6一两三四五]\s?[点:：]/,

  // Invitations. What `propose` matches is left out of the purpose.
  propose: /(?=(?:一起(?![床来])|一块儿?|陪我).{2})/,
  beforeProposal: /咱们?|咱俩|我们|要不要?|不如|[那就你来再]/,
  afterProposal: /怎么样|咋样/,
  alreadyDone: /[了过]/,

  // Moving and cancelling.
  move: /(?:改|推迟|提前|延后|推|挪|换)[到成在为至]|改(?=[\d一二两三四五六七八九十明后周下晚早])|(?:推迟|延后|往后推|再推|晚)(?=.{1,4}(?:分钟|小时|钟头))/,
  /** A verb of moving that puts it off by a length of time. */
  postpone: /^(?!.*[到至]).*[迟后推晚]/,
  beforeMove: /还是|要不|那就?|帮我|能不能|时间/i,
  /** A clause that takes back what was just said, and the opening of one that corrects it. */
  oops: /^(?:哦|啊)?(?:不对|我?[说记打]错了)$/,
  correction: /^不对/,
  besideTime: /不对|应该|还是|大概|左右|[是就那吧呗啊呀了好行嗯]/,
  ofReminder: /提醒|闹钟|[叫喊]我/,
  noNeed:
    /(?:不用|不必|不需要|不要|别)再?你?(?:提醒|[叫喊催](?=醒?我?(?:起床)?了))醒?我?|(?:取消|删掉|删了|删除|去掉|关掉)(?=.*(?:提醒|闹钟))|(?<=(?:提醒|闹钟).{0,2})(?:取消|删掉|删了|不要了|不用了|关了)/,
  calledOff: /(?<![没不别])取消了?|不去了|去不了了|不[看玩考面办开]了|不[看玩去](?=.{1,5}了$)|黄了/,
  beforeCancel: /^(?:算了|那就?|你|帮我|以后|都)+/,
  forGood: /以后|再也|取消|删|去掉|关[掉了]/,
  /** A question that is only polite, at the end of a clause or as the whole of it. */
  politeEnd: /[好行以][吗么]\??$/,
  politeQuestion: NONE,
  supposing: /要是|如果|[吗么]\??$/,
  /** Somebody else's plan, a question or a supposition. */
  notTheirs: /[他她]|朋友|同事|同学|室友|我[妈爸哥姐弟妹]的|要是|如果|万一|[吗么?]$/,
  /** The words round the name of an item. */
  aroundItem: /提醒我?|闹钟|[叫喊]我|那个|这个|刚才的?|[把的了]/gi,
  /** All that a message says when it confirms a reminder, apart from its punctuation. */
  done: /(?:[嗯我药都\s,]|已经|刚)*(?:(?:[吃喝喂做办弄打交涂滴量写]|起床?来?|醒)(?:过|完|好)?药?[了啦]|好[了啦]|搞定了?|收到了?|done)[\s\p{P}\p{S}哈呀啊]*/u,

  // Quiet.
  hush: /(?:别|不要|不用|不许)再?来?(?:主动)?(?:[给跟]我发(?:消息|信息|微信)?(?=$|[了啦啊哈哦吧])|发(?:消息|信息)|找我(?![借要])|打扰我?|吵我|联系我)|勿扰/,
  beforeHush:
    /[你请先就都也那可]|以后|暂时|千万|麻烦|之?前|以前|[之以]?内|到|这|接下来|最近|一?整天|全天|一天|这[两几]天|这个?(?:周|星期|礼拜)/,
  reason: /^我[要得在]/,
  hushForGood: /以后|再也/,
  /** Its one group is what they are doing. */
  busy: /^(?:[我先正在要去得刚就]|马上|准备|现在|这会儿|还|高速上|路上)*(开车|高速上|[上登](?:飞)?机|起飞|飞机上|进手术室|做手术|进考场|考试(?=[去呢中]))(?:去?[了啦呢中])?$/,
  /** In a clause of being busy: its time says how long, and says it exactly. */
  lasting: /会儿?|小时|分钟/i,
  exactLength: /小时|分钟|\d/i,
  /** They are free again, or say outright that she may write. */
  free: /^我?(?:刚|已经|终于)*(?:到了|到家了?|到啦|落地了?|下飞机了|停好车了|出来了|考完了|忙完了|做完了|写完了)$/,
  mayWrite: /(?:可以|能)(?:给我发消息|找我)了/,

  // Remembering, asked before or after the fact.
  remember:
    /^(?:(\p{sc=Han})\1[\s,])?(?:对了|还有|请|麻烦|你|要|得|一定|千万|可|帮我|给我|替我|[\s,])*(?:记住(?![了没的吗])|记一下|记好了?|记着|记下(?![了来])|别忘了(?=[,:\s]?我))(?:[哦啊哈呀](?=[\s,:!]))?[\s,:!]*/u,
  rememberThat: /[\s,]+你?[要得]?记住[了啊哦哈]?[\s。!~]*$/,
  /** 记住你是… tells her who to be, which is not a fact about the user. */
  youAre: /^你(?:现在|就|只)?是/,

  // Names. `looseName` also begins idioms and errands.
  beforeNaming: /你好|对了|其实|那|嗯|哦/,
  callMe: /(?:你|您|以后|今后|就|请|可以|直接|还是|都)*(?:叫|喊|称呼|管)我(?:叫|为|一声)?/,
  nameIs: /我的?(?:名字|小名|昵称|英文名)(?:叫做?|是)/,
  looseName: /我叫做?|本人叫/,
  name: /[\p{sc=Han}·]{1,5}?|[小老阿][a-z]/u,
  afterName: /(?:就(?:行|好|可以|成)了?|好了|即可)?[吧啊呀哦哈啦]?/,
  /** 叫 also means to order, to tell someone to, and to wake. */
  notName:
    /[了你我他她它们的吗呢么啥谁不没别这那个]|^[去来上下过回做干吃喝睡写买拿带帮等快早滚走看起醒说给把到着得完住有]|外卖|起床|起来|吃饭|加班|开会|出[去来门]|过[去来]|一[下声起]|如何|怎|情何|名字|全名|救护车|代驾|滴滴|出租|快递|跑腿|客服|奶茶|半天|好久|好等|好找|学习|工作|休息|锻炼|减肥|背单词|上[班课线]|^[车人饭餐好苦声]$/,
  /** 请叫我… with a title is a boast about what one has just done. */
  boast: /请叫我.{0,3}(?:雷锋|红领巾|大人|[神霸侠帝]|天才|[达超狂]人|能手|王子|[女大]王|大[师厨]|冠军|英雄|专家)/,
  /** A whole message, as typed, that can be told from any other short answer. The match is the name. */
  bareName: /^(?!.*[你我他她的了吗呢吧啊呀不没心事样实])(?:[小老阿]\p{sc=Han}{1,2}|\p{sc=Han}[哥姐])$/u,

  // Her own replies.
  beforePledge: /[\s,]|说好了?|到时候?|到点|准时|一定|肯定|咱们?|咱俩|我们|[我就再来会那好行]/,
  pledge: /(?:提醒|[叫喊催])醒?你/,
  together: /一起(?![床来])|一块儿?/,
  notPledged: /[吗么嘛呢?]$|^[的了过]|怎么样|咋样|要不|不[了成]/,
  yes: /^(?:[嗯哦啊]+[\s,]*)?(?:好(?![像烦累困难])|行|成(?![天年])|可以|没问题|来(?!不)|必须|说定|准了|ok\b)/,
  but: /不行|不了|没空|改天|下次|算了|不过|但是|可是|要不|[改换]成/,
}

/** Words that the rules add to a request. All but `wakeUp`, which is a purpose, must be words of time. */
export const requestWords = {
  wakeUp: '起床',
  morning: '早上',
  evening: '晚上',
  atHour: (hour: string) => `${hour}点`,
  /** Lengths of a quiet that name no day, and the times that they stand for. */
  spells: [
    [/这[两几]天|最近/, '两天后'],
    [/这个?(?:周|星期|礼拜)/, '这周日'],
  ] as readonly (readonly [RegExp, string])[],
}
