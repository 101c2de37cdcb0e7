/** Chinese for importing a chat history, and for its digest. */
const PRODUCTS: Readonly<Record<string, string>> = {
  sillytavern: 'SillyTavern',
  chatgpt: 'ChatGPT',
  deepseek: 'DeepSeek',
  telegram: 'Telegram',
  wechat: '微信',
}

export const imports = {
  // For the model
  product: (id: string): string => PRODUCTS[id] ?? id,
  olderChat: (product: string, talks: number): string =>
    `下面是对方从${product}带来的旧聊天记录。你已有的记忆可能比它新，以新的为准：看得出已经过时的事加"over":true。标着名字的是对方和别人聊的，你不在场，那些话不是你说的，从里面不记us、bond、me。别人的事不是对方的事；别人说的事，lines里要有对方接话的那一行才记。工作问答不用记。talks挑要紧的写，至多${talks}条。`,
  toSomebody: (them: string, name: string): string => `${them}对‘${name}’说`,
  somebody: (name: string): string => `别人‘${name}’说`,

  // Refusals
  mustChoose: (chats: number) => `这份聊天记录有 ${chats} 段对话，还没有导入：要先选好导入哪些、哪一方是你`,
  noSuchChat: (number: number, chats: number) => `没有第 ${number} 段对话，一共 ${chats} 段`,
  noSuchSpeaker: (name: string, names: string) => `说话的人里没有“${name}”，有：${names}`,
  notTheirExport: (name: string) => `这份记录是别人导出的：里面的“${name}”是对方。请从你自己的账号导出`,
  neverHer: '这是和真人的聊天，对方的话不能算作角色说的',
  tooMuch: (lines: number, characters: number) => `一次最多导入 ${lines} 条消息、${characters} 个字，请少选几段对话`,
  journalFull: (most: number) => `存下的消息最多 ${most} 条，放不下这些了`,
  noRoom: (entries: number) => `记忆已有 ${entries} 条，剩下的位置留给你亲口说的事`,
  noSuchImport: (id: number) => `没有编号为 ${id} 的导入`,

  // The report
  into: (name: string) => `${name}的聊天记录：`,
  added: (lines: number, chats: number, product: string) =>
    `${product}：${chats} 段对话，${lines} 条消息，现在就能搜到`,
  known: (lines: number) => `${lines} 条消息以前导入过，没有重复添加`,
  hers: (name: string, lines: number) => `其中 ${lines} 条算作${name}自己说的`,
  notHers: (name: string) => `对方的话记在对方名下，不算${name}说的`,
  hushed: (lines: number) => `${lines} 条像是危急时刻的话，存下了，但不会被搜到或提起`,
  skipped: (count: number) => `整个文件里 ${count} 条没有文字的消息，比如图片和通话`,
  cut: (lines: number, most: number) => `${lines} 条消息里超过 ${most} 个字的部分`,
  price: (offPeak: number, peak: number) => `让模型把它们整理成记忆，大约 ${offPeak} 元（高峰时段 ${peak} 元）`,

  // Commands
  onThePage: '在设置页的“数据”里导入它，就能挑选；或者在终端里运行 mianmian import',
  digestOnThePage: '要整理或撤销：设置页的“数据”',
  lines: (count: number) => `${count} 条`,
  whichChats: '导入哪些？（如 1,3-5 或 all）',
  whichSide: (names: string) => `哪一方是你？（${names}）`,
  nothingYet: '还没有导入。',
  useChats: '用 --chats 1,3-5 或 --chats all 选择对话',
  useMe: (names: string) => `用 --me <名字> 说明哪一方是你：${names}`,
  badChats: '--chats 应该写成 1,3-5 或 all',
  toDigest: (which: string) => `要整理：mianmian imports --digest ${which}`,
  toUndo: (which: string) => `要撤销：mianmian imports --undo ${which}`,
  marked: '已记下要整理。命令行自己不调用模型：等 DSH（或带模型的程序）用着这个角色时才会进行',
  oneAction: '编号要和 --digest、--pause、--undo 中的一个一起给',
  rest: (percent: number, offPeak: number, peak: number) => `${percent}%，还要大约 ${offPeak} 元，高峰时段 ${peak} 元`,
  none: '现在没有导入的聊天记录',
  undone: (file: string, lines: number, entries: number) =>
    `已撤销 ${file}：删掉了 ${lines} 条消息、${entries} 条记忆。后来在聊天里提到过的事还在，可以到设置页的“记忆”里搜出来忘掉`,
  digest: { off: '没有在整理', wanted: '等着整理', retrying: '整理出错，稍后重试', done: '已整理' },
  passed: (lines: number) => `跳过了 ${lines} 条`,
}
