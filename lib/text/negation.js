/** Whether a word is denied by what stands just before it. */
/** A negator further back than this belongs to another phrase. */
const REACH = 24;
/** Words that hold a negator but deny nothing after them. A-not-A (喜不喜欢) asks, and denies nothing either. */
const NOT_DENIALS = /(\p{Script=Han})[不没唔]\1|[特分告区个性级类差识辨派道]别|别[人的]|[忍禁止]不住|不由得?|不[得能]不|不[禁过仅但光止管论然如错少断停]|[怪恨巴舍]不得|[对了]不起|说不[出定]的?|不知道?|要不是?|没(?:想到|事|错|办法)|动不动|时不时|not (?:only|just)|can'?t (?:help|stop)/gu;
const CHINESE = '不|没有?|别|甭|未|唔|冇|毫无|并非';
/** What may stand between a negator and its word: 不太, 没那么, 不是很, 没觉得你. */
const BETWEEN = '是|系|太|很|大|够|算|会|要|用|必|再|想|能|该|许|准|可能|怎么|那么|这么|咁|什么|啥|多|有|一点|特别|十分|非常|真的|觉得|感到|感觉|认为|值得|说|在|老|总|见得|至于|曾|你';
const ENGLISH = "\\b(?:not|never|no|hardly|cannot|(?:ca|do|did|does|is|are|was|ai|wo|would)nt)|n['’]t";
const BETWEEN_ENGLISH = 'really|very|so|that|too|even|at all|feel|feeling|be|being|ever|longer|a|an|going to|gonna|think';
const DENIAL = new RegExp(`(?:(?:${CHINESE})(?:${BETWEEN}){0,4}|(?:${ENGLISH})(?: (?:${BETWEEN_ENGLISH})){0,3} )$`);
const ANY_NEGATOR = /[不没别甭未唔冇无非n]/;
/** Whether the word that starts at `index` of a folded text is negated. Two negations cancel: 不是不喜欢. */
export function isNegated(folded, index) {
    const from = Math.max(0, index - REACH);
    if (!ANY_NEGATOR.test(folded.slice(from, index)))
        return false;
    // The word's first character is kept until A-not-A has been seen.
    let before = folded
        .slice(from, index + 1)
        .replace(NOT_DENIALS, (word) => '·'.repeat(word.length))
        .slice(0, index - from);
    let negated = false;
    for (let denial = DENIAL.exec(before); denial; denial = DENIAL.exec(before)) {
        negated = !negated;
        before = before.slice(0, denial.index);
    }
    return negated;
}
