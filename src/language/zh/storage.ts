/** What the user is told about stored files: a failure to read or save, or a recovery. */

export const storage = {
  /** By the operating system's error code. */
  causes: {
    ENOSPC: '磁盘已满',
    EDQUOT: '磁盘配额已用完',
    EFBIG: '文件超过了系统允许的大小',
    EROFS: '磁盘是只读的',
    EACCES: '没有权限',
    EPERM: '没有权限，或文件被别的程序占用',
    EBUSY: '文件被别的程序占用',
    ENOENT: '文件或文件夹不存在',
    ENOTDIR: '路径里有一段不是文件夹',
    EEXIST: '路径里有一段不是文件夹',
    EISDIR: '这是文件夹，不是文件',
  },
  reading: {
    withCode: (cause: string, code: string) => `${cause}，${code}`,
    tooLarge: (megabytes: number) => `文件太大，最多 ${megabytes} MB`,
    notAFile: '不是普通文件',
    notUtf8: '不是完整的 UTF-8 文本，请在编辑器里另存为 UTF-8',
    empty: '文件是空的',
    /** `line` is 0 if it is not known. */
    notJson: (line: number, detail: string) =>
      `第 ${line} 行附近不是有效的 JSON，请检查逗号、引号和括号，也不能写注释（${detail}）`,
    notAnObject: '内容不是一个对象',
  },
  recovery: {
    notOurs: '不是本插件的格式',
    notRead: (file: string, why: string) => `${file} 不是本插件的格式${why && `（${why}）`}，没有读取`,
    keptBeside: (sibling: string) => `原文件保持不动，以后的数据存在 ${sibling}`,
    takenOver: (file: string) => `已接手 ${file} 里的旧数据`,
    notTakenOver: (file: string, why: string) => `${file} 里的旧数据没能接手（${why}）`,
    theFile: (file: string) => `${file} `,
    backupOf: (file: string) => `${file} 的备份`,
    newer: (which: string, version: number, known: number) =>
      `${which}是更新的版本写的（格式 ${version}，这一版只认到 ${known}），不会改动它。升级之前，新的内容只留在内存里`,
    fromMemory: '已从内存恢复',
    fromBackup: '已从备份恢复',
    missing: (file: string, outcome: string) => `${file} 不见了，${outcome}`,
    deleted: (file: string) => `${file} 和它的备份都已被删除，从头开始`,
    replaced: (file: string, outcome: string, sibling: string) =>
      `${file} 被换成了别的格式，它保持不动。数据${outcome}，改存在 ${sibling}`,
    missingAndDamaged: '不见了，备份已损坏',
    isDamaged: (why: string) => `已损坏（${why}）`,
    mended: (parts: string) => `去掉 ${parts} 里读不了的部分后继续使用`,
    noBackup: '也没有可用的备份，只能从头开始',
    damage: (file: string, fault: string, outcome: string) =>
      `${file} ${fault}，${outcome}。损坏的文件留在旁边，名字里带 damaged`,
  },
  saving: {
    useNewer: '它是更新的版本写的，请用那个版本来做',
    folderGone: '它所在的文件夹不见了',
    displaced: (file: string, aside: string) =>
      `没法保存的那段时间里 ${file} 另有内容，现在以它为准。只在内存里的那一份存到了 ${aside}`,
    cannotSave: (file: string, why: string) =>
      `没法保存 ${file}（${why}）。聊天照常，新的内容先留在内存里，能写入时会自动补存`,
    notSaved: (file: string, why: string) => `没法保存 ${file}（${why}），这次的改动没有生效`,
    notErased: (file: string, why: string) => `没能清除 ${file}（${why}）`,
    notDeleted: (file: string, why: string) => `没能删除 ${file}（${why}）`,
    foreignStays: (file: string) => `${file} 是别的程序的文件，没有清除，不需要的话请自己删掉`,
  },
  journal: {
    linesLost: (file: string, copy: string) =>
      `${file} 少了一些较早的聊天记录：文件被删除、截断或换掉了。聊天照常。如果有副本，把它改名为 ${copy}，里面的记录会并回来`,
    linesMerged: (copy: string) => `${copy} 里的聊天记录已并入`,
    unreadable: (lines: number) => `聊天记录的文件里有 ${lines} 行读不了，已跳过`,
    cannotWrite: (why: string) => `没法读写聊天记录的文件（${why}）。新的记录先留在状态文件里，能写入时会自动补上`,
    notErased: (why: string) => `没能清除聊天记录（${why}）`,
    copyStays: (why: string) => `她已经不会再提了，但磁盘上还有没能清掉的副本（${why}）。能写入时会自动清掉`,
  },
}
