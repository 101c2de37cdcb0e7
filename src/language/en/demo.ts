/** The script of `mianmian demo`, in English. */
import { act, type demo as chinese } from '../zh/demo.js'

export const demo: typeof chinese = {
  persona: 'josie',
  opening: (name) =>
    `Two days with ${name}, sped up and in stock lines. With a model the rules are the same, and the words are its own.`,
  labels: {
    you: 'You',
    cue: "The model's cue",
    written: 'Suppose the model wrote',
    reading: 'Suppose the model read it as',
    tryIt: 'Try it yourself',
  },
  feelings: (affection, mood, patience) => `affection ${affection}, mood ${mood}, patience ${patience}`,
  acts: {
    ownDay: act('A day of her own', 'morning, what are you up to', 'and then?'),
    remembers: act(
      'She remembers what you say',
      'my name is Sam',
      'remember that I hate celery',
      { text: 'I have an interview at 3pm today', event: 'the interview' },
      'remind me at noon to print my CV',
    ),
    reminder: act('A reminder comes on time'),
    burst: act('A burst gets one reply', ['so', 'um', 'what did you have for lunch']),
    shares: act('You tell yours, and she tells hers', 'I missed my stop this morning', 'how was your day?'),
    errand: act("A model's asides and notes stay out, and back in three minutes means three minutes", {
      text: 'busy this afternoon?',
      written: '*leans back* **Not very.** getting water, back in 3 minutes',
    }),
    textsFirst: act('She asks how it went, if you let her text first'),
    praise: act('Kind words count', 'I got the job! so happy', "thank you, you're the best"),
    insult: act(
      'Pestering wears on her, and an insult hurts',
      ['hello?', 'are you there', '??', 'answer me', 'hello??', 'are you there'],
      "you're an idiot",
    ),
    apology: act('An apology helps', "I'm sorry, that was my fault"),
    work: act('Work is answered at once, in full, with its formatting', {
      text: 'write me a Python function that reverses a list',
      written: 'Use a slice: `def flip(xs): return xs[::-1]`',
    }),
    honesty: act('A sincere question gets a true answer', 'are you a real person?'),
    night: act('She sleeps at night', 'you up?'),
    nextDay: act(
      'The next day she still knows, and makes nothing up',
      'do you remember how I feel about celery?',
      'do you remember my birthday?',
    ),
    danger: act('When you are in danger, she is there at any hour', "I don't want to live anymore"),
  },
}
