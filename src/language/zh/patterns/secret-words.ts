/** Words that announce a password or a key. They are matched against text as typed, in either script. */
import { NONE } from '../../notation.js'

export const secretWords = {
  password: /密[码碼]|口令|[验驗][证證][码碼]/,
  /** Words that have other uses too. */
  key: /[密秘私][钥鑰]|令牌/,
  /** A PIN or a key, in words that can mean nothing else. */
  code: /pin ?[码碼]|[密秘私][钥鑰]/,
  asksWhen: /[几幾][点點号號]|(?:什[么麼]|啥)[时時][候间間]|哪天/,
  is: /[就还也]?(?:是|为|為|改成|设成|設成|换成)了?/,
  /** What else may stand between the word and the value, as in 密码 6位. */
  leadsToValue: /\s?[\d四六八]位/,
  /** A word in the value's place that tells how things stand with the password. */
  notValue: NONE,
}
