/** The Data tab, and importing a file. */
import type * as zh from '../../zh/browser/data.js'

export const data: typeof zh.data = {
  export: 'Export',
  exportHint:
    'One file with every character and picture, all memories and saved conversations, and the settings. Import it on another computer to carry on. It has no phone login, but holds private things.',
  download: 'Download the export',

  import: 'Import',
  dropExport: 'Drop a chat history, an export, a card or emotion definitions here',
  chooseFile: 'Choose a file',
  importing: 'Importing…',
  oneAtATime: 'Import one file at a time.',
  unreadable: (file) => `${file} cannot be read.`,
  overwrite: 'Overwrite',
  imported: (name) => `Imported ${name}`,
  leftOut: 'Left out',

  erase: 'Erase',
  eraseHint: (name) =>
    `${name} forgets all about you. Your reminders (remove those under Agenda), other characters, persona files, settings and the chat logs in DSH stay.`,
  eraseButton: 'Erase…',
  eraseQuestion: (count, turns) =>
    `This deletes ${count} memories, your profile, plans and big days, the saved conversations, and the bond and habits of ${turns} turns, with the backups and exports in the data folder. It cannot be undone.`,
  eraseYes: 'Erase everything',
  erased: (name) =>
    `Erased. ${name} no longer knows you. Start a new chat, as the model still sees the log of an old one.`,
}
