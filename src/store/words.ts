/** What the store tells the user. `fill` puts a value in the place of each `%s`. */
import type { Phrase } from '../language/phrase.js'

export const SAYS = {
  notOurs: { zh: '不是本插件的格式', en: "not in this plugin's format" },
  notRead: { zh: '%s 不是本插件的格式%s，没有读取', en: "%s is not in this plugin's format%s, and was not read" },
  because: { zh: '（%s）', en: ' (%s)' },
  keptBeside: { zh: '原文件保持不动，以后的数据存在 %s', en: 'It stays as it is, and data is saved in %s from now on' },
  takenOver: { zh: '已接手 %s 里的旧数据', en: 'The earlier data in %s has been taken over' },
  notTakenOver: { zh: '%s 里的旧数据没能接手（%s）', en: 'The earlier data in %s could not be taken over (%s)' },
  backupOf: { zh: '%s 的备份', en: 'The backup of %s' },
  newer: {
    zh: '%s是更新的版本写的（格式 %s，这一版只认到 %s），不会改动它。升级之前，新的内容只留在内存里',
    en: '%s was written by a newer release (format %s; this one reads up to %s) and is left alone. Until you upgrade, anything new is kept only in memory',
  },
  useNewer: {
    zh: '它是更新的版本写的，请用那个版本来做',
    en: 'a newer release wrote it; use that release for this',
  },
  fromMemory: { zh: '已从内存恢复', en: 'It was restored from memory' },
  fromBackup: { zh: '已从备份恢复', en: 'It was restored from the backup' },
  missing: { zh: '%s 不见了，%s', en: '%s was missing. %s' },
  deleted: { zh: '%s 和它的备份都已被删除，从头开始', en: '%s and its backup were deleted, so this is a fresh start' },
  replaced: {
    zh: '%s 被换成了别的格式，它保持不动。数据%s，改存在 %s',
    en: '%s was replaced by a file of another format, which stays as it is. %s, and is now saved in %s',
  },
  missingAndDamaged: { zh: '不见了，备份已损坏', en: 'is missing, and its backup is damaged' },
  isDamaged: { zh: '已损坏（%s）', en: 'is damaged (%s)' },
  mended: { zh: '去掉 %s 里读不了的部分后继续使用', en: 'It is used without the unreadable parts of %s' },
  noBackup: { zh: '也没有可用的备份，只能从头开始', en: 'No backup can be used, so this is a fresh start' },
  damage: {
    zh: '%s %s，%s。损坏的文件留在旁边，名字里带 damaged',
    en: '%s %s. %s. The damaged file is kept beside it, with "damaged" in its name',
  },
  displaced: {
    zh: '没法保存的那段时间里 %s 另有内容，现在以它为准。只在内存里的那一份存到了 %s',
    en: 'While nothing could be saved, %s was changed from elsewhere, and now counts. What was only in memory is in %s',
  },
  linesLost: {
    zh: '%s 少了一些较早的聊天记录：文件被删除、截断或换掉了。聊天照常。如果有副本，把它改名为 %s，里面的记录会并回来',
    en: 'Older messages are missing from %s: it was deleted, cut short or replaced. The chat goes on. If you have a copy, name it %s and its messages are merged back in',
  },
  linesMerged: { zh: '%s 里的聊天记录已并入', en: 'The messages in %s have been merged in' },
  cannotSave: {
    zh: '没法保存 %s（%s）。聊天照常，新的内容先留在内存里，能写入时会自动补存',
    en: '%s cannot be saved (%s). The chat goes on: anything new is kept in memory, and saved as soon as it can be',
  },
  notSaved: { zh: '没法保存 %s（%s），这次的改动没有生效', en: '%s cannot be saved (%s), so nothing was changed' },
  folderGone: { zh: '它所在的文件夹不见了', en: 'its folder has gone' },
  notErased: { zh: '没能清除 %s（%s）', en: '%s could not be erased (%s)' },
  notDeleted: { zh: '没能删除 %s（%s）', en: '%s could not be deleted (%s)' },
  foreignStays: {
    zh: '%s 是别的程序的文件，没有清除，不需要的话请自己删掉',
    en: "%s is another program's file and was not erased. Delete it yourself if you do not need it",
  },
} as const satisfies Record<string, Phrase>
