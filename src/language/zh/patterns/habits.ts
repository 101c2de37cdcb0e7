/** Chinese patterns for how the user takes one of her acts. */
export const habits = {
  /** What stands just before an act's name when the user asks for less of it, or for more. */
  asksLess:
    /((?<![特分区告个])别(?![人的])|不要|不许|不准|能不能不|(不|不太|不是很)(喜欢|爱听)你|讨厌你|烦你|你少)[^,.!?。\s]{0,4}$/,
  asksMore: /((?<![不没太])(喜欢|爱听|爱看)你[^,.!?。\s]{0,4}|你多|可以多)$/,
  laughs: /哈哈|嘿嘿|笑死|hhh|233|😂|🤣/,
  /** In the cue of an act that sends a sticker. */
  sticker: /表情包/,
}
