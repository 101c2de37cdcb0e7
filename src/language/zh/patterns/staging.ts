/** How a model dresses up a reply: as a script, as a story, or in markup. */
import { NONE, regex } from '../../notation.js'
import { SURNAMES } from './grammar.js'

export const staging = {
  // Scripts.
  /** Labels for the model's own lines and for the user's. */
  modelLabel: /助手|角色|回复|(?:消息|气泡)\d/,
  userLabel: /用[户戶]/,
  /** An assistant hands over what it wrote with a `preface`, a word for `reply` and a colon. */
  preface: /(?:以下|下面)是.{0,16}|最终|正式/,
  reply: /回[复覆答]/,
  nameLike: regex('u')`^(?:(\p{sc=Han})\1|[小阿]\p{sc=Han}|[${SURNAMES}]\p{sc=Han}{1,2})$`,
  /** Shaped like a name, but a common word, or someone whom she is quoting. */
  notHerName:
    /[姐哥妈爸爷奶叔姨总师板宝]|^[哈嘿呵嘻嗯呜哦啊好对谢想看说问听试等猜讲聊喂]|^(?:小[结心声说时计吃票组区]|何[况必时]|范[围例文]|顾[客问]|陈述|罗列|王[炸道者]|黄[金历牌])/,
  /** Ends the manner in which words inside a direction are said: （小声：其实我也想去）. */
  voiced: /[说问道喊声咕囔喃]$/,
  /** Text that ends in a particle, where speech pauses. */
  pause: /[呀啦吧哦嘛呢啊吗]$/,
  /** Text that ends in no word that a bracket could explain. */
  nothingToGloss: /[呀啦吧哦嘛呢啊吗喵] ?$/,
  /** A word that has a capital even in mid-sentence. */
  alwaysCapital: NONE,

  // Stories.
  thirdPerson: /^(?:[她他]|少女|女孩)/,
  firstPerson: /^我/,
  /** People whom she tells of. */
  somebodyElse: /^.{0,2}(?:[姐哥妈爸爷奶叔姨]|老[板师]|同[事学]|室友|朋友|领导|师傅|客户)/,
  /** What a narrator does not write: the present of a chat, and its particles. */
  chatty: /[吗吧啊呢啦嘛哦呀哈](?!\p{L})|[今昨明][天晚早]|刚才|上次|居然|竟然|[跟对和问朝冲给]我|我[妈爸们]/u,
  says: /[说问答]道?/,
  /** Brings in a quotation without any punctuation. */
  leadsToQuote: /[说道问]$/,
  /** The grammar of a described action, in a clause of narration and in emphasised words. */
  describes: /[了着地][^,]/,
  emphasisedAction: /[了着地]|(.)\1/,
  /** Shows that emphasised words are said to the user. */
  addressesUser: /[把你我]/,

  // Markup.
  /** The names of tags around reasoning, and around what she does say. */
  reasoningTag: /思考/,
  speechTag: /回复|正文/,
  /** The words before and after a tag that a sentence is about. */
  beforeMention: /[用是在以和与如到成]$/,
  afterMention: /^ ?(?:标[签记]|之[间后前]|[和与或的里中内时后]|开头|结[束尾])/,
  /** Wording that only a cue has. */
  cueWording: /。|^\d\d:\d\d .*，|\d字(?:左右|以内)|^你这会儿../,
  /** A picture, a sticker or a voice message in the wrong brackets. */
  wideChannel: /【(?:[图圖]片|表情|[语語]音)[:：][^【】[\]\n]{1,1000}】/,
  /** A line break that was spelt out. Between Chinese words it is no part of a path, or of markup being talked about. */
  speltBreak: /(?<=[\p{sc=Han}。！？])(?<![用写个是加])(?:<br ?\/?>|\\n){1,2}(?=\p{sc=Han})/u,
  /** A word struck through in mid-sentence. The tildes of 好呀~~ only draw out a particle. */
  struckWord: /(?<![~呀啦吧哦嘛呢啊哈嗯好安])~~\p{L}{1,6}(?<![呀啦吧哦嘛呢啊哈])~~(?=\p{L})/u,
}
