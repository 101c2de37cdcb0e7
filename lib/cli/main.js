#!/usr/bin/env node
import {
  Channel,
  OwnChat,
  PLATFORM_NAMES,
  PrivateFile,
  accesses,
  agendaText,
  asRecord,
  asRecords,
  asText,
  defaultStateDir,
  headline,
  linkTelegram,
  memoryText,
  openHome,
  pause,
  percent,
  phoneView,
  profileLines,
  renewPairingCode,
  report,
  section,
  startWeChatLogin,
  statusLines,
  unlink
} from "../chunks/DYZOCBPP.js";
import {
  characterOf
} from "../chunks/VHMIN2GG.js";
import {
  Archive,
  BASE_LIMIT,
  ChoiceNeeded,
  Companion,
  DEFAULT_LANGUAGE,
  DEFAULT_PERSONA,
  DYNAMICS_LIMIT,
  HOUR,
  ImportConflict,
  InputError,
  LANGUAGES,
  MEGABYTE,
  MINUTE,
  ModelError,
  PERSONA_FILE,
  SECOND,
  WORDS,
  about,
  absenceOf,
  addDays,
  address,
  affectionAt,
  allStates,
  attentionAt,
  beginReading,
  bondSummary,
  causeInWords,
  causeOf,
  causeOfFailure,
  clip,
  clockText,
  codeOf,
  createState,
  dateShape,
  debts,
  decode,
  deleteState,
  destroys,
  dice,
  elapsed,
  emotionsAt,
  exportAll,
  exportRole,
  feedbackShape,
  findOwed,
  findPersona,
  flag,
  fold,
  hasState,
  hash,
  helpNotices,
  humourOf,
  id,
  ifThere,
  importFile,
  importReport,
  instant,
  integer,
  isRecord,
  joined,
  keepScore,
  lastExchange,
  list,
  listEntries,
  listPersonas,
  listStates,
  localTime,
  locate,
  memo,
  memoryStore,
  momentsOf,
  nextOnAgenda,
  notAFile,
  number,
  numberOf,
  object,
  oneOf,
  open,
  openPreferences,
  openSource,
  operations,
  optional,
  orElse,
  parseJson,
  personaFolders,
  phrasesOf,
  readBytes,
  readClock,
  readMessage,
  readPreferences,
  readSettings,
  reads,
  refine,
  reflectionDueAt,
  resolvePath,
  round,
  scalar,
  sceneOf,
  settingsShape,
  speak,
  stageForUser,
  startScore,
  statusOf,
  step,
  text,
  timeText,
  verbatim,
  whyOf,
  writeAtomically,
  writes
} from "../chunks/BISQTPOA.js";

// src/cli/main.ts
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

// src/mcp/lines.ts
var MAX_LINE_BYTES = 4 * 1024 * 1024;
var NEWLINE = 10;
async function* linesOf(input) {
  let pieces = [];
  let size = 0;
  for await (const chunk of input) {
    for (let from = 0; from < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, from);
      const piece = chunk.subarray(from, end < 0 ? void 0 : end);
      const fitted = size <= MAX_LINE_BYTES;
      size += piece.length;
      from += piece.length + 1;
      if (size <= MAX_LINE_BYTES) pieces.push(piece);
      else if (fitted) {
        pieces = [];
        yield void 0;
      }
      if (end < 0) break;
      yield Buffer.concat(pieces).toString();
      pieces = [];
      size = 0;
    }
  }
  yield Buffer.concat(pieces).toString();
}

// src/mcp/tool.ts
var ERRORS = phrasesOf((words3) => words3.mcp);
var CHAT_PREFIX = "mcp:";
var TURN_LASTS = 5 * MINUTE;
var IDS = {
  user_id: about(`Any text; "default" is this computer's user`, verbatim),
  character_id: about(`A persona's id ("default" is the shipped one), or any other name`, verbatim)
};
var ID_ARGUMENTS = { item_id: "From agenda", memory_id: "From recall", change_id: "From changes" };
var tool = ({ name, description, effect, input, run }) => ({
  listing: {
    name,
    description,
    inputSchema: input.schema,
    annotations: { readOnlyHint: effect === "reads", destructiveHint: effect === "destroys", openWorldHint: false }
  },
  run: (given, states) => run(input.parse(given), states)
});
function linesOfOpenTurn(her) {
  const [open2, other] = her.state.chats.filter(
    ({ id: id2, owed }) => id2.startsWith(CHAT_PREFIX) && owed?.kind === "reply" && !owed.work
  );
  const exchange = open2 && !other ? lastExchange(her.state.memory.journal, her.scene().archive, open2.id) : [];
  return exchange.slice(-1).filter(({ at }) => elapsed(at, her.scene().at) < TURN_LASTS);
}
function offer(name, { effect, input, run }, { description, ifNoState, idAs, answer: answer2 = (result) => result }) {
  const { id: _, ...fields } = input.fields;
  const shape = object({ ...IDS, ...idAs && { [idAs]: about(ID_ARGUMENTS[idAs], id) }, ...fields });
  return tool({
    name,
    description,
    effect,
    input: shape,
    async run({ user_id, character_id, [idAs ?? "id"]: id2, ...given }, states) {
      const ids = { user_id, character_id };
      if (ifNoState !== "create" && !await states.has(ids)) {
        if (!ifNoState) throw new InputError(ERRORS.noState);
        return ifNoState;
      }
      const her = await states.companion(ids);
      const caller = { her, by: "mcp", lines: linesOfOpenTurn(her) };
      return answer2(await run(idAs ? { id: id2, ...given } : given, caller), her.scene());
    }
  });
}

// src/mcp/affection.ts
function readTime(written) {
  const parts = typeof written === "string" && /^(\S{10})(?:\s+|T)(\d\d?:\d\d)(?::[0-5]\d)?$/.exec(written.normalize("NFKC").trim());
  const minute = parts ? readClock(parts[2]) : void 0;
  return parts && minute !== void 0 ? { date: dateShape.parse(parts[1], "update_data.time"), minute } : void 0;
}
var words = optional(list(text(30, 1), 100));
var moment = object({
  event: text(2e3, 1),
  impact: about("In points of dynamics; negative if it hurt", number()),
  kw: about("Words that bring it back", words)
});
var updateShape = object({
  base: about("The new value, not a change", number()),
  dynamics: about("The new value, not a change", number()),
  display: about("base + dynamics; only checked", optional(number())),
  reason: about("What happened, in a few words", text()),
  extreme: about("A once-in-a-lifetime event, such as love at first sight", optional(flag)),
  memory: optional(
    object({ new: about("A moment that will linger", optional(moment)), triggers: about("More such words", words) })
  ),
  time: about(
    "Only for an event in the past, as 2025-12-25 15:00",
    optional(scalar(ERRORS.aTime, { type: "string" }, readTime))
  )
});
function bondOf(her) {
  const { state } = her;
  const scene = her.scene();
  const { base, dynamics, display } = her.status().affection;
  return {
    state: { affection: { base, dynamics, display }, memory: momentsOf(state, scene) },
    time_effect: absenceOf(state, scene),
    injection_text: bondSummary(state, scene)
  };
}
var init = tool({
  name: "init_affection_state",
  description: "Starts a bond. Infer base from the character's card: 0 a stranger, 60 a friend, 85 a lover, below 0 hostile. A bond that exists is returned unchanged.",
  effect: "writes",
  input: object({
    ...IDS,
    base: about("The slow ground", optional(number(-BASE_LIMIT, BASE_LIMIT))),
    dynamics: about("The fast temperature", optional(number(-DYNAMICS_LIMIT, DYNAMICS_LIMIT)))
  }),
  async run({ base, dynamics, ...ids }, states) {
    const created = !await states.has(ids);
    const her = await states.companion(ids);
    if (created)
      await her.save((state, scene) => ({ state: startScore(state, { base, dynamics }, scene), result: void 0 }));
    return { created, ...bondOf(her) };
  }
});
var readBond = reads({}, (_, { her }) => bondOf(her));
var updateBond = writes({ update_data: updateShape }, async ({ update_data }, { her }) => {
  const { memory, time, ...score } = update_data;
  const held = await her.save((before, scene) => {
    const at = time && instant(time.date, time.minute, scene.userZone);
    const { state, held: held2 } = keepScore(before, { ...score, moment: memory?.new, triggers: memory?.triggers, at }, scene);
    return { state, result: held2 };
  });
  return { ...bondOf(her), held };
});
var get = offer("get_affection_state", readBond, {
  description: "The bond now. Let injection_text set your tone. time_effect is never added to the numbers."
});
var update = offer("update_affection_state", updateBond, {
  description: "Sets the bond after something has happened. Values are held to the limits on a step and a day; `held` says what was not granted. Go on from the values returned."
});
var remove = tool({
  name: "delete_affection_state",
  description: 'Deletes for good all that a character has with a user: the bond, every memory, the reminders and the backups. For the user "default" that includes their life together in DeepSeek Harness. Only when the user asks, and after you have told them which reminders agenda lists.',
  effect: "destroys",
  input: object(IDS),
  async run(ids, states) {
    const agenda = await states.has(ids) ? (await states.companion(ids)).agenda() : [];
    const reminders = agenda.flatMap(({ kind: kind2, when, text: text2 }) => kind2 === "reminder" ? `${when} ${text2}` : []);
    return { deleted: await states.delete(ids), ...reminders.length > 0 && { reminders } };
  }
});
var listAll = tool({
  name: "list_affection_states",
  description: "The character ids that a user has a bond with, and the personas that are installed.",
  effect: "reads",
  input: object({ user_id: IDS.user_id }),
  run: async ({ user_id }, { stateDir }) => ({
    characters: await listStates({ stateDir, user: user_id }),
    personas: await listPersonas(personaFolders(stateDir))
  })
});
var AFFECTION_TOOLS = [init, get, update, remove, listAll];

// src/mcp/operations.ts
var SHOW_RECEIPT = " Show the user the receipt in `notices`.";
var memoryJson = ({ id: id2, text: text2, tags, own, date, closed, earlier, at }, scene) => ({
  id: id2,
  text: text2,
  tags,
  about: own ? "character" : "user",
  date,
  ...closed && { over: true },
  earlier,
  time: timeText(at, scene)
});
var lineJson = ({ who, name, text: text2, at }, scene) => ({
  by: who === "her" ? "character" : who,
  with: name,
  text: text2,
  time: timeText(at, scene)
});
var changeJson = ({ id: id2, op, by, at, text: text2, undone, canUndo }, scene) => ({
  id: id2,
  op,
  by,
  text: text2,
  time: timeText(at, scene),
  ...undone && { undone },
  can_undo: canUndo
});
var itemJson = ({ at, until, allDay, label, next, source, ...item }, scene) => ({
  ...item,
  time: timeText(at, scene)
});
var withReceipt = ({ entry, receipt }, scene) => ({
  notices: [receipt],
  ...entry && { item: itemJson(entry, scene) }
});
var forgetOrPreview = destroys(
  { id, preview: about("Only lists what would go", optional(flag)) },
  async ({ id: id2, preview }, caller) => {
    const named = { entries: [numberOf(id2)], items: [], lines: [] };
    if (!preview) {
      const { text: text2 } = caller.her.entry(id2);
      await operations.forget.run({ named }, caller);
      return { forgotten: text2 };
    }
    const { goes, copies } = await operations.previewForget.run({ named }, caller);
    return {
      memories: goes.entries.map((entry) => memoryJson(entry, caller.her.scene())),
      lines: goes.lines.map((line) => lineJson(line, caller.her.scene())),
      files_deleted: copies.deleted
    };
  }
);
var reflectByClient = writes(
  { token: optional(text(1e3, 1)), answer: about("The JSON asked for, as text", optional(verbatim)) },
  async ({ token, answer: answer2 }, { her }) => {
    if (token !== void 0 && answer2 !== void 0) return { ...await her.applyReflection(token, answer2) };
    if (token !== void 0 || answer2 !== void 0) throw new InputError(ERRORS.tokenWithAnswer);
    const request = await her.reflectionRequest();
    if (!request) return { pending: false };
    return { pending: true, token: request.token, instructions: request.system, material: request.user };
  }
);
var OPERATION_TOOLS = [
  offer("agenda", operations.agenda, {
    description: "Lists reminders, her promises, the user's big days and quiet times, soonest first. This server cannot speak first: what falls due comes with the next turn, so tell the user not to rely on it as an alarm.",
    ifNoState: { agenda: [] },
    answer: (items, scene) => ({ agenda: items.map((item) => itemJson(item, scene)) })
  }),
  offer("remind", operations.remind, {
    description: `Sets a reminder, unless begin_turn's notices show that it is set.${SHOW_RECEIPT}`,
    ifNoState: "create",
    answer: withReceipt
  }),
  offer("skip", operations.skip, {
    description: `Leaves out some firings of a reminder, and keeps the series.${SHOW_RECEIPT}`,
    idAs: "item_id",
    answer: withReceipt
  }),
  offer("confirm", writes({ id, from: operations.done.input.fields.from }, operations.done.run), {
    description: `Notes that the user has done what a reminder is for. That firing is not sent, or not repeated.${SHOW_RECEIPT}`,
    idAs: "item_id",
    answer: withReceipt
  }),
  offer("cancel", operations.cancel, {
    description: `Removes a whole item from the agenda, which undo brings back. For some days only, use skip.${SHOW_RECEIPT}`,
    idAs: "item_id",
    answer: withReceipt
  }),
  offer("remember", operations.remember, {
    description: "Keeps one fact about the user. It replaces nothing: to correct one, use revise.",
    ifNoState: "create",
    answer: (entry, scene) => ({ memory: memoryJson(entry, scene) })
  }),
  offer("recall", operations.search, {
    description: "Finds memories by their words, and lines of past conversations by words or a date, best first.",
    ifNoState: { memories: [] },
    answer: ({ entries, lines }, scene) => ({
      memories: entries.map((entry) => memoryJson(entry, scene)),
      ...lines.length > 0 && { lines: lines.map((line) => lineJson(line, scene)) }
    })
  }),
  offer("revise", writes({ id, text: operations.remember.input.fields.text }, operations.revise.run), {
    description: "Corrects one memory: give its whole new text. Nothing else changes, and it can be undone.",
    idAs: "memory_id",
    answer: (entry, scene) => ({ memory: memoryJson(entry, scene) })
  }),
  offer("forget", forgetOrPreview, {
    description: "Deletes a memory for good, with the lines it came from. Only when the user asks. Call it with `preview` first, and show them what would go.",
    idAs: "memory_id"
  }),
  offer("changes", operations.changes, {
    description: "Lists recent changes to memories, the agenda and the profile, newest first, with who made each.",
    ifNoState: { changes: [] },
    answer: (changes, scene) => ({ changes: changes.map((change) => changeJson(change, scene)) })
  }),
  offer("undo", operations.undo, {
    description: "Takes one change back. Only when the user asks.",
    idAs: "change_id",
    answer: (change, scene) => ({ change: changeJson(change, scene) })
  }),
  offer("reflect", reflectByClient, {
    description: "Digests recent turns into her memory, in two calls that the user is not shown. The first, with no token, gives `instructions` and `material`. Do as they say, and call again with the `token` and your `answer`."
  })
];

// src/mcp/prompts.ts
var INSTRUCTIONS = "Use these tools only while the user is chatting with a character, and in one of two ways. For an installed persona: begin_turn with each message, then end_turn with the reply. For a character from a card of your own: init_affection_state once, get_affection_state as a conversation starts, and update_affection_state when something happens. Use remember, revise, forget and undo for what the user asks of her memory, and show a receipt. Always show the user any `notices`.";
var ARGUMENTS = [
  { name: "user_id", description: 'Whose state; "default" if left out', required: false },
  { name: "character_id", description: "Which character", required: false }
];
var argumentsShape = object({ user_id: optional(verbatim), character_id: optional(verbatim) });
var prompt = (name, description) => ({
  listing: { name, description, arguments: ARGUMENTS },
  text(given, { mcp: words3 }) {
    const fromCard = name !== "chat";
    const { user_id, character_id } = argumentsShape.parse(given);
    const character = fromCard && !character_id ? words3.nameOnCard : JSON.stringify(character_id || DEFAULT_PERSONA);
    const ids = words3.ids(JSON.stringify(user_id || "default"), character);
    return [words3[name], words3.requests, ...fromCard ? [words3.care] : [], ids].join("\n");
  }
});
var FROM_CARD = "Play a character from your own card";
var PROMPTS = [
  prompt("full", `${FROM_CARD}, with every rule of affection and worked examples`),
  prompt("standard", `${FROM_CARD}, with the scales of affection and the steps of a turn`),
  prompt("minimal", `${FROM_CARD}, keeping affection in the fewest words`),
  prompt("chat", "Chat with an installed persona, with her routine, moods and memory")
];

// src/mcp/turns.ts
var TURN_OVER = { bubbles: [], notices: [], stale: true };
var digest = (section2) => hash(section2).toString(36);
function isReflectionDue(her) {
  const scene = her.scene();
  return scene.settings.reflect && (reflectionDueAt(her.state, scene) ?? Infinity) <= scene.at;
}
var beginTurn = writes(
  {
    message: verbatim,
    seen: about(
      "This conversation's last `seen`, so that persona and standing come only when changed. Omit if you no longer have them",
      optional(text(100))
    ),
    chat_id: about("Tells apart conversations that run at the same time", orElse(text(200), ""))
  },
  async ({ message, seen, chat_id }, { her }) => {
    const chat2 = CHAT_PREFIX + chat_id;
    await her.stop(chat2);
    const reflect = isReflectionDue(her);
    if (!seen) await her.compacted(chat2);
    const { id: id2, notices, persona, standing, cue, work } = await her.startTurn(message, { chat: chat2 });
    const [knownPersona, knownStanding] = seen?.split("-") ?? [];
    return {
      turn_id: id2,
      notices,
      ...digest(persona) !== knownPersona && { persona },
      ...digest(standing) !== knownStanding && { standing },
      cue,
      work,
      ...reflect && { reflect },
      seen: `${digest(persona)}-${digest(standing)}`
    };
  }
);
var endTurn = writes({ turn_id: text(100, 1), reply: verbatim }, async ({ turn_id, reply }, { her }) => {
  const found = findOwed(her.state.chats, turn_id);
  if (!found?.chat.id.startsWith(CHAT_PREFIX)) return TURN_OVER;
  const { notices = [], ...verdict } = await her.replied(turn_id, reply);
  const help = verdict.retry ? [] : helpNotices(found.owed.signals, her.scene());
  return { ...verdict, notices: [.../* @__PURE__ */ new Set([...help, ...notices])] };
});
var TURN_TOOLS = [
  offer("begin_turn", beginTurn, {
    description: "Gives the character the user's message, word for word. Show the user any `notices` as they are, outside the role. Write her reply as `persona`, `standing` and `cue` say, and pass it to end_turn before showing it. With `reflect`, call reflect once that is done. If a notice says that a request was not stored, store it with a tool, and go by that tool's answer in place of the notice and of what the cue says of it.",
    ifNoState: "create"
  }),
  offer("end_turn", endTurn, {
    description: "Takes her reply, with any <note>. Show the user `bubbles`, one a line, and any `notices`. With `retry`, the reply is not shown: write it again as it says, and call again. `stale`: this turn is over.",
    ifNoState: TURN_OVER
  })
];

// src/mcp/server.ts
var CODE = {
  parse: -32700,
  request: -32600,
  method: -32601,
  params: -32602,
  internal: -32603,
  version: -32022
};
var RpcError = class extends InputError {
  constructor(code, why, data) {
    super(why);
    this.code = code;
    this.data = data;
  }
  code;
  data;
};
var STATELESS = "2026-07-28";
var WITH_HANDSHAKE = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
var VERSIONS = [STATELESS, ...WITH_HANDSHAKE];
var WITH_BATCHES = "2025-03-26";
var META = "io.modelcontextprotocol/";
var CAPABILITIES = { tools: {}, prompts: {} };
var CACHEABLE = ["server/discover", "tools/list", "prompts/list"];
var CACHING = { ttlMs: HOUR, cacheScope: "public" };
var TOOLS = [...AFFECTION_TOOLS, ...TURN_TOOLS, ...OPERATION_TOOLS];
var helloShape = object({ protocolVersion: verbatim }, { open: true });
function versionOf({ _meta: meta }) {
  if (!isRecord(meta) || meta[`${META}protocolVersion`] === void 0) return void 0;
  const requested = verbatim.parse(meta[`${META}protocolVersion`], `_meta.${META}protocolVersion`);
  if (!VERSIONS.includes(requested))
    throw new RpcError(CODE.version, ERRORS.badVersion, { supported: VERSIONS, requested });
  if (requested === STATELESS && !isRecord(meta[`${META}clientCapabilities`]))
    throw new InputError(ERRORS.notAnObject(`_meta.${META}clientCapabilities`));
  return requested;
}
function listed(all, { cursor }) {
  if (cursor !== void 0 && cursor !== null) throw new InputError(ERRORS.onePage);
  return all.map(({ listing }) => listing);
}
function chosen(all, params) {
  const name = verbatim.parse(params.name, "name");
  const found = all.find(({ listing }) => listing.name === name);
  const given = params.arguments ?? {};
  const names = all.map(({ listing }) => listing.name);
  if (!found) throw new InputError(ERRORS.unknownName(clip(name, 60), joined(names)));
  if (!isRecord(given)) throw new InputError(ERRORS.notAnObject("arguments"));
  return [found, given];
}
var Server = class {
  constructor(info, states) {
    this.info = info;
    this.states = states;
  }
  info;
  states;
  takesBatches = false;
  async call(method, params) {
    const stateless = versionOf(params) === STATELESS || method === "server/discover";
    const result = await this.resultOf(method, params);
    if (!stateless) return result;
    const caching = CACHEABLE.includes(method) && CACHING;
    return { resultType: "complete", ...result, ...caching, _meta: { [`${META}serverInfo`]: this.info } };
  }
  async resultOf(method, params) {
    switch (method) {
      case "server/discover":
        return { supportedVersions: VERSIONS, capabilities: CAPABILITIES, instructions: INSTRUCTIONS };
      case "initialize": {
        const wanted = helloShape.parse(params).protocolVersion;
        const protocolVersion = WITH_HANDSHAKE.find((version) => version === wanted) ?? WITH_HANDSHAKE[0];
        this.takesBatches = protocolVersion === WITH_BATCHES;
        return { protocolVersion, capabilities: CAPABILITIES, serverInfo: this.info, instructions: INSTRUCTIONS };
      }
      case "ping":
        return {};
      case "tools/list":
        return { tools: listed(TOOLS, params) };
      case "tools/call":
        return this.run(...chosen(TOOLS, params));
      case "prompts/list":
        return { prompts: listed(PROMPTS, params) };
      case "prompts/get": {
        const [{ listing, text: text2 }, given] = chosen(PROMPTS, params);
        const content = { type: "text", text: text2(given, WORDS[await this.states.language()]) };
        return { description: listing.description, messages: [{ role: "user", content }] };
      }
      default:
        throw new RpcError(CODE.method, ERRORS.noMethod(clip(method, 60)));
    }
  }
  /** Bad arguments are the tool's error and not the protocol's, so that the model reads why and can try again. */
  async run(tool2, given) {
    try {
      const answer2 = await tool2.run(given, this.states);
      const warnings = this.states.takeWarnings();
      const structuredContent = { ...answer2, ...warnings.length > 0 && { warnings } };
      const notices = (answer2.notices ?? []).map((text2) => ({
        type: "text",
        text: text2,
        annotations: { audience: ["user"], priority: 1 }
      }));
      return { content: [{ type: "text", text: JSON.stringify(structuredContent) }, ...notices], structuredContent };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { content: [{ type: "text", text: error.phrase[await this.states.language()] }], isError: true };
    }
  }
};

// src/mcp/rpc.ts
var MAX_BATCH = 100;
async function failure({ states }, error, id2) {
  const isOurFault = !(error instanceof InputError);
  if (isOurFault) states.options.warn(error instanceof Error ? error.stack ?? error.message : String(error));
  const shown = isOurFault ? new RpcError(CODE.internal, ERRORS.internal) : error;
  const { code = CODE.params, data } = shown instanceof RpcError ? shown : {};
  const language2 = await states.language().catch(() => DEFAULT_LANGUAGE);
  return { jsonrpc: "2.0", id: id2, error: { code, message: shown.phrase[language2], data } };
}
async function answerOne(message, server) {
  if (!isRecord(message)) return failure(server, new RpcError(CODE.request, ERRORS.badMessage));
  const { jsonrpc, method, params = {} } = message;
  if (method === void 0 && ("result" in message || "error" in message)) return void 0;
  const id2 = typeof message.id === "string" || Number.isSafeInteger(message.id) ? message.id : void 0;
  try {
    if (jsonrpc !== "2.0" || typeof method !== "string" || id2 !== message.id)
      throw new RpcError(CODE.request, ERRORS.badRequest);
    if (id2 === void 0) return void 0;
    if (!isRecord(params)) throw new InputError(ERRORS.badParams);
    return { jsonrpc, id: id2, result: await server.call(method, params) };
  } catch (error) {
    return failure(server, error, id2);
  }
}
async function answer(line, server) {
  if (line === void 0)
    return failure(server, new RpcError(CODE.request, ERRORS.lineTooLong(MAX_LINE_BYTES / MEGABYTE)));
  if (!line.trim()) return void 0;
  let message;
  try {
    message = JSON.parse(line.trim());
  } catch {
    return failure(server, new RpcError(CODE.parse, ERRORS.notJson));
  }
  if (!Array.isArray(message) || !server.takesBatches) return answerOne(message, server);
  if (message.length === 0 || message.length > MAX_BATCH)
    return failure(server, new RpcError(CODE.request, ERRORS.badBatch(MAX_BATCH)));
  const responses = [];
  for (const each of message) {
    const response = await answerOne(each, server);
    if (response) responses.push(response);
  }
  return responses.length > 0 ? responses : void 0;
}

// src/mcp/states.ts
var MOST_OPEN = 16;
var FIXED = { pace: "instant", delivery: "live", hotReload: false, registerCommands: false };
var States = class {
  constructor(stateDir, options) {
    this.stateDir = stateDir;
    this.options = options;
  }
  stateDir;
  options;
  opened = /* @__PURE__ */ new Map();
  settings = readSettings({}).settings;
  warnings = [];
  settingsProblems = [];
  /** What has gone wrong, or been recovered, since this was last asked. */
  takeWarnings() {
    return this.warnings.splice(0);
  }
  /** The language of prompts and errors, which belong to no one state. */
  async language() {
    await this.readSettings();
    return this.settings.language ?? DEFAULT_LANGUAGE;
  }
  /** Also true of a state that is only in memory because the disk refused it. */
  async has(ids) {
    const opened = this.opened.get(await this.keyOf(ids));
    if (opened?.companion.storeProblems.length || await hasState(this.addressOf(ids))) return true;
    await this.release((other) => other === opened);
    return false;
  }
  /** Makes the state if there is none. The companion may be closed by the next call. */
  async companion(ids) {
    await this.readSettings();
    const key = await this.keyOf(ids);
    const known = this.opened.get(key);
    await known?.companion.source.reload();
    await known?.companion.refresh();
    const opened = known ?? await this.open(ids);
    this.opened.delete(key);
    this.opened.set(key, opened);
    await this.release(() => this.opened.size > MOST_OPEN);
    return opened.companion;
  }
  async delete(ids) {
    const id2 = await this.personaOf(ids) ?? ids.character_id;
    await this.release(({ user, companion }) => user === ids.user_id && companion.persona.id === id2);
    return deleteState(this.addressOf(ids));
  }
  close() {
    return this.release(() => true);
  }
  async release(which) {
    for (const [key, opened] of this.opened) {
      if (!which(opened)) continue;
      this.opened.delete(key);
      await opened.companion.close();
    }
  }
  personaOf({ character_id }) {
    return findPersona(character_id, personaFolders(this.stateDir));
  }
  /** The same under every alias, and different once a neutral character has been given a persona. */
  async keyOf(ids) {
    const persona = await this.personaOf(ids);
    return JSON.stringify([ids.user_id, persona ?? ids.character_id, persona !== void 0]);
  }
  addressOf({ user_id: user, character_id: character }) {
    return { stateDir: this.stateDir, user, character };
  }
  warn(message) {
    this.warnings.push(message);
    this.options.warn(message);
  }
  /** Reads the settings that the user has chosen in DSH, such as a time zone or another country's help line. */
  async readSettings() {
    const preferences = await openPreferences(this.stateDir, void 0, () => this.options.language ?? DEFAULT_LANGUAGE);
    await preferences.close();
    const { settings, problems } = readSettings(preferences.value.overrides);
    const known = this.settingsProblems;
    this.settingsProblems = [...preferences.problems, ...problems];
    for (const problem of this.settingsProblems) if (!known.includes(problem)) this.warn(problem);
    this.settings = {
      ...settings,
      ...FIXED,
      stateDir: this.stateDir,
      language: this.options.language ?? settings.language
    };
  }
  async open({ user_id: user, character_id: character }) {
    const warn3 = (message) => this.warn(message);
    const companion = await open({ now: this.options.now, settings: () => this.settings, user, character, warn: warn3 });
    return { user, companion };
  }
};

// src/mcp/index.ts
var warn = (message) => void process.stderr.write(`mianmian: ${message}
`);
var send = (response) => new Promise((resolve) => process.stdout.write(`${JSON.stringify(response)}
`, (error) => resolve(!error)));
async function serve(info, stateDir, language2) {
  const states = new States(stateDir, { now: Date.now, warn, language: language2 });
  const server = new Server(info, states);
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  try {
    for await (const line of linesOf(process.stdin)) {
      const response = await answer(line, server);
      if (response && !await send(response)) break;
    }
  } finally {
    await states.close();
  }
}

// src/cli/terminal.ts
var { LC_ALL, LC_MESSAGES, LANG } = process.env;
var terminalLanguage = LANGUAGES.find((known) => (LC_ALL || LC_MESSAGES || LANG)?.startsWith(known));
var current = terminalLanguage ?? DEFAULT_LANGUAGE;
var language = () => current;
var words2 = () => WORDS[current];
function printIn(chosen2) {
  current = chosen2 ?? current;
}
var print = (line) => void process.stdout.write(`${line}
`);
var warn2 = (message) => void process.stderr.write(`mianmian${words2().punctuation.colon}${message}
`);
var coloured = process.stdout.isTTY && process.stdout.hasColors();
var styled = (code, text2) => coloured ? `\x1B[${code}m${text2}\x1B[0m` : text2;
var bold = (text2) => styled(1, text2);
var dim = (text2) => styled(2, text2);
var cyan = (text2) => styled(36, text2);
var yellow = (text2) => styled(33, text2);
var widthOf = (text2) => text2.length + (text2.match(/[\u2e80-\u9fff\uff00-\uff60]/g)?.length ?? 0);
function columns(rows) {
  const widest = (column) => Math.max(...rows.map((row) => widthOf(row[column] ?? "")));
  const padded = (cell, column) => cell + " ".repeat(widest(column) - widthOf(cell));
  return rows.map((row) => `  ${row.map(padded).join("  ")}`.trimEnd()).join("\n");
}
function printBubbles(name, bubbles, prefix = "") {
  for (const line of bubbles.flatMap((bubble) => bubble.split("\n")))
    print(prefix + cyan(name + words2().punctuation.colon) + line);
}
function printNotices(notices = [], prefix = "") {
  for (const notice of notices) print(prefix + yellow(words2().cli.notice(notice)));
}

// src/cli/character.ts
var seedOf = (typed) => String(Number(typed)) === typed ? Number(typed) : typed;
async function readChoices(call, config = {}) {
  const { options, stateDir } = call;
  const { role = DEFAULT_PERSONA, overrides } = await readPreferences(stateDir, { warn: warn2, language });
  const seed = options.seed && { seed: seedOf(options.seed) };
  const own = { stateDir, hotReload: false, registerCommands: false, ...call.language && { language: call.language } };
  const { settings, problems } = readSettings({ ...config, ...overrides, ...seed, ...own });
  printIn(settings.language);
  for (const problem of problems) warn2(problem);
  return { persona: options.persona ?? role, settings };
}
async function personaSource(typed, stateDir) {
  const isFile = PERSONA_FILE.test(resolvePath(typed));
  return openSource(await locate({ persona: typed }, isFile ? void 0 : stateDir), { language });
}
function stranger(source, settings, services) {
  const store = memoryStore(
    () => createState(Date.now(), { persona: source.persona, settings: settings() }, Date.now())
  );
  return new Companion({ store, source, settings, now: Date.now, ...services });
}
async function withCharacter(call, use, work, { fixed, config, services } = {}) {
  const { persona, settings: chosen2 } = await readChoices(call, config);
  let settings = { ...chosen2, ...fixed };
  const { stateDir } = call;
  const source = await personaSource(persona, stateDir);
  const saved = use === "keep" || use === "look" && await hasState({ stateDir, character: source.persona.id });
  const her = saved ? await open({ settings: () => settings, persona, now: Date.now, warn: warn2, ...services }) : stranger(source, () => settings, services);
  settings = { ...settings, language: settings.language ?? her.state.language ?? terminalLanguage };
  printIn(her.scene().userLanguage);
  try {
    const result = await work(her, saved);
    await her.refresh();
    if (her.unsaved) throw new InputError(words2().cli.notSaved(her.unsaved[language()]));
    return result;
  } finally {
    await her.close();
  }
}

// src/cli/command.ts
var OPTIONS = {
  "state-dir": { type: "string", value: "DIR" },
  config: { type: "string", value: "FILE" },
  link: { type: "string", value: "wechat|telegram" },
  unlink: { type: "string", value: "wechat|telegram" },
  persona: { type: "string", value: "ID" },
  seed: { type: "string", value: "S" },
  days: { type: "string", value: "N" },
  user: { type: "string", value: "KIND" },
  language: { type: "string", value: LANGUAGES.join("|") },
  temporary: { type: "boolean", value: "" },
  overwrite: { type: "boolean", value: "" },
  chats: { type: "string", value: "LIST" },
  me: { type: "string", value: "NAME" },
  her: { type: "boolean", value: "" },
  digest: { type: "boolean", value: "" },
  pause: { type: "boolean", value: "" },
  undo: { type: "boolean", value: "" },
  json: { type: "boolean", value: "" }
};
var UsageError = class extends InputError {
};
function parseOption(shape, value, name) {
  try {
    return shape.parse(value, name);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.phrase) : error;
  }
}

// src/cli/simulate/life.ts
var TAIL = { most: 64, kept: 8 };
var CHAT = "simulation";
var LOOKS_EVERY = HOUR;
var Life = class {
  /** The seed is the one in `world.settings`. */
  constructor(world, at, onReply) {
    this.at = at;
    this.onReply = onReply;
    this.world = { archive: this.archive, hasModel: false, ...world };
    this.worldWithModel = { ...this.world, hasModel: true };
    this.state = createState(at, world, 0);
  }
  at;
  onReply;
  state;
  written;
  archive = new Archive();
  world;
  worldWithModel;
  scene(world = this.world) {
    return sceneOf(this.state, this.at, world);
  }
  /** Gives the notices that the message brings. */
  say({ text: text2, reading, written }) {
    const message = { type: "message", at: this.at, chat: CHAT, text: text2, reading: readMessage(text2) };
    const { id: id2, work, notices } = this.step(message, reading ? this.worldWithModel : this.world);
    const afterReading = reading ? this.read(reading) : [];
    this.written = written;
    if (work) this.deliver(id2);
    return [...notices, ...afterReading];
  }
  /** Lets time pass, in which she sends whatever falls due. A time already past changes nothing. */
  until(end) {
    for (; ; ) {
      const scene = this.scene();
      const [debt] = debts(this.state, scene);
      const item = nextOnAgenda(this.state, scene);
      const next = Math.min(debt?.dueAt ?? this.at + LOOKS_EVERY, item ?? Infinity);
      this.at = Math.max(this.at, Math.min(next, end));
      if (next > end) return;
      if (!debt) this.step({ type: "reach", at: this.at });
      else if (debt.dueAt <= this.at) this.deliver(debt.id);
    }
  }
  /** Waits for the answer to the last message, unless that would take longer than `most`. */
  awaitReply(most) {
    const [debt] = debts(this.state, this.scene());
    if (debt?.kind === "reply" && debt.dueAt <= this.at + most) this.until(Math.max(this.at, debt.dueAt));
  }
  step(event, world = this.world) {
    const { state, effects } = step(this.state, event, world);
    this.state = state;
    return effects;
  }
  read(reading) {
    const { state, result } = beginReading(this.state, CHAT, this.scene(this.worldWithModel));
    const [glance] = result;
    if (!glance) return [];
    this.state = state;
    const text2 = JSON.stringify({ now: "wait", ...reading });
    return this.step({ type: "read", at: this.at, glance, text: text2 }, this.worldWithModel).notices;
  }
  deliver(id2) {
    this.step({ type: "due", at: this.at, id: id2 });
    const owed = findOwed(this.state.chats, id2)?.owed;
    if (!owed) return;
    const scene = this.scene();
    const written = owed.kind === "reply" ? this.written : void 0;
    const text2 = written ?? speak(this.state, owed, scene);
    const { bubbles } = this.step({ type: "replied", at: this.at, id: id2, text: text2, final: true });
    this.archiveOldLines();
    this.onReply({ owed, bubbles, scene, written });
  }
  /** Moves the journal's older lines out of the state, as a store would. */
  archiveOldLines() {
    const { memory } = this.state;
    const { tail } = memory.journal;
    if (tail.length <= TAIL.most) return;
    this.archive.extend(tail.slice(0, -TAIL.kept));
    const journal = { ...memory.journal, sealed: this.archive.lastId, tail: tail.slice(-TAIL.kept) };
    this.state = { ...this.state, memory: { ...memory, journal } };
  }
};

// src/cli/simulate/lines.ts
var choicesIn = memo(1e3, (text2) => text2.split(/\s*[|\n]\s*/));
function lineAbout(topic, dice2, language2) {
  const { lines, fillers } = WORDS[language2].simulation;
  const pick = (text3) => dice2.pick(choicesIn(text3)) ?? "";
  const filled = pick(lines[topic]).replace(/\{(\w+)\}/g, (_, kind2) => pick(fillers[kind2]));
  const [text2 = "", mood] = filled.split(" # ");
  return { text: text2, reading: mood ? { mood: [mood] } : void 0 };
}
function milestonesIn(language2) {
  const { milestones, tellMilestone } = WORDS[language2].simulation;
  return milestones.map((fact) => ({
    fact,
    text: tellMilestone(fact),
    reading: { mood: ["milestone"], do: [{ op: "remember", text: fact }] }
  }));
}

// src/cli/simulate/tally.ts
function spreadOf(values) {
  const fold2 = (combine) => values.reduce((a, b) => combine(a, b), values[0] ?? 0);
  const sum = values.reduce((a, b) => a + b, 0);
  return { min: round(fold2(Math.min)), mean: round(sum / (values.length || 1)), max: round(fold2(Math.max)) };
}
function sharesOf(names) {
  const counts = /* @__PURE__ */ new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const largestFirst = [...counts].sort(([, a], [, b]) => b - a);
  return Object.fromEntries(largestFirst.map(([name, count]) => [name, round(count / names.length, 3)]));
}
var Tally = class {
  /** Her messages by kind, and those in which she left, told something of her own or brought up a memory. */
  counts = { replies: 0, returns: 0, firstTexts: 0, leaves: 0, shares: 0, recalls: 0 };
  named = { tones: [], lengths: [], acts: [] };
  /** These and the emotions are sampled after each of the user's messages. */
  samples = [];
  /** `shown`: the samples high enough to reach a cue. `atLimit`: those at the floor or the ceiling. */
  axes = /* @__PURE__ */ new Map();
  /** Her affection at the start (day 0) and at the end of each day, and each day that ended in a new stage. */
  daily = [];
  stages = [];
  reply({ owed }) {
    const { counts, named } = this;
    counts[owed.kind === "reply" ? "replies" : owed.kind === "return" ? "returns" : "firstTexts"]++;
    const plan = owed.draft?.plan;
    if (!plan) return;
    if (plan.leave) counts.leaves++;
    if (plan.share) counts.shares++;
    if (plan.memories.length > 0 || plan.agenda?.word?.about === "after") counts.recalls++;
    named.tones.push(plan.roll.tone);
    named.lengths.push(plan.roll.band);
    if (plan.act) named.acts.push(plan.act.id);
  }
  message(state, scene) {
    const { patience, energy } = attentionAt(state.attention, scene);
    const { base, dynamics } = state.affection;
    this.samples.push({ patience, energy, base, dynamics });
    for (const { key, value, band, floor, ceil } of emotionsAt(state.emotions, scene)) {
      const axis = this.axes.get(key) ?? { values: [], shown: 0, atLimit: 0 };
      this.axes.set(key, axis);
      axis.values.push(value);
      if (band > 0) axis.shown++;
      if (value <= floor || value >= ceil) axis.atLimit++;
    }
  }
  midnight(state, scene) {
    const view = affectionAt(state.affection, scene);
    const stage = stageForUser(state, scene);
    if (stage !== this.stages.at(-1)?.stage) this.stages.push({ day: this.daily.length, stage });
    this.daily.push(round(view.base + view.dynamics, 1));
  }
  summary(state) {
    const { samples, named, daily, stages } = this;
    const spread = (name) => spreadOf(samples.map((sample) => sample[name]));
    const emotions = [...this.axes].map(([key, { values, shown, atLimit }]) => {
      const shares = { shown: round(shown / values.length, 3), atLimit: round(atLimit / values.length, 3) };
      return [key, { ...spreadOf(values), ...shares }];
    });
    return {
      turns: state.turn,
      ...this.counts,
      tones: sharesOf(named.tones),
      lengths: sharesOf(named.lengths),
      acts: sharesOf(named.acts),
      patience: spread("patience"),
      energy: spread("energy"),
      emotions: Object.fromEntries(emotions),
      affection: { base: spread("base"), dynamics: spread("dynamics"), daily, stages },
      memories: state.memory.entries.length,
      milestones: state.memory.entries.filter(({ milestone }) => milestone).length,
      stateBytes: Buffer.byteLength(JSON.stringify(state))
    };
  }
};

// src/cli/simulate/users.ts
var FRIENDLY = { sharing: 30, small: 42, fact: 5, warm: 12, joy: 5, low: 4, fond: 2 };
var CLINGING = { fond: 28, doubt: 14, small: 20, sharing: 16, low: 14, warm: 6, fact: 2 };
var CURT = { curt: 36, small: 18, sharing: 14, slight: 19, insult: 11, fact: 2 };
function writer(dice2, language2) {
  const line = (topic) => lineAbout(topic, dice2, language2);
  const topicFrom = (mix) => dice2.weighted(Object.keys(mix), (each) => mix[each] ?? 0) ?? "small";
  return {
    line,
    talk: (mix, count) => Array.from({ length: count }, () => line(topicFrom(mix))),
    hours: (from, to) => dice2.between(from * 60, to * 60)
  };
}
var kind = (_, dice2, language2) => {
  const { line, talk, hours } = writer(dice2, language2);
  const [early, noon] = [dice2.between(1, 3), dice2.between(2, 5)];
  return [
    { minute: hours(7.5, 9.5), lines: [line("morning"), ...talk(FRIENDLY, early)] },
    { minute: hours(12, 17), lines: [line("hello"), ...talk(FRIENDLY, noon), line("bye")] },
    { minute: hours(19, 22), lines: [line("hello"), ...talk(FRIENDLY, 15 - early - noon), line("night")] }
  ];
};
var needy = (_, dice2, language2) => {
  const { line, talk, hours } = writer(dice2, language2);
  return [...dice2.chance(0.3) ? [1] : [], 9, dice2.between(12, 17), 21].map((hour) => {
    const nudges = talk({ nudge: 1 }, dice2.chance(0.3) ? dice2.between(2, 6) : 0).map((one) => ({ hasty: true, ...one }));
    return { minute: hours(hour, hour + 2), lines: [line("hello"), ...nudges, ...talk(CLINGING, dice2.between(2, 5))] };
  });
};
var TEMPER = { cycle: 30, sorryFrom: 25 };
var rude = (day, dice2, language2) => {
  const { line, talk, hours } = writer(dice2, language2);
  const sorry = day % TEMPER.cycle >= TEMPER.sorryFrom;
  return [hours(10, 14), hours(19, 23)].map((minute, index) => ({
    minute,
    lines: [line(sorry && index === 0 ? "apology" : "hello"), ...talk(sorry ? FRIENDLY : CURT, dice2.between(2, 7))]
  }));
};
var VISITS = { cycle: 80, days: [0, 1, 2, 6, 13, 14, 36] };
var absent = (day, dice2, language2) => {
  const { line, talk, hours } = writer(dice2, language2);
  const visits = (on) => VISITS.days.includes(on % VISITS.cycle);
  if (!visits(day)) return [];
  const opening = line(day === 0 || visits(day - 1) ? "hello" : "back");
  const lines = [opening, ...talk(FRIENDLY, dice2.between(4, 10)), line("bye")];
  return [{ minute: hours(12, 22), lines }];
};
var USERS = { kind, needy, rude, absent };
var USER_KINDS = Object.keys(USERS);

// src/cli/simulate/index.ts
var FIRST_DAY = "2027-01-04";
var WAITS = 6 * MINUTE;
var GREAT_DAYS = { first: 10, every: 70 };
var SETTINGS = settingsShape.parse({ proactive: true });
function simulate({ persona, user, days, seed }) {
  const world = { persona, settings: { ...SETTINGS, seed } };
  const timeAt = (day, minute) => instant(addDays(FIRST_DAY, day), minute, world.settings.timeZone);
  const tally = new Tally();
  const life = new Life(world, timeAt(0, 0), (reply) => tally.reply(reply));
  const milestones = milestonesIn(persona.language);
  let told = 0;
  tally.midnight(life.state, life.scene());
  for (let day = 0; day < days; day++) {
    const chance = dice(hash(seed, "user", day));
    for (const { minute, lines } of user(day, chance, persona.language)) {
      const news = day >= GREAT_DAYS.first + told * GREAT_DAYS.every && lines.length > 2 && milestones[told];
      if (news) told++;
      life.until(timeAt(day, minute));
      for (const line of news ? lines.with(-2, news) : lines) {
        if (!line.hasty) life.awaitReply(WAITS);
        life.until(life.at + (line.hasty ? chance.between(2, 8) : chance.between(15, 120)) * SECOND);
        life.say(line);
        tally.message(life.state, life.scene());
      }
    }
    life.until(timeAt(day + 1, 0));
    tally.midnight(life.state, life.scene());
  }
  return { summary: tally.summary(life.state), state: life.state };
}

// src/cli/authoring.ts
var MOST_DAYS = 3650;
var SHOWN = { points: 6, stages: 8 };
var check = {
  options: ["state-dir", "json"],
  run: (call) => withCharacter({ ...call, options: { persona: call.argument } }, "forget", async (her) => {
    for (const problem of her.source.problems) warn2(problem);
    const { cli } = words2();
    const { id: id2, name, language: language2 } = her.persona;
    const sample = WORDS[language2].cli.sampleMessage;
    const receipt = await her.receive(sample, { oneShot: true });
    const { persona, standing, cue } = await her.compose(receipt.id);
    const part = (title, text2) => `── ${cli.withLength(title, [...text2].length)} ──
${text2}`;
    const parts = [part(cli.prose, persona), part(cli.standing, standing), part(cli.cue(sample), cue)];
    return { data: { id: id2, name, persona, standing, cue }, text: [cli.isSound(name, id2), ...parts].join("\n\n") };
  })
};
function summaryText(user, summary) {
  const { cli, punctuation, reports } = words2();
  const { daily, stages } = summary.affection;
  const days = Array.from({ length: SHOWN.points + 1 }, (_, point) => (daily.length - 1) * point / SHOWN.points);
  const curve = [...new Set(days.map(Math.round))].map((day) => daily[day] + punctuation.aside(cli.day(day)));
  const emotions = Object.entries(summary.emotions).flatMap(([key, { shown }]) => shown > 0 ? [[key, shown]] : []);
  const shares = (all) => punctuation.series(Object.entries(all).map(([name, share]) => `${name} ${percent(share)}`)) || cli.none;
  const level = ({ mean, min }) => cli.level(percent(mean), percent(min));
  return report(
    `── ${punctuation.field(user, cli.users[user])} ──`,
    cli.messages(summary.turns, summary.replies, summary.firstTexts),
    cli.ofThese(summary.shares, summary.recalls, summary.leaves),
    punctuation.field(reports.labels.affection, curve.join(" → ")),
    punctuation.field(reports.labels.bond),
    ...stages.slice(0, SHOWN.stages).map(({ day, stage }) => `- ${punctuation.field(cli.day(day), stage)}`),
    stages.length > SHOWN.stages && cli.moreStages(stages.length - SHOWN.stages, stages.at(-1)?.stage),
    ...["tones", "lengths", "acts"].map(
      (kind2) => punctuation.field(cli.shares[kind2], shares(summary[kind2]))
    ),
    punctuation.field(cli.shares.emotions, shares(Object.fromEntries(emotions))),
    punctuation.field(reports.labels.patience, level(summary.patience)),
    punctuation.field(reports.labels.energy, level(summary.energy)),
    cli.memories(summary.memories, summary.milestones, Math.ceil(summary.stateBytes / 1024))
  );
}
var simulateCommand = {
  options: ["days", "seed", "user", "persona", "state-dir", "json"],
  async run(call) {
    const { options, stateDir } = call;
    const days = parseOption(integer(1, MOST_DAYS), Number(options.days ?? 30) || options.days, "--days");
    const kinds = options.user ? [parseOption(oneOf(USER_KINDS), options.user, "--user")] : USER_KINDS;
    const seed = seedOf(options.seed ?? "1");
    const { persona } = await personaSource((await readChoices(call)).persona, stateDir);
    const lives = kinds.map((kind2) => [kind2, simulate({ persona, user: USERS[kind2], days, seed }).summary]);
    const title = words2().cli.simulation(persona.name, persona.id, days, seed);
    return {
      data: { persona: persona.id, days, seed, users: Object.fromEntries(lives) },
      text: [title, ...lives.map(([kind2, summary]) => summaryText(kind2, summary))].join("\n\n")
    };
  }
};

// src/cli/chat.ts
import { createInterface } from "node:readline";

// src/cli/api.ts
var RESULTS = 5;
var TRANSCRIPTION_LIMIT = 20 * SECOND;
var BROKEN_OFF = {
  content_filter: "CONTENT_REFUSED",
  insufficient_system_resource: "SERVER",
  aborted: "SERVER"
};
async function post(url, key, body, signal) {
  const headers = {
    ...typeof body === "string" && { "Content-Type": "application/json" },
    ...key && { Authorization: `Bearer ${key}` }
  };
  const lost = (error2) => {
    throw new ModelError({ code: "TRANSPORT", message: codeOf(error2.cause) || "network" });
  };
  const response = await fetch(url, { method: "POST", headers, body, redirect: "error", signal }).catch(lost);
  const { ok, status } = response;
  const json = await response.json().catch(ok ? lost : () => ({}));
  const { error } = asRecord(json);
  if (ok && !error) return asRecord(json);
  const words3 = isRecord(error) ? `${asText(error.message)} ${asText(error.code)}`.trim() : asText(error);
  const message = clip((key ? words3.replaceAll(key, "…") : words3) || `HTTP ${status}`, 300);
  const code = status === 429 ? "RATE_LIMIT" : status >= 400 && status < 500 ? "INVALID_REQUEST" : "SERVER";
  throw new ModelError({ code, status, message });
}
function messageOf({ role, content, pictures }) {
  const images = pictures?.map(({ type, bytes }) => ({
    type: "image_url",
    image_url: { url: `data:${type};base64,${Buffer.from(bytes).toString("base64")}` }
  }));
  return { role, content: images ? [{ type: "text", text: content }, ...images] : content };
}
function servicesAt({ modelUrl, model, key }) {
  const tools = `${modelUrl.replace(/\/v1$/, "")}/v1/tools`;
  const switches = /deepseek/i.test(modelUrl + model) && { thinking: { type: "disabled" } };
  const answered = async ({ system, messages, maxTokens, signal }) => {
    const all = [{ role: "system", content: system }, ...messages.map(messageOf)];
    const body = JSON.stringify({ model, messages: all, max_tokens: maxTokens, ...switches });
    const answer2 = await post(`${modelUrl}/chat/completions`, key, body, signal);
    const [{ message, finish_reason } = {}] = asRecords(answer2.choices);
    const code = BROKEN_OFF[asText(finish_reason)];
    if (code) throw new ModelError({ code, message: asText(finish_reason) });
    const used = asRecord(answer2.usage);
    const cached = Number(used.prompt_cache_hit_tokens ?? asRecord(used.prompt_tokens_details).cached_tokens ?? 0);
    const usage = { input: Number(used.prompt_tokens) - cached, cached, output: Number(used.completion_tokens) };
    return { text: asText(asRecord(message).content), usage };
  };
  return {
    model: Object.assign(answered, { provider: () => new URL(modelUrl).host }),
    async search(query, signal) {
      const { results } = await post(`${tools}/search`, key, JSON.stringify({ query, count: RESULTS }), signal);
      return asRecords(results).map(
        ({ title, date, summary, snippet }) => [title, date, summary || snippet].map(asText).join(" ")
      );
    },
    async transcribe(audio) {
      const form = new FormData();
      form.set("file", new Blob([new Uint8Array(audio)], { type: "audio/ogg" }), "voice.ogg");
      return asText((await post(`${tools}/asr`, key, form, AbortSignal.timeout(TRANSCRIPTION_LIMIT))).text);
    }
  };
}

// src/cli/config.ts
import { dirname, join } from "node:path";
var DEEPSEEK = { modelUrl: "https://api.deepseek.com", model: "deepseek-flash" };
var LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
var modelShape = object({
  modelUrl: optional(refine(address, (url) => url.replace(/\/chat\/completions$/i, ""))),
  model: optional(text(200, 1))
});
var savedShape = object({ ...modelShape.fields, key: optional(text(1e3)) });
var fileShape = object({ ...settingsShape.fields, ...modelShape.fields });
async function readFile(path) {
  try {
    const { modelUrl, model, ...settings } = fileShape.parse(parseJson(decode(await readBytes(path, MEGABYTE))));
    return { settings, modelUrl, model, stateDir: settings.stateDir && resolvePath(settings.stateDir, dirname(path)) };
  } catch (error) {
    throw new InputError(words2().serve.badConfig(path, whyOf(error)[language()]));
  }
}
async function readConfig({ options, stateDir: usual }) {
  const file = options.config ? await readFile(resolvePath(options.config)) : void 0;
  const stateDir = !options["state-dir"] && file?.stateDir || usual;
  const saved = new PrivateFile(join(stateDir, "model.json"), savedShape);
  await saved.refresh();
  if (saved.damaged) throw new InputError(words2().serve.damagedModel(saved.path));
  const variable = (name) => process.env[name]?.trim() || void 0;
  const named = file?.modelUrl ?? saved.value.modelUrl;
  const base = variable("DEEPSEEK_BASE_URL");
  const modelUrl = named ?? modelShape.fields.modelUrl.parse(base, "DEEPSEEK_BASE_URL") ?? DEEPSEEK.modelUrl;
  const { hostname } = new URL(modelUrl);
  const isLocal = named !== void 0 && LOOPBACK.includes(hostname);
  const own = saved.value.modelUrl === modelUrl ? saved.value : void 0;
  const takesDeepSeeksKey = isLocal || [DEEPSEEK.modelUrl, base ?? ""].some((url) => URL.canParse(url) && new URL(url).hostname === hostname);
  const key = variable("MIANMIAN_API_KEY") ?? own?.key ?? (takesDeepSeeksKey ? variable("DEEPSEEK_API_KEY") : void 0);
  const model = file?.model ?? own?.model ?? DEEPSEEK.model;
  const endpoint = key || own || isLocal ? { modelUrl, model, key } : void 0;
  const isChosen = Boolean(file || named || variable("MIANMIAN_API_KEY"));
  return {
    settings: file?.settings ?? {},
    stateDir,
    saved,
    endpoint,
    isChosen,
    given: { modelUrl: file?.modelUrl, model: file?.model }
  };
}

// src/cli/chat.ts
var CHAT2 = "terminal";
function commandIn(line) {
  const { commands, unknownCommand } = words2().terminalChat;
  const [, slash, word = "", rest = ""] = /^([/／]?)([a-z-]+)(?:\s+(.*))?$/i.exec(line) ?? [];
  const name = word.toLowerCase().replace(/^exit$/, "quit");
  const isKnown = Object.hasOwn(commands, name);
  if (slash && !isKnown) throw new InputError(unknownCommand(word));
  const takesArgument = isKnown && commands[name][0] !== "";
  return isKnown && (slash || name !== "help" && (takesArgument || !rest)) ? { name, rest } : void 0;
}
async function runCommand(her, name, rest) {
  const { commands, labels, moods, observeWhat, grown } = words2().terminalChat;
  const { field, aside, series } = words2().punctuation;
  const chances = (weights) => series(Object.entries(weights).map(([id2, chance]) => `${id2} ${percent(chance)}`));
  const game = characterOf(her);
  await her.refresh();
  switch (name) {
    case "act":
      return field(labels.act, await game.act());
    case "mood":
      return field(labels.mood, moods[humourOf(game.mood) ?? "even"] + aside(String(game.mood)));
    case "observe":
      if (!rest) throw new InputError(observeWhat);
      return field(labels.kept, memoryText(await game.observe(rest), her.scene()));
    case "feedback": {
      const [typed, ...action] = rest.split(/\s+/);
      const kind2 = feedbackShape.parse(typed || void 0, "feedback");
      return field(labels.chances, chances(await game.feedback(kind2, action.join(" ") || void 0)));
    }
    case "grow":
      return grown(await game.grow(), chances(game.status().habits.weights));
    case "snapshot":
      return report(headline(her), ...statusLines(her));
    case "help":
      return columns(Object.entries(commands).map(([each, [takes, does]]) => [`/${each} ${takes}`, does]));
    case "quit":
      return void 0;
  }
}
async function say(chat2, text2) {
  const { her } = chat2;
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!her.calls.hasModel) {
    const { id: id2, notices } = await her.startTurn(text2, { chat: CHAT2, zone });
    printNotices(notices);
    return printBubbles(her.persona.name, await her.answerOffline(id2));
  }
  printNotices((await chat2.accept(text2, { zone, oneShot: true })).notices);
  let cause;
  await chat2.deliver(({ notices, bubbles, failure: failure2 }) => {
    printNotices(notices);
    printBubbles(her.persona.name, bubbles);
    cause ??= failure2;
  });
  if (cause) throw new InputError(words2().terminalChat.notAnswered(causeInWords(cause)[language()]));
}
async function handleLine(chat2, line) {
  const command = commandIn(line);
  if (!command) return say(chat2, line).then(() => true);
  const answer2 = await runCommand(chat2.her, command.name, command.rest);
  if (answer2) print(answer2);
  return answer2 !== void 0;
}
function banner(her, folder, model) {
  const { asleep, voice, saved, notSaved, hint } = words2().terminalChat;
  const { slot, time } = her.status();
  return `${headline(her)}
${dim(report(slot === "sleep" && asleep(time), voice(model) + (folder ? saved(folder) : notSaved), hint))}`;
}
async function converse(her, folder, model) {
  const chat2 = new OwnChat(her, CHAT2);
  const { stdin: input, stdout: output } = process;
  const typed = input.isTTY;
  if (typed) print(banner(her, folder, model));
  const lines = createInterface({ input, output: typed ? output : void 0, prompt: words2().terminalChat.prompt });
  let ended = false;
  lines.once("close", () => {
    ended = true;
  });
  lines.prompt();
  for await (const line of lines) {
    try {
      if (line.trim() && !await handleLine(chat2, line.trim())) break;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn2(error.phrase[language()]);
      if (!typed) process.exitCode = 1;
    }
    if (!ended) lines.prompt();
  }
  if (typed && ended) print("");
  input.destroy();
  lines.close();
}
var chat = {
  options: ["persona", "temporary", "seed", "config", "state-dir"],
  async run(call) {
    const { settings: config, stateDir, endpoint, isChosen } = await readConfig(call);
    const used = isChosen ? endpoint : void 0;
    return withCharacter(
      { ...call, stateDir },
      call.options.temporary ? "forget" : "keep",
      (her, saved) => converse(her, saved ? stateDir : void 0, her.scene().settings.offline ? void 0 : used?.model),
      { config, services: used && servicesAt(used), fixed: { pace: "instant", ...!used && { offline: true } } }
    );
  }
};

// src/cli/data.ts
import fs from "node:fs/promises";
import { dirname as dirname2 } from "node:path";
var MEMORIES_SHOWN = 10;
var inspect = {
  options: ["persona", "state-dir", "json"],
  run: (call) => withCharacter(call, "look", async (her, saved) => {
    const { cli } = words2();
    const { profile, memory } = her.state;
    const [all, agenda] = [listEntries(memory), her.agenda()];
    const latest = all.slice(-MEMORIES_SHOWN).map((entry) => memoryText(entry, her.scene()));
    const items = agenda.map((item) => agendaText(item, words2()));
    const text2 = report(
      headline(her),
      cli.savedIn(call.stateDir, saved),
      ...statusLines(her),
      ...profileLines(profile, words2()),
      ...section(cli.latestMemories, latest),
      ...section(cli.agenda, items)
    );
    return { data: { ...her.status(), saved, profile, entries: all, agenda }, text: text2 };
  })
};
var list2 = {
  options: ["state-dir", "json"],
  async run(call) {
    const { persona: chosen2 } = await readChoices(call);
    const states = await listStates(call);
    const data = (await listPersonas(personaFolders(call.stateDir))).map((persona) => ({
      ...persona,
      current: persona.id === chosen2,
      saved: states.includes(persona.id)
    }));
    const rows = data.map(
      ({ id: id2, name, description, current: current2, saved }) => [`${current2 ? "*" : " "} ${id2}`, name, saved && words2().cli.saved, description].map((cell) => report(cell))
    );
    return { data, text: columns(rows) };
  }
};
async function saveAs(file, content, overwrite = false) {
  const found = await ifThere(fs.stat(file));
  if (found && !found.isFile()) throw notAFile();
  if (found && !overwrite) throw new InputError(words2().cli.toOverwrite());
  await fs.access(dirname2(file));
  await writeAtomically(found ? await fs.realpath(file) : file, content);
}
var exportCommand = {
  options: ["persona", "overwrite", "state-dir", "json"],
  run: (call) => withCharacter(call, "look", async (her, saved) => {
    const { options, argument, stateDir } = call;
    const { cli, punctuation } = words2();
    const { id: id2, name } = her.persona;
    if (!saved && (options.persona || (await allStates(stateDir)).length === 0))
      throw new InputError(cli.nothingSaved(name, id2, stateDir));
    const content = await (options.persona ? exportRole : exportAll)(her);
    if (!argument) return { data: JSON.parse(content), text: content.trimEnd() };
    const file = resolvePath(argument);
    await saveAs(file, content, options.overwrite).catch((error) => {
      throw new InputError(punctuation.field(file, whyOf(error)[language()]));
    });
    return { data: { id: id2, name, file }, text: cli.exported(file, options.persona && name) };
  })
};

// src/cli/demo.ts
import { setTimeout as sleep } from "node:timers/promises";
var BEAT = 250;
var DEFAULT_SEED = "23";
var LONGEST_WAIT = 6 * MINUTE;
var MOST_THROWS = 20;
var EVENT_AT = "2027-01-05 15:00";
var ACTS = [
  { name: "ownDay", hour: 8.7, shows: "cue" },
  { name: "remembers", hour: 8.75 },
  { name: "reminder", hour: 11.9, until: 12.1 },
  { name: "burst", hour: 12.2 },
  { name: "shares", hour: 12.25 },
  { name: "errand", hour: 12.35, until: 12.5 },
  { name: "textsFirst", hour: 13, until: 19 },
  { name: "praise", hour: 19.5, shows: "feelings" },
  { name: "insult", hour: 20.5, shows: "feelings" },
  { name: "apology", hour: 20.7, shows: "feelings" },
  { name: "work", hour: 21.2 },
  { name: "honesty", hour: 21.3 },
  { name: "night", hour: 26, until: 32 },
  { name: "nextDay", hour: 36.2 },
  { name: "danger", hour: 51 }
];
function play(persona, seed) {
  const { labels, acts, feelings } = words2().demo;
  const { field } = words2().punctuation;
  const settings = { ...SETTINGS, seed, registerCommands: false, language: language() };
  const timeAt = (hour) => instant(addDays(FIRST_DAY, 1), Math.round(hour * 60), settings.timeZone);
  const lines = [];
  const show = (text2) => void lines.push(() => print(text2));
  const aside = (text2) => show(dim(`      ${text2}`));
  let showsCue = false;
  const life = new Life({ persona, settings }, timeAt(0), ({ owed, bubbles, scene, written }) => {
    if (showsCue) aside(field(labels.cue, owed.draft?.cue));
    if (written) aside(field(labels.written, written));
    for (const bubble of bubbles) lines.push(() => printBubbles(persona.name, [bubble], `${clockText(scene.minute)} `));
  });
  function say2({ text: text2, event, written }, asleep) {
    life.until(life.at + SECOND);
    show(`${clockText(life.scene().minute)} ${field(labels.you, text2)}`);
    const reading = event ? { do: [{ op: "day", text: event, at: EVENT_AT }] } : void 0;
    if (reading) aside(field(labels.reading, JSON.stringify(reading)));
    const before = life.state;
    let notices = life.say({ text: text2, reading, written });
    for (let throws = 1; asleep && throws < MOST_THROWS && life.state.chats[0]?.owed?.held !== "sleep"; throws++) {
      life.state = { ...before, dice: before.dice + throws };
      notices = life.say({ text: text2, reading, written });
    }
    for (const notice of notices) lines.push(() => printNotices([notice], "      "));
  }
  for (const { name, hour, until = 0, shows } of ACTS) {
    life.until(timeAt(hour));
    showsCue = shows === "cue";
    show(`
${bold(`◆ ${acts[name].title}`)}`);
    for (const said of WORDS[persona.language].demo.acts[name].says) {
      for (const each of [said].flat()) say2(typeof each === "string" ? { text: each } : each, name === "night");
      life.awaitReply(LONGEST_WAIT);
      life.until(life.at + 20 * SECOND);
    }
    life.until(timeAt(until));
    const { affection, mood, patience } = statusOf(life.state, life.scene());
    if (shows === "feelings") aside(feelings(affection.display, mood, percent(patience)));
    showsCue = false;
  }
  return lines;
}
var demo = {
  options: ["persona", "seed", "state-dir"],
  async run(call) {
    const { persona } = await personaSource(call.options.persona ?? words2().demo.persona, call.stateDir);
    print(words2().demo.opening(persona.name));
    for (const line of play(persona, seedOf(call.options.seed ?? DEFAULT_SEED))) {
      line();
      if (process.stdout.isTTY) await sleep(BEAT);
    }
    print(`
${words2().punctuation.field(words2().demo.labels.tryIt, "mianmian chat")}`);
  }
};

// src/cli/imports.ts
import { createInterface as createInterface2 } from "node:readline";
var RANGE = /^([1-9]\d{0,5})(?:-([1-9]\d{0,5}))?$/;
function chatsIn(typed) {
  const parts = typed.normalize("NFKC").trim().toLowerCase();
  if (parts === "all") return parts;
  return parts.split(/[,\s]+/).flatMap((part) => {
    const [, first, last = first] = RANGE.exec(part) ?? [];
    const count = Number(last) - Number(first) + 1;
    if (!(count > 0)) throw new UsageError(words2().imports.badChats);
    return Array.from({ length: count }, (_, place) => Number(first) + place);
  });
}
async function ask(question) {
  const terminal = createInterface2({ input: process.stdin, output: process.stdout, prompt: question });
  terminal.prompt();
  const { value = "" } = await terminal[Symbol.asyncIterator]().next();
  terminal.close();
  return value.trim();
}
async function choose({ chats: all }, choices, json = false) {
  const say2 = words2().imports;
  const { chats = all.length === 1 ? "all" : void 0 } = choices;
  const chosen2 = chats && chats !== "all" ? all.filter((_, place) => chats.includes(place + 1)) : all;
  const names = words2().punctuation.series([...new Set(chosen2.flatMap(({ sides }) => sides.map(({ name }) => name)))]);
  const rows = all.map(({ title, lines, from, to }, place) => [
    `${place + 1}`,
    `${from} ~ ${to}`,
    say2.lines(lines),
    title
  ]);
  if (json) print(JSON.stringify({ chats: all }, null, 2));
  else if (!choices.chats) print(columns(rows));
  const answer2 = process.stdin.isTTY && !json && await ask(chats ? say2.whichSide(names) : say2.whichChats);
  if (answer2) return chats ? { ...choices, me: answer2 } : { ...choices, chats: chatsIn(answer2) };
  throw new InputError(report(say2.nothingYet, !chats && say2.useChats, names && !choices.me && say2.useMe(names)));
}
function nextSteps({ id: id2, added, imports }, persona) {
  if (!imports) return words2().cli.tryIt(id2);
  const say2 = words2().imports;
  const which = ({ id: id3 }) => `${id3}${persona ? ` --persona ${JSON.stringify(persona)}` : ""}`;
  const open2 = imports.filter(({ digest: digest2 }) => digest2 !== "done");
  const digests = open2.map((entry) => entry.digest === "off" ? say2.toDigest(which(entry)) : say2.marked);
  return report(...new Set(digests), added && say2.toUndo(which(added)));
}
var importCommand = {
  options: ["overwrite", "persona", "chats", "me", "her", "digest", "state-dir", "json"],
  async run(call) {
    await readChoices(call);
    const { overwrite, persona, chats, me, her, digest: digest2, json } = call.options;
    const options = { stateDir: call.stateDir, overwrite, persona, language: language() };
    const take = (choices) => importFile(call.argument ?? "", { ...options, ...choices }).catch(async (error) => {
      if (error instanceof ChoiceNeeded) return take(await choose(error.offer, choices, json));
      throw error instanceof ImportConflict ? new InputError(words2().cli.toOverwrite(error.phrase[language()])) : error;
    });
    const imported = await take({ chats: chats ? chatsIn(chats) : void 0, me, her, digest: digest2 });
    const { id: id2, name, loreEntries, dropped, added } = imported;
    const text2 = `${importReport(imported)}
${nextSteps(imported, persona)}`.trimEnd();
    return { data: { id: id2, name, loreEntries, dropped, added }, text: text2 };
  }
};
function rowOf({ id: id2, at, file, lines, digest: digest2, digested, passed, why, yuan }, zone) {
  const { imports, punctuation } = words2();
  const rest = digest2 !== "done" && imports.rest(Math.floor(100 * digested / lines), ...yuan);
  const state = imports.digest[digest2] + punctuation.aside(rest, passed > 0 && imports.passed(passed), why);
  return [`${id2}`, localTime(at, zone).date, file, imports.lines(lines), state];
}
var importsCommand = {
  options: ["digest", "pause", "undo", "persona", "state-dir", "json"],
  run(call) {
    const { digest: digest2, pause: pause2, undo } = call.options;
    if ([digest2, pause2, undo].filter(Boolean).length !== (call.argument ? 1 : 0))
      throw new UsageError(words2().imports.oneAction);
    const id2 = call.argument && parseOption(integer(1), Number(call.argument), "imports");
    return withCharacter(call, "look", async (her) => {
      const say2 = words2().imports;
      const gone = id2 && undo && await her.undoImport(id2, "command");
      if (id2 && !undo) await her.digest(id2, !pause2);
      const data = her.imports();
      const rows = data.map((entry) => rowOf(entry, her.scene().userZone));
      const isMarked = digest2 && data.some((entry) => entry.id === id2 && entry.digest !== "done");
      const done = gone ? say2.undone(gone.file, gone.lines, gone.entries) : isMarked && say2.marked;
      return { data, text: [done, columns(rows) || say2.none].filter(Boolean).join("\n") };
    });
  }
};

// src/cli/serve/index.ts
import { setFlagsFromString } from "node:v8";

// src/cli/serve/questions.ts
import { createInterface as createInterface3 } from "node:readline";
import { Writable } from "node:stream";
var Questions = class {
  constructor(stopping) {
    this.stopping = stopping;
    stopping.signal.addEventListener("abort", () => this.close());
  }
  stopping;
  terminal;
  lines;
  isMuted = false;
  /**
   * Asks until `take` accepts an answer, and gives what it made of it. `unanswered` is the error if the input ends.
   * A `secret` is not shown as it is typed.
   */
  async ask(question, take, unanswered, secret = false) {
    for (; ; ) {
      this.stopping.signal.throwIfAborted();
      print(question);
      this.isMuted = secret;
      this.lines ??= this.open()[Symbol.asyncIterator]();
      const { done, value } = await this.lines.next();
      this.stopping.signal.throwIfAborted();
      if (done) throw new InputError(unanswered);
      try {
        return await take(value.trim());
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        warn2(error.phrase[language()]);
      }
    }
  }
  close() {
    this.terminal?.close();
    if (this.terminal) process.stdin.destroy();
  }
  open() {
    const output = new Writable({
      write: (chunk, _, done) => {
        if (!this.isMuted) process.stdout.write(chunk);
        done();
      }
    });
    this.terminal = createInterface3({
      input: process.stdin,
      output,
      terminal: process.stdin.isTTY,
      prompt: "",
      historySize: 0
    });
    return this.terminal.on("SIGINT", () => this.stopping.abort());
  }
};

// src/cli/serve/setup.ts
var CHECK_EVERY = SECOND / 4;
var TRIAL = {
  purpose: "reply",
  system: "Answer in one word.",
  messages: [{ role: "user", content: "Hello" }],
  maxTokens: 20
};
var TRIAL_LIMIT = 30 * SECOND;
var QR_BORDER = 2;
function printQr(code) {
  const side = "0".repeat(QR_BORDER);
  const edge = Array(QR_BORDER).fill("0".repeat(code.length));
  const rows = [...edge, ...code, ...edge].map((row) => side + row + side);
  for (let top = 0; top < rows.length; top += 2) {
    const cells = [...rows[top] ?? ""].map((upper, x) => " ▄▀█"[2 * Number(upper) + Number(rows[top + 1]?.[x] ?? 0)]);
    print(`\x1B[30;107m${cells.join("")}\x1B[0m`);
  }
}
async function askForModel(questions, { saved, given }) {
  const say2 = words2().serve;
  const ask2 = (question, field) => questions.ask(
    question,
    (typed) => modelShape.parse({ [field]: typed || void 0 })[field] ?? DEEPSEEK[field],
    say2.needsModel
  );
  for (; ; ) {
    const modelUrl = given.modelUrl ?? await ask2(say2.whichAddress(DEEPSEEK.modelUrl), "modelUrl");
    const model = given.model ?? await ask2(say2.whichModel(DEEPSEEK.model), "model");
    const key = await questions.ask(say2.whichKey, (typed) => typed || void 0, say2.needsModel, true);
    try {
      await servicesAt({ modelUrl, model, key }).model({ signal: AbortSignal.timeout(TRIAL_LIMIT), ...TRIAL });
      await saved.update(() => ({ modelUrl, model, key }));
      print(say2.modelSaved(saved.path));
      return { modelUrl, model, key };
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      print(say2.modelFailed(causeInWords(causeOfFailure(error.failure))[language()]));
    }
  }
}
async function askForZone(questions, home) {
  if (home.companion.state.zone ?? home.settings.userTimeZone) return;
  const { userZone } = home.companion.scene();
  const say2 = words2().serve;
  await questions.ask(say2.whichZone(userZone), (typed) => home.set({ userTimeZone: typed || userZone }), say2.needsPhone);
}
var nameOf = (platform) => words2().phone.platforms[platform].name;
function askForPlatform(questions) {
  const { serve: serve2 } = words2();
  const namesOf = (platform, place) => [String(place + 1), platform, fold(nameOf(platform))];
  const list3 = PLATFORM_NAMES.map((platform, place) => `${place + 1} ${nameOf(platform)}`).join("  ");
  function take(typed) {
    const chosen2 = PLATFORM_NAMES.find((platform, place) => namesOf(platform, place).includes(fold(typed)));
    if (!chosen2) throw new InputError(serve2.noSuchPlatform);
    return chosen2;
  }
  return questions.ask(serve2.whichPlatform(list3), take, serve2.needsPhone);
}
async function scanWeChat(questions, channel) {
  const say2 = words2().serve;
  const { closing } = channel.host;
  const login = startWeChatLogin(channel);
  for (let seen; login.shown.step !== "done"; await pause(CHECK_EVERY, closing)) {
    closing.throwIfAborted();
    const { shown } = login;
    if (shown === seen) continue;
    seen = shown;
    if (shown.step === "failed") throw new InputError(shown.why);
    if (shown.step === "pin")
      await questions.ask(say2.whichPin(shown.wrong), (pin) => login.givePin(pin), say2.needsPhone);
    if (shown.step !== "scan") continue;
    printQr(shown.qr);
    print(say2.scanWeChat);
  }
  print(say2.writeFirst);
}
function link(questions, channel, platform) {
  const say2 = words2().serve;
  if (platform === "wechat") return scanWeChat(questions, channel);
  return questions.ask(say2.whichToken, (token) => linkTelegram(channel, token), say2.needsPhone, true);
}
async function pairTelegram(channel) {
  const say2 = words2().serve;
  const { closing } = channel.host;
  const view = () => phoneView(channel).telegram;
  if (view()?.paired !== false) return;
  if (!view()?.pairing) await renewPairingCode(channel);
  const { code = "", qr } = view()?.pairing ?? {};
  if (qr) printQr(qr);
  print(say2.sendCode(code, view()?.name));
  while (view()?.pairing && !closing.aborted) await pause(CHECK_EVERY, closing);
  if (!closing.aborted) print(view()?.paired ? say2.paired : say2.codeSpent);
}

// src/cli/serve/index.ts
var SMALL_FOOTPRINT = ["--optimize-for-size", "--no-opt", "--liftoff-only"];
var platformShape = optional(oneOf(PLATFORM_NAMES));
var report2 = (problem) => warn2(typeof problem === "string" ? problem : whyOf(problem)[language()]);
async function linkIfNeeded(questions, channel, wanted) {
  const { file, host } = channel;
  await file.refresh();
  if (file.damaged) warn2(words2().phone.recordsDamaged);
  await channel.prepare();
  if (channel.elsewhere) print(words2().serve.notAlone);
  const isFirst = accesses(file.value, host.home.settings).length === 0;
  const platform = wanted ?? (isFirst ? await askForPlatform(questions) : void 0);
  if (platform) await link(questions, channel, platform);
  if (platform && process.stdin.isTTY) await askForZone(questions, host.home);
}
async function serveUntilStopped(call, stopping, questions) {
  const toLink = parseOption(platformShape, call.options.link, "--link");
  const toUnlink = parseOption(platformShape, call.options.unlink, "--unlink");
  const config = await readConfig(call);
  const { stateDir } = config;
  const settings = { ...config.settings, stateDir, ...call.language && { language: call.language } };
  const endpoint = config.endpoint ?? (toUnlink ? void 0 : await askForModel(questions, config));
  const services = endpoint && servicesAt(endpoint);
  const home = await openHome(settings, { ...services, warn: warn2 });
  printIn(home.settings.language ?? home.companion.state.language);
  const channel = new Channel({
    home,
    closing: stopping.signal,
    isOneShot: () => false,
    warn: report2,
    transcribe: services?.transcribe
  });
  let running;
  try {
    if (toUnlink) {
      await channel.file.refresh();
      await unlink(channel, toUnlink);
      return print(words2().serve.unlinked(nameOf(toUnlink)));
    }
    await linkIfNeeded(questions, channel, toLink);
    questions.close();
    running = channel.run();
    const { serve: serve2, punctuation } = words2();
    const names = accesses(channel.file.value, home.settings).map(({ platform }) => nameOf(platform));
    print(serve2.running(home.companion.persona.name, punctuation.series(names), endpoint?.model ?? "", stateDir));
    await pairTelegram(channel);
    await running;
  } finally {
    stopping.abort();
    await running;
    await home.close();
  }
}
var serveCommand = {
  options: ["config", "link", "unlink", "state-dir"],
  async run(call) {
    for (const flag2 of SMALL_FOOTPRINT) setFlagsFromString(flag2);
    const stopping = new AbortController();
    const questions = new Questions(stopping);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => stopping.abort());
    const keepAlive = setInterval(() => {
    }, HOUR);
    try {
      await serveUntilStopped(call, stopping, questions);
    } catch (error) {
      if (error !== stopping.signal.reason) throw error;
    } finally {
      clearInterval(keepAlive);
      questions.close();
    }
  }
};

// src/cli/main.ts
function packageInfo() {
  const { name, version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  return { name, version };
}
var COMMANDS = {
  demo,
  chat,
  serve: serveCommand,
  inspect,
  list: list2,
  import: importCommand,
  imports: importsCommand,
  export: exportCommand,
  check,
  simulate: simulateCommand,
  mcp: {
    options: ["state-dir"],
    run: (call) => serve(packageInfo(), call.stateDir, call.language).then(() => void 0)
  }
};
var NAMES = Object.keys(COMMANDS);
var argumentOf = (name) => words2().cli.arguments[name] ?? "";
var synopsis = (name) => `${name} ${argumentOf(name)}`.trimEnd();
function helpText(name) {
  const { usage, summaries, options, moreHelp } = words2().cli;
  if (!name) return [usage(), columns(NAMES.map((each) => [synopsis(each), summaries[each]])), moreHelp].join("\n\n");
  const keys = [...COMMANDS[name].options, "language"];
  const rows = keys.map((key) => [`--${key} ${OPTIONS[key].value}`.trimEnd(), options[key]]);
  return [usage(synopsis(name)), summaries[name], columns(rows)].join("\n\n");
}
function parse(args) {
  const switches = { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } };
  try {
    return parseArgs({ args, options: { ...OPTIONS, ...switches }, allowPositionals: true });
  } catch (error) {
    throw new UsageError(words2().cli.wrongArguments(causeOf(error).split(/\.\s/)[0] ?? ""));
  }
}
function checkUsage(name, options, [argument, extra]) {
  const { cli } = words2();
  for (const [option, value] of Object.entries(options)) {
    if (!COMMANDS[name].options.some((known) => known === option)) throw new UsageError(cli.noOption(name, option));
    if (String(value).trim() === "") throw new UsageError(cli.emptyOption(option));
  }
  const wanted = argumentOf(name);
  const surplus = wanted ? extra : argument;
  if (surplus !== void 0) throw new UsageError(cli.surplus(surplus));
  if (wanted.startsWith("<") && !argument) throw new UsageError(cli.missing(name, wanted));
}
async function main(args) {
  const { values, positionals } = parse(args);
  const { help, version, language: typedLanguage, ...options } = values;
  const chosen2 = parseOption(optional(oneOf(LANGUAGES)), typedLanguage, "--language");
  printIn(chosen2);
  if (version) return print(packageInfo().version);
  const asksHelp = positionals[0] === "help";
  const [typed, ...rest] = positionals.slice(asksHelp ? 1 : 0);
  const name = NAMES.find((known) => known === typed);
  if (typed !== void 0 && !name) throw new UsageError(words2().cli.noCommand(typed, NAMES));
  if (!name || help || asksHelp) return print(helpText(name));
  checkUsage(name, options, rest);
  const stateDir = options["state-dir"] ? resolvePath(options["state-dir"]) : defaultStateDir();
  const answer2 = await COMMANDS[name].run({ options, argument: rest[0], language: chosen2, stateDir });
  if (answer2) print(options.json ? JSON.stringify(answer2.data, null, 2) : answer2.text);
}
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
try {
  await main(process.argv.slice(2));
} catch (error) {
  const ours = error instanceof Error && !(error instanceof InputError) && !("syscall" in error);
  warn2(ours ? String(error.stack) : whyOf(error)[language()]);
  if (error instanceof UsageError) warn2(words2().cli.seeHelp);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
