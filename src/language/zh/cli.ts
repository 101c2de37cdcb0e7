/** Chinese for the `mianmian` command. */
export const cli = {
  summaries: {
    demo: '半分钟看完她会些什么，不需要模型，也不动存档',
    chat: '在终端里聊天：配置了模型就用模型，否则用离线台词',
    serve: '不用 DSH，在微信或 Telegram 上一直在线',
    inspect: '看角色现在的状态和记忆',
    list: '列出有哪些角色',
    import: '导入聊天记录、角色卡、旧版的存档或导出的文件',
    imports: '列出导入过的聊天记录，或者整理、暂停、撤销其中一个',
    export: '把全部数据导出为 JSON，给了 --persona 就只导那一个；不给文件就打印出来',
    check: '检查一个人设，并显示模型会看到什么',
    simulate: '让角色和几种用户过一段日子，看关系和习惯怎么变',
    mcp: '在标准输入输出上运行 MCP 服务器',
  },
  /** The commands that take one: `<needed>` or `[optional]`. */
  arguments: { import: '<文件>', imports: '[编号]', export: '[文件]', check: '<角色或文件>' },
  options: {
    'state-dir': '数据文件夹，默认和 DSH 共用：$DSH_HOME/mianmian 或 ~/.dsh/mianmian',
    persona: '角色的 id，或人设文件的路径；默认是 DSH 里选的那个',
    config: 'JSON 配置文件：插件的配置项，加上 modelUrl 和 model',
    link: '连接或重新连接一个平台',
    unlink: '解除一个平台的连接，然后退出',
    seed: '随机种子：种子相同，经历就相同',
    days: '模拟多少天，1 到 3650，默认 30',
    user: '只模拟一种用户：kind、needy、rude 或 absent',
    language: '用哪种语言显示',
    temporary: '从头认识，聊完就忘，不读也不写存档',
    overwrite: '覆盖已有的',
    chats: '导入聊天记录里的哪几段对话，如 1,3-5 或 all',
    me: '文件没说哪一方是你时，你在里面的名字',
    her: '记录里的 AI 就是这个角色，把它的话算作角色说的',
    digest: '让模型把它整理成记忆（要花钱，由 DSH 或 serve 进行）',
    pause: '暂停整理',
    undo: '撤销这次导入，连同只从它得来的记忆',
    json: '输出 JSON',
  },
  usage: (command = '<命令>') => `用法：mianmian ${command} [选项]`,
  moreHelp:
    '第一次用：mianmian demo\n各命令的选项：mianmian <命令> --help\n版本：mianmian --version\nEnglish: mianmian --language en',
  seeHelp: '用法见 mianmian --help',
  wrongArguments: (why: string) => `参数不对：${why}`,
  noCommand: (name: string, known: readonly string[]) => `没有 ${name} 这个命令，可用：${known.join('、')}`,
  noOption: (command: string, option: string) => `${command} 没有 --${option} 这个选项`,
  emptyOption: (option: string) => `--${option} 不能是空的`,
  surplus: (argument: string) => `多了一个参数“${argument}”，带空格的要加引号`,
  missing: (command: string, argument: string) => `${command} 还缺 ${argument}`,
  notice: (text: string) => `【${text}】`,
  notSaved: (why: string) => `这次的内容没有存下：${why}`,

  // inspect, list, import, export
  savedIn: (folder: string, isSaved: boolean) => `存档：${folder}${isSaved ? '' : ' 里还没有，下面是初次见面的样子'}`,
  latestMemories: '最近的记忆：',
  agenda: '提醒和约定：',
  saved: '有存档',
  tryIt: (id: string) => `试试看：mianmian chat --persona ${id}；在 DSH 里：/mianmian-role ${id}`,
  toOverwrite: (conflict = '已经存在') => `${conflict}。确定要覆盖，请加 --overwrite`,
  nothingSaved: (name: string, id: string, folder: string) => `${folder} 里没有${name}（${id}）的存档`,
  exported: (file: string, what = '全部数据') => `已把${what}导出到 ${file}`,

  // check
  sampleMessage: '在干嘛',
  isSound: (name: string, id: string) => `${name}（${id}）没有问题。模型会看到：`,
  prose: '人设（系统提示）',
  standing: '常驻说明（系统提示）',
  cue: (sample: string) => `简报和提示（假如现在收到第一句“${sample}”）`,
  withLength: (title: string, length: number) => `${title}，${length} 字`,

  // simulate
  simulation: (name: string, id: string, days: number, seed: number | string) =>
    `${name}（${id}），${days} 天，种子 ${seed}`,
  users: {
    kind: '每天都来，待人和气',
    needy: '黏人，不回就催',
    rude: '没好气，每月最后五天来道歉',
    absent: '偶尔才来，一走几周',
  },
  messages: (received: number, replies: number, firstTexts: number) =>
    `消息：收到 ${received} 条，回复 ${replies} 次，先开口 ${firstTexts} 次`,
  ofThese: (stories: number, memories: number, leaves: number) =>
    `其中：讲自己的事 ${stories} 次，想起往事 ${memories} 次，走开或去睡 ${leaves} 次`,
  day: (day: number): string => (day ? `第 ${day} 天` : '起初'),
  moreStages: (count: number, last?: string) => `- 之后又变了 ${count} 次，最后：${last}`,
  shares: { tones: '语气', lengths: '长短', acts: '习惯', emotions: '显出情绪的时候' },
  none: '无',
  level: (mean: string, lowest: string) => `平均 ${mean}，最低 ${lowest}`,
  memories: (count: number, milestones: number, kilobytes: number) =>
    `记忆：${count} 条，其中里程碑 ${milestones} 条，存档 ${kilobytes} KB`,
}
