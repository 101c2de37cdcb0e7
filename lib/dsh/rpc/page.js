/** What the settings page asks for. Every rule is the engine's: these only carry requests to it. */
import { characterEndpoints } from './page/character.js';
import { dataEndpoints } from './page/data.js';
import { dayEndpoints } from './page/days.js';
import { emotionEndpoints } from './page/emotions.js';
import { makingEndpoints } from './page/making.js';
import { memoryEndpoints } from './page/memories.js';
import { nowEndpoints } from './page/now.js';
import { settingEndpoints } from './page/settings.js';
export const pageEndpoints = {
    ...nowEndpoints,
    ...memoryEndpoints,
    ...dayEndpoints,
    ...emotionEndpoints,
    ...characterEndpoints,
    ...makingEndpoints,
    ...dataEndpoints,
    ...settingEndpoints,
};
