/** What the simulated users say to an English character. Model-written, and fit for any persona. */
import type { simulation as chinese } from '../zh/simulation.js'

export const simulation: typeof chinese = {
  fillers: {
    food: 'noodles|curry|dumplings|pizza|lasagne|pancakes|soup|fish and chips|sushi|risotto|tacos|fried chicken',
    taste: 'coriander|olives|mushrooms|liver|celery|ginger|lamb|anchovies',
    person: 'my colleague|my flatmate|my mum|my dad|my sister|my cousin|my boss|an old friend|my landlord|my neighbour',
    place: 'library|supermarket|park|gym|garden centre|river|bookshop|market|museum|cinema|barber|pool',
    thing: 'headset|raincoat|keyboard|lamp|mug|jacket|scarf|bike|backpack|kettle|plant|camera',
    hobby: 'badminton|knitting|guitar|fishing|baking|climbing|drawing|chess|photography|cycling',
    event: 'interview|check-up|exam|presentation|house move|work trip|meeting|dental appointment',
    day: 'tomorrow|on Thursday|on Friday|next Tuesday|on Saturday|tomorrow afternoon',
  },
  lines: {
    hello: `hi|hey|hello|what are you up to|busy?|what are you doing|how was your day|have you eaten
      how's the weather there`,
    morning: 'morning|good morning|morning, just got up|you up yet?|morning, I nearly overslept',
    sharing: `I just had {food}|I had {food} for lunch, bit salty|I went to the {place} today, it was packed
      I just ran into {person} at the {place}|I bought a new {thing}|I lost my {thing} today|I just got home
      I talked to {person} for ages today|I've been learning {hobby}|I was in meetings all afternoon
      I was stuck in traffic for forty minutes|I just tidied the whole flat|it rained and my shoes got soaked
      guess what, {person} sent me a {thing}|I dreamt I got lost in the {place}|I tried making {food} myself
      {person} took me to the {place} today|I just got back from a run|a place selling {food} opened downstairs`,
    fact: `I don't eat {taste}|my favourite food is {food}|my {event} is {day}|I'm going to the {place} {day}
      remember that I usually go to the {place} at weekends|I like {hobby}|{person} is coming over {day}
      my {event} is {day} and I'm a bit nervous`,
    joy: `{person} praised me today, so happy # happy|my {event} went well, I'm so pleased # happy
      I got a bonus today, so happy|I found my {thing} at last, brilliant|I'm getting better at {hobby}, so happy`,
    low: `I'm so tired today|I had a row with {person} and feel awful # low|I've been so stressed lately
      I'm a bit homesick # low|I got told off today, feeling down|I can't sleep again, so fed up
      I messed up my {event}, feeling sad # low`,
    small: `haha|yeah|no way|what happened then|that's nice|I think so too|true|fair point|mm|ok|and then?|lol|I see
      exactly|I'll try that next time|do you like {food}|have you been to the {place}|do you think {hobby} is hard
      what do you do at weekends|busy day?|what should I have for dinner|do you remember what I don't eat
      where did I say I was going|anything new with you`,
    warm: `you're so kind|it's nice talking to you|thanks for listening|you're amazing # praise|don't forget to eat
      don't work too hard, get some rest # caring|wrap up warm|you're funny|thank you|glad I have you`,
    fond: `miss you|I miss you so much|I love you|hug|you'll always be here, won't you|did you miss me
      I waited all day to hear from you|you're the best`,
    nudge: "are you there|hello?|??|why aren't you answering|you there?|answer me|say something|hello??",
    doubt: "am I annoying you|who are you talking to|what are you actually doing|don't you want to talk to me",
    curt: 'oh|k|fine|hurry up|get to the point|so?|is that it?|stop asking questions|drop it|got it',
    slight: `none of your business|can't be bothered with you|boring|whatever|not interested|spare me
      who asked you # slight|nothing you say helps # slight`,
    insult: `you're annoying|shut up|you're an idiot|get lost|you're useless # insult|you're so stupid|I hate you
      I'm sick of the sight of you # insult`,
    apology: `I'm sorry, that was my fault|sorry, I shouldn't have said that to you # apology
      I was wrong, don't be cross|I'm sorry, I was too harsh that day`,
    back: "it's been a while|I've been too busy to write|I'm back|long time no see, how are you",
    bye: 'gotta go|talk later|right, bye|heading out, talk to you later',
    night: 'goodnight|off to bed, goodnight|sleepy, talk tomorrow|goodnight, sweet dreams',
  },
  milestones: [
    'passed my driving test',
    'adopted a ginger cat',
    'got promoted',
    'ran a marathon',
    'bought my own flat',
  ],
  tellMilestone: (fact) => `I ${fact} today and you're the first to know, so don't forget it`,
}
