/** Chinese for how her body feels, for a persona whose cycle has no words of its own. */
export const cycle = {
  period: ['肚子坠着疼，怕冷，不想动'],
  easing: ['身上还有点乏，想喝热的'],
  follicular: [] as string[],
  ovulation: ['精神很好'],
  luteal: ['容易烦，嘴馋'],
}
