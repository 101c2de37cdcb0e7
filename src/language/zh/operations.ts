/** Chinese for why a request from a program, a command or the page was refused. */
export const should = {
  text: (subject: string) => `${subject}应为文字`,
  count: (subject: string) => `${subject}应为不小于 0 的整数`,
  function: (subject: string) => `${subject}应为一个函数`,
  clock: (subject: string) => `${subject}应为一个返回毫秒时间戳的函数`,
  lines: (subject: string) => `${subject}应返回文字，或文字的列表`,
}

export const operations = {
  /** An argument's name in code, as a subject for `should`. */
  argument: (name: string) => `${name} `,
  theReply: '回复',
  theMessage: '消息',
  theQuery: '要找的内容',
  aFile: ' base64 编码的文件',
  anObject: '对象',
  aSetting: '文字、数字、true 或 false',
  messageTooLong: (most: number) => `消息太长，最多 ${most} 个字，这条没有发给模型`,
  noSuchNumber: (id: string) => `没有编号为 ${id} 的一项`,

  changedElsewhere: '这里刚在别处改过，没有保存。看过之后再保存一次，就以你的为准',
  onlyInMemory: (why: string) => `改动已生效，但没能存下，重启就会丢：${why}`,
  brokenProse: (file: string) => `没有保存，请先改好或删掉这个文件：${file}`,
  brokenEmotions: (file: string) => `没有保存，请先改好这个文件：${file}`,
  axisExists: (name: string, key: string) => `已经有“${name}”（${key}）这条情绪轴了`,
  noWish: '先写几句这个角色是谁',
  noModel: '现在没有模型可用，没法自动生成。可以用模板自己写',
  draftFailed: (why: string) => `模型没有写成（${why}）。可以再试一次，或者用模板自己写`,

  noEndpoint: (name: string) => `没有这个接口：${name}`,
  failed: (why: string) => `没能完成：${why}`,
  roleChanged: (name: string) => `角色已经换成${name}，没有改动`,
  noHostVoice: 'DSH 没有可用的语音',
  speechTooSlow: '语音合成超时了',
  speechTooLarge: '合成的语音太长了',
  speechEmpty: '没有合成出声音',
  switchedOff: '角色已关闭，先用 /mianmian-on 打开',
  fileTooLarge: (file: string, megabytes: number) =>
    `${file}：文件太大，这里最多 ${megabytes} MB。更大的请在终端里用 mianmian import，或者用 /mianmian-import`,
}
