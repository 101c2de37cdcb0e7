import {
  BOOK,
  BOOK_PARTS,
  CALENDAR_FILE,
  CARD,
  CARD_LEFT_OUT,
  DEFAULT_PERSONA,
  EXPORT_FORMAT,
  EXPORT_VERSION,
  InputError,
  LINES,
  MARKS,
  MAX_EXPORT_BYTES,
  MAX_IMPORT_BYTES,
  MAX_PICTURE_BYTES,
  MAX_PROSE_LENGTH,
  MAX_STICKER_NAME,
  MEGABYTE,
  MINUTE,
  OFF_CHATS_KEPT,
  REFUSED,
  SAYS,
  SAYS2,
  SECOND,
  SHIPPED_PERSONAS,
  ShapeError,
  adoptLegacy,
  agendaOf,
  allStates,
  calendarShape,
  checkFiles,
  clip,
  clockText,
  codeOf,
  compare,
  contentOf,
  createState,
  dateText,
  daysBetween,
  decode,
  deleteState,
  describeAll,
  dice,
  distill,
  editAxis,
  emitWarning,
  emotionsAt,
  endingOf,
  fieldsOf,
  filesOf,
  fill,
  findAxis,
  findPersona,
  findPictures,
  fitForCue,
  flagOf,
  fromLegacy,
  fromSketch,
  handedOn,
  hasContent,
  hash,
  idFor,
  idsWithFiles,
  indexOf,
  isEnding,
  isOwn,
  isRecord,
  isStickerName,
  isText,
  itemsOf,
  joined,
  joinedAgendas,
  jsonFile,
  keyOf,
  languageOf,
  legacyFormat,
  linesOf,
  listPersonas,
  localTime,
  locate,
  locked,
  nameOf,
  nameOfFile,
  numberOf2 as numberOf,
  open,
  openPreferences,
  openSource,
  openState,
  opensAsOwn,
  othersIn,
  ownFolder,
  packed,
  parseJson,
  parts,
  partsOf,
  pathsOf,
  personaDataShape,
  personaFolders,
  phraseOf,
  pictureNamed,
  placeFor,
  placeOf,
  putChat,
  queue,
  quote,
  readBytes,
  readJson,
  readOwn,
  readOwnFormat,
  readPicture,
  readPreferences,
  readProse,
  readSettings,
  readText,
  rehomed,
  remove,
  resolvePath,
  resolvePersona,
  salvageDefs,
  saveAsExport,
  saveFiles,
  sceneOf,
  setEmotions,
  settingsShape,
  settle,
  someOf,
  stampOfPersona,
  stateExists,
  stateFile,
  stepDown,
  strayKeys,
  succeed,
  takeOn,
  tidyReply,
  timeOf,
  tooLarge,
  weekdayText,
  wholeState,
  whyOf,
  withAgendaOf,
  withHeader,
  withoutAgenda,
  withoutLocal,
  withoutSources,
  wordsOf,
  writeAtomically
} from "./AYKDSDEM.js";

// src/companion/report.ts
var sayIn = (language) => (first, en = "") => (typeof first === "string" ? { zh: first, en } : first)[language];
var sayOf = (her) => sayIn(her.scene().userLanguage);
var PACE_WORDS = {
  natural: { zh: "等几秒再回，走开最多五分钟", en: "a few seconds, and errands of five minutes at most" },
  real: { zh: "和真人一样久，吃饭睡觉时可能很久不回", en: "as long as in life, also through meals and sleep" },
  instant: { zh: "马上回，从不沉默", en: "at once, and never silent" }
};
var CHANNEL_WORDS = {
  text: { zh: "文字", en: "words" },
  image: { zh: "照片配几个字", en: "a photo with a few words" },
  emoji: { zh: "表情为主", en: "mostly stickers" },
  voice: { zh: "语音条", en: "voice messages" }
};
var PROFILE_LABELS = {
  name: { zh: "称呼", en: "Name" },
  gender: { zh: "性别", en: "Gender" },
  met: { zh: "怎么认识的", en: "How you met" },
  birthday: { zh: "生日", en: "Birthday" }
};
var GENDERS = {
  male: { zh: "男", en: "male" },
  female: { zh: "女", en: "female" },
  other: { zh: "其他", en: "other" }
};
var DAY_KINDS = {
  workday: { zh: "工作日", en: "a workday" },
  weekend: { zh: "休息日", en: "a day off" },
  holiday: { zh: "假期", en: "a holiday" }
};
var MEMORY_SHOWN = 200;
var report = (...lines) => lines.flatMap((line) => line ? line.replace(/\s*[\r\n\u2028\u2029]\s*/g, " ") : []).join("\n");
var bullets = (items) => items.map((item) => `- ${item}`);
var field = (t, chinese, english, value = "") => t(`${chinese}：${value}`, `${english}: ${value}`).trimEnd();
var aside = (t, ...words) => {
  const kept = words.filter(Boolean);
  return kept.length > 0 ? t(`（${kept.join("，")}）`, ` (${kept.join(", ")})`) : "";
};
function dayText(date, { date: today, userLanguage }) {
  const [year, day] = [date.slice(0, 4), dateText(date, userLanguage)];
  return today.startsWith(year) ? day : sayIn(userLanguage)(`${year}年${day}`, `${day} ${year}`);
}
function whenText(at, scene) {
  const t = sayIn(scene.userLanguage);
  const seconds = Math.max(1, Math.ceil((at - scene.at) / SECOND));
  if (Math.abs(at - scene.at) < MINUTE) return t(`${seconds} 秒后`, `in ${seconds} s`);
  const { date, minute } = localTime(at, scene.userZone);
  const days = daysBetween(localTime(scene.at, scene.userZone).date, date);
  return (["", t("明天 ", "tomorrow ")][days] ?? `${dayText(date, scene)} `) + clockText(minute);
}
var inOtherZones = (scene) => localTime(scene.at, scene.userZone).minute !== scene.minute;
function quietText({ why, until }, scene) {
  const t = sayIn(scene.userLanguage);
  const when = whenText(until, scene);
  const lasting = inOtherZones(scene) ? t(`到你那边 ${when}`, `until ${when} your time`) : t(`到 ${when}`, `until ${when}`);
  return why + aside(t, until - scene.at < MINUTE ? when : lasting);
}
function headline(her) {
  const t = sayOf(her);
  const { name, quiet, doing, inCare } = her.status();
  if (quiet) return `${name} · ${quietText(quiet, her.scene())}`;
  return `${name} · ${inCare ? t("在陪着你", "staying with you") : doing || t("在", "here")}`;
}
var percent = (share) => `${Math.round(share * 100)}%`;
function textingFirstText(her) {
  const t = sayOf(her);
  const { proactive, delivery, quietHours } = her.scene().settings;
  if (!proactive) return t("关", "off");
  if (delivery === "plain") return t("开，但 delivery 是 plain，发不出来", "on, but plain delivery cannot send it");
  const hindered = her.status().notTextingFirst;
  return hindered ? t(`开，现在不会发（${hindered}）`, `on, but not now (${hindered})`) : t(`开，有事才找你（${quietHours} 不打扰）`, `on, with a reason (quiet ${quietHours})`);
}
function clockLine(status, scene) {
  const t = sayIn(scene.userLanguage);
  const { date, time, dayKind } = status;
  const theirs = clockText(localTime(scene.at, scene.userZone).minute);
  const yours = aside(t, inOtherZones(scene) && t(`你那边 ${theirs}`, `${theirs} your time`));
  return t(
    `时间：${dayText(date, scene)} ${weekdayText(date)} ${time}${yours}，${DAY_KINDS[dayKind].zh}`,
    `Time: ${weekdayText(date, "en")} ${dayText(date, scene)} ${time}${yours}, ${DAY_KINDS[dayKind].en}`
  );
}
var SIDE_CALLS = {
  glance: { zh: "先看一眼", en: "Glances" },
  reflect: { zh: "整理记忆", en: "Reflections" },
  create: { zh: "生成角色", en: "Characters made" }
};
function sideCallLines({ sideCalls }, t) {
  return Object.keys(SIDE_CALLS).map((purpose) => {
    const { calls, failed, input, cached, output } = sideCalls[purpose];
    const details = aside(
      t,
      failed > 0 && t(`${failed} 次失败`, `${failed} failed`),
      input + cached + output > 0 && t(
        `token：输入 ${input}，缓存 ${cached}，输出 ${output}`,
        `tokens: ${input} in, ${cached} cached, ${output} out`
      )
    );
    const { zh, en } = SIDE_CALLS[purpose];
    return calls > 0 && field(t, zh, en, t(`${calls} 次调用`, `${calls}`) + details);
  });
}
function statusLines(her) {
  const t = sayOf(her);
  const status = her.status();
  const scene = her.scene();
  const { pace, channel, offline, delivery } = scene.settings;
  const { label, display, base, dynamics } = status.affection;
  const lately = `${dynamics > 0 ? "+" : ""}${dynamics}`;
  const emotions = emotionsAt(her.state.emotions, scene).map(({ zh, value }) => `${zh} ${Math.round(value)}`);
  const pushed = t("，被催烦了，歇一会儿或道个歉就好", ", tired of being pushed; a pause or an apology helps");
  const paced = delivery === "plain" ? t("delivery 是 plain，不会等待", "plain delivery never waits") : t(PACE_WORDS[pace]);
  return [
    field(t, "角色", "Character", status.name + aside(t, status.persona)),
    clockLine(status, scene),
    !status.inCare && status.doing && field(t, "正在", "Doing", status.doing),
    status.quiet && field(t, "没回的原因", "Quiet because", quietText(status.quiet, scene)),
    field(t, "关系", "Bond", label),
    t(`好感：${display}（基础 ${base}，近来 ${lately}）`, `Affection: ${display} (base ${base}, lately ${lately})`),
    field(t, "精力", "Energy", percent(status.energy)),
    field(t, "耐心", "Patience", percent(status.patience) + (status.pushed ? pushed : "")),
    emotions.length > 0 && t(`情绪：${emotions.join("，")}`, `Emotions: ${emotions.join(", ")}`),
    t(`记忆：${status.memories} 条，聊过 ${status.turn} 轮`, `Memories: ${status.memories}, from ${status.turn} turns`),
    offline ? t("回复来自：离线台词，不调用模型", "Replies come from: stock lines, with no model") : t("回复来自：模型", "Replies come from: the model"),
    ...sideCallLines(status, t),
    field(t, "方式", "Channel", channel + aside(t, t(CHANNEL_WORDS[channel]))),
    field(t, "节奏", "Pace", pace + aside(t, paced)),
    field(t, "主动找你", "Texting first", textingFirstText(her))
  ];
}
function memoryText(entry, scene) {
  const t = sayIn(scene.userLanguage);
  const day = dayText(localTime(entry.at, scene.userZone).date, scene);
  const marks = aside(
    t,
    entry.pinned && t("置顶", "pinned"),
    entry.closed && t("已经过去", "over"),
    entry.milestone && t("里程碑", "milestone"),
    entry.own && t(`${scene.persona.name}自己的事`, `about ${scene.persona.name}`),
    t(`${day}记`, day)
  );
  return `#${entry.id} ${quote(entry.text, MEMORY_SHOWN)}${marks}`;
}
function saidText({ at, who, text }, scene) {
  const t = sayIn(scene.userLanguage);
  const speaker = { user: t("你", "You"), her: scene.persona.name, summary: t("小结", "Summary") }[who];
  return `${dayText(localTime(at, scene.userZone).date, scene)} ${field(t, speaker, speaker, quote(text, MEMORY_SHOWN))}`;
}
var agendaText = ({ id, when, text, label, next }, t) => `#${id} ${when} ${quote(text, MEMORY_SHOWN)}${aside(t, next ? t(`${label}，下次${next}`, `${label}, next ${next}`) : label)}`;
function profileLines({ name, gender, met, birthday }, t) {
  const day = birthday && t(dateText(`2000-${birthday}`), dateText(`2000-${birthday}`, "en"));
  const values = { name, gender: gender && t(GENDERS[gender]), met, birthday: day };
  return Object.entries(PROFILE_LABELS).map(
    ([key, { zh, en }]) => field(t, zh, en, values[key] ?? t("未填", "not given"))
  );
}

// src/companion/roles.ts
import { homedir } from "node:os";
import { join as join2 } from "node:path";

// src/persona/manage.ts
import fs from "node:fs/promises";
import { join } from "node:path";
var ENDINGS = { prose: ".md", data: ".json", emotions: ".emotions.json" };
var isShipped = async (id) => (await indexOf([SHIPPED_PERSONAS])).has(`${id}.md`);
async function entriesIn(stateDir) {
  const [own, shipped] = await Promise.all([indexOf([ownFolder(stateDir)]), indexOf([SHIPPED_PERSONAS])]);
  const entries = [];
  for (const { aliases: _, ...listed } of await describeAll(await indexOf(personaFolders(stateDir)))) {
    const { avatar, stickers } = await findPictures(listed.id, own);
    const isShipped2 = shipped.has(`${listed.id}.md`);
    const has = (part) => isShipped2 && own.has(listed.id + ENDINGS[part]);
    const edited = { prose: has("prose"), data: has("data"), emotions: has("emotions"), avatar: isShipped2 && !!avatar };
    entries.push({ ...listed, shipped: isShipped2, edited, stickers: [...stickers.keys()] });
  }
  return entries;
}
async function avatarOf(stateDir, id) {
  return readPicture((await findPictures(id, await indexOf(personaFolders(stateDir)))).avatar);
}
async function save(stateDir, id, files) {
  checkFiles(files);
  await saveFiles(ownFolder(stateDir), id, files).catch((error) => {
    throw new InputError(fill(SAYS.cannotSave, ownFolder(stateDir), whyOf(error)));
  });
}
async function current(file, parse) {
  try {
    return file === void 0 ? void 0 : parse(await readText(file));
  } catch (error) {
    throw new InputError(fill(SAYS.mendFirst, file ?? "", whyOf(error)));
  }
}
async function revise(stateDir, id, { prose, data }) {
  const index = await indexOf(personaFolders(stateDir));
  const files = /* @__PURE__ */ new Map();
  if (data) {
    const had = await current(index.get(`${id}.json`)?.[0], parseJson);
    const replaced = Object.keys(data).map(keyOf);
    const kept = Object.entries(isRecord(had) ? had : {}).filter(([key]) => !replaced.includes(keyOf(key)));
    const merged = { ...Object.fromEntries(kept), ...data };
    personaDataShape.parse(merged);
    files.set(ENDINGS.data, jsonFile(merged));
    if (data.emotions && index.has(id + ENDINGS.emotions)) files.set(ENDINGS.emotions, jsonFile(data.emotions));
  }
  if (prose !== void 0) {
    const { header, body } = readProse(prose);
    const had = await current(index.get(`${id}.md`)?.[0], readProse);
    files.set(ENDINGS.prose, Buffer.from(`${[header || had?.header, body].filter(Boolean).join("\n\n")}
`));
  }
  await save(stateDir, id, files);
}
async function savePersona(stateDir, written) {
  const { id, prose = "", data = {} } = written;
  if (id !== void 0) return revise(stateDir, id, written).then(() => id);
  personaDataShape.parse(data);
  const name = partsOf({ ...data, prose }).parts.data?.name ?? "";
  const files = filesOf(prose.trim(), { name, ...data });
  const place = await placeFor(name, files, personaFolders(stateDir), false);
  await save(stateDir, place, files);
  return place;
}
async function restoreShipped(stateDir, id, part) {
  if (!await isShipped(id)) throw new InputError(fill(SAYS.notShipped, id));
  const own = await indexOf([ownFolder(stateDir)]);
  const files = part === "avatar" ? [(await findPictures(id, own)).avatar] : own.get(id + ENDINGS[part]) ?? [];
  for (const file of files) if (file) await remove(file);
}
async function removeFiles(stateDir, id) {
  const folder = ownFolder(stateDir);
  const { folders } = await findPictures(id, await indexOf([folder]));
  for (const path of (await pathsOf(folder, id)).values()) await remove(path);
  for (const emptied of folders.toReversed()) await fs.rmdir(emptied).catch(() => {
  });
}
function pictureOf(given) {
  if (given.length > MAX_PICTURE_BYTES) throw tooLarge(MAX_PICTURE_BYTES);
  const bytes = Buffer.from(given);
  const ending = endingOf(bytes);
  if (!ending) throw new InputError(SAYS.notAPicture);
  return { bytes, ending };
}
async function saveAvatar(stateDir, id, picture) {
  const { bytes, ending } = pictureOf(picture);
  await save(stateDir, id, /* @__PURE__ */ new Map([[ending, bytes]]));
}
var stickerAt = async (stateDir, id, name) => pictureNamed((await findPictures(id, await indexOf([ownFolder(stateDir)]))).stickers, name);
async function addSticker(stateDir, id, typed, picture) {
  const name = typed.trim().normalize("NFC");
  if (!isStickerName(name)) throw new InputError(fill(SAYS.badSticker, MAX_STICKER_NAME));
  const { bytes, ending } = pictureOf(picture);
  const earlier = await stickerAt(stateDir, id, name);
  await save(stateDir, id, /* @__PURE__ */ new Map([[`/stickers/${name}${ending}`, bytes]]));
  const written = join(ownFolder(stateDir), id, "stickers", name + ending);
  if (earlier && keyOf(earlier) !== keyOf(written)) await remove(earlier);
}
async function removeSticker(stateDir, id, name) {
  const file = await stickerAt(stateDir, id, name);
  if (!file) throw new InputError(fill(SAYS.noSticker, name));
  await remove(file);
}

// src/companion/handover.ts
import { isDeepStrictEqual } from "node:util";

// src/transfer/target.ts
var whole = (state, { scene }, store) => wholeState(state, sceneOf(state, scene.at, { ...scene, archive: store?.archive }));
async function withState({ file, label }, { scene, warn }, work) {
  const store = await openState({
    file,
    label,
    create: () => createState(scene.at, scene, scene.at),
    adopt: (json, fresh) => adoptLegacy(json, fresh, scene.at, scene),
    lazy: true,
    warn,
    language: () => scene.userLanguage
  });
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

// src/companion/handover.ts
async function handOver(earlier, next, takeOver2) {
  await earlier.refresh();
  await earlier.change(settle);
  const handed = earlier.state;
  await next.amend((state, scene) => succeed(state, packed(handed, earlier.scene()), scene)).catch(async (error) => {
    await next.close();
    throw error;
  });
  takeOver2();
  const unanswered = await earlier.change(stepDown);
  await next.amend((state, scene) => takeOn(state, unanswered, scene));
  if (!isDeepStrictEqual(earlier.state.agenda, handed.agenda))
    await next.amend((state, scene) => withAgendaOf(state, packed(earlier.state, earlier.scene()), true, scene));
  if (!next.unsaved) await earlier.amend((state) => withoutAgenda(state, next.persona.id));
  await earlier.close();
}
async function collectAgenda(her, stateDir, from, inUse) {
  const folder = { stateDir, scene: her.scene() };
  const seen = [her.persona.id];
  for (let label = from; label !== void 0 && !seen.includes(label); ) {
    seen.push(label);
    const file = stateFile(stateDir, label);
    if (!await stateExists(file)) return;
    label = await withState({ file, label }, folder, async (store) => {
      const { heldBy } = store.value.agenda;
      const other = packed(whole(store.value, folder, store), {});
      await her.save((state, scene) => ({ state: withAgendaOf(state, other, inUse, scene), result: void 0 }));
      await store.update((state) => ({ value: withoutAgenda(state, her.persona.id), result: void 0 }));
      return heldBy;
    });
  }
}

// src/companion/overrides.ts
var ONLY_IN_CONFIG = { zh: "只能在插件的配置里改", en: "can be changed only in the plugin's config" };
var SKIPPED = {
  zh: "settings.json 的 overrides.%s。这一项没有生效",
  en: "In settings.json, overrides.%s. It is not in effect"
};
var STRAY = {
  zh: 'settings.json 的 %s 没有生效：设置要写在 "overrides" 里面',
  en: 'In settings.json, %s is not in effect: settings go inside "overrides"'
};
function readOverride(key, value) {
  const read = settingsShape.parse({ [key]: value });
  const name = Object.keys(settingsShape.fields).find((known2) => keyOf(known2) === keyOf(key)) ?? key;
  if (name === "stateDir") throw new ShapeError(name, ONLY_IN_CONFIG);
  return [name, value === void 0 || value === null ? void 0 : read[name]];
}
function applyOverrides(config, from) {
  const overrides = {};
  const problems = strayKeys(from).map((key) => fill(STRAY, key));
  for (const [key, given] of Object.entries(from.overrides)) {
    try {
      const [name, value] = readOverride(key, given);
      if (value !== void 0) overrides[name] = value;
    } catch (error) {
      problems.push(fill(SKIPPED, whyOf(error)));
    }
  }
  return { from, overrides, settings: { ...config, ...overrides }, problems };
}

// src/companion/roles.ts
var STANDING_IN = {
  zh: "角色 %s 用不了（%s），暂时由别的角色代替，你的提醒照常会来，它的记忆没有动",
  en: "The character %s cannot be used (%s). Another stands in for now, and sends your reminders. Its memories are left alone"
};
function defaultStateDir() {
  const dshHome = process.env.DSH_HOME?.trim();
  return join2(dshHome ? resolvePath(dshHome) : join2(homedir(), ".dsh"), "mianmian");
}
var Home = class {
  constructor(stateDir, config, preferences, options) {
    this.stateDir = stateDir;
    this.config = config;
    this.preferences = preferences;
    this.options = options;
  }
  stateDir;
  config;
  preferences;
  options;
  /** The current role. A switch replaces it, so do not hold on to it. */
  companion;
  inTurn = queue();
  applied;
  /** Why the chosen role is not the one in use. */
  standIn;
  /** The chosen role's files when it last failed to open. It is tried again only once they differ. */
  failedOn;
  closed = false;
  /** The config, with the overrides on top. The same object until one of them changes. */
  get settings() {
    return this.current().settings;
  }
  /** The config with its defaults, without the overrides. */
  get configured() {
    return this.config.settings;
  }
  get overrides() {
    return this.current().overrides;
  }
  get tuning() {
    return this.preferences.value.tuning;
  }
  /** Why changes to the state or the settings are only in memory, while they are. */
  get unsaved() {
    return this.companion.unsaved ?? this.preferences.unsaved;
  }
  /** What is wrong now, and what has been recovered since the start, in the user's language. */
  get problems() {
    const { source, storeProblems } = this.companion;
    const own = [...this.config.problems, ...this.current().problems].map((problem) => problem[this.language]);
    const held = [...this.preferences.problems, ...source.problems, ...storeProblems];
    return [...own, ...held, ...this.standIn ? [this.standIn[this.language]] : []];
  }
  get language() {
    const { state, persona } = this.companion ?? {};
    return this.settings.language ?? state?.language ?? persona?.language ?? "zh";
  }
  /** Opens the chosen role, else the default one, else a blank one that touches no state: the host must boot. */
  async start() {
    for (const id of /* @__PURE__ */ new Set([this.chosen(), DEFAULT_PERSONA])) {
      try {
        this.companion = await this.openRole(id, true);
        const holder = this.standIn ? this.chosen() : this.companion.state.agenda.heldBy;
        await collectAgenda(this.companion, this.stateDir, holder, true).catch(
          (error) => this.options.warn(whyOf(error)[this.language])
        );
        return;
      } catch (error) {
        this.standInFor(id, error);
      }
    }
    const settings = () => ({ ...this.settings, stateDir: void 0 });
    this.companion = await open({ ...this.options, settings, persona: { name: SAYS.unnamed.zh } });
  }
  personas() {
    return entriesIn(this.stateDir);
  }
  async avatarOf(id) {
    return avatarOf(this.stateDir, await this.resolve(id));
  }
  /** Makes or changes a persona, and gives its id. This and the next five take effect before they resolve. */
  savePersona({ id, ...written }) {
    if (id === void 0) return this.inTurn(() => savePersona(this.stateDir, written));
    return this.edit(id, (found) => savePersona(this.stateDir, { ...written, id: found }));
  }
  /** Removes the user's version of one part of a shipped persona. */
  restore(id, part) {
    return this.edit(id, (found) => restoreShipped(this.stateDir, found, part));
  }
  saveAvatar(id, picture) {
    return this.edit(id, (found) => saveAvatar(this.stateDir, found, picture));
  }
  addSticker(id, name, picture) {
    return this.edit(id, (found) => addSticker(this.stateDir, found, name, picture));
  }
  removeSticker(id, name) {
    return this.edit(id, (found) => removeSticker(this.stateDir, found, name));
  }
  /** Not a shipped one. With `state`, all that it knew goes too. If it is the current role, the default takes over. */
  removePersona(id, { state = false } = {}) {
    return this.edit(id, async (character) => {
      if (await isShipped(character)) throw new InputError(fill(SAYS.isShipped, character));
      if ([this.companion.persona.id, this.chosen()].includes(character)) await this.choose(DEFAULT_PERSONA, true);
      await collectAgenda(this.companion, this.stateDir, character, false);
      if (state) await this.companion.amend(withoutSources);
      if (state) await deleteState({ stateDir: this.stateDir, character });
      await removeFiles(this.stateDir, character);
    });
  }
  /** An unknown or broken role is refused, and nothing changes. */
  switchRole(typed) {
    return this.inTurn(async () => this.choose(await this.resolve(typed), false));
  }
  /** Overrides settings; `undefined` or `null` removes an override. If any is bad, none is applied. */
  async set(changes) {
    if (!isRecord(changes)) throw new InputError({ zh: "设置应为一个对象", en: "Settings should be an object" });
    const read = Object.entries(changes).map(([key, value]) => readOverride(key, value));
    await this.prefer((now) => {
      const others = Object.entries(now.overrides).filter(([key]) => !read.some(([name]) => keyOf(name) === keyOf(key)));
      return { ...now, overrides: Object.fromEntries([...others, ...read.filter(([, value]) => value !== void 0)]) };
    });
  }
  setTuning(tuning) {
    return this.prefer((now) => now.tuning === tuning ? now : { ...now, tuning });
  }
  isOn(chat) {
    return !this.preferences.value.off.includes(chat);
  }
  setOn(chat, on) {
    return this.prefer((now) => {
      if (now.off.includes(chat) !== on) return now;
      return { ...now, off: on ? now.off.filter((id) => id !== chat) : [...now.off, chat].slice(-OFF_CHATS_KEPT) };
    });
  }
  /** Erases the current role's state with all its copies. Reminders, persona files and settings stay. */
  erase() {
    return this.inTurn(() => this.companion.erase());
  }
  /** Takes in what other processes have saved, a switch of role included. */
  refresh() {
    return this.inTurn(async () => {
      await this.preferences.refresh();
      await this.followChoice();
      await this.companion.refresh();
    });
  }
  close() {
    return this.inTurn(async () => {
      this.closed = true;
      await Promise.all([this.companion.close(), this.preferences.close()]);
    });
  }
  chosen() {
    return this.preferences.value.role ?? DEFAULT_PERSONA;
  }
  resolve(typed) {
    return resolvePersona(typed, personaFolders(this.stateDir));
  }
  edit(id, change) {
    return this.inTurn(async () => {
      const result = await change(await this.resolve(id));
      await this.companion.source.reload();
      return result;
    });
  }
  async choose(role, forgiving) {
    await this.become(role, forgiving);
    await this.prefer((now) => now.role === role ? now : { ...now, role });
  }
  async followChoice() {
    const chosen = this.chosen();
    const index = this.standIn && await indexOf(personaFolders(this.stateDir));
    const files = index && [chosen, ...index.keys(), await stampOfPersona(keyOf(chosen), index)].join("\n");
    if (files && files === this.failedOn) return;
    this.failedOn = files;
    await this.become(chosen, true).catch((error) => this.standInFor(chosen, error));
  }
  current() {
    const { applied: before } = this;
    const from = this.preferences.value;
    if (before?.from === from) return before;
    const applied = applyOverrides({ ...this.config.settings, stateDir: this.stateDir }, from);
    this.applied = before?.from.overrides === from.overrides ? { ...before, from } : applied;
    const known2 = before?.problems.map(({ zh }) => zh) ?? [];
    for (const problem of applied.problems) if (!known2.includes(problem.zh)) this.options.warn(problem[this.language]);
    return this.applied;
  }
  prefer(edit) {
    return this.preferences.update((now) => ({ value: edit(now), result: void 0 }));
  }
  async openRole(id, forgiving) {
    const persona = await this.resolve(id);
    return open({ ...this.options, settings: () => this.settings, persona, forgiving });
  }
  async become(id, forgiving) {
    const earlier = this.companion;
    const isCurrent = async () => earlier.persona.id === id || earlier.persona.id === await this.resolve(id);
    if (!this.closed && !await isCurrent()) {
      const next = await this.openRole(id, forgiving);
      await handOver(earlier, next, () => {
        this.companion = next;
      });
    }
    this.standIn = void 0;
    this.failedOn = void 0;
  }
  standInFor(id, error) {
    const problem = fill(STANDING_IN, id, whyOf(error));
    if (problem.zh !== this.standIn?.zh) this.options.warn(problem[this.language]);
    this.standIn = problem;
  }
};
async function openHome(config, options = {}) {
  const { now = () => Date.now(), warn = emitWarning, model } = options;
  const { settings, phrases: problems } = readSettings(config);
  for (const problem of problems) warn(problem[settings.language ?? "zh"]);
  const stateDir = settings.stateDir ? resolvePath(settings.stateDir) : defaultStateDir();
  let home;
  const preferences = await openPreferences(stateDir, warn, () => home?.language ?? settings.language ?? "zh");
  home = new Home(stateDir, { settings, problems }, preferences, { now, warn, model });
  await home.start();
  return home;
}

// src/transfer/export.ts
import { basename } from "node:path";
var MARGIN = MEGABYTE;
var textOf = (document) => `${JSON.stringify(document, null, 2)}
`;
async function packed2(folder, ids, most, leftOut2) {
  const found = [];
  for (const id of ids) for (const [ending, path] of await pathsOf(folder, id)) found.push({ id, ending, path });
  const personas = /* @__PURE__ */ new Map();
  let room = most;
  for (const { id, ending, path } of found.sort((a, b) => Number(isText(b.ending)) - Number(isText(a.ending)))) {
    const bytes = isEnding(ending) ? await readOwn(path).catch(() => void 0) : void 0;
    const content = bytes?.toString(isText(ending) ? "utf8" : "base64");
    const size = content === void 0 ? Infinity : Buffer.byteLength(textOf([[[id, ending, content]]]));
    if (size > room) leftOut2.push(id + ending);
    else {
      personas.set(id, { ...personas.get(id), [ending]: content });
      room -= size;
    }
  }
  return personas;
}
async function theRest(head, folder, leftOut2) {
  const { stateDir } = folder;
  const states = [];
  for (const kept of await allStates(stateDir)) {
    if (kept.file === stateFile(stateDir, head.id, head.user)) continue;
    const place = placeOf(stateDir, kept.file);
    const state = await withState(kept, folder, (store) => store.saving && whole(store.value, folder, store));
    if (state) states.push({ place, label: kept.label, state: withHeader(state) });
    else leftOut2.push(place);
  }
  const { role, overrides, tuning, off } = await readPreferences(stateDir);
  const [file] = (await indexOf([stateDir])).get(CALENDAR_FILE) ?? [];
  const calendar = file && await readText(file).catch(() => void leftOut2.push(basename(file)));
  return { states, settings: { role, overrides: withoutLocal(overrides), tuning, off }, calendar };
}
async function pack(head, { stateDir, scene }, all) {
  const { id, name, state } = head;
  const leftOut2 = [];
  const document = {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    exportedAt: new Date(scene.at).toISOString(),
    id,
    name,
    state: withHeader(state),
    ...all && stateDir && await theRest(head, { stateDir, scene }, leftOut2)
  };
  const room = MAX_EXPORT_BYTES - MARGIN - Buffer.byteLength(textOf(document));
  if (room < 0) throw new InputError(fill(SAYS2.tooMuchToExport, MAX_EXPORT_BYTES / MEGABYTE));
  const folder = stateDir && ownFolder(stateDir);
  const ids = folder && all ? [.../* @__PURE__ */ new Set([id, ...await idsWithFiles(folder)])] : [id];
  const personas = folder ? await packed2(folder, ids, room, leftOut2) : /* @__PURE__ */ new Map();
  const others = Object.fromEntries([...personas].filter(([whose]) => whose !== id));
  return textOf({
    ...document,
    files: personas.get(id) ?? {},
    ...all && { personas: others },
    ...leftOut2.length > 0 && { leftOut: leftOut2 }
  });
}
async function exportOf(her, all, stateDir = her.scene().settings.stateDir) {
  await her.refresh();
  const scene = her.scene();
  const { id, name } = scene.persona;
  const head = { id, name, state: wholeState(her.state, scene) };
  return pack(head, { stateDir: stateDir && resolvePath(stateDir), scene }, all);
}
var exportAll = (her) => exportOf(her, true);
var exportRole = (her) => exportOf(her, false);
async function saveExport(her, stateDir) {
  const { at, userZone, persona } = her.scene();
  return saveAsExport(await exportOf(her, true, stateDir), stateDir, { id: persona.id, at, zone: userZone });
}

// src/transfer/replace.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var ImportConflict = class extends InputError {
};
var inEdition = (state, edition) => ({
  ...state,
  memory: { ...state.memory, journal: { ...state.memory.journal, edition } }
});
var asJson = (value) => JSON.parse(JSON.stringify(value));
var asSaved = (state) => asJson({ ...inEdition(state, 0), agenda: void 0 });
var isSame = (one, other) => isDeepStrictEqual2(asSaved(one), asSaved(other));
var hiddenIn = ({ changes }) => changes.records.flatMap(({ pending }) => pending?.gone ?? []);
var isUsed = ({ turn, memory, profile, habits, affection }) => turn > 0 || affection.at !== void 0 || memory.entries.length > 0 || habits.interactions > 0 || Object.values(profile).some(Boolean);
function agendaAfter(current2, imported, scene) {
  if (current2.agenda.serial === 0 || isDeepStrictEqual2(asJson(current2.agenda), asJson(imported.agenda)))
    return imported.agenda;
  const { cancelled, heldBy, ...live } = rehomed(packed(current2, {}).agenda, imported, {});
  const joined2 = joinedAgendas({ ...live, cancelled: [] }, imported.agenda, sceneOf(current2, scene.at, scene));
  return { ...joined2, cancelled, heldBy };
}
function replacing(current2, imported, { scene }) {
  const past = imported.chats.map((chat) => ({
    ...chat,
    owed: void 0,
    promised: void 0,
    unread: void 0,
    results: void 0
  }));
  const present = current2.chats.map((chat) => ({
    ...chat,
    cued: void 0,
    owed: chat.owed?.kind === "reply" ? { ...chat.owed, draft: void 0 } : void 0,
    promised: void 0,
    unread: void 0,
    results: void 0
  }));
  const [had, has] = [current2.memory.journal, imported.memory.journal];
  return {
    // A new edition keeps a reflection that is under way from being applied to other lines than it read.
    ...inEdition(imported, had.last > 0 ? Math.max(had.edition, has.edition) + 1 : has.edition),
    chats: present.reduce(putChat, past),
    // A forget that was waiting for its purge goes with the old state, so the copies must lose it now.
    scrubs: [
      ...current2.scrubs,
      ...hiddenIn(current2).filter((gone) => !hiddenIn(imported).some((same) => isDeepStrictEqual2(same, gone)))
    ],
    serial: Math.max(current2.serial, imported.serial),
    last: present.length > 0 ? void 0 : imported.last,
    care: handedOn(imported.care, current2.care),
    agenda: agendaAfter(current2, imported, scene)
  };
}
var isHere = (current2, imported, target) => isSame(current2, imported) || isSame(current2, replacing(current2, imported, target));
async function nameOf2(id, { stateDir }) {
  return (await listPersonas(personaFolders(stateDir))).find((persona) => persona.id === id)?.name ?? id ?? "";
}
async function lossOf(incoming, target) {
  const current2 = await withState(incoming, target, (store) => whole(store.value, target, store));
  if (!isUsed(current2) || isHere(current2, incoming.state, target)) return void 0;
  return fill(SAYS2.record, await nameOf2(incoming.label, target), current2.turn, current2.memory.entries.length);
}
async function giveUp(lost, id, target, all = false) {
  const what = joined(lost);
  if (!target.overwrite) throw new ImportConflict(fill(SAYS2.wouldReplace, what));
  const { stateDir, user, scene } = target;
  const state = await withState(
    { file: stateFile(stateDir, id, user), label: id },
    target,
    (store) => whole(store.value, target, store)
  );
  const content = await pack({ id, name: await nameOf2(id, target), state, user }, target, all);
  const zone = state.zone ?? scene.settings.userTimeZone ?? scene.settings.timeZone;
  target.notes.push(fill(SAYS2.replaced, what, await saveAsExport(content, stateDir, { id, at: scene.at, zone })));
}
async function putState(incoming, givenUp, target) {
  const name = await nameOf2(incoming.label, target);
  const replace = (current2, store) => {
    const all = whole(current2, target, store);
    if (isUsed(current2) && isHere(all, incoming.state, target))
      return { ...current2, agenda: agendaAfter(all, incoming.state, target.scene) };
    if (isUsed(current2) && !givenUp) throw new ImportConflict(fill(SAYS2.justUsed, name));
    return replacing(all, incoming.state, target);
  };
  await withState(
    incoming,
    target,
    (store) => store.save((current2) => ({ value: replace(current2, store), result: void 0 }))
  ).catch((error) => {
    throw error instanceof InputError && !(error instanceof ImportConflict) ? new InputError(fill(SAYS2.notImported, whyOf(error))) : error;
  });
}

// src/transfer/import.ts
import fs2 from "node:fs/promises";
import { join as join5, win32 } from "node:path";

// src/transfer/apply.ts
import { join as join4 } from "node:path";

// src/transfer/formats/emotions.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
var PARTS = ["axes", "rules", "events", "links", "combos"];
var COUNTED = {
  axes: { zh: "%s 条情绪轴", en: "Axes: %s" },
  rules: { zh: "%s 条规则", en: "Rules: %s" },
  events: { zh: "%s 个事件", en: "Events: %s" },
  links: { zh: "%s 条联动", en: "Links: %s" },
  combos: { zh: "%s 个组合", en: "Combinations: %s" }
};
function known(part, entries, unknown) {
  if (!Array.isArray(entries)) return entries;
  const names = Object.keys(parts[part].schema.items.properties);
  return entries.map((entry) => {
    if (!isRecord(entry)) return entry;
    const fields = fieldsOf(entry);
    for (const key of othersIn(fields, names)) unknown.push(`${part}.${key}`);
    return Object.fromEntries([...fields].filter(([key]) => names.includes(key)));
  });
}
function readDefinitions(fields) {
  const unknown = othersIn(fields, [...PARTS, "version"]);
  const { defs, refused } = salvageDefs(
    Object.fromEntries(PARTS.map((part) => [part, known(part, fields.get(part), unknown)]))
  );
  if (defs.axes.length === 0) throw new InputError(joined([REFUSED.noAxes, ...refused.slice(0, 1)], "colon"));
  return {
    defs,
    taken: PARTS.filter((part) => defs[part].length > 0).map((part) => fill(COUNTED[part], defs[part].length)),
    dropped: linesOf(...refused, unknown.length > 0 && fill(LINES.unknownFields, someOf(unknown)))
  };
}
function mergeDefinitions(had, added) {
  const { axes, ...lists } = added;
  const defs = distill(axes.reduce(editAxis, had), lists);
  const lost = (before, after) => before.filter((entry) => !after.some((other) => isDeepStrictEqual3(entry, other)));
  const others = PARTS.slice(1).flatMap((part) => {
    const { length } = lost(had[part], defs[part]);
    return length > 0 ? [fill(COUNTED[part], length)] : [];
  });
  return {
    defs,
    replaced: [...lost(had.axes, defs.axes).map(({ key, zh }) => fill(SAYS.idAndName, zh, key)), ...others]
  };
}
function withLevels(state, fields, scene) {
  const values = {};
  const undefinedAxes = [];
  const unreadable = [];
  for (const [written, level] of fieldsOf(fields.get("axes"))) {
    const axis = findAxis(scene.persona.emotions.axes, written.slice(0, 100));
    const value = numberOf(level);
    if (!axis) undefinedAxes.push(written);
    else if (value === void 0 || value < 0 || value > 100) unreadable.push(written);
    else values[axis.key] = value;
  }
  const dropped = linesOf(
    undefinedAxes.length > 0 && fill(LINES.undefinedAxes, someOf(undefinedAxes)),
    unreadable.length > 0 && fill(LINES.outOfRange, someOf(unreadable), 0, 100)
  );
  if (Object.keys(values).length === 0) throw new InputError(joined([REFUSED.noLevels, ...dropped], "stop"));
  const emotions = setEmotions(state.emotions, values, scene, timeOf(fields.get("lasttick"), scene.at));
  return { state: { ...state, emotions }, taken: [fill(LINES.levels, someOf(Object.keys(values)))], dropped };
}

// src/transfer/restore.ts
import { join as join3 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
async function restoreSettings(given, target) {
  const preferences = await openPreferences(target.stateDir, target.warn, () => target.scene.userLanguage);
  const role = given.role && await findPersona(given.role, personaFolders(target.stateDir));
  const kept = await preferences.save((now) => {
    const overrides = target.overwrite ? { ...now.overrides, ...given.overrides } : { ...given.overrides, ...now.overrides };
    const chosen = now.role ?? role;
    const off = [.../* @__PURE__ */ new Set([...given.off, ...now.off])].slice(-OFF_CHATS_KEPT);
    const next = { ...now, ...chosen && { role: chosen }, overrides, tuning: now.tuning || given.tuning, off };
    const result = Object.keys(given.overrides).filter((key) => overrides[key] !== given.overrides[key]);
    return { value: isDeepStrictEqual4(next, now) ? now : next, result };
  });
  await preferences.close();
  if (kept.length > 0) target.notes.push(fill(SAYS2.settingsKept, someOf(kept)));
  return Boolean(role) || Object.keys(given.overrides).length > kept.length;
}
async function calendarFor({ calendar }, stateDir, dropped) {
  if (calendar === void 0) return void 0;
  try {
    calendarShape.parse(readJson(Buffer.from(calendar)), CALENDAR_FILE);
  } catch (error) {
    dropped.push(whyOf(error));
    return void 0;
  }
  const [file] = (await indexOf([stateDir])).get(CALENDAR_FILE) ?? [];
  const replaces = file !== void 0 && await readText(file).catch(() => "") !== calendar;
  return { file: file ?? join3(stateDir, CALENDAR_FILE), text: calendar, replaces };
}
async function restore(own, target) {
  const { stateDir, user } = target;
  const [folder, folders] = [ownFolder(stateDir), personaFolders(stateDir)];
  const id = own.personas.get(own.id)?.has(".md") ? own.id : await findPersona(own.id, folders) ?? own.id;
  const incoming = [
    { file: stateFile(stateDir, id, user), label: id, state: own.state },
    ...own.others.map(({ place, label, state }) => ({ file: join3(stateDir, place), label, state }))
  ].map((kept) => ({ ...kept, state: whole(kept.state, target) }));
  const dropped = [...own.dropped];
  if (own.state.memory.journal.sealed > 0) dropped.push(SAYS2.noJournal);
  const calendar = await calendarFor(own, stateDir, dropped);
  const losses = [];
  for (const state of incoming) losses.push(await lossOf(state, target));
  const replaced = [];
  for (const [whose, files2] of own.personas) replaced.push(...(await compare(folder, whose, files2)).replaced);
  const inTheWay = linesOf(
    ...losses,
    replaced.length > 0 && fill(SAYS2.files, someOf(replaced.map((path) => path.slice(folder.length + 1)))),
    calendar?.replaces && SAYS2.calendar
  );
  if (inTheWay.length > 0) await giveUp(inTheWay, id, target, own.settings !== void 0);
  for (const [index, state] of incoming.entries()) await putState(state, losses[index] !== void 0, target);
  for (const [whose, files2] of own.personas) await saveFiles(folder, whose, files2);
  if (calendar) await writeAtomically(calendar.file, calendar.text);
  const hasSettings = own.settings && await restoreSettings(own.settings, target);
  const names = new Map((await listPersonas(folders)).map((persona) => [persona.id, persona.name]));
  if (!names.has(id)) target.notes.push(SAYS2.stateOnly);
  const { turn, memory } = own.state;
  const reminders = agendaOf(own.state, sceneOf(own.state, target.scene.at, target.scene)).filter(({ kind }) => kind === "reminder").map(({ text }) => text);
  if (reminders.length > 0 && id !== target.scene.persona.id)
    target.notes.push(fill(SAYS2.remindersWait, names.get(id) ?? id));
  const files = [...own.personas].flatMap(([whose, some]) => [...some.keys()].map((ending) => whose + ending));
  const taken = linesOf(
    fill(SAYS2.bond, turn),
    fill(LINES.memories, memory.entries.length),
    memory.journal.tail.length > 0 && fill(SAYS2.journal, memory.journal.tail.length),
    reminders.length > 0 && fill(SAYS2.reminders, someOf(reminders)),
    own.others.length > 0 && fill(SAYS2.otherStates, someOf(own.others.map(({ label, place }) => names.get(label ?? "") ?? label ?? place))),
    files.length > 0 && fill(SAYS2.savedAs, someOf(files)),
    hasSettings && SAYS2.settings,
    calendar && SAYS2.calendar
  );
  return { id, taken, dropped };
}

// src/transfer/apply.ts
async function sourceOf(character, stateDir) {
  return openSource(await locate({ character }, stateDir), { forgiving: true });
}
async function addPersona({ files, notes: said, ...draft }, target) {
  checkFiles(files);
  const { stateDir, notes, overwrite } = target;
  const [folder, folders] = [ownFolder(stateDir), personaFolders(stateDir)];
  const id = await placeFor(draft.name, files, folders, overwrite);
  const { added, replaced } = await compare(folder, id, files);
  notes.push(fill(SAYS2.savedAs, join4(folder, `${id}.md`)), ...said);
  if (id !== idFor(draft.name)) notes.push(fill(SAYS2.savedBeside, idFor(draft.name), id));
  if (added.length + replaced.length === 0) notes.push(SAYS2.unchanged);
  if (replaced.length > 0 && await findPersona(id, folders)) await giveUp([fill(SAYS2.personaOf, id)], id, target);
  await saveFiles(folder, id, files);
  return { ...draft, id };
}
var placeOf2 = ({ id }, { stateDir, user }) => ({
  file: stateFile(stateDir, id, user),
  label: id
});
async function takeOver(json, target) {
  const { persona } = await sourceOf(DEFAULT_PERSONA, target.stateDir);
  const scene = { ...target.scene, persona };
  const place = placeOf2(persona, target);
  const { seed, dice: dice2, zone, profile } = await withState(place, { ...target, scene }, (store) => store.value);
  const fresh = { ...createState(scene.at, scene, 0), seed, dice: dice2, zone, profile };
  const { state, ...lines } = fromLegacy(json, fresh, scene.at, scene);
  const loss = await lossOf({ ...place, state }, target);
  if (loss) await giveUp([loss], persona.id, target);
  await putState({ ...place, state }, loss !== void 0, target);
  return { id: persona.id, ...lines };
}
async function addEmotions({ defs: added, taken, dropped }, target) {
  const { id } = target.scene.persona;
  const source = await sourceOf(id, target.stateDir);
  const { defs, replaced } = mergeDefinitions(source.persona.emotions, added);
  const folder = ownFolder(target.stateDir);
  const edited = (await pathsOf(folder, id)).get(".emotions.json");
  if (edited && source.brokenFile("emotions.json")) await giveUp([fill(SAYS2.unreadable, edited)], id, target);
  else if (edited && replaced.length > 0) await giveUp([fill(SAYS2.definitions, someOf(replaced))], id, target);
  else if (replaced.length > 0) target.notes.push(fill(SAYS2.sameNames, source.persona.name, someOf(replaced)));
  await source.saveEmotions(defs);
  target.notes.push(fill(SAYS2.emotionsIn, edited ?? join4(folder, `${id}.emotions.json`)));
  return { id, taken, dropped };
}
async function addLevels(fields, target) {
  const { persona } = await sourceOf(target.scene.persona.id, target.stateDir);
  const scene = { ...target.scene, persona };
  return withState(
    placeOf2(persona, target),
    { ...target, scene },
    (store) => store.save((current2) => {
      const { state, ...lines } = withLevels(current2, fields, sceneOf(current2, scene.at, scene));
      return { value: state, result: { id: persona.id, ...lines } };
    })
  );
}
async function apply(read, target) {
  const named = async (done) => {
    const restored = await done;
    const { name, lore } = (await sourceOf(restored.id, target.stateDir)).persona;
    return { ...restored, name, loreEntries: read.format === "export" ? lore.length : 0 };
  };
  switch (read.format) {
    case "mianmian-0.1":
    case "mianmian-0.2":
      return named(takeOver(read.json, target));
    case "export":
      return named(restore(read.own, target));
    case "emotions":
      return named(addEmotions(read, target));
    case "emotion-state":
      return named(addLevels(read.fields, target));
    default:
      return addPersona(read.draft, target);
  }
}

// src/transfer/formats/assets.ts
var INLINE = /^data:[\w/.+-]*;base64,/i;
var EMBEDDED = /^(?:embeded:\/\/|embedded:\/\/|__asset:)/i;
var DEFAULT = "ccdefault:";
var MOST_STICKERS = 40;
var ICONS_TRIED = 3;
var MAX_STICKER_BYTES = 4 * MEGABYTE;
function bytesOf(asset, { picture, embedded }, limit) {
  const uri = wordsOf(asset.get("uri"));
  if (uri === DEFAULT) return asset.get("type") === "icon" ? picture : void 0;
  if (INLINE.test(uri)) return Buffer.from(uri.replace(INLINE, ""), "base64");
  try {
    return EMBEDDED.test(uri) ? embedded?.(uri.replace(EMBEDDED, ""), limit) : void 0;
  } catch (error) {
    if (error instanceof InputError) return void 0;
    throw error;
  }
}
function readAssets(written, container) {
  const assets = itemsOf(written).map(fieldsOf);
  const nameOf3 = (asset) => wordsOf(asset.get("name")).normalize("NFC");
  const ofType = (type) => assets.filter((asset) => keyOf(wordsOf(asset.get("type"))) === type);
  const files = /* @__PURE__ */ new Map();
  const used = /* @__PURE__ */ new Set();
  const take2 = (asset, stem, limit) => {
    const bytes = bytesOf(asset, container, limit);
    const ending = bytes && bytes.length <= limit && endingOf(bytes);
    if (!bytes || !ending) return false;
    files.set(stem + ending, bytes);
    used.add(asset);
    return true;
  };
  const icons = ofType("icon");
  const main = icons.find((icon) => keyOf(nameOf3(icon)) === "main");
  if (!(main && take2(main, "", MAX_PICTURE_BYTES))) {
    if (container.picture) files.set(".png", container.picture);
    else icons.slice(0, ICONS_TRIED).some((icon) => take2(icon, "", MAX_PICTURE_BYTES));
  }
  const hasAvatar = files.size > 0;
  const expressions = new Map(ofType("emotion").map((asset) => [keyOf(nameOf3(asset)), asset]));
  const named = [...expressions.values()].filter((asset) => isStickerName(nameOf3(asset))).slice(0, MOST_STICKERS);
  const stickers = named.filter((asset) => take2(asset, `/stickers/${nameOf3(asset)}`, MAX_STICKER_BYTES)).length;
  const unused = assets.filter((asset) => !used.has(asset) && asset.get("uri") !== DEFAULT).length;
  return { files, hasAvatar, stickers, unused };
}

// src/transfer/formats/conditions.ts
var MOST = { keys: 200, keyLength: 200 };
var LOGIC = ["any", "notAll", "none", "all"];
var HONOURED = ["activate", "dont_activate", "additional_keys", "exclude_keys", "is_greeting"];
var DECORATOR = /^[^\S\n]*(@@@?)(\w*)(.*)\n?/gm;
function decoratorsOf(content) {
  const decorators = /* @__PURE__ */ new Map();
  let isMet = false;
  for (const [, signs, written = "", value = ""] of content.matchAll(DECORATOR)) {
    const name = written.toLowerCase();
    if (signs === "@@@" && isMet) continue;
    isMet = HONOURED.includes(name);
    if (name && !decorators.has(name)) decorators.set(name, value.trim());
  }
  return decorators;
}
function wordsFor(key, isPattern) {
  const slashed = /^\/(.+)\/[a-z]*$/.exec(key)?.[1];
  if (!slashed && !(isPattern && /[|\\[^$]|\.[*+]/.test(key))) return key.split(/[,，]/);
  const choices = (slashed ?? key).replaceAll("\\b", "").replace(/^\((?:\?:)?(.*)\)$/, "$1");
  return /[\\^$.*+?()[\]{}]/.test(choices) ? [] : choices.split("|");
}
function keysIn(written, entry, name, drop) {
  const isPattern = flagOf(entry.get("use_regex")) === true;
  const keys = [written].flat().slice(0, MOST.keys).map((given) => {
    const key = wordsOf(typeof given === "number" ? String(given) : given).replace(/\{\{char\}\}/gi, () => name);
    const words = key.length > MOST.keyLength || key.includes("{{") ? [] : wordsFor(key, isPattern);
    if (words.length === 0) drop(BOOK.badKeys, key);
    return words.map((word) => word.trim()).filter(Boolean);
  });
  return keys.filter((words) => words.length > 0);
}
var anyOf = (keys) => [...new Set(keys.flat())].slice(0, MOST.keys);
function conditionsOf(entry, decorators, name, drop) {
  const read = (written) => keysIn(written, entry, name, drop);
  const keys = anyOf(read(entry.get("keys")));
  if (decorators.has("activate")) return { keys, secondaryKeys: [], constant: true };
  const constant = flagOf(entry.get("constant")) === true;
  const extensions = fieldsOf(entry.get("extensions"));
  const logic = LOGIC[numberOf(extensions.get("selectivelogic") ?? entry.get("selectivelogic")) ?? 0] ?? "any";
  const second = flagOf(entry.get("selective")) && !constant ? read(entry.get("secondary_keys")) : [];
  const listed = (decorator) => read(decorators.get(decorator)?.split(/[,，]/));
  const excludes = logic === "none" || logic === "notAll" && second.length === 1;
  const excludeKeys = anyOf([...listed("exclude_keys"), ...excludes ? second : []]);
  const alsoKeys = [anyOf(listed("additional_keys")), ...logic === "all" ? second : []].filter((words) => words.length > 0).slice(0, MOST.keys);
  if (logic === "notAll" && second.length > 1) drop(BOOK.notAll);
  if (flagOf(entry.get("case_sensitive"))) drop(BOOK.caseSensitive);
  if ((numberOf(extensions.get("probability")) ?? 100) < 100 && flagOf(extensions.get("useprobability")) !== false)
    drop(BOOK.chance);
  for (const decorator of decorators.keys())
    if (!HONOURED.includes(decorator)) drop(fill(BOOK_PARTS.decorator, decorator.slice(0, 40)));
  return {
    keys,
    secondaryKeys: logic === "any" ? anyOf(second) : [],
    ...alsoKeys.length > 0 && { alsoKeys },
    ...excludeKeys.length > 0 && { excludeKeys },
    constant
  };
}

// src/transfer/formats/book.ts
var MOST2 = { entries: 5e3, characters: 15e5 };
var PROSE_ROOM = 2e4;
var MOST_REASONS = 30;
function piecesOf(content) {
  const pieces = [];
  for (let rest = content; rest; ) {
    const fitting = fitForCue(rest);
    const sentences = fitting === rest ? void 0 : /^[\s\S]{100,}(?:[。！？\n]|[.!?] )/.exec(fitting)?.[0];
    pieces.push((sentences ?? fitting).trim());
    rest = rest.slice((sentences ?? fitting).length).trim();
  }
  return pieces;
}
function refusalOf(entry, raw, decorators) {
  const isOff = decorators.has("dont_activate") && !decorators.has("activate");
  if (isOff || flagOf(entry.get("enabled")) === false) return BOOK.disabled;
  if (numberOf(decorators.get("is_greeting"))) return BOOK.otherGreeting;
  return raw.includes("<%") ? BOOK.script : void 0;
}
function readBook(book, name, tidy) {
  const written = Array.isArray(book) ? book : fieldsOf(book).get("entries");
  const entries = isRecord(written) ? Object.values(written) : itemsOf(written);
  const lore = [];
  const prose = [];
  const reasons = /* @__PURE__ */ new Map();
  const note = (why, what) => {
    reasons.set(why.zh, reasons.get(why.zh) ?? { why, which: [] });
    reasons.get(why.zh)?.which.push(what);
  };
  let room = MOST2.characters;
  let count = 0;
  function take2(entry, drop) {
    const raw = wordsOf(entry.get("content"));
    if (raw.length > room) return BOOK.noRoom;
    const decorators = decoratorsOf(raw);
    const refusal = refusalOf(entry, raw, decorators);
    if (refusal) return refusal;
    room -= raw.length;
    const content = tidy(raw.replace(DECORATOR, ""));
    if (!content) return BOOK.empty;
    const conditions = conditionsOf(entry, decorators, name, drop);
    const { keys, constant, alsoKeys, excludeKeys } = conditions;
    if (keys.length === 0 && !constant) return BOOK.noKeys;
    const pieces = piecesOf(content);
    const isUnconditional = constant && !alsoKeys && !excludeKeys;
    if (isUnconditional && pieces.length > 1 && prose.join("").length + content.length <= PROSE_ROOM) {
      prose.push(content);
      return void 0;
    }
    const size = pieces.length * [keys, conditions.secondaryKeys, alsoKeys ?? [], excludeKeys ?? []].flat(2).join("      ").length;
    if (size > room || lore.length + pieces.length > MOST2.entries) return BOOK.noRoom;
    const order = numberOf(entry.get("priority")) ?? numberOf(entry.get("insertion_order")) ?? 0;
    lore.push(...pieces.map((piece) => ({ ...conditions, content: piece, order })));
    room -= size;
    return void 0;
  }
  for (const [index, entry] of entries.slice(0, MOST2.entries).map(fieldsOf).entries()) {
    const title = wordsOf(entry.get("comment")) || wordsOf(entry.get("name"));
    const label = fill(BOOK_PARTS.entry, index + 1, title && ` ${clip(title, 20)}`);
    const refusal = take2(entry, (why, what) => note(why, what ?? label));
    if (refusal) note(refusal, label);
    else count++;
  }
  if (entries.length > MOST2.entries) note(BOOK.noRoom, fill(BOOK_PARTS.allAfter, MOST2.entries));
  const dropped = [...reasons.values()].slice(0, MOST_REASONS).map(({ why, which }) => joined([why, someOf(which)], "colon"));
  return { lore, prose, count, dropped };
}

// src/transfer/formats/card-prose.ts
var CARD_PROSE = {
  zh: {
    headings: {
      description: "你是谁",
      personality: "性格",
      scenario: "处境",
      system_prompt: "要求",
      post_history_instructions: "另外"
    },
    background: "背景",
    reminder: "记住",
    greeting: "你们第一次聊天时，你的开场白（已经发过了，不要再发）",
    examples: "你说话的样子（只是例子，没有发生过）",
    you: "你",
    /** A card says who the two are to each other, which the usual words for a new acquaintance would contradict. */
    stages: {
      stranger: "照人设里写的，没写就是刚认识",
      acquaintance: "照人设里写的，比起初熟了",
      friend: "照人设里写的，说话随便"
    }
  },
  en: {
    headings: {
      description: "Who you are",
      personality: "Personality",
      scenario: "Situation",
      system_prompt: "Instructions",
      post_history_instructions: "Also"
    },
    background: "Background",
    reminder: "Remember",
    greeting: "How you opened your very first chat (already sent; do not send it again)",
    examples: "How you talk (examples only; none of this happened)",
    you: "you",
    stages: {
      stranger: "as the character text says, or else newly met",
      acquaintance: "as the character text says, and closer than at first",
      friend: "as the character text says, and at ease"
    }
  }
};

// src/transfer/formats/macros.ts
var NAMES = /\{\{\s*(char|user)\s*\}\}|<(bot|char|user)>/gi;
var MACRO = /\{\{((?:[^{}]|\{\{(?:char|user)\}\}){1,5000})\}\}/g;
var CALL = /^(\/\/|[a-z_]+)(?:\s*(::?)|\s|$|(?<=\/))([\s\S]*)$/i;
var SILENT = ["//", "comment", "hidden_key", "original", "trim", "noop"];
function called(body) {
  const [, written = "", colons, argument = ""] = CALL.exec(body.trim()) ?? [];
  const name = written.toLowerCase();
  const chance = dice(hash(body));
  if (SILENT.includes(name)) return "";
  if (name === "newline") return "\n";
  if (name === "reverse") return [...argument].reverse().join("");
  if (name === "random" || name === "pick")
    return chance.pick(argument.split(colons === "::" ? "::" : /(?<!\\),/))?.replaceAll("\\,", ",").trim();
  const sides = name === "roll" && /^\s*(?:1?d)?(\d{1,6})$/i.exec(argument)?.[1];
  return sides ? String(chance.between(1, Number(sides))) : void 0;
}
function withMacros(text, unknown) {
  return text.replace(NAMES, (found) => /user/i.test(found) ? "{{user}}" : "{{char}}").replace(MACRO, (found, body) => {
    const value = called(body);
    if (value === void 0 && body !== "char" && body !== "user") unknown.add(found);
    return value ?? found;
  }).trim();
}

// src/transfer/formats/speech.ts
var MARKUP = /```[^`]*```|<(style|script|details)\b[^<>]{0,200}>(?:(?!<\1)[\s\S]){0,5000}?<\/\1>|<\/?[a-z][^<>\n]{0,300}>|!\[[^[\]]{0,200}\]\([^()]{0,500}\)/gi;
var QUOTED = '“[^“”]{1,2000}”|「[^「」]{1,2000}」|"[^"\\n]{1,2000}"';
var SPANS = new RegExp(`(${QUOTED})|(?<![\\d*＊])[*＊]{1,3}(?![*＊])[^*＊]{1,2000}(?:[*＊]{1,3}|$)`, "g");
var QUOTES = new RegExp(QUOTED, "g");
var BRACKETED = new RegExp("(?<![a-z\\d])\\([^()]{0,500}\\p{L}{2}[^()]{0,3}\\)|（[^（）]{1,500}）|【[^【】]{1,500}】", "giu");
var SENTENCE_END = /[。！？!?….,，~～—-].$/;
var LABEL = /^([^:：]{1,70})[:：]/;
var USER = /^(?:\{\{user\}\}|user|you|用户)$/;
var START = /<start>/i;
var TOLD = /[*＊][^*＊]+[*＊]|[。！？!?.…][”"」]/;
var OPENS_AS_STORY = /^\s*[*＊“"「（(]/;
var withoutMarkup = (text) => text.replace(MARKUP, "\n");
var FEW_WORDS = /^(?:[\p{L}\d'’-]+(?: [\p{L}\d'’-]+){0,3}|\{\{\w+\}\})[!?]?$/u;
var ACTS = /^(?:s?he |they |i |(?!(?:this|his|hers|its|was|is|has|does|yes|us|ours|yours|theirs|always|perhaps|\w*thing|\w+[su]s)\b)\w+(?:s|ing)\b)/i;
var LONGEST_STRESS = 6;
function isStress(inner, before, after) {
  if (!FEW_WORDS.test(inner) || ["gesture", "action"].includes(contentOf(inner))) return false;
  const [runsIn, runsOn] = [/[\p{L}\d},] ?$/u.test(before), /^(?: ?[\p{Ll}\p{sc=Han}]|[.,!?'’。，！？…])/u.test(after)];
  if (new RegExp("\\p{sc=Han}", "u").test(inner)) return inner.length <= LONGEST_STRESS && /[\p{L}}]$/u.test(before) && runsOn;
  const isBound = /^[.,!?]/.test(after) || /\b(?:the|an?|my|your|his|her|our|their|of|to|for|with|am|is|are|not|you're|i'm|s?he|it) $/i.test(before);
  return runsIn && isBound || (runsIn || runsOn) && !ACTS.test(inner);
}
var unacted = (text) => text.replace(SPANS, (span, quoted, at) => {
  const words = span.replace(/[*＊]/g, "");
  const end = at + span.length;
  return quoted || isStress(words, text.slice(Math.max(0, at - 10), at), text.slice(end, end + 2)) ? words : "\n";
});
var isNarrated = (text, subjects) => text.split(/(?<=[。！？!?\n]|\. )/).map((sentence) => sentence.trim()).some((sentence) => /[。.]$/.test(sentence) && subjects.some((subject) => sentence.startsWith(subject)));
function speechIn(turn, subjects) {
  const plain = unacted(withoutMarkup(turn).replace(/\*\*([^*\n]{1,2000})\*\*/g, "$1")).replace(BRACKETED, " ");
  const said = [...plain.matchAll(QUOTES)].filter(
    ({ 0: quoted, index }) => SENTENCE_END.test(quoted) || /(?:^|[\n:：。.,，])\s*$/.test(plain.slice(Math.max(0, index - 4), index)) && /^\s*(?:$|\n|[。.])/.test(plain.slice(index + quoted.length, index + quoted.length + 4))
  );
  if (said.length > 0) return said.map(([quoted]) => quoted.slice(1, -1)).join("\n");
  return isNarrated(plain, subjects) ? "" : plain;
}
var asChat = (speech, speaker) => tidyReply(speech.replace(/[,，]$/gm, ""), speaker).bubbles.join("\n");
var IS_SPOKEN = /我|咱|[你您]好|请|[?？]|\b(?:I|me|my|we)\b|(?:^|[.!] )(?:Hello|Hi|Hey|Welcome|Come|Sit|Please|Let)\b/;
function greetingIn(text, speaker) {
  const pronouns = IS_SPOKEN.test(unacted(text)) ? [] : ["她", "他", "你", "She ", "He ", "You "];
  return asChat(speechIn(text, [...speaker.names, ...pronouns]), speaker);
}
function pieceOf(line, names) {
  const [label = "", written = ""] = LABEL.exec(line) ?? [];
  const who = written.trim().toLowerCase();
  const words = line.slice(label.length);
  if (names.some((name) => name.toLowerCase() === who)) return { speaker: "{{char}}", label, words };
  return USER.test(who) ? { speaker: "{{user}}", label, words } : { label: "", words: line };
}
function piecesOf2(text, names, continues) {
  const pieces = [];
  for (const piece of text.split("\n").map((line) => pieceOf(line, names))) {
    const last = pieces.at(-1);
    if (!piece.speaker && last?.speaker && continues(piece.words)) last.words += `
${piece.words}`;
    else pieces.push(piece);
  }
  return pieces;
}
var paragraphs = (lines) => lines.join("\n").replace(/\n{3,}/g, "\n\n").trim();
function tidyExamples(text, character) {
  const { names, language } = character;
  const exchanges = text.split(START).map((exchange) => {
    const lines = piecesOf2(`{{char}}:
${exchange}`, names, () => true).flatMap(({ speaker, words }) => {
      const said = asChat(speechIn(words, speaker === "{{char}}" ? names : []), character);
      return said ? [speaker + MARKS.colon[language] + said] : [];
    });
    return lines.some((line) => line.startsWith("{{char}}")) ? `${lines.join("\n")}
` : "";
  });
  return paragraphs(exchanges);
}
function tidyProse(text, { names, language }) {
  const lines = text.split(START).flatMap((part, index) => {
    const pieces = piecesOf2(part, names, (line) => OPENS_AS_STORY.test(line));
    const isTold = ({ speaker, words }) => speaker !== void 0 && TOLD.test(words);
    const isDialogue = index > 0 || pieces.some(isTold);
    return pieces.flatMap((piece) => {
      const { speaker, label, words } = piece;
      if (!speaker || !(isTold(piece) || isDialogue && OPENS_AS_STORY.test(words))) return [label + words];
      const said = speechIn(words, names).replace(/\s+/g, " ").trim();
      return said ? [speaker + MARKS.colon[language] + said] : [];
    });
  });
  return paragraphs(lines);
}

// src/transfer/formats/card.ts
var SECTIONS = Object.keys(CARD_PROSE.zh.headings);
var TEXTS = [...SECTIONS, "first_mes", "mes_example", "name", "nickname"];
var OF_CARDS_ONLY = ["personality", "scenario", "first_mes", "mes_example", "character_book"];
var READ = [...TEXTS, ...Object.keys(CARD_LEFT_OUT), "character_book", "extensions", "assets", "spec", "spec_version"];
var LONG_PROSE = { zh: 4e3, en: 1e4 };
var LONGEST_GREETING = 4e3;
var NEWEST_SPEC = 3;
var WRITTEN_IN = {
  zh: { zh: "语言：中文", en: "Language: Chinese" },
  en: { zh: "语言：英文", en: "Language: English" }
};
function dataOf(json) {
  const top = fieldsOf(json);
  return isRecord(top.get("data")) ? fieldsOf(top.get("data")) : top;
}
function isCard(json) {
  const data = dataOf(json);
  return /^chara_card/i.test(wordsOf(fieldsOf(json).get("spec"))) || OF_CARDS_ONLY.some((key) => data.has(key)) || data.size === 2 && data.has("name") && data.has("description");
}
function languageOfCard(data) {
  const texts = [
    ["first_mes", "mes_example"],
    ["description", "personality", "scenario"],
    ["system_prompt", "name"]
  ].map((keys) => withoutMarkup(keys.map((key) => wordsOf(data.get(key))).join("\n")).replace(/\{\{[^{}]*\}\}/g, ""));
  return languageOf(texts.find((text) => new RegExp("\\p{L}", "u").test(text)) ?? "");
}
function leftOut(data) {
  const mistyped = TEXTS.filter((key) => typeof data.get(key) !== "string" && hasContent(data.get(key)));
  const book = data.get("character_book");
  const extensions = othersIn(fieldsOf(data.get("extensions")), ["depth_prompt"]).map((key) => `extensions.${key}`);
  const others = [...othersIn(data, READ), ...extensions];
  return linesOf(
    ...Object.entries(CARD_LEFT_OUT).map(([key, why]) => hasContent(data.get(key)) && joined([key, why], "colon")),
    mistyped.length > 0 && fill(CARD.notText, someOf(mistyped)),
    typeof book !== "object" && hasContent(book) && CARD.notABook,
    others.length > 0 && fill(LINES.unusedFields, someOf(others))
  );
}
function narrated(key, written, kept) {
  if (!kept) return written !== "" && fill(CARD.unspoken, key);
  return /[*＊“"「（(]/.test(written) && fill(CARD.actions, key);
}
function summaryIn(texts) {
  const openings = texts.map((text) => text.split(new RegExp("[。\\n]|(?<=\\p{Ll}{3})\\.(?: |$)", "u"), 1)[0] ?? "");
  return openings.find((opening) => opening && !/[[<=]|^#|\("/.test(opening)) ?? "";
}
var tooLong = () => new InputError(fill(REFUSED.longCard, MAX_PROSE_LENGTH));
function readCard(json, fileName, container = {}) {
  const data = dataOf(json);
  const reminder = wordsOf(fieldsOf(fieldsOf(data.get("extensions")).get("depth_prompt")).get("prompt"));
  const written = (key) => wordsOf(data.get(key));
  if (TEXTS.reduce((sum, key) => sum + written(key).length, reminder.length) > MAX_PROSE_LENGTH) throw tooLong();
  const language = languageOfCard(data);
  const words = CARD_PROSE[language];
  const given = nameOf(data.get("name")) || nameOf(fieldsOf(json).get("name"));
  const nickname = nameOf(data.get("nickname"));
  const name = given || nickname || nameOfFile(fileName);
  const speaker = { names: ["{{char}}", name, nickname].filter(Boolean), language };
  const unknown = /* @__PURE__ */ new Set();
  const called2 = (text) => nickname ? text.replaceAll("{{char}}", () => nickname) : text;
  const tidy = (text) => called2(tidyProse(withMacros(text, unknown), speaker));
  const book = readBook(data.get("character_book"), nickname || name, tidy);
  const greeting = clip(called2(greetingIn(withMacros(written("first_mes"), unknown), speaker)), LONGEST_GREETING);
  const examples = called2(tidyExamples(withMacros(written("mes_example"), unknown), speaker));
  const sections = [
    ...Object.entries(words.headings).map(([key, heading]) => [heading, tidy(written(key))]),
    [words.background, book.prose.join("\n\n")],
    [words.reminder, tidy(reminder)],
    [words.greeting, greeting && called2(`{{char}}${MARKS.colon[language]}`) + greeting],
    [words.examples, examples]
  ].filter(([, text]) => text);
  if (sections.length === 0 && book.count === 0 && !given) throw new InputError(REFUSED.emptyCard);
  const prose = [SAYS.youAre[language].trim(), ...sections.map(([heading, text]) => `## ${heading}
${text}`)].join(
    "\n\n"
  );
  if (prose.length >= MAX_PROSE_LENGTH) throw tooLong();
  const summary = summaryIn(["description", "personality", "scenario"].map((key) => tidy(written(key)))).replaceAll("{{char}}", () => name).replaceAll("{{user}}", words.you);
  const assets = readAssets(data.get("assets"), container);
  const texts = filesOf(prose, {
    name,
    ...nickname && nickname !== name && { aliases: [nickname] },
    description: quote(summary, language === "zh" ? 60 : 140),
    language,
    ...greeting.trim() && { greeting },
    relationship: { stages: words.stages },
    lore: book.lore
  });
  const spec = numberOf(fieldsOf(json).get("spec_version")) ?? 0;
  const lore = fill(CARD.lore, book.count);
  return {
    name,
    files: new Map([...texts, ...assets.files]),
    loreEntries: book.count,
    taken: linesOf(
      fill(LINES.prose, prose.length),
      WRITTEN_IN[language],
      greeting !== "" && CARD.greeting,
      book.count > 0 && (book.prose.length > 0 ? fill(CARD.loreInProse, lore, book.prose.length) : lore),
      assets.hasAvatar && CARD.avatar,
      assets.stickers > 0 && fill(CARD.stickers, assets.stickers)
    ),
    dropped: linesOf(
      narrated("first_mes", written("first_mes"), greeting),
      narrated("mes_example", written("mes_example"), examples),
      ...book.dropped,
      assets.unused > 0 && fill(CARD.assets, assets.unused),
      ...leftOut(data)
    ),
    notes: linesOf(
      !given && !nickname && LINES.nameOfFile,
      spec > NEWEST_SPEC && fill(CARD.newerSpec, spec),
      unknown.size > 0 && fill(CARD.macros, someOf(unknown)),
      prose.length > LONG_PROSE[language] && CARD.long
    )
  };
}

// src/transfer/formats/zip.ts
import { inflateRawSync } from "node:zlib";
var END = Buffer.from("PK", "latin1");
var LISTED = 33639248;
var SIZES = { end: 22, listed: 46, local: 30, comment: 65535 };
var METHODS = { stored: 0, deflated: 8 };
var ENCRYPTED = 1;
function endOf(bytes) {
  const from = Math.max(0, bytes.length - SIZES.end - SIZES.comment);
  const found = bytes.subarray(from).lastIndexOf(END);
  const at = from + found;
  if (found < 0 || at + SIZES.end > bytes.length) return void 0;
  return at + SIZES.end + bytes.readUInt16LE(at + 20) <= bytes.length ? at : void 0;
}
var isZip = (bytes) => new RegExp("^PK\\p{Cc}", "u").test(bytes.toString("latin1", 0, 3)) || bytes[0] === 255 && endOf(bytes) !== void 0;
function orDamaged(read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(REFUSED.zipDamaged);
  }
}
function unpack(archive, listing, limit) {
  const [method, packed3, size] = [listing.readUInt16LE(10), listing.readUInt32LE(20), listing.readUInt32LE(24)];
  if (listing.readUInt16LE(8) & ENCRYPTED || !Object.values(METHODS).includes(method))
    throw new InputError(REFUSED.zipUnreadable);
  if (size > limit) throw tooLarge(limit);
  const local = archive.subarray(listing.readUInt32LE(42));
  const start = SIZES.local + local.readUInt16LE(26) + local.readUInt16LE(28);
  const data = local.subarray(start, start + packed3);
  const bytes = method === METHODS.stored ? data : inflateRawSync(data, { maxOutputLength: size + 1 });
  if (bytes.length !== size) throw new InputError(REFUSED.zipDamaged);
  return bytes;
}
var readZip = (bytes) => orDamaged(() => {
  const end = endOf(bytes);
  if (end === void 0) throw new InputError(REFUSED.zipDamaged);
  const count = bytes.readUInt16LE(end + 10);
  const size = bytes.readUInt32LE(end + 12);
  const offset = bytes.readUInt32LE(end + 16);
  if (offset === 4294967295) throw new InputError(REFUSED.zipUnreadable);
  const archive = bytes.subarray(Math.max(0, end - size - offset));
  const files = /* @__PURE__ */ new Map();
  for (let index = 0, at = offset; index < count; index++) {
    const listing = archive.subarray(at);
    if (listing.readUInt32LE(0) !== LISTED) throw new InputError(REFUSED.zipDamaged);
    const nameEnd = SIZES.listed + listing.readUInt16LE(28);
    const name = listing.toString("utf8", SIZES.listed, nameEnd).replaceAll("\\", "/");
    if (!name.endsWith("/")) files.set(name, (limit) => orDamaged(() => unpack(archive, listing, limit)));
    at += nameEnd + listing.readUInt16LE(30) + listing.readUInt16LE(32);
  }
  return files;
});

// src/transfer/formats/charx.ts
var CARD_FILE = /^((?!__MACOSX)[^/]+\/)?card\.json$/i;
function readCharx(bytes, fileName) {
  const zip = readZip(bytes);
  const [name] = [...zip.keys()].filter((path) => CARD_FILE.test(path)).sort((a, b) => a.length - b.length);
  const content = name && zip.get(name)?.(MAX_IMPORT_BYTES);
  if (!name || !content) throw new InputError(REFUSED.zipWithoutCard);
  const json = readJson(content);
  if (!isCard(json)) throw new InputError(fill(REFUSED.notACard, name));
  const root = CARD_FILE.exec(name)?.[1] ?? "";
  const draft = readCard(json, fileName, { embedded: (path, limit) => zip.get(root + path)?.(limit) });
  const others = [...zip.keys()].filter(
    (path) => path !== name && path.startsWith(root) && !path.includes("/", root.length)
  );
  return others.length > 0 ? { ...draft, dropped: [...draft.dropped, fill(CARD.otherFiles, someOf(others))] } : draft;
}

// src/transfer/formats/pasm.ts
var MARKS2 = ["name", "role", "tone", "temper", "energy", "play"];
var KEPT = [...Object.keys(personaDataShape.fields), "role", "tone", "actions", "prose"];
var CALLS_SELF = { zh: "自称“%s”。", en: ' You call yourself "%s".' };
var isPasm = (fields) => MARKS2.filter((key) => fields.has(key)).length >= 2;
function readPasm(fields, fileName) {
  const name = nameOf(fields.get("name")) || nameOfFile(fileName);
  const sketch = fromSketch({ ...Object.fromEntries([...fields].filter(([key]) => KEPT.includes(key))), name });
  const { prose: _, acts, ...data } = sketch;
  const self = quote(wordsOf(fields.get("self_ref")), 20);
  const { body, language } = partsOf(sketch).parts.prose;
  const prose = body + (self && fill(CALLS_SELF, self)[language]);
  const others = othersIn(fields, [...KEPT, "self_ref"]);
  return {
    name,
    // A sketch's usual acts are a game's. With none named, those of a chat suit better.
    files: filesOf(prose, fields.has("actions") || fields.has("acts") ? { ...data, acts } : data),
    loreEntries: Array.isArray(data.lore) ? data.lore.length : 0,
    taken: [fill(LINES.traits, someOf([...fields.keys()].filter((key) => KEPT.includes(key))))],
    dropped: others.length > 0 ? [fill(LINES.unusedFields, someOf(others))] : [],
    notes: nameOf(fields.get("name")) ? [] : [LINES.nameOfFile]
  };
}

// src/transfer/formats/png.ts
var SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
var FRAME = 12;
var MAX_CHUNKS = 1e5;
var TEXT_CHUNKS = ["tEXt", "zTXt", "iTXt"];
var KEYWORDS = ["ccv3", "chara"];
var ASSET = "chara-ext-asset_:";
var isPng = (bytes) => bytes.subarray(0, 4).equals(SIGNATURE.subarray(0, 4));
function chunksOf(bytes) {
  const chunks = [];
  for (let at = SIGNATURE.length; chunks.at(-1)?.type !== "IEND"; ) {
    const end = at + FRAME + (at + FRAME <= bytes.length ? bytes.readUInt32BE(at) : 0);
    if (end > bytes.length) throw new InputError(REFUSED.pngCutShort);
    if (chunks.length === MAX_CHUNKS) throw new InputError(fill(REFUSED.tooManyChunks, MAX_CHUNKS));
    chunks.push({ type: bytes.toString("latin1", at + 4, at + 8), whole: bytes.subarray(at, end) });
    at = end;
  }
  return chunks;
}
function readPng(bytes) {
  const chunks = chunksOf(bytes);
  const texts = /* @__PURE__ */ new Map();
  for (const { whole: whole2 } of chunks.filter(({ type }) => type === "tEXt")) {
    const data = whole2.subarray(8, -4);
    const split = Math.max(0, data.indexOf(0));
    texts.set(data.toString("latin1", 0, split).trim().toLowerCase(), data.subarray(split + 1));
  }
  const image = chunks.filter(({ type }) => !TEXT_CHUNKS.includes(type)).map(({ whole: whole2 }) => whole2);
  const decoded = (keyword) => {
    const text = texts.get(keyword.toLowerCase());
    return text && Buffer.from(text.toString("latin1"), "base64");
  };
  const dropped = [];
  for (const keyword of KEYWORDS) {
    const card = decoded(keyword);
    if (!card) continue;
    try {
      const json = readJson(card);
      return { json, picture: Buffer.concat([SIGNATURE, ...image]), embedded: (path) => decoded(ASSET + path), dropped };
    } catch (error) {
      dropped.push(fill(LINES.damagedChunk, keyword, whyOf(error)));
    }
  }
  throw new InputError(dropped.length > 0 ? joined(dropped, "semicolon") : REFUSED.plainPng);
}

// src/transfer/recognise.ts
var HEAD_BYTES = 4096;
var PROSE_HEADER = /^\s*(?:---\s+)?(?:id|name|description|language)\s*[:：]/i;
var MAX_OWN_ITEMS = 12e6;
function limitFor(start) {
  const head = start.toString("utf8", 0, HEAD_BYTES);
  return opensAsOwn(head) || head.startsWith("PK") ? MAX_EXPORT_BYTES : MAX_IMPORT_BYTES;
}
function fromJson(json, fileName) {
  const fields = fieldsOf(json);
  const legacy = legacyFormat(json);
  if (isOwn(fields)) return { format: "export", own: readOwnFormat(json) };
  if (legacy) return { format: legacy, json };
  if (Array.isArray(fields.get("axes"))) return { format: "emotions", ...readDefinitions(fields) };
  if (isRecord(fields.get("axes"))) return { format: "emotion-state", fields };
  if (isCard(json)) return { format: "card", draft: readCard(json, fileName) };
  if (isPasm(fields)) return { format: "pasm", draft: readPasm(fields, fileName) };
  const isBook = fields.has("entries") || fields.get("spec") === "lorebook_v3";
  throw new InputError(isBook ? REFUSED.loneBook : REFUSED.unknownJson);
}
function fromProse(bytes, fileName) {
  const prose = readProse(decode(bytes));
  const name = nameOf(prose.name) || nameOfFile(fileName);
  const taken = [fill(LINES.prose, prose.body.length)];
  return { name, files: /* @__PURE__ */ new Map([[".md", bytes]]), loreEntries: 0, taken, dropped: [], notes: [] };
}
function fromPng(bytes, fileName) {
  const { json, dropped, ...container } = readPng(bytes);
  if (!isCard(json)) throw new InputError(fill(REFUSED.notACard, "PNG"));
  const draft = readCard(json, fileName, container);
  return { ...draft, dropped: [...dropped, ...draft.dropped] };
}
function recognise(bytes, fileName) {
  if (isPng(bytes)) return { format: "card", draft: fromPng(bytes, fileName) };
  if (isZip(bytes)) return { format: "card", draft: readCharx(bytes, fileName) };
  if (endingOf(bytes)) throw new InputError(REFUSED.otherPicture);
  if (/^(?:fffe|feff)/.test(bytes.toString("hex", 0, 2))) throw new InputError(REFUSED.utf16);
  const head = bytes.toString("utf8", 0, HEAD_BYTES);
  if (/^\s*(?:[{[]|\/[/*]|$)/.test(head))
    return fromJson(readJson(bytes, opensAsOwn(head) ? MAX_OWN_ITEMS : void 0), fileName);
  if (/^\s*```/.test(head)) throw new InputError(REFUSED.codeBlock);
  if (PROSE_HEADER.test(head)) return { format: "prose", draft: fromProse(bytes, fileName) };
  throw new InputError(REFUSED.unknownFile);
}

// src/transfer/import.ts
function naming(file, error) {
  const said = joined([file, whyOf(error)], "colon");
  if (error instanceof ImportConflict) return new ImportConflict(said);
  return error instanceof InputError || codeOf(error) ? new InputError(said) : error;
}
async function sceneFor(stateDir, { companion, now, language }) {
  if (companion) {
    const scene = companion.scene();
    return { ...scene, at: now?.() ?? scene.at, userLanguage: language ?? scene.userLanguage };
  }
  const { role = DEFAULT_PERSONA, overrides } = await readPreferences(stateDir);
  const { settings } = readSettings(overrides);
  const { persona } = await sourceOf(await findPersona(role, personaFolders(stateDir)) ?? DEFAULT_PERSONA, stateDir);
  return { at: (now ?? Date.now)(), persona, settings, userLanguage: language ?? settings.language ?? persona.language };
}
async function take(bytes, fileName, options) {
  const { user, companion, overwrite = false } = options;
  const stateDir = resolvePath(options.stateDir);
  const read = recognise(bytes, fileName);
  return locked(join5(stateDir, "import"), async () => {
    const scene = await sceneFor(stateDir, options);
    const notes = [];
    const warn = (message) => void notes.push(phraseOf(message));
    const { taken, dropped, ...applied } = await apply(read, { stateDir, scene, user, overwrite, notes, warn });
    await companion?.source.reload();
    await companion?.refresh();
    const language = scene.userLanguage;
    const said = (lines) => [...new Set(lines.map((line) => line[language]))];
    return { format: read.format, ...applied, taken: said(taken), dropped: said(dropped), notes: said(notes), language };
  });
}
async function importBytes(given, fileName, options) {
  try {
    const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
    if (bytes.length > limitFor(bytes)) throw tooLarge(limitFor(bytes));
    return await take(bytes, fileName, options);
  } catch (error) {
    throw naming(quote(win32.basename(fileName), 120), error);
  }
}
async function readWithinLimit(file) {
  if ((await fs2.stat(file)).size <= MAX_IMPORT_BYTES) return readBytes(file, MAX_IMPORT_BYTES);
  const handle = await fs2.open(file);
  const { buffer } = await handle.read().finally(() => handle.close());
  return readBytes(file, limitFor(buffer));
}
async function importFile(path, options) {
  const file = resolvePath(path);
  const bytes = await readWithinLimit(file).catch((error) => {
    throw naming(file, error);
  });
  return importBytes(bytes, file, options);
}
function importReport({ id, name, taken, dropped, notes, language }) {
  const part = (title, lines) => [
    title[language],
    ...lines.map((line) => `- ${line}`)
  ];
  return [
    ...part(fill(SAYS2.imported, id === name ? name : fill(SAYS.idAndName, name, id)), taken),
    ...dropped.length > 0 ? part(SAYS2.leftOut, dropped) : [],
    ...notes.length > 0 ? part(SAYS2.also, notes) : []
  ].join("\n");
}

export {
  sayIn,
  sayOf,
  PACE_WORDS,
  CHANNEL_WORDS,
  PROFILE_LABELS,
  report,
  bullets,
  field,
  aside,
  headline,
  percent,
  textingFirstText,
  statusLines,
  memoryText,
  saidText,
  agendaText,
  profileLines,
  exportAll,
  exportRole,
  saveExport,
  ImportConflict,
  importBytes,
  importFile,
  importReport,
  defaultStateDir,
  openHome
};
