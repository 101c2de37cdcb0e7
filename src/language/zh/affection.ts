/** Chinese for affection and the relationship. */
import { dates } from './dates.js'

type Stages = Record<string, readonly [label: string, manner: string]>
const stages = <S extends Stages>(table: S): Record<keyof S, Stages[string]> => table

export const affection = {
  /** By the kind of relationship. The user is shown the label; the model gets both. */
  stages: {
    love: stages({
      estranged: ['闹僵了', '只剩客气'],
      stranger: ['刚认识', '还客气'],
      acquaintance: ['熟起来了', '有点好感'],
      friend: ['好朋友', '说话随便'],
      close: ['暧昧', '谁都没挑明'],
      devoted: ['恋人', '亲近又踏实'],
    }),
    friend: stages({
      estranged: ['闹僵了', '只剩客气'],
      stranger: ['刚认识', '还客气'],
      acquaintance: ['熟起来了', '聊得来'],
      friend: ['好朋友', '说话随便'],
      close: ['交心的朋友', '不见外'],
      devoted: ['至交', '什么都能说'],
    }),
    mentor: stages({
      estranged: ['失望了', '只讲本分'],
      stranger: ['刚开始教', '还在摸底'],
      acquaintance: ['摸清了脾气', '愿意多讲'],
      friend: ['信得过', '也肯说重话'],
      close: ['很器重', '亦师亦友'],
      devoted: ['倾囊相授', '引以为傲'],
    }),
    family: stages({
      estranged: ['有隔阂', '话很少'],
      stranger: ['是一家人', '但还生分'],
      acquaintance: ['常走动', '会惦记'],
      friend: ['亲近', '说话不绕弯'],
      close: ['很亲', '爱操心'],
      devoted: ['最亲的家人', '总是撑腰'],
    }),
    rival: stages({
      estranged: ['结了梁子', '寸步不让'],
      stranger: ['刚交手', '互相掂量'],
      acquaintance: ['老对手', '嘴上不服'],
      friend: ['服对方的本事', '照样较劲'],
      close: ['亦敌亦友', '有默契'],
      devoted: ['一生的对手', '彼此敬重'],
    }),
  },
  standing: (parts: readonly string[]): string => `关系：${parts.join('；')}（以这里为准，心里有数就行，别说出来）`,
  minor: '对方未成年。不管上面怎么写，你只是朋友，不暧昧，不撩',

  /** How many characters of an event are quoted. */
  quoteLength: 16,
  remembers: (moments: string): string => `心里记着：${moments}`,
  moment: ({ date, by, event, stings }: { date: string; by: string; event: string; stings: boolean }): string =>
    `${dates.date(date)}${by && `${by}说`}${event}${stings ? '（扎心）' : ''}`,
  dwells: (moment: string): string => `还想着${moment}`,
  stirred: (event: string, warmly: boolean): string => `想起上回的${event}，心里${warmly ? '一暖' : '一沉'}`,
  missing: (them: string, romance: boolean): string => `几天没聊，${romance ? '有点想' : '挺惦记'}${them}，不埋怨`,
  shy: '好久没聊，有点生分，不埋怨',
  apology: (them: string) => ({
    doubted: `${them}又道歉，你不太信了`,
    mended: `${them}道歉了，气消了`,
    eased: `${them}道歉了，气消了些`,
    fading: `${them}道过歉了，气还没全消`,
  }),
  slighted: (them: string): string => `被${them}敷衍了，有点别扭`,
  hurt: (them: string, event: string, angry: boolean): string =>
    `${event ? `为${event}` : `被${them}的话伤到了，还在`}${angry ? '生气' : '不痛快'}`,
  lift: (them: string, event: string, romance: boolean) => ({
    praise: '被夸了，心里受用',
    fond: `${romance ? '听了心里甜' : '听了挺高兴'}`,
    care: '被关心，心里一暖',
    joy: `替${them}高兴`,
    milestone: '这一刻你很在意',
    event: event ? `为${event}高兴` : '心情不错',
  }),
  weather: (them: string, romance: boolean) => ({
    cold: `最近对${them}有点心凉`,
    thawing: `对${them}的气在慢慢消`,
    drawn: romance ? `对${them}有点心动` : `跟${them}很投缘`,
    warm: `最近跟${them}处得热乎`,
  }),

  /** The one line for a model that plays the character from a card of its own. */
  injection: {
    stage: (them: string, stage: string): string => `你和${them}：${stage}`,
    minor: (them: string): string => `${them}未成年，不暧昧`,
    mood: (mood: string): string => `此刻：${mood}`,
    moment: (moment: string): string => `记着${moment}`,
  },

  /** What a caller that keeps the score is told was not granted, and why. */
  score: {
    held: (line: string, value: number, wanted: number, why: string): string =>
      `${line} 只到 ${value}，没到 ${wanted}：${why}`,
    lowest: '已到下限',
    highest: '已到上限',
    step: (most: number): string => `一步最多变 ${most}`,
    day: (most: number): string => `一天最多升 ${most}`,
    rise: (most: number, why: string, spentDays?: number): string =>
      `这一步最多升 ${most}，${spentDays ? `极端事件 ${spentDays} 天内只算一次，` : ''}${why}`,
    ceilings: {
      aftermath: '极端事件之后的几天只能小幅上升',
      extreme: '极端事件也有上限',
      warm: '再多只有极端事件才行',
      friendly: '再多需要 dynamics 先到 15',
      new: '再多需要 dynamics 先到 10 或 base 先到 40',
    },
    triggers: (most: number): string => `触发词只留 ${most} 个`,
    time: (time: string, early: boolean): string =>
      `time 按 ${time} 算：${early ? '不能早于上一次变化' : '不能晚于现在'}`,
    display: (given: number): string => `display ${given} 没有采用：它总是 base 与 dynamics 之和`,
  },
}
