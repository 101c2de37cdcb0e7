/** Patterns for what a character's author wrote: its language, and what in a card is speech. */

export const authored = {
  /** One unit of this language's text, and how much it counts. Chinese cards often carry instructions in English. */
  unit: /\p{sc=Han}/gu,
  unitWeight: 3,
  /** The label of the user's turns in a dialogue. */
  userLabel: /^用户$/,
  /** Somebody is talking: they speak of themselves, greet or invite. */
  spoken: /我|咱|[你您]好|请|？/,
  /** How a narrator's sentence starts. */
  narratedSubjects: ['她', '他', '你'],
  /** How an action between asterisks starts. */
  actionStart: null as RegExp | null,
  /** A word that makes the next one a part of its sentence. */
  bindsNextWord: null as RegExp | null,
}
