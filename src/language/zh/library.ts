/** What the library's errors call an argument. */

export const library = { theReply: '回复' }
