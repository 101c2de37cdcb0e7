/** Chinese for her emotions, and for what is wrong with a definition of one. */
export const emotion = {
  feeling: (cause: string, glad: boolean): string => `${cause && `因为“${cause}”`}${glad ? '挺高兴' : '不痛快'}`,
  /** By the band of an emotion. */
  degrees: ['', '有点', '很', '特别'],
  showing: (feeling: string, signs: string): string => `${feeling}（${signs}）`,

  faults: {
    twice: (name: string): string => `“${name}”写了两次`,
    text: '文字',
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
}
