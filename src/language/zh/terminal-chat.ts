/** What `mianmian chat` prints. */

export const terminalChat = {
  prompt: '你：',
  voice: (model?: string) => (model ? `模型：${model}。` : '离线台词，不调用模型。'),
  saved: (folder: string) => `存档在 ${folder}。`,
  notSaved: '这次不存档。',
  notAnswered: (cause: string) => `这条没能回复：${cause}`,
  asleep: (time: string) => `那边现在是 ${time}，多发两句就醒了。`,
  hint: '/help 看命令，/quit 结束。',
  unknownCommand: (name: string) => `没有 /${name} 这个命令，/help 看有哪些`,
  /** For each command, what follows its name and what it does. */
  commands: {
    act: ['', '做一个小动作'],
    mood: ['', '看心情，从 -1 到 1'],
    observe: ['<内容>', '记住一件事'],
    feedback: ['<praise|hug|poke|scold> [动作]', '回应一个动作，默认是上一个'],
    grow: ['', '进入下一个成长阶段，解锁新动作'],
    snapshot: ['', '看完整的状态'],
    help: ['', '看这些命令'],
    quit: ['', '结束，Ctrl+D 也行'],
  } satisfies Record<string, [string, string]>,
  labels: { act: '动作', mood: '心情', kept: '记住了', chances: '各动作的机会' },
  moods: { glad: '高兴', cross: '不痛快', even: '平常' },
  observeWhat: '要记住什么？例如 /observe 我不吃香菜',
  grown: (stage: number, acts: string) => `成长阶段：${stage}（最高 3）。动作：${acts}`,
}
