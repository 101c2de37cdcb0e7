/** Chinese for changes: receipts and the log for the user, and what her cue says of a request. */
const FIELDS: Readonly<Record<string, string>> = { name: '称呼', gender: '性别', met: '怎么认识的', birthday: '生日' }
const GENDERS: Readonly<Record<string, string>> = { male: '男', female: '女', other: '其他' }
const was = (before: string): string => (before ? `（原来是：${before}）` : '')

export const changes = {
  field: (name: string, value: string): string => `${FIELDS[name]} ${name === 'gender' ? GENDERS[value] : value}`,
  more: (count: number): string => ` 等 ${count} 条`,

  remember: (text: string): string => `已记住：${text}`,
  wish: (text: string): string => `以后照办：${text}`,
  did: {
    revise: (before: string, after: string): string => `已改为：${after}${was(before)}`,
    hide: (before: string, _after: string): string => `暂时不再提：${before}`,
    schedule: (_before: string, after: string): string => after,
    move: (before: string, after: string): string => `改到 ${after}${was(before)}`,
    skip: (_before: string, after: string): string => after,
    shift: (_before: string, after: string): string => after,
    pause: (_before: string, after: string): string => after,
    resume: (_before: string, after: string): string => `照常提醒：${after}`,
    done: (_before: string, after: string): string => after,
    cancel: (before: string, _after: string): string => `已取消：${before}`,
    profile: (before: string, after: string): string =>
      after ? `已记下：${after}${was(before)}` : `已清除：${before}`,
    undo: (before: string, after: string): string =>
      after ? `已恢复：${after}` : before ? `已撤销：${before}` : '已恢复那几句话',
  },
  flags: {
    closed: (text: string, on: boolean): string => `${on ? '已记为过去的事' : '仍然如此'}：${text}`,
    pinned: (text: string, on: boolean): string => `${on ? '已置顶' : '已取消置顶'}：${text}`,
    hushed: (text: string, _on: boolean): string => `可以再提：${text}`,
    other: (text: string, _on: boolean): string => `已更新：${text}`,
  },
  hidden: (texts: string, lines: number): string => `已忘掉${texts ? `：${texts}，连同` : ''} ${lines} 句聊天记录`,
  forgotten: (texts: string): string => (texts ? `曾忘掉：${texts}` : '已彻底忘掉一件事'),
  howToUndo: '。7 天后彻底删除；想找回就说“撤销”',

  /** `what` is quoted, or empty. */
  misses: {
    untimed: {
      receipt: (what: string): string => `提醒${what}还没定上：缺个时间`,
      cue: (what: string): string => `这条提醒${what}还没定上，缺个时间：问几点，别空口答应`,
    },
    past: {
      receipt: (what: string): string => `提醒${what}没定上：那个时间已经过了`,
      cue: (what: string): string => `这条提醒${what}没定上，那个时间已经过了：照实说，问个新的时间`,
    },
    full: {
      receipt: (what: string): string => `${what}没存上：已经存满了，先删掉一些`,
      cue: (what: string): string => `存满了，这条${what}没存上：照实说`,
    },
    unclear: {
      receipt: (what: string): string => `没有改动：不确定${what}说的是哪一条`,
      cue: (_what: string): string => '不确定说的是哪一条，什么都没动：问清楚，别说已经办了',
    },
    vague: {
      receipt: (what: string): string => `提醒${what}还没办：不确定说的是哪个时间`,
      cue: (what: string): string => `提醒${what}的时间拿不准，什么都没动：问清楚是哪天几点，别空口答应`,
    },
    cannot: {
      receipt: (what: string): string => `提醒${what}没办成：这种安排存不了，请换成具体的日子和钟点`,
      cue: (what: string): string => `这种时间安排存不了，${what}没办成：照实说，问具体的日子和钟点`,
    },
    unread: {
      receipt: (_what: string): string =>
        '提醒的事没存上：这句话没全读懂，什么都没动。请说简单些，比如“每天22:30提醒我喂药”“明天不用提醒我喂药了”',
      cue: (_what: string): string => '对方说的提醒没办成，还没定上也没改：照实说没弄明白，请对方说简单些',
    },
    none: {
      receipt: (_what: string): string => '没有改动：那个时间没有可改的提醒',
      cue: (_what: string): string => '对方说的那个时间没有可改的提醒，什么都没动：照实说',
    },
    secret: {
      receipt: (_what: string): string => '没有记：密码和密钥一律不保存',
      cue: (_what: string): string => '密码你不记，这条没存：照实说',
    },
    held: {
      receipt: (_what: string): string => '刚才说的提醒没有定上',
      cue: (_what: string): string => '对方说的提醒没有定：别答应，也不用解释',
    },
    missed: {
      receipt: (_what: string): string =>
        '刚才有件事没存上。一句话只说一件，比如“明天三点提醒我交电费”“记住我不吃香菜”',
      cue: (_what: string): string => '对方让你记、改、忘或提醒的事没办成：照实说没弄明白，请对方单独再说一遍',
    },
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
    unknown: (id: number | string): string => `最近的改动里没有编号 ${id}`,
    undone: (id: number | string): string => `改动 ${id} 已经撤销过了`,
    final: (id: number | string): string => `改动 ${id} 不能撤销`,
    changed: (id: number | string): string => `改动 ${id} 之后又改过，请先撤销后面的`,
    over: (id: number | string): string => `改动 ${id} 的那一项已经不在了，不能撤销`,
    full: (id: number | string): string => `已经存满了，先删掉一些才能撤销改动 ${id}`,
  },
}
