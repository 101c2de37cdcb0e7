/** Choosing from a chat history, and the list of imports. */
import type * as zh from '../../zh/browser/histories.js'

const lines = (count: number): string => `${count} ${count === 1 ? 'message' : 'messages'}`

export const histories: typeof zh.histories = {
  pick: (name) => `Which conversations should ${name} have?`,
  filter: 'Filter by title',
  selectAll: (count) => `Select all ${count}`,
  more: (count) => `${count} more are not listed. The filter finds them, and selecting all takes them too.`,
  lines,
  side: 'Which of them is you',
  wasHer: (name) => `The AI in these chats was ${name}: take its words as ${name}'s`,
  take: (count) => `Import ${lines(count)}`,
  taken: (name) => `${name} has it. To digest or undo it, see Imported chats, under Data.`,

  title: 'Imported chats',
  hint: "They can be searched at once. A digest sends them to the model, which makes memories of them. The estimate uses DeepSeek's prices.",
  digest: { off: 'not being digested', wanted: 'digesting', retrying: 'digest failed, will retry', done: 'digested' },
  noModel: 'the digest waits for a model, with reflection on',
  passed: (count) => `${count} passed over`,
  price: (isRest, offPeak, peak) =>
    `Digesting${isRest ? ' the rest' : ''} costs about ¥${offPeak}, or ¥${peak} at peak hours`,
  progress: 'Digested',
  start: 'Digest',
  pause: 'Pause',
  resume: 'Resume',
  undo: 'Undo',
  undoQuestion: `This deletes the imported messages, their summaries and the memories that came only from them, in backups too. What has come up in chat since stays, until you forget it under Memories. You can import them again.`,
  undoYes: 'Undo the import',
}
