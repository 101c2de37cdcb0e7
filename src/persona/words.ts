/** What is said to the user about personas and their files. `fill` puts a value in the place of each `%s`. */
import type { Phrase } from '../language/phrase.js'

export const SAYS = {
  youAre: { zh: '你是{{char}}。', en: 'You are {{char}}. ' },
  unnamed: { zh: '无名', en: 'Nameless' },
  notUtf8: {
    zh: '不是 UTF-8 文本，请在编辑器里另存为 UTF-8',
    en: 'this is not UTF-8 text. Save it as UTF-8 in your editor',
  },
  proseTooLong: { zh: '人设太长，最多 %s 个字', en: 'the character text is too long: %s characters at most' },
  proseEmpty: {
    zh: '人设是空的，至少写一句这个角色是谁',
    en: 'the character text is empty. Write at least a sentence on who this is',
  },
  noProse: { zh: '%s 里没有 %s.md', en: '%s has no %s.md' },
  notAPersona: {
    zh: 'persona 应为角色 id、文件路径或一个对象',
    en: "persona should be a character's id, the path of a file, or an object",
  },
  nameless: {
    zh: 'persona.name：不能缺少，角色得有个名字',
    en: 'persona.name: is missing, and a character needs a name',
  },
  lastGood: {
    zh: '%s。改好之前，先用上一个能用的版本',
    en: '%s. Until it is corrected, the last good version is used',
  },
  unusable: { zh: '人设的 %s 文件用不了（%s）', en: "The character's %s file cannot be used (%s)" },
  cannotWatch: {
    zh: '没法监视 %s（%s），改了人设要重启才生效',
    en: '%s cannot be watched (%s), so an edit of a character needs a restart',
  },
  noFolder: { zh: '这个角色没有自己的文件夹，改动没处保存', en: 'This character has no folder to save changes in' },
  tooMuch: { zh: '内容太多，最多 %s MB', en: 'That is too much: %s MB at most' },
  cannotSave: { zh: '没法保存到 %s（%s）', en: 'Nothing can be saved in %s (%s)' },
  idNotText: { zh: '角色 id 应为文字', en: "A character's id should be text" },
  idIsPath: { zh: '角色 id 里不能带路径，收到 %s', en: "A character's id cannot be a path, as %s is" },
  idAndName: { zh: '%s（%s）', en: '%s (%s)' },
  noSuchRole: { zh: '没有角色 %s，可用：%s', en: 'There is no character %s. Choose from: %s' },
  badCharacter: { zh: '角色名应为 1 到 %s 个字的文字', en: "A character's name should be text of 1 to %s characters" },
  badUser: { zh: '用户名应为 1 到 %s 个字的文字', en: "A user's name should be text of 1 to %s characters" },
  isShipped: { zh: '%s 是自带的角色，不能删除', en: '%s comes with the plugin and cannot be removed' },
  notShipped: {
    zh: '%s 不是自带的角色，没有可以恢复的原版',
    en: '%s does not come with the plugin, so there is no original to restore',
  },
  notAPicture: { zh: '这不是 PNG、JPEG、GIF 或 WebP 图片', en: 'This is not a PNG, JPEG, GIF or WebP picture' },
  badSticker: {
    zh: '表情的名字应为 1 到 %s 个字，不能带 / \\ : * ? " < > | [ ] 这些符号',
    en: 'The name of a sticker should have 1 to %s characters, and none of / \\ : * ? " < > | [ ]',
  },
  noSticker: { zh: '没有叫“%s”的表情', en: 'There is no sticker called "%s"' },
  mendFirst: { zh: '没有保存，请先改好或删掉 %s（%s）', en: 'Nothing was saved. First correct or delete %s (%s)' },
} as const satisfies Record<string, Phrase>
