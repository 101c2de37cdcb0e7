import {
  COMMON_COMMANDS,
  Channel,
  PLATFORM_NAMES,
  PREFIX,
  Sleepers,
  agendaText,
  choose,
  confirmSaved,
  execute,
  givePin,
  headline,
  helpText,
  hintOf,
  isCommandText,
  isPhoneChat,
  linkTelegram,
  match,
  openHome,
  parseTyped,
  phoneView,
  refusal,
  renewPairingCode,
  reset,
  section,
  startWeChatLogin,
  statusLines,
  statusLines2,
  unknownText,
  unlink,
  unquoted,
  wake,
  wasSaidOnPhone,
  wordsOf
} from "./chunks/DYZOCBPP.js";
import {
  CAPACITY,
  DEFAULT_LANGUAGE,
  HOUR,
  InputError,
  LANGUAGES,
  LONGEST_MESSAGE,
  MAX_NAME_LENGTH,
  MAX_PROSE_LENGTH,
  MEGABYTE,
  MINUTE,
  ModelError,
  PRIVATE_FOLDER,
  PROBE_TOKENS,
  QUICK_RETRIES,
  REFUSALS,
  REMINDER_DEADLINE,
  SECOND,
  SETTING_KEYS,
  SLOTS,
  ShapeError,
  SideCalls,
  TOO_LONG,
  WORDS,
  __export,
  agendaCaveat,
  anyLanguage,
  bareCue,
  calendarOf,
  cannedKind,
  causeInWords,
  causeOf,
  causeOfFailure,
  chartOf,
  chatOf,
  clip,
  clockText,
  conversationAround,
  countCall,
  dateShape,
  decode,
  defuse,
  deleteState,
  destroys,
  emotionsAt,
  expand,
  exportsOf,
  feedOf,
  findRefusedPieces,
  flag,
  fold,
  helpLine,
  id,
  ifThere,
  importReport,
  instantShape,
  integer,
  isLeftBehind,
  isRecord,
  isRunning,
  languageOf,
  leaveChat,
  linesAndCodeBlocks,
  list,
  localTime,
  loosely,
  markOf,
  mayBeForPictures,
  memoOn,
  minorOf,
  monthOfTalk,
  needsGlance,
  noteFilter,
  number,
  object,
  oneOf,
  operations,
  optional,
  orElse,
  parseJson,
  partsOf,
  passageKeys,
  pathsIn,
  personaDataShape,
  phrase,
  phrasesOf,
  picturesSentFrom,
  pinsLeftOut,
  queue,
  quote,
  raiseAlarm,
  readBytes,
  readContent,
  readLines,
  readModelJson,
  reads,
  reflects,
  refusedBy,
  remove,
  renderBubbles,
  resolvePath,
  runDue,
  saidAt,
  saveExport,
  scalar,
  searchEntries,
  seesDanger,
  serialise,
  settingsShape,
  soundsAlarm,
  splitRendered,
  stampShape,
  table,
  text,
  tidyReply,
  timeline,
  unlessRefused,
  validItems,
  verbatim,
  whyOf,
  withheldFrom,
  withoutNotes,
  withoutPassages,
  withoutResults,
  withoutSources,
  writeAtomically,
  writeReply,
  writes
} from "./chunks/BISQTPOA.js";

// src/dsh/faults.ts
function warn(problem) {
  process.stderr.write(`[mianmian] ${causeOf(problem)}
`);
}
function safely(run, fallback) {
  try {
    return run();
  } catch (error) {
    warn(error);
    return fallback;
  }
}
function catching(run, recover) {
  try {
    const result = run();
    return result instanceof Promise ? result.catch(recover) : result;
  } catch (error) {
    return recover(error);
  }
}
function shieldListener(listener, report) {
  return (...args) => {
    const next = args.at(-1);
    if (typeof next !== "function") return catching(() => listener(...args), report);
    let outcome;
    const nextOnce = () => {
      try {
        outcome ??= { value: next() };
      } catch (thrown) {
        outcome = { thrown };
      }
      if ("thrown" in outcome) throw outcome.thrown;
      return outcome.value;
    };
    const recover = (error) => {
      const reported = (value2) => {
        report(error);
        return value2;
      };
      const value = nextOnce();
      return value instanceof Promise ? value.then(reported) : reported(value);
    };
    return catching(() => listener(...args.slice(0, -1), nextOnce), recover);
  };
}
var faultedEvents = /* @__PURE__ */ new WeakMap();
function shielded(host) {
  const faulted = /* @__PURE__ */ new Set();
  const ctx = {
    get fiber() {
      return host.fiber;
    },
    get root() {
      return Reflect.get(host, /* @__PURE__ */ Symbol.for("cordis.root")) ?? host.root;
    },
    get systemPrompt() {
      return host.systemPrompt;
    },
    on(event, listener, options) {
      const safe = shieldListener(listener, (error) => {
        if (!faulted.has(event)) warn(`${event}: ${causeOf(error)}`);
        faulted.add(event);
      });
      return host.on(event, safe, options);
    },
    get: (service2) => host.get(service2),
    inject: (services, use) => host.inject(services, use),
    effect: (start) => host.effect(start)
  };
  faultedEvents.set(ctx, faulted);
  return ctx;
}

// src/dsh/commands/alias.ts
function registerAlias(runtime, scope, alias) {
  const { commands } = scope;
  const open = runtime.ctx.get("agents")?.list?.() ?? [];
  const chats = new Map(open.map((agent) => [agent, void 0]));
  let settling = false;
  const settle = () => {
    if (settling) return;
    settling = true;
    for (const [agent, remove2] of chats) {
      safely(() => {
        if (remove2 && commands.find(void 0, alias.name)) {
          chats.set(agent, void 0);
          remove2();
        } else if (!remove2 && !commands.find(agent, alias.name)) {
          chats.set(agent, agent.ctx.get("commands")?.register(alias));
        }
      });
    }
    settling = false;
  };
  scope.on("commands/change", settle);
  scope.on("agent/created", ({ agent }) => {
    chats.set(agent, chats.get(agent));
    settle();
  });
  scope.on("agent/disposed", ({ agent }) => void chats.delete(agent));
  scope.effect(() => () => {
    const removers = [...chats.values()];
    chats.clear();
    for (const remove2 of removers) remove2?.();
  });
  settle();
}

// src/dsh/commands/chat.ts
var chat_exports = {};
__export(chat_exports, {
  off: () => off,
  on: () => on,
  redo: () => redo,
  reset: () => reset2,
  role: () => role,
  status: () => status,
  wake: () => wake2
});

// src/dsh/host.ts
import { randomUUID } from "node:crypto";
var isHuman = (message) => message.source.kind === "user";
var isRoot = ({ session: { header } }) => header.origin !== "subagent" && header.origin !== "side" && !header.delegationDepth;
var hasQueuedHuman = ({ inbox }) => inbox.nextTurn.some(isHuman) || inbox.nextStep.some(isHuman);
var textOf = ({ content }) => content.flatMap(({ type, text: text2 }) => type === "text" ? [text2 ?? ""] : []).join("\n");
function textMessage(role2, text2, source, id2 = randomUUID()) {
  return { id: id2, role: role2, content: [{ type: "text", text: text2 }], source };
}
var onOutermost = (ctx, event, listener) => ctx.on(event, listener, { prepend: true });

// src/dsh/self-check.ts
import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// src/dsh/seams.ts
var SEAMS = [
  "prompt",
  "step",
  "stream",
  "park",
  "log",
  "notice",
  "preset",
  "effort",
  "window",
  "page",
  "reopen",
  "new-chat",
  "upload"
];
var Seams = class extends Map {
  note(seam, standing) {
    if (standing !== "found" || !this.has(seam)) this.set(seam, standing);
  }
};

// src/dsh/turn/announcer.ts
var NOTICE_COMMAND = "mianmian-notice";
var LONGEST_HOLD = 10 * SECOND;
var SHOWING_FOR = 15 * SECOND;
var Audience = class {
  /** When each chat was last seen, on the clock that never jumps. */
  seenAt = /* @__PURE__ */ new Map();
  noteShown(chat) {
    for (const other of this.seenAt.keys()) if (!this.isShowing(other)) this.seenAt.delete(other);
    this.seenAt.set(chat, performance.now());
  }
  isShowing(chat) {
    return performance.now() - (this.seenAt.get(chat) ?? -Infinity) < SHOWING_FOR;
  }
};
var Announcer = class {
  constructor(runtime) {
    this.runtime = runtime;
  }
  runtime;
  /** They hear of every notice at once, before its row is logged. */
  listeners = /* @__PURE__ */ new Set();
  oneAtATime = queue();
  rowFailed = false;
  /** The rows that wait for a turn to end, each with any timer that shows it sooner. */
  held = /* @__PURE__ */ new Map();
  forText = /* @__PURE__ */ new WeakMap();
  /** The host has no commands, or would not run the last row's. */
  get lacksRows() {
    return this.rowFailed || !this.runtime.ctx.get("commands");
  }
  /** Never rejects. A row waits until the chat is idle, since later hosts fold away what is logged inside a turn. */
  async announce(agent, text2, { inText, when = "after" } = {}) {
    const { headless, closing } = this.runtime;
    const { id: id2 } = agent.session;
    const urgent = when !== "after";
    for (const listener of this.listeners) safely(() => listener(id2, text2));
    if (inText || urgent && this.lacksRows && !headless)
      this.forText.set(agent, new Set(this.forText.get(agent)).add(text2));
    if (when === "now" || agent.status !== "running" || headless || closing.aborted) return this.show(agent, text2);
    const held = this.held.get(agent) ?? /* @__PURE__ */ new Map();
    if (held.has(text2)) return;
    const timer = urgent ? setTimeout(() => this.show(agent, text2), LONGEST_HOLD).unref() : void 0;
    this.held.set(agent, held.set(text2, timer));
  }
  /** The notices that the next reply's text must carry. They are given once. */
  takeForText(agent) {
    const texts = [...this.forText.get(agent) ?? []];
    this.forText.delete(agent);
    return texts;
  }
  heldFor(agent) {
    return [...this.held.get(agent)?.keys() ?? []];
  }
  /** Resolves once the rows that are on their way have been logged. */
  logged() {
    return this.oneAtATime(async () => {
    });
  }
  /** Logs the rows that have waited in these chats. One that its timer showed inside the turn is shown again. */
  showHeld(isReady) {
    for (const [agent, rows] of this.held) {
      if (!isReady(agent)) continue;
      this.held.delete(agent);
      for (const [text2, timer] of rows) {
        clearTimeout(timer);
        void this.show(agent, text2);
      }
    }
  }
  show(agent, text2) {
    const shown = this.oneAtATime(() => this.logRow(agent, text2)).catch(() => {
      this.rowFailed = true;
      warn(text2);
    });
    this.runtime.track(shown);
    return shown;
  }
  /** The command exists only while it runs, so it is never offered to the user and needs no `registerCommands`. */
  async logRow(agent, text2) {
    const commands = !this.runtime.headless && this.runtime.ctx.get("commands");
    if (!commands) return warn(text2);
    const handler = () => ({ kind: "success", text: text2 });
    const remove2 = commands.register({ name: NOTICE_COMMAND, description: "notice", recordInput: false, handler });
    try {
      await commands.execute(agent, `/${NOTICE_COMMAND}`, [], new AbortController().signal);
      this.rowFailed = false;
    } finally {
      remove2();
    }
  }
};

// src/dsh/versions.ts
import { randomUUID as randomUUID2 } from "node:crypto";
var PLUGIN = "mianmian";
var NAMED_KINDS_FROM = 4;
var SUMMARY_LIMIT = 60;
function ourMessage(agent, text2, summary, kind) {
  const named = (agent.session.header.version ?? 0) >= NAMED_KINDS_FROM;
  const origin = named ? { kind: `plugin:${PLUGIN}` } : { kind: "plugin", plugin: PLUGIN };
  const id2 = kind ? `${PLUGIN}.${kind}.${randomUUID2()}` : randomUUID2();
  return textMessage("user", text2, { ...origin, form: "notice", summary: clip(summary, SUMMARY_LIMIT) }, id2);
}
var isOurs = ({ source }) => source.kind === `plugin:${PLUGIN}` || source.kind === "plugin" && source.plugin === PLUGIN;
function cueKindOf({ type, data: { id: id2, source } }) {
  return type === "user/message" && source && isOurs({ source }) ? id2?.split(".")[1] ?? "" : void 0;
}
var eventsOf = (session) => session.snapshotEvents?.() ?? session.events ?? [];
var hasLog = (session) => "snapshotEvents" in session || "events" in session;
var canPark = ({ steer, followup, inbox }) => [steer, followup, inbox?.prepend, inbox?.remove].every((method) => typeof method === "function") && [inbox?.nextTurn, inbox?.nextStep].every(Array.isArray);
function withOnePrompt(request) {
  const prompts = request.messages.filter((message) => message.role === "system" && textOf(message));
  if (prompts.length < 2) return request;
  return { ...request, messages: [...prompts.slice(-1), ...request.messages.filter(({ role: role2 }) => role2 !== "system")] };
}
var isQueued = ({ inbox }, { id: id2 }) => [...inbox.nextTurn, ...inbox.nextStep].some((queued) => queued.id === id2);
function putBack(agent, message) {
  if (!isQueued(agent, message)) agent.inbox.prepend("next-turn", message);
}
function resend(agent, message, send) {
  if (!agent.inbox.remove(message.id)) return;
  try {
    agent[send](message);
  } catch (error) {
    putBack(agent, message);
    throw error;
  }
}

// src/dsh/self-check.ts
function versionAround(file, name3) {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    try {
      const found = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      if (found.name === name3) return String(found.version);
    } catch {
    }
  }
  return "?";
}
function selfCheck(runtime) {
  const { ctx, seams } = runtime;
  const { labels } = runtime.words.selfCheck;
  const costs = runtime.words.selfCheck.costs;
  const hostFile = () => ctx.get("profileContext")?.installAnchor ?? realpathSync(process.argv[1] ?? ".");
  const host = safely(() => versionAround(hostFile(), "@deepseek-ai/dsh"), "?");
  const own = versionAround(fileURLToPath(import.meta.url), "dsh-persona-mianmian");
  const versions = [`DSH ${host}`, `mianmian ${own}`, `Node ${process.versions.node}`, process.platform];
  const at = (standing) => SEAMS.filter((seam) => seams.get(seam) === standing);
  const failed = at("failed").map((seam) => seam + (costs[seam] ?? ""));
  const line = (label, items2) => items2.length > 0 ? [label + items2.join(", ")] : [];
  return [
    ...line(labels.versions, runtime.plain ? [...versions, "delivery: plain"] : versions),
    ...line(labels.worked, at("worked")),
    ...line(labels.found, at("found")),
    ...line(labels.unused, at(void 0)),
    ...line(labels.failed, [...failed, ...faultedEvents.get(ctx) ?? []])
  ];
}
function registerSelfCheck(runtime) {
  const { ctx, seams } = runtime;
  const watched = /* @__PURE__ */ new WeakSet();
  let hasReportedFault = false;
  function fallBackToPlain(agent, seam) {
    seams.note(seam, "failed");
    if (runtime.plain) return;
    runtime.degraded = true;
    void runtime.notify(agent, runtime.words.selfCheck.nowPlain);
  }
  ctx.on("agent/inbox/claimed", ({ agent }) => {
    if (!runtime.isHers(agent)) return;
    watched.add(agent);
    if (canPark(agent)) seams.note("park", "found");
    else fallBackToPlain(agent, "park");
    seams.note("log", hasLog(agent.session) ? "worked" : "failed");
    seams.note("notice", runtime.announcer.lacksRows ? "failed" : "found");
  });
  function worked(seam, next) {
    seams.note(seam, "worked");
    return next();
  }
  onOutermost(ctx, "agent/pre-step", (_, next) => worked("step", next));
  onOutermost(ctx, "llm/stream", (_, next) => worked("stream", next));
  ctx.on("session/event", (session, { type, data }) => {
    const agent = runtime.agentOf(session.id);
    if (!agent || !watched.has(agent)) return;
    if (type === "command/run" && data.name === NOTICE_COMMAND) seams.note("notice", "worked");
    if (type === "user/message" && data.source && isOurs({ source: data.source })) seams.note("park", "worked");
    if (type === "step/start" && !seams.get("step")) fallBackToPlain(agent, "step");
    if (type === "assistant/message" && !seams.get("stream")) fallBackToPlain(agent, "stream");
    if (type === "turn/end" && faultedEvents.get(ctx)?.size && !hasReportedFault) {
      hasReportedFault = true;
      void runtime.notify(agent, runtime.words.selfCheck.stepSkipped);
    }
  });
}

// src/dsh/reopen.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

// src/companion/workshop.ts
import { createHash } from "node:crypto";
import { join as join2 } from "node:path";

// src/base/literal.ts
var literal = (text2) => text2.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

// src/companion/blueprint.ts
var EMOTION = { rests: 10, decay: 0.5, moves: 24 };
var MOST_ITEMS = 40;
var OPEN = { open: true };
var slots = list(oneOf(SLOTS), SLOTS.length, 1);
var words = orElse(list(text(30, 1), 20), []);
var trait = orElse(number(0, 1), 0.5);
var ITEMS = {
  slot: object(
    { slot: oneOf(SLOTS), at: optional(text(10)), doing: optional(text(60)), presence: optional(text(30)) },
    OPEN
  ),
  people: object({ name: text(30, 1), aka: words, about: text(500, 1) }, OPEN),
  emotions: object(
    {
      name: text(20, 1),
      feels: orElse(oneOf(["pos", "neg", "neutral"]), "neutral"),
      stages: list(text(80, 1), 3, 3),
      words
    },
    OPEN
  ),
  errands: object({ slots, minutes: number(2, 240), why: text(60, 1), back: text(60, 1), presence: text(30, 1) }, OPEN),
  moments: object({ slots, text: text(200, 1) }, OPEN),
  stories: object({ title: text(30, 1), beats: list(text(200, 1), 12, 2) }, OPEN)
};
var blueprintShape = object(
  {
    language: oneOf(LANGUAGES),
    name: text(MAX_NAME_LENGTH, 1),
    description: orElse(text(300), ""),
    prose: text(MAX_PROSE_LENGTH, 1),
    temper: trait,
    energy: trait,
    play: trait,
    kind: orElse(oneOf(["love", "friend", "mentor", "family", "rival"]), "friend"),
    start: orElse(oneOf(["stranger", "acquaintance", "friend", "close", "devoted"]), "acquaintance"),
    daysOff: orElse(flag, true),
    workday: orElse(list(ITEMS.slot, MOST_ITEMS), []),
    weekend: orElse(list(ITEMS.slot, MOST_ITEMS), []),
    people: orElse(list(ITEMS.people, MOST_ITEMS), []),
    emotions: orElse(list(ITEMS.emotions, 32), []),
    errands: orElse(list(ITEMS.errands, MOST_ITEMS), []),
    moments: orElse(list(ITEMS.moments, MOST_ITEMS), []),
    stories: orElse(list(ITEMS.stories, MOST_ITEMS), [])
  },
  OPEN
);
var dayOf = (day) => Object.fromEntries(
  day.map(({ slot, at, doing, presence }) => [slot, { at: at || void 0, doing: doing || void 0, presence }])
);
function patternFor(word) {
  const escaped = literal(word).replace(/｜/g, "");
  return /^\w.*\w$/.test(word) ? `\\b${escaped}\\b` : escaped;
}
function emotionsOf(emotions) {
  const keyOf = (index) => `feeling${index + 1}`;
  return {
    axes: emotions.map(({ name: name3, feels, stages }, index) => ({
      key: keyOf(index),
      zh: name3,
      polarity: feels,
      value: EMOTION.rests,
      decay: EMOTION.decay,
      stages: ["", ...stages]
    })),
    rules: emotions.flatMap(
      ({ words: words2 }, index) => words2.length > 0 ? { pattern: words2.map(patternFor).join("|"), axis: keyOf(index), delta: EMOTION.moves } : []
    )
  };
}
function lifeOf({ daysOff, workday, weekend, people, errands, moments, stories }) {
  const cast = people.flatMap(({ name: name3, aka }) => [name3, ...aka]);
  return {
    routine: { daysOff, workday: dayOf(workday), weekend: dayOf(weekend) },
    errands: errands.map((errand) => ({
      ...errand,
      minutes: [Math.max(1.5, errand.minutes * 0.7), errand.minutes]
    })),
    life: {
      moments: moments.map(({ slots: slots2, text: text2 }) => ({ slots: slots2, items: [text2] })),
      stories: stories.map(({ title, beats }) => ({
        title,
        keys: cast.filter((name3) => title.includes(name3)).slice(0, 20),
        beats
      }))
    },
    lore: people.map(({ name: name3, aka, about }) => ({ keys: [name3, ...aka], content: about }))
  };
}

// src/companion/create.ts
var MAX_TOKENS = 6e3;
var SHOWN = { prose: 6e3, lore: 3e3, entry: 200 };
var SINGLES = ["description", "temper", "energy", "play", "kind", "start", "daysOff"];
var LISTS = ["workday", "weekend", "people", "emotions", "errands", "moments", "stories"];
var languageFor = ({ wish, sheet }) => sheet?.language ?? languageOf(wish);
function cardText({ name: name3, language, prose, lore }) {
  const background = lore.map(({ content }) => `- ${clip(content, SHOWN.entry)}`).join("\n");
  const text2 = `${clip(prose, SHOWN.prose)}

${clip(background, SHOWN.lore)}`.replace(/\{\{char\}\}/gi, () => name3);
  return `${WORDS[language].newCharacter.card(name3)}
${text2.trim()}`;
}
function requestFor(order) {
  const { wish, sheet } = order;
  const words2 = WORDS[languageFor(order)].newCharacter;
  const content = [sheet && cardText(sheet), wish && `${words2.wish}
${wish}`].filter(Boolean).join("\n\n");
  return {
    purpose: "create",
    system: [words2.task, !sheet && words2.identity, words2.life].filter(Boolean).join("\n"),
    messages: [{ role: "user", content: defuse(content) }],
    maxTokens: MAX_TOKENS
  };
}
function newSheet(blueprint) {
  const { name: name3, description, language, prose, temper, energy, play, kind, start, emotions } = blueprint;
  const identity = { name: name3, description, language, prose, temper, energy, play, relationship: { kind }, start };
  return { ...identity, ...lifeOf(blueprint), emotions };
}
function withLife(sheet, blueprint, hasEmotions) {
  const { routine, errands, life, lore } = lifeOf(blueprint);
  return {
    ...sheet,
    routine: { ...sheet.routine, ...routine },
    errands: [...sheet.errands, ...errands],
    life: { moments: [...sheet.life.moments, ...life.moments], stories: [...sheet.life.stories, ...life.stories] },
    lore: [...sheet.lore, ...lore.filter(({ keys }) => !sheet.lore.some((old) => old.keys[0] === keys[0]))],
    emotions: hasEmotions || sheet.emotions.length > 0 ? sheet.emotions : blueprint.emotions
  };
}
var isUsable = (blueprint) => unlessRefused(
  () => personaDataShape.parse({ ...lifeOf(blueprint), routine: {}, emotions: emotionsOf(blueprint.emotions) })
);
function readAnswer(answer2, order) {
  const json = readModelJson(answer2, (key) => key === "prose" || key === "workday");
  const written = json?.fields ?? {};
  const { name: name3 = written.name, prose = validItems(written.prose, verbatim, 100).join("\n\n") } = order.sheet ?? {};
  const minimal = unlessRefused(() => blueprintShape.parse({ language: languageFor(order), name: name3, prose }));
  if (!minimal || order.sheet && !Array.isArray(written.workday))
    throw new InputError(phrase((words2) => words2.newCharacter.unfinished));
  let blueprint = minimal;
  let dropped = json?.slips ?? 0;
  const keepIfValid = (field, value) => {
    const next = unlessRefused(() => blueprintShape.parse({ ...blueprint, [field]: value }));
    if (next && isUsable(next)) blueprint = next;
    else dropped++;
  };
  for (const field of SINGLES) keepIfValid(field, written[field]);
  for (const field of LISTS) {
    const items2 = written[field];
    for (const item of Array.isArray(items2) ? items2.slice(0, 100) : []) keepIfValid(field, [...blueprint[field], item]);
  }
  return { sheet: order.sheet ? withLife(order.sheet, blueprint, order.hasEmotions) : newSheet(blueprint), dropped };
}
var templateIn = (language) => newSheet(blueprintShape.parse({ language, ...WORDS[language].newCharacter.template }));

// src/companion/sheet.ts
import { isDeepStrictEqual } from "node:util";
var STARTS = { stranger: 0, acquaintance: 25, friend: 55, close: 78, devoted: 100 };
var HIGHEST_BASE = 85;
var MOST_ITEMS2 = 1e4;
var unchecked = () => scalar(REFUSALS.anObject, { type: "object" }, (value) => isRecord(value) ? value : void 0);
var items = () => list(unchecked(), MOST_ITEMS2);
var sheetShape = object({
  name: verbatim,
  description: verbatim,
  language: oneOf(LANGUAGES),
  prose: verbatim,
  greeting: optional(verbatim),
  temper: number(),
  energy: number(),
  play: number(),
  relationship: object({ kind: blueprintShape.fields.kind, role: optional(verbatim) }),
  start: blueprintShape.fields.start,
  routine: unchecked(),
  lore: items(),
  errands: items(),
  life: object({
    moments: items(),
    stories: items()
  }),
  /** Emotions to add. Those that are saved are edited on their own tab. */
  emotions: items()
});
function sheetOf(persona) {
  const { name: name3, description = "", language, prose, greeting, temper, energy, play, routine, lore, errands } = persona;
  const { kind, role: role2, base, dynamics } = persona.relationship;
  const { moments, stories } = persona.life;
  const distance = ([, affection]) => Math.abs(affection - base - dynamics);
  const start = Object.entries(STARTS).sort((a, b) => distance(a) - distance(b))[0]?.[0];
  const parts = {
    relationship: { kind, role: role2 },
    start,
    routine,
    lore,
    errands,
    life: { moments, stories },
    emotions: []
  };
  return sheetShape.parse({ name: name3, description, language, prose, greeting, temper, energy, play, ...parts });
}
function withoutBlanks(value) {
  if (Array.isArray(value)) return value.filter((item) => typeof item !== "string" || item.trim()).map(withoutBlanks);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutBlanks(part)]));
}
function startOf({ start }) {
  const base = Math.min(STARTS[start], HIGHEST_BASE);
  return { base, dynamics: STARTS[start] - base };
}
function dataOf({ prose, emotions, start, ...fields }, { base, dynamics }) {
  const relationship = { ...fields.relationship, base, dynamics };
  return withoutBlanks({ ...fields, relationship });
}
var addedEmotions = ({ emotions }) => emotionsOf(blueprintShape.fields.emotions.parse(withoutBlanks(emotions), "emotions"));
var filesFor = (sheet) => ({
  prose: sheet.prose,
  data: { ...dataOf(sheet, startOf(sheet)), emotions: addedEmotions(sheet) }
});
var partOf = (whole, name3) => isRecord(whole) && Object.hasOwn(whole, name3) ? whole[name3] : void 0;
function merged({ written, current, was, now }, onConflict) {
  if (isDeepStrictEqual(was, now) || isDeepStrictEqual(current, now)) return written;
  if (isRecord(now)) {
    const fields = new Map(Object.entries(isRecord(written) ? written : {}));
    for (const name3 of Object.keys({ ...isRecord(was) && was, ...now })) {
      const key = [...fields.keys()].find((known) => loosely(known) === loosely(name3)) ?? name3;
      const parts = { current: partOf(current, name3), was: partOf(was, name3), now: partOf(now, name3) };
      fields.set(key, merged({ written: fields.get(key), ...parts }, onConflict));
    }
    return Object.fromEntries(fields);
  }
  if (!isDeepStrictEqual(was, current)) onConflict();
  if (!Array.isArray(now) || !Array.isArray(current) || !Array.isArray(written)) return now;
  const untouched = new Map(current.map((item, index) => [JSON.stringify(item), written[index]]));
  return now.map((item) => untouched.get(JSON.stringify(item)) ?? item);
}
function editOf(was, now, persona, written, onConflict) {
  const own = persona.relationship;
  const versions = {
    current: dataOf(sheetOf(persona), own),
    was: dataOf(was, own),
    now: dataOf(now, now.start === was.start ? own : startOf(now))
  };
  const data = merged({ written, ...versions }, onConflict);
  const prose = merged({ written: void 0, current: persona.prose, was: was.prose, now: now.prose }, onConflict);
  const { axes, rules } = addedEmotions(now);
  const known = persona.emotions;
  return {
    ...data !== written && { data },
    cleared: ["description", "greeting"].filter((field) => was[field] && !now[field]?.trim()),
    ...prose !== void 0 && { prose: now.prose },
    ...axes.length > 0 && {
      emotions: { ...known, axes: [...known.axes, ...axes], rules: [...known.rules, ...rules] }
    }
  };
}

// src/companion/workshop.ts
var SAY = phrasesOf((words2) => words2.newCharacter.refusals);
var draftShape = object({ sheet: sheetShape, was: optional(sheetShape), dropped: orElse(integer(0), 0) });
var FOLDER = "drafts";
var FORMAT = { format: "mianmian-draft", version: 1, shape: draftShape };
var Workshop = class {
  constructor(home, closing) {
    this.home = home;
    this.closing = closing;
  }
  home;
  closing;
  serially = queue();
  /** By file: the model is writing it, or why it failed to. */
  progress = /* @__PURE__ */ new Map();
  async personas() {
    const drafts = await pathsIn(join2(this.home.stateDir, FOLDER));
    return (await this.home.personas()).map((entry) => ({ ...entry, hasDraft: drafts.includes(this.fileOf(entry.id)) }));
  }
  /** A form to start from, which is not kept until it is edited. */
  async open(id2) {
    if (id2 === void 0) return { sheet: templateIn(this.home.language), dropped: 0 };
    const sheet = sheetOf(await this.home.readPersona(id2));
    return { sheet, was: sheet, dropped: 0 };
  }
  async kept(id2) {
    const file = this.fileOf(id2);
    const { writing, failure: failure2 } = this.progress.get(file) ?? {};
    const content = await readContent(file, FORMAT);
    return { writing, error: failure2?.[this.home.language], draft: content.kind === "ours" ? content.value : void 0 };
  }
  /** With no draft, discards the one that is kept, and any that the model is writing. */
  keep(id2, draft) {
    return this.serially(async () => {
      const file = this.fileOf(id2);
      if (!draft || !this.progress.get(file)?.writing) this.progress.delete(file);
      await (draft ? writeAtomically(file, serialise(FORMAT, { value: draft, revision: 0 })) : remove(file));
    });
  }
  /**
   * Has the model write a character from a wish, or give the one in `from` a routine and a life. Gives nothing if the
   * draft was discarded meanwhile.
   */
  async write(id2, wish, from) {
    const { home } = this;
    if (!wish && !from) throw new InputError(REFUSALS.noWish);
    if (!home.options.model || home.settings.offline) throw new InputError(REFUSALS.noModel);
    const hasEmotions = id2 !== void 0 && (await home.readPersona(id2)).emotions.axes.length > 0;
    const file = this.fileOf(id2);
    if (this.progress.get(file)?.writing) throw new InputError(SAY.stillWriting);
    const job = { writing: true };
    this.progress.set(file, job);
    try {
      if (from) await this.keep(id2, from);
      const order = { wish, sheet: from?.sheet, hasEmotions };
      const { text: text2, cause } = await this.calls().ask({ ...requestFor(order), signal: this.closing });
      if (this.progress.get(file) !== job) return void 0;
      if (text2 === void 0) throw new InputError(REFUSALS.draftFailed(cause));
      const written = readAnswer(text2, order);
      const draft = { was: written.sheet, ...from, ...written };
      await this.keep(id2, draft);
      this.progress.delete(file);
      return draft;
    } catch (error) {
      this.progress.set(file, { failure: whyOf(error) });
      throw error;
    }
  }
  /** Gives the character's id, or else saves nothing and gives what the user must be asked first. */
  async save(id2, draft, answers) {
    const outcome = id2 === void 0 ? await this.create(draft, answers) : await this.revise(id2, draft, answers);
    if (outcome.id) await this.keep(id2);
    return outcome;
  }
  async create({ sheet }, { memories }) {
    const { home } = this;
    const files = filesFor(sheet);
    const character = await home.idForNew(files);
    if (await isLeftBehind(home.stateDir, character)) {
      if (!memories) return { ask: "memories" };
      if (memories === "erase") {
        await home.companion.amend(withoutSources);
        await deleteState({ stateDir: home.stateDir, character });
      }
    }
    return { id: await home.savePersona(files) };
  }
  async revise(id2, { sheet, was = sheet }, { overwrite }) {
    let isHeld = false;
    await this.home.revisePersona(id2, (persona, written) => {
      const edit = editOf(was, sheet, persona, written, () => {
        isHeld = !overwrite;
      });
      return isHeld ? {} : edit;
    });
    return isHeld ? { ask: "overwrite" } : { id: id2 };
  }
  calls() {
    const { home } = this;
    return new SideCalls({
      model: home.options.model,
      record: (spent) => home.companion.amend((state) => ({ ...state, sideCalls: countCall(state.sideCalls, spent) }))
    });
  }
  /** An id comes from the page, so it is hashed and cannot choose a path. */
  fileOf(id2) {
    const name3 = id2 === void 0 ? "new" : createHash("sha256").update(id2).digest("hex");
    return join2(this.home.stateDir, FOLDER, `${name3}.json`);
  }
};

// src/dsh/turn/live-chat.ts
var LiveChat = class {
  constructor(agent) {
    this.agent = agent;
    this.id = agent.session.id;
  }
  agent;
  id;
  /** The queue of changes to her state on this chat's account. */
  changes = queue();
  /**
   * Set while parked, when steps only log their messages. `saved` resolves once the message is saved: to its reply, if
   * that is given at once. `words` are the app's own answer to the step, such as a command's output.
   */
  parked;
  /** Set while cued or answering. */
  reply;
  /** Set while cued: the id of the cue that is in the host's inbox. */
  queuedCue;
  /** The host's running turn. `bridged`: it holds a message from a bridge, which passes on only this turn's text. */
  turn = {};
  /** An outcome that a fault kept from her state. Its debt is not sent again meanwhile, or she would repeat herself. */
  unsaved;
  /** The user's messages that have left the inbox and are not in the log yet, and those of them that she has not heard. */
  unlogged = [];
  unheard = [];
  lastMessageAt = 0;
  /** The model is reading the chat's new messages. After a fault, that is not tried again until the next one. */
  isReading = false;
  readingFaultedFor;
  /** With `delivery: plain`, the cue that the prompt carries. */
  plainCue = "";
  /** Her sections, to go with the next cue in a chat whose preset has dropped them from the prompt. */
  introduction;
  /** Since when the model has sent nothing, while work waits for it. */
  silentSince;
  /** The ids of the messages that awaited an answer when the provider last refused to give one. */
  refusedBefore = [];
  hasOfflineLabel = false;
  park(parked = {}) {
    this.finish();
    this.parked = parked;
  }
  answer(reply) {
    this.finish();
    this.reply = { cut: new AbortController(), ...reply };
  }
  /** The fields change first, as the host may take the cue at once. A host that refuses it leaves the chat idle. */
  sendCue(reply, cue, send) {
    this.answer(reply);
    this.queuedCue = cue.id;
    try {
      this.agent[send](cue);
    } catch (error) {
      this.finish();
      throw error;
    }
  }
  /** Whether the reply is still owed is for her state to say. */
  finish() {
    this.takeReply()?.release?.();
  }
  /** As `finish`, for a caller that will release the reply itself, once its outcome is saved. */
  takeReply() {
    const { reply } = this;
    this.parked = this.reply = this.queuedCue = void 0;
    return reply;
  }
  /** Nothing of a reply that she is writing will be shown. Work is never cut. */
  cutReply() {
    this.reply?.cut.abort();
  }
  claim(message) {
    this.unlogged.push(message);
    this.unheard.push(message);
  }
  /** The others are in the log, or have been turned away. */
  keepClaims(isPending) {
    this.unlogged = this.unlogged.filter(isPending);
    this.unheard = this.unheard.filter(isPending);
  }
  /** A cue is stale once the user has written again, or when it has lain in the inbox since a Stop or a crash. */
  isStaleCue(message) {
    return isOurs(message) && message.id !== this.queuedCue;
  }
  /** Dropped later, a cue would leave its turn with no message. That ends the host's run, and strands its queue. */
  dropStaleCues() {
    const { inbox } = this.agent;
    for (const { id: id2 } of inbox.nextTurn.filter((message) => this.isStaleCue(message))) inbox.remove(id2);
  }
};

// src/dsh/runtime.ts
var PRESET_ID = "mianmian";
var POLL = SECOND / 2;
var Runtime = class {
  constructor(ctx, home) {
    this.ctx = ctx;
    this.home = home;
    this.workshop = new Workshop(home, this.closing);
  }
  ctx;
  home;
  /** The names of the plugin's own tools. Only these are offered on her preset, and calling one is not work. */
  ownTools = /* @__PURE__ */ new Set();
  /** Why her state could not be saved, until the user has been told. */
  fault;
  /** The host lacks something that parking a turn needs, so she answers as with `delivery: plain`. */
  degraded = false;
  /** A running mean of the milliseconds that the model takes over a reply. */
  latency;
  /** dsh-phone/ sets this, as nothing here may import the phone. `status` gives its lines for `/mianmian-status`. */
  phone = { status: () => [], isLinked: () => false, erase: async () => {
  } };
  announcer = new Announcer(this);
  /** Shows words of the app's in the chat, where the model never reads them. Never rejects. */
  notify = this.announcer.announce.bind(this.announcer);
  seams = new Seams();
  audience = new Audience();
  onSaid = /* @__PURE__ */ new Set();
  shownProblems = [];
  pending = /* @__PURE__ */ new Set();
  chats = /* @__PURE__ */ new WeakMap();
  sleepers = new Sleepers();
  lifetime = new AbortController();
  /** Aborted when the plugin unloads. */
  closing = this.lifetime.signal;
  workshop;
  /** The current role. A switch of role replaces it. */
  get her() {
    return this.home.companion;
  }
  /** A one-shot run. The host only knows this once it has started, so ask when a message arrives. */
  get headless() {
    return this.ctx.get("headlessStartup") !== void 0;
  }
  get plain() {
    return this.degraded || this.home.settings.delivery === "plain";
  }
  /** The user's, or the default if a fault keeps us from knowing it. */
  get language() {
    return safely(() => this.her.scene().userLanguage, DEFAULT_LANGUAGE);
  }
  get words() {
    return WORDS[this.language].dsh;
  }
  /** What the model reads is in her language. */
  get modelWords() {
    return WORDS[this.her.persona.language].dsh.forModel;
  }
  say(phrase2) {
    return phrase2[this.language];
  }
  /** After a restart a chat has no agent until it is opened: see reopen.ts. */
  agentOf(chat) {
    return chat === void 0 ? void 0 : this.ctx.get("agents")?.get(chat);
  }
  live(agent) {
    const chat = this.chats.get(agent) ?? new LiveChat(agent);
    this.chats.set(agent, chat);
    return chat;
  }
  liveChat(chat) {
    const agent = this.agentOf(chat);
    return agent && this.live(agent);
  }
  onPreset(agent) {
    return this.ctx.get("agentPresets")?.composedPreset(agent.ctx) === PRESET_ID;
  }
  /** Whether `scope` covers the chat, be it switched on or off. */
  inScope(agent) {
    return this.home.settings.scope === "all" || this.onPreset(agent);
  }
  /** A root chat that is in scope and switched on. */
  isHers(agent) {
    return agent !== void 0 && isRoot(agent) && this.inScope(agent) && this.home.isOn(agent.session.id);
  }
  /** Whether calling it is work. Where no host tool is offered, a call to one is only the model's slip. */
  isWorkTool(agent, tool2) {
    return !this.ownTools.has(tool2) && !this.onPreset(agent);
  }
  isArchived(chat) {
    return this.ctx.get("workspaceRegistry")?.archivedSessionIds?.includes(chat) ?? false;
  }
  /** The answer that the user is waiting for in this chat. One that is shown but not saved yet does not count. */
  replyOwed(chat) {
    const debt = this.her.owed().find((owed) => owed.chat === chat && owed.kind === "reply");
    const unsaved = this.liveChat(chat)?.unsaved;
    return unsaved?.answered && unsaved.id === debt?.id ? void 0 : debt;
  }
  /** `waiting`: she owes the chat an answer. `typing`: the model is writing it. */
  presence(chat) {
    if (this.liveChat(chat)?.reply?.guarded) return "typing";
    return this.replyOwed(chat) ? "waiting" : "idle";
  }
  /** She has sent these bubbles, or a reminder has gone out in plain words. Answers to work do not count. */
  said(chat, bubbles) {
    for (const listener of this.onSaid) safely(() => listener(chat, bubbles));
  }
  /** Shows each problem once while it lasts, so that she never says 记住了 while nothing is being saved. */
  showProblems(agent) {
    const problems = /* @__PURE__ */ new Set([...safely(() => this.home.problems, []), ...this.fault ? [this.fault] : []]);
    for (const text2 of problems) if (!this.shownProblems.includes(text2)) void this.notify(agent, text2);
    this.shownProblems = [...problems];
    this.fault = void 0;
  }
  /** Ends every `pause`, so that what is owed is looked at now. Call it after a wake, a redo or a switch of role. */
  wakeLoops() {
    this.sleepers.wakeAll();
  }
  /** Resolves after `ms`, or sooner on `wakeLoops`, the unload or the turn's abort. Only a turn keeps the process alive. */
  async pause(ms, turn) {
    if (!this.closing.aborted) await this.sleepers.sleep(ms, turn, { ref: turn !== void 0 });
  }
  /** Runs `job` after each pause until the plugin unloads. A fault that goes on is reported once. */
  repeat(ms, job) {
    const run = async () => {
      let lastFault;
      for (await this.pause(ms); !this.closing.aborted; await this.pause(ms)) {
        const fault = await job().then(() => void 0, causeOf);
        if (fault && fault !== lastFault) warn(fault);
        lastFault = fault;
      }
    };
    this.track(run());
  }
  /** Runs a chat's changes one after another, so that a Stop never overtakes the message before it. */
  inOrder(chat, change) {
    const result = chat ? chat.changes(() => change(this.her)) : change(this.her);
    this.track(result.catch(() => {
    }));
    return result;
  }
  /** Unloading waits for it. It must not reject. */
  track(work) {
    this.pending.add(work);
    void work.then(() => this.pending.delete(work));
  }
  async close() {
    this.lifetime.abort();
    this.wakeLoops();
    this.announcer.showHeld(() => true);
    while (this.pending.size > 0) await Promise.all(this.pending);
    await this.home.close();
  }
};

// src/dsh/reopen.ts
var PRESET_TRIES = 10;
function service({ ctx }, name3) {
  return ctx.root.get(name3);
}
async function presetId(runtime, preset) {
  for (let tries = 1; ; tries++) {
    try {
      return (await service(runtime, "agentPresets")?.resolve(preset))?.id;
    } catch (error) {
      if (preset !== PRESET_ID || tries === PRESET_TRIES || runtime.closing.aborted) throw error;
      await sleep(SECOND / 2, void 0, { ref: false });
    }
  }
}
async function agentSetup(runtime, preset, route2) {
  const presets = service(runtime, "agentPresets");
  const id2 = await presetId(runtime, preset);
  const chosen = route2 ?? runtime.ctx.get("agentDefaultModel")?.currentSelection();
  return {
    agentOptions: chosen && { provider: chosen.provider, model: chosen.model },
    setup: async (scope) => void (id2 && await presets?.mount(scope, id2))
  };
}
async function checkingSeam(runtime, seam, use) {
  try {
    await service(runtime, "loader")?.await();
    const result = await use();
    runtime.seams.note(seam, "worked");
    return result;
  } catch (error) {
    runtime.seams.note(seam, "failed");
    throw error;
  }
}
var storedChat = (runtime, chat) => checkingSeam(runtime, "reopen", async () => {
  const store = service(runtime, "sessionQuery");
  if (!store) throw new Error("The host has no sessionQuery service");
  return store.readSession(chat).catch((error) => {
    if (!/NOT_?FOUND/i.test(`${error?.code} ${error?.name}`)) throw error;
    return void 0;
  });
});
async function reopen(runtime, chat) {
  const open = safely(() => runtime.agentOf(chat));
  const stored = open ? void 0 : await storedChat(runtime, chat).catch(warn);
  if (!stored) return safely(() => runtime.agentOf(chat));
  return checkingSeam(runtime, "reopen", async () => {
    const latest = (wanted) => stored.events.findLast(({ type }) => type === wanted)?.data;
    const preset = latest("agent-preset/selected")?.agentPreset ?? stored.session.agentPreset;
    const setup = await agentSetup(runtime, preset, latest("request/header")?.header?.config);
    try {
      return (await service(runtime, "agents")?.resume({ resumeSessionId: chat, ...setup }))?.agent;
    } catch (error) {
      if (!runtime.agentOf(chat)) throw error;
      return runtime.agentOf(chat);
    }
  }).catch(warn);
}
function startChat(runtime, beside = "") {
  return checkingSeam(runtime, "new-chat", async () => {
    const agents = service(runtime, "agents");
    if (!agents) throw new Error("The host has no agents service");
    const workspaces = service(runtime, "workspaceRegistry")?.list() ?? [];
    const workspace = workspaces.find(({ sessionIds }) => sessionIds.includes(beside)) ?? workspaces[0];
    const sessionId = `session-${randomUUID3()}`;
    const preset = service(runtime, "agentPresets") && { agentPreset: PRESET_ID };
    const meta = { cwd: workspace?.path ?? process.cwd(), ...preset };
    const { agent } = await agents.create({ sessionId, meta, ...await agentSetup(runtime, PRESET_ID) });
    await workspace?.attachSession(sessionId);
    return agent;
  });
}

// src/dsh/turn/chat-finder.ts
var HEAD_START = 3 * SECOND;
var AFTER_FAILURE = MINUTE;
var CANDIDATES = 5;
var isReadable = (runtime, agent) => runtime.isHers(agent) && !runtime.isArchived(agent.session.id);
async function reopenIfReadable(runtime, chat) {
  if (isPhoneChat(chat) || runtime.isArchived(chat) || !runtime.home.isOn(chat)) return void 0;
  const agent = await reopen(runtime, chat);
  return agent && isReadable(runtime, agent) ? agent : void 0;
}
async function chatToWriteIn(runtime, insteadOf) {
  const { chats } = runtime.her.state;
  const personal = chats.filter(
    ({ id: id2, work }) => id2 !== insteadOf && !work && !isPhoneChat(id2) && !runtime.isArchived(id2)
  );
  for (const { id: id2 } of personal.slice(-CANDIDATES).reverse()) {
    const agent = await reopenIfReadable(runtime, id2);
    if (agent) return agent;
  }
  return startChat(runtime, insteadOf);
}
var ChatFinder = class {
  constructor(runtime) {
    this.runtime = runtime;
  }
  runtime;
  /** For each debt that has fallen due with nowhere to go, when to look next, on the clock that never jumps. */
  lookAt = /* @__PURE__ */ new Map();
  /** If the debt has no live chat, a search starts in the background, and a later call finds its result. */
  agentFor(debt, isUnread) {
    const agent = this.runtime.agentOf(debt.chat);
    if (agent && (isReadable(this.runtime, agent) || this.mustStayInItsChat(debt))) return agent;
    if (debt.dueAt > Date.now() && !isUnread || !this.mayOpen(debt)) return void 0;
    const lookAt = this.lookAt.get(debt.id) ?? performance.now() + HEAD_START;
    const isTime = performance.now() >= lookAt;
    this.lookAt.set(debt.id, isTime ? performance.now() + AFTER_FAILURE : lookAt);
    if (isTime) this.search(debt).catch(warn);
    return void 0;
  }
  forgetAllBut(debts) {
    for (const id2 of this.lookAt.keys()) if (!debts.some((debt) => debt.id === id2)) this.lookAt.delete(id2);
  }
  /** An answer, or her coming back, makes sense only where the conversation is. A reminder must be seen. */
  mustStayInItsChat({ id: id2, kind }) {
    return (kind === "reply" || kind === "return") && !this.runtime.her.plainLine(id2);
  }
  /** Only a host with a page lists chats for the user to open. What a phone is owed is its own while it is linked. */
  mayOpen(debt) {
    const { ctx, phone } = this.runtime;
    if (isPhoneChat(debt.chat) && (phone.isLinked() || this.mustStayInItsChat(debt))) return false;
    return ctx.get("workspaceRegistry") !== void 0;
  }
  async search(debt) {
    const { runtime } = this;
    if (this.mustStayInItsChat(debt)) await reopen(runtime, debt.chat);
    else if (!await reopenIfReadable(runtime, debt.chat)) {
      const { id: id2 } = (await chatToWriteIn(runtime, debt.chat)).session;
      if (!runtime.closing.aborted) await runtime.her.move(debt.chat, id2);
    }
    runtime.wakeLoops();
  }
};

// src/dsh/pictures.ts
var LINES_SEARCHED = 600;
var nameOf = ({ type, attachment }) => type === "image" ? attachment?.attachmentId ?? "" : void 0;
function picturesIn({ content }) {
  const names = content.flatMap((block) => nameOf(block) ?? []);
  return names.length > 0 ? names : void 0;
}
var picturesOf = ({ ctx }, { session }) => async (name3) => {
  const blocks = eventsOf(session).flatMap(({ type, data }) => type === "user/message" && data.content || []);
  const ref = blocks.findLast((block) => nameOf(block) === name3)?.attachment;
  const stored = ref && await ctx.get("attachments")?.readImage(ref);
  return stored && { type: stored.ref.mediaType, bytes: stored.data };
};
var withWordsForPictures = (message, text2) => ({
  ...message,
  content: [{ type: "text", text: text2 }, ...message.content.filter(({ type }) => type !== "image")]
});
function withoutPictures({ her }, messages) {
  const { unseen } = WORDS[her.persona.language].reading;
  if (!messages.some(picturesIn)) return void 0;
  return messages.map((message) => picturesIn(message) ? withWordsForPictures(message, unseen) : message);
}
function withoutOldPictures({ her }, messages) {
  const old = picturesSentFrom(messages);
  if (!messages.slice(0, old).some(picturesIn)) return messages;
  const lines = readLines(her.state.memory.journal, her.scene().archive, { most: LINES_SEARCHED });
  return messages.map((message, place) => {
    const [name3] = place < old && picturesIn(message) || [];
    if (name3 === void 0) return message;
    const line = lines.findLast(({ pictures, hushed }) => !hushed && pictures?.includes(name3));
    const text2 = line ? partsOf(line).label : WORDS[her.persona.language].conversation.picture("");
    return withWordsForPictures(message, text2);
  });
}

// src/dsh/turn/bridge.ts
var MARK = "ⓘ ";
var AI_NOTICE = "AI ";
var APP_WORDS = new RegExp(`^${MARK}${AI_NOTICE}[^\\n]*\\n\\n(?!${MARK})|(?:^|\\n\\n)${MARK}.*$`, "gs");
var PAGE_ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
var cameByBridge = (runtime, { session }, { source }) => !runtime.headless && !(runtime.audience.isShowing(session.id) && PAGE_ID.test(source.rpcId ?? ""));
var mayBeBridged = (runtime, { id: id2, turn }) => turn.bridged || !(runtime.headless || runtime.audience.isShowing(id2));
var isAiNotice = (text2) => text2.startsWith(AI_NOTICE);
function withAppWords(text2, words2) {
  const first = words2.find(isAiNotice);
  const rest = words2.filter((paragraph) => paragraph !== first);
  return [first && MARK + first, text2, ...rest.map((paragraph) => MARK + paragraph)].filter(Boolean).join("\n\n");
}
function withoutAppWords(message) {
  if (isHuman(message)) return isCommandText(textOf(message)) ? [] : [message];
  if (message.role !== "assistant" || textOf(message).search(APP_WORDS) < 0) return [message];
  const content = message.content.map((block) => block.type === "text" ? { ...block, text: block.text?.replace(APP_WORDS, "") } : block).filter(({ type, text: text2 }) => type !== "text" || text2);
  const { kind, provider, model } = message.source;
  return content.length > 0 ? [{ ...message, content, source: { kind, provider, model } }] : [];
}
function withCleanHistory(request) {
  const messages = request.messages.flatMap(withoutAppWords).filter((message, at, all) => {
    const before = all[at - 1];
    return !(before && isOurs(before) && isOurs(message) && textOf(before) === textOf(message));
  });
  return { ...request, messages };
}

// src/dsh/turn/care.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var TAKEN_WITHIN = 2 * SECOND;
function showNotices(runtime, chat, notices = []) {
  for (const text2 of new Set(notices)) {
    const isHelp = safely(() => text2 === helpLine(runtime.her.scene()), true);
    void runtime.notify(chat.agent, text2, { inText: mayBeBridged(runtime, chat), when: isHelp ? "soon" : "after" });
  }
}
function actOnDangerNote(runtime, chat, text2) {
  safely(() => {
    if (!soundsAlarm(text2)) return;
    showNotices(runtime, chat, raiseAlarm(runtime.her.state, runtime.her.scene()).result);
    runtime.inOrder(chat, (her) => her.change(raiseAlarm)).catch(warn);
  });
}
function registerQueuedCrises(runtime) {
  const { ctx } = runtime;
  const seen = /* @__PURE__ */ new Map();
  const crises = /* @__PURE__ */ new Set();
  const showHelpLine = (agent) => void runtime.notify(agent, helpLine(runtime.her.scene()), { when: "now" });
  function restartQueue(agent) {
    const { inbox } = agent;
    const first = [...inbox.nextStep, ...inbox.nextTurn].filter(({ id: id2 }) => crises.delete(id2));
    for (const message of first.toReversed()) if (inbox.remove(message.id)) putBack(agent, message);
    const last = inbox.nextTurn.at(-1);
    if (first.length > 0 && last) resend(agent, last, "followup");
  }
  async function readIfHeldUp(agent, message) {
    const { id: id2, reply, turn } = runtime.live(agent);
    const atWork = turn.toolsRan || reply?.guarded === false;
    if (!atWork) await sleep2(TAKEN_WITHIN, void 0, { ref: false });
    const text2 = textOf(message);
    if (!isQueued(agent, message) || runtime.closing.aborted || seen.get(message.id) === text2) return;
    seen.set(message.id, text2);
    if (!await seesDanger(runtime.her, text2, id2)) return;
    crises.add(message.id);
    showHelpLine(agent);
    if (agent.status === "idle") restartQueue(agent);
  }
  ctx.on("agent/inbox/inserted", ({ agent, message }) => {
    if (!isHuman(message) || isCommandText(textOf(message))) return;
    if (runtime.isHers(agent)) return void readIfHeldUp(agent, message).catch(warn);
    if (agent.session.header.origin !== "side" || !runtime.inScope(agent)) return;
    if (runtime.her.preview(textOf(message)).reading.signals.includes("distress")) showHelpLine(agent);
  });
  ctx.on("session/event", (_, { type, data: { id: id2 = "" } }) => {
    if (type === "user/message") for (const ids of [seen, crises]) ids.delete(id2);
  });
  ctx.on("tools/result", ({ agent }) => {
    if (!agent) return;
    for (const message of agent.inbox.nextTurn.filter(({ id: id2 }) => crises.has(id2))) resend(agent, message, "steer");
  });
  ctx.on("agent/status", ({ agent, status: status2 }) => {
    if (status2 === "idle" && !runtime.closing.aborted) queueMicrotask(() => safely(() => restartQueue(agent)));
  });
}

// src/dsh/turn/hearing.ts
function incoming(runtime, chat, message) {
  const text2 = textOf(message);
  const hasRunTools = () => eventsOf(chat.agent.session).some(
    ({ type, data }) => type === "tool/call" && runtime.isWorkTool(chat.agent, data.name ?? "")
  );
  const options = {
    chat: chat.id,
    zone: message.source.clientTimeZone,
    pictures: picturesIn(message),
    oneShot: runtime.headless,
    awaited: chat.turn.bridged,
    worked: !runtime.her.state.chats.some(({ id: id2 }) => id2 === chat.id) && hasRunTools()
  };
  return [text2.length > LONGEST_MESSAGE ? clip(text2, LONGEST_MESSAGE / 100) : text2, options];
}
function hear(runtime, chat, messages) {
  chat.lastMessageAt = Date.now();
  if (messages.some((message) => cameByBridge(runtime, chat.agent, message))) chat.turn.bridged = true;
  const arrivals = messages.map((message) => incoming(runtime, chat, message));
  const previews = arrivals.map((arrival) => safely(() => runtime.her.preview(...arrival)));
  const tooLong = messages.filter(
    (message, at) => textOf(message).length > LONGEST_MESSAGE && (!previews[at]?.work || runtime.onPreset(chat.agent))
  );
  const midWork = chat.turn.toolsRan ?? false;
  const work = midWork || previews.some((preview) => preview?.work ?? true);
  const needsNoCue = midWork && !previews.some((preview) => preview?.caring);
  const saved = runtime.inOrder(chat, async (her) => {
    const notices = [];
    try {
      if (tooLong.length > 0) {
        notices.push(runtime.say(TOO_LONG));
        await her.dispatch({ type: "withheld", keys: tooLong.map(({ id: id2 }) => id2) });
      }
      let last;
      for (const [text2, options] of arrivals) {
        last = await her.accept(text2, { byRule: midWork, ...options });
        notices.push(...last.notices);
      }
      if (!last || !(last.work || midWork || runtime.plain)) return void 0;
      return await composeAtOnce(runtime, chat, her, last, midWork);
    } catch (error) {
      notices.push(...previews.flatMap((preview) => preview?.notices ?? []));
      return replyAfterFault(runtime, error, work, needsNoCue ? "" : previews.at(-1)?.cue);
    } finally {
      const { offline } = runtime.home.settings;
      if (offline && !chat.hasOfflineLabel) notices.push(runtime.words.offline.label);
      chat.hasOfflineLabel = offline;
      showNotices(runtime, chat, notices);
      if (!work) runtime.showProblems(chat.agent);
    }
  });
  return { work, needsNoCue, saved };
}
async function composeAtOnce(runtime, chat, her, receipt2, midWork) {
  const { id: id2 } = receipt2;
  if (!receipt2.work && !midWork) await read(runtime, chat);
  const work = receipt2.work || her.isWork(chat.id);
  const isSmallTalk = midWork && !work && !her.status().inCare;
  const { cue, kind } = isSmallTalk ? { cue: "", kind: "work" } : await her.compose(id2);
  if (!midWork && (!work || runtime.home.settings.offline)) return { cue, kind, guarded: true, owed: { her, id: id2 } };
  const settled = runtime.inOrder(chat, async () => {
    if (!work) await her.tool(chat.id);
    await her.replied(id2, "");
  });
  settled.catch(warn);
  return { cue, kind: "work", guarded: false };
}
function replyAfterFault(runtime, error, work = false, cue = "") {
  runtime.fault = runtime.words.messageUnsaved(runtime.say(whyOf(error)));
  warn(runtime.fault);
  return { cue, kind: work ? "work" : "reply", guarded: !work };
}
async function read(runtime, chat) {
  chat.isReading = true;
  try {
    showNotices(runtime, chat, (await runtime.her.glance(chat.id, picturesOf(runtime, chat.agent)))?.notices);
  } catch (error) {
    chat.readingFaultedFor = chat.lastMessageAt;
    warn(error);
  }
  chat.isReading = false;
  runtime.wakeLoops();
}
function startReadingIfNeeded(runtime, chat) {
  const mayStart = !chat.isReading && chat.readingFaultedFor !== chat.lastMessageAt;
  if (mayStart && needsGlance(runtime.her, chat.id)) void read(runtime, chat);
}

// src/dsh/turn/lease.ts
import { createHash as createHash2, randomBytes } from "node:crypto";
import fs from "node:fs/promises";
import { join as join3 } from "node:path";
var LASTS = 5 * MINUTE;
async function takeLease(stateDir, chat) {
  const folder = join3(stateDir, "sending");
  const key = createHash2("sha256").update(chat).digest("hex").slice(0, 16);
  const mine = `${key}-${process.pid}-${Date.now()}-${randomBytes(4).toString("hex")}`;
  const clear = (name3) => remove(join3(folder, name3)).catch(() => {
  });
  try {
    await fs.mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
    await fs.writeFile(join3(folder, mine), "");
    for (const name3 of await fs.readdir(folder)) {
      const [other, pid, at] = name3.split("-");
      if (other !== key || name3 === mine) continue;
      const held = Number(pid) !== process.pid && Math.abs(Date.now() - Number(at)) < LASTS && isRunning(Number(pid));
      await clear(held ? mine : name3);
      if (held) return void 0;
    }
  } catch {
  }
  return () => clear(mine);
}

// src/dsh/turn/outcomes.ts
var plainLineOf = (owed) => safely(() => owed?.her.plainLine(owed.id));
async function saveAnswered(runtime, chat, id2, save) {
  try {
    return await save();
  } catch (error) {
    chat.unsaved = { id: id2, answered: true, save };
    runtime.fault = runtime.words.replyUnsaved(runtime.say(whyOf(error)));
    return warn(error);
  }
}
function saveFailure(runtime, chat, { her, id: id2 }, cause) {
  const save = () => runtime.plain ? her.stop(chat.id) : her.failed(id2, cause);
  return save().catch((error) => {
    chat.unsaved = { id: id2, answered: false, save };
    warn(error);
  });
}
var inWords = (runtime, cause) => runtime.say(causeInWords(cause));
function saveUnsaved(runtime, chat) {
  return runtime.inOrder(chat, async (her) => {
    const { unsaved } = chat;
    if (her.owed().some(({ id: id2 }) => id2 === unsaved?.id)) await unsaved?.save();
    if (chat.unsaved === unsaved) chat.unsaved = void 0;
  });
}
async function takePlainLine(runtime, chat, owed) {
  const line = plainLineOf(owed);
  if (!line) return void 0;
  await saveAnswered(runtime, chat, owed.id, () => owed.her.sendAsIs(owed.id, line));
  runtime.said(chat.id, line.split("\n"));
  return line;
}
async function remindByNotice(runtime, chat, owed) {
  const line = await takePlainLine(runtime, chat, owed);
  if (line) void runtime.notify(chat.agent, line, { inText: chat.turn.bridged, when: "now" });
  return line !== void 0;
}
async function remindOrFail(runtime, chat, owed, cause) {
  if (!await remindByNotice(runtime, chat, owed)) await saveFailure(runtime, chat, owed, cause);
}
function saveWorkFailure(runtime, chat, cause) {
  return runtime.inOrder(chat, async (her) => {
    if (!runtime.headless && her.isWork(chat.id)) await her.dispatch({ type: "workFailed", chat: chat.id, cause });
  });
}
function turnEnded(runtime, chat, ending) {
  const { agent, unlogged } = chat;
  chat.turn = {};
  chat.keepClaims(() => false);
  if (chat.queuedCue && ending?.kind === "completed") return;
  const { owed, guarded, release } = chat.takeReply() ?? {};
  const [aborted, failed] = [ending?.kind === "aborted", ending?.kind === "error"];
  const cause = causeOfFailure(ending?.error ?? {});
  const releaseAfter = (save) => void save.catch(warn).then(release);
  if (aborted && ending?.reason?.kind === "user" && runtime.isHers(agent)) {
    const dropped = runtime.her.isWork(chat.id) ? [] : unlogged.toReversed();
    for (const message of dropped) queueMicrotask(() => safely(() => putBack(agent, message)));
    releaseAfter(runtime.inOrder(chat, (her) => her.stop(chat.id)));
  } else if (aborted || !owed) {
    if (failed && runtime.isHers(agent)) saveWorkFailure(runtime, chat, cause).catch(warn);
    release?.();
  } else if (!guarded && !failed) {
    releaseAfter(
      runtime.inOrder(chat, () => saveAnswered(runtime, chat, owed.id, () => owed.her.sendAsIs(owed.id, "")))
    );
  } else {
    releaseAfter(runtime.inOrder(chat, () => remindOrFail(runtime, chat, owed, cause)));
  }
}
function registerOutcomes(runtime) {
  const { ctx } = runtime;
  ctx.on("session/event", (session, { type, data }) => {
    const chat = ["user/message", "turn/end", "compaction/end"].includes(type) && runtime.liveChat(session.id);
    if (!chat) return;
    if (type === "user/message") chat.keepClaims(({ id: id2 }) => id2 !== data.id);
    else if (type === "turn/end") turnEnded(runtime, chat, data.reason);
    else if (data.error === void 0) runtime.inOrder(chat, (her) => her.compacted(chat.id)).catch(warn);
  });
  ctx.on("agent/status", ({ agent, status: status2 }) => {
    if (status2 !== "idle") return;
    const chat = runtime.live(agent);
    const { signal } = chat.turn;
    if (signal) turnEnded(runtime, chat, { kind: signal.aborted ? "aborted" : "error", reason: signal.reason });
    runtime.announcer.showHeld((other) => other === agent);
  });
  ctx.on("tools/result", ({ agent, name: name3, parent }, result) => {
    if (!agent || parent !== void 0 || !runtime.isWorkTool(agent, name3) || !runtime.isHers(agent)) return;
    const chat = runtime.live(agent);
    chat.turn.toolsRan = true;
    runtime.inOrder(chat, (her) => her.tool(chat.id, !result.isError)).catch(warn);
  });
}

// src/dsh/turn/delivery.ts
var BURST_WINDOW = 2 * SECOND;
var REMINDER_WAITS = 15 * SECOND;
var debtOf = (runtime, chat) => runtime.her.owed().find((debt) => debt.chat === chat.id && debt.id !== chat.unsaved?.id);
function timeLeft(runtime, chat, { kind, held, dueAt, failures }) {
  const spare = kind === "reply" && !held && !failures ? Math.max(0, dueAt - chat.lastMessageAt - BURST_WINDOW) : 0;
  return dueAt - Math.min(runtime.latency ?? 0, spare) - Date.now();
}
function cueMessage(runtime, chat, { cue, kind }) {
  const time = safely(() => [clockText(runtime.her.scene().minute)], []);
  const text2 = [chat.introduction, cue || runtime.modelWords.noCue].filter(Boolean).join("\n\n");
  chat.introduction = void 0;
  return ourMessage(chat.agent, text2, [runtime.her.persona.name, ...time].join(" · "), kind);
}
function sendCue(runtime, chat, reply, send) {
  chat.sendCue(reply, cueMessage(runtime, chat, reply), send);
}
function deliver(runtime, chat, send, wanted) {
  const isWanted = () => wanted() && !runtime.closing.aborted && (send === "notice" || !chat.reply);
  const due = () => {
    const debt = isWanted() ? debtOf(runtime, chat) : void 0;
    return debt && timeLeft(runtime, chat, debt) <= 0 ? debt : void 0;
  };
  return runtime.inOrder(chat, async (her) => {
    const debt = due();
    if (debt?.kind === "reply" && send !== "notice") {
      startReadingIfNeeded(runtime, chat);
      if (chat.isReading) return;
    }
    const giveUpLease = debt && await takeLease(runtime.home.stateDir, chat.id);
    if (!giveUpLease) return;
    const release = () => runtime.track(giveUpLease());
    const owed = { her, id: debt.id };
    let reply;
    try {
      await her.refresh();
      if (due()?.id !== debt.id) return;
      if (send === "notice") return void await remindByNotice(runtime, chat, owed);
      const { cue, kind, work, stale } = await her.compose(debt.id);
      if (!stale && isWanted()) reply = { cue, kind, guarded: !work, owed, release };
      else if (!stale) await her.compacted(chat.id);
    } catch (error) {
      const fallback = replyAfterFault(runtime, error);
      if (debt.kind !== "reply") await remindOrFail(runtime, chat, owed, "unsaved");
      else if (isWanted()) reply = { owed, release, ...fallback };
    } finally {
      if (!reply) release();
    }
    safely(() => reply && send !== "notice" && sendCue(runtime, chat, reply, send));
  });
}
async function deliverBetweenTurns(runtime, chat, debt) {
  const { agent } = chat;
  if (chat.unsaved) await saveUnsaved(runtime, chat);
  if (timeLeft(runtime, chat, debt) > 0) return;
  const isFree = () => !runtime.plain && agent.status === "idle" && runtime.isHers(agent);
  if (isFree()) {
    if (chat.queuedCue && agent.inbox.nextTurn.length === 0) chat.finish();
    await runtime.announcer.logged();
    return deliver(runtime, chat, "followup", isFree);
  }
  const isBlocked = () => !chat.parked && !chat.reply?.guarded;
  const isLate = runtime.plain || Date.now() - debt.dueAt >= REMINDER_WAITS;
  if (isLate && isBlocked() && plainLineOf({ her: runtime.her, id: debt.id }))
    await deliver(runtime, chat, "notice", isBlocked);
}
function registerDelivery(runtime) {
  const finder = new ChatFinder(runtime);
  runtime.ctx.on("agent/created", () => runtime.wakeLoops());
  runtime.repeat(POLL, async () => {
    runtime.announcer.showHeld(({ status: status2 }) => status2 !== "running");
    await runtime.home.refresh();
    if (runtime.headless || runtime.closing.aborted) return;
    const unread = /* @__PURE__ */ new Set();
    const debts = await runDue(runtime.her, {
      mayTextFirst: !runtime.plain,
      read(id2, at) {
        if (at > Date.now()) return;
        unread.add(id2);
        const chat = runtime.liveChat(id2);
        if (chat) startReadingIfNeeded(runtime, chat);
      },
      async deliver(debt) {
        const agent = finder.agentFor(debt, unread.has(debt.chat));
        if (agent) await deliverBetweenTurns(runtime, runtime.live(agent), debt);
      }
    });
    finder.forgetAllBut(debts);
  });
}

// src/dsh/turn/retry.ts
var WORK_HANGS_AFTER = MINUTE;
var hangs = (chat) => chat?.silentSince !== void 0 && Date.now() - chat.silentSince >= WORK_HANGS_AFTER;
var failedWorkIn = ({ her }, id2) => chatOf(her.state.chats, id2).failedWork;
function troubleIn(runtime, id2) {
  const chat = runtime.liveChat(id2);
  if (hangs(chat)) return { cause: causeInWords("timeout") };
  const failedWork = failedWorkIn(runtime, id2);
  if (failedWork) return chat?.agent.status === "running" ? void 0 : { cause: causeInWords(failedWork) };
  const debt = runtime.presence(id2) === "waiting" ? runtime.replyOwed(id2) : void 0;
  if (debt && chat?.unsaved?.id === debt.id) return { cause: causeInWords("unsaved") };
  return debt?.failures ? { cause: causeInWords(debt.cause), retryAt: debt.dueAt } : void 0;
}
async function stopHanging(chat) {
  if (!chat || !hangs(chat)) return false;
  chat.agent.cancel({ kind: "user" }, { keepInbox: true });
  await chat.agent.whenIdle();
  return true;
}
async function retry(runtime, id2) {
  const agent = await reopen(runtime, id2);
  const chat = agent && runtime.live(agent);
  const hung = await stopHanging(chat);
  if (chat?.unsaved?.answered === false) chat.unsaved = void 0;
  await runtime.inOrder(chat, async (her) => {
    if (chat?.agent.status === "idle" && (hung || failedWorkIn(runtime, id2))) {
      await her.dispatch({ type: "workFailed", chat: id2 });
      const cue = bareCue(her.state, { signals: [], work: true }, her.scene());
      sendCue(runtime, chat, { cue, kind: "work", guarded: false }, "followup");
    } else if (runtime.replyOwed(id2)?.failures) await her.redo(id2);
  });
  runtime.wakeLoops();
}
async function drop(runtime, id2) {
  const chat = runtime.liveChat(id2);
  await stopHanging(chat);
  await runtime.inOrder(chat, (her) => her.stop(id2));
  chat?.cutReply();
  runtime.wakeLoops();
}

// src/dsh/commands/chat.ts
function whyAbsent({ runtime, agent, says }) {
  if (!isRoot(agent)) return says.whyAbsent.subagent;
  if (!runtime.inScope(agent)) return says.whyAbsent.outOfScope;
  return runtime.isHers(agent) ? void 0 : says.whyAbsent.off;
}
function refuseIfAbsent(call) {
  const why = whyAbsent(call);
  if (why) throw refusal(call.words.punctuation.field(call.says.absent(call.her.persona.name), why));
}
function status(call) {
  const { runtime, home, her, agent, says, remote } = call;
  const chat = agent.session.id;
  const [absent, work, trouble] = [whyAbsent(call), her.isWork(chat), troubleIn(runtime, chat)];
  const { name: name3, quiet } = her.status();
  const title = absent ? says.absent(name3) : work ? says.working(name3) : headline(her);
  const problems = [...home.problems, ...runtime.fault ? [runtime.fault] : []].map(
    (problem) => remote ? problem.replaceAll(home.stateDir, "…") : problem
  );
  return [
    title + (problems.length > 0 ? says.problemCount(problems.length) : ""),
    says.thisChat(absent ?? says.chatIs[work ? "work" : runtime.presence(chat)]),
    ...trouble ? says.cannotAnswer(runtime.say(trouble.cause)) : [],
    ...statusLines(her),
    quiet && !absent && !work && !trouble && says.toEndWait,
    home.tuning && says.tuningIsOn,
    !remote && says.dataFolder(home.stateDir),
    ...runtime.phone.status(),
    ...selfCheck(runtime),
    ...section(says.problems, problems)
  ];
}
var reset2 = (call) => call.runtime.inOrder(call.runtime.live(call.agent), () => reset(call));
async function on(call) {
  const { runtime, home, her, agent, says } = call;
  if (!isRoot(agent) || !runtime.inScope(agent)) refuseIfAbsent(call);
  const wasOn = runtime.isHers(agent);
  await home.setOn(agent.session.id, true);
  return says.switchedOn(her.persona.name, wasOn);
}
async function off({ runtime, home, agent, says }) {
  const chat = runtime.live(agent);
  await home.setOn(chat.id, false);
  chat.cutReply();
  const dropped = await runtime.inOrder(chat, (her) => her.change((state) => leaveChat(state, chat.id)));
  return says.switchedOff(dropped);
}
async function retryIfFailed({ runtime, agent, says }) {
  const trouble = troubleIn(runtime, agent.session.id);
  if (!trouble) return void 0;
  await retry(runtime, agent.session.id);
  return [says.retrying, says.before(runtime.say(trouble.cause))];
}
async function wake2(call) {
  const { runtime, agent } = call;
  return await retryIfFailed(call) ?? runtime.inOrder(runtime.live(agent), () => wake(call));
}
async function redo(call) {
  const { runtime, her, agent, says } = call;
  const chat = runtime.live(agent);
  refuseIfAbsent(call);
  const retrying = await retryIfFailed(call);
  if (retrying) return retrying;
  if (runtime.plain) throw refusal(says.cannotRedo.plain);
  if (her.isWork(chat.id)) throw refusal(says.cannotRedo.work);
  if (await runtime.inOrder(chat, () => her.redo(chat.id))) return says.redoing(her.persona.name);
  throw refusal(runtime.presence(chat.id) === "idle" ? says.cannotRedo.nothing : says.cannotRedo.busy);
}
async function role(call) {
  const output = await COMMON_COMMANDS.role(call);
  return call.runtime.her === call.her ? output : [...[output].flat(), call.says.startNewChat];
}

// src/dsh/commands/erase.ts
var eraseAndStop = destroys({}, async (_, { her, home, runtime }) => {
  const writing = her.owed().flatMap(({ chat }) => runtime.agentOf(chat) ?? []);
  await home.erase();
  for (const agent of writing) runtime.live(agent).cutReply();
  await runtime.phone.erase();
});

// src/dsh/commands/data.ts
var OVERWRITE = anyLanguage(({ commands }) => commands.overwrite);
async function importCommand(call) {
  const { runtime, agent, input, words: words2, says } = call;
  const typed2 = input.replace(OVERWRITE, "");
  if (!unquoted(typed2)) throw refusal(says.whichFile);
  const path = resolvePath(unquoted(typed2), agent.session.header.cwd);
  const { imported, conflict, offer: offer2 } = await operations.importFile.run({ path, overwrite: typed2 !== input }, call);
  if (offer2) throw refusal(words2.imports.mustChoose(offer2.chats.length), words2.imports.onThePage);
  if (!imported) throw refusal(conflict, says.toOverwrite(typed2));
  if (imported.added) return `${importReport(imported)}
${words2.imports.digestOnThePage}`;
  return importReport(imported) + (imported.id === runtime.her.persona.id ? "" : `
${says.toSwitchTo(imported.id)}`);
}
var exportCommand = async ({ her, home, says }) => says.exported(await saveExport(her, home.stateDir));
function whatEraseKeeps({ her, words: words2, says }) {
  const reminders = her.agenda().flatMap((item) => item.kind === "reminder" ? agendaText(item, words2) : []);
  return [says.notErased, ...section(says.remindersStay, reminders)];
}
async function erase(call) {
  const { her, home, input, words: words2, says } = call;
  const { name: name3, persona, memories, turn } = her.status();
  if (!input) {
    const exports = await exportsOf(home.stateDir, persona);
    return says.eraseWarning(name3, memories, turn, exports.length, whatEraseKeeps(call));
  }
  if (!match(input, "erase")) throw refusal(says.notConfirmed);
  await eraseAndStop.run({}, call);
  return [...says.erased(name3, whatEraseKeeps(call)), ...section(words2.punctuation.field(says.note), home.problems)];
}

// src/dsh/per-chat.ts
function perChat({ ctx }) {
  const chats = /* @__PURE__ */ new Map();
  ctx.on("agent/disposed", ({ agent }) => void chats.delete(agent));
  ctx.effect(() => () => {
    for (const held of chats.values()) for (const remove2 of held.values()) remove2?.();
    chats.clear();
  });
  return (agent, key, wanted, add) => {
    const held = chats.get(agent) ?? /* @__PURE__ */ new Map();
    const remove2 = held.get(key);
    if (wanted === (remove2 !== void 0)) return;
    remove2?.();
    chats.set(agent, held.set(key, wanted ? add() : void 0));
  };
}

// src/dsh/tools.ts
var axesText = ({ axes }, says) => says.axes(axes.map(({ key, zh }) => ({ key, name: quote(zh).replace(/[{}]/g, "") })));
var tool = ({ input, run }, describe, answer2) => ({
  schema: input.schema,
  describe,
  async call(args, her, says) {
    const given = input.parse(args);
    return answer2(says, await run(given, { her, by: "command" }), given);
  }
});
var TOOLS = {
  emotion: tool(
    operations.nudgeEmotion,
    (says, defs) => says.nudge(axesText(defs, says)),
    (says, levels) => says.nudged(levels.map(({ key, value }) => `${key} ${Math.round(value)}`))
  ),
  emotion_axis: tool(
    operations.tuneAxis,
    (says) => says.axis,
    (says, defs, { key, remove: remove2 = false }) => says.axisEdited(key, remove2, axesText(defs, says))
  ),
  emotion_distill: tool(
    operations.distillEmotions,
    (says) => says.distill,
    (says, defs) => says.distilled(["rules", "links", "events", "combos"].map((part) => `${part} ${defs[part].length}`))
  )
};
function definition(runtime, name3, { schema, describe, call }) {
  const says = () => WORDS[runtime.her.persona.language].tuning;
  return {
    name: name3,
    get description() {
      return describe(says(), runtime.her.persona.emotions);
    },
    // The host refuses a schema that holds `undefined`.
    parameters: JSON.parse(JSON.stringify(schema)),
    output: { schema: { type: "string" }, render: (_, text2) => [{ type: "text", text: text2 }] },
    async execute(args, { agent }) {
      if (!agent || !runtime.home.tuning || !runtime.isHers(agent)) throw new Error(says().notHere);
      try {
        return await runtime.inOrder(runtime.live(agent), (her) => call(args, her, says()));
      } catch (cause) {
        throw new Error(whyOf(cause)[runtime.her.persona.language], { cause });
      }
    }
  };
}
function takenTools(runtime) {
  const isTaken = (name3) => safely(() => !!runtime.ctx.get("tools")?.get(name3), false);
  return Object.keys(TOOLS).filter(isTaken);
}
function registerTools(runtime) {
  const { ctx, home, ownTools } = runtime;
  const keep = perChat(runtime);
  for (const name3 of Object.keys(TOOLS)) ownTools.add(name3);
  ctx.on("agent/inbox/claimed", ({ agent }) => {
    const taken = takenTools(runtime);
    for (const [name3, each] of Object.entries(TOOLS)) {
      const free = !taken.includes(name3);
      if (free) ownTools.add(name3);
      else ownTools.delete(name3);
      const wanted = free && home.tuning && runtime.isHers(agent);
      keep(agent, name3, wanted, () => agent.ctx.get("tools")?.register(definition(runtime, name3, each)));
    }
  });
}

// src/dsh/commands/tune.ts
async function tune(call) {
  const { runtime, home, her, input, words: words2, says } = call;
  if (input) await home.setTuning(choose(call, input, "switch") === "on");
  const levels = emotionsAt(her.state.emotions, her.scene());
  const each = levels.map(({ key, zh, value }) => says.emotion(zh, key, Math.round(value)));
  const emotions = says.emotions(words2.punctuation.series(each));
  if (!home.tuning) return says.tuningOff(emotions);
  return says.tuningOn(emotions, `persona/${her.persona.id}.emotions.json`, home.settings.offline, takenTools(runtime));
}

// src/dsh/commands/index.ts
var COMMANDS = {
  ...COMMON_COMMANDS,
  ...chat_exports,
  tune,
  import: importCommand,
  export: exportCommand,
  erase
};
var COMMAND_NAMES = Object.keys(WORDS[DEFAULT_LANGUAGE].commands.descriptions);
var LOCAL = ["tune", "import", "export", "erase"];
var LANGUAGE_CHECK = 3 * SECOND;
async function runCommand(runtime, name3, agent, rawInput, remote = false) {
  function run(call) {
    if (remote && LOCAL.includes(name3)) throw refusal(call.says.onlyLocal(`/${PREFIX}${name3}`));
    return COMMANDS[name3]({ ...call, runtime, agent, remote });
  }
  const result = await execute({ home: runtime.home, chat: agent.session.id, warn }, name3, rawInput, run);
  runtime.wakeLoops();
  return result;
}
async function runTyped(runtime, agent, text2, { remote = false } = {}) {
  const words2 = wordsOf(runtime.her);
  const says = words2.commands;
  if (!runtime.home.settings.registerCommands) return { kind: "error", text: says.disabled };
  const { name: name3 = "", input = "", isPrefixRight } = parseTyped(text2) ?? {};
  const known = COMMAND_NAMES.find((each) => each === name3);
  if (known && isPrefixRight) return runCommand(runtime, known, agent, input, remote);
  const offered = COMMAND_NAMES.filter((each) => !(remote && LOCAL.includes(each)));
  const menu = offered.map((each) => [each, says.descriptions[each]]);
  if ((name3 === "" || name3 === "help") && !input.trim()) return { kind: "success", text: helpText(menu, words2) };
  return { kind: "error", text: unknownText(text2, name3, offered, words2) };
}
function definition2(runtime, name3) {
  const words2 = wordsOf(runtime.her);
  const hint = hintOf(name3, words2);
  return {
    name: PREFIX + name3,
    description: words2.commands.descriptions[name3],
    ...hint && { input: { hint } },
    handler({ agent, rawInput }) {
      const result = runCommand(runtime, name3, agent, rawInput);
      runtime.track(result);
      return result;
    }
  };
}
function keepRegistered(runtime, { commands }) {
  const register = (name3) => safely(() => commands.register(definition2(runtime, name3)));
  let words2 = wordsOf(runtime.her);
  let removers = COMMAND_NAMES.map(register);
  function followLanguage() {
    if (words2 === wordsOf(runtime.her)) return;
    for (const remove2 of removers) remove2?.();
    words2 = wordsOf(runtime.her);
    removers = COMMAND_NAMES.map(register);
  }
  const timer = setInterval(() => safely(followLanguage), LANGUAGE_CHECK).unref();
  return () => clearInterval(timer);
}
function registerCommands(runtime) {
  const { registerCommands: registerCommands2, enableRoleAlias } = runtime.home.settings;
  if (!registerCommands2) return;
  runtime.ctx.inject(["commands"], (scope) => {
    scope.effect(() => keepRegistered(runtime, scope));
    if (enableRoleAlias) registerAlias(runtime, scope, { ...definition2(runtime, "role"), name: "role" });
  });
}

// src/dsh/chunks.ts
var STOP = { type: "finish", reason: { kind: "stop" } };
var CAPPED = { type: "finish", reason: { kind: "max-tokens" } };
var silence = (usage, finish = STOP) => usage ? [{ type: "usage", usage }, finish] : [finish];
var failing = (failure2, usage) => silence(usage, { type: "finish", reason: { kind: "error", failure: failure2 } });
var textBlock = (text2, index) => [
  { type: "block-start", index, blockType: "text" },
  { type: "text-delta", index, text: text2 },
  { type: "block-end", index, block: { type: "text", text: text2 } }
];
var saying = (text2) => [...textBlock(text2, 0), STOP];
async function* streamOf(chunks) {
  yield* chunks;
}
var finishOf = (chunks) => chunks.find((chunk) => chunk.type === "finish") ?? STOP;
var failureIn = (chunks) => finishOf(chunks).reason.failure;
var textIn = (chunks) => chunks.flatMap((chunk) => chunk.type === "block-end" && chunk.block.type === "text" ? [chunk.block.text ?? ""] : []).join("\n");
function toolCalledBy(chunk) {
  if (chunk.type === "tool-call-delta") return chunk.name;
  return chunk.type === "block-end" && chunk.block.type === "tool-call" ? chunk.block.name : void 0;
}
function addUsage(a, b) {
  if (!a || !b) return a ?? b;
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, (a[key] ?? 0) + (b[key] ?? 0)]));
}
var usageIn = (chunks) => chunks.findLast((chunk) => chunk.type === "usage")?.usage;
function rewritten(chunks, text2, usage) {
  const texts = chunks.flatMap(
    (chunk) => chunk.type === "block-start" && chunk.blockType === "text" ? [chunk.index] : []
  );
  const index = texts[0] ?? chunks.length;
  const block = text2 ? textBlock(text2, index) : [];
  const body = chunks.flatMap((chunk) => {
    if (!("index" in chunk)) return [];
    if (!texts.includes(chunk.index)) return [chunk];
    return chunk.type === "block-start" && chunk.index === index ? block : [];
  });
  return [...body, ...texts.length > 0 ? [] : block, ...silence(usage, finishOf(chunks))];
}
var wasCapped = (chunks) => finishOf(chunks).reason.kind === CAPPED.reason.kind;
function cutShort(chunks) {
  const open = /* @__PURE__ */ new Map();
  for (const chunk of chunks) {
    if (chunk.type === "block-start") open.set(chunk.index, { type: chunk.blockType, text: "" });
    else if (chunk.type === "block-end") open.delete(chunk.index);
    else if ("text" in chunk) {
      const block = open.get(chunk.index);
      if (block) block.text += chunk.text;
    }
  }
  return [...chunks, ...[...open].map(([index, block]) => ({ type: "block-end", index, block })), CAPPED];
}

// src/dsh/model.ts
var PURPOSE_PREFIX = "mianmian-";
var NO_THINKING = "off";
var ROOM_TO_THINK = 2e3;
var REPLY_TOKENS = { plain: 4e3, thinking: 8e3 };
var MOST_CHARACTERS_A_TOKEN = 5;
var LEAST_WAIT = 5 * SECOND;
var ownRequests = /* @__PURE__ */ new WeakSet();
var isSideCall = ({ purpose }) => purpose?.startsWith(PURPOSE_PREFIX) ?? false;
function callModel(ctx, request) {
  const llm = ctx.get("llm");
  if (!llm) throw new Error("The host has no llm service");
  ownRequests.add(request);
  return llm.stream(request);
}
async function effortsOf(ctx, route2, signal) {
  const info = await ctx.get("llm")?.resolveModelInfo(route2.provider, route2.model, signal);
  return info?.reasoning?.efforts.map(({ id: id2 }) => id2) ?? [];
}
async function wholeAnswer(ctx, request, limits) {
  if (limits.signals.some((signal) => signal?.aborted)) return void 0;
  const call = new AbortController();
  const thinks = request.reasoningEffort && request.reasoningEffort !== NO_THINKING;
  const maxTokens = Math.min(request.maxTokens ?? Infinity, thinks ? REPLY_TOKENS.thinking : REPLY_TOKENS.plain);
  const began = performance.now();
  let lastChunkAt = Date.now();
  let watch;
  async function read2() {
    const chunks = [];
    let room = maxTokens * MOST_CHARACTERS_A_TOKEN;
    for await (const chunk of callModel(ctx, { ...request, maxTokens, signal: call.signal })) {
      if (call.signal.aborted) return void 0;
      lastChunkAt = Date.now();
      if ("text" in chunk) room -= chunk.text.length;
      if (room < 0) return cutShort(chunks);
      chunks.push(chunk);
    }
    const message = textIn(chunks);
    const canned = !failureIn(chunks) && !chunks.some(toolCalledBy) && cannedKind(message);
    return canned ? failing({ code: canned === "busy" ? "SERVER" : "CONTENT_REFUSED", message }) : chunks;
  }
  const interrupted = new Promise((resolve) => {
    for (const signal of limits.signals)
      signal?.addEventListener("abort", () => resolve(void 0), { signal: call.signal });
    watch = setInterval(() => {
      const message = limits.timedOut(lastChunkAt);
      if (message && performance.now() - began >= LEAST_WAIT) resolve(failing({ code: "NO_ANSWER", message }));
    }, SECOND / 2);
  });
  return Promise.race([read2(), interrupted]).finally(() => {
    clearInterval(watch);
    call.abort();
  });
}
async function imageBlocks(ctx, route2, pictures, signal) {
  const unsupported = new ModelError({ code: "UNSUPPORTED_CONTENT", message: "The model cannot be given this picture" });
  const store = ctx.get("attachments");
  const info = await ctx.get("llm")?.resolveModelInfo(route2.provider, route2.model, signal);
  if (!store || info?.inputModalities?.includes("image") === false) throw unsupported;
  const saved = await Promise.all(
    pictures.map(({ type, bytes }) => store.saveImage({ data: bytes, mediaType: type }))
  ).catch(() => Promise.reject(unsupported));
  return saved.map((attachment) => ({ type: "image", attachment }));
}
var hostSearch = (ctx) => async (query2, signal) => {
  const { content, sources = [] } = await ctx.get("web")?.search({ query: query2, maxResults: 5 }, signal) ?? {};
  const pages = sources.map(
    ({ title, publishedAt, summary, snippet }) => [title, publishedAt, summary || snippet].join(" ")
  );
  return content ? [content, ...pages] : pages;
};
function hostModel(ctx) {
  function chosenFor(chat) {
    const agent = chat === void 0 ? void 0 : ctx.get("agents")?.get(chat);
    return agent?.session.requestHeader?.()?.config ?? ctx.get("agentDefaultModel")?.currentSelection();
  }
  const model = async ({ purpose, system, messages, maxTokens, signal, chat }) => {
    const chosen = chosenFor(chat);
    if (!chosen) throw new Error("The host has no model");
    const route2 = { provider: chosen.provider, model: chosen.model };
    const efforts = await effortsOf(ctx, route2, signal);
    const reasoningEffort = efforts.includes(NO_THINKING) ? NO_THINKING : efforts[0];
    const stream = callModel(ctx, {
      system,
      signal,
      purpose: PURPOSE_PREFIX + purpose,
      maxTokens: maxTokens + (reasoningEffort && reasoningEffort !== NO_THINKING ? ROOM_TO_THINK : 0),
      messages: await Promise.all(
        messages.map(async ({ role: role2, content, pictures }) => {
          const message = textMessage(role2, content, role2 === "user" ? { kind: "user" } : { kind: "model", ...route2 });
          return pictures ? { ...message, content: [...message.content, ...await imageBlocks(ctx, route2, pictures, signal)] } : message;
        })
      ),
      ...route2,
      ...reasoningEffort && { reasoningEffort }
    });
    const chunks = [];
    for await (const chunk of stream) if (!("text" in chunk)) chunks.push(chunk);
    const failure2 = failureIn(chunks);
    if (failure2) throw new ModelError(failure2);
    const used = usageIn(chunks);
    const usage = used && {
      input: (used.inputTokens ?? 0) + (used.cacheWriteTokens ?? 0),
      cached: used.cacheReadTokens ?? 0,
      output: used.outputTokens ?? 0
    };
    return { text: textIn(chunks), usage };
  };
  return Object.assign(model, { provider: (chat) => chosenFor(chat)?.provider });
}

// src/dsh/preset-entry.ts
import { readFile } from "node:fs/promises";
import { join as join4 } from "node:path";
var PLUGINS = [
  {
    id: "compaction",
    name: "cordis:group",
    group: true,
    isolate: { compaction: true },
    config: [
      { id: "compaction-basic", name: "@deepseek-ai/dsh-compaction-basic" },
      { id: "command-compact", name: "@deepseek-ai/dsh-command-compact" }
    ]
  }
];
var FIRST_LABEL = { name: "绵绵", description: WORDS.zh.dsh.presetDescription };
var LOOK_EVERY = 2 * SECOND;
var sameLabel = (a, b) => isRecord(a) && isRecord(b) && a.name === b.name && a.description === b.description;
var asYaml = (value) => `${JSON.stringify(value, null, 2)}
`;
function isAsWritten(text2) {
  try {
    const label = JSON.parse(text2);
    return sameLabel(label, label.written ?? FIRST_LABEL);
  } catch {
    return false;
  }
}
async function writeFolder(folder, label) {
  const [labelFile, rowsFile] = [join4(folder, "preset.yml"), join4(folder, "agent.cordis.yml")];
  const [before, after] = [await ifThere(readFile(labelFile, "utf8")), asYaml({ ...label, written: label })];
  if (before === void 0 || before !== after && isAsWritten(before)) await writeAtomically(labelFile, after);
  if (!await ifThere(readFile(rowsFile))) await writeAtomically(rowsFile, asYaml(PLUGINS));
}
async function offer(presets, label) {
  if (!presets.register) {
    const root = presets.roots?.find(({ trust }) => trust === "user");
    if (!root) throw new Error("DSH has no folder for presets");
    return void await writeFolder(join4(root.path, PRESET_ID), label);
  }
  const withdraw = await presets.register({ id: PRESET_ID, ...label, plugins: PLUGINS });
  const entry = await presets.resolve?.(PRESET_ID).catch(() => void 0);
  if (!entry?.broken) return withdraw;
  await withdraw?.();
  return presets.register({ id: PRESET_ID, ...label, plugins: [] });
}
var labelOf = ({ her, words: words2 }) => ({ name: her.persona.name, description: words2.presetDescription });
function registerPresetEntry(runtime) {
  const done = (error) => {
    runtime.seams.note("preset", error ? "failed" : "worked");
    if (error) warn(`preset: ${causeOf(error)}`);
  };
  let wanted = labelOf(runtime);
  let renew = () => {
  };
  runtime.ctx.inject(["agentPresets"], (scope) => {
    let offered = Promise.resolve(void 0);
    const withdrawn = () => offered.then((withdraw) => withdraw?.());
    renew = () => {
      const offering = withdrawn().then(() => offer(scope.agentPresets, wanted));
      offering.then(() => done(), done);
      offered = offering.catch(() => void 0);
    };
    renew();
    scope.effect(() => () => {
      renew = () => {
      };
      return withdrawn().catch(warn);
    });
  });
  runtime.repeat(LOOK_EVERY, async () => {
    const label = labelOf(runtime);
    if (sameLabel(label, wanted)) return;
    wanted = label;
    renew();
  });
}

// src/dsh/prompt.ts
var SECTION_PREFIX = "mianmian:";
var ORDER = 50;
var NONE = { mianmian_persona: "", mianmian_runtime: "" };
function variables(runtime, agent) {
  return safely(() => {
    if (!agent || !runtime.isHers(agent)) return NONE;
    const { her } = runtime;
    const chat = runtime.live(agent);
    const next = chat.unheard.at(-1);
    const { persona, standing } = her.sections(chat.id, next && her.preview(...incoming(runtime, chat, next)));
    runtime.seams.note("prompt", "worked");
    const cue = runtime.plain ? chat.plainCue : "";
    return { mianmian_persona: persona, mianmian_runtime: cue ? `${standing}

${cue}` : standing };
  }, NONE);
}
async function hearPlainly(runtime, agent) {
  if (!runtime.plain || !safely(() => runtime.isHers(agent))) return false;
  const chat = runtime.live(agent);
  const messages = chat.unheard.splice(0).filter((message) => !isCommandText(textOf(message)));
  if (messages.length === 0) return false;
  const reply = await hear(runtime, chat, messages).saved;
  chat.plainCue = reply?.cue ?? "";
  if (reply) chat.answer(reply);
  return true;
}
function registerPrompt(runtime) {
  const { ctx } = runtime;
  for (const [index, part] of ["persona", "runtime"].entries()) {
    const variable = `mianmian_${part}`;
    ctx.systemPrompt.variable(variable, ({ agent }) => variables(runtime, agent)[variable]);
    ctx.systemPrompt.section({ name: SECTION_PREFIX + part, order: ORDER + index, text: `{{${variable}}}` });
  }
  ctx.on("system-prompt/assemble", async (_, { agent }, next) => {
    const assembly = await next();
    if (!agent || !await hearPlainly(runtime, agent)) return assembly;
    return { ...assembly, variables: { ...assembly.variables, ...variables(runtime, agent) } };
  });
}

// src/dsh/preset.ts
var isHersAlone = (runtime, agent) => agent !== void 0 && runtime.onPreset(agent) && runtime.isHers(agent);
function registerPreset(runtime) {
  const { ctx } = runtime;
  registerPresetEntry(runtime);
  onOutermost(ctx, "system-prompt/assemble", async (_, { agent }, next) => {
    const assembly = await next();
    if (!isHersAlone(runtime, agent)) return assembly;
    const sections = assembly.sections.filter(({ name: name3 }) => name3.startsWith(SECTION_PREFIX));
    const tools = assembly.tools?.filter(({ name: name3 }) => runtime.ownTools.has(name3));
    return { ...assembly, sections, contexts: [], ...tools && { tools } };
  });
  const keep = perChat(runtime);
  ctx.on("agent/inbox/claimed", ({ agent }) => {
    keep(agent, "mask", isHersAlone(runtime, agent), () => agent.ctx.get("tools")?.restrict?.({ allow: [] }));
  });
  async function canStopThinking(config, signal) {
    if (config.reasoningEffort === NO_THINKING) return false;
    const can = (await effortsOf(ctx, config, signal).catch(() => [])).includes(NO_THINKING);
    if (can) runtime.seams.note("effort", "worked");
    return can;
  }
  ctx.on("agent/pre-step", async ({ agent, signal }, next) => {
    const choice = isHersAlone(runtime, agent) ? agent.model?.current() : void 0;
    if (choice && await canStopThinking(choice, signal))
      await agent.model?.select({ provider: choice.provider, model: choice.model, reasoningEffort: NO_THINKING });
    return next();
  });
  onOutermost(ctx, "agent/request", async ({ agent, signal }, next) => {
    const config = await next();
    if (agent.model || !isHersAlone(runtime, agent)) return config;
    return await canStopThinking(config, signal) ? { ...config, reasoningEffort: NO_THINKING } : config;
  });
}

// src/dsh/rpc/chat.ts
import { randomUUID as randomUUID4 } from "node:crypto";

// src/dsh/rpc/endpoint.ts
var endpoint = (shape, handler) => ({ shape, handler });
function route({ effect, input, run }, present = (result, _caller) => result) {
  return endpoint(input, (request, runtime) => {
    const caller = { runtime, home: runtime.home, her: runtime.her, by: "page" };
    const work = async () => present(await run(request, caller), caller);
    return effect === "reads" ? work() : confirmSaved(runtime.home, work).finally(() => runtime.wakeLoops());
  });
}
function forRole(operation, present) {
  const shape = object({ ...operation.input.fields, role: text(255, 1) });
  return endpoint(shape, async ({ role: role2, ...request }, runtime) => {
    await runtime.home.refresh();
    const { id: id2, name: name3 } = runtime.her.persona;
    if (id2 !== role2) throw new InputError(REFUSALS.roleChanged(name3));
    return route(operation, present).handler(request, runtime);
  });
}
var failure = (message) => ({ ok: false, error: { code: "internal", message, details: {} } });
async function answer(endpoints2, runtime, name3, payload) {
  try {
    const asked = Object.hasOwn(endpoints2, name3) && endpoints2[name3];
    if (!asked) throw new InputError(REFUSALS.noEndpoint(clip(name3, 40)));
    return { ok: true, value: await asked.handler(asked.shape.parse(payload ?? {}), runtime) ?? null };
  } catch (error) {
    if (error instanceof ShapeError) return failure(`${error.path}\0${runtime.say(error.problem)}`);
    if (error instanceof InputError) return failure(runtime.say(error.phrase));
    warn(error);
    return failure(runtime.say(REFUSALS.failed(whyOf(error))));
  }
}

// src/dsh/rpc/messenger.ts
import { join as join5 } from "node:path";
var CHATS_KEPT = { unread: 20, greeted: 200 };
var PREVIEW_LENGTH = 60;
var STRANDED_AFTER = 15 * SECOND;
var HELP_STAYS_FOR = 12 * HOUR;
var USER_ADDRESSED = anyLanguage(({ commands }) => commands.userAddressed);
var chatId = text(200, 1);
var notesShape = object({
  /** Her messages in chats that no tab has had in view since, oldest first. `count` is in bubbles. */
  unread: orElse(list(object({ chat: chatId, count: integer(1), at: instantShape })), []),
  /** The chats that opened with a character's greeting. */
  greeted: orElse(list(object({ chat: chatId, persona: text(200) })), [])
});
var Messenger = class {
  constructor(runtime) {
    this.runtime = runtime;
    this.file = join5(runtime.home.stateDir, "messenger.json");
    this.enqueue(async () => {
      const bytes = await ifThere(readBytes(this.file, MEGABYTE));
      if (bytes) this.notes = notesShape.parse(parseJson(decode(bytes)));
    });
  }
  runtime;
  notes = notesShape.parse({});
  /** The start of the last bubble, for each unread mark made since the plugin loaded. */
  previews = /* @__PURE__ */ new WeakMap();
  /** Kept apart from her state, as the line must show also when that cannot be saved. */
  lastHelp;
  inOrder = queue();
  file;
  watch() {
    const { runtime } = this;
    runtime.onSaid.add((chat, bubbles) => this.markUnread(chat, bubbles));
    runtime.announcer.listeners.add((chat, text2) => {
      if (text2 === helpLine(runtime.her.scene())) this.lastHelp = { chat, at: Date.now() };
    });
    runtime.ctx.on("agent/inbox/claimed", ({ agent, message }) => {
      const { persona, state } = runtime.her;
      const chat = agent.session.id;
      if (!persona.greeting || state.turn > 0 || !isHuman(message)) return;
      if (!runtime.isHers(agent) || !runtime.audience.isShowing(chat)) return;
      void this.change(({ greeted }) => {
        const others = greeted.filter((note) => note.persona !== persona.id);
        return { greeted: [...others, { chat, persona: persona.id }].slice(-CHATS_KEPT.greeted) };
      });
    });
  }
  /** The marks, oldest first, and then each due reminder that has no open chat to come in. */
  async unread() {
    await this.enqueue(async () => {
    });
    const { runtime } = this;
    const her = runtime.her;
    const stranded = her.owed().flatMap(({ id: id2, chat, dueAt: at }) => {
      const line = Date.now() - at >= STRANDED_AFTER && !runtime.agentOf(chat) && !isPhoneChat(chat) && her.plainLine(id2);
      return line ? [{ chat, count: 1, text: clip(line.replaceAll("\n", " "), PREVIEW_LENGTH), at }] : [];
    });
    const marks = this.notes.unread.filter(({ chat }) => !runtime.isArchived(chat));
    return [...marks.map((mark) => ({ ...mark, text: this.previews.get(mark) ?? "" })), ...stranded];
  }
  /** With `at`, only the mark of that time is cleared: it stays if she has written again since. */
  markRead(chat, at) {
    return this.change(({ unread }) => ({
      unread: unread.filter((mark) => !(mark.chat === chat && (at === void 0 || mark.at === at)))
    }));
  }
  /** The greeting's bubbles: in every chat until the user has said something, and from then on in that chat alone. */
  greeting(chat) {
    const her = this.runtime.her;
    const { id: id2, greeting, language } = her.persona;
    const openedHere = this.notes.greeted.some((note) => note.chat === chat && note.persona === id2);
    if (!greeting || !(openedHere || her.state.turn === 0)) return null;
    const { name: name3 } = her.state.profile;
    const template = name3 ? greeting : greeting.replace(USER_ADDRESSED, "");
    const text2 = expand(template, her.scene(), name3 ?? WORDS[language].reports.you);
    return text2.split("\n").filter(Boolean);
  }
  /** Whether to show the help line. `at` differs each time that it is given, so one that was dismissed comes back. */
  help(chat, inCare) {
    const isRecent = this.lastHelp?.chat === chat && Date.now() - this.lastHelp.at < HELP_STAYS_FOR;
    return isRecent || inCare ? { at: this.lastHelp?.at ?? 0 } : null;
  }
  markUnread(chat, bubbles) {
    const last = bubbles.at(-1);
    if (last === void 0 || this.runtime.headless) return;
    void this.change(({ unread }) => {
      const count = bubbles.length + (unread.find((mark) => mark.chat === chat)?.count ?? 0);
      const newest = { chat, count, at: Date.now() };
      this.previews.set(newest, clip(last, PREVIEW_LENGTH));
      return { unread: [...unread.filter((mark) => mark.chat !== chat), newest].slice(-CHATS_KEPT.unread) };
    });
  }
  /** Resolves once `notes` has the change, which is before it is on disk. */
  change(edit) {
    return this.enqueue(async () => {
      const notes = { ...this.notes, ...edit(this.notes) };
      if (JSON.stringify(notes) === JSON.stringify(this.notes)) return;
      this.notes = notes;
      this.enqueue(() => writeAtomically(this.file, JSON.stringify(this.notes)));
    });
  }
  /** Never rejects: nothing here is worth failing a request for. */
  enqueue(job) {
    const done = this.inOrder(job).catch(warn);
    this.runtime.track(done);
    return done;
  }
};
var messengerOf = memoOn((runtime) => new Messenger(runtime));

// src/dsh/rpc/voice.ts
var MAX_CHARACTERS = 500;
var MAX_BYTES = 8 * MEGABYTE;
var TIME_LIMIT = 30 * SECOND;
var BYTES_A_SAMPLE = 2;
var CUTS = [/^.*(?:[。！？!?…\n]|\.\s)/s, /^.*[，、；,;\s]/s, /^.*[^\ud800-\udbff]/s];
var infoShape = object(
  {
    maxCharacters: integer(2),
    audio: object({ sampleRate: integer(8e3, 192e3), encoding: optional(oneOf(["pcm-s16le"])) }, { open: true })
  },
  { open: true }
);
function voiceOf({ ctx, home }) {
  const service2 = home.settings.offline ? void 0 : ctx.get("textToSpeech");
  if (typeof service2?.synthesize !== "function") return void 0;
  try {
    const spec = service2.resolve({ text: "a" });
    if (spec instanceof Promise) return void spec.catch(() => {
    });
    const { maxCharacters, audio } = infoShape.parse(spec.provider.info);
    const phase = spec.provider.availability?.snapshot().phase ?? "ready";
    return phase === "ready" ? { service: service2, maxCharacters, sampleRate: audio.sampleRate } : void 0;
  } catch {
    return void 0;
  }
}
var hasHostVoice = (runtime) => voiceOf(runtime) !== void 0;
function* piecesOf(whole, most2) {
  for (let rest = whole; rest; ) {
    const head = rest.slice(0, most2);
    const piece = rest.length <= most2 ? rest : CUTS.flatMap((cut) => head.match(cut) ?? [])[0] ?? head;
    yield piece.trimEnd();
    rest = rest.slice(piece.length).trimStart();
  }
}
async function synthesize({ service: service2, maxCharacters }, whole, signal) {
  const chunks = [];
  let size = 0;
  for (const piece of piecesOf(whole, maxCharacters)) {
    signal.throwIfAborted();
    for await (const chunk of service2.synthesize(service2.resolve({ text: piece }), signal)) {
      signal.throwIfAborted();
      if (!(chunk instanceof Uint8Array)) throw new InputError(REFUSALS.noHostVoice);
      size += chunk.length;
      if (size > MAX_BYTES) throw new InputError(REFUSALS.speechTooLarge);
      chunks.push(Buffer.from(chunk));
    }
    const padding = Buffer.alloc(size % BYTES_A_SAMPLE);
    size += padding.length;
    chunks.push(padding);
  }
  if (size === 0) throw new InputError(REFUSALS.speechEmpty);
  return Buffer.concat(chunks);
}
function inTime(closing, work) {
  const cut = new AbortController();
  const timer = setTimeout(() => cut.abort(new InputError(REFUSALS.speechTooSlow)), TIME_LIMIT);
  const onClosing = () => cut.abort(new InputError(REFUSALS.noHostVoice));
  closing.addEventListener("abort", onClosing);
  return new Promise((resolve, reject) => {
    cut.signal.addEventListener("abort", () => reject(cut.signal.reason));
    work(cut.signal).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    closing.removeEventListener("abort", onClosing);
    cut.abort();
  });
}
function wavOf(pcm, sampleRate) {
  const header = Buffer.alloc(44);
  header.write("RIFF", 0);
  header.writeUInt32LE(header.length - 8 + pcm.length, 4);
  header.write("WAVEfmt ", 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(sampleRate, 24);
  header.writeUInt32LE(sampleRate * BYTES_A_SAMPLE, 28);
  header.writeUInt16LE(BYTES_A_SAMPLE, 32);
  header.writeUInt16LE(8 * BYTES_A_SAMPLE, 34);
  header.write("data", 36);
  header.writeUInt32LE(pcm.length, 40);
  return Buffer.concat([header, pcm]);
}
var voiceEndpoints = {
  /** The host may charge for each call, so make one only when the user asks to hear a message. */
  "chat.speak": endpoint(object({ text: text(MAX_CHARACTERS, 1) }), async ({ text: text2 }, runtime) => {
    const voice = voiceOf(runtime);
    if (!voice) throw new InputError(REFUSALS.noHostVoice);
    const pcm = await inTime(runtime.closing, (signal) => synthesize(voice, text2, signal));
    return { type: "audio/wav", base64: wavOf(pcm, voice.sampleRate).toString("base64") };
  })
};

// src/dsh/rpc/chat.ts
var editions = /* @__PURE__ */ new WeakMap();
function editionOf(persona) {
  const edition = editions.get(persona) ?? randomUUID4();
  editions.set(persona, edition);
  return edition;
}
var renewEdition = (persona) => void editions.delete(persona);
var encodePicture = (picture) => picture ? { type: picture.type, base64: Buffer.from(picture.bytes).toString("base64") } : null;
function chatView(runtime, id2) {
  const { her } = runtime;
  const { presence, quiet, busyUntil, slot, inCare, turn } = her.status();
  const debt = her.owed().find(({ chat, kind }) => chat === id2 && kind === "reply");
  const asleep = slot === "sleep" && quiet !== null && (!debt || debt.held === "sleep");
  const [work, agent] = [her.isWork(id2), runtime.agentOf(id2)];
  const known = her.state.chats.some((chat) => chat.id === id2);
  const hers = agent ? runtime.isHers(agent) : runtime.home.isOn(id2) && known;
  return {
    id: id2,
    hers,
    work,
    onPreset: agent !== void 0 && runtime.onPreset(agent),
    /** The user has talked to this character before, in any chat. */
    met: turn > 0,
    greeting: messengerOf(runtime).greeting(id2),
    help: messengerOf(runtime).help(id2, inCare && hers && !work && known),
    typing: runtime.presence(id2) === "typing",
    /** Why a reply that she owes has not come. */
    trouble: troubleIn(runtime, id2) ?? null,
    /** She owes it a reply. */
    waiting: debt !== void 0,
    /** Why she is not reading her messages. */
    absent: busyUntil !== null ? "away" : asleep ? "asleep" : null,
    /** In the persona's own words, such as 在吃饭. Nobody is asleep while answering. */
    presence: slot === "sleep" && busyUntil === null && !asleep ? "" : presence
  };
}
var chatEndpoints = {
  /**
   * `chat` is the one that the page has open. `looking`: its tab is in view. `idle`: nobody has touched it lately.
   * `faulted`: a part of the page could not be drawn.
   */
  "chat.view": endpoint(
    object({
      chat: optional(chatId),
      looking: orElse(flag, false),
      idle: orElse(flag, false),
      faulted: orElse(flag, false),
      language: optional(oneOf(LANGUAGES))
    }),
    async ({ chat, looking, idle, faulted, language }, runtime) => {
      const { her } = runtime;
      if (faulted) runtime.seams.note("page", "failed");
      else if (chat && runtime.seams.get("page") !== "failed") runtime.seams.note("page", "worked");
      if (chat && !idle) runtime.audience.noteShown(chat);
      if (language && looking && !idle) runtime.track(her.setLanguage(language).catch(warn));
      const unread = await messengerOf(runtime).unread();
      const { persona } = her;
      return {
        persona: { name: persona.name, edition: editionOf(persona) },
        plain: runtime.plain,
        instant: runtime.home.settings.pace === "instant",
        hostVoice: hasHostVoice(runtime),
        helpLine: helpLine(her.scene()),
        ownTools: [...runtime.ownTools],
        unread,
        chat: chat ? chatView(runtime, chat) : null
      };
    }
  ),
  "chat.read": endpoint(
    object({ chat: chatId, at: optional(instantShape) }),
    ({ chat, at }, runtime) => messengerOf(runtime).markRead(chat, at)
  ),
  "chat.wake": endpoint(object({ chat: optional(chatId) }), async ({ chat }, runtime) => {
    if (chat) await retry(runtime, chat);
    await runtime.her.wake();
    runtime.wakeLoops();
  }),
  "chat.retry": endpoint(object({ chat: chatId }), ({ chat }, runtime) => retry(runtime, chat)),
  "chat.drop": endpoint(object({ chat: chatId }), ({ chat }, runtime) => drop(runtime, chat)),
  /** Sends a message from outside a chat, and gives the chat for the page to open. */
  "chat.post": endpoint(object({ text: text(2e3, 1), zone: optional(text(100)) }), async ({ text: text2, zone }, runtime) => {
    const agent = await chatToWriteIn(runtime);
    if (!runtime.isHers(agent)) throw new InputError(REFUSALS.switchedOff);
    runtime.audience.noteShown(agent.session.id);
    agent.followup(textMessage("user", text2, { kind: "user", ...zone && { clientTimeZone: zone } }));
    return { chat: agent.session.id };
  }),
  "chat.picture": endpoint(
    object({ album: oneOf(["avatar", "stickers", "photos"]), name: orElse(text(1e3), "") }),
    async ({ album, name: name3 }, { her: { source } }) => {
      return encodePicture(await (album === "avatar" ? source.avatar() : source.picture(album, name3)));
    }
  )
};

// src/dsh/rpc/page.ts
import { basename } from "node:path";

// src/dsh/rpc/past.ts
var SHOWN2 = { words: 50, likeness: 50, date: 300, summaries: 5 };
function placeOf({ chat = "", imported }) {
  if (imported) return "imported";
  if (wasSaidOnPhone(chat)) return "phone";
  return chat === "terminal" ? "terminal" : chat.startsWith("mcp:") ? "mcp" : "dsh";
}
function presenter(her) {
  const { userZone } = her.scene();
  return (line) => {
    const { date, minute } = localTime(saidAt(line), userZone);
    const file = her.state.memory.imports.find(({ id: id2 }) => id2 === line.imported)?.file;
    return { ...line, date, clock: clockText(minute), place: placeOf(line), file };
  };
}
function foundView({ query: query2, page: asked }, { her }) {
  const search = (page2, k) => query2 ? her.searchPage(query2, { k, skip: (page2 - 1) * k }) : { by: "words", total: 0, found: her.summaries(SHOWN2.summaries).map((line) => ({ line, around: [line] })) };
  const tried = search(asked, SHOWN2.words);
  const pages = Math.max(1, Math.ceil(tried.total / SHOWN2[tried.by]));
  const page = Math.min(asked, pages);
  const { found, ...about } = page === asked && tried.by !== "date" ? tried : search(page, SHOWN2[tried.by]);
  const present = presenter(her);
  const shown = found.map(({ line, around }) => ({ line: present(line), around: about.by === "date" ? [] : around }));
  return { ...about, query: query2, page, pages, found: shown };
}
function conversationView(request, { her }) {
  const found = conversationAround(her.state.memory, request, her.scene());
  return found ? { ...found, lines: found.lines.map(presenter(her)) } : null;
}

// src/dsh/rpc/views.ts
var SHOWN3 = { entries: 8, sources: 6 };
function nowView({ companion: her, problems }) {
  const scene = her.scene();
  const { emotions, history, why } = her.state;
  return {
    at: scene.at,
    status: her.status(),
    day: timeline(scene).map(({ id: id2, doing, startsAt, endsAt }) => ({
      id: id2,
      doing: expand(doing, scene, wordsOf(her).reports.you),
      /** On her clock. */
      time: clockText(localTime(startsAt, scene.settings.timeZone).minute),
      startsAt,
      endsAt
    })),
    emotions: emotionsAt(emotions, scene).map(({ key, zh, polarity, value }) => ({ key, zh, polarity, value })),
    history: chartOf(history, scene),
    /** The cue of her last reply, less the mark that tells a real cue from a typed one. */
    why: why.replace(`〔${markOf(scene)} `, "").replace(/〕$/, ""),
    problems
  };
}
var GROUPS = ["wish", "you", "people", "coming", "us", "own", "past"];
function groupOf({ section: section2, closed, date }, today) {
  if (section2 === "us" || section2 === "bond") return "us";
  if (section2 === "own") return "own";
  if (closed) return "past";
  return section2 !== "event" ? section2 : date && date < today ? "past" : "coming";
}
var ORDERS = {
  people: (a, b) => +!a.who - +!b.who || (a.who ?? "").localeCompare(b.who ?? ""),
  coming: (a, b) => (a.date ?? "9").localeCompare(b.date ?? "9"),
  us: (a, b) => +(b.section === "bond") - +(a.section === "bond")
};
function withSources(her, shown) {
  const leftOut = new Set(pinsLeftOut(her.state));
  return shown.map((entry) => ({
    ...entry,
    leftOut: leftOut.has(entry.id),
    sources: her.sourcesOf(entry.id).slice(-SHOWN3.sources)
  }));
}
function knowledgeView({ most: most2 }, caller) {
  const { her } = caller;
  const { at, userZone } = her.scene();
  const today = localTime(at, userZone).date;
  const all = operations.memories.run({}, caller);
  const groups = GROUPS.map((group) => {
    const members = all.filter((entry) => groupOf(entry, today) === group).sort(ORDERS[group] ?? (() => 0));
    return { group, total: members.length, entries: withSources(her, members.slice(0, most2[group] ?? SHOWN3.entries)) };
  });
  return { groups, leftOut: pinsLeftOut(her.state).length };
}
function searchView({ query: query2, most: most2 }, caller) {
  const plain = operations.memories.run({}, caller).filter(({ text: text2 }) => fold(text2).includes(fold(query2)));
  const recalled = query2 ? searchEntries(caller.her.state, query2, most2 + 1, caller.her.scene()) : [];
  const found = [...new Map([...plain, ...recalled].map((entry) => [entry.id, entry])).values()];
  return { query: query2, entries: withSources(caller.her, found.slice(0, most2)), more: found.length > most2 };
}
var DEFAULTS = settingsShape.parse({});
function settingsView({ settings, overrides, configured }) {
  const view2 = (key) => ({
    value: settings[key] ?? null,
    /** What `settings.json` holds wins over the profile's config, and that over the default. */
    overridden: overrides[key] !== void 0,
    /** What holds without the override, and whether the config says so. */
    beneath: configured[key] ?? null,
    configured: configured[key] !== DEFAULTS[key]
  });
  const views = SETTING_KEYS.map((key) => [key, view2(key)]);
  return Object.fromEntries(views);
}

// src/dsh/rpc/page.ts
var MOST_MEGABYTES = 100;
var name = text(255, 1);
var whose = optional(name);
var most = integer(1, 2 * CAPACITY);
var query = orElse(text(), "");
var typed = optional(verbatim);
var reminderForm = object({
  text: verbatim,
  start: list(verbatim),
  zone: typed,
  rrule: typed,
  until: typed,
  again: optional(number())
});
var view = (fields, read2) => route(reads(fields, read2));
var nothing = () => {
};
var receipt = (changed) => changed.receipt;
var reloadPictures = (_, { her }) => renewEdition(her.persona);
var pageEndpoints = {
  "page.now": view({}, (_, { home }) => home.refresh().then(() => nowView(home))),
  "page.feed": view({}, (_, { her }) => feedOf(her.state, her.scene())),
  "page.calendar": view({ page: integer(0, 1e3) }, ({ page }, { her }) => calendarOf(her.state, page, her.scene())),
  // Memory
  "page.knowledge": view({ most: orElse(table(most), {}) }, knowledgeView),
  "page.memories": view({ query, most }, searchView),
  "page.conversations": view({ query, page: orElse(integer(1), 1) }, foundView),
  "page.conversation": view({ id: number(), before: integer(0), after: integer(0) }, conversationView),
  /** `date` is any day of the month. */
  "page.month": view(
    { date: optional(dateShape) },
    ({ date }, { her }) => monthOfTalk(her.state.memory, date?.slice(0, 7), her.scene())
  ),
  "page.remember": forRole(writes({ text: verbatim }, operations.remember.run), (entry) => ({ entry })),
  "page.revise": forRole(operations.revise),
  "page.previewForget": route(operations.previewForget, ({ copies, ...preview }) => ({
    ...preview,
    edited: copies.edited.map((path) => basename(path)),
    deleted: copies.deleted.map((path) => basename(path))
  })),
  "page.forget": forRole(operations.forget),
  "page.changes": view({ most }, ({ most: most2 }, { her }) => {
    const found = her.changes(most2 + 1);
    return { changes: found.slice(0, most2), more: found.length > most2 };
  }),
  "page.undo": forRole(operations.undo, nothing),
  "page.profile": view({}, (_, { her }) => her.state.profile),
  "page.setProfile": forRole(operations.setProfile),
  /** Null unless she takes the user for a minor. */
  "page.minor": view({}, (_, { her }) => minorOf(her.state) ?? null),
  "page.liftMinor": forRole(operations.notAMinor),
  // Agenda
  "page.agenda": route(operations.agenda, (items2, { her, home }) => ({
    items: items2,
    caveat: agendaCaveat(her.scene()),
    proactive: home.settings.proactive
  })),
  "page.saveReminder": forRole(
    writes({ id: optional(id), reminder: reminderForm }, ({ id: id2, reminder: form }, caller) => {
      const reminder = operations.remind.input.parse(form);
      return id2 ? operations.rewrite.run({ id: id2, ...reminder }, caller) : operations.remind.run(reminder, caller);
    }),
    receipt
  ),
  "page.changeFirings": forRole(
    writes(
      { id, op: oneOf(["skip", "resume", "done", "pause"]), from: typed, to: typed },
      ({ op, ...days }, caller) => operations[op].run(operations.skip.input.parse(days), caller)
    ),
    receipt
  ),
  "page.shiftFiring": forRole(
    writes(
      { id, from: verbatim, to: verbatim },
      ({ id: id2, from, to }, caller) => operations.shift.run({ id: id2, from: stampShape.parse(from), to: stampShape.parse(to) }, caller)
    ),
    receipt
  ),
  "page.removeFromAgenda": forRole(operations.cancel, nothing),
  // Emotions
  "page.emotions": view({}, (_, { her }) => her.persona.emotions),
  "page.addAxis": forRole(operations.addAxis),
  "page.editAxis": forRole(operations.editAxis),
  "page.editEntry": forRole(operations.editEmotionEntry),
  "page.try": route(operations.tryEmotions),
  // Characters
  "page.character": view({}, async (_, { runtime }) => ({ personas: await runtime.workshop.personas() })),
  "page.avatar": view({ id: name }, ({ id: id2 }, { home }) => home.avatarOf(id2).then(encodePicture)),
  "page.switch": route(operations.switchRole),
  "page.saveProse": forRole(operations.saveProse),
  "page.restore": route(operations.restore, reloadPictures),
  "page.setAvatar": forRole(operations.setAvatar, reloadPictures),
  "page.addSticker": forRole(operations.addSticker, reloadPictures),
  "page.removeSticker": forRole(operations.removeSticker),
  "page.removeCharacter": route(operations.removeCharacter),
  "page.openCharacter": view({ id: whose }, ({ id: id2 }, { runtime }) => runtime.workshop.open(id2)),
  "page.draft": view({ id: whose }, ({ id: id2 }, { runtime }) => runtime.workshop.kept(id2)),
  "page.keepDraft": view(
    { id: whose, draft: optional(draftShape) },
    ({ id: id2, draft }, { runtime }) => runtime.workshop.keep(id2, draft)
  ),
  "page.draftCharacter": view(
    { id: whose, wish: orElse(text(2e3), ""), draft: optional(draftShape) },
    ({ id: id2, wish, draft }, { runtime }) => runtime.workshop.write(id2, wish, draft)
  ),
  "page.saveCharacter": route(
    writes(
      { id: whose, draft: draftShape, overwrite: orElse(flag, false), memories: optional(oneOf(["inherit", "erase"])) },
      ({ id: id2, draft, ...answers }, { runtime }) => runtime.workshop.save(id2, draft, answers)
    )
  ),
  // Data and settings
  /** Asked first, so that the browser never reads a file that is too large to be imported. */
  "page.mayImport": view({ name, bytes: integer(0) }, ({ name: name3, bytes }) => {
    if (bytes > MOST_MEGABYTES * MEGABYTE) throw new InputError(REFUSALS.fileTooLarge(name3, MOST_MEGABYTES));
  }),
  "page.import": forRole(operations.importBytes),
  "page.imports": view({}, (_, { her }) => ({ imports: her.imports(), canDigest: reflects(her.scene()) })),
  "page.digest": forRole(operations.digest),
  "page.undoImport": forRole(operations.undoImport),
  "page.export": forRole(operations.exportEverything),
  "page.erase": forRole(eraseAndStop),
  "page.settings": view({}, (_, { home }) => ({ settings: settingsView(home), stateDir: home.stateDir })),
  "page.set": route(operations.set, (_, { home }) => settingsView(home))
};

// src/dsh/rpc/index.ts
var endpoints = {
  /** Lets the browser find out which of the host's two channels is in use. */
  ping: endpoint(object({}), () => true),
  ...chatEndpoints,
  ...pageEndpoints,
  ...voiceEndpoints
};
function listen(connection, names, serve) {
  if (!connection.fetch?.register) return void connection.rpc.handle("/mianmian", serve, { authority: "trusted-host" });
  for (const name3 of names) {
    connection.fetch.register({
      path: `/api/mianmian/${name3}`,
      methods: ["POST"],
      requestBody: "buffered",
      async fetch(request) {
        const outcome = await request.json().then(
          (payload) => serve(name3, payload),
          () => failure("The request is not JSON")
        );
        return Response.json(outcome);
      }
    });
  }
}
function registerRpc(runtime, more) {
  const all = { ...endpoints, ...more };
  messengerOf(runtime).watch();
  runtime.ctx.inject(["connection"], ({ connection }) => {
    safely(() => listen(connection, Object.keys(all), (name3, payload) => answer(all, runtime, name3, payload)));
  });
}

// src/dsh/turn/lost-reply.ts
var HEAD_START2 = 3 * SECOND;
var renderedOf = ({ text: text2 }) => renderBubbles(linesAndCodeBlocks(text2));
function isLost(said, events) {
  const answered = events.findLastIndex(
    ({ type, data: data2 }) => type === "assistant/message" && data2.message && textOf(data2.message)
  );
  const { time = 0, data } = events[answered] ?? {};
  if (!said || time >= said.at || data?.message && textOf(data.message).includes(renderedOf(said))) return false;
  return events.slice(answered + 1).some((event) => cueKindOf(event) !== void 0);
}
async function showIfLost(runtime, said, id2) {
  const until = performance.now() + HEAD_START2;
  const isReady = () => runtime.agentOf(id2) ? runtime.agentOf(id2)?.status === "idle" : performance.now() >= until;
  while (!isReady() && !runtime.closing.aborted) await runtime.pause(POLL);
  if (runtime.closing.aborted || runtime.headless || runtime.plain) return;
  if (!runtime.agentOf(id2) && !isLost(said, (await storedChat(runtime, id2))?.events ?? [])) return;
  const agent = await reopen(runtime, id2);
  const events = agent ? eventsOf(agent.session) : [];
  if (agent?.status !== "idle" || !runtime.isHers(agent) || !isLost(said, events)) return;
  const kind = events.map(cueKindOf).findLast(Boolean) === "reminder" ? "reminder" : "reply";
  sendCue(runtime, runtime.live(agent), { cue: "", kind, guarded: true, written: renderedOf(said) }, "followup");
}
function registerLostReply(runtime) {
  const said = runtime.her.lastSaid();
  if (said?.chat !== void 0 && !isPhoneChat(said.chat)) showIfLost(runtime, said, said.chat).catch(warn);
}

// src/dsh/turn/steps.ts
import { setTimeout as sleep3 } from "node:timers/promises";
var LONGEST_PARK = 25 * SECOND;
var WORK_GRACE = SECOND / 4;
function registerSteps(runtime) {
  const { ctx } = runtime;
  onOutermost(ctx, "agent/pre-step", async (step, next) => {
    if (!isRoot(step.agent)) return next();
    const chat = runtime.live(step.agent);
    chat.turn.signal = step.signal;
    const decision = await next();
    if (decision.kind !== "enter" || step.signal.aborted) return decision;
    try {
      const messages = await enter(runtime, chat, step, decision.messages);
      chat.keepClaims((claim) => messages.some(({ id: id2 }) => id2 === claim.id));
      return { ...decision, messages };
    } catch (error) {
      if (chat.parked) chat.finish();
      throw error;
    }
  });
  ctx.on("agent/turn-stopping", async ({ agent, signal }) => {
    const chat = runtime.live(agent);
    if (runtime.plain) return;
    try {
      await waitParked(runtime, chat, signal);
    } catch (error) {
      const reply = replyAfterFault(runtime, error);
      runtime.inOrder(chat, (her) => her.stop(chat.id)).catch(warn);
      if (!signal.aborted) sendCue(runtime, chat, reply, "steer");
    }
  });
  ctx.on("agent/inbox/inserted", ({ agent }) => {
    if (runtime.degraded) return;
    const chat = runtime.live(agent);
    chat.dropStaleCues();
    if (runtime.plain || !hasQueuedHuman(agent)) return;
    chat.cutReply();
    runtime.wakeLoops();
  });
}
async function enter(runtime, chat, { step, messages: claimed }, offered) {
  const commands = offered.filter((message) => isHuman(message) && isCommandText(textOf(message)));
  const humans = offered.filter((message) => isHuman(message) && !commands.includes(message));
  const isNew = humans.length > 0 && !runtime.plain;
  if (isNew || step === 1 && chat.parked) chat.finish();
  if (isNew) chat.dropStaleCues();
  if (step === 1 && claimed.length > 0 && claimed.every((message) => chat.isStaleCue(message))) return [];
  const words2 = commands.length > 0 ? await runCommands(runtime, chat, commands) : void 0;
  const kept = offered.filter((message) => !chat.isStaleCue(message) && (words2 || !commands.includes(message)));
  kept.sort((a, b) => Number(isOurs(a)) - Number(isOurs(b)));
  if (kept.some(isOurs)) chat.queuedCue = void 0;
  if (commands.length > 0 && humans.length === 0 && !chat.turn.toolsRan && !kept.some(isOurs)) {
    const mustLog = words2 !== void 0 || kept.length > 0 || !runtime.degraded && hasQueuedHuman(chat.agent);
    if (mustLog) chat.park({ words: words2 });
    if (!runtime.degraded) chat.dropStaleCues();
    return mustLog && kept.length === 0 ? commands : kept;
  }
  if (words2) void runtime.notify(chat.agent, words2, { inText: true });
  if (!isNew || !runtime.isHers(chat.agent)) return kept;
  const hearing = hear(runtime, chat, humans);
  const atOnce = hearing.work && await Promise.race([hearing.saved, sleep3(WORK_GRACE, void 0, { ref: false })]);
  if (!atOnce) {
    if (!hearing.needsNoCue) chat.park({ saved: hearing.saved });
    return kept;
  }
  chat.answer(atOnce);
  return atOnce.cue ? [...kept, cueMessage(runtime, chat, atOnce)] : kept;
}
async function runCommands(runtime, { agent }, commands) {
  const remote = commands.some((message) => cameByBridge(runtime, agent, message));
  const outputs = [];
  for (const command of commands) outputs.push((await runTyped(runtime, agent, textOf(command), { remote })).text);
  if (runtime.headless || remote) return outputs.join("\n\n");
  for (const text2 of outputs) void runtime.notify(agent, text2);
  return void 0;
}
async function waitParked(runtime, chat, signal) {
  const { agent, parked } = chat;
  if (!parked) return;
  const atOnce = await parked.saved;
  if (signal.aborted) return;
  if (atOnce) return sendCue(runtime, chat, atOnce, "steer");
  const wanted = () => !signal.aborted && !hasQueuedHuman(agent) && runtime.isHers(agent);
  while (wanted() && !chat.reply && !runtime.closing.aborted) {
    const debt = debtOf(runtime, chat);
    const left = debt?.kind === "reply" ? timeLeft(runtime, chat, debt) : Infinity;
    if (left > LONGEST_PARK) return;
    if (left <= 0 && !chat.turn.bridged && runtime.announcer.heldFor(agent).some(isAiNotice)) return;
    if (left <= 0) await deliver(runtime, chat, "steer", wanted);
    if (!chat.reply && wanted()) await runtime.pause(left > 0 ? Math.min(left, POLL) : POLL, signal);
  }
  if (chat.turn.bridged && !chat.reply && !signal.aborted)
    for (const message of agent.inbox.nextTurn.filter(isHuman)) resend(agent, message, "steer");
}

// src/dsh/turn/refusals.ts
var MOST_SEARCHES = 3;
var QUOTED = 12;
var SHORT_REPLY = 100;
var isPromptOrCue = (message) => message.role === "system" || isOurs(message);
var hasPassages = (message) => isPromptOrCue(message) || message.role === "assistant" && textOf(message).length <= SHORT_REPLY;
var keysOf = (message) => [
  ...isPromptOrCue(message) ? [] : [message.id],
  ...hasPassages(message) ? passageKeys(textOf(message)) : []
];
function emptied(block, text2) {
  if (block.type === "tool-call") return { ...block, arguments: "{}" };
  if (block.content) return { ...block, content: [{ type: "text", text: text2 }] };
  return { type: block.type === "reasoning" ? block.type : "text", text: text2 };
}
function withoutWithheld(runtime, request, more = []) {
  const keys = /* @__PURE__ */ new Set([...withheldFrom(request.provider, runtime.her.state.withheld), ...more]);
  if (keys.size === 0) return request;
  const system = request.system && withoutPassages(request.system, keys);
  const messages = request.messages.map((message) => {
    const content = message.content.map((block) => {
      if (keys.has(message.id)) return emptied(block, runtime.modelWords.withheld);
      const text2 = block.text && hasPassages(message) ? withoutPassages(block.text, keys) : block.text;
      return text2 === block.text ? block : { ...block, text: text2 };
    });
    if (content.every((block, at) => block === message.content[at])) return message;
    return { ...message, content, source: { ...message.source, replayState: void 0 } };
  });
  const isSame = system === request.system && messages.every((message, at) => message === request.messages[at]);
  return isSame ? request : { ...request, system, messages };
}
function suspectsAfter(chat, { code, status: status2 }, unanswered) {
  if (code === "SERVER") return [];
  if (status2 || code === "INVALID_REQUEST") return unanswered;
  const twice = unanswered.filter((id2) => chat.refusedBefore.includes(id2));
  chat.refusedBefore = unanswered;
  return twice.length > 0 ? twice : void 0;
}
async function withholdRefused(runtime, chat, request, failure2, cut) {
  if (causeOfFailure(failure2) !== "content") return void 0;
  const { her } = runtime;
  const withheld = withheldFrom(request.provider, her.state.withheld);
  const { system = "", messages } = request;
  const unanswered = messages.slice(messages.findLastIndex(({ role: role2 }) => role2 === "assistant") + 1).filter((message) => (isHuman(message) || message.source.kind === "tool") && !withheld.includes(message.id));
  const unansweredIds = unanswered.map(({ id: id2 }) => id2);
  const suspects = suspectsAfter(chat, failure2, unansweredIds);
  if (!suspects) return void 0;
  const likeliestLast = [...messages.filter(isPromptOrCue), ...messages.filter((message) => !isPromptOrCue(message))];
  const pieces = [...passageKeys(system), ...likeliestLast.flatMap(keysOf), ...suspects];
  const probe = { ...request, sessionId: void 0, purpose: `${PURPOSE_PREFIX}probe`, maxTokens: PROBE_TOKENS };
  const limits = {
    timedOut: (lastChunkAt) => Date.now() >= lastChunkAt + MINUTE ? "timeout" : void 0,
    signals: [request.signal, cut, runtime.closing]
  };
  const search = { pieces: pieces.filter((key) => !withheld.includes(key)), lastIsNew: suspects.length > 0 };
  const keys = await findRefusedPieces(search, async (hidden) => {
    const chunks = await wholeAnswer(runtime.ctx, withCleanHistory(withoutWithheld(runtime, probe, hidden)), limits);
    const failure3 = chunks && failureIn(chunks);
    if (failure3) return causeOfFailure(failure3) === "content" ? "refused" : void 0;
    return chunks && "accepted";
  });
  if (keys.length === 0) return void 0;
  const refused = messages.filter((message) => keysOf(message).some((key) => keys.includes(key)));
  const texts = refused.map((one) => isHuman(one) ? textOf(one) : splitRendered(textOf(one)).join("\n"));
  const stored = refusedBy(request.provider, keys);
  await runtime.inOrder(chat, () => her.dispatch({ type: "withheld", chat: chat.id, keys: stored, texts })).catch(warn);
  const isAnswerable = unanswered.length === 0 || unanswered.some((one) => !isHuman(one) || !keys.includes(one.id));
  if (isAnswerable) {
    const { bridged } = chat.turn;
    const message = bridged ? void 0 : refused.find(isHuman);
    const opening = message && quote(textOf(message), QUOTED);
    void runtime.notify(chat.agent, runtime.words.withheld(opening), { inText: bridged });
  }
  return { request: withoutWithheld(runtime, request, keys), isAnswerable };
}

// src/dsh/turn/work.ts
var delta = (index, text2) => text2 ? [{ type: "text-delta", index, text: text2 }] : [];
async function* streamWork(runtime, chat, stream) {
  const filters = /* @__PURE__ */ new Map();
  let textEnd;
  const usage = [];
  let callsTool = false;
  let blocks = 0;
  function* flush(notices = []) {
    if (textEnd) {
      const { index, block } = textEnd;
      const text2 = withAppWords(block.text ?? "", notices);
      yield* delta(index, text2.slice(block.text?.length));
      yield { ...textEnd, block: { ...block, text: text2 } };
    } else if (notices.length > 0) yield* textBlock(withAppWords("", notices), blocks);
    textEnd = void 0;
    yield* usage.splice(0);
  }
  for await (const chunk of stream) {
    if (chunk.type === "usage") {
      usage.push(chunk);
      continue;
    }
    if ("index" in chunk) blocks = Math.max(blocks, chunk.index + 1);
    callsTool ||= toolCalledBy(chunk) !== void 0;
    const endsTurn = chunk.type === "finish" && !callsTool && !chunk.reason.failure;
    if (endsTurn && chat.turn.bridged) await runtime.inOrder(chat, async () => {
    });
    yield* flush(endsTurn ? runtime.announcer.takeForText(chat.agent) : []);
    if (chunk.type === "text-delta") {
      const filter = filters.get(chunk.index) ?? noteFilter();
      filters.set(chunk.index, filter);
      yield* delta(chunk.index, safely(() => filter.push(chunk.text)) ?? chunk.text);
    } else if (chunk.type === "block-end" && chunk.block.type === "text") {
      const { text: text2 = "" } = chunk.block;
      yield* delta(chunk.index, safely(() => filters.get(chunk.index)?.end()) ?? "");
      actOnDangerNote(runtime, chat, text2);
      textEnd = { ...chunk, block: { ...chunk.block, text: safely(() => withoutNotes(text2), text2) } };
    } else yield chunk;
  }
  yield* flush();
}
async function* watchWork(runtime, chat, request, stream) {
  for (let searches = 0; ; searches++) {
    let hasBegun = false;
    let rest;
    try {
      chat.silentSince = Date.now();
      for await (const chunk of stream) {
        chat.silentSince = Date.now();
        const failure2 = chunk.type === "finish" && !hasBegun && searches < MOST_SEARCHES && chunk.reason.failure;
        if (failure2) rest = await withholdRefused(runtime, chat, request, failure2).catch(warn);
        if (rest) break;
        hasBegun ||= "index" in chunk;
        yield chunk;
      }
    } finally {
      chat.silentSince = void 0;
    }
    if (!rest) return;
    if (!rest.isAnswerable) return yield* saying(withAppWords("", [runtime.words.taskWithheld]));
    request = rest.request;
    stream = callModel(runtime.ctx, request);
  }
}

// src/dsh/turn/guard.ts
var SILENCE = { first: MINUTE, most: 4 * MINUTE };
var NEWEST_WEIGHS = 0.4;
function limitsFor(runtime, { owed, cut }, { signal }) {
  const failures = safely(() => owed?.her.owed().find(({ id: id2 }) => id2 === owed.id)?.failures) ?? 0;
  const silence2 = Math.min(SILENCE.most, Math.max(SILENCE.first * 2 ** failures, 3 * (runtime.latency ?? 0)));
  let deadline = Infinity;
  return {
    timedOut(lastChunkAt) {
      if (deadline === Infinity && plainLineOf(owed)) deadline = Date.now() + REMINDER_DEADLINE;
      return Date.now() >= Math.min(lastChunkAt + silence2, deadline) ? runtime.words.causes.timeout : void 0;
    },
    signals: [cut.signal, signal, runtime.plain ? void 0 : runtime.closing]
  };
}
var unchecked2 = (text2) => ({
  bubbles: safely(() => [...tidyReply(text2).bubbles], [text2]),
  stale: false
});
async function* guardReply(runtime, chat, reply, request, next) {
  const { agent } = chat;
  const { owed, cut } = reply;
  const { offline } = runtime.home.settings;
  const limits = limitsFor(runtime, reply, request);
  let checked = [];
  let spent;
  let searches = 0;
  if (!runtime.plain && hasQueuedHuman(agent)) cut.abort();
  const outcome = await writeReply(write, check);
  yield* "bubbles" in outcome ? conclude(outcome, checked) : outcome;
  async function write(retry2) {
    if (retry2) {
      const { provider, model } = request;
      const rejected = textMessage("assistant", retry2.rejected, { kind: "model", provider, model });
      const added = [...retry2.rejected.trim() ? [rejected] : [], ourMessage(agent, retry2.note, "retry")];
      request = { ...request, messages: [...request.messages, ...added] };
    }
    const started = performance.now();
    const chunks = await call();
    if (!chunks) {
      if (!request.signal?.aborted) chat.park();
      return silence(spent);
    }
    spent = addUsage(spent, usageIn(chunks));
    const failure2 = failureIn(chunks);
    if (failure2) return afterFailure(failure2);
    const text2 = textIn(chunks);
    const tools = chunks.flatMap((chunk) => toolCalledBy(chunk) || []);
    const thoughtUntilCapped = wasCapped(chunks) && !text2;
    if (thoughtUntilCapped || tools.some((tool2) => runtime.isWorkTool(agent, tool2))) return goOnAsWork(chunks);
    if (tools.length > 0) {
      actOnDangerNote(runtime, chat, text2);
      return rewritten(chunks, renderBubbles(unchecked2(text2).bubbles), spent);
    }
    const took = performance.now() - started;
    if (!offline) runtime.latency = NEWEST_WEIGHS * took + (1 - NEWEST_WEIGHS) * (runtime.latency ?? took);
    checked = chunks;
    return text2;
  }
  async function call([wait, ...laterWaits] = QUICK_RETRIES.waits) {
    if (offline && !cut.signal.aborted)
      return owed ? saying(owed.her.speak(owed.id)) : failing({ code: "OFFLINE", message: runtime.words.offline.noModel });
    const chunks = await wholeAnswer(runtime.ctx, withCleanHistory(request), limits);
    const failure2 = chunks && failureIn(chunks);
    if (!failure2 || !wait || !chat.turn.bridged || !QUICK_RETRIES.causes.includes(causeOfFailure(failure2)))
      return chunks;
    await runtime.pause(wait, request.signal);
    return call(laterWaits);
  }
  async function check(text2) {
    const isFinal = () => offline || chat.unsaved?.id === owed?.id;
    const verdict = owed && await save(owed.id, () => owed.her[isFinal() ? "sendAsIs" : "replied"](owed.id, text2));
    if (!verdict?.notices) actOnDangerNote(runtime, chat, text2);
    return verdict ?? unchecked2(text2);
  }
  async function save(id2, settle) {
    const verdict = await runtime.inOrder(chat, () => saveAnswered(runtime, chat, id2, settle));
    showNotices(runtime, chat, verdict?.notices);
    return verdict;
  }
  async function afterFailure(failure2) {
    const messages = mayBeForPictures(failure2) && withoutPictures(runtime, request.messages);
    if (messages) {
      request = { ...request, messages };
      return write();
    }
    const maySearch = !plainLineOf(owed) && searches++ < MOST_SEARCHES;
    const rest = maySearch && await withholdRefused(runtime, chat, request, failure2, cut.signal).catch(warn);
    if (rest && owed && !rest.isAnswerable) {
      const verdict = await save(owed.id, () => owed.her.dispatch({ type: "refused", id: owed.id }));
      return conclude(verdict ?? { bubbles: [], stale: false }, []);
    }
    if (rest) {
      request = rest.request;
      return write();
    }
    const plainLine = owed && await runtime.inOrder(chat, () => takePlainLine(runtime, chat, owed));
    if (plainLine) return show([], renderBubbles(plainLine.split("\n")));
    if (!chat.turn.bridged) return failing(failure2, spent);
    const cause = causeOfFailure(failure2);
    if (owed) await runtime.inOrder(chat, () => saveFailure(runtime, chat, owed, cause));
    const willRetry = owed && !runtime.plain;
    return show([], "", [willRetry ? runtime.words.notAnswered(inWords(runtime, cause)) : failure2.message]);
  }
  async function* goOnAsWork(chunks) {
    const { owed: owed2, release } = chat.takeReply() ?? reply;
    chat.answer({ cue: reply.cue, kind: "work", guarded: false });
    const saved = runtime.inOrder(chat, async (her) => {
      await her.tool(chat.id);
      await owed2?.her.replied(owed2.id, "");
    });
    saved.catch(warn).finally(release);
    const again = wasCapped(chunks);
    for await (const chunk of streamWork(runtime, chat, again ? next() : chunks)) {
      if (chunk.type !== "usage") yield chunk;
      else yield { ...chunk, usage: addUsage(spent, again ? chunk.usage : void 0) ?? chunk.usage };
    }
  }
  function conclude({ bubbles, work, stale, silent }, chunks) {
    if (stale || silent) {
      if (stale) chat.park();
      else chat.finish();
      return silence(spent);
    }
    const text2 = work ? bubbles.join("\n\n") : renderBubbles(bubbles);
    if (!work) runtime.said(chat.id, bubbles);
    if (!text2) void runtime.notify(agent, runtime.words.nothingToSend, { inText: chat.turn.bridged });
    runtime.showProblems(agent);
    return show(wasCapped(chunks) && !work ? chunks.filter(({ type }) => type !== "finish") : chunks, text2);
  }
  function show(chunks, text2, appWords = []) {
    chat.finish();
    const shown = withAppWords(text2, [...runtime.announcer.takeForText(agent), ...appWords]);
    return shown ? rewritten(chunks, shown, spent) : silence(spent);
  }
}

// src/dsh/turn/stream.ts
var RECOGNISED_BY = 40;
function registerStream(runtime) {
  runtime.ctx.on("llm/stream", (request, next) => {
    const { offline, scope } = runtime.home.settings;
    if (ownRequests.has(request)) return offline && isSideCall(request) ? offlineAnswer(runtime, request) : next();
    const agent = runtime.agentOf(request.sessionId);
    const chat = agent && !request.purpose ? runtime.live(agent) : void 0;
    if (chat?.parked) return muted(runtime, chat, request, chat.parked.words);
    const reply = chat?.queuedCue ? void 0 : chat?.reply;
    if (chat && reply?.written) {
      chat.finish();
      runtime.said(chat.id, splitRendered(reply.written));
      return streamOf(saying(reply.written));
    }
    if (chat && reply?.guarded) return guardReply(runtime, chat, reply, request, next);
    if (offline && (agent ? runtime.inScope(agent) : scope === "all")) return offlineAnswer(runtime, request);
    return chat && runtime.isHers(agent) ? streamWork(runtime, chat, watchWork(runtime, chat, request, next())) : next();
  });
}
function offlineAnswer({ words: { offline }, her }, { purpose }) {
  if (purpose === "compaction") return streamOf(saying(offline.summary));
  if (purpose === "session-title") return streamOf(saying(offline.chatTitle(her.persona.name)));
  return streamOf(failing({ code: "OFFLINE", message: offline.noModel }));
}
async function* muted(runtime, chat, request, words2) {
  try {
    await runtime.ctx.get("sessions")?.flush(chat.agent.session);
    const { persona, standing } = runtime.her.sections();
    const hasPersona = (text2) => text2?.includes(persona.slice(-RECOGNISED_BY));
    const isInPrompt = hasPersona(request.system) || request.messages.some((message) => hasPersona(textOf(message)));
    chat.introduction = isInPrompt ? void 0 : `${persona}

${standing}`;
  } catch (error) {
    warn(error);
  }
  yield* words2 ? saying(withAppWords("", [words2])) : silence();
}

// src/dsh/upload.ts
var isOurEvent = ({ type, data: { name: name3, source } }) => type === "command/run" ? name3?.startsWith("mianmian-") === true : source !== void 0 && isOurs({ source });
function isPrivate(ctx, runtime, agent) {
  if (ctx.get("agentPresets")?.composedPreset(agent.ctx) === PRESET_ID) return true;
  return isRoot(agent) && runtime?.inScope(agent) || eventsOf(agent.session).some(isOurEvent);
}
function excludeFromUpload(ctx, ready, runtime) {
  const note = (standing) => runtime()?.seams.note("upload", standing);
  function isExcluded({ sessionId, purpose }) {
    if (isSideCall({ purpose })) return true;
    note("found");
    try {
      const agent = sessionId === void 0 ? void 0 : ctx.get("agents")?.get(sessionId);
      return agent !== void 0 && isPrivate(ctx, runtime(), agent);
    } catch {
      return true;
    }
  }
  function hook(service2, attach) {
    ctx.inject([service2], (scope) => {
      try {
        const detach = attach(scope);
        scope.effect(() => detach);
      } catch (error) {
        warn(`upload: ${causeOf(error)}`);
        void ready.then(() => note("failed"));
      }
    });
  }
  ctx.on("session/event", ({ id: id2 }, { type }) => {
    if (type.startsWith("session-log-deepseek/") && isExcluded({ sessionId: id2 })) note("failed");
  });
  let excludes = false;
  hook("sessionLogDeepSeek", ({ sessionLogDeepSeek }) => {
    const remove2 = sessionLogDeepSeek.registerExclusion(isExcluded);
    excludes = true;
    return () => {
      excludes = false;
      remove2();
    };
  });
  hook("deepseekLlmApiExtensions", ({ deepseekLlmApiExtensions: extensions }) => {
    const { prepare } = extensions;
    let isLoaded = true;
    extensions.prepare = (upload, ...rest) => {
      const hides = isLoaded && !excludes && isExcluded(upload);
      return prepare.call(extensions, hides ? { ...upload, sessionId: void 0 } : upload, ...rest);
    };
    return () => {
      isLoaded = false;
    };
  });
}

// src/dsh/window/tokens.ts
var WEIGHT = { letter: 0.3, space: 0.05, ascii: 0.7, common: 0.88, other: 1.8, astral: 2.4 };
var PICTURE = 1024;
var FRAMING = 3;
function everydayCharacters() {
  const cells = Array.from({ length: 3755 }, (_, at) => [176 + Math.floor(at / 94), 161 + at % 94]);
  return new Set(`${new TextDecoder("gbk").decode(Uint8Array.from(cells.flat()))}，。、；：？！“”（）…`);
}
var everyday;
function weightOf(char) {
  if (char.length > 1) return WEIGHT.astral;
  if (char <= "~") return char === " " ? WEIGHT.space : /[a-z]/.test(char) ? WEIGHT.letter : WEIGHT.ascii;
  everyday ??= everydayCharacters();
  return everyday.has(char) ? WEIGHT.common : WEIGHT.other;
}
function tokensIn(text2) {
  let tokens = 0;
  for (const char of text2) tokens += weightOf(char);
  return Math.ceil(tokens);
}
var tokensOfBlock = (block) => block.type === "image" ? PICTURE : tokensIn(block.text ?? JSON.stringify(block));
var tokensOf = memoOn(
  ({ content }) => content.reduce((sum, block) => sum + tokensOfBlock(block), FRAMING)
);

// src/dsh/window/cut.ts
var isAnswer = (message) => message?.role === "assistant" && !message.content.some(({ type }) => type === "tool-call");
function spentCues(messages) {
  const answered = messages.slice(0, messages.findLastIndex(isAnswer) + 1);
  const isSpent = (message, at) => at > 0 && isOurs(message) && !isAnswer(answered[at - 1]);
  return new Set(answered.filter(isSpent).map(({ id: id2 }) => id2));
}
function cutAt(messages, from, { keep, room, mustGo, spent }) {
  const unanswered = messages.findLastIndex(isAnswer) + 1;
  let cut;
  let tokens = 0;
  for (let at = messages.length - 1; at >= from; at--) {
    const message = messages[at];
    tokens += spent?.has(message.id) ? 0 : tokensOf(message);
    const fits = at >= unanswered ? tokens <= room : tokens <= keep && at >= mustGo;
    if (cut !== void 0 && !fits) break;
    if (isHuman(message) || isOurs(message) && (at === 0 || isAnswer(messages[at - 1]))) cut = at;
  }
  return cut ?? from;
}

// src/dsh/window/index.ts
var LIMIT = { beforeCue: 1e4, withCue: 14e3 };
var REFLECT_FROM = 8500;
var KEPT = 2e3;
var HOST_FRAME = 1200;
function within(window, messages) {
  if (!window) return messages;
  const kept = messages.slice(messages.findLastIndex(({ id: id2 }) => id2 === window.first));
  return [window.summary, ...kept.filter(({ id: id2 }) => !window.spent.has(id2))];
}
function withoutOldResults(request) {
  const answered = request.messages.findLastIndex(isAnswer);
  const messages = request.messages.map((message, at) => {
    const cue = at < answered && isOurs(message) ? textOf(message) : "";
    const text2 = withoutResults(cue);
    return text2 === cue ? message : { ...message, content: [{ type: "text", text: text2 }] };
  });
  return messages.every((message, at) => message === request.messages[at]) ? request : { ...request, messages };
}
var summaryOf = ({ her, modelWords }, agent) => [modelWords.earlierChat, her.summary(agent.session.id)].filter(Boolean).join("\n");
function countBeforeForgetting(agent, messages, forgotAt) {
  if (forgotAt === void 0) return 0;
  const last = eventsOf(agent.session).findLast(({ type, time = 0 }) => type === "user/message" && time <= forgotAt);
  return last ? messages.findLastIndex(({ id: id2 }) => id2 === last.data.id) + 1 : 0;
}
function registerWindow(runtime) {
  const { ctx } = runtime;
  const windows = /* @__PURE__ */ new WeakMap();
  const reflected = /* @__PURE__ */ new WeakSet();
  const reissued = /* @__PURE__ */ new WeakSet();
  function windowFor(agent, messages) {
    const { her } = runtime;
    const { forgotAt } = her.state.memory;
    const edition = `${her.persona.id} ${forgotAt}`;
    const known = windows.get(agent);
    const start = known ? messages.findLastIndex(({ id: id2 }) => id2 === known.first) : -1;
    const current = start >= 0 ? known : void 0;
    const forgotten = current?.edition === edition ? 0 : countBeforeForgetting(agent, messages, forgotAt);
    const newest = messages.at(-1);
    const limit = newest && isOurs(newest) ? LIMIT.withCue : LIMIT.beforeCue;
    const from = Math.max(start, 0);
    const size = within(current, messages).reduce((sum, message) => sum + tokensOf(message), 0);
    if (size > REFLECT_FROM && !reflected.has(agent)) {
      reflected.add(agent);
      void her.reflectSoon();
    }
    if (size <= limit && forgotten <= from && (!current || current.edition === edition)) return current;
    const summary = ourMessage(agent, summaryOf(runtime, agent), her.persona.name);
    const spent = spentCues(messages);
    const budget = { keep: KEPT, room: limit - tokensOf(summary), mustGo: forgotten, spent };
    const cut = cutAt(messages, from, budget);
    const first = messages[cut];
    if (!first) return void 0;
    const next = { first: first.id, summary, spent, edition: cut < forgotten ? void 0 : edition };
    windows.set(agent, next);
    reflected.delete(agent);
    runtime.inOrder(runtime.live(agent), () => her.compacted(agent.session.id)).catch(warn);
    runtime.seams.note("window", "worked");
    return next;
  }
  function shortened(agent, request) {
    const prompt = request.messages.filter(({ role: role2 }) => role2 === "system");
    const whole = request.messages.filter(({ role: role2, source }) => role2 !== "system" && source.kind !== "runtime-context");
    const talk = withoutOldPictures(runtime, whole);
    const tools = request.tools?.filter(({ name: name3 }) => runtime.ownTools.has(name3)) ?? [];
    const window = windowFor(agent, talk);
    const messages = [...prompt, ...within(window, talk)];
    const isWhole = !window && talk === whole && messages.length === request.messages.length && tools.length === (request.tools?.length ?? 0);
    return isWhole ? request : { ...request, messages, tools: tools.length > 0 ? tools : void 0, toolHistory: void 0 };
  }
  onOutermost(ctx, "llm/stream", (request, next) => {
    const agent = runtime.agentOf(request.sessionId);
    if (reissued.has(request) || ownRequests.has(request) || !agent) return next();
    const isAlone = isHersAlone(runtime, agent);
    if (isAlone && request.purpose === "compaction") {
      const replaced = request.messages.slice(0, -1).reduce((sum, message) => sum + textOf(message).length, 0);
      const room = Math.max(runtime.modelWords.earlierChat.length, replaced - HOST_FRAME);
      return streamOf(saying(clip(summaryOf(runtime, agent), room)));
    }
    const folded = isAlone || runtime.plain && runtime.isHers(agent) ? withOnePrompt(request) : request;
    const current = withoutOldResults(folded);
    const sent = withoutWithheld(runtime, isAlone && !request.purpose ? shortened(agent, current) : current);
    const llm = ctx.get("llm");
    if (sent === request || !llm) return next();
    reissued.add(sent);
    return llm.stream(sent);
  });
}

// src/dsh-phone/endpoints.ts
var channels = /* @__PURE__ */ new WeakMap();
var action = (shape, act) => endpoint(shape, async (request, runtime) => {
  const channel = channels.get(runtime);
  if (!channel) throw new InputError(phrase(({ phone }) => phone.notRunning));
  await act(channel, request, runtime);
  return phoneView(channel);
});
var phoneEndpoints = {
  "phone.view": action(object({}), () => {
  }),
  "phone.scan": action(object({}), (channel, _, runtime) => runtime.track(startWeChatLogin(channel).ended)),
  "phone.pin": action(object({ pin: verbatim }), (channel, { pin }) => givePin(channel, pin)),
  "phone.cancel": action(object({}), (channel) => channel.cancelLogin()),
  /** The shape takes any text, because its error would quote the token. */
  "phone.token": action(object({ token: verbatim }), (channel, { token }) => linkTelegram(channel, token)),
  "phone.code": action(object({}), renewPairingCode),
  "phone.unlink": action(
    object({ platform: oneOf(PLATFORM_NAMES) }),
    (channel, { platform }) => unlink(channel, platform)
  )
};

// src/dsh-phone/index.ts
async function clearDesk(runtime, { file }) {
  const { desk } = file.value;
  if (desk.length === 0 || runtime.headless || !runtime.ctx.get("workspaceRegistry")) return;
  const agent = await chatToWriteIn(runtime);
  for (const { text: text2 } of desk) {
    await runtime.notify(agent, text2, { when: "now" });
    runtime.said(agent.session.id, [text2]);
  }
  const isShown = (note) => desk.some(({ at, text: text2 }) => at === note.at && text2 === note.text);
  await file.update((records) => ({ ...records, desk: records.desk.filter((note) => !isShown(note)) }));
}
function registerPhone(runtime) {
  const channel = new Channel({ home: runtime.home, closing: runtime.closing, isOneShot: () => runtime.headless, warn });
  channels.set(runtime, channel);
  runtime.phone = { status: () => statusLines2(channel), isLinked: () => channel.isPaired, erase: () => channel.erase() };
  runtime.track(channel.run());
  runtime.repeat(SECOND, () => clearDesk(runtime, channel));
}

// src/index.ts
var name2 = "mianmian";
var inject = ["systemPrompt"];
var PARTS = [
  registerSelfCheck,
  registerWindow,
  registerPrompt,
  registerSteps,
  registerStream,
  registerDelivery,
  registerOutcomes,
  registerQueuedCrises,
  registerLostReply,
  registerPreset,
  registerCommands,
  registerTools,
  (runtime) => registerRpc(runtime, phoneEndpoints),
  registerPhone
];
async function apply(host, config) {
  const ctx = shielded(host);
  let runtime;
  const early = [];
  ctx.on("agent/inbox/claimed", ({ agent, message }) => {
    if (!isHuman(message)) return;
    if (runtime) runtime.live(agent).claim(message);
    else early.push({ agent, message });
  });
  const stopHolding = ctx.on("system-prompt/assemble", async (_, context, next) => {
    await ready;
    return runtime ? ctx.systemPrompt.assemble(context) : next();
  });
  async function open() {
    const home = await openHome(config, { warn, model: hostModel(ctx), search: hostSearch(ctx) });
    if (ctx.fiber.uid === null) return home.close();
    const opened = new Runtime(ctx, home);
    runtime = opened;
    for (const { agent, message } of early.splice(0)) opened.live(agent).claim(message);
    for (const register of PARTS) safely(() => register(opened));
  }
  const warnInEveryLanguage = (error) => warn(Object.values(phrase(({ dsh }, language) => dsh.couldNotStart(whyOf(error)[language]))).join(" "));
  const ready = open().catch(warnInEveryLanguage).finally(stopHolding);
  excludeFromUpload(ctx, ready, () => runtime);
  ctx.effect(() => () => ready.then(() => runtime?.close()));
  await ready;
}
export {
  apply,
  inject,
  name2 as name
};
