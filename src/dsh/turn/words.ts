/** What the app says about a turn that has not gone as it should. */
import type { Phrase } from '../../language/phrase.js'

export const CAUSES = {
  key: { zh: 'API Key 没填或不对', en: 'the API key is missing or wrong' },
  signIn: {
    zh: 'DeepSeek 账号没登录或登录已过期',
    en: 'the DeepSeek account is signed out, or its sign-in has expired',
  },
  balance: { zh: '模型账户余额不足', en: "the model's account has no balance left" },
  busy: { zh: '模型那边太忙或出了故障', en: "the model's service is busy or down" },
  network: { zh: '连不上模型', en: 'the model cannot be reached' },
  timeout: { zh: '模型太久没有回应', en: 'the model did not answer in time' },
  empty: { zh: '模型没写出能发的话', en: 'the model wrote nothing that could be sent' },
  content: { zh: '内容被模型服务拦下了', en: "the model's provider blocked the content" },
  refused: { zh: '模型拒绝了这次请求', en: 'the model refused the request' },
  unsaved: { zh: '数据存不下来', en: 'her data cannot be saved' },
  other: { zh: '模型出错了', en: 'the model failed' },
} as const satisfies Record<string, Phrase>

export const withDetail = ({ zh, en }: Phrase, detail: string): Phrase => ({
  zh: `${zh}（${detail}）`,
  en: `${en} (${detail})`,
})

export const notAnswered = ({ zh, en }: Phrase): Phrase => ({
  zh: `这条暂时没能回复：${zh}。消息已经收到，稍后会再试。`,
  en: `No reply for now: ${en}. Your message has arrived, and she will try again.`,
})

export const workNotAnswered = ({ zh, en }: Phrase): Phrase => ({
  zh: `这条没能回答：${zh}。发 /mianmian-redo 可以重试。`,
  en: `No answer: ${en}. Send /mianmian-redo to try again.`,
})

/** `opening`: the first words of the user's message, if that is what was refused. */
export const withheldNotice = (opening?: string): Phrase => ({
  zh: `模型服务拒收了${opening ? `“${opening}”这条消息` : '这个会话里的一段内容'}。它还在记录里，但以后不再发给模型，其余照常。`,
  en: `The model's provider refused ${opening ? `the message “${opening}”` : 'a part of this chat'}. It stays in the record but is no longer sent to the model. The rest goes on.`,
})

export const TASK_WITHHELD: Phrase = {
  zh: '模型服务拒收了这条消息，以后不再把它发给模型。可以换个说法再问。',
  en: "The model's provider refused this message, so it is no longer sent to the model. You could ask in other words.",
}

export const NOTHING_TO_SEND: Phrase = {
  zh: '这次没有回复：模型两次都没写出能发的话。可以用 /mianmian-redo 让它重来。',
  en: 'No reply this time: twice the model wrote nothing that could be sent. /mianmian-redo tries again.',
}

export const messageUnsaved = ({ zh, en }: Phrase): Phrase => ({
  zh: `出了点故障，这条消息直接交给了模型回复，里面的事不会被记住，提醒也没有设上：${zh}`,
  en: `After a fault this message went straight to the model. Nothing in it is remembered, and no reminder is set: ${en}`,
})

export const replyUnsaved = ({ zh, en }: Phrase): Phrase => ({
  zh: `这一轮还没存下来，会接着试。存上之前关掉 DSH，这一轮记下的事和设的提醒会丢：${zh}`,
  en: `This turn is not saved yet, and will be tried again. If DSH closes first, its memories and reminders are lost: ${en}`,
})

export const OFFLINE = {
  label: {
    zh: '离线模式：回复由预设台词拼成，没有调用模型。设置 DEEPSEEK_API_KEY 并关掉 offline 后才是真正的对话。',
    en: 'Offline: replies are put together from stock lines, with no model. Set DEEPSEEK_API_KEY and switch offline off for a real conversation.',
  },
  refusal: {
    zh: '离线模式没有模型可用，只能闲聊。设置 DEEPSEEK_API_KEY 并关掉 offline 后再试。',
    en: 'Offline there is no model, so she can only chat. Set DEEPSEEK_API_KEY, switch offline off and try again.',
  },
  summary: { zh: '（离线模式：更早的聊天没有摘要。）', en: '(Offline: there is no summary of the earlier chat.)' },
} as const satisfies Record<string, Phrase>

export const chatTitle = (name: string): Phrase => ({ zh: `和${name}聊天`, en: `Chat with ${name}` })

/** For the model. Stands in for a cue that a fault has cost us: a parked turn goes on only if it is given a message. */
export const NO_CUE: Phrase = { zh: '请回复上面的消息。', en: 'Please answer the message above.' }
