/** The phone's chat is known by its id, so that any host can leave it to the process that runs the phone. */
export const PHONE_CHAT_PREFIX = 'phone:'

export const isPhoneChat = (id: string): boolean => id.startsWith(PHONE_CHAT_PREFIX)

/** Release 1.1 ran the phone in a chat of DSH's, whose lines are still in the journal. */
export const wasSaidOnPhone = (chat: string): boolean => isPhoneChat(chat) || chat.startsWith('mianmian-phone-')
