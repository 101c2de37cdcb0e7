/** The little that she is told about who the user is. Nothing here is ever assumed. */
import { about, object, oneOf, optional, scalar, text } from '../../../base/shape.js';
import { monthDay } from '../../../text/profile.js';
import { phrase } from '../../words/index.js';
const NAME_LENGTH = 20;
const NAME_ASKS = { most: 2, turnsApart: 12 };
/** An introduction this short is all that the message says, so it is no part of a story. */
const PLAIN_INTRODUCTION = 24;
const birthday = scalar(phrase(({ care }) => care.birthdayLike), { type: 'string' }, (value) => {
    const written = typeof value === 'string' ? value.normalize('NFKC').trim() : '';
    const [, month, day] = /^(\d{1,2})[-/.月](\d{1,2})[日号號]?$/.exec(written) ?? [];
    return monthDay(Number(month), Number(day));
});
export const profileShape = object({
    name: about('What to call the user', optional(text(NAME_LENGTH, 1))),
    gender: optional(oneOf(['male', 'female', 'other'])),
    met: about('How they met', optional(text(100, 1))),
    birthday: optional(birthday),
});
/** Takes a name only if it could be one. */
export const named = (profile, name) => name?.trim() && name.length <= NAME_LENGTH ? { ...profile, name: name.trim() } : profile;
/** She asks at their first meeting and, if that brought no name, once more some turns later. */
export const wantsName = (profile, asks, turn) => profile.name === undefined && asks.times < NAME_ASKS.most && turn > asks.times * NAME_ASKS.turnsApart;
/**
 * 叫我… is a request, and acts at once. Other statements are the rules' guess: where a model will check them
 * (`checked`), they only fill a blank, and only from a plain introduction.
 */
export function hearProfile(profile, reading, asks, checked) {
    const told = reading.profile;
    const takes = (known) => !checked || (known === undefined && reading.length <= PLAIN_INTRODUCTION);
    const gender = (takes(profile.gender) && told.gender) || profile.gender;
    const birthday = (takes(profile.birthday) && told.birthday) || profile.birthday;
    const guess = told.name ?? (asks.pending ? told.bareName : undefined);
    const name = told.asksToBeCalled || (takes(profile.name) && !asks.chosen) ? guess : undefined;
    return named({ ...profile, gender, birthday }, name);
}
