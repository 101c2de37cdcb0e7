/** Chinese for what she is offered to tell of her own life. */
export const share = {
  /** They end at 5, 9, 11, 14, 17, 19 and 24 o'clock. */
  partsOfDay: ['夜里', '早上', '上午', '中午', '下午', '傍晚', '晚上'],
  partOf: (day: string | undefined, part: string): string => (day ?? '') + part,
  whens: { now: '刚才', earlier: '先前', lately: '前两天' },
  /** Earlier releases stored a half-told story with its time of day in front. */
  undated: (words: string): string => words.replace(/^(?:刚才|(?:昨天)?(?:夜里|早上|上午|中午|下午|傍晚|晚上))/, ''),
  /** In characters. A longer message brings a topic of its own. */
  longestLull: 8,

  followed: (title: string, words: string): string => `上回说${title}那事，${words}`,
  again: (words: string): string => `又来了，${words}`,
  offer: (offer: string): string => `${offer}（想说再说）`,
  untold: (words: string): string => `你还没跟对方讲过：${words}`,
  endingKept: '，这只是开头，你想卖个关子',
  notAgain: '，不是头一回了',
  strangers: (names: string): string => `对方还没听你介绍过：${names}`,
  finish: (ending: string): string => `刚才那事的结果对方还不知道：${ending}`,
  finishLater: (opening: string, ending: string): string => `上回的${opening}你只讲了一半，结果是${ending}`,
  saysLater: (opening: string, ending: string): string => `上回说${opening}\n${ending}`,
  improvise: '对方讲了自己的事，你此刻手边的小事还没说过',
  answersPost: (post: string, them: string): string => `${them}在回你发的动态“${post}”，内容已经看过了`,

  wish: (wish: string, stands: string): string => `你想${wish}，这一步还没跟对方讲过：${stands}`,
  past: (words: string): string => `处到现在，有件很少跟人提的旧事你愿意让对方知道了：${words}`,
  curious: (topic: string): string => `你有点好奇对方${topic}，除非已经聊过`,
  /** By topic. The model is given only the topic; the question is for the offline voice. */
  questions: {
    小时候的志向: '你小时候最想当什么',
    入行的经过: '你是怎么走上现在这条路的',
    有了长假的打算: '要是白给你一个月，你拿来干什么',
    跟家里人的相像: '你家里谁最像你',
    最好的朋友: '你最好的朋友是怎么认识的',
    舍不得的旧物: '有没有哪样东西你一直舍不得扔',
    长大的地方: '你长大的地方是什么样的',
    熬过难处的办法: '你难受的时候一般怎么熬过去',
    出格的经历: '你干过最出格的事是什么',
    想学的东西: '有什么事你一直想学又没学',
    最近的高兴事: '你最近一次特别高兴是什么时候',
    难忘的一顿饭: '哪顿饭你到现在还记得',
    被人误会的地方: '别人对你最大的误会是什么',
    私下的小毛病: '你有没有什么没人知道的小毛病',
    十年来的变化: '十年前的你看见现在的你会说什么',
    佩服的人: '你最佩服谁',
    对老了以后的想象: '你老了想住在哪儿',
    小时候怕的东西: '你小时候最怕什么',
    记了多年的话: '有没有哪句话你记了很多年',
    独处时的样子: '你一个人待着的时候都干些什么',
  } as Record<string, string>,
}
