/** English patterns for what a character's author wrote. */
import type { authored as zh } from '../../zh/patterns/authored.js'

export const authored: typeof zh = {
  // A word of any alphabet, since English suits those better than Chinese does.
  unit: /[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu,
  unitWeight: 1,
  label:
    /\b(?:character|persona(?:lity)?|profile|prompt|role|background|backstory|setting|scenario|summary|system|rules|description|overview|about|bio|identity|instructions|introduction|info(?:rmation)?|sheet|name|who you are)\b/,
  titleParts: /[:|–()[\]]| - |['’]s |^\d\./,
  statedName:
    /(?<=(?:^|\n)(?:[-* ]{0,4}Name: ?|Your name is |You are called ))\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*){0,3}/u,
  userLabel: /^(?:user|you)$/,
  spoken: /\?|\b(?:I|me|my|we)\b|(?:^|[.!] )(?:Hello|Hi|Hey|Welcome|Come|Sit|Please|Let)\b/,
  narratedSubjects: ['She ', 'He ', 'You '],
  actionStart:
    /^(?:s?he |they |i |(?!(?:this|his|hers|its|was|is|has|does|yes|us|ours|yours|theirs|always|perhaps|\w*thing|\w+[su]s)\b)\w+(?:s|ing)\b)/i,
  bindsNextWord: /\b(?:the|an?|my|your|his|her|our|their|of|to|for|with|am|is|are|not|you're|i'm|s?he|it) $/i,
}
