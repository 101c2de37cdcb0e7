/** Chinese for changes: receipts and the log for the user, and what her cue says of a request. */
const FIELDS: Readonly<Record<string, string>> = { name: '称呼', gender: '性别', met: '怎么认识的', birthday: '生日' }
const GENDERS: Readonly<Record<string, string>> = { male: '男', female: '女', other: '其他' }
const was = (before: string): string => (before ? `（原来是：${before}）` : '')

/** Types a table of sentences on a change. */
const sentences = <Op extends string>(table: Record<Op, (after: string, before: string) => string>) => table
/** Why a request was not carried out, for the user and for her. `what` is quoted, or empty. */
const miss = (receipt: (what: string) => string, cue: (what: string) => string) => ({ receipt, cue })

export const changes = {
  field: (name: string, value: string): string => `${FIELDS[name]} ${name === 'gender' ? GENDERS[value] : value}`,
  more: (count: number): string => ` 等 ${count} 条`,

  /** A change that is not listed is told by what it leaves. */
  did: sentences({
    remember: (text) => `已记住：${text}`,
    wish: (text) => `以后照办：${text}`,
    revise: (after, before) => `已改为：${after}${was(before)}`,
    hide: (_, before) => `暂时不再提：${before}`,
    move: (after, before) => `改到 ${after}${was(before)}`,
    resume: (after) => `照常提醒：${after}`,
    cancel: (_, before) => `已取消：${before}`,
    profile: (after, before) => (after ? `已记下：${after}${was(before)}` : `已清除：${before}`),
    undo: (after, before) => (after ? `已恢复：${after}` : before ? `已撤销：${before}` : '已恢复那几句话'),
  }),
  flags: {
    closed: (text: string, on: boolean): string => `${on ? '已记为过去的事' : '仍然如此'}：${text}`,
    pinned: (text: string, on: boolean): string => `${on ? '已置顶' : '已取消置顶'}：${text}`,
    hushed: (text: string): string => `可以再提：${text}`,
  },
  updated: (text: string): string => `已更新：${text}`,
  /** Characters shown of what is forgotten: only enough to know it by. */
  forgottenLength: 20,
  hidden: (texts: string, lines: number): string => `已忘掉${texts ? `：${texts}，连同` : ''} ${lines} 句聊天记录`,
  forgotten: (texts: string): string => (texts ? `曾忘掉：${texts}` : '已彻底忘掉一件事'),
  howToUndo: '。7 天后彻底删除；想找回就说“撤销”',

  misses: {
    untimed: miss(
      (what) => `提醒${what}还没定上：缺个时间`,
      (what) => `这条提醒${what}还没定上，缺个时间：问几点，别空口答应`,
    ),
    past: miss(
      (what) => `提醒${what}没定上：那个时间已经过了`,
      (what) => `这条提醒${what}没定上，那个时间已经过了：照实说，问个新的时间`,
    ),
    full: miss(
      (what) => `${what}没存上：已经存满了，先删掉一些`,
      (what) => `存满了，这条${what}没存上：照实说`,
    ),
    unclear: miss(
      (what) => `没有改动：不确定${what}说的是哪一条`,
      () => '不确定说的是哪一条，什么都没动：问清楚，别说已经办了',
    ),
    vague: miss(
      (what) => `提醒${what}还没办：不确定说的是哪个时间`,
      (what) => `提醒${what}的时间拿不准，什么都没动：问清楚是哪天几点，别空口答应`,
    ),
    cannot: miss(
      (what) => `提醒${what}没办成：这种安排存不了，请换成具体的日子和钟点`,
      (what) => `这种时间安排存不了，${what}没办成：照实说，问具体的日子和钟点`,
    ),
    unread: miss(
      () => '提醒的事没存上：这句话没全读懂，什么都没动。请说简单些，比如“每天22:30提醒我喂药”“明天不用提醒我喂药了”',
      () => '对方说的提醒没办成，还没定上也没改：照实说没弄明白，请对方说简单些',
    ),
    none: miss(
      () => '没有改动：那个时间没有可改的提醒',
      () => '对方说的那个时间没有可改的提醒，什么都没动：照实说',
    ),
    secret: miss(
      () => '没有记：密码和密钥一律不保存',
      () => '密码你不记，这条没存：照实说',
    ),
    held: miss(
      () => '刚才说的提醒没有定上',
      () => '对方说的提醒没有定：别答应，也不用解释',
    ),
    missed: miss(
      () => '刚才有件事没存上。一句话只说一件，比如“明天三点提醒我交电费”“记住我不吃香菜”',
      () => '对方让你记、改、忘或提醒的事没办成：照实说没弄明白，请对方单独再说一遍',
    ),
  },
  cue: {
    stored: (item: string): string => `已定好：${item}`,
    moved: (item: string): string => `已改成：${item}`,
    cancelled: (item: string): string => `已取消：${item}`,
    done: (what: string): string => `刚办好的，以此为准：${what}`,
    forgotten: (them: string): string => `${them}让你忘的事已经删了：应一声，别复述，以后也不提`,
    confirm: '应一声，带上时间',
    noNeedToSay: '（不用再说）',
    cannotWriteFirst: '这里你没法主动发消息，到点只会出一条系统通知：照实说',
  },

  authors: {
    reading: '你在聊天里说的',
    rule: '你在聊天里说的',
    reply: '聊天里答应的',
    reflection: '聊完后整理的',
    care: '那次求助之后',
    page: '你在页面上改的',
    command: '你用命令改的',
    library: '程序改的',
    mcp: 'MCP 客户端改的',
    import: '导入的',
  },
  obstacles: {
    unknown: (id: number): string => `最近的改动里没有编号 ${id}`,
    undone: (id: number): string => `改动 ${id} 已经撤销过了`,
    final: (id: number): string => `改动 ${id} 不能撤销`,
    changed: (id: number): string => `改动 ${id} 之后又改过，请先撤销后面的`,
    over: (id: number): string => `改动 ${id} 的那一项已经不在了，不能撤销`,
    full: (id: number): string => `已经存满了，先删掉一些才能撤销改动 ${id}`,
  },
}
