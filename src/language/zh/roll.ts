/** Chinese for the length, tone and medium of a reply. */
export const roll = {
  /** How she happens to feel. A cue gives it only where the talk leaves room. */
  tones: {
    warm: '你这会儿脾气挺好',
    playful: '你这会儿兴致好',
    flat: '',
    prickly: '你这会儿嘴不饶人',
    tired: '你这会儿懒懒的',
    cold: '你这会儿不太想理人',
  },
  inCare: '语气温柔，长短随需要',
  inPlay: '长短随需要，一句够就一句',
  /** A length is in Chinese characters. */
  size: (length: number): string => (length <= 10 ? '10字以内，一两个字也行' : `${length}字左右`),
  bare: '好笑的话光笑也行',
  anchorSize: '20到60字',
  inDepth: (length: number): string => `这回可以说透，最多${length}字，每条写长些`,
  bubbles: (most: number): string => (most === 1 ? '只发一条' : `最多${most}条`),
  slip: '可带个错别字，名字、数字、链接除外',
  withSticker: '这条可以用表情包，光发它也行',
  mayReact: '不必说话时，只回一个 👍❤🤣🥰🤗👀😴 也行',

  stickers: ['开心', '大笑', '害羞', '生气', '委屈', '无语', '困', '抱抱', '疑问', '好的'],
  channel: (how: string): string => `方式：${how}`,
  channels: {
    text: (stickers: string): string => `发文字。提示了才发表情包：单独一行写[表情：名字]，有：${stickers}`,
    emoji: (stickers: string): string =>
      `以emoji和表情包为主，只带几个字。表情包单独一行写[表情：名字]，有：${stickers}`,
    image: (photos: string): string =>
      `每次发一张你拍的照片，单独一行写[图片：画面]${photos && `，相册里现成的可直接写名字：${photos}`}，再配几个字`,
    voice: (_: string): string => '发语音：写成[语音：说的话]，短短一段，像嘴里说出来的',
  },
  onlyText: '发文字',
}
