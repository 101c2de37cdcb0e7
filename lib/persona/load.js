/** Makes a persona from its files, or from an object. */
import { fill, joined, languageOf } from '../base/language.js';
import { InputError, isRecord, optional, text, verbatim } from '../base/shape.js';
import { calendarShape, emotionDefsShape, personaDataShape } from '../engine/index.js';
import { parseJson, whyOf } from '../store/disk.js';
import { fieldOf, indexOf, keyOf } from './catalog.js';
import { MAX_NAME_LENGTH, readProse, readText } from './parse.js';
import { findPictures } from './pictures.js';
import { SAYS } from './words.js';
export const CALENDAR_FILE = 'calendar.json';
/** In place of a broken file stands its `earlier` part, else the file that it overrides, else the default. */
async function readPart(files, parse, earlier, problems) {
    for (const file of files ?? []) {
        try {
            return parse(await readText(file));
        }
        catch (error) {
            problems.push(joined([file, whyOf(error)], 'colon'));
            if (earlier)
                return earlier;
        }
    }
    return undefined;
}
const asJson = (shape) => (content) => shape.parse(parseJson(content));
function readData(json, path) {
    const { language, ...data } = personaDataShape.parse(json, path);
    return fieldOf(json, 'language') ? { ...data, language } : data;
}
/** Each broken file is named in `problems`. Throws only if there is no prose to be had. */
export async function readParts(location, earlier, problems) {
    const { id, folders, stateDir, given } = location;
    const readCalendar = async () => {
        const files = (await indexOf(stateDir ? [stateDir] : [])).get(CALENDAR_FILE);
        return readPart(files, asJson(calendarShape), earlier?.calendar, problems);
    };
    if (given)
        return { ...given, calendar: await readCalendar() };
    const index = await indexOf(folders);
    if (!index.has(`${id}.md`))
        problems.push(fill(SAYS.noProse, folders[0] ?? '', id));
    const prose = (await readPart(index.get(`${id}.md`), readProse, earlier?.prose, problems)) ?? earlier?.prose;
    if (!prose)
        throw new InputError(joined(problems, 'semicolon'));
    return {
        prose,
        data: await readPart(index.get(`${id}.json`), asJson({ parse: readData }), earlier?.data, problems),
        emotions: await readPart(index.get(`${id}.emotions.json`), asJson(emotionDefsShape), earlier?.emotions, problems),
        calendar: await readCalendar(),
        pictures: await findPictures(id, index),
    };
}
export function assemble(id, parts) {
    const { prose, data = readData({}), emotions = data.emotions, calendar, pictures } = parts;
    const description = data.description || prose.description;
    return {
        ...data,
        id,
        name: (data.name ?? prose.name ?? id).replace(/\p{Cc}+/gu, ' ').trim(),
        ...(description && { description }),
        language: data.language ?? prose.language,
        prose: prose.body,
        emotions,
        ...(calendar && { calendar }),
        stickers: [...(pictures?.stickers.keys() ?? [])],
        photos: [...(pictures?.photos.keys() ?? [])],
    };
}
/** `given`: the fields of `<id>.json`, and optionally `id` and `prose`. Without an id, the name serves as one. */
export function partsOf(given) {
    if (!isRecord(given))
        throw new InputError(SAYS.notAPersona);
    const { id: givenId, prose: givenProse, ...fields } = given;
    const data = readData(fields, 'persona');
    const id = optional(text(MAX_NAME_LENGTH, 1)).parse(givenId, 'persona.id');
    const written = optional(verbatim).parse(givenProse, 'persona.prose');
    const language = data.language ?? languageOf(data.description ?? '');
    const prose = readProse(written ?? `${SAYS.youAre[language]}${data.description ?? ''}`);
    const name = data.name ?? prose.name ?? id;
    if (!name)
        throw new InputError(SAYS.nameless);
    return { id: keyOf(id ?? name), parts: { prose, data: { ...data, name, ...(!written && { language }) } } };
}
