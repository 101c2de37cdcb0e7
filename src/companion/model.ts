/** How a host lends her its model for side calls. */

export type Purpose = 'glance' | 'reflect' | 'create'

export interface ModelCall {
  readonly purpose: Purpose
  readonly system: string
  readonly messages: readonly { readonly role: 'user' | 'assistant'; readonly content: string }[]
  readonly maxTokens: number
  /** Aborted at the time limit, and when she is closed. */
  readonly signal: AbortSignal
  /** The chat that it is about, where there is one, so that the host can use that chat's model. */
  readonly chat?: string
}

export interface Usage {
  readonly input: number
  readonly cached: number
  readonly output: number
}

/** Resolves to the model's text, with what it cost if the host knows. */
export type Model = (call: ModelCall) => Promise<string | { readonly text: string; readonly usage?: Usage }>
