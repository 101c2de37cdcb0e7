/** How much a folded message weighs, and what it shows of the user's taste in stickers. */
const DEPTH = /多说[点些几两]|(?:认真|仔细|好好|详细)[地的]?(?:帮我|给我|跟我|和我)?(?:分析|说说|讲讲|想想|聊聊|捋)|帮我(?:分析|捋|拿个?主意|权衡)|[说讲]详细|展开[说讲]|我(?:到底)?(?:该不该|应不应该)|纠结.{0,12}(?:要不要|该不该|还是)|\b(?:honest (?:advice|opinion)|talk me through|help me (?:think|decide|figure)|in (?:more )?detail|pros and cons|be honest with me|need (?:some |your |real )?advice)\b/;
const EARNEST = /[说问]个?件?(?:认真的|正经的)|不是开玩笑|我是认真的|说好的.{1,10}呢|你不是答应|\b(?:you promised|something serious|not joking|i mean it)\b/;
const STICKER = /\[(?:表情|动画表情|sticker)[^\]]*\]|\[\p{sc=Han}{1,3}\]|\p{Extended_Pictographic}/u;
const NO_STICKERS = /(?:别|不要|不许|少)[再老总给我]*[发用]点?表情|不喜欢表情包|\b(?:no|stop|fewer|enough)\b.{0,16}\bstickers?\b/;
const MORE_STICKERS = /多[发用来][点些几个]*表情|(?<!不)喜欢你?发?的?表情包|斗图|\b(?:more|love (?:the|your)) stickers\b/;
/** It asks for real advice, or for her to say more. */
export const wantsDepth = (folded) => DEPTH.test(folded);
/** News that is shouted, something announced as serious, or a promise held against her. */
export const isOutburst = (folded) => /!{2}/.test(folded) || EARNEST.test(folded);
export const hasSticker = (folded) => STICKER.test(folded.replaceAll('[图片]', ''));
export const stickerWish = (folded) => NO_STICKERS.test(folded) ? 'none' : MORE_STICKERS.test(folded) ? 'more' : undefined;
