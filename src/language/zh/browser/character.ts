/** The Character tab. */
export const character = {
  title: '角色',
  hint: '每个角色有自己的记忆和关系。换了之后最好新开一个会话。',
  inUse: '当前',
  switch: '切换',
  switchTo: (name: string) => `切换到${name}`,
  switchNow: (name: string) => `现在切换到${name}`,
  removeQuestion: (name: string) => `删除${name}的人设和图片？不能恢复。`,
  removeMemories: (name: string) => `连同${name}对你的记忆一起删掉`,
  dropCard: '把角色卡（PNG、JSON 或 CHARX）拖到这里',

  edit: (name: string) => `修改${name}`,
  parts: { prose: '人设', emotions: '情绪', data: '名字、作息和生活', avatar: '头像' },
  restore: (part: string) => `恢复自带的${part}`,
  restoreQuestion: (part: string) => `你改过的${part}会被删掉，不能找回。记忆和关系不受影响。`,

  picturesOf: (name: string) => `${name}的头像和表情`,
  changeAvatar: '换头像',
  addSticker: '添加表情',
  stickerName: '它表达什么？模型只看得到这个名字，如：委屈',
  add: '添加',
  removeSticker: (name: string) => `删除表情“${name}”？`,
}
