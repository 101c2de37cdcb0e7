/** Chinese for her status, memories and the user's profile, as any host prints them. */
import { punctuation } from './punctuation.js'

const { aside } = punctuation

export const reports = {
  paces: {
    natural: '等几秒再回，走开最多五分钟',
    real: '和真人一样久，吃饭睡觉时可能很久不回',
    instant: '马上回，从不沉默',
  },
  channels: { text: '文字', image: '照片配几个字', emoji: '表情为主', voice: '语音条' },
  profileFields: { name: '称呼', gender: '性别', met: '怎么认识的', birthday: '生日' },
  genders: { male: '男', female: '女', other: '其他' },
  notGiven: '未填',
  you: '你',
  speakers: { user: '你', summary: '小结' },

  withYear: (day: string, year: string) => `${year}年${day}`,
  tomorrow: '明天',
  inSeconds: (seconds: number) => `${seconds} 秒后`,
  until: (when: string, inOtherZone: boolean) => `到${inOtherZone ? '你那边' : ''} ${when}`,
  stayingWithYou: '在陪着你',
  here: '在',

  labels: {
    character: '角色',
    time: '时间',
    doing: '正在',
    quiet: '没回的原因',
    bond: '关系',
    affection: '好感',
    energy: '精力',
    patience: '耐心',
    emotions: '情绪',
    memories: '记忆',
    voice: '回复来自',
    reply: '手机和终端的回复',
    glance: '先看一眼',
    reflect: '整理记忆',
    create: '生成角色',
    channel: '方式',
    pace: '节奏',
    textingFirst: '主动找你',
  },
  clock: (day: string, weekday: string, time: string, theirs: string | false) =>
    `${day} ${weekday} ${time}${aside(theirs && `你那边 ${theirs}`)}`,
  dayKinds: { workday: '工作日', weekend: '休息日', holiday: '假期' },
  affection: (display: number, base: number, lately: string) => `${display}（基础 ${base}，近来 ${lately}）`,
  pushed: '，被催烦了，歇一会儿或道个歉就好',
  memories: (count: number, turns: number) => `${count} 条，聊过 ${turns} 轮`,
  voices: { offline: '离线台词，不调用模型', model: '模型' },
  calls: (calls: number, failed: number, tokens: string | false) =>
    `${calls} 次调用${aside(failed > 0 && `${failed} 次失败`, tokens)}`,
  tokens: (input: number, cached: number, output: number) => `token：输入 ${input}，缓存 ${cached}，输出 ${output}`,
  neverWaits: 'delivery 是 plain，不会等待',
  textingFirst: {
    off: '关',
    plain: '开，但 delivery 是 plain，发不出来',
    notNow: (why: string) => `开，现在不会发（${why}）`,
    on: (quietHours: string) => `开，有事才找你（${quietHours} 不打扰）`,
  },

  marks: { pinned: '置顶', closed: '已经过去', milestone: '里程碑' },
  about: (name: string) => `${name}自己的事`,
  notedOn: (day: string) => `${day}记`,
  next: (when: string) => `下次${when}`,
}
