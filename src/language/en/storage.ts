/** English for failures and recoveries of stored files. */
import type { storage as zh } from '../zh/storage.js'

export const storage: typeof zh = {
  causes: {
    ENOSPC: 'the disk is full',
    EDQUOT: 'the disk quota is used up',
    EFBIG: 'the file is larger than the system allows',
    EROFS: 'the disk is read-only',
    EACCES: 'permission is denied',
    EPERM: 'permission is denied, or another program holds the file',
    EBUSY: 'another program holds the file',
    ENOENT: 'there is no such file or folder',
    ENOTDIR: 'part of the path is not a folder',
    EEXIST: 'part of the path is not a folder',
    EISDIR: 'this is a folder, not a file',
  },
  reading: {
    withCode: (cause, code) => `${cause}, ${code}`,
    tooLarge: (megabytes) => `the file is too large: ${megabytes} MB at most`,
    notAFile: 'this is not a plain file',
    notUtf8: 'this is not complete UTF-8 text. Save it as UTF-8 in your editor',
    empty: 'the file is empty',
    notJson: (line, detail) =>
      `not valid JSON near line ${line}. Check the commas, quotes and brackets; comments are not allowed (${detail})`,
    notAnObject: 'it does not hold an object',
  },
  recovery: {
    notOurs: "not in this plugin's format",
    notRead: (file, why) => `${file} is not in this plugin's format${why && ` (${why})`}, and was not read`,
    keptBeside: (sibling) => `It stays as it is, and data is saved in ${sibling} from now on`,
    takenOver: (file) => `The earlier data in ${file} has been taken over`,
    notTakenOver: (file, why) => `The earlier data in ${file} could not be taken over (${why})`,
    theFile: (file) => `${file}`,
    backupOf: (file) => `The backup of ${file}`,
    newer: (which, version, known) =>
      `${which} was written by a newer release (format ${version}; this one reads up to ${known}) and is left alone. Until you upgrade, anything new is kept only in memory`,
    fromMemory: 'It was restored from memory',
    fromBackup: 'It was restored from the backup',
    missing: (file, outcome) => `${file} was missing. ${outcome}`,
    deleted: (file) => `${file} and its backup were deleted, so this is a fresh start`,
    replaced: (file, outcome, sibling) =>
      `${file} was replaced by a file of another format, which stays as it is. ${outcome}, and is now saved in ${sibling}`,
    missingAndDamaged: 'is missing, and its backup is damaged',
    isDamaged: (why) => `is damaged (${why})`,
    mended: (parts) => `It is used without the unreadable parts of ${parts}`,
    noBackup: 'No backup can be used, so this is a fresh start',
    damage: (file, fault, outcome) =>
      `${file} ${fault}. ${outcome}. The damaged file is kept beside it, with "damaged" in its name`,
  },
  saving: {
    useNewer: 'a newer release wrote it; use that release for this',
    folderGone: 'its folder has gone',
    displaced: (file, aside) =>
      `While nothing could be saved, ${file} was changed from elsewhere, and now counts. What was only in memory is in ${aside}`,
    cannotSave: (file, why) =>
      `${file} cannot be saved (${why}). The chat goes on: anything new is kept in memory, and saved as soon as it can be`,
    notSaved: (file, why) => `${file} cannot be saved (${why}), so nothing was changed`,
    notErased: (file, why) => `${file} could not be erased (${why})`,
    notDeleted: (file, why) => `${file} could not be deleted (${why})`,
    foreignStays: (file) =>
      `${file} is another program's file and was not erased. Delete it yourself if you do not need it`,
  },
  journal: {
    linesLost: (file, copy) =>
      `Older messages are missing from ${file}: it was deleted, cut short or replaced. The chat goes on. If you have a copy, name it ${copy} and its messages are merged back in`,
    linesMerged: (copy) => `The messages in ${copy} have been merged in`,
    unreadable: (lines) => `${lines} lines of the journal file could not be read, and were passed over`,
    cannotWrite: (why) =>
      `The journal file cannot be read or written (${why}). New lines stay in the state file until it can`,
    notErased: (why) => `The journal could not be erased (${why})`,
    copyStays: (why) =>
      `She will not bring it up again, but a copy is still on the disk (${why}). It is removed as soon as that is possible`,
  },
}
