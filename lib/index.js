import {
  agendaText,
  bullets,
  headline,
  journalText,
  memoryText,
  openHome,
  profileLines,
  report,
  section,
  statusLines,
  textingFirstText,
  wordsOf
} from "./chunks/3GTLXEIG.js";
import {
  CAPACITY,
  CHANNEL,
  DEFAULT_LANGUAGE,
  HOUR,
  InputError,
  LANGUAGES,
  LONGEST_MESSAGE,
  MEGABYTE,
  MINUTE,
  PATTERNS,
  PRIVATE_FOLDER,
  PROBE_TOKENS,
  REFUSALS,
  REMINDER_DEADLINE,
  SECOND,
  SETTING_KEYS,
  ShapeError,
  TOO_LONG,
  WORDS,
  __export,
  agendaCaveat,
  anyLanguage,
  bareCue,
  calendarOf,
  cannedKind,
  causeOf,
  channelOf,
  chartOf,
  chatOf,
  clip,
  clockText,
  codeOf,
  conversationAround,
  dateShape,
  dayNamed,
  decode,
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
  isRecord,
  isRunning,
  joined,
  leaveChat,
  linesAndCodeBlocks,
  list,
  listEntries,
  localTime,
  lock,
  markOf,
  memoOn,
  mergeLanguages,
  minorOf,
  monthOfTalk,
  move,
  needsGlance,
  noteFilter,
  number,
  numberOf,
  object,
  oneOf,
  operations,
  optional,
  orElse,
  parseJson,
  passageKeys,
  phrase,
  pinsLeftOut,
  profileShape,
  queue,
  quote,
  raiseAlarm,
  readBytes,
  readStamp,
  reads,
  reflects,
  refusesContent,
  remove,
  renderBubbles,
  resolvePath,
  runDue,
  saveExport,
  searchEntries,
  seesDanger,
  settingsShape,
  soundsAlarm,
  splitRendered,
  stampShape,
  table,
  templateIn,
  text,
  tidyReply,
  timeline,
  verbatim,
  whyOf,
  withoutNotes,
  withoutPassages,
  writeAtomically,
  writeReply,
  writes
} from "./chunks/43DUJ67X.js";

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
function shieldListener(listener, report2) {
  return (...args) => {
    const next = args.at(-1);
    if (typeof next !== "function") return catching(() => listener(...args), report2);
    let outcome2;
    const nextOnce = () => {
      try {
        outcome2 ??= { value: next() };
      } catch (thrown) {
        outcome2 = { thrown };
      }
      if ("thrown" in outcome2) throw outcome2.thrown;
      return outcome2.value;
    };
    const recover = (error) => {
      const reported = (value2) => {
        report2(error);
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

// src/dsh/commands/command.ts
var refusal = (...lines) => new InputError(report(...lines));
var QUOTES = ['""', "''", "``", "“”", "‘’", "「」", "『』", "＂＂", "<>"];
var UNSPACED_NAME = anyLanguage(({ commands }) => commands.unspacedName);
function unquoted(typed2) {
  const text2 = typed2.trim();
  const inside = text2.slice(1, -1);
  const close = text2.at(-1) ?? "";
  return text2.length > 1 && QUOTES.includes(text2[0] + close) && !inside.includes(close) ? inside.trim() : text2;
}
var namesIn = (topic) => Object.values(PATTERNS).flatMap(({ choices }) => Object.entries(choices[topic])).flatMap(([key, aliases]) => [key, ...aliases].map((name3) => ({ key, name: name3 })));
function match(typed2, topic) {
  const word = fold(unquoted(typed2));
  return namesIn(topic).find(({ name: name3 }) => name3 === word)?.key;
}
function unknownChoice({ her, says }, typed2, topic, others = {}) {
  const choices = Object.entries({ ...PATTERNS[her.scene().userLanguage].choices[topic], ...others });
  const shown = choices.map(([key, [alias]]) => ({ key, alias }));
  return refusal(says.unknownChoice(typed2 !== "" && quote(typed2, 30), shown));
}
function choose(call, typed2, topic) {
  const key = match(typed2, topic);
  if (!key) throw unknownChoice(call, typed2, topic);
  return key;
}
function leadingChoice(typed2, topic) {
  const [head = "", first = ""] = /^([^\s:：=＝]*)\s*[:：=＝]?/.exec(typed2) ?? [];
  const key = match(first, topic);
  if (key) return { key, rest: typed2.slice(head.length).trim() };
  const [longest] = namesIn(topic).filter(({ name: name3 }) => UNSPACED_NAME.test(name3) && fold(typed2.slice(0, name3.length)) === name3).sort((a, b) => b.name.length - a.name.length);
  return longest && { key: longest.key, rest: typed2.slice(longest.name.length).trim() };
}

// src/dsh/commands/agenda.ts
var BETWEEN_DAYS = anyLanguage(({ commands }) => commands.betweenDays);
function list2({ her, words, says }) {
  const items = bullets(her.agenda().map((item) => agendaText(item, words)));
  return [...says.agenda(her.persona.name, items), words.punctuation.field(says.note, agendaCaveat(her.scene()))];
}
function daysIn({ her, says }, typed2) {
  function stampOf(text2) {
    const date = dayNamed(text2, her.scene());
    const stamp = readStamp(text2) ?? (date && { date });
    if (!stamp) throw refusal(says.badDay(quote(text2, 20)));
    return stamp;
  }
  const [from, ...to] = typed2.split(BETWEEN_DAYS);
  return { from: from ? stampOf(from) : void 0, to: to.length > 0 ? stampOf(to.join("~")) : void 0 };
}
function idIn({ her, words, says }, quoted, verb) {
  const typed2 = unquoted(quoted);
  const sought = fold(typed2).trim();
  if (/^#?\d+$/.test(sought)) return String(numberOf(sought));
  if (!sought) throw refusal(says.whichItem(verb));
  const found = her.agenda().filter(({ text: text2 }) => fold(text2).includes(sought));
  if (!found[0]) throw refusal(says.noItemSays(quote(typed2, 20)));
  if (found.length === 1) return found[0].id;
  const items = bullets(found.map((item) => agendaText(item, words)));
  throw refusal(says.manyItemsSay(found.length, quote(typed2, 20)), ...items);
}
async function add(call, typed2) {
  const added = await operations.remindInWords.run({ line: unquoted(typed2) }, call);
  if (!added) throw refusal(call.says.badReminder);
  return added.receipt;
}
async function remove2(call, id2) {
  const removed = call.her.agenda().filter((item) => item.id === id2);
  await operations.cancel.run({ id: id2 }, call);
  return [call.says.did.remove, ...removed.map((item) => agendaText(item, call.words))].join(" ");
}
async function agenda(call) {
  const verb = leadingChoice(unquoted(call.input || "list"), "agenda");
  if (!verb) throw unknownChoice(call, call.input, "agenda");
  const { key, rest } = verb;
  if (key === "list") return list2(call);
  if (key === "add") return add(call, rest);
  if (key === "remove") return remove2(call, idIn(call, rest, key));
  if (key === "pause") return (await operations.pause.run({ id: idIn(call, rest, key) }, call)).receipt;
  const [, which = "", when = ""] = /^(\S*)\s*(.*)$/s.exec(rest) ?? [];
  const firings = { id: idIn(call, which, key), ...daysIn(call, when) };
  if (key === "done" && firings.to) throw refusal(call.says.oneDayAtATime);
  return (await operations[key].run(firings, call)).receipt;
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
    for (const [agent, remove3] of chats) {
      safely(() => {
        if (remove3 && commands.find(void 0, alias.name)) {
          chats.set(agent, void 0);
          remove3();
        } else if (!remove3 && !commands.find(agent, alias.name)) {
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
    for (const remove3 of removers) remove3?.();
  });
  settle();
}

// src/dsh/commands/chat.ts
var chat_exports = {};
__export(chat_exports, {
  off: () => off,
  on: () => on,
  redo: () => redo,
  reset: () => reset,
  status: () => status,
  wake: () => wake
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
  channels = /* @__PURE__ */ new Map();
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
    safely(() => this.channels.get(id2)?.notice(text2, urgent));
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
    const remove3 = commands.register({ name: NOTICE_COMMAND, description: "notice", recordInput: false, handler });
    try {
      await commands.execute(agent, `/${NOTICE_COMMAND}`, [], new AbortController().signal);
      this.rowFailed = false;
    } finally {
      remove3();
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
function withOnePrompt(request2) {
  const prompts = request2.messages.filter((message) => message.role === "system" && textOf(message));
  if (prompts.length < 2) return request2;
  return { ...request2, messages: [...prompts.slice(-1), ...request2.messages.filter(({ role: role2 }) => role2 !== "system")] };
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
  const failed2 = at("failed").map((seam) => seam + (costs[seam] ?? ""));
  const line = (label, items) => items.length > 0 ? [label + items.join(", ")] : [];
  return [
    ...line(labels.versions, runtime.plain ? [...versions, "delivery: plain"] : versions),
    ...line(labels.worked, at("worked")),
    ...line(labels.found, at("found")),
    ...line(labels.unused, at(void 0)),
    ...line(labels.failed, [...failed2, ...faultedEvents.get(ctx) ?? []])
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

// src/dsh/phone-chat-id.ts
var PHONE_CHAT_PREFIX = "mianmian-phone-";
var isPhoneChat = (id2) => id2.startsWith(PHONE_CHAT_PREFIX);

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
  /** The phone's lines for `/mianmian-status`. The phone sets this, since it runs commands and they cannot import it. */
  phoneStatus = () => [];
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
    return !this.ownTools.has(tool2) && !this.onPreset(agent) && !isPhoneChat(agent.session.id);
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
  /** Hands a chat's notices to a channel of ours, which also tells that chat from a bridge's. Gives the way to stop. */
  addChannel(chat, channel2) {
    const { channels: channels2 } = this.announcer;
    channels2.set(chat, channel2);
    return () => void (channels2.get(chat) === channel2 && channels2.delete(chat));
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
function startChat(runtime, { id: id2, beside = "" }) {
  return checkingSeam(runtime, "new-chat", async () => {
    const agents = service(runtime, "agents");
    if (!agents) throw new Error("The host has no agents service");
    const workspaces = service(runtime, "workspaceRegistry")?.list() ?? [];
    const workspace = workspaces.find(({ sessionIds }) => sessionIds.includes(beside)) ?? workspaces[0];
    const sessionId = id2 ?? `session-${randomUUID3()}`;
    const preset = service(runtime, "agentPresets") && { agentPreset: PRESET_ID };
    const meta = { cwd: workspace?.path ?? process.cwd(), ...preset };
    const { agent } = await agents.create({ sessionId, meta, ...await agentSetup(runtime, PRESET_ID) });
    await workspace?.attachSession(sessionId);
    return agent;
  });
}

// src/dsh/turn/causes.ts
var SIGNS = [
  ["balance", /QUOTA|BALANCE|402/],
  ["signIn", /^ACCOUNT_/],
  ["key", /AUTH|CREDENTIAL|KEY|40[13]/],
  ["timeout", /TIMEOUT|NO_ANSWER/],
  ["network", /TRANSPORT|STREAM_CLOSED/],
  ["busy", /RATE_LIMIT|SERVER/],
  ["empty", /EMPTY/],
  ["refused", /INVALID|CONTEXT|UNSUPPORTED/]
];
var OUTAGES = [408, 429, 502, 503, 504];
function causeOfFailure({ code = "", status: status2 = 0, message = "" } = {}) {
  if (!OUTAGES.includes(status2) && refusesContent(`${code} ${message}`)) return "content";
  const [cause = "other"] = SIGNS.find(([, sign]) => sign.test(`${code} ${status2}`)) ?? [];
  return message && (cause === "refused" || cause === "other") ? `${cause}: ${message}` : cause;
}
function causeInWords(stored = "other") {
  const [, name3 = "", detail] = /^(\w+)(?:: (.+))?$/s.exec(stored) ?? [];
  return phrase(({ dsh: { causes, causeWithDetail } }) => {
    if (!Object.hasOwn(causes, name3)) return causeWithDetail(causes.other, stored);
    return detail ? causeWithDetail(causes[name3], detail) : causes[name3];
  });
}

// src/dsh/turn/chat-finder.ts
var HEAD_START = 3 * SECOND;
var AFTER_FAILURE = MINUTE;
var CANDIDATES = 5;
var isOutOfSight = (runtime, chat) => runtime.isArchived(chat) && !runtime.announcer.channels.has(chat);
var isReadable = (runtime, agent) => runtime.isHers(agent) && !isOutOfSight(runtime, agent.session.id);
async function reopenIfReadable(runtime, chat) {
  if (isOutOfSight(runtime, chat) || !runtime.home.isOn(chat)) return void 0;
  const agent = await reopen(runtime, chat);
  return agent && isReadable(runtime, agent) ? agent : void 0;
}
async function chatToWriteIn(runtime, insteadOf) {
  const { chats } = runtime.her.state;
  const personal = chats.filter(
    ({ id: id2, work }) => id2 !== insteadOf && !work && !isPhoneChat(id2) && !isOutOfSight(runtime, id2)
  );
  for (const { id: id2 } of personal.slice(-CANDIDATES).reverse()) {
    const agent = await reopenIfReadable(runtime, id2);
    if (agent) return agent;
  }
  return startChat(runtime, { beside: insteadOf });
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
    if (debt.dueAt > Date.now() && !isUnread || !this.mayOpen(debt.chat)) return void 0;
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
  /** Only a host with a page lists chats for the user to open. The phone's chat is for the process that polls it. */
  mayOpen(chat) {
    const { ctx, announcer } = this.runtime;
    return announcer.channels.has(chat) || ctx.get("workspaceRegistry") !== void 0 && !isPhoneChat(chat);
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

// src/dsh/commands/spelling.ts
var PREFIX = "mianmian-";
var TYPED = /^\s*[/／](?!\S*(?:[/\\]|\.\w))([a-zａ-ｚ]{6,10})(?![a-zａ-ｚ])([-－–—_＿]*)\s*([a-zａ-ｚ]*)(.*)$/isu;
var MOST_TYPOS = 2;
function editDistance(typed2, name3) {
  let row = Array.from({ length: name3.length + 1 }, (_, index) => index);
  for (const letter of typed2) {
    const next = [(row[0] ?? 0) + 1];
    for (const [index, other] of [...name3].entries()) {
      const changed = (row[index] ?? 0) + (letter === other ? 0 : 1);
      next.push(Math.min(changed, (row[index + 1] ?? 0) + 1, (next[index] ?? 0) + 1));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}
function parseTyped(text2) {
  const [, prefix = "", dash, name3 = "", input = ""] = TYPED.exec(text2) ?? [];
  const typos = editDistance(`${fold(prefix)}-`, PREFIX);
  return typos <= (dash ? MOST_TYPOS : 0) ? { name: fold(name3), input, isPrefixRight: typos === 0 } : void 0;
}
var isCommandText = (text2) => parseTyped(text2) !== void 0;
function nearestName(typed2, names) {
  const typos = (name3) => name3.startsWith(typed2) ? 0 : editDistance(typed2.slice(0, 20), name3);
  const close = names.filter((name3) => typos(name3) <= Math.min(MOST_TYPOS, typed2.length / 2));
  return close.sort((a, b) => typos(a) - typos(b))[0];
}

// src/dsh/turn/bridge.ts
var MARK = "ⓘ ";
var APP_WORDS = new RegExp(`(?:^|\\n\\n)${MARK}.*$`, "s");
var PAGE_ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
var hasOwnRoute = ({ announcer, headless }, chat) => headless || announcer.channels.has(chat);
var cameByBridge = (runtime, { session }, { source }) => !hasOwnRoute(runtime, session.id) && !(runtime.audience.isShowing(session.id) && PAGE_ID.test(source.rpcId ?? ""));
var mayBeBridged = (runtime, { id: id2, turn }) => turn.bridged || !(hasOwnRoute(runtime, id2) || runtime.audience.isShowing(id2));
var withAppWords = (text2, words) => [text2, ...words.map((paragraph) => MARK + paragraph)].filter(Boolean).join("\n\n");
function withoutAppWords(message) {
  if (isHuman(message)) return isCommandText(textOf(message)) ? [] : [message];
  if (message.role !== "assistant" || !APP_WORDS.test(textOf(message))) return [message];
  const content = message.content.map((block) => block.type === "text" ? { ...block, text: block.text?.replace(APP_WORDS, "") } : block).filter(({ type, text: text2 }) => type !== "text" || text2);
  const { kind, provider, model } = message.source;
  return content.length > 0 ? [{ ...message, content, source: { kind, provider, model } }] : [];
}
function withCleanHistory(request2) {
  const messages = request2.messages.flatMap(withoutAppWords).filter((message, at, all) => {
    const before = all[at - 1];
    return !(before && isOurs(before) && isOurs(message) && textOf(before) === textOf(message));
  });
  return { ...request2, messages };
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
    // Only a channel of ours sends one message twice. One that Stop has put back in the queue must be heard anew.
    key: runtime.announcer.channels.has(chat.id) ? message.id : void 0,
    zone: message.source.clientTimeZone,
    // The phone has no attachment to give for a picture, and says so in the message's id.
    image: message.content.some(({ type }) => type === "image") || message.id.endsWith(".picture"),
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
    showNotices(runtime, chat, (await runtime.her.glance(chat.id))?.notices);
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
import { createHash, randomBytes } from "node:crypto";
import fs from "node:fs/promises";
import { join as join2 } from "node:path";
var LASTS = 5 * MINUTE;
async function takeLease(stateDir, chat) {
  const folder = join2(stateDir, "sending");
  const key = createHash("sha256").update(chat).digest("hex").slice(0, 16);
  const mine = `${key}-${process.pid}-${Date.now()}-${randomBytes(4).toString("hex")}`;
  const clear = (name3) => remove(join2(folder, name3)).catch(() => {
  });
  try {
    await fs.mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
    await fs.writeFile(join2(folder, mine), "");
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
  async function save() {
    if (runtime.plain) return her.stop(chat.id);
    await her.failed(id2, cause);
    const isFirst = her.owed().some((debt) => debt.id === id2 && debt.kind === "reply" && debt.failures === 1);
    if (isFirst) runtime.announcer.channels.get(chat.id)?.notice(runtime.words.notAnswered(inWords(runtime, cause)));
  }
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
    if (runtime.headless || !her.isWork(chat.id)) return;
    await her.dispatch({ type: "workFailed", chat: chat.id, cause });
    runtime.announcer.channels.get(chat.id)?.notice(runtime.words.workNotAnswered(inWords(runtime, cause)));
  });
}
function turnEnded(runtime, chat, ending) {
  const { agent, unlogged } = chat;
  chat.turn = {};
  chat.keepClaims(() => false);
  if (chat.queuedCue && ending?.kind === "completed") return;
  const { owed, guarded, release } = chat.takeReply() ?? {};
  const [aborted, failed2] = [ending?.kind === "aborted", ending?.kind === "error"];
  const cause = causeOfFailure(ending?.error ?? {});
  const releaseAfter = (save) => void save.catch(warn).then(release);
  if (aborted && ending?.reason?.kind === "user" && runtime.isHers(agent)) {
    const dropped = runtime.her.isWork(chat.id) ? [] : unlogged.toReversed();
    for (const message of dropped) queueMicrotask(() => safely(() => putBack(agent, message)));
    releaseAfter(runtime.inOrder(chat, (her) => her.stop(chat.id)));
  } else if (aborted || !owed) {
    if (failed2 && runtime.isHers(agent)) saveWorkFailure(runtime, chat, cause).catch(warn);
    release?.();
  } else if (!guarded && !failed2) {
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
    ...runtime.phoneStatus(),
    ...selfCheck(runtime),
    ...section(says.problems, problems)
  ];
}
async function reset({ runtime, her, agent, says }) {
  const chat = runtime.live(agent);
  const wasWork = her.isWork(chat.id);
  await runtime.inOrder(chat, () => her.dispatch({ type: "anchor", chat: chat.id }));
  return says.reset(her.persona.name, wasWork);
}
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
async function wake(call) {
  const { runtime, her, agent, says } = call;
  const retrying = await retryIfFailed(call);
  if (retrying) return retrying;
  return runtime.inOrder(runtime.live(agent), async () => {
    const { name: name3, quiet } = her.status();
    await her.wake();
    const willAnswer = her.owed().some(({ dueAt }) => dueAt <= her.scene().at);
    return quiet || willAnswer ? [says.woken(name3, willAnswer), quiet && says.before(quiet.why)] : says.hereAlready(name3);
  });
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

// src/dsh/commands/effects.ts
async function confirmSaved(runtime, work, chat = "") {
  const { home } = runtime;
  const snapshot = () => [runtime.her.state, home.overrides, home.tuning, home.isOn(chat)];
  const before = snapshot();
  const result = await work().finally(() => runtime.wakeLoops());
  const why = snapshot().some((part, index) => part !== before[index]) && home.unsaved;
  if (why) throw new InputError(REFUSALS.onlyInMemory(why));
  return result;
}
var eraseAndStop = destroys({}, async (_, { her, home, runtime }) => {
  const writing = her.owed().flatMap(({ chat }) => runtime.agentOf(chat) ?? []);
  await home.erase();
  for (const agent of writing) runtime.live(agent).cutReply();
});

// src/dsh/commands/data.ts
var OVERWRITE = anyLanguage(({ commands }) => commands.overwrite);
async function importCommand(call) {
  const { runtime, agent, input, words, says } = call;
  const typed2 = input.replace(OVERWRITE, "");
  if (!unquoted(typed2)) throw refusal(says.whichFile);
  const path = resolvePath(unquoted(typed2), agent.session.header.cwd);
  const { imported, conflict, offer: offer2 } = await operations.importFile.run({ path, overwrite: typed2 !== input }, call);
  if (offer2) throw refusal(words.imports.mustChoose(offer2.chats.length), words.imports.onThePage);
  if (!imported) throw refusal(conflict, says.toOverwrite(typed2));
  if (imported.added) return `${importReport(imported)}
${words.imports.digestOnThePage}`;
  return importReport(imported) + (imported.id === runtime.her.persona.id ? "" : `
${says.toSwitchTo(imported.id)}`);
}
var exportCommand = async ({ her, home, says }) => says.exported(await saveExport(her, home.stateDir));
function whatEraseKeeps({ her, words, says }) {
  const reminders = her.agenda().flatMap((item) => item.kind === "reminder" ? agendaText(item, words) : []);
  return [says.notErased, ...section(says.remindersStay, reminders)];
}
async function erase(call) {
  const { her, home, input, words, says } = call;
  const { name: name3, persona, memories, turn } = her.status();
  if (!input) {
    const exports = await exportsOf(home.stateDir, persona);
    return says.eraseWarning(name3, memories, turn, exports.length, whatEraseKeeps(call));
  }
  if (!match(input, "erase")) throw refusal(says.notConfirmed);
  await eraseAndStop.run({}, call);
  return [...says.erased(name3, whatEraseKeeps(call)), ...section(words.punctuation.field(says.note), home.problems)];
}

// src/dsh/commands/memory.ts
var PAGE = 20;
var MOST_AT_ONCE = 100;
var PAGE_NUMBER = anyLanguage(({ commands }) => commands.pageNumber);
var LATER_PAGE = anyLanguage(({ commands }) => commands.laterPage);
var textsOf = ({ her }, shown) => shown.map((entry) => memoryText(entry, her.scene()));
function pageIn(typed2) {
  const text2 = fold(unquoted(typed2));
  return PAGE_NUMBER.test(text2) ? Number(text2.replace(/\D/g, "")) : NaN;
}
function pinWarning({ her, says }) {
  const ids = pinsLeftOut(her.state).map((id2) => `#${id2}`);
  return ids.length > 0 && says.tooManyPins(ids.join(" "));
}
function idsIn(call, typed2) {
  const { her, says } = call;
  const sought = fold(typed2).trim();
  if (!sought) throw refusal(says.needs.memory);
  if (/^[\d\s#,、]+$/.test(sought) && /\d/.test(sought)) {
    const ids = [...new Set(sought.match(/\d+/g)?.map((id2) => id2.replace(/^0+\B/, "")))];
    if (ids.length > MOST_AT_ONCE) throw refusal(says.tooManyNumbers(MOST_AT_ONCE));
    return ids;
  }
  const containing = listEntries(her.state.memory).filter(({ text: text2 }) => fold(text2).includes(sought));
  const exact = containing.filter(({ text: text2 }) => fold(text2) === sought);
  const found = exact.length > 0 ? exact : containing;
  if (found.length === 1) return found.map(({ id: id2 }) => id2);
  if (found.length === 0) throw refusal(says.noMemorySays(quote(typed2, 20)));
  throw refusal(says.manyMemoriesSay(found.length, quote(typed2, 20)), ...bullets(textsOf(call, found.slice(0, PAGE))));
}
function outcome(call, did, edited) {
  const texts = textsOf(call, edited);
  return texts.length === 1 ? [`${did} ${texts[0]}`] : [`${did} ${call.says.count(texts.length)}`, ...bullets(texts)];
}
function list3(call, typed2) {
  const { her, says } = call;
  const all = operations.memories.run({}, call);
  const pages = Math.max(1, Math.ceil(all.length / PAGE));
  const page = typed2 ? pageIn(typed2) : 1;
  if (!(page >= 1 && page <= pages)) throw refusal(says.badPage(pages, quote(typed2, 20)));
  return [
    says.memories(her.persona.name, all.length, page, pages),
    ...bullets(textsOf(call, all.slice((page - 1) * PAGE, page * PAGE))),
    page < pages && says.nextPage(page + 1),
    pinWarning(call),
    says.memoryUsage
  ];
}
function search(call, typed2) {
  const { her, says } = call;
  const asked = LATER_PAGE.exec(typed2)?.[0] ?? "";
  const query2 = typed2.slice(0, typed2.length - asked.length);
  if (!query2) throw refusal(says.needs.search);
  const page = asked ? Number(fold(asked).replace(/\D/g, "")) : 1;
  const said = her.searchPage(query2, { k: PAGE, skip: Math.max(0, page - 1) * PAGE });
  const pages = Math.max(1, Math.ceil(said.total / PAGE));
  if (page < 1 || page > pages) throw refusal(says.badPage(pages, String(page)));
  const found = page === 1 ? searchEntries(her.state, query2, PAGE + 1, her.scene()) : [];
  const lines = said.found.map(({ line }) => journalText(line, her.scene()));
  return [
    page === 1 && (found.length > PAGE ? says.foundMany(quote(query2, 20), PAGE) : says.found(quote(query2, 20), found.length)),
    ...bullets(textsOf(call, found.slice(0, PAGE))),
    ...section(says.inConversations, lines),
    said.total > 0 && says.linesFound(said.total, said.by === "likeness", page, pages),
    page < pages && says.moreLines(query2, page + 1)
  ];
}
async function add2(call, text2) {
  if (!text2) throw refusal(call.says.needs.add);
  const entry = await operations.remember.run({ text: text2 }, call);
  return [...outcome(call, call.says.did.add, [entry]), !entry.pinned && call.says.toPin(entry.id)];
}
async function setPinned(call, typed2, verb) {
  const edited = await operations.pin.run({ ids: idsIn(call, typed2), pinned: verb === "pin" }, call);
  return [...outcome(call, call.says.did[verb], edited), pinWarning(call)];
}
async function forget(call, typed2) {
  const named = { entries: idsIn(call, typed2).map(numberOf), items: [], lines: [] };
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
    ({ id: id2, text: text2, who, undone }) => `#${id2} ${text2}${punctuation.aside(who, undone && says.undone)}`
  );
  return recent.length > 0 ? [says.recentChanges, ...bullets(texts), says.toUndo] : says.noChanges;
}
async function undo(call, id2) {
  if (!id2) throw refusal(call.says.needs.change);
  return [(await operations.undo.run({ id: id2 }, call)).text];
}
function memory(call) {
  const typed2 = unquoted(call.input);
  if (!typed2 || pageIn(typed2) >= 0) return list3(call, typed2);
  const verb = leadingChoice(typed2, "memory");
  if (!verb) throw unknownChoice(call, typed2, "memory");
  const rest = unquoted(verb.rest);
  if (verb.key === "pin" || verb.key === "unpin") return setPinned(call, rest, verb.key);
  return { list: list3, search, add: add2, forget, changes, undo }[verb.key](call, rest);
}

// src/dsh/commands/profile.ts
function valueIn(call, field, typed2) {
  const label = call.words.reports.profileFields[field];
  if (!typed2) throw refusal(call.says.needsValue(label, field));
  if (match(typed2, "profile") === "clear") return "";
  if (field === "gender") return choose(call, typed2, "gender");
  const text2 = unquoted(typed2);
  const value = field === "birthday" ? text2.normalize("NFKC").replace(/\s/g, "") : text2;
  return profileShape.fields[field].parse(value.replace(/\s+/g, " "), label) ?? "";
}
function fieldsIn(call, typed2) {
  const field = leadingChoice(typed2, "profileField");
  const { clear } = PATTERNS[call.her.scene().userLanguage].choices.profile;
  if (!field) throw unknownChoice(call, typed2, "profileField", { clear });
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
  const fields = verb?.key === "clear" ? { [choose(call, verb.rest, "profileField")]: "" } : fieldsIn(call, verb?.key === "set" ? verb.rest : input);
  const saved = await operations.setProfile.run({ fields }, call);
  const labels = Object.keys(fields).map((field) => words.reports.profileFields[field]);
  return [says.profileSet(labels, !Object.values(fields).some(Boolean)), ...profileLines(saved, words)];
}

// src/dsh/commands/settings.ts
var settings_exports = {};
__export(settings_exports, {
  channel: () => channel,
  pace: () => pace,
  proactive: () => proactive,
  role: () => role,
  tune: () => tune
});

// src/dsh/per-chat.ts
function perChat({ ctx }) {
  const chats = /* @__PURE__ */ new Map();
  ctx.on("agent/disposed", ({ agent }) => void chats.delete(agent));
  ctx.effect(() => () => {
    for (const held of chats.values()) for (const remove3 of held.values()) remove3?.();
    chats.clear();
  });
  return (agent, key, wanted, add3) => {
    const held = chats.get(agent) ?? /* @__PURE__ */ new Map();
    const remove3 = held.get(key);
    if (wanted === (remove3 !== void 0)) return;
    remove3?.();
    chats.set(agent, held.set(key, wanted ? add3() : void 0));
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
    (says, defs, { key, remove: remove3 = false }) => says.axisEdited(key, remove3, axesText(defs, says))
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
      const wanted = free && home.tuning && runtime.isHers(agent) && !isPhoneChat(agent.session.id);
      keep(agent, name3, wanted, () => agent.ctx.get("tools")?.register(definition(runtime, name3, each)));
    }
  });
}

// src/dsh/commands/settings.ts
async function role(call) {
  const { home, input, words, says } = call;
  const before = call.her.persona;
  if (!input) {
    const all = (await home.personas()).map(
      ({ id: id2, name: name3, description = "" }) => `${id2}${words.punctuation.aside(name3, id2 === before.id && says.inUse)} ${description}`.trimEnd()
    );
    return [says.roles(before.name, all.length), ...bullets(all), says.toSwitch];
  }
  await operations.switchRole.run({ to: unquoted(input) }, call);
  const after = call.runtime.her.persona;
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
  call.runtime.plain && call.says.plainHasNoPace
];
async function proactive(call) {
  const { home, her, input, says } = call;
  if (input) await operations.set.run({ key: "proactive", value: choose(call, input, "switch") === "on" }, call);
  const { proactive: proactive2, quietHours } = home.settings;
  return proactive2 ? says.proactiveOn(textingFirstText(her), quietHours) : says.proactiveOff;
}
async function tune(call) {
  const { runtime, home, her, input, words, says } = call;
  if (input) await home.setTuning(choose(call, input, "switch") === "on");
  const levels = emotionsAt(her.state.emotions, her.scene());
  const each = levels.map(({ key, zh, value }) => says.emotion(zh, key, Math.round(value)));
  const emotions = says.emotions(words.punctuation.series(each));
  if (!home.tuning) return says.tuningOff(emotions);
  return says.tuningOn(emotions, `persona/${her.persona.id}.emotions.json`, home.settings.offline, takenTools(runtime));
}

// src/dsh/commands/index.ts
var COMMANDS = {
  ...chat_exports,
  ...settings_exports,
  memory,
  agenda,
  profile,
  import: importCommand,
  export: exportCommand,
  erase
};
var COMMAND_NAMES = Object.keys(WORDS[DEFAULT_LANGUAGE].commands.descriptions);
var LOCAL = ["tune", "import", "export", "erase"];
var LONGEST_INPUT = 5e3;
var LANGUAGE_CHECK = 3 * SECOND;
var hintOf = (name3, { commands }) => commands.hints[name3];
async function runCommand(runtime, name3, agent, rawInput, remote = false) {
  const { home } = runtime;
  await home.refresh().catch(warn);
  const [her, input] = [runtime.her, rawInput.trim()];
  const language = her.scene().userLanguage;
  const words = WORDS[language];
  const says = words.commands;
  try {
    if (remote && LOCAL.includes(name3)) throw refusal(says.onlyLocal(`/${PREFIX}${name3}`));
    if (input.length > LONGEST_INPUT) throw refusal(says.tooLong(LONGEST_INPUT));
    if (input && !hintOf(name3, words)) throw refusal(says.takesNothing(`/${PREFIX}${name3}`));
    const call = { runtime, home, her, by: "command", agent, input, words, says, remote };
    const output = await confirmSaved(runtime, async () => COMMANDS[name3](call), agent.session.id);
    return { kind: "success", text: typeof output === "string" ? output : report(...output) };
  } catch (error) {
    if (error instanceof InputError) return { kind: "error", text: error.phrase[language] };
    warn(error);
    return { kind: "error", text: says.failed(whyOf(error)[language]) };
  }
}
async function runTyped(runtime, agent, text2, { remote = false } = {}) {
  const says = wordsOf(runtime.her).commands;
  if (!runtime.home.settings.registerCommands) return { kind: "error", text: says.disabled };
  const { name: name3 = "", input = "", isPrefixRight } = parseTyped(text2) ?? {};
  const known = COMMAND_NAMES.find((each) => each === name3);
  if (known && isPrefixRight) return runCommand(runtime, known, agent, input, remote);
  const offered = COMMAND_NAMES.filter((each) => !(remote && LOCAL.includes(each)));
  if ((name3 === "" || name3 === "help") && !input.trim()) {
    const lines = offered.map((each) => `/${PREFIX}${each} ${says.descriptions[each]}`);
    return { kind: "success", text: report(says.available, ...lines) };
  }
  const meant = name3 && nearestName(name3, offered);
  const typed2 = quote(text2.trim().split(/\s/)[0] ?? "", 40);
  return { kind: "error", text: report(...says.unknown(typed2, meant && `/${PREFIX}${meant}`)) };
}
function definition2(runtime, name3) {
  const words = wordsOf(runtime.her);
  const hint = hintOf(name3, words);
  return {
    name: PREFIX + name3,
    description: words.commands.descriptions[name3],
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
  let words = wordsOf(runtime.her);
  let removers = COMMAND_NAMES.map(register);
  function followLanguage() {
    if (words === wordsOf(runtime.her)) return;
    for (const remove3 of removers) remove3?.();
    words = wordsOf(runtime.her);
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
function callModel(ctx, request2) {
  const llm = ctx.get("llm");
  if (!llm) throw new Error("The host has no llm service");
  ownRequests.add(request2);
  return llm.stream(request2);
}
async function effortsOf(ctx, route2, signal) {
  const info = await ctx.get("llm")?.resolveModelInfo(route2.provider, route2.model, signal);
  return info?.reasoning?.efforts.map(({ id: id2 }) => id2) ?? [];
}
async function wholeAnswer(ctx, request2, limits) {
  if (limits.signals.some((signal) => signal?.aborted)) return void 0;
  const call = new AbortController();
  const thinks = request2.reasoningEffort && request2.reasoningEffort !== NO_THINKING;
  const maxTokens = Math.min(request2.maxTokens ?? Infinity, thinks ? REPLY_TOKENS.thinking : REPLY_TOKENS.plain);
  const began = performance.now();
  let lastChunkAt = Date.now();
  let watch;
  async function read2() {
    const chunks = [];
    let room = maxTokens * MOST_CHARACTERS_A_TOKEN;
    for await (const chunk of callModel(ctx, { ...request2, maxTokens, signal: call.signal })) {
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
function hostModel(ctx) {
  return async ({ purpose, system, messages, maxTokens, signal, chat }) => {
    const agent = chat === void 0 ? void 0 : ctx.get("agents")?.get(chat);
    const chosen = agent?.session.requestHeader?.()?.config ?? ctx.get("agentDefaultModel")?.currentSelection();
    if (!chosen) throw new Error("The host has no model");
    const route2 = { provider: chosen.provider, model: chosen.model };
    const efforts = await effortsOf(ctx, route2, signal);
    const reasoningEffort = efforts.includes(NO_THINKING) ? NO_THINKING : efforts[0];
    const stream = callModel(ctx, {
      system,
      signal,
      purpose: PURPOSE_PREFIX + purpose,
      maxTokens: maxTokens + (reasoningEffort && reasoningEffort !== NO_THINKING ? ROOM_TO_THINK : 0),
      messages: messages.map(
        ({ role: role2, content }) => textMessage(role2, content, role2 === "user" ? { kind: "user" } : { kind: "model", ...route2 })
      ),
      ...route2,
      ...reasoningEffort && { reasoningEffort }
    });
    const chunks = [];
    for await (const chunk of stream) if (!("text" in chunk)) chunks.push(chunk);
    const failure2 = failureIn(chunks);
    if (failure2) throw new Error(`${failure2.message} (${failure2.code})`);
    const used = usageIn(chunks);
    const usage = used && {
      input: (used.inputTokens ?? 0) + (used.cacheWriteTokens ?? 0),
      cached: used.cacheReadTokens ?? 0,
      output: used.outputTokens ?? 0
    };
    return { text: textIn(chunks), usage };
  };
}

// src/dsh/preset-entry.ts
import { readFile } from "node:fs/promises";
import { join as join3 } from "node:path";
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
  const [labelFile, rowsFile] = [join3(folder, "preset.yml"), join3(folder, "agent.cordis.yml")];
  const [before, after] = [await ifThere(readFile(labelFile, "utf8")), asYaml({ ...label, written: label })];
  if (before === void 0 || before !== after && isAsWritten(before)) await writeAtomically(labelFile, after);
  if (!await ifThere(readFile(rowsFile))) await writeAtomically(rowsFile, asYaml(PLUGINS));
}
async function offer(presets, label) {
  if (!presets.register) {
    const root = presets.roots?.find(({ trust }) => trust === "user");
    if (!root) throw new Error("DSH has no folder for presets");
    return void await writeFolder(join3(root.path, PRESET_ID), label);
  }
  const withdraw = await presets.register({ id: PRESET_ID, ...label, plugins: PLUGINS });
  const entry = await presets.resolve?.(PRESET_ID).catch(() => void 0);
  if (!entry?.broken) return withdraw;
  await withdraw?.();
  return presets.register({ id: PRESET_ID, ...label, plugins: [] });
}
var labelOf = ({ her, words }) => ({ name: her.persona.name, description: words.presetDescription });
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
    const bare = isHersAlone(runtime, agent) || isPhoneChat(agent.session.id);
    keep(agent, "mask", bare, () => agent.ctx.get("tools")?.restrict?.({ allow: [] }));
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

// src/base/field-names.ts
var fieldName = (path) => phrase(({ fieldNames: { outer, item, inner, names } }) => {
  const steps = [...path.matchAll(/\[(\d+)\]|([^.[\]]+)/g)].map(([, index, key = ""], position) => {
    if (index) return item(Number(index) + 1);
    const name3 = Object.hasOwn(names, key) && names[key] || key;
    return position === 0 ? outer(name3) : inner(name3);
  });
  return steps.join("");
});
var inPlainWords = (error) => error instanceof ShapeError && error.path ? joined([fieldName(error.path), error.problem], "colon") : error.phrase;

// src/dsh/rpc/endpoint.ts
var endpoint = (shape, handler) => ({ shape, handler });
function route({ effect, input, run }, present = (result, _caller) => result) {
  return endpoint(input, (request2, runtime) => {
    const caller = { runtime, home: runtime.home, her: runtime.her, by: "page" };
    const work = async () => present(await run(request2, caller), caller);
    return effect === "reads" ? work() : confirmSaved(runtime, work);
  });
}
function forRole(operation, present) {
  const shape = object({ ...operation.input.fields, role: text(255, 1) });
  return endpoint(shape, async ({ role: role2, ...request2 }, runtime) => {
    await runtime.home.refresh();
    const { id: id2, name: name3 } = runtime.her.persona;
    if (id2 !== role2) throw new InputError(REFUSALS.roleChanged(name3));
    return route(operation, present).handler(request2, runtime);
  });
}
var failure = (message) => ({ ok: false, error: { code: "internal", message, details: {} } });
async function answer(endpoints2, runtime, name3, payload) {
  try {
    const asked = Object.hasOwn(endpoints2, name3) && endpoints2[name3];
    if (!asked) throw new InputError(REFUSALS.noEndpoint(clip(name3, 40)));
    return { ok: true, value: await asked.handler(asked.shape.parse(payload ?? {}), runtime) ?? null };
  } catch (error) {
    if (error instanceof InputError) return failure(runtime.say(inPlainWords(error)));
    warn(error);
    return failure(runtime.say(REFUSALS.failed(whyOf(error))));
  }
}

// src/dsh/rpc/messenger.ts
import { join as join4 } from "node:path";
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
    this.file = join4(runtime.home.stateDir, "messenger.json");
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
      const line = Date.now() - at >= STRANDED_AFTER && !runtime.agentOf(chat) && her.plainLine(id2);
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
    if (last === void 0 || this.runtime.headless || isPhoneChat(chat)) return;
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
var SHOWN = { words: 50, likeness: 50, date: 300, summaries: 5 };
function placeOf({ chat = "", imported }) {
  if (imported) return "imported";
  if (isPhoneChat(chat)) return "phone";
  return chat === "terminal" ? "terminal" : chat.startsWith("mcp:") ? "mcp" : "dsh";
}
function presenter(her) {
  const { userZone } = her.scene();
  return (line) => {
    const { date, minute } = localTime(line.at, userZone);
    const file = her.state.memory.imports.find(({ id: id2 }) => id2 === line.imported)?.file;
    return { ...line, date, clock: clockText(minute), place: placeOf(line), file };
  };
}
function foundView({ query: query2, page: asked }, { her }) {
  const search2 = (page2, k) => query2 ? her.searchPage(query2, { k, skip: (page2 - 1) * k }) : { by: "words", total: 0, found: her.summaries(SHOWN.summaries).map((line) => ({ line, around: [line] })) };
  const tried = search2(asked, SHOWN.words);
  const pages = Math.max(1, Math.ceil(tried.total / SHOWN[tried.by]));
  const page = Math.min(asked, pages);
  const { found, ...about } = page === asked && tried.by !== "date" ? tried : search2(page, SHOWN[tried.by]);
  const present = presenter(her);
  const shown = found.map(({ line, around }) => ({ line: present(line), around: about.by === "date" ? [] : around }));
  return { ...about, query: query2, page, pages, found: shown };
}
function conversationView(request2, { her }) {
  const found = conversationAround(her.state.memory, request2, her.scene());
  return found ? { ...found, lines: found.lines.map(presenter(her)) } : null;
}

// src/dsh/rpc/views.ts
var SHOWN2 = { entries: 8, sources: 6 };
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
    sources: her.sourcesOf(entry.id).slice(-SHOWN2.sources)
  }));
}
function knowledgeView({ most: most2 }, caller) {
  const { her } = caller;
  const { at, userZone } = her.scene();
  const today = localTime(at, userZone).date;
  const all = operations.memories.run({}, caller);
  const groups = GROUPS.map((group) => {
    const members = all.filter((entry) => groupOf(entry, today) === group).sort(ORDERS[group] ?? (() => 0));
    return { group, total: members.length, entries: withSources(her, members.slice(0, most2[group] ?? SHOWN2.entries)) };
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
  "page.agenda": route(operations.agenda, (items, { her, home }) => ({
    items,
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
  "page.character": view({}, async (_, { her, home }) => ({
    personas: await home.personas(),
    prose: her.persona.prose
  })),
  "page.avatar": view({ id: name }, ({ id: id2 }, { home }) => home.avatarOf(id2).then(encodePicture)),
  "page.switch": route(operations.switchRole),
  "page.saveProse": forRole(operations.saveProse),
  "page.setLanguage": forRole(operations.setLanguage),
  "page.restore": forRole(operations.restore, reloadPictures),
  "page.setAvatar": forRole(operations.setAvatar, reloadPictures),
  "page.addSticker": forRole(operations.addSticker, reloadPictures),
  "page.removeSticker": forRole(operations.removeSticker),
  "page.removeCharacter": route(operations.removeCharacter),
  "page.draftCharacter": forRole(operations.draftCharacter),
  "page.template": forRole(reads({}, (_, { her }) => templateIn(her.scene().userLanguage))),
  "page.saveCharacter": forRole(operations.saveCharacter),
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
  ...pageEndpoints
};
function listen(connection, names, serve) {
  if (!connection.fetch?.register) return void connection.rpc.handle("/mianmian", serve, { authority: "trusted-host" });
  for (const name3 of names) {
    connection.fetch.register({
      path: `/api/mianmian/${name3}`,
      methods: ["POST"],
      requestBody: "buffered",
      async fetch(request2) {
        const outcome2 = await request2.json().then(
          (payload) => serve(name3, payload),
          () => failure("The request is not JSON")
        );
        return Response.json(outcome2);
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
  const mayOpen = () => performance.now() >= until && !isPhoneChat(id2);
  const isReady = () => runtime.agentOf(id2) ? runtime.agentOf(id2)?.status === "idle" : mayOpen();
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
  if (said?.chat !== void 0) showIfLost(runtime, said, said.chat).catch(warn);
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
  const words = commands.length > 0 ? await runCommands(runtime, chat, commands) : void 0;
  const kept = offered.filter((message) => !chat.isStaleCue(message) && (words || !commands.includes(message)));
  kept.sort((a, b) => Number(isOurs(a)) - Number(isOurs(b)));
  if (kept.some(isOurs)) chat.queuedCue = void 0;
  if (commands.length > 0 && humans.length === 0 && !chat.turn.toolsRan && !kept.some(isOurs)) {
    const mustLog = words !== void 0 || kept.length > 0 || !runtime.degraded && hasQueuedHuman(chat.agent);
    if (mustLog) chat.park({ words });
    if (!runtime.degraded) chat.dropStaleCues();
    return mustLog && kept.length === 0 ? commands : kept;
  }
  if (words) void runtime.notify(chat.agent, words, { inText: true });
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
  const isRemote = (message) => cameByBridge(runtime, agent, message);
  const remote = commands.some(isRemote) || runtime.announcer.channels.has(agent.session.id);
  const outputs = [];
  for (const command of commands) outputs.push((await runTyped(runtime, agent, textOf(command), { remote })).text);
  if (runtime.headless || commands.some(isRemote)) return outputs.join("\n\n");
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
function withoutWithheld(runtime, request2, more = []) {
  const keys = /* @__PURE__ */ new Set([...runtime.her.state.withheld, ...more]);
  if (keys.size === 0) return request2;
  const system = request2.system && withoutPassages(request2.system, keys);
  const messages = request2.messages.map((message) => {
    const content = message.content.map((block) => {
      if (keys.has(message.id)) return emptied(block, runtime.modelWords.withheld);
      const text2 = block.text && hasPassages(message) ? withoutPassages(block.text, keys) : block.text;
      return text2 === block.text ? block : { ...block, text: text2 };
    });
    if (content.every((block, at) => block === message.content[at])) return message;
    return { ...message, content, source: { ...message.source, replayState: void 0 } };
  });
  const isSame = system === request2.system && messages.every((message, at) => message === request2.messages[at]);
  return isSame ? request2 : { ...request2, system, messages };
}
function suspectsAfter(chat, { code, status: status2 }, unanswered) {
  if (code === "SERVER") return [];
  if (status2 || code === "INVALID_REQUEST") return unanswered;
  const twice = unanswered.filter((id2) => chat.refusedBefore.includes(id2));
  chat.refusedBefore = unanswered;
  return twice.length > 0 ? twice : void 0;
}
async function withholdRefused(runtime, chat, request2, failure2, cut) {
  if (causeOfFailure(failure2) !== "content") return void 0;
  const { her } = runtime;
  const { withheld } = her.state;
  const { system = "", messages } = request2;
  const unanswered = messages.slice(messages.findLastIndex(({ role: role2 }) => role2 === "assistant") + 1).filter((message) => (isHuman(message) || message.source.kind === "tool") && !withheld.includes(message.id));
  const unansweredIds = unanswered.map(({ id: id2 }) => id2);
  const suspects = suspectsAfter(chat, failure2, unansweredIds);
  if (!suspects) return void 0;
  const likeliestLast = [...messages.filter(isPromptOrCue), ...messages.filter((message) => !isPromptOrCue(message))];
  const pieces = [...passageKeys(system), ...likeliestLast.flatMap(keysOf), ...suspects];
  const probe = { ...request2, sessionId: void 0, purpose: `${PURPOSE_PREFIX}probe`, maxTokens: PROBE_TOKENS };
  const limits = {
    timedOut: (lastChunkAt) => Date.now() >= lastChunkAt + MINUTE ? "timeout" : void 0,
    signals: [request2.signal, cut, runtime.closing]
  };
  const search2 = { pieces: pieces.filter((key) => !withheld.includes(key)), lastIsNew: suspects.length > 0 };
  const keys = await findRefusedPieces(search2, async (hidden) => {
    const chunks = await wholeAnswer(runtime.ctx, withCleanHistory(withoutWithheld(runtime, probe, hidden)), limits);
    const failure3 = chunks && failureIn(chunks);
    if (failure3) return causeOfFailure(failure3) === "content" ? "refused" : void 0;
    return chunks && "accepted";
  });
  if (keys.length === 0) return void 0;
  const refused = messages.filter((message) => keysOf(message).some((key) => keys.includes(key)));
  const texts = refused.map((one) => isHuman(one) ? textOf(one) : splitRendered(textOf(one)).join("\n"));
  await runtime.inOrder(chat, () => her.dispatch({ type: "withheld", chat: chat.id, keys, texts })).catch(warn);
  const isAnswerable = unanswered.length === 0 || unanswered.some((one) => !isHuman(one) || !keys.includes(one.id));
  if (isAnswerable) {
    const { bridged } = chat.turn;
    const message = bridged ? void 0 : refused.find(isHuman);
    const opening = message && quote(textOf(message), QUOTED);
    void runtime.notify(chat.agent, runtime.words.withheld(opening), { inText: bridged });
  }
  return { request: withoutWithheld(runtime, request2, keys), isAnswerable };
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
async function* watchWork(runtime, chat, request2, stream) {
  for (let searches = 0; ; searches++) {
    let hasBegun = false;
    let rest;
    try {
      chat.silentSince = Date.now();
      for await (const chunk of stream) {
        chat.silentSince = Date.now();
        const failure2 = chunk.type === "finish" && !hasBegun && searches < MOST_SEARCHES && chunk.reason.failure;
        if (failure2) rest = await withholdRefused(runtime, chat, request2, failure2).catch(warn);
        if (rest) break;
        hasBegun ||= "index" in chunk;
        yield chunk;
      }
    } finally {
      chat.silentSince = void 0;
    }
    if (!rest) return;
    if (!rest.isAnswerable) return yield* saying(withAppWords("", [runtime.words.taskWithheld]));
    request2 = rest.request;
    stream = callModel(runtime.ctx, request2);
  }
}

// src/dsh/turn/guard.ts
var SILENCE = { first: MINUTE, most: 4 * MINUTE };
var BRIDGE_RETRIES = { causes: ["busy", "network", "empty"], waits: [SECOND / 2, 2 * SECOND, 4 * SECOND] };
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
var unchecked = (text2) => ({
  bubbles: safely(() => [...tidyReply(text2).bubbles], [text2]),
  stale: false
});
async function* guardReply(runtime, chat, reply, request2, next) {
  const { agent } = chat;
  const { owed, cut } = reply;
  const { offline } = runtime.home.settings;
  const limits = limitsFor(runtime, reply, request2);
  let checked2 = [];
  let spent;
  let searches = 0;
  if (!runtime.plain && hasQueuedHuman(agent)) cut.abort();
  const outcome2 = await writeReply(write, check);
  yield* "bubbles" in outcome2 ? conclude(outcome2, checked2) : outcome2;
  async function write(retry2) {
    if (retry2) {
      const { provider, model } = request2;
      const rejected = textMessage("assistant", retry2.rejected, { kind: "model", provider, model });
      const added = [...retry2.rejected.trim() ? [rejected] : [], ourMessage(agent, retry2.note, "retry")];
      request2 = { ...request2, messages: [...request2.messages, ...added] };
    }
    const started = performance.now();
    const chunks = await call();
    if (!chunks) {
      if (!request2.signal?.aborted) chat.park();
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
      return rewritten(chunks, renderBubbles(unchecked(text2).bubbles), spent);
    }
    const took = performance.now() - started;
    if (!offline) runtime.latency = NEWEST_WEIGHS * took + (1 - NEWEST_WEIGHS) * (runtime.latency ?? took);
    checked2 = chunks;
    return text2;
  }
  async function call([wait, ...laterWaits] = BRIDGE_RETRIES.waits) {
    if (offline && !cut.signal.aborted)
      return owed ? saying(owed.her.speak(owed.id)) : failing({ code: "OFFLINE", message: runtime.words.offline.noModel });
    const chunks = await wholeAnswer(runtime.ctx, withCleanHistory(request2), limits);
    const failure2 = chunks && failureIn(chunks);
    if (!failure2 || !wait || !chat.turn.bridged || !BRIDGE_RETRIES.causes.includes(causeOfFailure(failure2)))
      return chunks;
    await runtime.pause(wait, request2.signal);
    return call(laterWaits);
  }
  async function check(text2) {
    const isFinal = () => offline || chat.unsaved?.id === owed?.id;
    const verdict = owed && await save(owed.id, () => owed.her[isFinal() ? "sendAsIs" : "replied"](owed.id, text2));
    if (!verdict?.notices) actOnDangerNote(runtime, chat, text2);
    return verdict ?? unchecked(text2);
  }
  async function save(id2, settle) {
    const verdict = await runtime.inOrder(chat, () => saveAnswered(runtime, chat, id2, settle));
    showNotices(runtime, chat, verdict?.notices);
    return verdict;
  }
  async function afterFailure(failure2) {
    const maySearch = !plainLineOf(owed) && searches++ < MOST_SEARCHES;
    const rest = maySearch && await withholdRefused(runtime, chat, request2, failure2, cut.signal).catch(warn);
    if (rest && owed && !rest.isAnswerable) {
      const verdict = await save(owed.id, () => owed.her.dispatch({ type: "refused", id: owed.id }));
      return conclude(verdict ?? { bubbles: [], stale: false }, []);
    }
    if (rest) {
      request2 = rest.request;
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
  function conclude({ bubbles, work, stale }, chunks) {
    if (stale) {
      chat.park();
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
  runtime.ctx.on("llm/stream", (request2, next) => {
    const { offline, scope } = runtime.home.settings;
    if (ownRequests.has(request2)) return offline && isSideCall(request2) ? offlineAnswer(runtime, request2) : next();
    const agent = runtime.agentOf(request2.sessionId);
    const chat = agent && !request2.purpose ? runtime.live(agent) : void 0;
    if (chat?.parked) return muted(runtime, chat, request2, chat.parked.words);
    const reply = chat?.queuedCue ? void 0 : chat?.reply;
    if (chat && reply?.written) {
      chat.finish();
      runtime.said(chat.id, splitRendered(reply.written));
      return streamOf(saying(reply.written));
    }
    if (chat && reply?.guarded) return guardReply(runtime, chat, reply, request2, next);
    if (offline && (agent ? runtime.inScope(agent) : scope === "all")) return offlineAnswer(runtime, request2);
    return chat && runtime.isHers(agent) ? streamWork(runtime, chat, watchWork(runtime, chat, request2, next())) : next();
  });
}
function offlineAnswer({ words: { offline }, her }, { purpose }) {
  if (purpose === "compaction") return streamOf(saying(offline.summary));
  if (purpose === "session-title") return streamOf(saying(offline.chatTitle(her.persona.name)));
  return streamOf(failing({ code: "OFFLINE", message: offline.noModel }));
}
async function* muted(runtime, chat, request2, words) {
  try {
    await runtime.ctx.get("sessions")?.flush(chat.agent.session);
    const { persona, standing } = runtime.her.sections();
    const hasPersona = (text2) => text2?.includes(persona.slice(-RECOGNISED_BY));
    const isInPrompt = hasPersona(request2.system) || request2.messages.some((message) => hasPersona(textOf(message)));
    chat.introduction = isInPrompt ? void 0 : `${persona}

${standing}`;
  } catch (error) {
    warn(error);
  }
  yield* words ? saying(withAppWords("", [words])) : silence();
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
    const remove3 = sessionLogDeepSeek.registerExclusion(isExcluded);
    excludes = true;
    return () => {
      excludes = false;
      remove3();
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
  function shortened(agent, request2) {
    const prompt = request2.messages.filter(({ role: role2 }) => role2 === "system");
    const talk = request2.messages.filter(({ role: role2, source }) => role2 !== "system" && source.kind !== "runtime-context");
    const tools = request2.tools?.filter(({ name: name3 }) => runtime.ownTools.has(name3)) ?? [];
    const window = windowFor(agent, talk);
    const messages = [...prompt, ...within(window, talk)];
    const isWhole = !window && messages.length === request2.messages.length && tools.length === (request2.tools?.length ?? 0);
    return isWhole ? request2 : { ...request2, messages, tools: tools.length > 0 ? tools : void 0, toolHistory: void 0 };
  }
  onOutermost(ctx, "llm/stream", (request2, next) => {
    const agent = runtime.agentOf(request2.sessionId);
    if (reissued.has(request2) || ownRequests.has(request2) || !agent) return next();
    const isAlone = isHersAlone(runtime, agent);
    if (isAlone && request2.purpose === "compaction") {
      const replaced = request2.messages.slice(0, -1).reduce((sum, message) => sum + textOf(message).length, 0);
      const room = Math.max(runtime.modelWords.earlierChat.length, replaced - HOST_FRAME);
      return streamOf(saying(clip(summaryOf(runtime, agent), room)));
    }
    const folded = isAlone || runtime.plain && runtime.isHers(agent) ? withOnePrompt(request2) : request2;
    const sent = withoutWithheld(runtime, isAlone && !request2.purpose ? shortened(agent, folded) : folded);
    const llm = ctx.get("llm");
    if (sent === request2 || !llm) return next();
    reissued.add(sent);
    return llm.stream(sent);
  });
}

// src/phone/pairing.ts
import { randomInt } from "node:crypto";
var DIGITS = 8;
var CODE_LIFETIME = 10 * MINUTE;
var MOST_GUESSES = 5;
var newPairing = (now) => ({
  code: String(randomInt(10 ** DIGITS)).padStart(DIGITS, "0"),
  until: now + CODE_LIFETIME,
  guesses: 0
});
var isOpen = (pairing, now) => pairing !== void 0 && pairing.guesses < MOST_GUESSES && now < pairing.until && pairing.until - now <= CODE_LIFETIME;
function codeIn(text2) {
  const typed2 = text2.normalize("NFKC").replace(/^\s*\/start|[\s-]/gi, "");
  return typed2.length === DIGITS && /^\d+$/.test(typed2) ? typed2 : void 0;
}
function tryPairingCode(link, from, text2, now) {
  const { pairing } = link;
  const code = codeIn(text2);
  if (!code || !isOpen(pairing, now)) return link;
  if (code === pairing.code) return { ...link, owner: from, pairing: void 0 };
  return { ...link, pairing: { ...pairing, guesses: pairing.guesses + 1 } };
}

// src/phone/platforms/adapter.ts
var ATTACHMENTS = ["picture", "sticker", "voice", "video", "file", "other"];
var PlatformError = class extends Error {
  constructor(failure2, code, retryAfter = 0) {
    super(`${failure2} (${code})`);
    this.failure = failure2;
    this.code = code;
    this.retryAfter = retryAfter;
  }
  failure;
  code;
  retryAfter;
};

// src/phone/platforms/http.ts
var USUAL_LIMIT = 20 * SECOND;
var TIMED_OUT = "timeout";
async function request(base, path, options) {
  const { body, headers, limit = USUAL_LIMIT, signal } = options;
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, limit);
  signal.addEventListener("abort", abort);
  try {
    signal.throwIfAborted();
    const response = await fetch(`${base.replace(/\/+$/, "")}/${path}`, {
      method: body === void 0 ? "GET" : "POST",
      headers: { ...typeof body === "string" && { "Content-Type": "application/json" }, ...headers },
      body,
      redirect: "error",
      signal: attempt.signal
    });
    const retryAfter = (Number(response.headers.get("retry-after")) || 0) * SECOND;
    return { status: response.status, text: await response.text(), retryAfter };
  } catch (error) {
    const code = attempt.signal.aborted ? TIMED_OUT : codeOf(error.cause);
    throw new PlatformError("unreachable", code || "network");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}
function jsonOf({ text: text2, status: status2, retryAfter }) {
  try {
    const value = JSON.parse(text2);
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
var tokenIn = (pasted) => pasted.normalize("NFKC").match(/\d{1,20}:[\w-]{1,200}/g)?.sort((a, b) => b.length - a.length)[0];
var botIdOf = (token) => /^\d+(?=:)/.exec(token)?.[0] ?? "bot";
function incomingOf(update) {
  const message = asRecord(update.message);
  const from = asRecord(message.from);
  if (asRecord(message.chat).type !== "private" || from.is_bot) return [];
  const text2 = asText(message.text ?? message.caption ?? asRecord(message.sticker).emoji);
  const attachment = Object.entries(ATTACHED).find(([field]) => message[field])?.[1];
  return text2 || attachment ? [{ id: asText(update.update_id), from: asText(from.id), text: text2, attachment }] : [];
}
function connect(token, url = TELEGRAM_URL) {
  async function call(method, fields, signal, limit) {
    const body = fields instanceof FormData ? fields : JSON.stringify(fields);
    const answer2 = await request(url, `bot${token}/${method}`, { body, signal, limit });
    const { ok, result, error_code, parameters } = jsonOf(answer2);
    if (ok === true) return result;
    const code = Number(error_code) || answer2.status;
    const retryAfter = Number(asRecord(parameters).retry_after) * SECOND || answer2.retryAfter;
    throw new PlatformError(FAILURES[code] ?? "unreachable", `HTTP ${code}`, retryAfter);
  }
  async function upload(user, { type, bytes }, signal) {
    const [method, field] = UPLOADS[type] ?? [];
    if (!method || !field) return false;
    const form = new FormData();
    form.set("chat_id", user);
    form.set(field, new Blob([new Uint8Array(bytes)], { type }), type.replace("/", "."));
    try {
      await call(method, form, signal, POLL_LIMIT);
      return true;
    } catch (error) {
      if (error instanceof PlatformError && error.failure === "rejected") return false;
      throw error;
    }
  }
  return {
    /** Gives the bot's user name. */
    open: async (signal) => asText(asRecord(await call("getMe", {}, signal)).username),
    async receive(cursor, signal) {
      const asked = { offset: Number(cursor) || void 0, timeout: POLL_SECONDS, allowed_updates: ["message"] };
      const updates = asRecords(await call("getUpdates", asked, signal, POLL_LIMIT));
      const last = updates.at(-1)?.update_id;
      return { cursor: typeof last === "number" ? String(last + 1) : cursor, messages: updates.flatMap(incomingOf) };
    },
    async send({ user }, { text: text2, picture }, signal) {
      if (picture && await upload(user, picture, signal)) return;
      await call("sendMessage", { chat_id: Number(user), text: text2 }, signal);
    },
    async typing({ user }, on2, signal) {
      if (on2) await call("sendChatAction", { chat_id: Number(user), action: "typing" }, signal);
    }
  };
}
var telegram = {
  limits: { longestText: 4096, spacing: SECOND },
  configured: ({ telegramToken, telegramOwner }) => ({ token: telegramToken, owner: telegramOwner }),
  credentials({ telegramToken, telegramUrl }, link) {
    const token = telegramToken ?? link?.token;
    return token ? { account: botIdOf(token), token, url: telegramUrl } : void 0;
  },
  connect
};

// src/phone/platforms/wechat.ts
import { randomInt as randomInt2 } from "node:crypto";
var WECHAT_URL = "https://ilinkai.weixin.qq.com";
var POLL_LIMIT2 = 45 * SECOND;
var PROTOCOL = [2, 4, 9];
var BASE_INFO = { channel_version: PROTOCOL.join("."), bot_agent: "dsh-persona-mianmian/1" };
var APP_HEADERS = {
  "iLink-App-Id": "bot",
  "iLink-App-ClientVersion": String(PROTOCOL.reduce((packed, part) => packed * 256 + part))
};
var SENDER = { person: 1, bot: 2 };
var FINISHED = 2;
var TYPING = { on: 1, off: 2 };
var ITEM = { text: 1, voice: 3 };
var ATTACHED2 = { 2: "picture", 3: "voice", 4: "file", 5: "video" };
var FAILURES2 = { [-2]: "closed", [-14]: "expired" };
var HTTP_FAILURES = { 401: "expired", 429: "throttled" };
var postHeaders = (token) => ({
  ...APP_HEADERS,
  AuthorizationType: "ilink_bot_token",
  "X-WECHAT-UIN": btoa(String(randomInt2(2 ** 32))),
  ...token && { Authorization: `Bearer ${token}` }
});
function serverFor(configured, named) {
  const own = configured ?? WECHAT_URL;
  if (!named || !URL.canParse(named)) return own;
  return own === WECHAT_URL && new URL(named).protocol === "https:" ? named : own;
}
function resultOf(answer2) {
  const { status: status2, retryAfter } = answer2;
  if (status2 >= 300) throw new PlatformError(HTTP_FAILURES[status2] ?? "unreachable", `HTTP ${status2}`, retryAfter);
  const result = jsonOf({ ...answer2, text: answer2.text.replace(/("message_id"\s*:\s*)(\d+)/g, '$1"$2"') });
  const codes = [result.errcode, result.ret].map(Number).filter(Boolean);
  const code = codes.find((each) => FAILURES2[each]) ?? codes[0];
  if (code) throw new PlatformError(FAILURES2[code] ?? "rejected", `ret ${code}`);
  return result;
}
function incomingOf2(message) {
  if ((message.message_type ?? SENDER.person) !== SENDER.person || message.group_id) return [];
  const items = asRecords(message.item_list);
  const said = (item) => asText(asRecord(item.type === ITEM.voice ? item.voice_item : item.text_item).text);
  const unread = items.find((item) => item.type !== ITEM.text && !said(item));
  const text2 = items.map(said).filter(Boolean).join("\n");
  if (!text2 && !unread) return [];
  return [
    {
      id: asText(message.message_id ?? message.client_id ?? message.seq),
      from: asText(message.from_user_id),
      text: text2,
      attachment: unread && (ATTACHED2[Number(unread.type)] ?? "other"),
      context: asText(message.context_token) || void 0
    }
  ];
}
function connect2(token, url = WECHAT_URL) {
  let ticket = "";
  async function call(method, fields, signal, limit) {
    const body = JSON.stringify({ ...fields, base_info: BASE_INFO });
    return resultOf(await request(url, `ilink/bot/${method}`, { body, headers: postHeaders(token), signal, limit }));
  }
  return {
    open: (signal) => call("msg/notifystart", {}, signal),
    close: (signal) => call("msg/notifystop", {}, signal),
    async receive(cursor, signal) {
      const result = await call("getupdates", { get_updates_buf: cursor }, signal, POLL_LIMIT2).catch(emptyIfTimedOut);
      return { cursor: asText(result.get_updates_buf) || cursor, messages: asRecords(result.msgs).flatMap(incomingOf2) };
    },
    async send({ user, context }, { id: id2, text: text2 }, signal) {
      const msg = {
        from_user_id: "",
        to_user_id: user,
        client_id: id2,
        message_type: SENDER.bot,
        message_state: FINISHED,
        item_list: [{ type: ITEM.text, text_item: { text: text2 } }],
        context_token: context
      };
      await call("sendmessage", { msg }, signal);
    },
    async typing({ user, context }, on2, signal) {
      const kept = ticket;
      ticket = "";
      const asked = { ilink_user_id: user, context_token: context };
      const typing_ticket = kept || asText((await call("getconfig", asked, signal)).typing_ticket);
      if (!typing_ticket) return;
      await call("sendtyping", { ilink_user_id: user, typing_ticket, status: on2 ? TYPING.on : TYPING.off }, signal);
      ticket = typing_ticket;
    }
  };
}
var wechat = {
  // The number of sends is what users report. Tencent documents none.
  limits: { longestText: 4e3, spacing: SECOND / 2, sends: 10 },
  configured: () => ({}),
  credentials: ({ wechatUrl }, link) => link?.token ? { account: link.account, token: link.token, url: serverFor(wechatUrl, link.server) } : void 0,
  connect: connect2
};
function emptyIfTimedOut(error) {
  if (error instanceof PlatformError && error.code === TIMED_OUT) return {};
  throw error;
}

// src/phone/platforms/index.ts
var PLATFORMS = { wechat, telegram };
var PLATFORM_NAMES = Object.keys(PLATFORMS);

// src/phone/records.ts
var UNLIMITED = Number.MAX_SAFE_INTEGER;
var openObject = (fields) => object(fields, { open: true });
var receivedShape = openObject({
  /** Its id in the chat. */
  key: verbatim,
  platform: oneOf(PLATFORM_NAMES),
  text: verbatim,
  attachment: optional(oneOf(ATTACHMENTS))
});
var queuedShape = openObject({
  id: verbatim,
  text: verbatim,
  at: number(),
  /** Sent in place of `text`, if the character has it and the platform takes it. */
  picture: optional(object({ album: oneOf(["stickers", "photos"]), name: verbatim })),
  /** The help line or a reminder. */
  urgent: orElse(flag, false),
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
  outbox: orElse(list(queuedShape, UNLIMITED), [])
});
var linkFields = Object.fromEntries(PLATFORM_NAMES.map((platform) => [platform, optional(linkShape)]));
var recordsShape = openObject({
  links: orElse(openObject(linkFields), {}),
  /** Taken from a platform, and not yet both in the chat's log and heard by her. */
  inbox: orElse(list(receivedShape, UNLIMITED), []),
  chat: optional(verbatim),
  /** The last event of the chat's log that has been dealt with. Missing while no phone follows the chat. */
  readTo: optional(integer()),
  /** The platform on which the owner last wrote, and whether they have since written to the chat in DSH itself. */
  platform: optional(oneOf(PLATFORM_NAMES)),
  inDsh: orElse(flag, false)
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

// src/phone/inbox.ts
var IDS_KEPT = 200;
var START = "/start";
var OPENS_BOT = /^\/start(?: [\w-]+)?$/;
var showsPicture = ({ attachment }) => attachment === "picture" || attachment === "sticker";
var keyOf = (platform, { account }, message) => `phone.${platform}.${account}.${message.id}${showsPicture(message) ? ".picture" : ""}`;
var isFromPhone = (key) => key.startsWith("phone.");
function admit(records, platform, { cursor, messages }, now) {
  let link = records.links[platform];
  if (!link) return records;
  const received = [];
  for (const message of messages) {
    const { id: id2, from, attachment } = message;
    const isPairing = link.owner === void 0;
    if (isPairing) link = tryPairingCode(link, from, message.text, now);
    if (from !== link.owner || link.seen.includes(id2)) continue;
    const text2 = isPairing || OPENS_BOT.test(message.text) ? START : message.text;
    received.push({ key: keyOf(platform, link, message), platform, text: text2, attachment });
    const context = message.context ?? link.context;
    link = { ...link, seen: [...link.seen, id2].slice(-IDS_KEPT), context, wroteAt: now, sends: 0, closed: false };
  }
  const moved = withLink(records, platform, { ...link, cursor });
  return received.length > 0 ? { ...moved, inbox: [...records.inbox, ...received], platform, inDsh: false } : moved;
}

// src/phone/outbox.ts
import { randomUUID as randomUUID5 } from "node:crypto";
var RESERVED = 2;
var LOW = 6;
var MOST_REJECTIONS = 4;
var LATE = 10 * MINUTE;
var LONGEST_PIECE = 3900;
function piecesOf(text2) {
  const pieces = [];
  let rest = text2;
  while (rest.length > LONGEST_PIECE) {
    const most2 = clip(rest, LONGEST_PIECE);
    const end = [most2.lastIndexOf("\n"), most2.lastIndexOf(" ")].find((at) => at > LONGEST_PIECE / 2) ?? most2.length;
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end).replace(/^[\n ]/, "");
  }
  return [...pieces, rest].filter((piece) => piece.trim());
}
function enqueue(link, drafts, urgent, at) {
  const added = drafts.flatMap(({ text: text2, picture }) => piecesOf(text2).map((piece) => ({ text: piece, picture }))).map((draft, index) => ({
    ...draft,
    id: randomUUID5(),
    at,
    urgent,
    follows: index > 0,
    tried: false,
    rejections: 0
  }));
  return { ...link, outbox: [...link.outbox, ...added] };
}
var sendsLeft = (link, { sends = Number.POSITIVE_INFINITY }) => sends - link.sends;
function sendable(link, limits) {
  if (link.closed) return [];
  const allowed = link.outbox.filter(({ urgent, tried }) => urgent || tried || sendsLeft(link, limits) > RESERVED);
  return allowed.toSorted((a, b) => Number(b.urgent) - Number(a.urgent) || Number(b.tried) - Number(a.tried));
}
function prepareNext(link, limits, late) {
  const [first, ...others] = sendable(link, limits);
  if (!first || first.tried) return link;
  const wasHeld = ({ at: at2 }) => limits.sends !== void 0 && (link.wroteAt ?? 0) - at2 > LATE;
  const low = sendsLeft(link, limits) <= LOW;
  const merged = /* @__PURE__ */ new Set([first]);
  const worded = (item) => wasHeld(item) && !item.follows ? `${late(item.at)}
${item.text}` : item.text;
  let text2 = worded(first);
  for (const other of others) {
    const longer = `${text2}
${worded(other)}`;
    if (other.tried || !(low || wasHeld(other)) || longer.length > limits.longestText) break;
    merged.add(other);
    text2 = longer;
  }
  const at = wasHeld(first) ? link.wroteAt ?? first.at : first.at;
  const next = { ...first, text: text2, at, picture: merged.size > 1 ? void 0 : first.picture, tried: true };
  return { ...link, outbox: link.outbox.flatMap((item) => item === first ? next : merged.has(item) ? [] : item) };
}
var without = (link, id2) => link.outbox.filter((item) => item.id !== id2);
var markSent = (link, id2) => ({
  ...link,
  outbox: without(link, id2),
  sends: link.sends + 1
});
function requeue(link, id2, countsAsRejection) {
  const again = (item) => {
    const rejections = item.rejections + Number(countsAsRejection);
    return rejections < MOST_REJECTIONS ? [{ ...item, id: randomUUID5(), tried: false, rejections }] : [];
  };
  return { ...link, outbox: link.outbox.flatMap((item) => item.id === id2 ? again(item) : item) };
}
var markRejected = (link, id2) => requeue(link, id2, true);
var markClosed = (link, id2, before) => ({
  ...requeue(link, id2, before.sends === 0),
  closed: link.seen.at(-1) === before.seen.at(-1)
});

// src/phone/pause.ts
import { setTimeout as sleep4 } from "node:timers/promises";
var LONGEST = 2 ** 31 - 1;
var pause = (ms, signal) => sleep4(Math.min(Math.max(0, ms), LONGEST), void 0, { signal, ref: false }).catch(() => {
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
var faultText = (error) => phrase(({ phone }, language) => phone.fault(whyOf(error)[language]));
function troubleOf(platform, error) {
  if (!(error instanceof PlatformError)) return { text: faultText(error) };
  const { failure: failure2, code } = error;
  const text2 = phrase(({ phone }) => {
    const { name: name3, expired } = phone.platforms[platform];
    return failure2 === "expired" ? expired : phone.failures[failure2](name3, code);
  });
  return { failure: failure2, text: text2 };
}
var recipientOf = ({ owner = "", context }) => ({ user: owner, context });
var Connection = class {
  constructor(access, file, host) {
    this.access = access;
    this.file = file;
    this.host = host;
    this.platform = access.platform;
    this.adapter = PLATFORMS[access.platform].connect(access.token, access.url);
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
    return all.find(({ failure: failure2 }) => failure2 === "expired") ?? all[0];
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
  change(edit) {
    return this.file.update((records) => this.linkIn(records) ? changeLink(records, this.platform, edit) : records);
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
        if (trouble.failure === "expired" && this.trouble?.failure !== "expired") this.host.alert(trouble.text);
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
    } catch (error) {
      if (error instanceof PlatformError && error.failure === "throttled") throw error;
    }
  }
  next() {
    const link = this.linkIn(this.file.value);
    const [message] = link?.owner ? sendable(link, PLATFORMS[this.platform].limits) : [];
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
  async deliver(before, { id: id2, text: text2, picture: named }) {
    const picture = named && await this.host.picture(named);
    try {
      await this.adapter.send(recipientOf(before), { id: id2, text: text2, picture }, this.abandoning.signal);
    } catch (error) {
      const failure2 = error instanceof PlatformError ? error.failure : void 0;
      if (failure2 !== "closed" && failure2 !== "rejected") throw error;
      await this.change((link) => {
        const after = failure2 === "closed" ? markClosed(link, id2, before) : markRejected(link, id2);
        if (after.outbox.length < link.outbox.length)
          this.host.alert(phrase(({ phone }) => phone.dropped(phone.platforms[this.platform].name)));
        return after;
      });
      if (failure2 === "rejected") throw error;
      return;
    } finally {
      this.sentAt = performance.now();
    }
    this.typingSince = void 0;
    await this.change((link) => markSent(link, id2));
  }
  /** The indicator is a courtesy: it holds up no message, and its failures are not reported. */
  async showTyping() {
    const { signal } = this.stopping;
    for (; !signal.aborted; await pause(CHECK_EVERY, signal)) {
      const link = this.linkIn(this.file.value);
      if (!link?.owner || link.closed || this.trouble) continue;
      const wanted = this.typingBubble || this.host.isWriting(this.platform);
      const shownFor = this.typingSince === void 0 ? void 0 : performance.now() - this.typingSince;
      if (wanted ? (shownFor ?? TYPING_RENEWED) < TYPING_RENEWED : shownFor === void 0) continue;
      this.typingSince = wanted ? performance.now() : void 0;
      await this.adapter.typing(recipientOf(link), wanted, signal).catch((error) => pause(backOff(1, error), signal));
    }
  }
};

// src/phone/links.ts
var accesses = ({ links }, settings) => PLATFORM_NAMES.flatMap((platform) => {
  const credentials = PLATFORMS[platform].credentials(settings, links[platform]);
  return credentials ? { platform, ...credentials } : [];
});
function addLink(records, platform, details, now) {
  const old = records.links[platform];
  const sameBot = old?.account === details.account;
  const owner = details.owner ?? (sameBot ? old.owner : void 0);
  const sameOwner = owner !== void 0 && old?.owner === owner;
  const outbox = sameOwner ? old.outbox : [];
  const fresh = { ...linkShape.parse({ account: details.account }), outbox, closed: true };
  const kept = sameBot ? sameOwner ? old : { ...fresh, cursor: old.cursor } : fresh;
  return withLink(records, platform, { ...kept, ...details, owner, pairing: owner ? void 0 : newPairing(now) });
}
var followConfig = (records, settings, now) => accesses(records, settings).reduce((next, { platform, account }) => {
  const link = next.links[platform];
  const { token, owner } = PLATFORMS[platform].configured(settings);
  if (link?.account === account && (owner ?? link.owner) === link.owner) return next;
  return addLink(next, platform, { account, token: token ? void 0 : link?.token, owner }, now);
}, records);
function removeLink(records, platform) {
  const rest = withLink(records, platform, void 0);
  const other = PLATFORM_NAMES.find((each) => rest.links[each]?.owner);
  const inbox = rest.inbox.filter((message) => message.platform !== platform);
  return { ...rest, inbox, platform: other, readTo: other ? rest.readTo : void 0 };
}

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
function codewordsOf(text2) {
  const bytes = [...new TextEncoder().encode(text2)];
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
function qrCode(text2) {
  const { version, bits } = codewordsOf(text2);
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
  givePin(typed2) {
    const pin = typed2.normalize("NFKC").replace(/\s/g, "");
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
    const code = resultOf(await request(serverFor(this.configuredUrl), "ilink/bot/get_bot_qrcode?bot_type=3", asked));
    const [id2, text2] = [asText(code.qrcode), asText(code.qrcode_img_content)];
    if (!id2 || !text2) throw new PlatformError("rejected", "no qrcode");
    this.shown = { step: "scan", qr: qrCode(text2) };
    return id2;
  }
  /** Polls until the code has been used or has expired. */
  async follow(qrcode) {
    let server = serverFor(this.configuredUrl);
    let pin = "";
    for (; ; await pause(SECOND / 2, this.signal)) {
      const result = await this.poll(server, new URLSearchParams({ qrcode, ...pin && { verify_code: pin } }));
      switch (result.status) {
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
  async poll(server, query2) {
    const asked = { headers: APP_HEADERS, limit: POLL_LIMIT2, signal: this.signal };
    for (let failures = 1; ; failures++) {
      this.signal.throwIfAborted();
      try {
        return await request(server, `ilink/bot/get_qrcode_status?${query2}`, asked).then(resultOf, emptyIfTimedOut);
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
  const name3 = await telegram.connect(token, telegramUrl).open(host.closing).catch((error) => Promise.reject(new InputError(troubleOf("telegram", error).text)));
  await file.update(
    (records) => addLink(records, "telegram", { account: botIdOf(token), token, name: name3, owner }, Date.now())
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
  await channel2.file.update((records) => removeLink(records, platform));
}

// src/phone/view.ts
function pairingOf({ pairing, name: name3 }) {
  if (!isOpen(pairing, Date.now())) return void 0;
  return { code: pairing.code, qr: name3 ? qrCode(`https://t.me/${name3}?start=${pairing.code}`) : void 0 };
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
  const state = channel2.elsewhere ? "elsewhere" : troubled ?? (reached ? "connected" : "connecting");
  return {
    state,
    problem: trouble?.text,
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
  const view2 = phoneView(channel2);
  const { language } = channel2.host.home;
  const { platforms, states, status: status2 } = WORDS[language].phone;
  return PLATFORM_NAMES.flatMap((platform) => {
    const link = view2[platform];
    if (!link) return [];
    const state = link.state === "connected" || link.state === "elsewhere" ? link.state : "connecting";
    const problem = (link.problem ?? view2.problem)?.[language];
    return status2(platforms[platform].name, problem ?? states[link.paired ? state : "unpaired"]);
  });
}

// src/dsh-phone/endpoints.ts
var channels = /* @__PURE__ */ new WeakMap();
var action = (shape, act) => endpoint(shape, async (request2, runtime) => {
  const channel2 = channels.get(runtime);
  if (!channel2) throw new InputError(phrase(({ phone }) => phone.notRunning));
  await act(channel2, request2, runtime);
  return phoneView(channel2);
});
var phoneEndpoints = {
  "phone.view": action(object({}), () => {
  }),
  "phone.scan": action(object({}), (channel2, _, runtime) => runtime.track(startWeChatLogin(channel2).ended)),
  "phone.pin": action(object({ pin: verbatim }), (channel2, { pin }) => givePin(channel2, pin)),
  "phone.cancel": action(object({}), (channel2) => channel2.cancelLogin()),
  /** The shape takes any text, because its error would quote the token. */
  "phone.token": action(object({ token: verbatim }), (channel2, { token }) => linkTelegram(channel2, token)),
  "phone.code": action(object({}), renewPairingCode),
  "phone.unlink": action(
    object({ platform: oneOf(PLATFORM_NAMES) }),
    (channel2, { platform }) => unlink(channel2, platform)
  )
};

// src/phone/channel.ts
import { join as join5 } from "node:path";
import { isDeepStrictEqual } from "node:util";

// src/phone/polling-claim.ts
import { randomUUID as randomUUID6 } from "node:crypto";
import { hostname } from "node:os";

// src/phone/private-file.ts
import fs2 from "node:fs/promises";
var PrivateFile = class {
  constructor(path, shape) {
    this.path = path;
    this.shape = shape;
    this.value = shape.parse({});
  }
  path;
  shape;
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
        const bytes = Buffer.from(JSON.stringify(value));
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
  /** Resolves at the next change, after `ms`, or when `signal` aborts. */
  changed(ms, signal) {
    return this.sleepers.sleep(ms, signal);
  }
  async load() {
    const bytes = await ifThere(fs2.readFile(this.path));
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
var claimShape = object({
  holder: optional(object({ id: verbatim, machine: verbatim, pid: integer() })),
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
  me = { id: randomUUID6(), machine: hostname(), pid: process.pid };
  file;
  lastBeat = { beats: -1, seenAt: 0 };
  get held() {
    return this.file.value.holder?.id === this.me.id;
  }
  /** Takes the claim if it is free, and keeps it alive. Call it every second or so. */
  async renew() {
    await this.file.refresh();
    if (this.shouldWrite(this.file.value))
      await this.file.update((claim) => this.shouldWrite(claim) ? { holder: this.me, beats: claim.beats + 1 } : claim);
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
    if (holder.id === this.me.id) return quiet > HEARTBEAT;
    const alive = holder.pid === this.me.pid ? inThisProcess.has(holder.id) : isRunning(holder.pid);
    return quiet > TAKE_OVER_AFTER || holder.machine === this.me.machine && !alive;
  }
};

// src/phone/channel.ts
var TYPING2 = { least: 500, perCharacter: 130, most: 3e3 };
var Channel = class {
  constructor(host) {
    this.host = host;
    const folder = join5(host.home.stateDir, "phone");
    this.file = new PrivateFile(join5(folder, "links.json"), recordsShape);
    this.claim = new PollingClaim(join5(folder, "poller.json"));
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
  wakeUp = new AbortController();
  cancelLogin() {
    this.login?.cancel();
    this.login = void 0;
  }
  /** Undefined while the running connection still has other credentials. */
  connectionFor(access) {
    return [...this.connections].find((connection) => isDeepStrictEqual(connection.access, access));
  }
  /** Resolves once the host is closing and every connection has stopped. Never rejects. */
  async run() {
    const { closing, home, warn: warn2 } = this.host;
    closing.addEventListener("abort", () => this.wakeUp.abort());
    while (!closing.aborted) {
      this.wakeUp = new AbortController();
      const changed = this.file.changed(SECOND, this.wakeUp.signal);
      const fault = await this.round().then(() => void 0, faultText);
      if (fault && !isDeepStrictEqual(fault, this.fault)) warn2(fault[home.language]);
      this.fault = fault;
      await (fault ? pause(SECOND, closing) : changed);
    }
    await this.keepOnly([]).catch(warn2);
    await this.claim.release().catch(warn2);
  }
  async round() {
    const { file, claim } = this;
    const { settings } = this.host.home;
    await file.refresh();
    const wanted = !this.host.isOneShot() && accesses(file.value, settings).length > 0;
    const held = wanted && await claim.renew();
    this.elsewhere = wanted && !held;
    if (!held) {
      await this.keepOnly([]);
      return claim.release();
    }
    const followed = (records) => followConfig(records, settings, Date.now());
    if (followed(file.value) !== file.value) await file.update(followed);
    this.chat ??= this.host.openChat(file, () => this.wakeUp.abort());
    await this.keepOnly(accesses(file.value, settings));
    await this.chat.runRound();
  }
  async keepOnly(wanted) {
    const kept = wanted.map((access) => this.connectionFor(access));
    const unwanted = [...this.connections].filter((connection) => !kept.includes(connection));
    for (const connection of unwanted) this.connections.delete(connection);
    await Promise.all(unwanted.map((connection) => connection.stop()));
    for (const access of wanted.filter((each) => !this.connectionFor(each)))
      this.connections.add(new Connection(access, this.file, this.connectionHost));
    if (wanted.length > 0) return;
    const { chat } = this;
    this.chat = void 0;
    await chat?.close();
  }
  connectionHost = {
    isWriting: (to) => {
      const { chat, platform, inDsh } = this.file.value;
      if (chat === void 0 || platform !== to || inDsh) return false;
      return this.host.isWriting(chat);
    },
    typingTime: ({ length }) => this.host.home.settings.pace === "instant" ? 0 : Math.min(TYPING2.least + length * TYPING2.perCharacter, TYPING2.most),
    picture: ({ album, name: name3 }) => this.host.home.companion.source.picture(album, name3),
    late: (at) => {
      const { date, minute } = localTime(at, this.host.home.companion.scene().userZone);
      return WORDS[this.host.home.language].phone.sentLate(`${date.slice(5)} ${clockText(minute)}`);
    },
    alert: (problem) => {
      this.host.warn(problem[this.host.home.language]);
      this.chat?.alert(problem);
    }
  };
};

// src/dsh-phone/chat.ts
import { randomUUID as randomUUID7 } from "node:crypto";

// src/phone/bubbles.ts
var EMOJI = Object.entries(mergeLanguages(({ stickers }) => stickers));
var CLOUD = "☁️";
var MARKERS = new RegExp(CHANNEL.source, "giu");
function draftForMarker(marker) {
  const { channel: channel2, words = "" } = channelOf(marker) ?? {};
  if (!channel2) return void 0;
  if (channel2 === "voice") return { text: `🎤 ${words}` };
  if (channel2 === "photo") return { text: `📷 ${words}`, picture: { album: "photos", name: words } };
  const emoji = new RegExp("\\p{Extended_Pictographic}", "u").test(words) ? words : EMOJI.find(([, named]) => named.test(fold(words)))?.[0];
  return { text: emoji ?? CLOUD, picture: { album: "stickers", name: words } };
}
var draftOf = (bubble) => draftForMarker(bubble) ?? { text: bubble.replace(MARKERS, (marker) => draftForMarker(marker)?.text ?? marker) };
var draftsOf = (reply, work) => (work ? [reply.trim()] : splitRendered(reply)).map(draftOf);

// src/dsh-phone/log.ts
function lineOf(event) {
  const { type, data, seq = -1, surfaceOp = "append" } = event;
  if (surfaceOp !== "append") return void 0;
  const text2 = type === "assistant/message" && data.message ? textOf(data.message) : "";
  if (text2.trim()) return { seq, by: "her", text: text2 };
  if (type !== "user/message") return void 0;
  const message = data;
  const kind = cueKindOf(event);
  if (kind !== void 0) return { seq, by: "cue", kind };
  return isHuman(message) ? { seq, by: "user", key: message.id } : void 0;
}
function cutOffCue(events) {
  const at = events.findLastIndex((event2) => lineOf(event2));
  const [event, ...later] = at < 0 ? [] : events.slice(at);
  const line = event && lineOf(event);
  const ending = later.find(({ type }) => type === "turn/end")?.data.reason?.kind;
  return line?.by === "cue" && ending === "interrupted" ? line : void 0;
}

// src/dsh-phone/relay.ts
var postToPhone = (records, to, drafts, urgent, now) => changeLink(records, to, (link) => link.owner ? enqueue(link, drafts, urgent, now) : link);
var removeFromInbox = (records, key) => ({
  ...records,
  inbox: records.inbox.filter((message) => message.key !== key)
});
function relay(records, event, now) {
  const { seq } = event;
  if (seq !== void 0 && seq <= (records.readTo ?? -1)) return records;
  const read2 = { ...records, readTo: seq ?? records.readTo };
  if (event.type === "message") return { ...removeFromInbox(read2, event.key), inDsh: !isFromPhone(event.key) };
  const { drafts, urgent } = event;
  return read2.platform && (urgent || !read2.inDsh) ? postToPhone(read2, read2.platform, drafts, urgent, now) : read2;
}

// src/dsh-phone/chat.ts
var HAND_AGAIN_AFTER = 10 * SECOND;
var MOST_ATTEMPTS = 3;
var AWAITED = ["reply", "reminder", "work"];
var isCommand = ({ text: text2, attachment }) => !attachment && (text2 === START || isCommandText(text2));
var NOTICE_MARK = "ℹ️ ";
var DshPhoneChat = class {
  constructor(runtime, file, wake2) {
    this.runtime = runtime;
    this.file = file;
    this.wake = wake2;
    this.leftOver = new Set(file.value.inbox.map(({ key }) => key));
  }
  runtime;
  file;
  wake;
  agent;
  stopNotices;
  /** What has happened in the chat and is not yet in the records. */
  unsaved = [];
  /** By key, the messages that were given to the host and are not yet in its log. */
  handed = /* @__PURE__ */ new Map();
  /** What was in the inbox when this process took over. An earlier one may have got part of the way with it. */
  leftOver;
  /** The last cue was a reminder's, so her next words are urgent. */
  reminding = false;
  /** The last problem shown in DSH, which must not be passed on to the phone. */
  alerted;
  get words() {
    return WORDS[this.runtime.home.language].phone;
  }
  async runRound() {
    const agent = await this.open();
    if (!agent) return;
    await this.save(agent);
    const { inbox } = this.file.value;
    const command = inbox.find(isCommand);
    if (command && command === inbox[0]) await this.answer(agent, command);
    else await this.handOver(agent, command ? inbox.slice(0, inbox.indexOf(command)) : inbox);
  }
  /** Call it with every event of every chat. */
  follow(chat, event) {
    if (chat === this.agent?.session.id) this.read(event);
  }
  /** Shows a problem of the phone's in DSH alone. On the phone it would arrive only once it was over. */
  alert(problem) {
    this.alerted = problem[this.runtime.home.language];
    if (this.agent) void this.runtime.notify(this.agent, this.alerted);
  }
  async close() {
    this.stopNotices?.();
    const { agent } = this;
    this.agent = void 0;
    if (agent) await this.save(agent);
  }
  /** The chat begins with the first message, and is resumed from then on. If DSH has lost it, it begins again. */
  async open() {
    const { runtime, file } = this;
    if (this.agent && runtime.agentOf(this.agent.session.id) === this.agent) return this.agent;
    if (!file.value.chat && file.value.inbox.length === 0) return void 0;
    const known = file.value.chat;
    const resumed = known ? await reopen(runtime, this.takeNotices(known)) : void 0;
    const id2 = resumed?.session.id ?? this.takeNotices(PHONE_CHAT_PREFIX + randomUUID7());
    const agent = resumed ?? await startChat(runtime, { id: id2 });
    for (const key of this.leftOver) agent.inbox.remove(key);
    if (known && !resumed) await runtime.home.companion.move(known, id2);
    const last = eventsOf(agent.session).at(-1);
    const end = last?.seq ?? -1;
    await file.update((records) => ({
      ...records,
      chat: id2,
      readTo: resumed ? Math.min(records.readTo ?? end, end) : -1
    }));
    this.agent = agent;
    for (const event of eventsOf(agent.session)) this.read(event);
    this.reportCutOff(agent);
    return agent;
  }
  takeNotices(chat) {
    this.stopNotices?.();
    this.stopNotices = this.runtime.addChannel(chat, { notice: (text2, urgent) => this.sendNotice(text2, urgent) });
    return chat;
  }
  read(event) {
    const line = lineOf(event);
    if (line?.by === "cue") this.reminding = line.kind === "reminder";
    if (!line || line.seq <= (this.file.value.readTo ?? -1)) return;
    const { seq } = line;
    if (line.by === "user") this.add({ type: "message", seq, key: line.key });
    if (line.by !== "her") return;
    const work = !this.reminding && this.runtime.home.companion.isWork(this.agent?.session.id ?? "");
    this.add({ type: "words", seq, drafts: draftsOf(line.text, work), urgent: this.reminding });
  }
  /** Tells the user when a crash has cut off an answer that will not come by itself, such as a task's. */
  reportCutOff({ session }) {
    const { companion } = this.runtime.home;
    const cue = cutOffCue(eventsOf(session));
    if (!cue || cue.seq <= (this.file.value.readTo ?? -1) || !AWAITED.includes(cue.kind)) return;
    if (companion.owed().some(({ chat }) => chat === session.id)) return;
    const said = companion.lastSaid();
    if (said?.chat === session.id && isLost(said, eventsOf(session))) return;
    const drafts = [{ text: NOTICE_MARK + this.words.answerCutOff }];
    this.add({ type: "words", seq: cue.seq, drafts, urgent: false });
  }
  sendNotice(notice, pressing = false) {
    if (notice === this.alerted) return;
    const { companion, stateDir } = this.runtime.home;
    const isHelp = notice === helpLine(companion.scene());
    if (isHelp) this.leftOver.clear();
    const urgent = isHelp || pressing;
    this.add({ type: "words", drafts: [{ text: NOTICE_MARK + notice.replaceAll(stateDir, "…") }], urgent });
  }
  add(event) {
    this.unsaved.push(event);
    this.wake();
  }
  async save(agent) {
    if (this.unsaved.length === 0) return;
    const { runtime, file } = this;
    const logged = file.value.inbox.filter(({ key }) => this.isLogged(key));
    const before = this.unsaved.length;
    if (logged.length > 0) await runtime.inOrder(runtime.live(agent), async () => {
    });
    for (const message of logged) if (!this.handed.has(message.key)) await this.hearAgain(agent, message);
    if (logged.some(({ key }) => this.leftOver.delete(key))) this.repeatHelpLine();
    const batch = this.unsaved.filter(({ seq }, index) => index < before || seq === void 0);
    await runtime.ctx.get("sessions")?.flush(agent.session);
    await file.update((records) => batch.reduce((next, event) => relay(next, event, Date.now()), records));
    for (const event of batch) this.unsaved.splice(this.unsaved.indexOf(event), 1);
    for (const { key } of logged) this.handed.delete(key);
  }
  isLogged(key) {
    return this.unsaved.some((event) => event.type === "message" && event.key === key);
  }
  /** An earlier process logged it. If that one got as far as telling her too, the key makes this a no-op. */
  async hearAgain(agent, message) {
    const { runtime } = this;
    if (!runtime.isHers(agent)) return;
    const options = { chat: agent.session.id, key: message.key, image: message.key.endsWith(".picture") };
    const { notices } = await runtime.home.companion.receive(this.textOf(message), options);
    for (const notice of notices) await runtime.notify(agent, notice);
  }
  /** A crash may have come between her hearing a cry for help and the notice being saved. Twice is better than never. */
  repeatHelpLine() {
    const { companion } = this.runtime.home;
    if (companion.status().inCare) this.sendNotice(helpLine(companion.scene()));
  }
  textOf({ text: text2, attachment }) {
    const { language } = this.runtime.home.companion.persona;
    return [attachment && WORDS[language].phone.attachments[attachment], text2].filter(Boolean).join(" ");
  }
  async handOver(agent, messages) {
    const waiting = messages.filter(({ key }) => !this.isLogged(key));
    const isIdle = agent.status === "idle";
    if (!isIdle && waiting.some(({ key }) => this.leftOver.has(key) && !this.handed.has(key))) return;
    const due = waiting.filter(({ key }) => {
      const last = this.handed.get(key);
      return !last || isIdle && performance.now() - last.at > HAND_AGAIN_AFTER;
    });
    for (const { key } of due) agent.inbox.remove(key);
    const givenUp = due.filter(({ key }) => this.handed.get(key)?.times === MOST_ATTEMPTS);
    for (const message of due.filter((each) => !givenUp.includes(each))) {
      const { key } = message;
      this.handed.set(key, { at: performance.now(), times: (this.handed.get(key)?.times ?? 0) + 1 });
      agent.followup(textMessage("user", this.textOf(message), { kind: "user" }, key));
    }
    for (const message of givenUp) await this.reply(message, this.words.messageNotTaken);
  }
  async answer(agent, message) {
    const { runtime } = this;
    if (message.text === START) return this.reply(message, this.words.welcome(runtime.home.companion.persona.name));
    const { text: text2 } = await runTyped(runtime, agent, message.text, { remote: true });
    return this.reply(message, text2);
  }
  async reply({ key, platform }, text2) {
    const drafts = [{ text: NOTICE_MARK + text2 }];
    await this.file.update((records) => postToPhone(removeFromInbox(records, key), platform, drafts, false, Date.now()));
    this.handed.delete(key);
  }
};

// src/dsh-phone/index.ts
var NO_TOOLS = "The phone's chat has no tools.";
var onPhone = (agent) => agent !== void 0 && isPhoneChat(agent.session.id);
function denyTools(runtime) {
  const { ctx } = runtime;
  ctx.on(
    "system-prompt/assemble",
    async (_, { agent }, next) => {
      const assembly = await next();
      return onPhone(agent) && assembly.tools ? { ...assembly, tools: [] } : assembly;
    },
    { prepend: true }
  );
  ctx.inject(["tools"], ({ tools }) => {
    tools.guard?.(({ agent }) => safely(() => onPhone(agent) ? NO_TOOLS : void 0, void 0));
  });
}
function registerPhone(runtime) {
  let chat;
  const channel2 = new Channel({
    home: runtime.home,
    closing: runtime.closing,
    isOneShot: () => runtime.headless,
    openChat(file, wake2) {
      chat = new DshPhoneChat(runtime, file, wake2);
      return chat;
    },
    isWriting: (id2) => safely(() => runtime.presence(id2) === "typing", false),
    warn
  });
  channels.set(runtime, channel2);
  runtime.phoneStatus = () => statusLines2(channel2);
  denyTools(runtime);
  runtime.ctx.on("session/event", (session, event) => chat?.follow(session.id, event));
  runtime.track(channel2.run());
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
    const home = await openHome(config, { warn, model: hostModel(ctx) });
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
