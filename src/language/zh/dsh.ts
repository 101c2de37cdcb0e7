/** What the DSH plugin says for itself: why a turn went wrong, offline mode, and the check of the host's seams. */

const NO_WAITING = '（直接回复，不先发消息）'

export const dsh = {
  /** Why a reply has not come. Her state stores these keys. */
  causes: {
    key: 'API Key 没填或不对',
    signIn: 'DeepSeek 账号没登录或登录已过期',
    balance: '模型账户余额不足',
    busy: '模型那边太忙或出了故障',
    network: '连不上模型',
    timeout: '模型太久没有回应',
    empty: '模型没写出能发的话',
    content: '内容被模型服务拦下了',
    refused: '模型拒绝了这次请求',
    unsaved: '数据存不下来',
    other: '模型出错了',
  },
  causeWithDetail: (cause: string, detail: string) => `${cause}（${detail}）`,
  notAnswered: (cause: string) => `这条暂时没能回复：${cause}。消息已经收到，稍后会再试。`,
  workNotAnswered: (cause: string) => `这条没能回答：${cause}。发 /mianmian-redo 可以重试。`,
  /** `opening`: the first words of the user's message, if that is what was refused. */
  withheld: (opening?: string) =>
    `模型服务拒收了${opening ? `“${opening}”这条消息` : '这个会话里的一段内容'}。它还在记录里，但以后不再发给模型，其余照常。`,
  taskWithheld: '模型服务拒收了这条消息，以后不再把它发给模型。可以换个说法再问。',
  nothingToSend: '这次没有回复：模型两次都没写出能发的话。可以用 /mianmian-redo 让它重来。',
  messageUnsaved: (why: string) => `出了点故障，这条消息直接交给了模型回复，里面的事不会被记住，提醒也没有设上：${why}`,
  replyUnsaved: (why: string) => `这一轮还没存下来，会接着试。存上之前关掉 DSH，这一轮记下的事和设的提醒会丢：${why}`,
  /** Printed in every language on one line, since the user's is not known. */
  couldNotStart: (why: string) => `没能启动，这次不参与聊天：${why}`,
  presetDescription: '只聊天：不带工具和编程提示词，不思考，每轮花费最少。',

  offline: {
    label: '离线模式：回复由预设台词拼成，没有调用模型。设置 DEEPSEEK_API_KEY 并关掉 offline 后才是真正的对话。',
    noModel: '离线模式没有模型可用，只能闲聊。设置 DEEPSEEK_API_KEY 并关掉 offline 后再试。',
    summary: '（离线模式：更早的聊天没有摘要。）',
    chatTitle: (name: string) => `和${name}聊天`,
  },

  forModel: {
    /** Replaces a cue that a fault has cost us: a parked turn goes on only if it is given a message. */
    noCue: '请回复上面的消息。',
    withheld: '（这条被模型服务拒收，你看不到内容。别假装看过。）',
    earlierChat: '（更早的聊天已收起。这段不是对方发的，不用回应。）',
  },

  selfCheck: {
    nowPlain:
      '这个版本的 DSH 缺少插件要用的接口，已改为直接回复：不再等一会儿，也不会先发消息。详情见 /mianmian-status。',
    stepSkipped: '这个版本的 DSH 有个接口变了，插件跳过了用到它的那一步，聊天照常。详情见 /mianmian-status。',
    labels: {
      versions: '版本：',
      worked: '接口正常：',
      found: '接口已找到：',
      unused: '接口还没用到：',
      failed: '接口异常：',
    },
    /** What the user goes without when a seam fails. */
    costs: {
      step: NO_WAITING,
      stream: NO_WAITING,
      park: NO_WAITING,
      notice: '（提示改为附在回复后面）',
      preset: '（预设里选不到她）',
      page: '（聊天显示为 DSH 原样）',
      reopen: '（提醒改在别的会话里发）',
      'new-chat': '（她不能自己开新会话）',
      upload: '（聊天记录可能被 DSH 上传）',
    },
  },
}
