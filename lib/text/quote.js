/** Text from the user, a memory or a card is data: on its way to the model it must not pass for a cue or a note. */
const CUE_OPEN = /[〔﹝︹]/g;
const CUE_CLOSE = /[〕﹞︺]/g;
const TAG_OPEN = /[<＜﹤](?=[\s\p{Cf}/／]{0,16}(?:note|think|thought|reason|tool|function|system))/giu;
/** Makes cue brackets and note or reasoning tags inert. Lines and `{{…}}` stay as typed. */
export const defuse = (text) => text.replace(CUE_OPEN, '[').replace(CUE_CLOSE, ']').replace(TAG_OPEN, '‹');
/** At most `max` UTF-16 units of the text, never half of a surrogate pair. */
export function clip(text, max) {
    const end = Math.max(0, max);
    return text.length <= end ? text : text.slice(0, end).replace(/[\ud800-\udbff]$/, '');
}
/** One defused line, safe to put inside “”, of at most `max` characters with the closing … of a cut. */
export function quote(text, max = 60) {
    const line = defuse(text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
        .replace(/“/g, '‘')
        .replace(/”/g, '’');
    return line.length <= max ? line : `${clip(line, max - 1).trimEnd()}…`;
}
