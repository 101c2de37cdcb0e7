/** The phone's chat is known by its id, so that any part of the plugin can tell it without asking. */
export const PHONE_CHAT_PREFIX = 'mianmian-phone-'

export const isPhoneChat = (id: string): boolean => id.startsWith(PHONE_CHAT_PREFIX)
