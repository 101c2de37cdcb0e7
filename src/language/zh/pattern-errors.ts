/** Why a user's pattern is refused. */
export const patternErrors = {
  refused: (pattern: string, why: string): string => `不能用“${pattern}”：${why}`,
  tooLong: (most: number): string => `最多 ${most} 个字`,
  tooComplex: '太复杂了，请拆成几条，或减少重复的次数',
  nothingToFind: '里面没有要找的字',
  unfinished: '没写完',
  unopenedGroup: '多了一个右括号',
  unclosedGroup: '少了一个右括号',
  unclosedClass: '少了一个右方括号',
  badRange: '方括号里的范围不对',
  nothingToRepeat: '重复符号前面没有可以重复的字',
  reversedCount: '重复的次数写反了',
  nestedRepeat: '重复里面不能再套重复',
  lookaround: '不支持前后查找，否定的说法会自动避开',
  backReference: '不支持反向引用',
  unknownEscape: (written: string): string => `不认识 ${written}`,
}
