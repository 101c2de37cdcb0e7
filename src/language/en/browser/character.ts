/** The Character tab. */
import type * as zh from '../../zh/browser/character.js'

export const character: typeof zh.character = {
  title: 'Characters',
  hint: 'Each has its own memories and bond. After a switch, it is best to start a new chat.',
  inUse: 'In use',
  switch: 'Switch',
  switchTo: (name) => `Switch to ${name}`,
  switchNow: (name) => `Switch to ${name} now`,
  removeQuestion: (name) => `Delete the persona and pictures of ${name} for good?`,
  removeMemories: (name) => `Also delete all that ${name} remembers of you`,
  dropCard: 'Drop a character card (PNG, JSON or CHARX) here',

  proseOf: (name) => `Prose of ${name}`,
  proseHint:
    'The model reads it every turn. {{user}} is you and {{char}} the character. Edits go to the data folder and outlast upgrades.',
  prose: 'Prose',
  saveProse: 'Save the prose',
  discardChanges: 'Discard changes',
  languageOf: (name) => `The language of ${name}`,
  languageHint: 'Instructions, lengths and the splitting of bubbles follow it.',
  parts: { prose: 'prose', emotions: 'emotions', data: 'routine and life', avatar: 'avatar' },
  restore: (part) => `Restore the shipped ${part}`,
  restoreQuestion: (part) => `Your version of the ${part} is deleted for good. Memories and the bond stay.`,

  picturesOf: (name) => `Avatar and stickers of ${name}`,
  changeAvatar: 'Change the avatar',
  addSticker: 'Add a sticker',
  stickerName: 'What does it say? The model sees only this name, as in: sulking',
  add: 'Add',
  removeSticker: (name) => `Remove the sticker “${name}”?`,
}
