/** What search needs to know of a sentence: whether it asks, whom it is about, and the names that it gives. */
const QUESTION = /\?|^(?:what|who|when|where|which|why|how|do you|did (?:i|you)|are you|can you)\b|(?:[吗么嘛]|(?<![还正]要?[在得去].{1,10})呢)[\s。!~]*$|什么|怎么|怎样|为啥|干嘛|干啥|[叫是吃喝做]啥|哪|谁|多少|多大|多久|几[点号月岁天个时]|周几|(.)[不没]\1|了没[\s。!~]*$/;
const PERSON = /爸爸?|妈妈?|父亲|母亲|哥哥?|姐姐?|弟弟?|妹妹?|爷爷|奶奶|外[公婆]|姥[姥爷]|老[公婆]|媳妇|[男女]朋?友|对象|儿子|女儿|同事|同学|室友|舍友|闺蜜|邻居|老板|领导|叔叔|阿姨|舅舅|姑姑/;
const PERSON_EN = /^(?:my|their|the user's) (?:\w+ )?(mum|mom|dad|mother|father|sister|brother|son|daughter|wife|husband|partner|(?:boy|girl)?friend|boss|colleague|roommate|flatmate)\b/;
export const isQuestion = (plain) => QUESTION.test(plain);
/** The other person whom a searchable statement is about, if it opens with one. */
export const personIn = (said) => PERSON.exec(said.slice(0, 5))?.[0] ?? PERSON_EN.exec(said)?.[1];
/** The names that a searchable statement gives: 团子 in 猫叫团子. */
export const namesIn = (said) => said.match(/(?<=叫做?|名字是)[^\s,。!;做我你他她]{2,4}(?=$|[\s,。!;])/g) ?? [];
