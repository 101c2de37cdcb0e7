/** English for the `mianmian` command. */
import type { cli as zh } from '../zh/cli.js'

export const cli: typeof zh = {
  summaries: {
    demo: 'See what she does in half a minute, with no model and nothing saved',
    chat: 'Chat in the terminal, with the model if one is configured, or else in stock lines',
    serve: 'Stay on WeChat or Telegram, with no DSH',
    inspect: 'Show how the character is, and what it remembers',
    list: 'List the characters',
    import: 'Import a chat history, a character card, an old save or an export',
    imports: 'List the imported chat histories, or digest, pause or undo one',
    export: 'Export everything as JSON, or one --persona, to a file or the terminal',
    check: 'Check a persona, and show what the model would see',
    simulate: 'Live some weeks with several kinds of user, and show how the bond moves',
    mcp: 'Run the MCP server on standard input and output',
  },
  arguments: { import: '<file>', imports: '[number]', export: '[file]', check: '<id or file>' },
  options: {
    'state-dir': "The data folder; by default DSH's: $DSH_HOME/mianmian or ~/.dsh/mianmian",
    persona: "A character's id, or the path of its file; by default the one chosen in DSH",
    config: "A JSON file with the plugin's config keys, and modelUrl and model",
    link: 'Link a platform, or link it again',
    unlink: 'Unlink a platform, and exit',
    seed: 'The same seed gives the same life',
    days: 'Days to simulate, from 1 to 3650; 30 by default',
    user: 'Only one kind of user: kind, needy, rude or absent',
    language: 'The language to print in',
    temporary: 'Meet as strangers, and read and save nothing',
    overwrite: 'Replace what is there',
    chats: "Which of a history's conversations, such as 1,3-5 or all",
    me: 'Your name in it, where the file does not say which side is yours',
    her: "The AI in it was this character: take its words as the character's",
    digest: 'Have the model make memories of it (this costs money, and DSH or serve does it)',
    pause: 'Pause the digest',
    undo: 'Undo the import, with the memories that came only from it',
    json: 'Print JSON',
  },
  usage: (command = '<command>') => `Usage: mianmian ${command} [options]`,
  moreHelp:
    'First time: mianmian demo\nOptions: mianmian <command> --help\nVersion: mianmian --version\n中文：mianmian --language zh',
  seeHelp: 'See mianmian --help',
  wrongArguments: (why) => `Wrong arguments: ${why}`,
  noCommand: (name, known) => `There is no command ${name}. Use one of: ${known.join(', ')}`,
  noOption: (command, option) => `${command} has no option --${option}`,
  emptyOption: (option) => `--${option} must not be empty`,
  surplus: (argument) => `“${argument}” is one argument too many. Quote any with spaces.`,
  missing: (command, argument) => `${command} needs ${argument}`,
  notice: (text) => `[${text}]`,
  notSaved: (why) => `This was not saved: ${why}`,

  // inspect, list, import, export
  savedIn: (folder, isSaved) => `Saved in: ${isSaved ? folder : `nothing yet in ${folder}; this is a first meeting`}`,
  latestMemories: 'Latest memories:',
  agenda: 'Agenda:',
  saved: 'saved',
  tryIt: (id) => `Try it: mianmian chat --persona ${id}; in DSH: /mianmian-role ${id}`,
  toOverwrite: (conflict = 'it exists') => `${conflict}. To replace it, add --overwrite`,
  nothingSaved: (name, id, folder) => `Nothing of ${name} (${id}) is saved in ${folder}`,
  exported: (file, what = 'everything') => `Exported ${what} to ${file}`,

  // check
  sampleMessage: 'what are you up to',
  isSound: (name, id) => `${name} (${id}) is sound. The model would see:`,
  prose: 'Prose (system prompt)',
  standing: 'Standing instructions (system prompt)',
  cue: (sample) => `Briefing and cue (for a first message “${sample}”)`,
  withLength: (title, length) => `${title}, ${length} characters`,

  // simulate
  simulation: (name, id, days, seed) => `${name} (${id}), ${days} days, seed ${seed}`,
  users: {
    kind: 'comes every day, and is pleasant',
    needy: 'clings, and pesters when unanswered',
    rude: "is rude, and apologises in each month's last five days",
    absent: 'comes now and then, and is gone for weeks',
  },
  messages: (received, replies, firstTexts) =>
    `Messages: ${received} received, ${replies} replies, ${firstTexts} first texts`,
  ofThese: (stories, memories, leaves) =>
    `Of these: ${stories} own stories, ${memories} memories, ${leaves} errands or bedtimes`,
  day: (day) => (day ? `day ${day}` : 'at first'),
  moreStages: (count, last) => `- ${count} more changes, ending at: ${last}`,
  shares: { tones: 'Tones', lengths: 'Lengths', acts: 'Habits', emotions: 'Emotions showing' },
  none: 'none',
  level: (mean, lowest) => `${mean} on average, ${lowest} at the lowest`,
  memories: (count, milestones, kilobytes) =>
    `Memories: ${count}, with ${milestones} milestones; ${kilobytes} KB saved`,
}
