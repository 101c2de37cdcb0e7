/** English for why a request from a program, a command or the page was refused. */
import type * as zh from '../zh/operations.js'

export const should: typeof zh.should = {
  text: (subject) => `${subject} should be text`,
  count: (subject) => `${subject} should be a whole number, 0 or more`,
  function: (subject) => `${subject} should be a function`,
  clock: (subject) => `${subject} should be a function that returns epoch milliseconds`,
  lines: (subject) => `${subject} should return text, or a list of texts`,
}

export const operations: typeof zh.operations = {
  argument: (name) => name,
  theReply: 'The reply',
  theMessage: 'The message',
  theQuery: 'The query',
  aFile: 'a file in base64',
  anObject: 'an object',
  aSetting: 'text, a number, true or false',
  messageTooLong: (most) => `The message is too long, and was not sent to the model: ${most} characters at most`,
  noSuchNumber: (id) => `There is nothing with the number ${id}`,

  changedElsewhere: 'This has just been changed elsewhere, so nothing was saved. Save again to replace that change.',
  onlyInMemory: (why) => `The change is in force, but was not saved and would be lost in a restart: ${why}`,
  brokenProse: (file) => `Nothing was saved. First mend or delete this file: ${file}`,
  brokenEmotions: (file) => `Not saved. This file needs fixing first: ${file}`,
  axisExists: (name, key) => `There is an axis “${name}” (${key}) already.`,
  noWish: 'First say who the character is.',
  noModel: 'There is no model to write it. You can start from the template.',
  draftFailed: (why) => `The model failed (${why}). Try again, or start from the template.`,

  noEndpoint: (name) => `No such endpoint: ${name}`,
  failed: (why) => `That did not work: ${why}`,
  roleChanged: (name) => `The character is now ${name}, so nothing was changed.`,
  noHostVoice: 'DSH has no voice to use.',
  speechTooSlow: 'The voice took too long.',
  speechTooLarge: 'The audio is too long.',
  speechEmpty: 'The voice gave no audio.',
  switchedOff: 'She is switched off. Use /mianmian-on first',
  fileTooLarge: (file, megabytes) =>
    `${file}: the file is too large for the page, which takes ${megabytes} MB. For a larger one, run mianmian import in a terminal, or use /mianmian-import.`,
}
