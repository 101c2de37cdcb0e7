/** The words that WeFlow writes into an export of WeChat, whatever the user's language. */
export const WEFLOW = {
  text: '文本消息',
  reply: '引用消息',
  voice: '语音消息',
  /** Opens the quoted message, which follows a reply's own words. */
  quote: '[引用 ',
  /** Opens a voice message that was turned into text. */
  transcript: '[语音转文字]',
}
