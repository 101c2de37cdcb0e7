import {
  CHANNEL,
  DAY,
  DEFAULT_LANGUAGE,
  DEFAULT_PERSONA,
  HOUR,
  InputError,
  MEGABYTE,
  MINUTE,
  MOST_PICTURES,
  PATTERNS,
  PersonaEditor,
  QUICK_RETRIES,
  REFUSALS,
  SECOND,
  ShapeError,
  UNNAMED,
  WORDS,
  adoptReplies,
  agendaCaveat,
  amend,
  anyLanguage,
  cancelDebts,
  causeInWords,
  causeOfFailure,
  channelOf,
  chatOf,
  clip,
  clockText,
  codeOf,
  countShared,
  dayNamed,
  daysBetween,
  decode,
  deleteState,
  emitWarning,
  emotionsAt,
  firingsSince,
  flag,
  fold,
  hash,
  helpLine,
  ifThere,
  indexFolders,
  inheritFrom,
  integer,
  isBeingForgotten,
  isRecord,
  isRegardlessOfRequest,
  isRunning,
  isShipped,
  joinOff,
  keyOf,
  lastExchange,
  linesAndCodeBlocks,
  linesById,
  list,
  listEntries,
  loadPictures,
  localTime,
  lock,
  mayHoldSecret,
  mergeLanguages,
  move,
  number,
  numberOf,
  object,
  oneOf,
  open,
  openPreferences,
  operations,
  optional,
  orElse,
  oweTask,
  partsOf,
  passageKeys,
  phrase,
  phrasesOf,
  pictureOf,
  picturesSentFrom,
  pinsLeftOut,
  preferencesShape,
  profileShape,
  queue,
  quote,
  readLines,
  readPicture,
  readSettings,
  readStamp,
  replaceChat,
  resolvePath,
  saidAt,
  sceneWhenAsked,
  searchEntries,
  seesDanger,
  settingsShape,
  settleFirings,
  skipReadings,
  stampOfPersona,
  stateExists,
  stateFile,
  timestamp,
  tokensIn,
  turnLoop,
  verbatim,
  wasRefused,
  whyOf,
  withAgendaOf,
  withAllLines,
  withSourceCopies,
  withState,
  withoutAgenda,
  withoutResults,
  withoutSecretsInTalk,
  withoutSources
} from "./BISQTPOA.js";

// src/companion/home.ts
import { homedir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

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
var SAY = phrasesOf((words) => words.personaFiles);
function defaultStateDir() {
  const dshHome = process.env.DSH_HOME?.trim();
  return join(dshHome ? resolvePath(dshHome) : join(homedir(), ".dsh"), "mianmian");
}
function readOverride(key, value) {
  const read = settingsShape.parse({ [key]: value });
  const name = Object.keys(settingsShape.fields).find((known) => keyOf(known) === keyOf(key)) ?? key;
  if (name === "stateDir") throw new ShapeError(name, SAY.onlyInConfig);
  return [name, value === void 0 || value === null ? void 0 : read[name]];
}
function applyOverrides(config, from) {
  const overrides = {};
  const strays = Object.keys(from).filter((key) => !Object.hasOwn(preferencesShape.fields, key));
  const problems = strays.map((key) => SAY.strayKey(key));
  for (const [key, given] of Object.entries(from.overrides)) {
    try {
      const [name, value] = readOverride(key, given);
      if (value !== void 0) Object.assign(overrides, { [name]: value });
    } catch (error) {
      problems.push(SAY.badOverride(whyOf(error)));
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
      if (await isShipped(character)) throw new InputError(SAY.isShipped(character));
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
  async set(changes2) {
    if (!isRecord(changes2)) throw new InputError(SAY.settingsNotAnObject);
    const read = Object.entries(changes2).map(([key, value]) => readOverride(key, value));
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
  async choose(role2, forgiving) {
    await this.switchTo(role2, forgiving);
    await amend(this.preferences, (now) => now.role === role2 ? now : { ...now, role: role2 });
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
    const problem = SAY.standingIn(id, whyOf(error));
    if (!isDeepStrictEqual2(problem, this.standInReason)) this.options.warn(problem[this.language]);
    this.standInReason = problem;
  }
};
async function openHome(config, options = {}) {
  const { now = () => Date.now(), warn = emitWarning, model, search: search2 } = options;
  const { settings, phrases: problems } = readSettings(config);
  for (const problem of problems) warn(problem[settings.language ?? DEFAULT_LANGUAGE]);
  const stateDir = settings.stateDir ? resolvePath(settings.stateDir) : defaultStateDir();
  let home;
  const language = () => home?.language ?? settings.language ?? DEFAULT_LANGUAGE;
  const preferences = await openPreferences(stateDir, warn, language);
  home = new Home(stateDir, { settings, problems }, preferences, { now, warn, model, search: search2 });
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
  const { proactive: proactive2, delivery, quietHours } = her.scene().settings;
  if (!proactive2) return textingFirst.off;
  if (delivery === "plain") return textingFirst.plain;
  const obstacle = her.status().notTextingFirst;
  return obstacle ? textingFirst.notNow(obstacle) : textingFirst.on(quietHours);
}
function statusLines(her) {
  const [status2, scene] = [her.status(), her.scene()];
  const { dates, punctuation, reports } = wordsOf(her);
  const { pace: pace2, channel: channel2, offline, delivery } = scene.settings;
  const { label, display, base, dynamics } = status2.affection;
  const userTime = inOtherZone(scene) && clockText(localTime(scene.at, scene.userZone).minute);
  const clock = reports.clock(dayText(status2.date, scene), dates.weekday(status2.date), status2.time, userTime);
  const sideCalls = ({ calls, failed: failed2, input, cached, output }) => calls > 0 && reports.calls(calls, failed2, input + cached + output > 0 && reports.tokens(input, cached, output));
  return fields(punctuation, reports.labels, {
    character: status2.name + punctuation.aside(status2.persona),
    time: punctuation.series([clock, reports.dayKinds[status2.dayKind]]),
    doing: !status2.inCare && status2.doing,
    quiet: status2.quiet && quietText(status2.quiet, scene),
    bond: label,
    affection: reports.affection(display, base, `${dynamics > 0 ? "+" : ""}${dynamics}`),
    energy: percent(status2.energy),
    patience: percent(status2.patience) + (status2.pushed ? reports.pushed : ""),
    emotions: punctuation.series(
      emotionsAt(her.state.emotions, scene).map(({ zh, value }) => `${zh} ${Math.round(value)}`)
    ),
    memories: reports.memories(status2.memories, status2.turn),
    voice: offline ? reports.voices.offline : reports.voices.model,
    reply: sideCalls(status2.sideCalls.reply),
    glance: sideCalls(status2.sideCalls.glance),
    reflect: sideCalls(status2.sideCalls.reflect),
    create: sideCalls(status2.sideCalls.create),
    channel: channel2 + punctuation.aside(reports.channels[channel2]),
    pace: pace2 + punctuation.aside(delivery === "plain" ? reports.neverWaits : reports.paces[pace2]),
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

// src/companion/commands/command.ts
var refusal = (...lines) => new InputError(report(...lines));
var QUOTES = ['""', "''", "``", "“”", "‘’", "「」", "『』", "＂＂", "<>"];
var UNSPACED_NAME = anyLanguage(({ commands }) => commands.unspacedName);
function unquoted(typed) {
  const text = typed.trim();
  const inside = text.slice(1, -1);
  const close = text.at(-1) ?? "";
  return text.length > 1 && QUOTES.includes(text[0] + close) && !inside.includes(close) ? inside.trim() : text;
}
var namesIn = (topic) => Object.values(PATTERNS).flatMap(({ choices }) => Object.entries(choices[topic])).flatMap(([key, aliases]) => [key, ...aliases].map((name) => ({ key, name })));
function match(typed, topic) {
  const word = fold(unquoted(typed));
  return namesIn(topic).find(({ name }) => name === word)?.key;
}
function unknownChoice({ her, says }, typed, topic, others = {}) {
  const choices = Object.entries({ ...PATTERNS[her.scene().userLanguage].choices[topic], ...others });
  const shown = choices.map(([key, [alias]]) => ({ key, alias }));
  return refusal(says.unknownChoice(typed !== "" && quote(typed, 30), shown));
}
function choose(call, typed, topic) {
  const key = match(typed, topic);
  if (!key) throw unknownChoice(call, typed, topic);
  return key;
}
function leadingChoice(typed, topic) {
  const [head = "", first = ""] = /^([^\s:：=＝]*)\s*[:：=＝]?/.exec(typed) ?? [];
  const key = match(first, topic);
  if (key) return { key, rest: typed.slice(head.length).trim() };
  const [longest] = namesIn(topic).filter(({ name }) => UNSPACED_NAME.test(name) && fold(typed.slice(0, name.length)) === name).sort((a, b) => b.name.length - a.name.length);
  return longest && { key: longest.key, rest: typed.slice(longest.name.length).trim() };
}

// src/companion/commands/spelling.ts
var PREFIX = "mianmian-";
var TYPED = /^\s*[/／](?!\S*(?:[/\\]|\.\w))([a-zａ-ｚ]{6,10})(?![a-zａ-ｚ])([-－–—_＿]*)\s*([a-zａ-ｚ]*)(.*)$/isu;
var MOST_TYPOS = 2;
function editDistance(typed, name) {
  let row = Array.from({ length: name.length + 1 }, (_, index) => index);
  for (const letter of typed) {
    const next = [(row[0] ?? 0) + 1];
    for (const [index, other] of [...name].entries()) {
      const changed = (row[index] ?? 0) + (letter === other ? 0 : 1);
      next.push(Math.min(changed, (row[index + 1] ?? 0) + 1, (next[index] ?? 0) + 1));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}
function parseTyped(text) {
  const [, prefix = "", dash, name = "", input = ""] = TYPED.exec(text) ?? [];
  const typos = editDistance(`${fold(prefix)}-`, PREFIX);
  return typos <= (dash ? MOST_TYPOS : 0) ? { name: fold(name), input, isPrefixRight: typos === 0 } : void 0;
}
var isCommandText = (text) => parseTyped(text) !== void 0;
function nearestName(typed, names) {
  const typos = (name) => name.startsWith(typed) ? 0 : editDistance(typed.slice(0, 20), name);
  const close = names.filter((name) => typos(name) <= Math.min(MOST_TYPOS, typed.length / 2));
  return close.sort((a, b) => typos(a) - typos(b))[0];
}

// src/companion/commands/agenda.ts
var BETWEEN_DAYS = anyLanguage(({ commands }) => commands.betweenDays);
function list2({ her, words, says }) {
  const items = bullets(her.agenda().map((item) => agendaText(item, words)));
  return [...says.agenda(her.persona.name, items), words.punctuation.field(says.note, agendaCaveat(her.scene()))];
}
function daysIn(call, typed) {
  function stampOf(text) {
    const date = dayNamed(text, sceneWhenAsked(call));
    const stamp = readStamp(text) ?? (date && { date });
    if (!stamp) throw refusal(call.says.badDay(quote(text, 20)));
    return stamp;
  }
  const [from, ...to] = typed.split(BETWEEN_DAYS);
  return { from: from ? stampOf(from) : void 0, to: to.length > 0 ? stampOf(to.join("~")) : void 0 };
}
function idIn({ her, words, says }, quoted, verb) {
  const typed = unquoted(quoted);
  const sought = fold(typed).trim();
  if (/^#?\d+$/.test(sought)) return String(numberOf(sought));
  if (!sought) throw refusal(says.whichItem(verb));
  const found = her.agenda().filter(({ text }) => fold(text).includes(sought));
  if (!found[0]) throw refusal(says.noItemSays(quote(typed, 20)));
  if (found.length === 1) return found[0].id;
  const items = bullets(found.map((item) => agendaText(item, words)));
  throw refusal(says.manyItemsSay(found.length, quote(typed, 20)), ...items);
}
async function add(call, typed) {
  const added = await operations.remindInWords.run({ line: unquoted(typed) }, call);
  if (!added) throw refusal(call.says.badReminder);
  return added.receipt;
}
async function remove(call, id) {
  const removed = call.her.agenda().filter((item) => item.id === id);
  await operations.cancel.run({ id }, call);
  return [call.says.did.remove, ...removed.map((item) => agendaText(item, call.words))].join(" ");
}
async function agenda(call) {
  const verb = leadingChoice(unquoted(call.input || "list"), "agenda");
  if (!verb) throw unknownChoice(call, call.input, "agenda");
  const { key, rest } = verb;
  if (key === "list") return list2(call);
  if (key === "add") return add(call, rest);
  if (key === "remove") return remove(call, idIn(call, rest, key));
  if (key === "pause") return (await operations.pause.run({ id: idIn(call, rest, key) }, call)).receipt;
  const [, which = "", when = ""] = /^(\S*)\s*(.*)$/s.exec(rest) ?? [];
  const firings = { id: idIn(call, which, key), ...daysIn(call, when) };
  if (key === "done" && firings.to) throw refusal(call.says.oneDayAtATime);
  return (await operations[key].run(firings, call)).receipt;
}

// src/companion/commands/memory.ts
var PAGE = 20;
var MOST_AT_ONCE = 100;
var PAGE_NUMBER = anyLanguage(({ commands }) => commands.pageNumber);
var LATER_PAGE = anyLanguage(({ commands }) => commands.laterPage);
var textsOf = ({ her }, shown) => shown.map((entry) => memoryText(entry, her.scene()));
function pageIn(typed) {
  const text = fold(unquoted(typed));
  return PAGE_NUMBER.test(text) ? Number(text.replace(/\D/g, "")) : NaN;
}
function pinWarning({ her, says }) {
  const ids = pinsLeftOut(her.state).map((id) => `#${id}`);
  return ids.length > 0 && says.tooManyPins(ids.join(" "));
}
function idsIn(call, typed) {
  const { her, says } = call;
  const sought = fold(typed).trim();
  if (!sought) throw refusal(says.needs.memory);
  if (/^[\d\s#,、]+$/.test(sought) && /\d/.test(sought)) {
    const ids = [...new Set(sought.match(/\d+/g)?.map((id) => id.replace(/^0+\B/, "")))];
    if (ids.length > MOST_AT_ONCE) throw refusal(says.tooManyNumbers(MOST_AT_ONCE));
    return ids;
  }
  const containing = listEntries(her.state.memory).filter(({ text }) => fold(text).includes(sought));
  const exact = containing.filter(({ text }) => fold(text) === sought);
  const found = exact.length > 0 ? exact : containing;
  if (found.length === 1) return found.map(({ id }) => id);
  if (found.length === 0) throw refusal(says.noMemorySays(quote(typed, 20)));
  throw refusal(says.manyMemoriesSay(found.length, quote(typed, 20)), ...bullets(textsOf(call, found.slice(0, PAGE))));
}
function outcome(call, did, edited) {
  const texts = textsOf(call, edited);
  return texts.length === 1 ? [`${did} ${texts[0]}`] : [`${did} ${call.says.count(texts.length)}`, ...bullets(texts)];
}
function list3(call, typed) {
  const { her, says } = call;
  const all = operations.memories.run({}, call);
  const pages = Math.max(1, Math.ceil(all.length / PAGE));
  const page = typed ? pageIn(typed) : 1;
  if (!(page >= 1 && page <= pages)) throw refusal(says.badPage(pages, quote(typed, 20)));
  return [
    says.memories(her.persona.name, all.length, page, pages),
    ...bullets(textsOf(call, all.slice((page - 1) * PAGE, page * PAGE))),
    page < pages && says.nextPage(page + 1),
    pinWarning(call),
    says.memoryUsage
  ];
}
function search(call, typed) {
  const { her, says } = call;
  const asked = LATER_PAGE.exec(typed)?.[0] ?? "";
  const query = typed.slice(0, typed.length - asked.length);
  if (!query) throw refusal(says.needs.search);
  const page = asked ? Number(fold(asked).replace(/\D/g, "")) : 1;
  const said = her.searchPage(query, { k: PAGE, skip: Math.max(0, page - 1) * PAGE });
  const pages = Math.max(1, Math.ceil(said.total / PAGE));
  if (page < 1 || page > pages) throw refusal(says.badPage(pages, String(page)));
  const found = page === 1 ? searchEntries(her.state, query, PAGE + 1, her.scene()) : [];
  const lines = said.found.map(({ line }) => journalText(line, her.scene()));
  return [
    page === 1 && (found.length > PAGE ? says.foundMany(quote(query, 20), PAGE) : says.found(quote(query, 20), found.length)),
    ...bullets(textsOf(call, found.slice(0, PAGE))),
    ...section(says.inConversations, lines),
    said.total > 0 && says.linesFound(said.total, said.by === "likeness", page, pages),
    page < pages && says.moreLines(query, page + 1)
  ];
}
async function add2(call, text) {
  if (!text) throw refusal(call.says.needs.add);
  const entry = await operations.remember.run({ text }, call);
  return [...outcome(call, call.says.did.add, [entry]), !entry.pinned && call.says.toPin(entry.id)];
}
async function setPinned(call, typed, verb) {
  const edited = await operations.pin.run({ ids: idsIn(call, typed), pinned: verb === "pin" }, call);
  return [...outcome(call, call.says.did[verb], edited), pinWarning(call)];
}
async function forget(call, typed) {
  const named = { entries: idsIn(call, typed).map(numberOf), items: [], lines: [] };
  const { goes, hushed, related } = await operations.previewForget.run({ named }, call);
  await operations.forget.run({ named }, call);
  return [
    ...outcome(call, call.says.did.forget, goes.entries),
    call.says.linesForgotten(goes.lines.length + hushed),
    ...section(call.says.theseStay, textsOf(call, related.entries))
  ];
}
function changes({ her, words: { punctuation }, says }) {
  const recent = her.changes(PAGE);
  const texts = recent.map(
    ({ id, text, who, undone }) => `#${id} ${text}${punctuation.aside(who, undone && says.undone)}`
  );
  return recent.length > 0 ? [says.recentChanges, ...bullets(texts), says.toUndo] : says.noChanges;
}
async function undo(call, id) {
  if (!id) throw refusal(call.says.needs.change);
  return [(await operations.undo.run({ id }, call)).text];
}
function memory(call) {
  const typed = unquoted(call.input);
  if (!typed || pageIn(typed) >= 0) return list3(call, typed);
  const verb = leadingChoice(typed, "memory");
  if (!verb) throw unknownChoice(call, typed, "memory");
  const rest = unquoted(verb.rest);
  if (verb.key === "pin" || verb.key === "unpin") return setPinned(call, rest, verb.key);
  return { list: list3, search, add: add2, forget, changes, undo }[verb.key](call, rest);
}

// src/companion/commands/profile.ts
function valueIn(call, field, typed) {
  const label = call.words.reports.profileFields[field];
  if (!typed) throw refusal(call.says.needsValue(label, field));
  if (match(typed, "profile") === "clear") return "";
  if (field === "gender") return choose(call, typed, "gender");
  const text = unquoted(typed);
  const value = field === "birthday" ? text.normalize("NFKC").replace(/\s/g, "") : text;
  return profileShape.fields[field].parse(value.replace(/\s+/g, " "), label) ?? "";
}
function fieldsIn(call, typed) {
  const field = leadingChoice(typed, "profileField");
  const { clear } = PATTERNS[call.her.scene().userLanguage].choices.profile;
  if (!field) throw unknownChoice(call, typed, "profileField", { clear });
  const { key, rest } = field;
  const gaps = key === "met" ? [] : [...rest.matchAll(/[\s,，;；]+/g)];
  const after = (gap) => rest.slice(gap.index + gap[0].length);
  const end = gaps.find((gap) => leadingChoice(after(gap), "profileField"));
  const value = valueIn(call, key, rest.slice(0, end?.index));
  const others = end ? fieldsIn(call, after(end)) : {};
  if (key in others) throw refusal(call.says.givenTwice(call.words.reports.profileFields[key], key));
  return { [key]: value, ...others };
}
async function profile(call) {
  const { her, input, words, says } = call;
  const verb = leadingChoice(input, "profile");
  if (!input || verb?.key === "show" && !verb.rest)
    return [says.profile(her.persona.name), ...profileLines(her.state.profile, words), says.profileUsage];
  const fields2 = verb?.key === "clear" ? { [choose(call, verb.rest, "profileField")]: "" } : fieldsIn(call, verb?.key === "set" ? verb.rest : input);
  const saved = await operations.setProfile.run({ fields: fields2 }, call);
  const labels = Object.keys(fields2).map((field) => words.reports.profileFields[field]);
  return [says.profileSet(labels, !Object.values(fields2).some(Boolean)), ...profileLines(saved, words)];
}

// src/companion/commands/settings.ts
async function role(call) {
  const { home, input, words, says } = call;
  const before = call.her.persona;
  if (!input) {
    const all = (await home.personas()).map(
      ({ id, name, description = "" }) => `${id}${words.punctuation.aside(name, id === before.id && says.inUse)} ${description}`.trimEnd()
    );
    return [says.roles(before.name, all.length), ...bullets(all), says.toSwitch];
  }
  await operations.switchRole.run({ to: unquoted(input) }, call);
  const after = home.companion.persona;
  return after.id === before.id ? says.inUseAlready(after.name, after.id) : says.switched(after, before);
}
async function pick(call, setting, meanings) {
  const { home, input, words, says } = call;
  if (input) await operations.set.run({ key: setting, value: choose(call, input, setting) }, call);
  const explained = (value) => value + words.punctuation.aside(meanings[value]);
  const title = says.settingIs(says.settings[setting], explained(home.settings[setting]), input !== "");
  return [title, ...input ? [] : bullets(Object.keys(meanings).map(explained))];
}
var channel = (call) => pick(call, "channel", call.words.reports.channels);
var pace = async (call) => [
  ...await pick(call, "pace", call.words.reports.paces),
  call.home.settings.delivery === "plain" && call.says.plainHasNoPace
];
async function proactive(call) {
  const { home, her, input, says } = call;
  if (input) await operations.set.run({ key: "proactive", value: choose(call, input, "switch") === "on" }, call);
  const { proactive: proactive2, quietHours } = home.settings;
  return proactive2 ? says.proactiveOn(textingFirstText(her), quietHours) : says.proactiveOff;
}

// src/companion/commands/index.ts
var COMMON_COMMANDS = { agenda, memory, profile, role, channel, pace, proactive };
var LONGEST_INPUT = 5e3;
var hintOf = (name, { commands }) => commands.hints[name];
async function confirmSaved(home, work, chat = "") {
  const snapshot = () => [home.companion.state, home.overrides, home.tuning, home.isOn(chat)];
  const before = snapshot();
  const result = await work();
  const why = snapshot().some((part, index) => part !== before[index]) && home.unsaved;
  if (why) throw new InputError(REFUSALS.onlyInMemory(why));
  return result;
}
async function execute({ home, chat, sentAt, warn }, name, rawInput, run) {
  await home.refresh().catch(warn);
  const [her, input] = [home.companion, rawInput.trim()];
  const language = her.scene().userLanguage;
  const words = WORDS[language];
  const says = words.commands;
  try {
    if (input.length > LONGEST_INPUT) throw refusal(says.tooLong(LONGEST_INPUT));
    if (input && !hintOf(name, words)) throw refusal(says.takesNothing(`/${PREFIX}${name}`));
    const call = { home, her, chat, sentAt, by: "command", input, words, says };
    const output = await confirmSaved(home, async () => run(call), chat);
    return { kind: "success", text: typeof output === "string" ? output : report(...output) };
  } catch (error) {
    if (error instanceof InputError) return { kind: "error", text: error.phrase[language] };
    warn(error);
    return { kind: "error", text: says.failed(whyOf(error)[language]) };
  }
}
var helpText = (offered, { commands }) => report(commands.available, ...offered.map(([name, does]) => `/${PREFIX}${name} ${does}`));
function unknownText(typed, name, offered, { commands }) {
  const meant = name && nearestName(name, offered);
  return report(...commands.unknown(quote(typed.trim().split(/\s/)[0] ?? "", 40), meant && `/${PREFIX}${meant}`));
}

// src/base/sleepers.ts
var Sleepers = class {
  waiting = /* @__PURE__ */ new Set();
  /** Resolves after `ms`, or sooner on `wakeAll` or the abort. With `ref`, the wait keeps the process alive. */
  sleep(ms, signal, { ref = false } = {}) {
    if (signal?.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const wake2 = () => {
        clearTimeout(timer);
        this.waiting.delete(wake2);
        signal?.removeEventListener("abort", wake2);
        resolve();
      };
      const timer = setTimeout(wake2, ms);
      if (!ref) timer.unref();
      this.waiting.add(wake2);
      signal?.addEventListener("abort", wake2);
    });
  }
  wakeAll() {
    for (const wake2 of this.waiting) wake2();
  }
};

// src/companion/phone-chat.ts
var PHONE_CHAT_PREFIX = "phone:";
var isPhoneChat = (id) => id.startsWith(PHONE_CHAT_PREFIX);
var wasSaidOnPhone = (chat) => isPhoneChat(chat) || chat.startsWith("mianmian-phone-");

// src/phone/platforms/adapter.ts
var ATTACHMENTS = ["picture", "sticker", "voice", "video", "file", "other"];
var messageFields = {
  /** The platform's id for it, by which it is quoted and edited. */
  id: optional(verbatim),
  sentAt: optional(number()),
  /** The words, a caption, a transcript or a sticker's emoji. */
  text: verbatim,
  attachment: optional(oneOf(ATTACHMENTS)),
  /** What `download` needs for a picture or a recording. */
  media: optional(verbatim),
  /** The same for all the messages of an album. */
  album: optional(verbatim),
  /** It replaces the message with the same `id`. */
  isEdit: optional(flag),
  /** The words are this other person's. Empty if they have no name. */
  forwardedFrom: optional(verbatim),
  /** The message that it answers, as far as the platform tells. `part` is a selection: see wording.ts. */
  quote: optional(
    object({
      id: verbatim,
      text: verbatim,
      summary: optional(verbatim),
      hers: optional(flag),
      part: optional(object({ start: verbatim, end: verbatim, startIndex: integer(0), endIndex: integer(0) }))
    })
  )
};
var PlatformError = class extends Error {
  constructor(failure, code, retryAfter = 0) {
    super(`${failure} (${code})`);
    this.failure = failure;
    this.code = code;
    this.retryAfter = retryAfter;
  }
  failure;
  code;
  retryAfter;
};
function unlessRejected(error) {
  if (!(error instanceof PlatformError) || error.failure !== "rejected") throw error;
}

// src/phone/platforms/http.ts
var USUAL_LIMIT = 20 * SECOND;
var DOWNLOAD_LIMIT = 15 * SECOND;
var MOST_BYTES = 10 * MEGABYTE;
var TIMED_OUT = "timeout";
async function bytesOf({ body }) {
  const chunks = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new PlatformError("rejected", "too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
async function request(url, options) {
  const { body, headers, limit = USUAL_LIMIT, signal } = options;
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, limit);
  signal.addEventListener("abort", abort);
  try {
    signal.throwIfAborted();
    const response = await fetch(url, {
      method: body === void 0 ? "GET" : "POST",
      headers: { ...typeof body === "string" && { "Content-Type": "application/json" }, ...headers },
      body,
      redirect: "error",
      signal: attempt.signal
    });
    const retryAfter = (Number(response.headers.get("retry-after")) || 0) * SECOND;
    return { status: response.status, headers: response.headers, bytes: await bytesOf(response), retryAfter };
  } catch (error) {
    if (error instanceof PlatformError) throw error;
    const code = attempt.signal.aborted ? TIMED_OUT : codeOf(error.cause);
    throw new PlatformError("unreachable", code || "network");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}
async function download(url, signal) {
  const { status: status2, bytes } = await request(url, { signal, limit: DOWNLOAD_LIMIT });
  if (status2 !== 200) throw new PlatformError(status2 < 500 ? "rejected" : "unreachable", `HTTP ${status2}`);
  return bytes;
}
function jsonOf({ bytes, status: status2, retryAfter }, text = bytes.toString()) {
  try {
    const value = JSON.parse(text);
    if (isRecord(value)) return value;
  } catch {
  }
  throw new PlatformError(status2 === 429 ? "throttled" : "unreachable", `HTTP ${status2}`, retryAfter);
}
var asRecord = (value) => isRecord(value) ? value : {};
var asRecords = (value) => Array.isArray(value) ? value.filter(isRecord) : [];
var asText = (value) => typeof value === "string" || typeof value === "number" ? String(value) : "";

// src/phone/platforms/telegram.ts
var TELEGRAM_URL = "https://api.telegram.org";
var POLL_SECONDS = 30;
var POLL_LIMIT = (POLL_SECONDS + 15) * SECOND;
var FAILURES = {
  400: "rejected",
  401: "expired",
  403: "closed",
  404: "expired",
  409: "contested",
  413: "rejected",
  429: "throttled"
};
var ATTACHED = {
  photo: "picture",
  sticker: "sticker",
  animation: "sticker",
  voice: "voice",
  audio: "file",
  video: "video",
  video_note: "video",
  document: "file",
  location: "other",
  contact: "other",
  poll: "other",
  dice: "other"
};
var UPLOADS = {
  "image/png": ["sendPhoto", "photo"],
  "image/jpeg": ["sendPhoto", "photo"],
  "image/webp": ["sendSticker", "sticker"],
  "image/gif": ["sendAnimation", "animation"]
};
var LONGEST_SIDE = 1600;
var REACTIONS = {
  ...Object.fromEntries([..."👍❤🥰😁🤔😢😭🎉🤗😴👀😘🤣"].map((emoji) => [emoji, emoji])),
  "😂": "🤣",
  "😊": "🥰"
};
var tokenIn = (pasted) => pasted.normalize("NFKC").match(/\d{1,20}:[\w-]{1,200}/g)?.sort((a, b) => b.length - a.length)[0];
var botIdOf = (token) => /^\d+(?=:)/.exec(token)?.[0] ?? "bot";
function fileOf({ photo, document, animation, voice }) {
  const sizes = asRecords(photo);
  const fitting = sizes.findLast(({ width, height }) => Math.max(Number(width), Number(height)) <= LONGEST_SIDE);
  const asFile = !animation && asText(asRecord(document).mime_type) in UPLOADS && document;
  return { picture: asText(asRecord(fitting ?? sizes[0] ?? asFile).file_id), voice: asText(asRecord(voice).file_id) };
}
var textOf = ({ text, caption, sticker }) => asText(text ?? caption ?? asRecord(sticker).emoji);
function quoteOf({ reply_to_message, quote: quote2 }) {
  const quoted = asRecord(reply_to_message);
  const text = asText(asRecord(quote2).text) || textOf(quoted);
  const hers = reply_to_message ? asRecord(quoted.from).is_bot === true : void 0;
  return reply_to_message || quote2 ? { id: asText(quoted.message_id), text, hers } : void 0;
}
function authorOf({ forward_origin, from }) {
  const { sender_user, sender_user_name, sender_chat, chat } = asRecord(forward_origin);
  if (!forward_origin || asRecord(sender_user).id === asRecord(from).id) return void 0;
  return asText(asRecord(sender_user).first_name ?? sender_user_name ?? asRecord(sender_chat ?? chat).title);
}
function incomingOf(update) {
  const message = asRecord(update.message ?? update.edited_message);
  const from = asRecord(message.from);
  if (asRecord(message.chat).type !== "private" || from.is_bot) return [];
  const sentAt = Number(message.edit_date ?? message.date) * SECOND || void 0;
  const text = textOf(message);
  const said = { update: asText(update.update_id), id: asText(message.message_id), from: asText(from.id), sentAt, text };
  if (!update.message) return text ? [{ ...said, isEdit: true }] : [];
  const { picture, voice } = fileOf(message);
  const attachment = picture ? "picture" : Object.entries(ATTACHED).find(([field]) => message[field])?.[1];
  const attached = {
    attachment,
    media: picture || voice || void 0,
    album: asText(message.media_group_id) || void 0
  };
  return text || attachment ? [{ ...said, ...attached, forwardedFrom: authorOf(message), quote: quoteOf(message) }] : [];
}
function connect({ token, url = TELEGRAM_URL }) {
  async function call(method, fields2, signal, limit) {
    const body = fields2 instanceof FormData ? fields2 : JSON.stringify(fields2);
    const answer = await request(`${url}/bot${token}/${method}`, { body, signal, limit });
    const { ok, result, error_code, parameters } = jsonOf(answer);
    if (ok === true) return result;
    const code = Number(error_code) || answer.status;
    const retryAfter = Number(asRecord(parameters).retry_after) * SECOND || answer.retryAfter;
    throw new PlatformError(FAILURES[code] ?? "unreachable", `HTTP ${code}`, retryAfter);
  }
  const idOf = (sent) => asText(asRecord(sent).message_id);
  async function upload(user, { type, bytes }, signal) {
    const [method, field] = UPLOADS[type] ?? [];
    if (!method || !field) return void 0;
    const form = new FormData();
    form.set("chat_id", user);
    form.set(field, new Blob([new Uint8Array(bytes)], { type }), type.replace("/", "."));
    return call(method, form, signal, POLL_LIMIT).then(idOf, unlessRejected);
  }
  return {
    /** Gives the bot's user name. */
    open: async (signal) => asText(asRecord(await call("getMe", {}, signal)).username),
    async receive(cursor, signal) {
      const asked = {
        offset: Number(cursor) || void 0,
        timeout: POLL_SECONDS,
        allowed_updates: ["message", "edited_message"]
      };
      const updates = asRecords(await call("getUpdates", asked, signal, POLL_LIMIT));
      const last = updates.at(-1)?.update_id;
      return { cursor: typeof last === "number" ? String(last + 1) : cursor, messages: updates.flatMap(incomingOf) };
    },
    async send({ user }, { text, picture, quotes, reactsTo }, signal) {
      const chat_id = Number(user);
      const emoji = reactsTo && REACTIONS[text.replace("️", "")];
      const reaction = { chat_id, message_id: Number(reactsTo), reaction: [{ type: "emoji", emoji }] };
      const sent = emoji ? await call("setMessageReaction", reaction, signal).then(idOf, unlessRejected) : picture && await upload(user, picture, signal);
      const reply_parameters = quotes && { message_id: Number(quotes.id), allow_sending_without_reply: true };
      return sent ?? idOf(await call("sendMessage", { chat_id, text, reply_parameters }, signal));
    },
    async download(file_id, signal) {
      const path = asText(asRecord(await call("getFile", { file_id }, signal)).file_path);
      if (!/^[\w-]+(?:\/[\w-]+)*(?:\.\w+)?$/.test(path)) throw new PlatformError("rejected", "file path");
      return download(`${url}/file/bot${token}/${path}`, signal);
    },
    setMenu: (menu, signal) => call("setMyCommands", { commands: menu.map(([command, description]) => ({ command, description })) }, signal),
    async typing({ user }, on, signal) {
      if (on) await call("sendChatAction", { chat_id: Number(user), action: "typing" }, signal);
    }
  };
}
var telegram = {
  limits: { longestText: 4096, spacing: SECOND },
  reacts: true,
  stickers: "webp",
  configured: ({ telegramToken, telegramOwner }) => ({ token: telegramToken, owner: telegramOwner }),
  credentials({ telegramToken, telegramUrl }, link) {
    const token = telegramToken ?? link?.token;
    return token ? { account: botIdOf(token), token, url: telegramUrl } : void 0;
  },
  connect
};

// src/phone/platforms/wechat.ts
import { randomInt } from "node:crypto";

// src/phone/platforms/wechat-media.ts
import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
var CDN = "https://novac2c.cdn.weixin.qq.com/c2c";
var CIPHER = "aes-128-ecb";
var KEY_BYTES = 16;
var IMAGE = 1;
function isWeChats(address) {
  const { protocol, host = "" } = URL.canParse(address) ? new URL(address) : {};
  return protocol === "https:" && /(?:^|\.)(?:weixin\.qq|wechat)\.com$/.test(host);
}
function cdnOf(standIn) {
  function address(named, action, query) {
    const isOwn = standIn ? URL.canParse(named) && new URL(named).origin === new URL(standIn).origin : isWeChats(named);
    if (isOwn) return named;
    if (!query.encrypted_query_param) throw new PlatformError("rejected", "foreign host");
    return `${standIn ? `${standIn}/c2c` : CDN}/${action}?${new URLSearchParams(query)}`;
  }
  return {
    /** `media` is what `mediaOf` gave. */
    async download(media, signal) {
      const [url = "", encrypted_query_param = "", key = ""] = JSON.parse(media);
      const bytes = await download(address(url, "download", { encrypted_query_param }), signal);
      if (!key) return bytes;
      const cipher = createDecipheriv(CIPHER, Buffer.from(key, "hex"), null);
      return Buffer.concat([cipher.update(bytes), cipher.final()]);
    },
    /** Gives the `image_item` to send. `ask` posts to `getuploadurl`. */
    async upload({ bytes }, ask, signal) {
      const [key, filekey] = [randomBytes(KEY_BYTES), randomBytes(KEY_BYTES).toString("hex")];
      const cipher = createCipheriv(CIPHER, key, null);
      const body = new Uint8Array(Buffer.concat([cipher.update(bytes), cipher.final()]));
      const aeskey = key.toString("hex");
      const sizes = {
        rawsize: bytes.length,
        rawfilemd5: createHash("md5").update(bytes).digest("hex"),
        filesize: body.length
      };
      const place = await ask({ filekey, media_type: IMAGE, ...sizes, no_need_thumb: true, aeskey });
      const query = { encrypted_query_param: asText(place.upload_param), filekey };
      const url = address(asText(place.upload_full_url), "upload", query);
      const { status: status2, headers } = await request(url, {
        body,
        headers: { "Content-Type": "application/octet-stream" },
        signal
      });
      const encrypt_query_param = headers.get("x-encrypted-param");
      if (status2 !== 200 || !encrypt_query_param) throw new PlatformError("rejected", `HTTP ${status2}`);
      return { media: { encrypt_query_param, aes_key: btoa(aeskey), encrypt_type: 1 }, mid_size: body.length };
    }
  };
}
function mediaOf(image) {
  const { full_url, encrypt_query_param, aes_key } = asRecord(image.media);
  const decoded = Buffer.from(asText(aes_key), "base64");
  const key = asText(image.aeskey) || decoded.toString(decoded.length === KEY_BYTES ? "hex" : "latin1");
  return full_url || encrypt_query_param ? JSON.stringify([asText(full_url), asText(encrypt_query_param), key]) : void 0;
}

// src/phone/platforms/wechat.ts
var WECHAT_URL = "https://ilinkai.weixin.qq.com";
var POLL_LIMIT2 = 45 * SECOND;
var PROTOCOL = [2, 4, 9];
var BASE_INFO = { channel_version: `${PROTOCOL.join(".")}/mianmian-1.0`, bot_agent: "dsh-persona-mianmian/1" };
var APP_HEADERS = {
  "iLink-App-Id": "bot",
  "iLink-App-ClientVersion": String(PROTOCOL.reduce((packed, part) => packed * 256 + part))
};
var SENDER = { person: 1, bot: 2 };
var FINISHED = 2;
var TYPING = { on: 1, off: 2 };
var ITEM = { text: 1, image: 2, voice: 3 };
var PICTURE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
var ATTACHED2 = { 2: "picture", 3: "voice", 4: "file", 5: "video" };
var FAILURES2 = { [-2]: "refused", [-14]: "expired" };
var HTTP_FAILURES = { 401: "expired", 429: "throttled" };
var postHeaders = (token) => ({
  ...APP_HEADERS,
  AuthorizationType: "ilink_bot_token",
  "X-WECHAT-UIN": btoa(String(randomInt(2 ** 32))),
  ...token && { Authorization: `Bearer ${token}` }
});
function serverFor(configured, named = "") {
  const own = configured ?? WECHAT_URL;
  return own === WECHAT_URL && isWeChats(named) ? named.replace(/\/+$/, "") : own;
}
function resultOf(answer) {
  const { status: status2, retryAfter } = answer;
  if (status2 >= 300) throw new PlatformError(HTTP_FAILURES[status2] ?? "unreachable", `HTTP ${status2}`, retryAfter);
  const result = jsonOf(answer, answer.bytes.toString().replace(/("(?:message|msg|svr)_id"\s*:\s*)(\d+)/g, '$1"$2"'));
  const codes = [result.errcode, result.ret].map(Number).filter(Boolean);
  const code = codes.find((each) => FAILURES2[each]) ?? codes[0];
  if (code) throw new PlatformError(FAILURES2[code] ?? "rejected", `ret ${code}`);
  return result;
}
var textOf2 = (item) => asText(asRecord(item.type === ITEM.voice ? item.voice_item : item.text_item).text);
function quoteOf2({ svr_id, message_item, title, partial_text }) {
  const item = asRecord(message_item);
  const { start, end, startindex, endindex } = asRecord(partial_text);
  const nth = (index) => Number.isSafeInteger(index) ? Math.max(0, Number(index)) : 0;
  const part = { start: asText(start), end: asText(end), startIndex: nth(startindex), endIndex: nth(endindex) };
  return { id: asText(svr_id || item.msg_id), text: textOf2(item), summary: asText(title), part };
}
function incomingOf2(message) {
  if ((message.message_type ?? SENDER.person) !== SENDER.person || message.group_id) return [];
  const items = asRecords(message.item_list);
  const unread = items.filter((item) => item.type !== ITEM.text && !textOf2(item));
  const text = items.map(textOf2).filter(Boolean).join("\n");
  const id = asText(message.message_id ?? message.client_id ?? message.seq);
  const quoted = items.find(({ ref_msg }) => ref_msg);
  return (unread.length > 0 || !text ? unread : [void 0]).map((item, place) => ({
    update: place > 0 ? `${id}.${place}` : id,
    id,
    from: asText(message.from_user_id),
    sentAt: Number(message.create_time_ms) || void 0,
    text: place > 0 ? "" : text,
    attachment: item && (ATTACHED2[Number(item.type)] ?? "other"),
    media: item && mediaOf(asRecord(item.image_item)),
    album: unread.length > 1 ? id : void 0,
    quote: quoted && quoteOf2(asRecord(quoted.ref_msg)),
    context: asText(message.context_token) || void 0
  }));
}
function connect2({ token, url = WECHAT_URL, isStandIn }) {
  const cdn = cdnOf(isStandIn ? url : void 0);
  let ticket = "";
  async function call(method, fields2, signal, limit) {
    const body = JSON.stringify({ ...fields2, base_info: BASE_INFO });
    return resultOf(await request(`${url}/ilink/bot/${method}`, { body, headers: postHeaders(token), signal, limit }));
  }
  return {
    open: (signal) => call("msg/notifystart", {}, signal),
    close: (signal) => call("msg/notifystop", {}, signal),
    async receive(cursor, signal) {
      const result = await call("getupdates", { get_updates_buf: cursor }, signal, POLL_LIMIT2).catch(emptyIfTimedOut);
      return { cursor: asText(result.get_updates_buf) || cursor, messages: asRecords(result.msgs).flatMap(incomingOf2) };
    },
    async send({ user, context }, { id, text, picture, quotes }, signal) {
      const ask = (fields2) => call("getuploadurl", { ...fields2, to_user_id: user }, signal);
      const image_item = picture && PICTURE_TYPES.includes(picture.type) && await cdn.upload(picture, ask, signal).catch(() => void 0);
      const text_item = { text: quotes ? `「${quotes.text}」
${text}` : text };
      const msg = {
        from_user_id: "",
        to_user_id: user,
        client_id: id,
        message_type: SENDER.bot,
        message_state: FINISHED,
        item_list: [image_item ? { type: ITEM.image, image_item } : { type: ITEM.text, text_item }],
        context_token: context
      };
      return asText((await call("sendmessage", { msg }, signal)).message_id) || void 0;
    },
    download: cdn.download,
    async typing({ user, context }, on, signal) {
      const kept = ticket;
      ticket = "";
      const asked = { ilink_user_id: user, context_token: context };
      const typing_ticket = kept || asText((await call("getconfig", asked, signal)).typing_ticket);
      if (!typing_ticket) return;
      await call("sendtyping", { ilink_user_id: user, typing_ticket, status: on ? TYPING.on : TYPING.off }, signal);
      ticket = typing_ticket;
    }
  };
}
var wechat = {
  // Users report these, and that three sends in a second set off a throttle. Tencent documents none.
  limits: { longestText: 4e3, spacing: 1.2 * SECOND, sends: 10 },
  reacts: false,
  stickers: "png",
  configured: () => ({}),
  credentials: ({ wechatUrl }, link) => link?.token ? {
    account: link.account,
    token: link.token,
    url: serverFor(wechatUrl, link.server),
    isStandIn: (wechatUrl ?? WECHAT_URL) !== WECHAT_URL
  } : void 0,
  connect: connect2
};
function emptyIfTimedOut(error) {
  if (error instanceof PlatformError && error.code === TIMED_OUT) return {};
  throw error;
}

// src/phone/platforms/index.ts
var PLATFORMS = { wechat, telegram };
var PLATFORM_NAMES = Object.keys(PLATFORMS);

// src/phone/pairing.ts
import { randomInt as randomInt2 } from "node:crypto";
var DIGITS = 8;
var CODE_LIFETIME = 10 * MINUTE;
var MOST_GUESSES = 5;
var newPairing = (now) => ({
  code: String(randomInt2(10 ** DIGITS)).padStart(DIGITS, "0"),
  until: now + CODE_LIFETIME,
  guesses: 0
});
var isOpen = (pairing, now) => pairing !== void 0 && pairing.guesses < MOST_GUESSES && now < pairing.until && pairing.until - now <= CODE_LIFETIME;
function codeIn(text) {
  const typed = text.normalize("NFKC").replace(/^\s*\/start|[\s-]/gi, "");
  return typed.length === DIGITS && /^\d+$/.test(typed) ? typed : void 0;
}
function tryPairingCode(link, from, text, now) {
  const { pairing } = link;
  const code = codeIn(text);
  if (!code || !isOpen(pairing, now)) return link;
  if (code === pairing.code) return { ...link, owner: from, pairing: void 0 };
  return { ...link, pairing: { ...pairing, guesses: pairing.guesses + 1 } };
}

// src/phone/outbox.ts
import { randomUUID } from "node:crypto";
var RESERVED = 2;
var LOW = 6;
var MOST_REJECTIONS = 4;
var THROTTLE_WAITS = { first: 5 * SECOND, times: 3, most: 15 * MINUTE };
var LATE = 10 * MINUTE;
var LONGEST_PIECE = 3900;
function piecesOf(text) {
  const pieces = [];
  let rest = text;
  while (rest.length > LONGEST_PIECE) {
    const most = clip(rest, LONGEST_PIECE);
    const end = [most.lastIndexOf("\n"), most.lastIndexOf(" ")].find((at) => at > LONGEST_PIECE / 2) ?? most.length;
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end).replace(/^[\n ]/, "");
  }
  return [...pieces, rest].filter((piece) => piece.trim());
}
function enqueue(link, drafts, urgent, at) {
  const added = drafts.flatMap((draft) => piecesOf(draft.text).map((text) => ({ ...draft, text }))).map((draft, index) => ({
    ...draft,
    id: randomUUID(),
    at,
    urgent,
    follows: index > 0,
    tried: false,
    rejections: 0
  }));
  return { ...link, outbox: [...link.outbox, ...added] };
}
var sendsLeft = (link, { sends = Number.POSITIVE_INFINITY }) => sends - link.sends;
var isSuspect = ({ rejections }) => rejections >= MOST_REJECTIONS - 1;
function sendable(link, limits) {
  if (link.closed) return [];
  const allowed = link.outbox.filter(({ urgent, tried }) => urgent || tried || sendsLeft(link, limits) > RESERVED);
  const rank = (message) => 4 * Number(isSuspect(message)) + 2 * Number(!message.urgent) + Number(!message.tried);
  return allowed.toSorted((a, b) => rank(a) - rank(b));
}
function prepareNext(link, limits, late) {
  const [first, ...others] = sendable(link, limits);
  if (!first || first.tried) return link;
  const reopenedAt = link.retryAt ?? link.wroteAt ?? 0;
  const wasHeld = ({ at: at2 }) => limits.sends !== void 0 && reopenedAt - at2 > LATE;
  const low = sendsLeft(link, limits) <= LOW;
  const merged = /* @__PURE__ */ new Set([first]);
  const worded = (item) => wasHeld(item) && !item.follows ? `${late(item.at)}
${item.text}` : item.text;
  let text = worded(first);
  for (const other of others) {
    const longer = `${text}
${worded(other)}`;
    const lagsBehind = first.isPassedOn && !other.isPassedOn || first.isOnDesk && !other.isOnDesk;
    const staysApart = other.tried || isSuspect(other) || other.urgent && lagsBehind;
    if (staysApart || !(low || wasHeld(other)) || longer.length > limits.longestText) break;
    merged.add(other);
    text = longer;
  }
  const at = wasHeld(first) ? reopenedAt : first.at;
  const asOne = merged.size > 1 && {
    picture: void 0,
    quotes: void 0,
    source: first.source && { line: first.source.line }
  };
  const next = { ...first, text, at, ...asOne, tried: true };
  return { ...link, outbox: link.outbox.flatMap((item) => item === first ? next : merged.has(item) ? [] : item) };
}
var without = (link, id) => link.outbox.filter((item) => item.id !== id);
var markSent = (link, id) => ({
  ...link,
  outbox: without(link, id),
  sends: link.sends + 1,
  refusals: void 0,
  retryAt: void 0
});
function requeue(link, id, counts, mayDrop) {
  const again = (item) => {
    const rejections = item.rejections + Number(counts);
    return mayDrop && isSuspect(item) ? [] : [{ ...item, id: randomUUID(), tried: false, rejections }];
  };
  return { ...link, outbox: link.outbox.flatMap((item) => item.id === id ? again(item) : item) };
}
var markRejected = (link, id) => requeue(link, id, true, true);
var markClosed = (link, id, before) => ({
  ...requeue(link, id, false, false),
  closed: link.seen.at(-1) === before.seen.at(-1)
});
function markRefused(link, id, before, limits, now) {
  if (sendsLeft(before, limits) <= 0 || now - (before.wroteAt ?? 0) >= DAY) return markClosed(link, id, before);
  const { refusals = 0, sends } = before;
  const wait = Math.min(THROTTLE_WAITS.first * THROTTLE_WAITS.times ** refusals, THROTTLE_WAITS.most);
  return { ...requeue(link, id, sends + refusals === 0, sends > 0), refusals: refusals + 1, retryAt: now + wait };
}
var isThrottled = ({ retryAt = 0 }, now) => now < retryAt && retryAt - now <= THROTTLE_WAITS.most;

// src/phone/records.ts
var UNLIMITED = Number.MAX_SAFE_INTEGER;
var openObject = (fields2) => object(fields2, { open: true });
var MOST_KNOWN = 500;
var receivedShape = openObject({
  /** A message that comes again under the same key is not heard twice. */
  key: verbatim,
  platform: oneOf(PLATFORM_NAMES),
  cameAt: optional(number()),
  ...messageFields
});
var knownShape = openObject({
  id: verbatim,
  line: optional(number()),
  bubble: optional(integer(0)),
  hash: optional(number())
});
var queuedShape = openObject({
  id: verbatim,
  text: verbatim,
  at: number(),
  /** Sent in place of `text`, if the character has it and the platform takes it. */
  picture: optional(object({ album: oneOf(["stickers", "photos"]), name: verbatim })),
  source: optional(object({ line: number(), bubble: optional(integer(0)) })),
  /** The owner's message that it answers, or that it is a reaction to. */
  quotes: optional(object({ id: verbatim, text: verbatim })),
  reactsTo: optional(verbatim),
  /** The help line or a reminder, and whether the computer shows it too. */
  urgent: orElse(flag, false),
  isOnDesk: optional(flag),
  /** It has gone to the other platform as well, or came from there. */
  isPassedOn: optional(flag),
  /** It follows another bubble of the same reply, and takes time to type. */
  follows: orElse(flag, false),
  /** It may have reached the platform, so it is tried again exactly as it is. */
  tried: orElse(flag, false),
  rejections: orElse(integer(0), 0)
});
var pairingShape = openObject({ code: verbatim, until: number(), guesses: orElse(integer(0), 0) });
var linkShape = openObject({
  /** The bot's id. */
  account: verbatim,
  /** Missing when the config gives it. */
  token: optional(verbatim),
  /** The bot's user name on Telegram. */
  name: optional(verbatim),
  /** The server that WeChat named at login. */
  server: optional(verbatim),
  owner: optional(verbatim),
  pairing: optional(pairingShape),
  cursor: orElse(verbatim, ""),
  /** The ids of the owner's last messages. */
  seen: orElse(list(verbatim), []),
  /** When the owner last wrote, and the platform's token for answering that. */
  wroteAt: optional(number()),
  context: optional(verbatim),
  /** Sends since then. */
  sends: orElse(integer(0), 0),
  /** The platform takes nothing more until the owner writes. */
  closed: orElse(flag, false),
  /** It has refused so many sends in a row, probably as too fast, and is left alone until `retryAt`. */
  refusals: optional(integer(0)),
  retryAt: optional(number()),
  /** The user has been told of it. `unconfirmed`: the last send was accepted without an id, and may have been dropped. */
  problem: optional(oneOf(["expired", "unconfirmed"])),
  outbox: orElse(list(queuedShape, UNLIMITED), []),
  known: orElse(list(knownShape, UNLIMITED), [])
});
var linkFields = Object.fromEntries(PLATFORM_NAMES.map((platform) => [platform, optional(linkShape)]));
var recordsShape = openObject({
  links: orElse(openObject(linkFields), {}),
  /** Taken from a platform, and not yet saved by her. */
  inbox: orElse(list(receivedShape, UNLIMITED), []),
  /** The conversation. Without one, a new one begins. */
  chat: optional(verbatim),
  /** An account has been unlinked, so the next to be linked does not find the conversation going on. */
  endsAtNextLink: optional(flag),
  /** The character in the conversation, and the first line that may be of it. */
  partner: optional(openObject({ role: verbatim, from: number() })),
  /** The journal's last line of hers that has entered the outbox. */
  sentTo: optional(number()),
  /** The platform on which the owner last wrote. */
  platform: optional(oneOf(PLATFORM_NAMES)),
  /** Where the latest pictures can be downloaded, by their message's key. */
  pictures: orElse(
    list(openObject({ key: verbatim, platform: oneOf(PLATFORM_NAMES), media: verbatim, at: number() })),
    []
  ),
  /** Work that has no answer yet. After a failure it waits for the user to ask again. */
  tasks: orElse(list(openObject({ text: verbatim, pictures: optional(list(verbatim)) }), UNLIMITED), []),
  taskFailed: optional(flag),
  /** The keys of the firings that the phone has been sent. */
  rung: orElse(list(verbatim), []),
  /** For DSH to show on the computer. */
  desk: orElse(list(openObject({ text: verbatim, at: number() })), [])
});
var withLink = (records, platform, link) => ({
  ...records,
  links: { ...records.links, [platform]: link }
});
function changeLink(records, platform, change) {
  const link = records.links[platform];
  const changed = link && change(link);
  return changed === link ? records : withLink(records, platform, changed);
}
var withKnown = (link, message) => ({
  ...link,
  known: [...link.known.filter(({ id }) => id !== message.id), message].slice(-MOST_KNOWN)
});
function withoutPasswords(records, lastWords) {
  const before = [lastWords, ...[...records.tasks, ...records.inbox].map(({ text }) => text)].join("\n");
  const blanked = (text) => withoutSecretsInTalk(before, text);
  const inbox = records.inbox.map(({ text, quote: quote2, ...message }) => ({
    ...message,
    text: blanked(text),
    quote: quote2 && { ...quote2, text: blanked(quote2.text), summary: quote2.summary && blanked(quote2.summary) }
  }));
  return { ...records, inbox, tasks: records.tasks.map((task) => ({ ...task, text: blanked(task.text) })) };
}
var withoutChat = (records) => ({
  ...records,
  chat: void 0,
  endsAtNextLink: void 0,
  pictures: [],
  tasks: [],
  taskFailed: void 0
});
var changeLinks = (records, change) => PLATFORM_NAMES.reduce((next, platform) => changeLink(next, platform, change), records);
var erased = (records) => changeLinks({ ...withoutChat(records), partner: void 0, sentTo: void 0 }, (link) => ({
  ...link,
  known: [],
  outbox: link.outbox.filter(({ urgent }) => urgent)
}));
var hasOwner = ({ links }) => Object.values(links).some((link) => link?.owner);

// src/phone/post.ts
var NOTICE_MARK = "ℹ️ ";
var STUCK_AFTER = 20 * SECOND;
var MOST_FOR_DESK = 20;
var postTo = (records, to, drafts, urgent, now) => changeLink(records, to, (link) => link.owner ? enqueue(link, drafts, urgent, now) : link);
function post(records, drafts, urgent, now) {
  const linked = PLATFORM_NAMES.filter((platform) => records.links[platform]?.owner);
  const usual = linked.find((platform) => platform === records.platform) ?? linked[0];
  return usual ? postTo(records, usual, drafts, urgent, now) : records;
}
var forDesk = (records, texts, at) => texts.length > 0 ? { ...records, desk: [...records.desk, { text: texts.join("\n"), at }].slice(-MOST_FOR_DESK) } : records;
var postToOthers = (records, not, drafts, urgent, now) => PLATFORM_NAMES.filter((platform) => platform !== not).reduce(
  (next, platform) => postTo(next, platform, drafts, urgent, now),
  records
);
function passOn(records, from, messages, now) {
  const hasOther = PLATFORM_NAMES.some((platform) => platform !== from && records.links[platform]?.owner);
  const urgent = messages.filter((message) => message.urgent && !message.isPassedOn && (hasOther || !message.isOnDesk));
  if (urgent.length === 0) return records;
  const marked = changeLink(records, from, (link) => ({
    ...link,
    outbox: link.outbox.map(
      (message) => urgent.includes(message) ? { ...message, isOnDesk: true, isPassedOn: hasOther } : message
    )
  }));
  const copies = urgent.map(({ text, picture, source }) => ({ text, picture, source, isPassedOn: true }));
  const unseen = urgent.flatMap(({ text, isOnDesk }) => isOnDesk ? [] : text.replace(NOTICE_MARK, ""));
  return postToOthers(forDesk(marked, unseen, now), from, copies, true, now);
}
var withoutTwinOf = (records, arrived) => arrived?.isPassedOn ? changeLinks(records, (link) => ({
  ...link,
  outbox: link.outbox.filter(({ isPassedOn, text }) => !isPassedOn || !arrived.text.includes(text))
})) : records;
var withAlert = (records, about, text, now) => postToOthers(forDesk(records, [text], now), about, [{ text: NOTICE_MARK + text }], false, now);
function stuckIn(link, now) {
  const isHeld = link?.closed || link?.problem === "expired" || link?.retryAt !== void 0;
  return link?.outbox.filter(({ urgent, at }) => urgent && (isHeld || now - at > STUCK_AFTER)) ?? [];
}
var isStuck = ({ links }, words, now) => Object.values(links).some((link) => stuckIn(link, now).some(({ text }) => text.includes(words)));
function withStuckPassedOn(records, forgotAt, now) {
  const desk = records.desk.filter(({ at }) => at > forgotAt && now - at < DAY);
  return PLATFORM_NAMES.reduce(
    (next, platform) => passOn(next, platform, stuckIn(next.links[platform], now), now),
    desk.length === records.desk.length ? records : { ...records, desk }
  );
}

// src/phone/links.ts
var accesses = ({ links }, settings) => PLATFORM_NAMES.flatMap((platform) => {
  const credentials = PLATFORMS[platform].credentials(settings, links[platform]);
  return credentials ? { platform, ...credentials } : [];
});
var withoutMessagesFrom = (records, platform) => ({
  ...records,
  inbox: records.inbox.filter((message) => message.platform !== platform)
});
function addLink(records, platform, details, now) {
  const old = records.links[platform];
  const sameBot = old?.account === details.account;
  const owner = details.owner ?? (sameBot ? old.owner : void 0);
  const sameOwner = owner !== void 0 && old?.owner === owner;
  const outbox = sameOwner ? old.outbox : [];
  const fresh = { ...linkShape.parse({ account: details.account }), outbox, closed: true };
  const kept = sameBot ? sameOwner ? old : { ...fresh, cursor: old.cursor } : fresh;
  const isNewOwner = !sameOwner && (old?.owner !== void 0 || records.endsAtNextLink);
  const rest = isNewOwner ? withoutChat(withoutMessagesFrom(records, platform)) : records;
  const problem = kept.problem === "expired" ? void 0 : kept.problem;
  return withLink(rest, platform, { ...kept, ...details, owner, problem, pairing: owner ? void 0 : newPairing(now) });
}
var followConfig = (records, settings, now) => accesses(records, settings).reduce((next, { platform, account }) => {
  const link = next.links[platform];
  const { token, owner } = PLATFORMS[platform].configured(settings);
  if (link?.account === account && (owner ?? link.owner) === link.owner) return next;
  return addLink(next, platform, { account, token: token ? void 0 : link?.token, owner }, now);
}, records);
function removeLink(records, platform, now) {
  const { owner, outbox = [] } = records.links[platform] ?? {};
  const rest = passOn(withLink(withoutMessagesFrom(records, platform), platform, void 0), platform, outbox, now);
  if (!owner) return rest;
  return hasOwner(rest) ? { ...rest, endsAtNextLink: true } : withoutChat(rest);
}

// src/phone/inbox.ts
var IDS_KEPT = 200;
var START = "/start";
var OPENS_BOT = /^\/start(?: [\w-]+)?$/;
function admit(records, platform, { cursor, messages }, now) {
  let link = records.links[platform];
  if (!link) return records;
  const received = [];
  for (const { update, from, context: given, ...message } of messages) {
    const isPairing = link.owner === void 0;
    if (isPairing) link = tryPairingCode(link, from, message.text, now);
    if (from !== link.owner || link.seen.includes(update)) continue;
    const fields2 = isPairing || OPENS_BOT.test(message.text) ? { text: START } : message;
    received.push({ ...fields2, key: `phone.${platform}.${link.account}.${update}`, platform, cameAt: now });
    const context = given ?? link.context;
    const reopened = { wroteAt: now, sends: 0, closed: false, refusals: void 0, retryAt: void 0 };
    link = { ...link, seen: [...link.seen, update].slice(-IDS_KEPT), context, ...reopened };
  }
  const moved = withLink(records, platform, { ...link, cursor });
  return received.length > 0 ? { ...moved, inbox: [...records.inbox, ...received], platform } : moved;
}

// src/phone/pause.ts
import { setTimeout as sleep } from "node:timers/promises";
var LONGEST = 2 ** 31 - 1;
var pause = (ms, signal) => sleep(Math.min(Math.max(0, ms), LONGEST), void 0, { signal, ref: false }).catch(() => {
});
function backOff(failures, error) {
  const own = Math.min(SECOND * 2 ** (failures - 1), MINUTE);
  if (!(error instanceof PlatformError)) return own;
  return error.failure === "expired" ? 60 * MINUTE : Math.max(own, error.retryAfter);
}

// src/phone/connection.ts
var TYPING_RENEWED = 4.5 * SECOND;
var CHECK_EVERY = SECOND / 4;
var GRACE = 2 * SECOND;
var RECENT_KEPT = 100;
var LONGEST_RECENT = 500;
var faultText = (error) => phrase(({ phone }, language) => phone.fault(whyOf(error)[language]));
var problemText = (platform, problem, code = "") => phrase(({ phone }) => {
  const { name, expired } = phone.platforms[platform];
  return problem === "expired" ? expired : phone.failures[problem === "refused" ? "closed" : problem](name, code);
});
function troubleOf(platform, error) {
  if (!(error instanceof PlatformError)) return { text: faultText(error) };
  const { failure, code } = error;
  return { failure, text: problemText(platform, failure, code) };
}
var recipientOf = ({ owner = "", context }) => ({ user: owner, context });
var Connection = class {
  constructor(access, file, host) {
    this.access = access;
    this.file = file;
    this.host = host;
    this.platform = access.platform;
    this.adapter = PLATFORMS[access.platform].connect(access);
    this.running = Promise.all([
      this.repeat("receive", () => this.receive()),
      this.repeat("send", () => this.send()),
      this.showTyping()
    ]);
  }
  access;
  file;
  host;
  /** The platform has answered at least once. */
  reached = false;
  /** By id, the latest notices and answers to work, which the journal does not have. */
  recent = /* @__PURE__ */ new Map();
  platform;
  adapter;
  troubles = /* @__PURE__ */ new Map();
  stopping = new AbortController();
  /** Aborts `GRACE` after `stopping`. */
  abandoning = new AbortController();
  running;
  typingBubble = false;
  /** When the indicator was last switched on, while it shows. */
  typingSince;
  sentAt = Number.NEGATIVE_INFINITY;
  get trouble() {
    const all = [...this.troubles.values()];
    return all.find(({ failure }) => failure === "expired") ?? all[0];
  }
  download(media) {
    return this.adapter.download(media, this.stopping.signal);
  }
  /** Never rejects. */
  async stop() {
    this.stopping.abort();
    const timer = setTimeout(() => this.abandoning.abort(), GRACE);
    await this.running;
    if (this.reached) await this.adapter.close?.(this.abandoning.signal).catch(() => {
    });
    clearTimeout(timer);
  }
  /** Nothing once the user has unlinked, or has linked another bot. */
  linkIn({ links }) {
    return links[this.platform]?.account === this.access.account ? links[this.platform] : void 0;
  }
  /** `then` sees the records with the link changed, and the link as it was. */
  change(edit, then = (records, _before) => records) {
    return this.file.update((records) => {
      const before = this.linkIn(records);
      return before ? then(changeLink(records, this.platform, edit), before) : records;
    });
  }
  alert(records, problem) {
    return withAlert(records, this.platform, this.host.report(problemText(this.platform, problem)), Date.now());
  }
  /** The user hears of a problem once, when it begins, even if they never open the Phone tab. */
  async setProblem(problem) {
    if (this.linkIn(this.file.value)?.problem === problem) return;
    await this.change(
      (link) => ({ ...link, problem }),
      (records, before) => problem && before.problem !== problem ? this.alert(records, problem) : records
    );
  }
  async repeat(job, round) {
    const { signal } = this.stopping;
    for (let failures = 0; !signal.aborted; ) {
      try {
        await round();
        failures = 0;
        this.troubles.delete(job);
      } catch (error) {
        if (signal.aborted) return;
        const trouble = troubleOf(this.platform, error);
        if (trouble.failure === "expired") await this.setProblem("expired").catch(() => {
        });
        else if (!this.trouble) this.host.report(trouble.text);
        this.troubles.set(job, trouble);
        await pause(backOff(++failures, error), signal);
      }
    }
  }
  async receive() {
    const { signal } = this.stopping;
    if (!this.reached || this.troubles.get("receive")?.failure === "unreachable") await this.open();
    const cursor = this.linkIn(this.file.value)?.cursor;
    const batch = cursor === void 0 ? void 0 : await this.adapter.receive(cursor, signal);
    this.reached = true;
    if (this.linkIn(this.file.value)?.problem === "expired" && !this.troubles.has("send"))
      await this.setProblem(void 0);
    if (batch && (batch.cursor !== cursor || batch.messages.length > 0))
      await this.file.update(
        (records) => this.linkIn(records) ? admit(records, this.platform, batch, Date.now()) : records
      );
    if (!batch || batch.cursor === cursor || batch.messages.length === 0) await pause(CHECK_EVERY, signal);
  }
  /** Throws only when throttled. The poll that follows reports any other failure. */
  async open() {
    try {
      await this.adapter.open(this.stopping.signal);
      this.reached = true;
      this.troubles.delete("receive");
      void this.adapter.setMenu?.(this.host.menu(), this.stopping.signal).catch(() => {
      });
    } catch (error) {
      if (error instanceof PlatformError && error.failure === "throttled") throw error;
    }
  }
  next() {
    const link = this.linkIn(this.file.value);
    const [message] = link?.owner && !isThrottled(link, Date.now()) ? sendable(link, PLATFORMS[this.platform].limits) : [];
    return link && message && { link, message };
  }
  async send() {
    const { signal } = this.stopping;
    const { limits } = PLATFORMS[this.platform];
    const coming = this.next()?.message;
    if (!coming) return this.file.changed(SECOND, signal);
    const typing = coming.follows && !coming.tried ? this.host.typingTime(coming.text) : 0;
    this.typingBubble = typing > 0;
    await pause(this.sentAt + Math.max(typing, limits.spacing) - performance.now(), signal);
    this.typingBubble = false;
    if (signal.aborted) return;
    await this.change((link) => prepareNext(link, limits, this.host.late));
    const next = this.next();
    if (next?.message.tried) await this.deliver(next.link, next.message);
  }
  async deliver(before, message) {
    const { id, text, source } = message;
    const picture = message.picture && await this.host.picture(message.picture, this.platform);
    let sent;
    try {
      sent = await this.adapter.send(recipientOf(before), { ...message, picture }, this.abandoning.signal);
    } catch (error) {
      return await this.afterFailure(error, before, message);
    } finally {
      this.sentAt = performance.now();
    }
    this.typingSince = void 0;
    if (sent && !source) this.recent.set(sent, { text: clip(text, LONGEST_RECENT), hers: true });
    for (const old of [...this.recent.keys()].slice(0, -RECENT_KEPT)) this.recent.delete(old);
    await this.change(
      (link) => sent && source ? withKnown(markSent(link, id), { id: sent, ...source }) : markSent(link, id),
      // It may have been passed on while it was being sent.
      (records, { outbox }) => {
        const stored = outbox.filter((each) => each.id === id);
        return sent === void 0 ? passOn(records, this.platform, stored, Date.now()) : withoutTwinOf(records, stored[0]);
      }
    );
    await this.setProblem(sent === void 0 ? "unconfirmed" : void 0);
  }
  /** Rethrows unless the link itself now says when to try again. */
  async afterFailure(error, before, message) {
    const { limits } = PLATFORMS[this.platform];
    const { id } = message;
    const marks = {
      closed: (link) => markClosed(link, id, before),
      refused: (link) => markRefused(link, id, before, limits, Date.now()),
      rejected: (link) => markRejected(link, id)
    };
    const mark = error instanceof PlatformError && marks[error.failure];
    if (!mark) throw error;
    await this.change(mark, (records, { outbox }) => {
      const isDropped = this.linkIn(records)?.outbox.length !== outbox.length;
      if (!isDropped) return records;
      const shown = forDesk(records, message.urgent ? [] : [message.text], Date.now());
      const stored = outbox.filter((each) => each.id === id);
      return this.alert(passOn(shown, this.platform, stored, Date.now()), "dropped");
    });
    if (error.failure === "rejected") throw error;
  }
  /** The indicator is a courtesy: it holds up no message, and its failures are not reported. */
  async showTyping() {
    const { signal } = this.stopping;
    for (; !signal.aborted; await pause(CHECK_EVERY, signal)) {
      const link = this.linkIn(this.file.value);
      if (!link?.owner || link.closed || link.retryAt || this.trouble) continue;
      const wanted = this.typingBubble || this.host.isWriting(this.platform);
      const shownFor = this.typingSince === void 0 ? void 0 : performance.now() - this.typingSince;
      if (wanted ? (shownFor ?? TYPING_RENEWED) < TYPING_RENEWED : shownFor === void 0) continue;
      this.typingSince = wanted ? performance.now() : void 0;
      await this.adapter.typing(recipientOf(link), wanted, signal).catch((error) => pause(backOff(1, error), signal));
    }
  }
};

// src/phone/qr/codewords.ts
var VERSIONS = [
  [26, 1, 10],
  [44, 1, 16],
  [70, 1, 26],
  [100, 2, 18],
  [134, 2, 24],
  [172, 4, 16],
  [196, 4, 18],
  [242, 4, 22],
  [292, 5, 22],
  [346, 5, 26],
  [404, 5, 30],
  [466, 8, 22],
  [532, 9, 22],
  [581, 9, 24],
  [655, 10, 24],
  [733, 10, 28],
  [815, 11, 28],
  [901, 13, 26],
  [991, 14, 26],
  [1085, 16, 26]
];
var BYTE_MODE = "0100";
var PADDING = ["11101100", "00010001"];
var binary = (value, width) => value.toString(2).padStart(width, "0");
function times(a, b) {
  let product = 0;
  for (let rest = b, term = a; rest > 0; rest >>= 1, term = term & 128 ? term << 1 ^ 285 : term << 1)
    if (rest & 1) product ^= term;
  return product;
}
function correction(block, length) {
  let divisor = [1];
  for (let root = 1; divisor.length <= length; root = times(root, 2))
    divisor = [...divisor, 0].map((term, at, terms) => term ^ times(terms[at - 1] ?? 0, root));
  return block.reduce((rest, byte) => {
    const factor = byte ^ (rest[0] ?? 0);
    return divisor.slice(1).map((term, at) => (rest[at + 1] ?? 0) ^ times(term, factor));
  }, []);
}
var interleaved = (blocks) => (blocks.at(-1) ?? []).flatMap((_, at) => blocks.flatMap((block) => block[at] ?? []));
function codewordsOf(text) {
  const bytes = [...new TextEncoder().encode(text)];
  for (const [index, [total, count, correcting]] of VERSIONS.entries()) {
    const version = index + 1;
    const room = total - count * correcting;
    const lengthBits = version < 10 ? 8 : 16;
    if (1 + lengthBits / 8 + bytes.length > room) continue;
    const content = `${BYTE_MODE}${binary(bytes.length, lengthBits)}${bytes.map((byte) => binary(byte, 8)).join("")}0000`;
    const data = (content.padEnd(room * 8, PADDING.join("")).match(/.{8}/g) ?? []).map((byte) => Number(`0b${byte}`));
    const blocks = Array.from({ length: count }, (_, at) => data.splice(0, Math.floor(data.length / (count - at))));
    const all = [...interleaved(blocks), ...interleaved(blocks.map((block) => correction(block, correcting)))];
    return { version, bits: all.map((byte) => binary(byte, 8)).join("") };
  }
  throw new RangeError(`${bytes.length} bytes are too many for a QR code`);
}

// src/phone/qr/index.ts
var TIMING = 6;
var LEVEL_M = 0;
var FINDER = "11010";
var MASKS = [
  (r, c) => (r + c) % 2,
  (r) => r % 2,
  (_, c) => c % 3,
  (r, c) => (r + c) % 3,
  (r, c) => (Math.floor(r / 2) + Math.floor(c / 3)) % 2,
  (r, c) => r * c % 2 + r * c % 3,
  (r, c) => (r * c % 2 + r * c % 3) % 2,
  (r, c) => ((r + c) % 2 + r * c % 3) % 2
];
var upTo = (length) => Array.from({ length }, (_, at) => at);
function checked(value, generator) {
  const degree = Math.floor(Math.log2(generator));
  let rest = value << degree;
  while (rest >> degree) rest ^= generator << Math.floor(Math.log2(rest)) - degree;
  return value << degree | rest;
}
function put(grid, [row, column], bit) {
  const line = grid[row];
  if (line && column >= 0 && column < grid.length) line[column] = bit;
}
function putRings(grid, [row, column], rings) {
  const offsets = upTo(2 * rings.length - 1).map((at) => at - rings.length + 1);
  for (const down of offsets)
    for (const across of offsets)
      put(grid, [row + down, column + across], rings[Math.max(down, -down, across, -across)]);
}
function alignmentLines(version, size) {
  if (version === 1) return [];
  const gaps = Math.floor(version / 7) + 1;
  const step = 2 * Math.ceil((size - 13) / gaps / 2);
  return [TIMING, ...upTo(gaps).map((at) => size - 7 - at * step)];
}
function frame(version, mask) {
  const size = 17 + 4 * version;
  const grid = upTo(size).map(() => Array(size).fill(void 0));
  const far = size - 4;
  putRings(grid, [3, 3], FINDER);
  putRings(grid, [3, far], FINDER);
  putRings(grid, [far, 3], FINDER);
  const lines = alignmentLines(version, size);
  for (const row of lines)
    for (const column of lines) if (grid[row]?.[column] === void 0) putRings(grid, [row, column], "101");
  for (let at = 8; at < size - 8; at++) {
    put(grid, [TIMING, at], at % 2 ? "0" : "1");
    put(grid, [at, TIMING], at % 2 ? "0" : "1");
  }
  const format = binary(checked(LEVEL_M << 3 | mask, 1335) ^ 21522, 15);
  const across = [0, 1, 2, 3, 4, 5, 7, 8];
  const up = [7, 5, 4, 3, 2, 1, 0];
  const copies = [
    [...across.map((at) => [8, at]), ...up.map((at) => [at, 8])],
    [...upTo(7).map((at) => [size - 1 - at, 8]), ...upTo(8).map((at) => [8, size - 8 + at])]
  ];
  for (const copy of copies) for (const [at, cell] of copy.entries()) put(grid, cell, format[at]);
  put(grid, [size - 8, 8], "1");
  const versionBits = version < 7 ? [] : [...binary(checked(version, 7973), 18)].reverse();
  for (const [at, bit] of versionBits.entries()) {
    const [along, beside] = [Math.floor(at / 3), size - 11 + at % 3];
    put(grid, [along, beside], bit);
    put(grid, [beside, along], bit);
  }
  return grid;
}
function drawn(version, bits, mask) {
  const grid = frame(version, mask);
  const size = grid.length;
  const columns = upTo(size).filter((column) => column !== TIMING).reverse();
  let next = 0;
  for (const strip of upTo(columns.length / 2))
    for (const row of strip % 2 ? upTo(size) : upTo(size).reverse())
      for (const column of columns.slice(2 * strip, 2 * strip + 2)) {
        if (grid[row]?.[column] !== void 0) continue;
        const flipped = MASKS[mask]?.(row, column) === 0;
        put(grid, [row, column], bits[next++] === "1" === flipped ? "0" : "1");
      }
  return grid.map((line) => line.join(""));
}
function penalty(rows) {
  const lines = [...rows, ...rows.map((_, column) => rows.map((row) => row[column]).join(""))].join("\n");
  const runs = (lines.match(/0{5,}|1{5,}/g) ?? []).reduce((sum, run) => sum + run.length - 2, 0);
  const finders = lines.match(/(?=10111010000|00001011101)/g)?.length ?? 0;
  const blocks = rows.slice(1).flatMap(
    (row, above) => upTo(row.length - 1).filter((at) => /^(0000|1111)$/.test(row.slice(at, at + 2) + rows[above]?.slice(at, at + 2)))
  );
  const dark = rows.join("").replaceAll("0", "").length / rows.length ** 2;
  return runs + 3 * blocks.length + 40 * finders + 10 * Math.floor(Math.abs(dark - 0.5) * 20);
}
function qrCode(text) {
  const { version, bits } = codewordsOf(text);
  const candidates = MASKS.map((_, mask) => drawn(version, bits, mask)).map((rows) => ({ rows, score: penalty(rows) }));
  return candidates.reduce((best, other) => other.score < best.score ? other : best).rows;
}

// src/phone/wechat-login.ts
var TIME_LIMIT = 8 * MINUTE;
var MOST_CODES = 3;
var MOST_FAILURES = 5;
var failed = (refusal2) => ({
  step: "failed",
  why: phrase(({ phone }) => phone.loginFailures[refusal2])
});
function accountIn(result) {
  const [token, account, owner] = [result.bot_token, result.ilink_bot_id, result.ilink_user_id].map(asText);
  if (!token || !account || !owner) throw new PlatformError("rejected", "incomplete login");
  return { token, account, owner, server: asText(result.baseurl) || void 0 };
}
var WeChatLogin = class {
  constructor(configuredUrl, save) {
    this.configuredUrl = configuredUrl;
    const timer = setTimeout(() => this.cancel(), TIME_LIMIT).unref();
    const onError = (error) => this.signal.aborted ? failed("lapsed") : { step: "failed", why: troubleOf("wechat", error).text };
    this.ended = this.run(save).catch(onError).then((last) => {
      this.shown = last;
      clearTimeout(timer);
    });
  }
  configuredUrl;
  /** What the Phone tab shows. */
  shown = { step: "fetching" };
  /** Never rejects. */
  ended;
  cancelling = new AbortController();
  signal = this.cancelling.signal;
  takePin;
  givePin(typed) {
    const pin = typed.normalize("NFKC").replace(/\s/g, "");
    if (this.shown.step !== "pin") throw new InputError(phrase(({ phone }) => phone.noPinAsked));
    if (!/^\d{1,12}$/.test(pin)) throw new InputError(phrase(({ phone }) => phone.notAPin));
    this.shown = { step: "checking" };
    this.takePin?.(pin);
  }
  cancel() {
    this.cancelling.abort();
    this.takePin?.("");
  }
  async run(save) {
    let end = "lapsed";
    for (let codes = 0; codes < MOST_CODES && end === "lapsed"; codes++) end = await this.follow(await this.showCode());
    this.signal.throwIfAborted();
    if (typeof end === "string") return failed(end);
    await save(end);
    return { step: "done" };
  }
  /** Shows a new QR code, and returns WeChat's id for it. */
  async showCode() {
    const asked = { body: JSON.stringify({ local_token_list: [] }), headers: postHeaders(), signal: this.signal };
    const code = resultOf(await request(`${serverFor(this.configuredUrl)}/ilink/bot/get_bot_qrcode?bot_type=3`, asked));
    const [id, text] = [asText(code.qrcode), asText(code.qrcode_img_content)];
    if (!id || !text) throw new PlatformError("rejected", "no qrcode");
    this.shown = { step: "scan", qr: qrCode(text) };
    return id;
  }
  /** Polls until the code has been used or has expired. */
  async follow(qrcode) {
    let server = serverFor(this.configuredUrl);
    let pin = "";
    for (; ; await pause(SECOND / 2, this.signal)) {
      const result = await this.poll(server, new URLSearchParams({ qrcode, ...pin && { verify_code: pin } }));
      const status2 = asText(result.status);
      switch (status2.includes("need_verifycode") ? "need_verifycode" : status2) {
        case "scaned":
          pin = "";
          this.shown = { step: "checking" };
          break;
        case "need_verifycode":
          this.signal.throwIfAborted();
          this.shown = { step: "pin", wrong: pin !== "" };
          pin = await new Promise((resolve) => {
            this.takePin = resolve;
          });
          break;
        case "scaned_but_redirect":
          server = serverFor(this.configuredUrl, `https://${asText(result.redirect_host)}`);
          break;
        case "expired":
          return "lapsed";
        case "verify_code_blocked":
          return "blocked";
        case "binded_redirect":
          return "bound";
        case "confirmed":
          return accountIn(result);
      }
    }
  }
  /** Gateways drop long polls now and then, so a failure is retried. */
  async poll(server, query) {
    const asked = { headers: APP_HEADERS, limit: POLL_LIMIT2, signal: this.signal };
    for (let failures = 1; ; failures++) {
      this.signal.throwIfAborted();
      try {
        return await request(`${server}/ilink/bot/get_qrcode_status?${query}`, asked).then(resultOf, emptyIfTimedOut);
      } catch (error) {
        if (failures === MOST_FAILURES) throw error;
        await pause(backOff(failures, error), this.signal);
      }
    }
  }
};

// src/phone/linking.ts
var SET_IN_CONFIG = phrase(({ phone }) => phone.setInConfig);
function startWeChatLogin(channel2) {
  channel2.cancelLogin();
  channel2.login = new WeChatLogin(
    channel2.host.home.settings.wechatUrl,
    (result) => channel2.file.update((records) => addLink(records, "wechat", result, Date.now()))
  );
  return channel2.login;
}
function givePin({ login }, pin) {
  if (!login) throw new InputError(phrase(({ phone }) => phone.noPinAsked));
  login.givePin(pin);
}
async function linkTelegram({ host, file }, pasted) {
  const { telegramToken, telegramOwner: owner, telegramUrl } = host.home.settings;
  const token = tokenIn(pasted);
  if (telegramToken) throw new InputError(SET_IN_CONFIG);
  if (!token) throw new InputError(phrase(({ phone }) => phone.notAToken));
  const name = await telegram.connect({ token, url: telegramUrl }).open(host.closing).catch((error) => Promise.reject(new InputError(troubleOf("telegram", error).text)));
  await file.update(
    (records) => addLink(records, "telegram", { account: botIdOf(token), token, name, owner }, Date.now())
  );
}
var renewPairingCode = ({ file }) => file.update((records) => {
  const link = records.links.telegram;
  if (!link || link.owner) throw new InputError(phrase(({ phone }) => phone.notPairing));
  return changeLink(records, "telegram", () => ({ ...link, pairing: newPairing(Date.now()) }));
});
async function unlink(channel2, platform) {
  const { token, owner } = PLATFORMS[platform].configured(channel2.host.home.settings);
  if (token && owner) throw new InputError(SET_IN_CONFIG);
  if (platform === "wechat") channel2.cancelLogin();
  const { chat } = channel2.file.value;
  await channel2.file.update((records) => removeLink(records, platform, Date.now()));
  const her = channel2.host.home.companion;
  const isOwed = her.owed().some((debt) => debt.chat === chat && debt.kind === "reply");
  if (chat && isOwed && !channel2.file.value.chat) await her.stop(chat);
}

// src/phone/view.ts
function pairingOf({ pairing, name }) {
  if (!isOpen(pairing, Date.now())) return void 0;
  return { code: pairing.code, qr: name ? qrCode(`https://t.me/${name}?start=${pairing.code}`) : void 0 };
}
function linkView(channel2, platform) {
  const { settings } = channel2.host.home;
  const access = accesses(channel2.file.value, settings).find((each) => each.platform === platform);
  if (!access) return void 0;
  const stored = channel2.file.value.links[platform];
  const link = stored?.account === access.account ? stored : void 0;
  const { trouble, reached } = channel2.connectionFor(access) ?? {};
  const troubled = trouble && (trouble.failure === "expired" ? "expired" : "retrying");
  const { token, owner } = PLATFORMS[platform].configured(settings);
  const usual = channel2.elsewhere ? "elsewhere" : troubled ?? (reached ? "connected" : "connecting");
  const state = link?.problem === "expired" ? "expired" : usual;
  const problem = link?.problem ?? (link?.retryAt && "throttled");
  return {
    state,
    problem: trouble?.text ?? (problem ? problemText(platform, problem) : void 0),
    /** The bot's user name. */
    name: link?.name,
    /** Which of its token and its owner the config gives. */
    configured: { token: token !== void 0, owner: owner !== void 0 },
    paired: (link?.owner ?? owner) !== void 0,
    pairing: link && pairingOf(link),
    written: link?.wroteAt !== void 0,
    /** Messages that wait until the user writes. */
    held: link ? link.outbox.length - sendable(link, PLATFORMS[platform].limits).length : 0
  };
}
function phoneView(channel2) {
  const { host, login } = channel2;
  return {
    wechat: linkView(channel2, "wechat"),
    telegram: linkView(channel2, "telegram"),
    login: login?.shown.step === "done" ? void 0 : login?.shown,
    problem: channel2.file.damaged ? phrase(({ phone }) => phone.recordsDamaged) : channel2.fault,
    proactive: host.home.settings.proactive
  };
}
function statusLines2(channel2) {
  const view = phoneView(channel2);
  const { language } = channel2.host.home;
  const { platforms, states, status: status2 } = WORDS[language].phone;
  return PLATFORM_NAMES.flatMap((platform) => {
    const link = view[platform];
    if (!link) return [];
    const state = link.state === "connected" || link.state === "elsewhere" ? link.state : "connecting";
    const problem = (link.problem ?? view.problem)?.[language];
    return status2(platforms[platform].name, problem ?? states[link.paired ? state : "unpaired"]);
  });
}

// src/companion/own-chat.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/companion/window.ts
var TOKENS = { limit: 1e4, reflectFrom: 8500, kept: 2e3 };
var LINES_SEARCHED = 600;
var HUSHED_STAYS = 12 * HOUR;
var sizeOf = (turns) => turns.reduce((sum, { text }) => sum + tokensIn(text) + 3, 0);
var answeredUpTo = (turns) => turns.findLastIndex(({ role: role2 }) => role2 === "assistant") + 1;
var Window = class {
  constructor(her, chat, reach) {
    this.her = her;
    this.chat = chat;
    this.reach = reach;
    this.from = reach.from ?? 0;
  }
  her;
  chat;
  reach;
  /** The turns that are not in the journal. */
  asides = [];
  /** Messages as they were typed. The journal's copy of one that turns out to be work loses its codes. */
  typed = /* @__PURE__ */ new Map();
  from;
  summary;
  /** The conversation and the last forget at the time of the last cut. A change in either forces another. */
  edition;
  add(turn) {
    const place = this.her.state.memory.journal.last;
    const last = this.asides.at(-1);
    if (turn.text && !(last?.place === place && last.text === turn.text)) this.asides.push({ ...turn, place });
  }
  keepAsTyped(line, text) {
    this.typed.set(line.id, text);
  }
  /** Oldest first, after a summary of what has been cut. */
  turns() {
    const { summary } = this;
    return [...summary ? [{ role: "user", text: summary, place: 0, kind: "plain" }] : [], ...this.talk()];
  }
  /** Cuts the window if it is too long, or may hold what she has forgotten or erased. Call it before a cue is composed. */
  async trim() {
    const { her, chat, edition } = this;
    const { conversation, memory: memory2, chats } = her.state;
    const { worked, cued } = chatOf(chats, chat);
    if (!worked) this.asides = this.asides.filter(({ kind }) => kind !== "work");
    const size = sizeOf(this.talk());
    if (size > TOKENS.reflectFrom) void her.reflectSoon();
    const isCurrent = edition?.startedAt === conversation.startedAt && edition.forgotAt === memory2.forgotAt;
    if (isCurrent && size <= TOKENS.limit) return;
    this.edition = { startedAt: conversation.startedAt, forgotAt: memory2.forgotAt };
    this.asides = this.asides.filter(({ kind }) => kind !== "cue");
    const all = this.talk();
    const answered = answeredUpTo(all);
    const least = all.at(answered - 1)?.kind === "work" ? 2 : 0;
    let start = Math.max(0, answered - least);
    while (start > 0 && sizeOf(all.slice(start - 1, answered)) <= TOKENS.kept) start--;
    const kept = all.slice(start);
    this.from = kept.find(({ kind }) => kind === "line")?.place ?? memory2.journal.last + 1;
    this.asides = this.asides.filter((aside) => kept.includes(aside));
    for (const id of this.typed.keys()) if (id < this.from) this.typed.delete(id);
    const { earlierChat } = WORDS[her.persona.language].dsh.forModel;
    const isCut = start > 0 || this.summary !== void 0;
    this.summary = isCut ? [earlierChat, her.summary(chat)].filter(Boolean).join("\n") : void 0;
    if (cued?.conversation === conversation.number) await her.compacted(chat);
  }
  talk() {
    const { state } = this.her;
    const scene = this.her.scene();
    const all = readLines(state.memory.journal, scene.archive, { after: this.from - 1, most: LINES_SEARCHED }).filter(
      ({ who, chat }) => who !== "summary" && chat !== void 0 && (chat === this.chat || chat === this.reach.earlier)
    );
    const answered = all.findLast(({ who }) => who === "her")?.id ?? 0;
    const lines = all.filter(({ id, at, hushed }) => {
      if (state.withheld.includes(String(id))) return false;
      return !hushed || id > answered || scene.at - at < HUSHED_STAYS && !isBeingForgotten(state, id);
    });
    const turns = lines.map((line, index) => {
      const { id: place, who, pictures } = line;
      if (who === "her") return { role: "assistant", text: line.text, place, kind: "line" };
      const text = line.hushed && this.typed.get(place) || line.text;
      const opens = saidAt(line) - (lines[index - 1]?.at ?? -Infinity) > HOUR && line.at < state.conversation.startedAt;
      const dated = opens ? `[${timestamp(saidAt(line), scene)}] ${text}` : text;
      return { role: "user", text: dated, pictures, place, kind: "line" };
    });
    const talk = [...turns, ...this.asides].sort((a, b) => a.place - b.place);
    const end = answeredUpTo(talk);
    return talk.map(
      (turn, at) => turn.kind === "cue" && at < end ? { ...turn, text: withoutResults(turn.text) } : turn
    );
  }
};

// src/companion/own-chat.ts
var MOST_TOKENS = { reply: 4e3, work: 8e3 };
var TIME_LIMIT2 = 15 * MINUTE;
var OwnChat = class {
  constructor(her, id, options = {}) {
    this.her = her;
    this.id = id;
    this.options = options;
    this.window = new Window(her, id, options);
    this.loop = turnLoop(her, { ...options, waitsForBurst: true, beforeCue: () => this.window.trim() });
  }
  her;
  id;
  options;
  /** The model is writing a reply. */
  isWriting = false;
  window;
  loop;
  /** The journal's last line when the model last wrote. */
  writtenAfter = Infinity;
  get isAtWork() {
    return this.isWriting && chatOf(this.her.state.chats, this.id).owed?.work === true;
  }
  /** Saves a message. `line` is the journal's line for it, unless it is work or was heard before. */
  async accept(text, options = {}) {
    const { her, window } = this;
    await her.refresh();
    await window.trim();
    const before = her.state.memory.journal.last;
    const receipt = await her.accept(text, { ...options, chat: this.id });
    if (receipt.work && receipt.action === "reply")
      window.add({ role: "user", text, pictures: options.pictures, kind: "work" });
    const line = receipt.work ? void 0 : this.lineAfter(before, "user");
    if (line && !line.pictures) window.keepAsTyped(line, text);
    return { ...receipt, line };
  }
  /** Owes an answer to tasks that she has heard already, as after a restart or a failure. */
  async resume(tasks) {
    const { her, window, id } = this;
    if (tasks.length === 0) return;
    if (!chatOf(her.state.chats, id).owed?.work) await her.amend((state, scene) => oweTask(state, id, scene));
    const last = window.turns().findLast(({ kind }) => kind !== "cue");
    if (last?.kind !== "work" || last.role !== "user")
      for (const task of tasks) window.add({ ...task, role: "user", kind: "work" });
  }
  /** Writes and sends what is due, and gives what is still owed. `failure` is a cause for `causeInWords`. */
  deliver(send) {
    return this.loop.deliver({
      chat: this.id,
      write: (...asked) => this.write(...asked),
      send: (delivery) => {
        const { bubbles, work } = delivery;
        const line = bubbles.length > 0 && !work ? this.lineAfter(this.writtenAfter, "her") : void 0;
        if (!line) this.window.add({ role: "assistant", text: bubbles.join("\n"), kind: work ? "work" : "plain" });
        return send({ ...delivery, line });
      }
    });
  }
  lineAfter(id, who) {
    const { tail } = this.her.state.memory.journal;
    return tail.findLast((line) => line.id > id && line.who === who && line.chat === this.id);
  }
  async write(composition, retry, signal) {
    const { her, window } = this;
    const { owed } = chatOf(her.state.chats, this.id);
    this.writtenAfter = her.state.memory.journal.last;
    if (her.scene().settings.offline) return her.speak(owed?.id ?? "");
    if (owed?.kind === "reply" && !owed.redo && !window.turns().some(({ role: role2, kind }) => role2 === "user" && kind !== "cue"))
      window.add({ role: "user", text: owed.text, kind: "plain" });
    window.add({ role: "user", text: composition.cue, kind: "cue" });
    const turns = [...window.turns(), ...retry ? [{ role: "user", text: retry, place: 0, kind: "cue" }] : []];
    this.isWriting = true;
    try {
      const call = {
        purpose: "reply",
        system: `${composition.persona}

${composition.standing}`,
        messages: await this.messagesOf(turns, !owed?.failures || isRegardlessOfRequest(owed.cause)),
        maxTokens: composition.work ? MOST_TOKENS.work : MOST_TOKENS.reply,
        timeLimit: TIME_LIMIT2,
        signal
      };
      const first = await this.patiently(call);
      const answer = wasRefused(first) && await this.isOlderRefused(call, turns) ? await this.patiently(call) : first;
      if (answer.text !== void 0) return answer.text;
      throw new Error(wasRefused(answer) ? answer.cause : causeOfFailure(answer.failure ?? { message: answer.cause }));
    } finally {
      this.isWriting = false;
    }
  }
  /** Pictures stay out after a failure that they may have caused. */
  async messagesOf(turns, withPictures) {
    const recent = turns.slice(picturesSentFrom(turns));
    const names = withPictures ? recent.flatMap(({ pictures = [] }) => pictures) : [];
    const loaded = await loadPictures(names, this.options.pictures);
    return turns.map((turn) => {
      const pictures = recent.includes(turn) && turn.pictures?.flatMap((name) => loaded.get(name) ?? []);
      return { role: turn.role, content: turn.text, ...pictures && withPictures && { pictures } };
    });
  }
  async patiently(call, [wait, ...later] = QUICK_RETRIES.waits) {
    const answer = await this.her.calls.ask(call);
    const isPassing = answer.failure && !wasRefused(answer) && QUICK_RETRIES.causes.includes(causeOfFailure(answer.failure));
    if (!wait || !isPassing) return answer;
    await sleep2(wait, void 0, { signal: call.signal });
    return this.patiently(call, later);
  }
  /** Withholds what the provider refuses, and says whether that lay outside the messages that await an answer. */
  async isOlderRefused(call, turns) {
    const unanswered = turns.slice(turns.findLastIndex(({ role: role2 }) => role2 === "assistant") + 1);
    const theirs = unanswered.flatMap(({ kind, text }) => kind === "cue" ? [] : passageKeys(text));
    const keys = await this.her.calls.withholdRefused(call, theirs);
    return keys.length > 0 && !keys.some((key) => theirs.includes(key));
  }
};

// src/phone/channel.ts
import { join as join2 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/phone/chat.ts
import { randomUUID as randomUUID2 } from "node:crypto";

// src/phone/bubbles.ts
var EMOJI = Object.entries(mergeLanguages(({ stickers }) => stickers));
var CLOUD = "☁️";
var MARKERS = new RegExp(CHANNEL.source, "giu");
var ONE_EMOJI = new RegExp("^\\p{Extended_Pictographic}\\ufe0f?$", "u");
var QUOTES_AFTER = 30 * MINUTE;
var LONGEST_QUOTE = 30;
function draftForMarker(marker) {
  const { channel: channel2, words = "" } = channelOf(marker) ?? {};
  if (!channel2) return void 0;
  if (channel2 === "voice") return { text: `🎤 ${words}` };
  if (channel2 === "photo") return { text: `📷 ${words}`, picture: { album: "photos", name: words } };
  const emoji = new RegExp("\\p{Extended_Pictographic}", "u").test(words) ? words : EMOJI.find(([, named]) => named.test(fold(words)))?.[0];
  return { text: emoji ?? CLOUD, picture: { album: "stickers", name: words } };
}
var draftOf = (bubble) => draftForMarker(bubble) ?? { text: bubble.replace(MARKERS, (marker) => draftForMarker(marker)?.text ?? marker) };
var draftsOf = (bubbles, line) => bubbles.map((text, bubble) => ({ ...draftOf(text), ...line && { source: { line, bubble } } }));
function tiedTo(burst, drafts, { known }, now) {
  const idOf = (line2) => line2 && known.find((each) => each.line === line2.id)?.id;
  const last = burst.at(-1);
  const [first, second] = drafts;
  if (first && !second && !first.picture && ONE_EMOJI.test(first.text)) return [{ ...first, reactsTo: idOf(last) }];
  const takesUp = (line2, { text }) => line2 ? countShared(text, line2.text) : 0;
  const isLate = last !== void 0 && now - saidAt(last) > QUOTES_AFTER;
  const meant = drafts.map((draft, place2) => {
    const earlier = burst.find((line2) => takesUp(line2, draft) > takesUp(last, draft));
    return draft.picture ? void 0 : earlier ?? (isLate && place2 === 0 ? last : void 0);
  });
  const place = meant.findIndex((line2) => idOf(line2));
  const [line, id] = [meant[place], idOf(meant[place])];
  if (!line || !id) return [...drafts];
  const { label, words } = partsOf(line);
  const quotes = { id, text: quote(words.split("\n").at(-1) || label, LONGEST_QUOTE) };
  return drafts.map((draft, index) => index === place ? { ...draft, quotes } : draft);
}

// src/companion/commands/chat.ts
async function reset({ her, chat, says }) {
  const wasWork = her.isWork(chat);
  await her.dispatch({ type: "anchor", chat });
  return says.reset(her.persona.name, wasWork);
}
async function wake({ her, says }) {
  const { name, quiet } = her.status();
  await her.wake();
  const willAnswer = her.owed().some(({ dueAt }) => dueAt <= her.scene().at);
  return quiet || willAnswer ? [says.woken(name, willAnswer), quiet && says.before(quiet.why)] : says.hereAlready(name);
}

// src/phone/commands.ts
var failedReply = ({ her, chat }) => her.owed().find((debt) => debt.chat === chat && debt.failures);
function status(call) {
  const { home, her, says } = call;
  const failed2 = failedReply(call);
  return [
    headline(her),
    ...failed2 ? says.cannotAnswer(causeInWords(failed2.cause)[home.language]) : [],
    ...statusLines(her),
    her.status().quiet && !failed2 && says.toEndWait,
    ...call.status(),
    ...section(says.problems, home.problems)
  ];
}
async function redo(call) {
  const { her, chat, says } = call;
  if (await call.retryTask()) return says.retrying;
  const hasFailed = failedReply(call);
  if (await her.redo(chat)) return hasFailed ? says.retrying : says.redoing(her.persona.name);
  const isOwed = her.owed().some((debt) => debt.chat === chat && debt.kind === "reply");
  throw refusal(says.cannotRedo[her.isWork(chat) ? "work" : isOwed ? "busy" : "nothing"]);
}
var COMMANDS = {
  async new({ startAfresh, her, words }) {
    await startAfresh();
    return words.phone.begunAfresh(her.persona.name);
  },
  status,
  wake: async (call) => await call.retryTask() ? call.says.retrying : wake(call),
  redo,
  reset,
  ...COMMON_COMMANDS,
  help: ({ words }) => helpText(menuOf(words), words)
};
var NAMES = Object.keys(COMMANDS);
var SHORT = /^\s*[/／]([a-zａ-ｚ]{2,12})(?:@\w+)?(?![!-~])(.*)$/isu;
var LONG_NAME = new RegExp(`/${PREFIX}(?=(?:${NAMES.join("|")})\\b)`, "g");
function menuOf({ commands, phone }) {
  const descriptions = { ...commands.descriptions, ...phone.commands };
  return NAMES.map((name) => [name, descriptions[name] ?? name]);
}
var forPhone = (text, { stateDir }) => text.replace(LONG_NAME, "/").replaceAll(stateDir, "…");
function commandIn(text) {
  const [, word = "", input = ""] = SHORT.exec(text) ?? [];
  const name = fold(word);
  const isMeant = NAMES.includes(name) || name && !input.trim() && nearestName(name, NAMES);
  return parseTyped(text) ?? (isMeant ? { name, input, isPrefixRight: true } : void 0);
}
async function runCommand(where, text, actions) {
  const words = WORDS[where.home.language];
  const { name: typed, input = "", isPrefixRight } = commandIn(text) ?? {};
  const name = typed || "help";
  if (!where.home.settings.registerCommands) return words.commands.disabled;
  const command = isPrefixRight && NAMES.includes(name) && COMMANDS[name];
  if (command) return (await execute(where, name, input, (call) => command({ ...call, ...actions }))).text;
  const isLocal = Object.hasOwn(words.commands.descriptions, name) && !NAMES.includes(name);
  return isLocal ? words.commands.onlyLocal(`/${PREFIX}${name}`) : unknownText(text, name, NAMES, words);
}

// src/phone/wording.ts
var LONGEST2 = { quote: 200, name: 30 };
function inJournal(her, known) {
  const [line] = linesById(her.state.memory.journal, her.scene().archive, known?.line ? [known.line] : []);
  if (!line || line.hushed) return void 0;
  const bubble = known?.bubble === void 0 ? void 0 : linesAndCodeBlocks(line.text)[known.bubble];
  const own = line.text.replace(/^> .*\n(?!> )/m, "");
  return { text: bubble ?? own, hers: line.who === "her" };
}
function selected(text, part) {
  if (!part?.start || !part.end) return text;
  const offset = (of, nth) => text.split(of, nth + 1).join(of).length;
  const [from, to] = [offset(part.start, part.startIndex), offset(part.end, part.endIndex)];
  return from <= to && to < text.length ? text.slice(from, to + part.end.length) : text;
}
function wordingOf(message, her, find) {
  const words = WORDS[her.persona.language].phone;
  const { attachment, forwardedFrom, quote: quoted } = message;
  const label = attachment && !(attachment === "picture" && message.media) && words.attachments[attachment];
  const text = [label, message.text].filter(Boolean).join(" ");
  const above = (what, said2 = "") => `> ${what} ${quote(said2, LONGEST2.quote)}`.trimEnd();
  if (forwardedFrom !== void 0)
    return `> ${words.forwarded(quote(forwardedFrom, LONGEST2.name))} ${text.replace(/\r\n?|[\n\u2028\u2029]/g, "\n> ")}`.trimEnd();
  if (message.isEdit) return `${above(words.edited, find(message.id)?.text)}
${text}`;
  if (!quoted) return text;
  const earlier = find(quoted.id);
  const hers = quoted.hers ?? earlier?.hers;
  const said = selected(quoted.text || earlier?.text || quoted.summary || "", quoted.part);
  return `${above(words.quoted[!said ? "unknown" : hers === void 0 ? "either" : hers ? "hers" : "theirs"], said)}
${text}`;
}

// src/phone/intake.ts
var ALBUM_GAP = 1.5 * SECOND;
var HELD_UP = { least: MINUTE, most: 7 * DAY };
var PICTURES_KEPT = { most: 3 * MOST_PICTURES, for: 2 * DAY };
var isCommand = ({ text, attachment, forwardedFrom }) => !attachment && forwardedFrom === void 0 && (text === START || commandIn(text) !== void 0);
function heldUpSince({ sentAt }) {
  const waited = Date.now() - (sentAt ?? Infinity);
  return waited > HELD_UP.least && waited < HELD_UP.most ? sentAt : void 0;
}
function withoutTaken(records, taken, line) {
  const inbox = records.inbox.filter(({ key }) => !taken.some((message) => message.key === key));
  const note = (next, { platform, id, text }) => id ? changeLink(
    next,
    platform,
    (link) => withKnown(link, { id, line, hash: mayHoldSecret(text) ? void 0 : hash(text) })
  ) : next;
  return taken.reduce(note, { ...records, inbox });
}
var Intake = class {
  constructor(host) {
    this.host = host;
  }
  host;
  /** By key, whether a message that has to wait is a cry for help. Undefined while that is being read. */
  dangers = /* @__PURE__ */ new Map();
  transcribing = /* @__PURE__ */ new Set();
  shownProblems = [];
  async take(own) {
    const { file, home, closing } = this.host;
    while (!closing.aborted && file.value.chat === own.id && home.companion === own.her) {
      const { inbox, links } = file.value;
      const [first] = this.readyIn(inbox, own);
      if (!first) return;
      const album = first.album ? inbox.filter(({ album: album2 }) => album2 === first.album) : [first];
      if (first.album && album.some(({ cameAt = 0 }) => Math.abs(Date.now() - cameAt) < ALBUM_GAP)) return;
      const known = first.isEdit && links[first.platform]?.known.find(({ id }) => id === first.id);
      if (known && known.hash === hash(first.text))
        await file.update((records) => withoutTaken(records, album, known.line));
      else if (isCommand(first)) await this.answer(own, first);
      else await this.hear(own, first, album);
    }
  }
  /**
   * What can be taken now. A message waits for a recording before it to be transcribed, and for the answer to a task,
   * which it would cut short. A command does not, and a cry for help ends the wait.
   */
  readyIn(inbox, { her, id, isAtWork }) {
    const { file, warn } = this.host;
    const ready = inbox.filter((message) => !this.isBeingTranscribed(message));
    for (const key of this.dangers.keys()) if (!inbox.some((message) => message.key === key)) this.dangers.delete(key);
    if (!isAtWork && ready[0] === inbox[0] || [...this.dangers.values()].includes(true)) return ready;
    for (const { key, text } of ready.filter((message) => !this.dangers.has(message.key) && !isCommand(message))) {
      this.dangers.set(key, void 0);
      const read = seesDanger(her, text, id).then(async (danger) => {
        this.dangers.set(key, danger);
        if (danger) await file.update((records) => this.host.withNotices(records, [helpLine(her.scene())]));
      });
      read.catch(warn);
    }
    return ready.filter(isCommand);
  }
  /** Starts that if need be. The result replaces the message in the inbox. */
  isBeingTranscribed(message) {
    const { file, media, transcribe, closing, warn } = this.host;
    const { key } = message;
    if (!transcribe || message.attachment !== "voice" || !message.media) return false;
    if (this.transcribing.has(key)) return true;
    this.transcribing.add(key);
    const saved = media.transcribed(message, transcribe).then(async (heard) => {
      if (!closing.aborted)
        await file.update((records) => ({
          ...records,
          inbox: records.inbox.map((each) => each.key === key ? heard : each)
        }));
    });
    void saved.catch(warn).then(() => this.transcribing.delete(key));
    return true;
  }
  async answer(own, message) {
    const { home, file, status: status2, warn } = this.host;
    const retryTask = async () => {
      if (!file.value.taskFailed) return false;
      await file.update((records) => ({ ...records, taskFailed: void 0 }));
      await own.resume(file.value.tasks);
      return true;
    };
    const actions = { status: status2, retryTask, startAfresh: () => file.update(withoutChat) };
    const answer = message.text === START ? WORDS[home.language].phone.welcome(own.her.persona.name) : await runCommand({ home, chat: own.id, sentAt: heldUpSince(message), warn }, message.text, actions);
    const drafts = [{ text: NOTICE_MARK + forPhone(answer, home) }];
    await file.update(
      (records) => postTo(withoutTaken(records, [message]), message.platform, drafts, false, Date.now())
    );
  }
  /** `album`: the message, with any others that belong to it. */
  async hear(own, first, album) {
    const { home, file, recent } = this.host;
    const { platform, key } = first;
    const captions = album.map(({ text: text2 }) => text2).filter(Boolean);
    const message = { ...first, text: captions.join("\n") };
    const find = (id = "") => recent(platform, id) ?? inJournal(
      own.her,
      file.value.links[platform]?.known.find((known) => known.id === id)
    );
    const text = wordingOf(message, own.her, find);
    const now = Date.now();
    const sent = album.flatMap(
      ({ key: key2, attachment, media }) => attachment === "picture" && media ? { key: key2, platform, media, at: now } : []
    );
    const pictures = sent.length > 0 ? sent.map((picture) => picture.key) : void 0;
    if (pictures)
      await file.update((records) => {
        const kept = records.pictures.filter(({ at }) => now - at < PICTURES_KEPT.for);
        return { ...records, pictures: [...kept, ...sent].slice(-PICTURES_KEPT.most) };
      });
    const reacts = PLATFORMS[platform].reacts || void 0;
    const { notices, work, action, line } = await own.accept(text, {
      key,
      pictures,
      sentAt: heldUpSince(first),
      reacts
    });
    const problems = home.problems.filter((problem) => !this.shownProblems.includes(problem));
    this.shownProblems = home.problems;
    const wasHelped = (notice) => this.dangers.get(key) === true && notice === helpLine(own.her.scene());
    await file.update((records) => {
      const earlier = records.taskFailed ? [] : records.tasks;
      const tasks = work && action === "reply" ? [...earlier, { text, pictures }] : [];
      const taken = { ...withoutTaken(records, album, line?.id), tasks, taskFailed: void 0 };
      return this.host.withNotices(taken, [...notices.filter((notice) => !wasHelped(notice)), ...problems]);
    });
  }
};

// src/phone/media.ts
var CACHED_FOR = 10 * MINUTE;
var Media = class {
  constructor(download2, signal) {
    this.download = download2;
    this.signal = signal;
  }
  download;
  signal;
  pictures = /* @__PURE__ */ new Map();
  /** `name` is the key of the message that it came with. */
  async picture(name, { pictures }) {
    const sent = pictures.find(({ key }) => key === name);
    if (sent && !this.pictures.has(name)) {
      this.pictures.set(name, this.load(sent.platform, sent.media).then(pictureOf));
      setTimeout(() => this.pictures.delete(name), CACHED_FOR).unref();
    }
    return this.pictures.get(name);
  }
  /** The message with its recording as words, or else with none left to try, so that she is told she cannot hear it. */
  async transcribed({ media = "", ...message }, transcribe) {
    const heard = await this.load(message.platform, media).then(transcribe).catch(() => "");
    const text = `${heard}
${message.text}`.trim();
    return heard.trim() ? { ...message, attachment: void 0, text } : message;
  }
  load(platform, media) {
    return this.download(platform, media).catch(async (error) => {
      if (!(error instanceof PlatformError) || error.failure === "rejected") throw error;
      await pause(SECOND, this.signal);
      return this.download(platform, media);
    });
  }
};

// src/phone/reminders.ts
var LOOKS_BACK = 5 * MINUTE;
var KEYS_KEPT = 1e3;
var HOST_IS_OFF_AFTER = 50 * SECOND;
function firingsNotRung(her, { rung }) {
  const scene = her.scene();
  return firingsSince(her.state, scene.at - LOOKS_BACK, scene).filter(({ key }) => !rung.includes(key));
}
var withRung = (records, firings) => firings.length > 0 ? { ...records, rung: [...records.rung, ...firings.map(({ key }) => key)].slice(-KEYS_KEPT) } : records;
function withSentFirings(records, her, chat) {
  const sent = firingsNotRung(her, records).filter((firing) => firing.isSent && firing.chat === (chat ?? firing.chat));
  return withRung(records, sent);
}
var Reminders = class {
  constructor(file) {
    this.file = file;
  }
  file;
  /** By key, when a firing was first seen still due after its plain line, on the clock that never jumps. */
  dueSince = /* @__PURE__ */ new Map();
  async sendPlainLines(her, chat, doing) {
    await this.file.updateIfChanged((records) => {
      const firings = firingsNotRung(her, records).filter(
        (firing) => firing.chat !== chat || doing === "work" || firing.isSent && doing === "idle"
      );
      const drafts = firings.map((firing) => ({ text: firing.line, isOnDesk: firing.chat !== chat }));
      return drafts.length > 0 ? post(withRung(records, firings), drafts, true, her.scene().at) : records;
    });
    await this.settle(her, chat);
  }
  /** Counts such a firing as sent, unless another host may still give it. Left due, DSH would give it again at its next start, as late. */
  async settle(her, chat) {
    const [scene, records, now] = [her.scene(), this.file.value, performance.now()];
    const due = firingsSince(her.state, Infinity, scene).filter(({ key }) => records.rung.includes(key));
    this.dueSince = new Map(due.map(({ key }) => [key, this.dueSince.get(key) ?? now]));
    const isUnserved = ({ key, line }) => now - (this.dueSince.get(key) ?? now) > HOST_IS_OFF_AFTER && !isStuck(records, line, scene.at);
    const keys = due.flatMap((firing) => firing.chat === chat || isUnserved(firing) ? firing.key : []);
    if (keys.length > 0) await her.amend((state, latest) => settleFirings(state, keys, latest));
  }
};

// src/phone/chat.ts
var ownersOf = ({ links }) => Object.values(links).map((link) => link?.owner).join();
function withPartner(records, her) {
  const { partner, sentTo = 0 } = records;
  const [role2, { last }] = [her.persona.id, her.state.memory.journal];
  if (!partner) return { ...records, partner: { role: role2, from: 0 } };
  if (partner.role !== role2) return { ...records, partner: { role: role2, from: last + 1 }, sentTo: last };
  return sentTo > last ? withPartner(erased(records), her) : records;
}
function withReply(before, { her, id }, { bubbles, line, work }) {
  const scene = her.scene();
  if (work)
    return post(
      { ...before, tasks: [] },
      bubbles.map((text) => ({ text })),
      false,
      scene.at
    );
  const records = withSentFirings(before, her, id);
  const isReminder = records.rung !== before.rung;
  const exchange = lastExchange(her.state.memory.journal, scene.archive, id);
  const isAnswer = line !== void 0 && exchange.find(({ who }) => who === "her")?.id === line.id && !isReminder;
  const link = records.platform && records.links[records.platform];
  const drafts = draftsOf(bubbles, line?.id);
  const tied = isAnswer && link ? tiedTo(
    exchange.filter(({ who }) => who === "user"),
    drafts,
    link,
    scene.at
  ) : drafts;
  const sentTo = line && records.partner?.role === her.persona.id ? line.id : records.sentTo;
  return { ...post(records, tied, isReminder, scene.at), sentTo };
}
var PhoneChat = class {
  constructor(host) {
    this.host = host;
    this.home = host.home;
    this.reminders = new Reminders(host.file);
    this.media = new Media(host.download, this.closing.signal);
    this.intake = new Intake({
      ...host,
      media: this.media,
      closing: this.closing.signal,
      withNotices: this.withNotices
    });
  }
  host;
  /** Who was paired when each conversation was opened. */
  owners = /* @__PURE__ */ new WeakMap();
  own;
  /** Ends `own`. */
  ending = new AbortController();
  closing = new AbortController();
  isDelivering = false;
  fault;
  media;
  intake;
  reminders;
  home;
  get isWriting() {
    return this.own?.isWriting ?? false;
  }
  /** One round of work, which waits for no model. If it rejects, the next round repeats it. */
  async runRound() {
    const { file } = this.host;
    await this.home.refresh();
    const own = await this.open();
    if (!own) return;
    const { her, id } = own;
    await this.intake.take(own);
    if (file.value.chat !== id || her !== this.home.companion) return;
    await this.reminders.sendPlainLines(her, id, own.isAtWork ? "work" : this.isDelivering ? "delivering" : "idle");
    await file.updateIfChanged((records) => withStuckPassedOn(records, her.state.memory.forgotAt ?? 0, Date.now()));
    this.startDelivering(own);
    const { fault } = this;
    this.fault = void 0;
    if (fault) throw fault;
  }
  /** Stops any reply that is being written. It stays owed, for whichever process runs the phone next. */
  close() {
    this.closing.abort();
    this.ending.abort();
  }
  startDelivering(own) {
    if (this.isDelivering || this.closing.signal.aborted) return;
    this.isDelivering = true;
    const delivered = own.deliver((said) => this.send(own, said)).catch((fault) => {
      this.fault = fault;
    });
    void delivered.then(() => {
      this.isDelivering = false;
    });
  }
  /** Nothing until somebody has paired. */
  async open() {
    const { file } = this.host;
    const her = this.home.companion;
    if (!hasOwner(file.value)) return void 0;
    await file.updateIfChanged((records) => withPartner(records, her));
    const stored = file.value.chat;
    const id = stored && isPhoneChat(stored) ? stored : PHONE_CHAT_PREFIX + (stored ?? randomUUID2());
    if (id !== stored) {
      if (stored && !her.state.chats.some((chat) => chat.id === id))
        await her.amend((state, scene) => replaceChat(state, stored, id, true, scene));
      await file.update((records) => ({
        ...withSentFirings(records, her),
        chat: id,
        sentTo: her.state.memory.journal.last
      }));
    }
    const { chats, outreach } = her.state;
    const inUse = [outreach.chat ?? "", ...chats.flatMap((chat) => chat.owed || chat.unread ? chat.id : [])];
    for (const old of new Set(inUse.filter((chat) => isPhoneChat(chat) && chat !== id)))
      await her.amend((state, scene) => replaceChat(state, old, id, false, scene));
    if (this.own?.her === her && this.own.id === id) return this.own;
    this.ending.abort();
    this.ending = new AbortController();
    const pictures = (name) => this.media.picture(name, file.value);
    const own = new OwnChat(her, id, {
      pictures,
      signal: this.ending.signal,
      from: file.value.partner?.from,
      earlier: id.slice(PHONE_CHAT_PREFIX.length)
    });
    this.owners.set(own, ownersOf(file.value));
    if (!this.own) await this.recover(own);
    if (!file.value.taskFailed) await own.resume(file.value.tasks);
    this.own = own;
    return own;
  }
  /** Sends what a crash kept out of the outbox. The help line is better sent twice than never. */
  async recover(own) {
    const { her, id } = own;
    const scene = her.scene();
    const isUnanswered = chatOf(her.state.chats, id).owed?.kind === "reply";
    const notices = isUnanswered && her.status().inCare ? [helpLine(scene)] : [];
    const lines = readLines(her.state.memory.journal, scene.archive, { after: this.host.file.value.sentTo, most: 100 });
    const line = lines.findLast(({ who, chat }) => who === "her" && chat === id);
    if (line || notices.length > 0)
      await this.send(own, { bubbles: linesAndCodeBlocks(line?.text ?? ""), notices, line });
  }
  withNotices = (records, notices) => {
    const help = helpLine(this.home.companion.scene());
    const add3 = (next, text) => post(next, [{ text: NOTICE_MARK + forPhone(text, this.home) }], text === help, Date.now());
    return notices.reduce(add3, records);
  };
  async send(own, said) {
    const { bubbles, failure } = said;
    if (failure) this.host.warn(causeInWords(said.refused ? "content" : failure.split(":")[0])[this.home.language]);
    await this.host.file.update((before) => {
      const isOver = before.chat !== own.id;
      const notices = said.notices.filter(
        (notice) => !isOver || notice === helpLine(own.her.scene()) || ownersOf(before) === this.owners.get(own)
      );
      const records = this.withNotices(before, notices);
      if (isOver) return records;
      return bubbles.length > 0 ? withReply(records, own, said) : failure ? this.withFailure(records, own, said) : records;
    });
  }
  /** A reply is tried again by itself, so only its first failure is told. A task waits for the user. */
  withFailure(records, { her, id }, { failure, refused }) {
    const { language } = this.home;
    const { notAnswered, workNotAnswered, taskWithheld } = WORDS[language].dsh;
    const cause = causeInWords(failure)[language];
    const { owed } = chatOf(her.state.chats, id);
    if (refused) return this.withNotices({ ...records, tasks: [] }, [taskWithheld]);
    if (records.tasks.length > 0) return this.withNotices({ ...records, taskFailed: true }, [workNotAnswered(cause)]);
    return this.withNotices(records, owed?.kind === "reply" && owed.failures === 1 ? [notAnswered(cause)] : []);
  }
};

// src/phone/polling-claim.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import { hostname } from "node:os";

// src/phone/private-file.ts
import fs from "node:fs/promises";
var PrivateFile = class {
  constructor(path, shape, written = (value) => value) {
    this.path = path;
    this.shape = shape;
    this.written = written;
    this.value = shape.parse({});
  }
  path;
  shape;
  written;
  value;
  /** The file cannot be understood. It reads as empty, and the next change moves it aside. */
  damaged = false;
  bytes;
  inOrder = queue();
  sleepers = new Sleepers();
  /** Takes in what another process has saved. */
  refresh() {
    return this.inOrder(() => this.load());
  }
  /** Runs a change on the newest content, and resolves once the disk has it. */
  update(change) {
    return this.inOrder(async () => {
      const held = await lock(this.path);
      try {
        await this.load();
        const value = change(this.value);
        if (value === this.value) return;
        const bytes = Buffer.from(JSON.stringify(this.written(value)));
        await held.write(bytes);
        if (this.damaged) await move(this.path, `${this.path}.damaged`);
        await held.commit(this.path);
        this.damaged = false;
        this.take(value, bytes);
      } finally {
        await held.release();
      }
    });
  }
  /** As `update`, for a change that is usually none: then it takes no lock. */
  async updateIfChanged(change) {
    if (change(this.value) !== this.value) await this.update(change);
  }
  /** Resolves at the next change, after `ms`, or when `signal` aborts. */
  changed(ms, signal) {
    return this.sleepers.sleep(ms, signal);
  }
  async load() {
    const bytes = await ifThere(fs.readFile(this.path));
    if (bytes ? this.bytes?.equals(bytes) : !this.bytes) return;
    try {
      this.take(this.shape.parse(bytes ? JSON.parse(decode(bytes)) : {}), bytes);
      this.damaged = false;
    } catch {
      this.take(this.shape.parse({}), bytes);
      this.damaged = true;
    }
  }
  take(value, bytes) {
    this.value = value;
    this.bytes = bytes;
    this.sleepers.wakeAll();
  }
};

// src/phone/polling-claim.ts
var HEARTBEAT = 15 * SECOND;
var TAKE_OVER_AFTER = MINUTE;
var OUTRANKS_AFTER = 3 * SECOND;
var claimShape = object({
  holder: optional(object({ id: verbatim, machine: verbatim, pid: integer(), links: orElse(integer(0), 0) })),
  beats: orElse(integer(0), 0)
});
var inThisProcess = /* @__PURE__ */ new Set();
var PollingClaim = class {
  /** `now` must be a clock that never jumps. */
  constructor(path, now = () => performance.now()) {
    this.now = now;
    this.file = new PrivateFile(path, claimShape);
    inThisProcess.add(this.me.id);
  }
  now;
  me = { id: randomUUID3(), machine: hostname(), pid: process.pid, links: 0 };
  file;
  linksSince = 0;
  lastBeat = { beats: -1, seenAt: 0 };
  get held() {
    return this.file.value.holder?.id === this.me.id;
  }
  get heldElsewhere() {
    return !this.held && !this.shouldWrite(this.file.value);
  }
  /**
   * Takes the claim if it is free, and keeps it alive. Call it every second or so. `links`: how many accounts this process
   * can poll. One whose config names a further bot takes over, and one with none only looks.
   */
  async renew(links = 1) {
    if (links !== this.me.links) this.linksSince = this.now();
    this.me.links = links;
    await this.file.refresh();
    if (links > 0 && this.shouldWrite(this.file.value))
      await this.file.update(
        (claim) => this.shouldWrite(claim) ? { holder: { ...this.me }, beats: claim.beats + 1 } : claim
      );
    this.noteHeartbeat(this.file.value);
    return this.held;
  }
  async release() {
    if (this.held) await this.file.update((claim) => claim.holder?.id === this.me.id ? { beats: claim.beats } : claim);
  }
  noteHeartbeat({ beats }) {
    if (beats !== this.lastBeat.beats) this.lastBeat = { beats, seenAt: this.now() };
  }
  /** True if the claim is free, is ours and needs a heartbeat, or belongs to a process that is gone. */
  shouldWrite(claim) {
    const { holder } = claim;
    this.noteHeartbeat(claim);
    const quiet = this.now() - this.lastBeat.seenAt;
    if (!holder) return true;
    if (holder.id === this.me.id) return quiet > HEARTBEAT || holder.links !== this.me.links;
    if (holder.links < this.me.links && this.now() - this.linksSince > OUTRANKS_AFTER) return true;
    const alive = holder.pid === this.me.pid ? inThisProcess.has(holder.id) : isRunning(holder.pid);
    return quiet > TAKE_OVER_AFTER || holder.machine === this.me.machine && !alive;
  }
};

// src/phone/stickers.ts
import { fileURLToPath } from "node:url";
async function shippedSticker(name, extension) {
  const place = Math.max(...Object.values(WORDS).map(({ roll }) => roll.stickers.indexOf(fold(name))));
  const file = WORDS.en.roll.stickers[place];
  return readPicture(file && fileURLToPath(new URL(`../../stickers/${file}.${extension}`, import.meta.url)));
}

// src/phone/channel.ts
var TYPING2 = { least: 500, perCharacter: 130, most: 3e3 };
var Channel = class {
  constructor(host) {
    this.host = host;
    const folder = join2(host.home.stateDir, "phone");
    this.file = new PrivateFile(
      join2(folder, "links.json"),
      recordsShape,
      (records) => withoutPasswords(records, host.home.companion.lastWords(records.chat))
    );
    this.claim = new PollingClaim(join2(folder, "poller.json"));
    host.closing.addEventListener("abort", () => this.cancelLogin());
  }
  host;
  file;
  /** Another process holds the claim to poll. */
  elsewhere = false;
  /** Why the last round failed. */
  fault;
  login;
  chat;
  claim;
  connections = /* @__PURE__ */ new Set();
  /** Some account has an owner, whichever process polls it. */
  get isPaired() {
    const { value } = this.file;
    if (this.elsewhere) return hasOwner(value);
    return accesses(value, this.host.home.settings).some(({ platform }) => value.links[platform]?.owner);
  }
  /** Erases what the records hold of the talk, whether or not any process polls. */
  async erase() {
    await this.file.refresh();
    if (hasOwner(this.file.value)) await this.file.update(erased);
  }
  /** Before `run`, for pairing: enters the config's bot, unless that would replace one which another process polls. */
  async prepare() {
    await this.claim.renew(0);
    this.elsewhere = this.claim.heldElsewhere;
    const { settings } = this.host.home;
    const isNew = accesses(this.file.value, settings).some(({ platform }) => !this.file.value.links[platform]);
    if (isNew || !this.elsewhere) await this.followConfig();
  }
  cancelLogin() {
    this.login?.cancel();
    this.login = void 0;
  }
  /** Undefined while the running connection still has other credentials. */
  connectionFor(access) {
    return [...this.connections].find((connection) => isDeepStrictEqual3(connection.access, access));
  }
  /** Resolves once the host is closing and every connection has stopped. Never rejects. */
  async run() {
    const { closing, home, warn } = this.host;
    closing.addEventListener("abort", () => this.chat?.close());
    while (!closing.aborted) {
      const changed = this.file.changed(SECOND, closing);
      const fault = await this.round().then(() => void 0, faultText);
      if (fault && !isDeepStrictEqual3(fault, this.fault)) warn(fault[home.language]);
      this.fault = fault;
      await (fault ? pause(SECOND, closing) : changed);
    }
    await this.keepOnly([]).catch(warn);
    await this.claim.release().catch(warn);
  }
  async round() {
    const { file, claim } = this;
    const { settings } = this.host.home;
    await file.refresh();
    const links = this.host.isOneShot() ? 0 : accesses(file.value, settings).length;
    const held = (links > 0 || hasOwner(file.value)) && await claim.renew(links) && links > 0;
    this.elsewhere = (links > 0 || hasOwner(file.value)) && claim.heldElsewhere;
    if (!held) {
      await this.keepOnly([]);
      return claim.release();
    }
    await this.followConfig();
    await this.keepOnly(accesses(file.value, settings));
    this.chat ??= new PhoneChat({
      ...this.host,
      file,
      status: () => statusLines2(this),
      recent: (platform, id) => this.connectionTo(platform)?.recent.get(id),
      download: (platform, media) => this.connectionTo(platform)?.download(media) ?? Promise.reject(new Error("unlinked"))
    });
    await this.chat.runRound();
  }
  followConfig() {
    return this.file.updateIfChanged((records) => followConfig(records, this.host.home.settings, Date.now()));
  }
  connectionTo(platform) {
    return [...this.connections].find(({ access }) => access.platform === platform);
  }
  async keepOnly(wanted) {
    const kept = wanted.map((access) => this.connectionFor(access));
    const unwanted = [...this.connections].filter((connection) => !kept.includes(connection));
    for (const connection of unwanted) this.connections.delete(connection);
    await Promise.all(unwanted.map((connection) => connection.stop()));
    for (const access of wanted.filter((each) => !this.connectionFor(each)))
      this.connections.add(new Connection(access, this.file, this.connectionHost));
    if (wanted.length > 0) return;
    this.chat?.close();
    this.chat = void 0;
  }
  connectionHost = {
    isWriting: (to) => this.file.value.platform === to && this.chat?.isWriting === true,
    typingTime: ({ length }) => this.host.home.settings.pace === "instant" ? 0 : Math.min(TYPING2.least + length * TYPING2.perCharacter, TYPING2.most),
    picture: async ({ album, name }, platform) => {
      const own = await this.host.home.companion.source.picture(album, name);
      return own ?? (album === "stickers" ? shippedSticker(name, PLATFORMS[platform].stickers) : void 0);
    },
    menu: () => this.host.home.settings.registerCommands ? menuOf(WORDS[this.host.home.language]) : [],
    late: (at) => {
      const { date, minute } = localTime(at, this.host.home.companion.scene().userZone);
      return WORDS[this.host.home.language].phone.sentLate(`${date.slice(5)} ${clockText(minute)}`);
    },
    report: (problem) => {
      this.host.warn(problem[this.host.home.language]);
      return problem[this.host.home.language];
    }
  };
};

export {
  defaultStateDir,
  openHome,
  wordsOf,
  report,
  section,
  percent,
  headline,
  statusLines,
  profileLines,
  memoryText,
  agendaText,
  refusal,
  unquoted,
  match,
  choose,
  PREFIX,
  parseTyped,
  isCommandText,
  COMMON_COMMANDS,
  hintOf,
  confirmSaved,
  execute,
  helpText,
  unknownText,
  reset,
  wake,
  Sleepers,
  isPhoneChat,
  wasSaidOnPhone,
  asRecord,
  asRecords,
  asText,
  PLATFORM_NAMES,
  pause,
  accesses,
  startWeChatLogin,
  givePin,
  linkTelegram,
  renewPairingCode,
  unlink,
  phoneView,
  statusLines2,
  OwnChat,
  PrivateFile,
  Channel
};
