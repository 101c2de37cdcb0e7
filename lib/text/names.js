/** What a person's name looks like. */
/** The common ones that are seldom the start of an everyday word. */
export const SURNAMES = '王李张刘陈杨赵黄吴徐孙胡朱何郭林罗郑梁谢宋唐韩冯邓曹彭曾萧肖董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔谭陆范汪廖贾韦邹孟秦薛侯顾柳慕';
const ALSO_WORDS = '周马高于余程任钟金石夏方白熊江尹段雷龙史陶贺毛郝龚邵万钱严武戴莫孔向汤田许傅温乔常安易齐文';
/** Two characters can be anybody's nickname. More need a surname or a pet name's first character. */
const NAME = new RegExp(`^(?:[^\\p{sc=Han}]+|.{1,2}|[${SURNAMES}${ALSO_WORDS}小老阿大]..|(?:欧阳|司马|上官|诸葛|慕容).{1,2}|.+·.+)$`, 'u');
/** `name` is folded. */
export const isNameLike = (name) => NAME.test(name);
