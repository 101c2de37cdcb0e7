/** What a shape says of a value that it refuses. */

export const shapes = {
  missing: (allowed: string) => `不能缺少，应为${allowed}`,
  wrong: (allowed: string, given: string) => `应为${allowed}，收到 ${given}`,
  wrongCount: (min: number, max: number, count: number) => `应有 ${min} 到 ${max} 项，现有 ${count} 项`,
  tooMany: (max: number, count: number) => `最多 ${max} 项，现有 ${count} 项`,
  noSuchField: (fields: string) => `没有这个字段，可用：${fields}`,
  givenTwice: '写了两次',
  reversedSpan: '第一个数不能大于第二个',

  list: '列表',
  object: '对象',
  text: '文字',
  textOfLength: (min: number, max: number) => `${min ? `${min} 到` : '不超过'} ${max} 个字的文字`,
  number: '数字',
  integer: '整数',
  atLeast: (kind: string, min: number) => `不小于 ${min} 的${kind}`,
  between: (kind: string, min: number, max: number) => ` ${min} 到 ${max} 的${kind}`,
  flag: ' true 或 false',
  oneOf: (words: string) => ` ${words} 之一`,

  givenList: '一个列表',
  givenObject: '一个对象',
  givenLongText: (start: string, length: number) => `${start}…（${length} 个字）`,
}
