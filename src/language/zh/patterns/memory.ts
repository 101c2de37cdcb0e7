/** The Chinese that memory looks for: in an entry, in a question about one, and in a line that a model cites. */
import { NONE } from '../../notation.js'

export const memory = {
  /** An entry with a date is an event, unless it comes round every year. */
  anniversary: /生日|纪念日/i,
  needsNoYear: /生日|年/i,
  /** Words that are no longer true on the day when they are read. */
  passing: /最近|这[周几两]|下[周个]|刚|正在|今天|点/i,
  firstPerson: /^我/i,
  namesDay: /\d+月\d+[日号]|\d{4}-\d\d-\d\d/i,
  allergy: /过敏/,

  /** A question that an entry may answer reminds her of it, wants a fact, or opens with one of the two. */
  reminds: /记得|记不记得|忘了|忘记|[说提讲]过|来着|上次说|之前说/,
  /** These ask about the past with no mark of a question, as 记得带伞 does not. */
  asksBack: /来着|还记得|记不记得/,
  wantsFact: /什么|啥|哪|谁|几|多[少大久]|干嘛/,
  opensWithPerson: /^[我你]/,
  askingWords: /[说提讲]过|忘[了记]|名字|干[嘛啥]|[干做]什么|安排|事情?|东西|地方|周几|[说猜几]|家(?=[猫狗])/g,
  /** These are worth looking up even with no topic. */
  asksOfPerson: /[我你].*(?:喜欢|讨厌|不[吃喝]|爱[吃喝]|工作|住|[做干](?:什么|啥)的)/,
  asksWhen: /哪天|时候|几号|多久|周几/,
  /** 我喜欢什么 asks about the user, and 你喜欢什么 about her: the first pronoun that is not in an `address` decides. */
  pronoun: /[我你]/,
  address: /你?还?(?:记不记得|记得|知道|猜)|[跟和对]我说|告诉我/g,
  you: /你/,

  /** What stands before a name and makes its bearer somebody of hers, or of the user's. */
  hers: /你[们的那家].{0,5}$/,
  theirs: NONE,
  theirsIfNickname: /(?:我[们的家].{0,4}|[他她]叫)$/,
  nickname: /^[老小阿].{1,2}$|^.[哥姐总叔]$/,

  asksToForget: /忘|删|别记/,
  /** Beside the subject of a reminder, these may well ask for a change to it. */
  asksToAmend: /[改挪换][到成]|推迟|跳过|暂停/,

  /** A birthday as it is typed, with or without a year. Captures the month and the day. */
  monthAndDay: /^(?:\d{4}[-/.年])?(\d{1,2})[-/.月](\d{1,2})[日号號]?$/,
  givesName: /我叫|我的名字/,
  /** An age or a birthday can be told without its figure. */
  schoolAge: /未成年|[初高][一二三中]|小学|年级|中考/,
  birthday: /生日/,
  houseNumber: /(?<=[路街巷道弄村])\d+号(?!线)院?|\d+(?:号楼|[栋幢]|单元)|\d{2,}室/,
  /** Somebody of the user's who is introduced, in text as typed. The first group that matches is the name. */
  introduced:
    /(?:同事|同学|朋友|[室舍男女]友|闺蜜|邻居|老板|领导|对象|前任|老[公婆]|儿子|女儿|[爸妈哥姐弟妹他她我])(?:名字)?叫((?:(?![我你他她的了个是啊呀吧])\p{sc=Han}){2,3})/u,
  livesIn: /^(?:我|对方)?(?:现在|目前)?(?:住在?|家在|人在|搬[到去来]|在.{2,8}(?:上班|工作|生活|上学|读|住))/,
}

/** A model may answer a reading with one of these in place of the word that it was given. */
export const urgencies: Readonly<Record<string, string>> = {
  危险: 'danger',
  任务: 'task',
  回复: 'answer',
  回答: 'answer',
  等待: 'wait',
  等: 'wait',
}
