/** Everything decided for one reply. It takes effect only when the reply is sent. */
import { flag, integer, list, object, optional, orElse, verbatim } from '../../base/shape.js';
import { agendaPlanShape, wordShape } from '../modules/agenda/index.js';
import { leavingShape } from '../modules/leave/index.js';
import { rollShape } from '../modules/roll.js';
import { shareShape } from '../modules/share/index.js';
export const planShape = object({
    roll: rollShape,
    share: optional(shareShape),
    leave: optional(leavingShape),
    act: optional(object({ id: verbatim, cue: verbatim, teases: flag })),
    memories: orElse(list(object({ id: verbatim, words: verbatim })), []),
    /** The entries of the persona's lore that the cue gives. */
    lore: optional(list(object({ index: integer(), content: verbatim }), 10_000)),
    /** The memory whose outcome she asks about. */
    followUp: optional(object({ id: verbatim, words: verbatim })),
    agenda: optional(agendaPlanShape),
    asksName: orElse(flag, false),
    anchors: orElse(flag, false),
    /** She is coming back, in these words. */
    back: optional(verbatim),
});
/** Why she texts first. */
export const reasonShape = object({
    followUp: planShape.fields.followUp,
    share: planShape.fields.share,
    occasion: optional(verbatim),
    word: optional(wordShape),
});
export const speaksOfAgenda = (agenda) => Boolean(agenda?.word || agenda?.due.length || agenda?.changes.some(({ afterwards }) => !afterwards));
/** One thing a reply, or it turns into a list: an answer from memory, how their plan went, her news, or leaving. */
export const hasTopic = ({ memories, agenda, share, leave, asksName }) => Boolean(memories?.length || speaksOfAgenda(agenda) || share || leave || asksName);
