/** The You tab. */
import type * as zh from '../../zh/browser/profile.js'

export const profile: typeof zh.profile = {
  title: (name) => `What ${name} knows of you`,
  hint: 'All of it is optional, and nothing is guessed. What you say in a chat lands here too. A change can be undone under Memories.',
  name: 'What to call you',
  gender: 'Gender',
  genders: { '': 'Not given', male: 'Male', female: 'Female', other: 'Other' },
  birthday: 'Birthday',
  birthdayExample: 'MM-DD, as in 03-02',
  met: 'How you met',

  age: 'Age',
  notMinor: (name) =>
    `${name} does not take you for a minor. If you are one, say so in the chat, and you get a friend and nothing more.`,
  minor: (name) => `${name} takes you for a minor, and so is only a friend.`,
  modelJudged: 'The model judged it from this',
  youSaid: 'Because you said',
  wordsNotKept: 'The words that led to it were not kept',
  lift: 'That is a misreading: I am an adult',
  liftQuestion: 'Do you confirm that you are 18 or older?',
  liftYes: 'I am 18 or older',
}
