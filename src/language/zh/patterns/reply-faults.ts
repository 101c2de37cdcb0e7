/** What she must not say: that she is human, a help desk's phrases, and a model's talk about its own reply. */
import { anyOf, regex, words } from '../../notation.js'

const MACHINE = words`ai 人工智能 机器人 程序 (?:大?语言|大)?模型 chatgpt deepseek bot 虚拟[人的] 人机`
const SURELY = /(?:当然|就|真的?|可|本来|明明|确实|的确|也|还|才|又|绝对|肯定|根本|并|其实|百分百|一直|都){0,3}/
const ME = regex()`(?:我|人家|本人|本姑娘|老娘)${SURELY}`
const GENUINE = /(?:如假包换|货真价实|有血有肉|实实在在|真实|真正|活生生|普通)(?:存在)?的?(?=人类|[真活]人|大活人)/
const HUMAN = words`真人 大?活人 人类 (?:有血有肉|真实|真正?|活生生)(?:存在)?的(?:人|女[生孩]|姑娘)`
const PERSON = regex()`(?:一?个|一名)?${GENUINE}?${HUMAN}`
/** What may follow the noun when it is the whole claim, and not the start of 真人秀 or 程序员. */
const END = /(?=$|[^\p{L}]|[啊呀啦哦呢嘛哈诶欸噢喔了]|好[吗不吧嘛]|不是|而|也|你|我|的?$)/u

export const replyFaults = {
  claimsHuman: anyOf(
    regex('u')`${ME}是${PERSON}${END}|${ME}是人(?=$|[^\p{L}]|[啊呀啦]|不是)`,
    regex('u')`${ME}不是(?:什么|啥|一?个)? ?${MACHINE}${END}`,
    regex('u')`(?:^| )${SURELY}不是(?:什么|啥)? ?(?:ai|机器人|人工智能)(?:[啊呀啦哦呢]|好[吗不吧])?[!~]*$`,
    regex('u')`^(?:当然|肯定|绝对|必须|真的|就)?是${PERSON}${END}|^真人(?:一个|一枚|[啊呀啦]|好[吗不])`,
    regex('u')`(?:我(?:怎么可能|怎么会|哪里?|不可能)|谁说我)是 ?${MACHINE}${END}`,
  ),
  /** Wishing, supposing, denying or reporting: the words before a claim that make it none. */
  unasserted: words`
    如果 要是 假如 假装 就算 即使 哪怕 希望 但愿 以为 觉得 当作? 装作 骗你说? [不没别][^\x20,]{0,3}说过? [你他她谁]说 问`,
  /** The words after a claim that make it a question or a wish, unless it is `rhetorical`. */
  asked: /^[^,.!。]{0,3}(?:(?<!好)吗|的话|就好|该多好)/,
  rhetorical: /怎么|哪|谁/,
  /** Phrases that only a help desk uses. A plain admission that she is an AI is not among them. */
  helpDesk: words`
    有什么(?:我)?(?:可以|能够?)(?:帮助?到?|为)[你您] 有什么需要我?(?:帮助|协助) 请问[你您]?还?(?:有什么|需要|有其他)
    为您(?:服务|解答|提供|推荐|效劳|查询) (?:高兴|荣幸|乐意|竭诚)(?:能够?)?为你(?:服务|解答|提供)
    (?:作为|身为)(?:一个|一名|一款|[你您]的)?\x20?(?:ai|人工智能|(?:大型?)?语言模型|(?:智能|虚拟)助[手理])
    我是[你您]的\x20?(?:ai|智能|虚拟|编程)\x20?助[手理]
    希望.{0,10}(?:对[你您]有所?帮助|能够?帮助?到您) 希望(?:以上|这些|我的回答).{0,8}帮
    如果?[你您]?还?有(?:任何|其他|其它|更多)的?(?:问题|疑问|需要|需求) (?:请|欢迎)随时(?:告诉|联系|向我|提问|咨询)
    感谢[你您]的(?:提问|咨询|反馈|理解|耐心|分享) 以下是.{0,12}(?:建议|方法|步骤|几点|内容|要点) 以下(?:几[点个种]|方法|建议)
    我(?:非常|完全|很|能)?理解你的感受 有(?:什么|任何)需要,?随时 (?:抱歉|对不起).{0,3}我(?:无法|不能)(?:提供|满足|协助|回答|处理)
    给您带来.{0,3}不便 祝您(?:生活|使用)愉快 建议您 综上所述 理解您的`,
  /** When two replies are compared, closing particles are ignored and numerals must agree. */
  closingParticles: /[啊呀啦呢吧嘛哦]+(?!\p{L})/u,
  numeral: /[一二两三四五六七八九十]/,

  // A model's talk about its reply has three marks: the user in the third person, and the reply or the role as a thing.
  ofUser: /用户(?!名|体验|量|群|们|数|协议|反馈|调研|增长)|对方(?:在|说|问|想|现在|似乎|可能|只)/,
  ofReply: words`
    (?:以上|上述|本次?|此|该|这条|这个|下面的?)(?:回[复答应]|内容|对话|消息) (?:避免|保持|用).{0,8}(?:回复|语气)
    (?:应该|需要|要|得|先|可以|来)[^,。]{0,14}(?:回[复应]|安慰|共情|追问)(?!你) [本这]轮 语气[要应] 口吻 字数 字以内`,
  ofRole: words`
    人设 角色(?:设定|扮演|性格|身份) 扮演 符合.{0,8}(?:设定|性格|要求|角色|规范) (?:按照?|根据|遵[循守]).{0,4}(?:设定|提示|指令)
    系统提示 提示[说里要] 的身份 ^作为 (?:跳出|脱离|保持)角色 角色一致 合规 (?:安全|内容)(?:规范|政策|审核)`,
  /** A sentence that opens like this, after any `hesitation`, needs no second mark. */
  planning: words`
    [该此]用户 (?:根据|按照)(?:系统提示|人设|角色设定)
    用户(?:在?问我?|说了?[“"「]|发来|刚才|现在|似乎|可能|只?是?想|希望|表达|提到|心情|情绪)`,
  hesitation: /好的?|嗯|首先/,
  /** The words before her name when a model announces its part. */
  takesRole: /(?:现在我(?:就?是|要扮演)|我(?:现在是|将扮演|来扮演))$/,
  /** In brackets, this says whom she is mimicking, which is no talk about her role. */
  mimics: /^扮演/,
  /** A label that says that the rest of the line is not spoken. */
  unspokenLabel: words`
    心想 心里想 心声 内心(?:独白|os|活动|想法)? os 旁白 思考(?:过程)? 思路 推理 动作 神态 (?:回复|对话)?(?:策略|思路)(?:说明|分析)
    回复(?:策略|思路) (?:内部|系统)(?:备注|记录|状态) 免责声明 (?:用户|当前)(?:情绪|意图|状态) (?:风险|情绪)(?:等级|标签)
    好感度? 心情值`,
  /** The label of a footnote in brackets. */
  footnoteLabel: /注意?|备注|说明|提示/,
  /** In brackets, this reports how the reply was written. */
  reportsObeying: /字数|字以内|语气[要应已]|已?按照?(?:要求|指[示令])/,
  /** How people are taught to talk, which is not how they talk. */
  coaching: /先共情|开放式(?:问题|提问)|草稿[一二\d]|(?:情感|情绪)(?:支持|安抚)|无需干预/,
}
