/** English for characters, their files and the settings file. */
import type { personaFiles as zh } from '../zh/persona-files.js'

export const personaFiles: typeof zh = {
  unnamed: 'Nameless',
  nameless: 'persona.name: is missing, and a character needs a name',
  notAPersona: "persona should be a character's id, the path of a file, or an object",
  proseTooLong: (most) => `the character text is too long: ${most} characters at most`,
  proseEmpty: 'the character text is empty. Write at least a sentence on who this is',
  noProse: (folder, id) => `${folder} has no ${id}.md`,
  lastGood: (problem) => `${problem}. Until it is corrected, the last good version is used`,
  ignoredInHeader: (file, why) => `${file} has a line in its header that is not in effect. ${why}`,
  unusable: (file, why) => `The character's ${file} file cannot be used (${why})`,
  cannotWatch: (folder, why) => `${folder} cannot be watched (${why}), so an edit of a character needs a restart`,

  idNotText: "A character's id should be text",
  idIsPath: (typed) => `A character's id cannot be a path, as ${typed} is`,
  noSuchRole: (typed, choices) => `There is no character ${typed}. Choose from: ${choices}`,
  badCharacter: (most) => `A character's name should be text of 1 to ${most} characters`,
  badUser: (most) => `A user's name should be text of 1 to ${most} characters`,
  standingIn: (id, why) =>
    `The character ${id} cannot be used (${why}). Another stands in for now, and sends your reminders. Its memories are left alone`,

  noFolder: 'This character has no folder to save changes in',
  tooMuch: (megabytes) => `That is too much: ${megabytes} MB at most`,
  cannotSave: (folder, why) => `Nothing can be saved in ${folder} (${why})`,
  isShipped: (id) => `${id} comes with the plugin and cannot be removed`,
  notShipped: (id) => `${id} does not come with the plugin, so there is no original to restore`,
  notAPicture: 'This is not a PNG, JPEG, GIF or WebP picture',
  badSticker: (most) => `The name of a sticker should have 1 to ${most} characters, and none of / \\ : * ? " < > | [ ]`,
  noSticker: (name) => `There is no sticker called "${name}"`,

  settingsNotAnObject: 'Settings should be an object',
  onlyInConfig: "can be changed only in the plugin's config",
  badSettings: (file, why) =>
    `${file} is damaged (${why}). It is left as it is, and until it is corrected the last good settings are used`,
  badOverride: (problem) => `In settings.json, overrides.${problem}. It is not in effect`,
  strayKey: (key) => `In settings.json, ${key} is not in effect: settings go inside "overrides"`,
}
