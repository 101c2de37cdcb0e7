/** English patterns for the words that can bring a moment back. */
import type { affection as zh } from '../../zh/patterns/affection.js'

export const affection: typeof zh = {
  keyword: /^[a-z]{5,}$/u,
  commonplace:
    /^(?:about|after|again|always|because|before|could|every\w*|feel\w*|finally|going|great|happy|honestly|maybe|never|other|pretty|quite|really|right|should|some\w+|still|thank\w*|their|there|these|thin[gk]s?|those|today|to(?:morrow|night)|where|which|while|would|yesterday|actually)$/,
  addressesHer: null,
}
