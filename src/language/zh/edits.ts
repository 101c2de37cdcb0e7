/** Chinese for refusals of a direct change. */
export const edits = {
  tooManyChats: (most: number): string => `已有 ${most} 个会话在等回复，不能再多了`,
  twice: (name: string): string => `“${name}”写了两次`,
  noActs: '这个角色没有任何动作',
  noSuchAct: (name: string, known: readonly string[]): string => `没有“${name}”这个动作，可用：${known.join('、')}`,

  settings: {
    isObject: '配置应为一个对象，已全部改用默认值',
    ignored: (problem: string): string => `配置 ${problem}。这一项已按默认处理`,
    seed: '数字或文字',
    token: '应为不含空格的文字',
    id: '应为数字',
    address: '应为 http(s):// 开头的网址',
  },

  emotion: {
    badKey: (key: string): string => `“${key}”不能做轴名：请用文字或数字开头，只含文字、数字、_ 和 -，并避开保留字`,
    floorAboveCeil: (key: string, floor: number, ceil: number): string =>
      `“${key}”的 floor（${floor}）不能大于 ceil（${ceil}）`,
    restOutside: (key: string, value: number, floor: number, ceil: number): string =>
      `“${key}”平时的值（${value}）要在下限 ${floor} 和上限 ${ceil} 之间`,
    noMove: '要写 axis 和 delta，或者写 deltas',
    pair: '应为 ["轴名", 数值]',
    noSuchAxis: (name: string, known: readonly string[]): string =>
      `没有“${name}”这条情绪轴，${known.length > 0 ? `现有：${known.join('、')}` : '现在一条轴也没有'}`,
    rulesTooLong: (pattern: string): string => `不能用“${pattern}”：所有规则加起来太长了`,
    selfLink: 'from 和 to 不能是同一条轴',
    nothingGiven: 'rules、links、events、combos 至少要给一项',
    isObject: '情绪定义应为一个对象',
    isList: '应为列表',
    tooMany: (part: string, most: number): string => `${part}：最多 ${most} 项，后面的没有导入`,
    nudgedEnough: (name: string, by: number, most: number): string => `“${name}”这一轮已经变了 ${by}，一轮最多 ${most}`,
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
