/** Chinese for leaving and coming back. */

export const leave = {
  ownReturn: '你说过这会儿回来，现在回来了',
  laterThanPromised: '比说好的晚了',
  sawOnWaking: '才看到睡着时来的消息',
  sawLate: '隔了好一会儿才看到消息',
  bedtime: (why: string): string => `最后说你${why}`,
  errand: (why: string, minutes: number): string => `聊得不要紧的话，最后说你要${why}，约${minutes}分钟`,
  offRoutine: {
    woken: '被叫醒了，还躺着',
    keptUp: '过了睡觉的点还在聊',
    bedtime: '困得撑不住，要去睡了',
    steppedAway: '走开一会儿',
  },
}
