/** Patterns for what a character's author wrote: its language, and what in a card is speech. */

export const authored = {
  /** One unit of this language's text, and how much it counts. Chinese cards often carry instructions in English. */
  unit: /\p{sc=Han}/gu,
  unitWeight: 3,
  /** A word that makes a heading a label, and not a name. In lower case. */
  label:
    /[设設]定|人[设設物]|角色|[简簡]介|介[绍紹]|背景|世界[观觀]|[场場情]景|[规規][则則]|性格|身份|[档檔]案|[资資]料|信息|概[述要]|提示[词詞]|[说說]明|你是[谁誰]|^[关關][于於]|[姓名][名字]/,
  /** What stands between a label and a name in a heading. */
  titleParts: /[：｜·—（）【】的]|^[一二三]、/,
  /** The name in a text that says what the character is called. */
  statedName:
    /(?<=(?:^|\n)[-* ]{0,4}(?:姓名|名字|角色名) ?[:：] ?)[^\s，,。；（(][^\n，,。；（(]{0,19}|(?<=(?:^|\n)你(?:叫做?|的名字[是叫]))(?![做他她它我人什])[\p{L}·“”「」]{1,6}(?=[，,。\n]|$)/u,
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
