/** An answer, her coming back, a text that she starts, or something that she promised for this time. */
export const DEBT_KINDS = ['reply', 'return', 'reach', 'reminder'];
