/** What `mianmian serve` asks and prints, in English. */
import type { serve as zh } from '../zh/serve.js'

export const serve: typeof zh = {
  badConfig: (file, why) => `Not started, as the config ${file} has a fault: ${why}`,
  damagedModel: (file) => `${file} cannot be read. Delete it, and mianmian serve asks for the model again.`,
  needsModel:
    'There is no model yet. Set MIANMIAN_API_KEY (or for DeepSeek, DEEPSEEK_API_KEY), or run mianmian serve once in a terminal.',
  needsPhone:
    'No phone is linked yet. Run mianmian serve once in a terminal, or put telegramToken and telegramOwner in the config.',
  whichAddress: (usual) => `The address of the model's API (Enter for ${usual}):`,
  whichModel: (usual) => `The model's name (Enter for ${usual}):`,
  whichKey: 'The API key (not shown as you type):',
  modelFailed: (why) => `A trial call failed: ${why}. Please try again.`,
  modelSaved: (file) => `The model answers. Saved in ${file}, which only your account can read.`,
  whichZone: (usual) => `Your time zone, for reminders (Enter for ${usual}):`,
  whichPlatform: (list) => `Which one should she use? Type its number: ${list}`,
  noSuchPlatform: 'Type one of those numbers.',
  whichToken: 'Send /newbot to @BotFather in Telegram, and paste the token here (not shown as you type):',
  sendCode: (code, bot) =>
    `Within ten minutes, ${bot ? `scan this, or send @${bot}` : 'send your bot'} the pairing code: ${code}`,
  paired: 'Paired. You can chat on your phone now.',
  codeSpent: 'The pairing code has expired, or was guessed at too often. Start again for a new one.',
  scanWeChat: 'Scan this with WeChat. Whoever scans it is the only one that she talks to.',
  whichPin: (wrong) => `${wrong ? 'Those were wrong. ' : ''}The digits that your phone shows:`,
  writeFirst: 'WeChat is linked. Send ClawBot the first message.',
  notAlone:
    'Another process is running the phone from this data folder. Only one does at a time, and the other takes over when it stops.',
  running: (name, platforms, model, folder) =>
    `${name} is on ${platforms}, with the model ${model} and the data in ${folder}. Ctrl+C stops.`,
  unlinked: (platform) => `Unlinked: ${platform}`,
}
