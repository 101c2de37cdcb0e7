/** The characters that models write tags with: `<`, `>`, `|`, `/` and their look-alikes. For use inside patterns. */

/** These two go inside a character class. U+2329 and U+232A look the same as 〈 and 〉. */
export const OPENERS = '<＜﹤‹«〈\u2329《⟨⟪◁◀◃◂◅◄⊲❮❬❰˂ᐸ≺≪⧼'
export const CLOSERS = '>＞﹥›»〉\u232a》⟩⟫▷▶▹▸▻►⊳❯❭❱˃ᐳ≻≫⧽'

export const OPEN = `[${OPENERS}]`
export const CLOSE = `[${CLOSERS}]`
export const BAR = '[|｜‖∣∥│┃║¦￤￨ǀǁ\u4e28︱❘❙❚⏐]'
export const SLASH = '[/／∕⁄]'

/** A model's control token, such as <｜end▁of▁sentence｜>. It holds a word, which the face <|_|> does not. */
export const TOKEN = String.raw`${OPEN} ?${BAR}{1,2} ?(?<token>/?(?=[\w▁ -]{0,38}[a-z]{2})[\w▁ -]{1,40})${BAR}{1,2} ?${CLOSE}`
