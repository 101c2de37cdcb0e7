/** What the DSH plugin says for itself, in English. */
import type { dsh as chinese } from '../zh/dsh.js'

const NO_WAITING = ' (she answers at once and never texts first)'

export const dsh: typeof chinese = {
  causes: {
    key: 'the API key is missing or wrong',
    signIn: 'the DeepSeek account is signed out, or its sign-in has expired',
    balance: "the model's account has no balance left",
    busy: "the model's service is busy or down",
    network: 'the model cannot be reached',
    timeout: 'the model did not answer in time',
    empty: 'the model wrote nothing that could be sent',
    content: "the model's provider blocked the content",
    refused: 'the model refused the request',
    unsaved: 'her data cannot be saved',
    other: 'the model failed',
  },
  causeWithDetail: (cause, detail) => `${cause} (${detail})`,
  notAnswered: (cause) => `No reply for now: ${cause}. Your message has arrived, and she will try again.`,
  workNotAnswered: (cause) => `No answer: ${cause}. Send /mianmian-redo to try again.`,
  withheld: (opening) =>
    `The model's provider refused ${opening ? `the message “${opening}”` : 'a part of this chat'}. It stays in the record but is no longer sent to the model. The rest goes on.`,
  taskWithheld:
    "The model's provider refused this message, so it is no longer sent to the model. You could ask in other words.",
  nothingToSend: 'No reply this time: twice the model wrote nothing that could be sent. /mianmian-redo tries again.',
  messageUnsaved: (why) =>
    `After a fault this message went straight to the model. Nothing in it is remembered, and no reminder is set: ${why}`,
  replyUnsaved: (why) =>
    `This turn is not saved yet, and will be tried again. If DSH closes first, its memories and reminders are lost: ${why}`,
  couldNotStart: (why) => `(could not start, and takes no part in chats: ${why})`,
  presetDescription: 'Just chat: no tools, no coding prompt and no thinking, so a turn costs the least.',

  offline: {
    label:
      'Offline: replies are put together from stock lines, with no model. Set DEEPSEEK_API_KEY and switch offline off for a real conversation.',
    noModel: 'Offline there is no model, so she can only chat. Set DEEPSEEK_API_KEY, switch offline off and try again.',
    summary: '(Offline: there is no summary of the earlier chat.)',
    chatTitle: (name) => `Chat with ${name}`,
  },

  forModel: {
    noCue: 'Please answer the message above.',
    withheld: '(The provider refused this, so you cannot see it. Do not pretend that you have.)',
    earlierChat: '(The earlier chat is folded away. This is not from them, and needs no answer.)',
  },

  selfCheck: {
    nowPlain:
      'This DSH lacks something that the plugin uses, so replies now come directly: no waiting and no texting first. See /mianmian-status.',
    stepSkipped:
      'Something has changed in this DSH, and the plugin skips the step that used it. Chat goes on. See /mianmian-status.',
    labels: {
      versions: 'Versions: ',
      worked: 'Seams that worked: ',
      found: 'Seams found: ',
      unused: 'Seams not needed yet: ',
      failed: 'Seams that failed: ',
    },
    costs: {
      step: NO_WAITING,
      stream: NO_WAITING,
      park: NO_WAITING,
      notice: ' (notices follow her replies instead)',
      preset: ' (her preset is not offered)',
      page: " (chats have DSH's own look)",
      reopen: ' (reminders come in another chat)',
      'new-chat': ' (she cannot start a chat)',
      upload: ' (DSH may upload her chats)',
    },
  },
}
