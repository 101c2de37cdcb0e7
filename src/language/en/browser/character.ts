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

  edit: (name) => `Edit ${name}`,
  parts: { prose: 'prose', emotions: 'emotions', data: 'name, routine and life', avatar: 'avatar' },
  restore: (part) => `Restore the shipped ${part}`,
  restoreQuestion: (part) => `Your version of the ${part} is deleted for good. Memories and the bond stay.`,

  picturesOf: (name) => `Avatar and stickers of ${name}`,
  changeAvatar: 'Change the avatar',
  addSticker: 'Add a sticker',
  stickerName: 'What does it say? The model sees only this name, as in: sulking',
  add: 'Add',
  removeSticker: (name) => `Remove the sticker “${name}”?`,
}
