/** How a model dresses up a reply: as a script, as a story, or in markup. */
import { NONE } from '../../notation.js'
import type { staging as zh } from '../../zh/patterns/staging.js'

export const staging: typeof zh = {
  modelLabel: /assistant|ai|bot|char/,
  userLabel: /user|human/,
  preface: /\bfinal |\bhere(?:['’]s| is) (?:my|the|a) /,
  reply: /reply|response/,
  nameLike: NONE,
  notHerName: NONE,
  voiced: NONE,
  pause: NONE,
  nothingToGloss: NONE,
  alwaysCapital: /^I\b/,

  thirdPerson: /^s?he /,
  firstPerson: NONE,
  somebodyElse: NONE,
  chatty: NONE,
  says: /(?:says|said|asks|replies)(?: \w+ly)?/,
  leadsToQuote: NONE,
  describes: NONE,
  emphasisedAction: NONE,
  addressesUser: NONE,

  reasoningTag: /think|thinking|thoughts?|reasoning|reflection|analysis|scratchpad/,
  speechTag: /reply|response|answer|message|msg|final|output|text|say|speech|content|bubble/,
  beforeMention: NONE,
  afterMention: NONE,
  cueWording: NONE,
  wideChannel: NONE,
  speltBreak: NONE,
  struckWord: NONE,
}
