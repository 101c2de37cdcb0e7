/** Choosing from a chat history, and the list of imports. */
export const histories = {
  pick: (name: string) => `把哪些对话交给${name}？`,
  filter: '按标题筛选',
  selectAll: (count: number) => `全选这 ${count} 段`,
  more: (count: number) => `还有 ${count} 段没有列出，可以筛选；全选也包括它们`,
  lines: (count: number) => `${count} 条`,
  side: '哪一方是你',
  wasHer: (name: string) => `和我聊的 AI 就是${name}，把它的话算作${name}说的`,
  take: (lines: number) => `导入 ${lines} 条`,
  taken: (name: string) => `已交给${name}。整理和撤销，在“数据”的“导入的聊天记录”里`,

  title: '导入的聊天记录',
  hint: '导入后就能搜到。“整理”会把它们发给模型，归纳成记忆，按 DeepSeek 的价格估算。',
  digest: { off: '没有在整理', wanted: '正在整理', retrying: '整理出错，稍后重试', done: '已整理' },
  noModel: '等着整理：需要模型，并且在设置里开着“整理记忆”',
  passed: (lines: number) => `跳过了 ${lines} 条`,
  price: (isRest: boolean, offPeak: number, peak: number) =>
    `整理${isRest ? '剩下的' : ''}大约 ${offPeak} 元，高峰时段 ${peak} 元`,
  progress: '整理进度',
  start: '整理',
  pause: '暂停',
  resume: '继续',
  undo: '撤销',
  undoQuestion: `会删掉这次导入的消息、它们的摘要，和只从它们得来的记忆，备份里的也删。后来在聊天里提到过的事还在，可以到“记忆”里搜出来忘掉。以后可以重新导入。`,
  undoYes: '撤销导入',
}
