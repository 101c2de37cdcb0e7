/** Why a chat history from another product cannot be read. */
export const histories = {
  noText: '这份聊天记录里没有文字消息。图片、语音、通话和转发的消息不会导入',
  noTimes: '这份聊天记录里没有读得懂的时间，排不进日历。请从原来的应用重新导出',
  html: '这是 HTML 格式的聊天记录。请在 Telegram Desktop 里重新导出，格式选 JSON，再导入 result.json',
  notUtf8: '这个文件不是 UTF-8 编码。请导入原始的导出文件，或另存为 UTF-8（Excel 里叫“CSV UTF-8”）',
  noColumn: (name: string) => `这个 CSV 缺少 ${name} 列`,
  atLine: (line: number, why: string) => `第 ${line} 行：${why}`,
  badLine: '不是一条完整的消息，文件可能被截断或改动过',
  badQuote: '引号没有配对，文件可能被截断或改动过',
  badValue: (field: string, value: string) => `读不懂 ${field} 的值“${value}”`,
  tooManyLines: (most: number) => `行数太多，最多 ${most} 行。请分几次导出`,
}
