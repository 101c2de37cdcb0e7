import {
  DEFAULT_LANGUAGE,
  DEFAULT_PERSONA,
  ENDINGS,
  InputError,
  MAX_PICTURE_BYTES,
  MAX_STICKER_NAME,
  MINUTE,
  SECOND,
  SHIPPED_PERSONAS,
  ShapeError,
  UNNAMED,
  WORDS,
  adoptReplies,
  amend,
  cancelDebts,
  chooseId,
  clockText,
  daysBetween,
  deleteState,
  describeAll,
  emitWarning,
  emotionsAt,
  extensionOf,
  filesOf,
  findPictures,
  indexFolders,
  inheritFrom,
  isRecord,
  isStickerName,
  joinOff,
  jsonFile,
  keyOf,
  localTime,
  open,
  openPreferences,
  ownFolder,
  parseJson,
  partsOf,
  pathsOf,
  personaDataShape,
  personaFolders,
  phrasesOf,
  pictureNamed,
  preferencesShape,
  proseFile,
  queue,
  quote,
  readPicture,
  readProse,
  readSettings,
  readText,
  refuseWith,
  remove,
  resolvePath,
  resolvePersona,
  saveEdit,
  settingsShape,
  skipReadings,
  stampOfPersona,
  stateExists,
  stateFile,
  tooLarge,
  whyOf,
  withAgendaOf,
  withAllLines,
  withSourceCopies,
  withState,
  withoutAgenda,
  withoutSources
} from "./43DUJ67X.js";

// src/companion/home.ts
import { homedir } from "node:os";
import { join as join2 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/persona/editor.ts
import fs from "node:fs/promises";
import { join } from "node:path";
var SAY = phrasesOf((words) => words.personaFiles);
var isShipped = async (id) => (await indexFolders([SHIPPED_PERSONAS])).has(id + ENDINGS.prose);
async function readBeforeEdit(file, parse) {
  if (!file) return void 0;
  const refuse = refuseWith((why) => SAY.correctFirst(file, why));
  return readText(file).then(parse).catch(refuse);
}
function pictureFile(stem, picture) {
  if (picture.length > MAX_PICTURE_BYTES) throw tooLarge(MAX_PICTURE_BYTES);
  const bytes = Buffer.from(picture);
  const extension = extensionOf(bytes);
  if (!extension) throw new InputError(SAY.notAPicture);
  return [stem + extension, bytes];
}
var PersonaEditor = class {
  constructor(stateDir) {
    this.stateDir = stateDir;
    this.folders = personaFolders(stateDir);
    this.ownFolder = ownFolder(stateDir);
  }
  stateDir;
  serially = queue();
  folders;
  ownFolder;
  async personas() {
    const [own, originals] = await Promise.all([indexFolders([this.ownFolder]), indexFolders([SHIPPED_PERSONAS])]);
    const entries = [];
    for (const { aliases: _, ...listed } of await describeAll(await indexFolders(this.folders))) {
      const { avatar, stickers } = await findPictures(listed.id, own);
      const shipped = originals.has(listed.id + ENDINGS.prose);
      const has = (part) => shipped && own.has(listed.id + ENDINGS[part]);
      const edited = { prose: has("prose"), data: has("data"), emotions: has("emotions"), avatar: shipped && !!avatar };
      entries.push({ ...listed, shipped, edited, stickers: [...stickers.keys()] });
    }
    return entries;
  }
  async avatarOf(typed) {
    return readPicture((await findPictures(await this.resolve(typed), await indexFolders(this.folders))).avatar);
  }
  /** Makes or changes a persona, and gives its id. */
  savePersona(edit) {
    if (edit.id === void 0) return this.serially(() => this.create(edit));
    return this.edit(edit.id, async (id) => {
      await saveEdit(this.ownFolder, id, await this.revisedFiles(id, edit));
      return id;
    });
  }
  /** Removes the user's version of one part of a shipped persona. */
  restore(typed, part) {
    return this.edit(typed, async (id) => {
      if (!await isShipped(id)) throw new InputError(SAY.notShipped(id));
      const own = await indexFolders([this.ownFolder]);
      const files = part === "avatar" ? [(await findPictures(id, own)).avatar] : own.get(id + ENDINGS[part]) ?? [];
      for (const file of files) if (file) await remove(file);
    });
  }
  saveAvatar(typed, picture) {
    return this.edit(typed, (id) => saveEdit(this.ownFolder, id, new Map([pictureFile("", picture)])));
  }
  /** Replaces any sticker of the same name. */
  addSticker(typed, typedName, picture) {
    return this.edit(typed, async (id) => {
      const name = typedName.trim().normalize("NFC");
      if (!isStickerName(name)) throw new InputError(SAY.badSticker(MAX_STICKER_NAME));
      const [ending, bytes] = pictureFile(`/stickers/${name}`, picture);
      const earlier = pictureNamed((await this.ownPictures(id)).stickers, name);
      await saveEdit(this.ownFolder, id, /* @__PURE__ */ new Map([[ending, bytes]]));
      if (earlier && keyOf(earlier) !== keyOf(join(this.ownFolder, id + ending))) await remove(earlier);
    });
  }
  removeSticker(typed, name) {
    return this.edit(typed, async (id) => {
      const file = pictureNamed((await this.ownPictures(id)).stickers, name);
      if (!file) throw new InputError(SAY.noSticker(name));
      await remove(file);
    });
  }
  /** The prose goes first, since it is what makes a persona. A file in its folder that is no picture stays. */
  async removeFiles(id) {
    const { folders } = await this.ownPictures(id);
    for (const path of (await pathsOf(this.ownFolder, id)).values()) await remove(path);
    for (const emptied of folders.toReversed()) await fs.rmdir(emptied).catch(() => {
    });
  }
  resolve(typed) {
    return resolvePersona(typed, this.folders);
  }
  edit(typed, change) {
    return this.serially(async () => {
      const result = await change(await this.resolve(typed));
      await this.afterEdit();
      return result;
    });
  }
  async ownPictures(id) {
    return findPictures(id, await indexFolders([this.ownFolder]));
  }
  async create({ prose = "", data = {} }) {
    personaDataShape.parse(data);
    const name = partsOf({ ...data, prose }).parts.data?.name ?? "";
    const files = filesOf(prose.trim(), { name, ...data });
    const id = await chooseId(name, files, this.stateDir, false);
    await saveEdit(this.ownFolder, id, files);
    return id;
  }
  async revisedFiles(id, { prose, data }) {
    const index = await indexFolders(this.folders);
    const files = /* @__PURE__ */ new Map();
    if (data) {
      const saved = await readBeforeEdit(index.get(id + ENDINGS.data)?.[0], parseJson);
      const replaced = Object.keys(data).map(keyOf);
      const kept = Object.entries(isRecord(saved) ? saved : {}).filter(([key]) => !replaced.includes(keyOf(key)));
      const merged = { ...Object.fromEntries(kept), ...data };
      personaDataShape.parse(merged);
      files.set(ENDINGS.data, jsonFile(merged));
      if (data.emotions && index.has(id + ENDINGS.emotions)) files.set(ENDINGS.emotions, jsonFile(data.emotions));
    }
    if (prose !== void 0) {
      const given = readProse(prose);
      files.set(ENDINGS.prose, proseFile(given, await readBeforeEdit(index.get(id + ENDINGS.prose)?.[0], readProse)));
    }
    return files;
  }
};

// src/companion/handover.ts
import { isDeepStrictEqual } from "node:util";
async function handOver(earlier, next, takeOver) {
  await earlier.refresh();
  await earlier.change(skipReadings);
  const handed = earlier.state;
  await next.amend((state, scene) => inheritFrom(state, withSourceCopies(handed, earlier.scene()), scene)).catch(async (error) => {
    await next.close();
    throw error;
  });
  takeOver();
  const unanswered = await earlier.change(cancelDebts);
  await next.amend((state, scene) => adoptReplies(state, unanswered, scene));
  if (!isDeepStrictEqual(earlier.state.agenda, handed.agenda))
    await next.amend(
      (state, scene) => withAgendaOf(state, withSourceCopies(earlier.state, earlier.scene()), true, scene)
    );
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
      const other = withSourceCopies(withAllLines(store.value, folder, store), {});
      await her.save((state, scene) => ({ state: withAgendaOf(state, other, inUse, scene), result: void 0 }));
      await amend(store, (state) => withoutAgenda(state, her.persona.id));
      return heldBy;
    });
  }
}

// src/companion/home.ts
var SAY2 = phrasesOf((words) => words.personaFiles);
function defaultStateDir() {
  const dshHome = process.env.DSH_HOME?.trim();
  return join2(dshHome ? resolvePath(dshHome) : join2(homedir(), ".dsh"), "mianmian");
}
function readOverride(key, value) {
  const read = settingsShape.parse({ [key]: value });
  const name = Object.keys(settingsShape.fields).find((known) => keyOf(known) === keyOf(key)) ?? key;
  if (name === "stateDir") throw new ShapeError(name, SAY2.onlyInConfig);
  return [name, value === void 0 || value === null ? void 0 : read[name]];
}
function applyOverrides(config, from) {
  const overrides = {};
  const strays = Object.keys(from).filter((key) => !Object.hasOwn(preferencesShape.fields, key));
  const problems = strays.map((key) => SAY2.strayKey(key));
  for (const [key, given] of Object.entries(from.overrides)) {
    try {
      const [name, value] = readOverride(key, given);
      if (value !== void 0) Object.assign(overrides, { [name]: value });
    } catch (error) {
      problems.push(SAY2.badOverride(whyOf(error)));
    }
  }
  return { from, overrides, settings: { ...config, ...overrides }, problems };
}
var Home = class extends PersonaEditor {
  constructor(stateDir, config, preferences, options) {
    super(stateDir);
    this.config = config;
    this.preferences = preferences;
    this.options = options;
  }
  config;
  preferences;
  options;
  /** The current role. A switch replaces it, so do not hold on to it. */
  companion;
  applied;
  /** Why the chosen role is not the one in use. */
  standInReason;
  /** The stamp of the chosen role's files when it last failed to open. It is retried only once they change. */
  failedStamp;
  closed = false;
  /** The config, with the overrides on top. The same object until one of them changes. */
  get settings() {
    return this.withOverrides().settings;
  }
  /** The config with its defaults, without the overrides. */
  get configured() {
    return this.config.settings;
  }
  get overrides() {
    return this.withOverrides().overrides;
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
    const own = [...this.config.problems, ...this.withOverrides().problems].map((problem) => problem[this.language]);
    const held = [...this.preferences.problems, ...source.problems, ...storeProblems];
    return [...own, ...held, ...this.standInReason ? [this.standInReason[this.language]] : []];
  }
  get language() {
    const { state, persona } = this.companion ?? {};
    return this.settings.language ?? state?.language ?? persona?.language ?? DEFAULT_LANGUAGE;
  }
  /** Opens the chosen role, else the default one, else a blank one that touches no state: the host must boot. */
  async start() {
    for (const id of /* @__PURE__ */ new Set([this.chosen(), DEFAULT_PERSONA])) {
      try {
        this.companion = await this.openRole(id, true);
        const holder = this.standInReason ? this.chosen() : this.companion.state.agenda.heldBy;
        await collectAgenda(this.companion, this.stateDir, holder, true).catch(
          (error) => this.options.warn(whyOf(error)[this.language])
        );
        return;
      } catch (error) {
        this.standInFor(id, error);
      }
    }
    const settings = () => ({ ...this.settings, stateDir: void 0 });
    this.companion = await open({ ...this.options, settings, persona: { name: UNNAMED } });
  }
  /** Refuses a shipped persona. With `state`, its state goes too. If it is the current role, the default takes over. */
  removePersona(id, { state = false } = {}) {
    return this.edit(id, async (character) => {
      if (await isShipped(character)) throw new InputError(SAY2.isShipped(character));
      if ([this.companion.persona.id, this.chosen()].includes(character)) await this.choose(DEFAULT_PERSONA, true);
      await collectAgenda(this.companion, this.stateDir, character, false);
      if (state) await this.companion.amend(withoutSources);
      if (state) await deleteState({ stateDir: this.stateDir, character });
      await this.removeFiles(character);
    });
  }
  /** An unknown or broken role is refused, and nothing changes. */
  switchRole(typed) {
    return this.serially(async () => this.choose(await this.resolve(typed), false));
  }
  /** Overrides settings; `undefined` or `null` removes an override. If any is bad, none is applied. */
  async set(changes) {
    if (!isRecord(changes)) throw new InputError(SAY2.settingsNotAnObject);
    const read = Object.entries(changes).map(([key, value]) => readOverride(key, value));
    await amend(this.preferences, (now) => {
      const others = Object.entries(now.overrides).filter(([key]) => !read.some(([name]) => keyOf(name) === keyOf(key)));
      return { ...now, overrides: Object.fromEntries([...others, ...read.filter(([, value]) => value !== void 0)]) };
    });
  }
  setTuning(tuning) {
    return amend(this.preferences, (now) => now.tuning === tuning ? now : { ...now, tuning });
  }
  isOn(chat) {
    return !this.preferences.value.off.includes(chat);
  }
  setOn(chat, on) {
    return amend(this.preferences, (now) => {
      if (now.off.includes(chat) !== on) return now;
      return { ...now, off: on ? now.off.filter((id) => id !== chat) : joinOff(now.off, [chat]) };
    });
  }
  /** Erases the current role's state with all its copies. Reminders, persona files and settings stay. */
  erase() {
    return this.serially(() => this.companion.erase());
  }
  /** Takes in what other processes have saved, a switch of role included. */
  refresh() {
    return this.serially(async () => {
      await this.preferences.refresh();
      await this.followChoice();
      await this.companion.refresh();
    });
  }
  close() {
    return this.serially(async () => {
      this.closed = true;
      await Promise.all([this.companion.close(), this.preferences.close()]);
    });
  }
  afterEdit() {
    return this.companion.source.reload();
  }
  chosen() {
    return this.preferences.value.role ?? DEFAULT_PERSONA;
  }
  /** Switches role, and saves the choice. */
  async choose(role, forgiving) {
    await this.switchTo(role, forgiving);
    await amend(this.preferences, (now) => now.role === role ? now : { ...now, role });
  }
  /** Switches to the role in the settings file, which another process may have changed. */
  async followChoice() {
    const chosen = this.chosen();
    const index = this.standInReason && await indexFolders(this.folders);
    const files = index && [chosen, ...index.keys(), await stampOfPersona(keyOf(chosen), index)].join("\n");
    if (files && files === this.failedStamp) return;
    this.failedStamp = files;
    await this.switchTo(chosen, true).catch((error) => this.standInFor(chosen, error));
  }
  /** Cached. A new problem is warned of when it first appears. */
  withOverrides() {
    const { applied: before } = this;
    const from = this.preferences.value;
    if (before?.from === from) return before;
    const applied = applyOverrides({ ...this.config.settings, stateDir: this.stateDir }, from);
    this.applied = before?.from.overrides === from.overrides ? { ...before, from } : applied;
    for (const problem of applied.problems)
      if (!before?.problems.some((known) => isDeepStrictEqual2(known, problem)))
        this.options.warn(problem[this.language]);
    return this.applied;
  }
  async openRole(id, forgiving) {
    const persona = await this.resolve(id);
    return open({ ...this.options, settings: () => this.settings, persona, forgiving });
  }
  async switchTo(id, forgiving) {
    const earlier = this.companion;
    const isCurrent = async () => earlier.persona.id === id || earlier.persona.id === await this.resolve(id);
    if (!this.closed && !await isCurrent()) {
      const next = await this.openRole(id, forgiving);
      await handOver(earlier, next, () => {
        this.companion = next;
      });
    }
    this.standInReason = void 0;
    this.failedStamp = void 0;
  }
  standInFor(id, error) {
    const problem = SAY2.standingIn(id, whyOf(error));
    if (!isDeepStrictEqual2(problem, this.standInReason)) this.options.warn(problem[this.language]);
    this.standInReason = problem;
  }
};
async function openHome(config, options = {}) {
  const { now = () => Date.now(), warn = emitWarning, model } = options;
  const { settings, phrases: problems } = readSettings(config);
  for (const problem of problems) warn(problem[settings.language ?? DEFAULT_LANGUAGE]);
  const stateDir = settings.stateDir ? resolvePath(settings.stateDir) : defaultStateDir();
  let home;
  const preferences = await openPreferences(
    stateDir,
    warn,
    () => home?.language ?? settings.language ?? DEFAULT_LANGUAGE
  );
  home = new Home(stateDir, { settings, problems }, preferences, { now, warn, model });
  await home.start();
  return home;
}

// src/companion/report.ts
var LONGEST_SHOWN = 200;
var wordsOf = (her) => WORDS[her.scene().userLanguage];
var report = (...lines) => lines.flatMap((line) => line ? line.replace(/\s*[\r\n\u2028\u2029]\s*/g, " ") : []).join("\n");
var bullets = (items) => items.map((item) => `- ${item}`);
var section = (title, items) => items.length > 0 ? [title, ...bullets(items)] : [];
var percent = (share) => `${Math.round(share * 100)}%`;
function dayText(date, scene) {
  const { dates, reports } = WORDS[scene.userLanguage];
  const year = date.slice(0, 4);
  return scene.date.startsWith(year) ? dates.date(date) : reports.withYear(dates.date(date), year);
}
var userDayText = (at, scene) => dayText(localTime(at, scene.userZone).date, scene);
var inOtherZone = (scene) => localTime(scene.at, scene.userZone).minute !== scene.minute;
function quietText({ why, until }, scene) {
  const { punctuation, reports } = WORDS[scene.userLanguage];
  const wait = until - scene.at;
  if (wait < MINUTE) return why + punctuation.aside(reports.inSeconds(Math.max(1, Math.ceil(wait / SECOND))));
  const { date, minute } = localTime(until, scene.userZone);
  const days = daysBetween(localTime(scene.at, scene.userZone).date, date);
  const day = ["", `${reports.tomorrow} `][days] ?? `${dayText(date, scene)} `;
  return why + punctuation.aside(reports.until(day + clockText(minute), inOtherZone(scene)));
}
function headline(her) {
  const { reports } = wordsOf(her);
  const { name, quiet, doing, inCare } = her.status();
  return `${name} · ${quiet ? quietText(quiet, her.scene()) : inCare ? reports.stayingWithYou : doing || reports.here}`;
}
function textingFirstText(her) {
  const { textingFirst } = wordsOf(her).reports;
  const { proactive, delivery, quietHours } = her.scene().settings;
  if (!proactive) return textingFirst.off;
  if (delivery === "plain") return textingFirst.plain;
  const obstacle = her.status().notTextingFirst;
  return obstacle ? textingFirst.notNow(obstacle) : textingFirst.on(quietHours);
}
function statusLines(her) {
  const [status, scene] = [her.status(), her.scene()];
  const { dates, punctuation, reports } = wordsOf(her);
  const { pace, channel, offline, delivery } = scene.settings;
  const { label, display, base, dynamics } = status.affection;
  const userTime = inOtherZone(scene) && clockText(localTime(scene.at, scene.userZone).minute);
  const clock = reports.clock(dayText(status.date, scene), dates.weekday(status.date), status.time, userTime);
  const sideCalls = ({ calls, failed, input, cached, output }) => calls > 0 && reports.calls(calls, failed, input + cached + output > 0 && reports.tokens(input, cached, output));
  return fields(punctuation, reports.labels, {
    character: status.name + punctuation.aside(status.persona),
    time: punctuation.series([clock, reports.dayKinds[status.dayKind]]),
    doing: !status.inCare && status.doing,
    quiet: status.quiet && quietText(status.quiet, scene),
    bond: label,
    affection: reports.affection(display, base, `${dynamics > 0 ? "+" : ""}${dynamics}`),
    energy: percent(status.energy),
    patience: percent(status.patience) + (status.pushed ? reports.pushed : ""),
    emotions: punctuation.series(
      emotionsAt(her.state.emotions, scene).map(({ zh, value }) => `${zh} ${Math.round(value)}`)
    ),
    memories: reports.memories(status.memories, status.turn),
    voice: offline ? reports.voices.offline : reports.voices.model,
    glance: sideCalls(status.sideCalls.glance),
    reflect: sideCalls(status.sideCalls.reflect),
    create: sideCalls(status.sideCalls.create),
    channel: channel + punctuation.aside(reports.channels[channel]),
    pace: pace + punctuation.aside(delivery === "plain" ? reports.neverWaits : reports.paces[pace]),
    textingFirst: textingFirstText(her)
  });
}
var fields = (punctuation, labels, values) => Object.entries(values).map(([key, value]) => value && punctuation.field(labels[key], value));
function profileLines({ name, gender, met, birthday }, { dates, punctuation, reports }) {
  return fields(punctuation, reports.profileFields, {
    name: name ?? reports.notGiven,
    gender: gender ? reports.genders[gender] : reports.notGiven,
    met: met ?? reports.notGiven,
    birthday: birthday ? dates.date(`2000-${birthday}`) : reports.notGiven
  });
}
function memoryText(entry, scene) {
  const { punctuation, reports } = WORDS[scene.userLanguage];
  const marks = ["pinned", "closed", "milestone"].map((mark) => entry[mark] && reports.marks[mark]);
  const notes = [
    ...marks,
    entry.own && reports.about(scene.persona.name),
    reports.notedOn(userDayText(entry.at, scene))
  ];
  return `#${entry.id} ${quote(entry.text, LONGEST_SHOWN)}${punctuation.aside(...notes)}`;
}
function journalText({ at, who, name, text }, scene) {
  const { punctuation, reports } = WORDS[scene.userLanguage];
  const speaker = who === "her" ? scene.persona.name : who === "other" ? quote(name ?? "") : reports.speakers[who];
  return `${userDayText(at, scene)} ${punctuation.field(speaker, quote(text, LONGEST_SHOWN))}`;
}
var agendaText = ({ id, when, text, label, next }, { punctuation, reports }) => `#${id} ${when} ${quote(text, LONGEST_SHOWN)}${punctuation.aside(label, next && reports.next(next))}`;

export {
  defaultStateDir,
  openHome,
  wordsOf,
  report,
  bullets,
  section,
  percent,
  headline,
  textingFirstText,
  statusLines,
  profileLines,
  memoryText,
  journalText,
  agendaText
};
