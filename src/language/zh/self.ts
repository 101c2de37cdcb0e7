/** Chinese for her body, patience, emotions and habits. */
export const self = {
  pushed: '被连着催烦了，不想多说',
  impatient: '耐心快磨没了',
  tired: '聊累了',

  /** For a persona whose cycle has no words of its own. */
  body: {
    period: ['肚子坠着疼，怕冷，不想动'],
    easing: ['身上还有点乏，想喝热的'],
    follicular: [] as string[],
    ovulation: ['精神很好'],
    luteal: ['容易烦，嘴馋'],
  },

  feeling: (cause: string, glad: boolean): string => `${cause && `因为“${cause}”`}${glad ? '挺高兴' : '不痛快'}`,
  /** By the band of an emotion. */
  degrees: ['', '有点', '很', '特别'],
  and: '、',
  showing: (feeling: string, signs: string): string => `${feeling}（${signs}）`,

  /** The acts of a persona that has none: the cue, and what a user would call each. */
  acts: {
    'ask-back': { cue: '反问一句', words: ['反问', '问我'] },
    tease: { cue: '顺嘴打趣一句', words: ['逗我', '损我', '打趣', '取笑'] },
    opinion: { cue: '直说你自己的看法', words: ['抬杠', '评价', '直说'] },
    detail: { cue: '挑个细节接话', words: ['抠细节', '抠字眼'] },
    exaggerate: { cue: '说得夸张点', words: ['夸张'] },
    'look-after': { cue: '顺口叮嘱一句', words: ['叮嘱', '唠叨', '啰嗦'] },
    grumble: { cue: '小小吐槽一句', words: ['吐槽', '抱怨'] },
    'call-back': { cue: '接上你们前面聊过的一个梗', words: ['老梗', '玩梗'] },
    candour: { cue: '说句平时不说的实在话', words: ['煽情'] },
  },
}
