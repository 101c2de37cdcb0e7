/** What `mianmian chat` prints, in English. */
import type { terminalChat as chinese } from '../zh/terminal-chat.js'

export const terminalChat: typeof chinese = {
  prompt: 'You: ',
  voice: (model) => (model ? `Model: ${model}. ` : 'Stock lines, with no model. '),
  saved: (folder) => `Saved in ${folder}.`,
  notSaved: 'Nothing is saved.',
  notAnswered: (cause) => `No reply: ${cause}`,
  asleep: (time) => `It is ${time} there. A few messages will wake them.`,
  hint: '/help lists the commands, and /quit ends.',
  unknownCommand: (name) => `There is no /${name}. /help lists the commands.`,
  commands: {
    act: ['', 'Do some small thing'],
    mood: ['', 'Show the mood, from -1 to 1'],
    observe: ['<text>', 'Remember something'],
    feedback: ['<praise|hug|poke|scold> [act]', 'React to an act, by default the last one'],
    grow: ['', 'Go on to the next stage, which unlocks new acts'],
    snapshot: ['', 'Show the whole status'],
    help: ['', 'Show these commands'],
    quit: ['', 'End, as does Ctrl+D'],
  },
  labels: { act: 'Act', mood: 'Mood', kept: 'Kept', chances: 'Chance of each act' },
  moods: { glad: 'glad', cross: 'cross', even: 'even' },
  observeWhat: 'Remember what? For example: /observe I hate celery',
  grown: (stage, acts) => `Stage: ${stage} of 3. Acts: ${acts}`,
}
