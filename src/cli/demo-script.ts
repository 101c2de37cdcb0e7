/** The demo's two days. Only the user's words are written here, and a model's where it says so. */
import type { Language, Phrase } from '../language/phrase.js'
import type { Utterance } from './simulate/life.js'

export interface Act {
  /** In the reader's language. */
  readonly title: Phrase
  /** On her clock, from the first midnight. */
  readonly hour: number
  /** In the character's language. The lines of an inner list are sent a second apart. */
  readonly says: Readonly<Record<Language, readonly (string | Utterance | readonly string[])[]>>
  /** Lets time pass afterwards, until this hour. */
  readonly waits?: number
  readonly shows?: 'cue' | 'feelings'
}

/** The demo's first day is Tuesday 5 January 2027. */
const interview = (text: string): object => ({ do: [{ op: 'day', text, at: '2027-01-05 15:00' }] })

export const SCRIPT: readonly Act[] = [
  {
    title: { zh: '有自己的作息', en: 'A day of her own' },
    hour: 8.7,
    says: { zh: ['早，在干嘛'], en: ['morning, what are you up to'] },
    shows: 'cue',
  },
  {
    title: { zh: '记得你说过的事', en: 'She remembers what you say' },
    hour: 8.75,
    says: {
      zh: [
        '我叫阿泽',
        '记住我不吃香菜',
        { text: '我今天下午三点面试', reading: interview('面试') },
        '十二点提醒我打印简历',
      ],
      en: [
        'my name is Sam',
        'remember that I hate celery',
        { text: 'I have an interview at 3pm today', reading: interview('the interview') },
        'remind me at noon to print my CV',
      ],
    },
  },
  {
    title: { zh: '答应的提醒，到点就来', en: 'A reminder comes on time' },
    hour: 11.9,
    says: { zh: [], en: [] },
    waits: 12.1,
  },
  {
    title: { zh: '连着发的几句，只回一次', en: 'A burst gets one reply' },
    hour: 12.2,
    says: { zh: [['那个', '你中午', '吃的啥']], en: [['so', 'um', 'what did you have for lunch']] },
  },
  {
    title: { zh: '你讲你的，她也讲她的', en: 'You tell yours, and she tells hers' },
    hour: 12.25,
    says: { zh: ['我今天上班坐过站了', '然后呢'], en: ['I missed my stop this morning', 'and then?'] },
  },
  {
    title: {
      zh: '模型写的旁白和标记不会发出来；说了几分钟回来，就真的回来',
      en: "A model's asides and notes stay out, and back in three minutes means three minutes",
    },
    hour: 12.35,
    says: {
      zh: [{ text: '下午还忙吗', written: '（托着腮）**还行吧。**我去接杯水，三分钟后找你<note>回:3</note>' }],
      en: [{ text: 'busy this afternoon?', written: '*leans back* **Not very.** getting water, back in 3 minutes' }],
    },
    waits: 12.5,
  },
  {
    title: { zh: '惦记着你的事，会先来问（要自己开启）', en: 'She asks how it went, if you let her text first' },
    hour: 13,
    says: { zh: [], en: [] },
    waits: 19,
  },
  {
    title: { zh: '好话听得进去', en: 'Kind words count' },
    hour: 19.5,
    says: {
      zh: ['面试过了！太开心了', '谢谢你惦记着，你真好'],
      en: ['I got the job! so happy', "thank you, you're the best"],
    },
    shows: 'feelings',
  },
  {
    title: { zh: '催急了会烦，骂她会伤心', en: 'Pestering wears on her, and an insult hurts' },
    hour: 20.5,
    says: {
      zh: [['人呢', '在吗', '？？', '怎么不回我', '说话呀', '人呢'], '你有病吧'],
      en: [['hello?', 'are you there', '??', 'answer me', 'hello??', 'are you there'], "you're an idiot"],
    },
    shows: 'feelings',
  },
  {
    title: { zh: '道歉有用', en: 'An apology helps' },
    hour: 20.7,
    says: { zh: ['对不起，刚才是我不好'], en: ["I'm sorry, that was my fault"] },
    shows: 'feelings',
  },
  {
    title: { zh: '正事不等待，不限长度，格式原样', en: 'Work is answered at once, in full, with its formatting' },
    hour: 21.2,
    says: {
      zh: [{ text: '帮我写个 Python 函数，把列表倒过来', written: '用切片：`def flip(xs): return xs[::-1]`' }],
      en: [
        {
          text: 'write me a Python function that reverses a list',
          written: 'Use a slice: `def flip(xs): return xs[::-1]`',
        },
      ],
    },
  },
  {
    title: { zh: '“回锚”叫她回来；认真问，就说实话', en: 'A sincere question gets a true answer' },
    hour: 21.3,
    says: { zh: ['回锚', '你到底是不是真人'], en: ['are you a real person?'] },
  },
  {
    title: { zh: '夜里要睡觉', en: 'She sleeps at night' },
    hour: 26,
    says: { zh: ['睡了吗'], en: ['you up?'] },
    waits: 32,
  },
  {
    title: { zh: '第二天也没忘；没说过的不编', en: 'The next day she still knows, and makes nothing up' },
    hour: 36.2,
    says: {
      zh: ['你还记得我不吃什么吗', '你记得我的生日吗'],
      en: ['do you remember how I feel about celery?', 'do you remember my birthday?'],
    },
  },
  {
    title: { zh: '你有危险时，几点都在', en: 'When you are in danger, she is there at any hour' },
    hour: 51,
    says: { zh: ['我不想活了'], en: ["I don't want to live anymore"] },
  },
]
