/** A chat history from another product, in the one form that every reader gives. */

export type Product = 'sillytavern' | 'chatgpt' | 'deepseek' | 'telegram' | 'wechat'

export interface Speaker {
  /** Unique in its conversation. */
  readonly id: string
  readonly name: string
}

export interface Said {
  /** The id of a speaker. */
  readonly by: string
  /** Epoch milliseconds. A line with no time of its own has its neighbour's. */
  readonly at: number
  readonly text: string
}

export interface Conversation {
  readonly title: string
  readonly speakers: readonly Speaker[]
  /** The id of the user among them, unless the file leaves that open. */
  readonly user?: string
  /** In the order of the conversation, and never empty. */
  readonly lines: readonly Said[]
}

export interface History {
  readonly product: Product
  readonly conversations: readonly Conversation[]
  /** How many messages had no text to take, such as pictures and calls. */
  readonly skipped: number
}
