/** Chinese for what is wrong with a setting. */
export const config = {
  isObject: '配置应为一个对象，已全部改用默认值',
  ignored: (problem: string): string => `配置 ${problem}。这一项已按默认处理`,
  seed: '数字或文字',
  token: '应为不含空格的文字',
  id: '应为数字',
  address: '应为 http(s):// 开头的网址',
}
