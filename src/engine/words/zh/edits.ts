/** Chinese for refusals of a direct change. */
export const edits = {
  tooManyChats: (most: number): string => `已有 ${most} 个会话在等回复，不能再多了`,
}
