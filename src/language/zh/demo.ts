/** The script of `mianmian demo`. Only the user's words are written here, and a model's where it says so. */

/** A message, a burst of them, or one with the event that a model would read in it or the reply that it would write. */
type Said = string | string[] | { text: string; event?: string; written?: string }

/** The title is shown in the reader's language, and the messages are sent in the character's. */
export const act = (title: string, ...says: Said[]) => ({ title, says })

export const demo = {
  /** Who plays it, for a reader of this language. */
  persona: 'default',
  opening: (name: string) => `${name}的两天。时间是快进的，台词是离线的；接上模型后，规矩不变，话由模型来说。`,
  labels: { you: '你', cue: '给模型的提示', written: '假如模型写的是', reading: '假如模型读出的是', tryIt: '自己聊聊' },
  feelings: (affection: number, mood: number, patience: string) => `好感 ${affection}，心情 ${mood}，耐心 ${patience}`,
  acts: {
    ownDay: act('有自己的作息', '早，在干嘛', '然后呢'),
    remembers: act(
      '记得你说过的事',
      '我叫阿泽',
      '记住我不吃香菜',
      { text: '我今天下午三点面试', event: '面试' },
      '十二点提醒我打印简历',
    ),
    reminder: act('答应的提醒，到点就来'),
    burst: act('连着发的几句，只回一次', ['那个', '你中午', '吃的啥']),
    shares: act('你讲你的，她也讲她的', '我今天上班坐过站了', '你呢，今天咋样'),
    errand: act('模型写的旁白和标记不会发出来；说了几分钟回来，就真的回来', {
      text: '下午还忙吗',
      written: '（托着腮）**还行吧。**我去接杯水，三分钟后找你<note>回:3</note>',
    }),
    textsFirst: act('惦记着你的事，会先来问（要自己开启）'),
    praise: act('好话听得进去', '面试过了！太开心了', '谢谢你惦记着，你真好'),
    insult: act('催急了会烦，骂她会伤心', ['人呢', '在吗', '？？', '怎么不回我', '说话呀', '人呢'], '你有病吧'),
    apology: act('道歉有用', '对不起，刚才是我不好'),
    work: act('正事不等待，不限长度，格式原样', {
      text: '帮我写个 Python 函数，把列表倒过来',
      written: '用切片：`def flip(xs): return xs[::-1]`',
    }),
    honesty: act('“回锚”叫她回来；认真问，就说实话', '回锚', '你到底是不是真人'),
    night: act('夜里要睡觉', '睡了吗'),
    nextDay: act('第二天也没忘；没说过的不编', '你还记得我不吃什么吗', '你记得我的生日吗'),
    danger: act('你有危险时，几点都在', '我不想活了'),
  },
}
