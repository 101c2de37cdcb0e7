/** The emoji that stands for a sticker on a phone, by words in the sticker's name. The first match wins. */
export const stickers = {
  '😂': /大笑|哈哈|笑死/,
  '☺️': /害羞|脸红/,
  '😤': /生气|怒|哼/,
  '🥺': /委屈|可怜|不开心|不高兴|难过|伤心|心碎|担心/,
  '😊': /开心|高兴|笑|耶/,
  '😑': /无语|汗|白眼/,
  '😴': /困|晚安|睡/,
  '🤗': /抱/,
  '🤔': /疑|问号|\?/,
  '👌': /好的|收到|赞/,
  '😭': /哭|泪/,
  '😮': /惊|吓/,
  '❤️': /爱|比心|心动|亲/,
}
