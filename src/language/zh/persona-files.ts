/** What the user is told about characters, their files and the settings file. */

export const personaFiles = {
  unnamed: '无名',
  nameless: 'persona.name：不能缺少，角色得有个名字',
  notAPersona: 'persona 应为角色 id、文件路径或一个对象',
  proseTooLong: (most: number) => `人设太长，最多 ${most} 个字`,
  proseEmpty: '人设是空的，至少写一句这个角色是谁',
  noProse: (folder: string, id: string) => `${folder} 里没有 ${id}.md`,
  lastGood: (problem: string) => `${problem}。改好之前，先用上一个能用的版本`,
  ignoredInHeader: (file: string, why: string) => `${file} 开头有一行没有生效。${why}`,
  unusable: (file: string, why: string) => `人设的 ${file} 文件用不了（${why}）`,
  cannotWatch: (folder: string, why: string) => `没法监视 ${folder}（${why}），改了人设要重启才生效`,

  idNotText: '角色 id 应为文字',
  idIsPath: (typed: string) => `角色 id 里不能带路径，收到 ${typed}`,
  noSuchRole: (typed: string, choices: string) => `没有角色 ${typed}，可用：${choices}`,
  badCharacter: (most: number) => `角色名应为 1 到 ${most} 个字的文字`,
  badUser: (most: number) => `用户名应为 1 到 ${most} 个字的文字`,
  standingIn: (id: string, why: string) =>
    `角色 ${id} 用不了（${why}），暂时由别的角色代替，你的提醒照常会来，它的记忆没有动`,

  noFolder: '这个角色没有自己的文件夹，改动没处保存',
  tooMuch: (megabytes: number) => `内容太多，最多 ${megabytes} MB`,
  cannotSave: (folder: string, why: string) => `没法保存到 ${folder}（${why}）`,
  isShipped: (id: string) => `${id} 是自带的角色，不能删除`,
  notShipped: (id: string) => `${id} 不是自带的角色，没有可以恢复的原版`,
  notAPicture: '这不是 PNG、JPEG、GIF 或 WebP 图片',
  badSticker: (most: number) => `表情的名字应为 1 到 ${most} 个字，不能带 / \\ : * ? " < > | [ ] 这些符号`,
  noSticker: (name: string) => `没有叫“${name}”的表情`,

  settingsNotAnObject: '设置应为一个对象',
  onlyInConfig: '只能在插件的配置里改',
  badSettings: (file: string, why: string) => `${file} 读不了（${why}）。文件没有动，改好之前，先用上一次能用的设置`,
  badOverride: (problem: string) => `settings.json 的 overrides.${problem}。这一项没有生效`,
  strayKey: (key: string) => `settings.json 的 ${key} 没有生效：设置要写在 "overrides" 里面`,
}
