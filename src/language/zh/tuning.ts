/** Chinese for what the model reads of the tools that tune her emotions. */
export const tuning = {
  axes: (all: readonly { key: string; name: string }[]) =>
    all.map(({ key, name }) => `${key}（${name}）`).join('、') || '无',
  nudge: (axes: string) => `让你的一种情绪此刻升降。只在对方要求，或规则没接住明显的变化时用。现有的轴：${axes}`,
  nudged: (levels: readonly string[]) => `现在：${levels.join('，')}。别把数字说出来`,
  axis: '对方想给你加、改或删一种情绪时用。改的时候只写要改的项。情绪从0到100，到30才显出来；想让它慢慢消退就写decay。stages和tags用简短的中文',
  axisEdited: (key: string, removed: boolean, axes: string) =>
    `已${removed ? '删除' : '保存'} ${key}，下一轮生效。现有的轴：${axes}`,
  distill:
    '保存情绪规则，对方要求时才用。要从聊天里总结时：回看对方的哪些话牵动了你的哪种情绪，取会再出现的短词，近义的用|连成一条pattern，delta一般5到20，一次三到八条。缺的轴先用emotion_axis建。对方没说清空就别用replace。存好后用你的口气说一句改了什么',
  distilled: (counts: readonly string[]) => `已保存，下一轮生效。现有 ${counts.join('、')}`,
  notHere: '这个会话里不能用这个工具',
}
