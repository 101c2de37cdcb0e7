/** The Now and Feed tabs. */
export const now = {
  dayKinds: { workday: '工作日', weekend: '休息日', holiday: '假期' },
  inCare: '在陪着你',
  quietUntil: (why: string, time: string) => `${why}（到 ${time}）`,
  endWait: '不等了',
  next: '接下来',
  wholeDay: '今天的安排',
  energy: '精力',
  patience: '耐心',
  pushed: '被催烦了，歇一会儿或道个歉就好',
  lastCue: '上一条为什么那样回',
  noCue: '下一次回复之后，这里会显示模型收到的提示。',

  charts: (days: number) => `好感与情绪 · 近 ${days} 天`,
  chartsHint:
    '好感从 −150 到 150：陌生是 0，朋友 45 起，很亲近 75 起。情绪从 0 到 100，每个点是那一天的最高值，今天也是。没聊的日子留空。',
  affection: '好感',
  affectionSum: (base: number, recent: string, isCharted: boolean) =>
    `好感 = 基础${isCharted ? '（虚线）' : ' '}${base} ${recent}`,
  lately: '近来',
  today: '今天',
  pickDay: '查看哪一天',
  noCharts: '聊过两天之后，这里会画出走势。',

  feed: (name: string) => `${name}这些天`,
  noPosts: '还没有动态。聊过几次，日子过起来就有了。',
  reply: '回复',
  replyTo: (name: string) => `回复${name}`,
  replyHint: '会连同这条一起发到聊天里',
  send: '发送',
  sent: '已发到聊天里',
}
