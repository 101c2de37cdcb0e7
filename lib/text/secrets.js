/** Blanks out passwords and keys, so that they are never stored. */
export const BLANKED = '●●●';
const VALUE = '[\\x21-\\x7e！-～]{4,}';
const BECOMES = '[就还也]?(?:是|为|為|改成|设成|設成|换成)了?|\\b(?:is|was)\\b';
const IS = `[\\s"'“「:：=,，]|${BECOMES}`;
/** What may stand between the word and the value, as in 密码我改成了, 密码 6位 and password for mail is. */
const LEADS_TO = `\\p{sc=Han}{0,4}[,，]?(?:${BECOMES})|\\s?[\\d四六八]位| (?:for|of|on)(?: [\\w.]+){1,3} is| to`;
const NOT_A_TIME = '(?!\\d{1,4}[:./-]\\d)';
const MIXED = '(?=[\\x21-\\x7e]{0,200}\\d)(?=[\\x21-\\x7e]{0,200}[a-z])';
const PASSWORD = '密[码碼]|口令|[验驗][证證][码碼]|(?<![a-z])(?:pass(?:word|code|phrase|wd)|pwd)\\b';
const KEY = '[密秘私][钥鑰]|令牌|(?:api|access|secret|private)[ _-]?key|(?<![a-z])(?:token|secret|pin)\\b';
/** The first group of each stays. */
const SECRETS = [
    new RegExp(`((?:${PASSWORD})\\s?(?!\\s*[,，]|\\s+[a-z]+\\b(?<!\\b(?:is|was)))(?:${IS}){1,6})${VALUE}`, 'gi'),
    // With no word such as 是 before it, or after a word with other uses, a secret is known by its digit.
    new RegExp(`((?:${PASSWORD}|${KEY})(?:${IS}){0,6})(?=[\\x21-\\x7e]{0,200}\\d)${VALUE}`, 'gi'),
    new RegExp(`((?:${PASSWORD})(?:${LEADS_TO})\\s?)${NOT_A_TIME}(?=[\\x21-\\x7e]{0,200}\\d)[\\x21-\\x7e]{6,}`, 'giu'),
    // Elsewhere in its clause, only a long mix of letters and digits is taken for it.
    new RegExp(`((?:${PASSWORD})[^\\p{P}\\n]{0,20}?)(?<![\\x21-\\x7e])${NOT_A_TIME}${MIXED}[\\x21-\\x7e]{8,}`, 'giu'),
    new RegExp(`((?:${PASSWORD})(?:[\\s:：]|${LEADS_TO}){0,3}[“「])[^”」\\n]{1,64}`, 'giu'),
    /(:\/\/[^\s:/@]{1,100}:)[^\s@/]{1,200}(?=@)/g,
    /()-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*(?:-----END[A-Z ]*-----)?/g,
    /()(?<![\w/.=-])(?:sk-[\w-]{12,}|(?=[\w-]{0,200}\d)(?=[\w-]{0,200}[a-z])[\w-]{32,})/gi,
];
export const withoutSecrets = (text) => SECRETS.reduce((rest, pattern) => rest.replace(pattern, `$1${BLANKED}`), text);
/** For her answer to a message that held one, which may repeat it with no word to know it by. */
export const withoutCodes = (text) => text.replace(/[\x21-\x7e]{4,}/g, (word) => (/^[A-Z]?[a-z']+[.,!?]*$/.test(word) ? word : BLANKED));
