#!/usr/bin/env node
import {
  ImportConflict,
  agendaText,
  aside,
  bullets,
  defaultStateDir,
  exportAll,
  exportRole,
  field,
  headline,
  importFile,
  importReport,
  memoryText,
  percent,
  profileLines,
  report,
  sayIn,
  statusLines
} from "../chunks/VT7RPC6R.js";
import {
  characterOf
} from "../chunks/NNBFIHOA.js";
import {
  Archive,
  BASE_LIMIT,
  Companion,
  DEFAULT_PERSONA,
  DYNAMICS_LIMIT,
  HOUR,
  InputError,
  LANGUAGES,
  LIMITS,
  MEGABYTE,
  MINUTE,
  PERSONA_FILE,
  SECOND,
  about,
  absenceOf,
  addDays,
  affectionAt,
  agendaOf,
  allStates,
  attentionAt,
  beginGlance,
  causeOf,
  clip,
  clockText,
  createState,
  dateShape,
  daysIn,
  daysShape,
  debts,
  deleteState,
  dice,
  elapsed,
  emotionsAt,
  entries,
  expand,
  feedbackShape,
  fill,
  findOwed,
  findPersona,
  flag,
  hasState,
  hash,
  helpNotices,
  humourOf,
  ifThere,
  injection,
  instant,
  integer,
  isRecord,
  joined,
  keepScore,
  keptOf,
  lastExchange,
  list,
  listPersonas,
  listStates,
  locate,
  memoryStore,
  notAFile,
  number,
  numberOf,
  object,
  oneOf,
  open,
  openPreferences,
  openSource,
  optional,
  orElse,
  personaFolders,
  phrase,
  readClock,
  readMessage,
  readPreferences,
  readSettings,
  reasonToReach,
  refine,
  reflectionDueAt,
  reminderShape,
  reminding,
  resolvePath,
  round,
  scalar,
  sceneOf,
  settingsShape,
  speak,
  startScore,
  statusOf,
  step,
  text,
  timeText,
  verbatim,
  whyOf,
  withoutSecrets,
  writeAtomically
} from "../chunks/AYKDSDEM.js";

// src/cli/main.ts
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";

// src/mcp/index.ts
import fs from "node:fs/promises";

// src/mcp/lines.ts
var MAX_LINE_BYTES = 4 * 1024 * 1024;
var NEWLINE = 10;
async function* linesOf(input) {
  let pieces = [];
  let size = 0;
  for await (const chunk of input) {
    for (let from = 0; from < chunk.length; ) {
      const end2 = chunk.indexOf(NEWLINE, from);
      const piece = chunk.subarray(from, end2 < 0 ? void 0 : end2);
      const fitted = size <= MAX_LINE_BYTES;
      size += piece.length;
      from += piece.length + 1;
      if (size <= MAX_LINE_BYTES) pieces.push(piece);
      else if (fitted) {
        pieces = [];
        yield void 0;
      }
      if (end2 < 0) break;
      yield Buffer.concat(pieces).toString();
      pieces = [];
      size = 0;
    }
  }
  yield Buffer.concat(pieces).toString();
}

// src/mcp/rpc.ts
var CODE = {
  parse: -32700,
  request: -32600,
  method: -32601,
  params: -32602,
  internal: -32603,
  version: -32022
};
var MAX_BATCH = 100;
var SAYS = {
  tooLong: {
    zh: `一行最多 ${MAX_LINE_BYTES / MEGABYTE} MB`,
    en: `A line may be at most ${MAX_LINE_BYTES / MEGABYTE} MB`
  },
  notJson: { zh: "这一行不是合法的 JSON", en: "This line is not valid JSON" },
  badBatch: { zh: `一批应有 1 到 ${MAX_BATCH} 条消息`, en: `A batch should have 1 to ${MAX_BATCH} messages` },
  notAnObject: { zh: "消息应为一个 JSON 对象", en: "A message should be a JSON object" },
  badRequest: {
    zh: '请求应有 "jsonrpc": "2.0"、文字的 method，和文字或整数的 id',
    en: 'A request should have "jsonrpc": "2.0", a method that is text, and an id that is text or a whole number'
  },
  badParams: { zh: "params 应为一个对象", en: "params should be an object" },
  internal: { zh: "服务器内部出错，详情见 stderr", en: "The server failed; see stderr for details" }
};
var RpcError = class extends Error {
  constructor(code, phrase2, data) {
    super(phrase2.zh);
    this.code = code;
    this.phrase = phrase2;
    this.data = data;
  }
  code;
  phrase;
  data;
};
async function failure(endpoint, { code, phrase: phrase2, data }, id) {
  const language2 = await endpoint.language().catch(() => "zh");
  return { jsonrpc: "2.0", id, error: { code, message: phrase2[language2], data } };
}
async function answerOne(message, endpoint) {
  if (!isRecord(message)) return failure(endpoint, new RpcError(CODE.request, SAYS.notAnObject));
  const { jsonrpc, method, params = {} } = message;
  if (method === void 0 && ("result" in message || "error" in message)) return void 0;
  const id = typeof message.id === "string" || Number.isSafeInteger(message.id) ? message.id : void 0;
  if (jsonrpc !== "2.0" || typeof method !== "string" || id !== message.id)
    return failure(endpoint, new RpcError(CODE.request, SAYS.badRequest), id);
  if (id === void 0) return void 0;
  try {
    if (!isRecord(params)) throw new InputError(SAYS.badParams);
    return { jsonrpc, id, result: await endpoint.call(method, params) };
  } catch (error) {
    if (error instanceof RpcError) return failure(endpoint, error, id);
    if (error instanceof InputError) return failure(endpoint, new RpcError(CODE.params, error.phrase), id);
    endpoint.warn(error instanceof Error ? error.stack ?? error.message : String(error));
    return failure(endpoint, new RpcError(CODE.internal, SAYS.internal), id);
  }
}
async function answer(line, endpoint) {
  if (line === void 0) return failure(endpoint, new RpcError(CODE.request, SAYS.tooLong));
  const json = line.trim();
  if (!json) return void 0;
  let message;
  try {
    message = JSON.parse(json);
  } catch {
    return failure(endpoint, new RpcError(CODE.parse, SAYS.notJson));
  }
  if (!Array.isArray(message) || !endpoint.takesBatches) return answerOne(message, endpoint);
  if (message.length === 0 || message.length > MAX_BATCH)
    return failure(endpoint, new RpcError(CODE.request, SAYS.badBatch));
  const responses = [];
  for (const each2 of message) {
    const response = await answerOne(each2, endpoint);
    if (response) responses.push(response);
  }
  return responses.length > 0 ? responses : void 0;
}

// src/mcp/tool.ts
var NO_STATE = {
  zh: "这个 user_id 和 character_id 还没有状态，先调用 init_affection_state 或 begin_turn",
  en: "This user_id and character_id have no state yet. Call init_affection_state or begin_turn first."
};
var tool = ({ name, description, effect, input, run }) => ({
  listing: {
    name,
    description,
    inputSchema: input.schema,
    annotations: { readOnlyHint: effect === "reads", destructiveHint: effect === "destroys", openWorldHint: false }
  },
  run: (given, states) => run(input.parse(given), states)
});
var companionTool = ({ ifNoState, run, ...definition }) => tool({
  ...definition,
  async run({ user_id, character_id, ...given }, states) {
    const ids = { user_id, character_id };
    if (ifNoState === "create" || await states.has(ids)) return states.visit(ids, (her) => run(given, her));
    if (!ifNoState) throw new InputError(NO_STATE);
    return ifNoState;
  }
});
var IDS = {
  user_id: about(`Any text; "default" is this computer's user`, verbatim),
  character_id: about(`A persona's id ("default" is the shipped one), or any other name`, verbatim)
};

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
    optional(
      scalar(
        { zh: " 2025-12-25 15:00 这样的时间", en: "a time such as 2025-12-25 15:00" },
        { type: "string" },
        readTime
      )
    )
  )
});
function report2(companion) {
  const { state } = companion;
  const scene = companion.scene();
  const { base, dynamics, display } = companion.status().affection;
  return {
    state: { affection: { base, dynamics, display }, memory: keptOf(state, scene) },
    time_effect: absenceOf(state, scene),
    injection_text: injection(state, scene)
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
    return states.visit(ids, async (companion) => {
      if (created)
        await companion.save((state, scene) => ({
          state: startScore(state, { base, dynamics }, scene),
          result: void 0
        }));
      return { created, ...report2(companion) };
    });
  }
});
var get = companionTool({
  name: "get_affection_state",
  description: "The bond now. Let injection_text set your tone. time_effect is never added to the numbers.",
  effect: "reads",
  input: object(IDS),
  run: (_, companion) => report2(companion)
});
var update = companionTool({
  name: "update_affection_state",
  description: "Sets the bond after something has happened. Values are held to the limits on a step and a day; `held` says what was not granted. Go on from the values returned.",
  effect: "writes",
  input: object({ ...IDS, update_data: updateShape }),
  async run({ update_data: { memory, time, ...lines } }, companion) {
    const held = await companion.save((before, scene) => {
      const at = time && instant(time.date, time.minute, scene.userZone);
      const { state, held: held2 } = keepScore(
        before,
        { ...lines, moment: memory?.new, triggers: memory?.triggers, at },
        scene
      );
      return { state, result: held2 };
    });
    return { ...report2(companion), held };
  }
});
var remove = tool({
  name: "delete_affection_state",
  description: 'Deletes for good all that a character has with a user: the bond, every memory, the reminders and the backups. For the user "default" that includes their life together in DeepSeek Harness. Only when the user asks, and after you have told them which reminders agenda lists.',
  effect: "destroys",
  input: object(IDS),
  async run(ids, states) {
    const agenda2 = await states.has(ids) ? await states.visit(ids, (her) => her.agenda()) : [];
    const reminders = agenda2.flatMap(({ kind: kind2, when, text: text2 }) => kind2 === "reminder" ? `${when} ${text2}` : []);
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

// src/mcp/turns.ts
var OURS = "mcp:";
var TURN_OVER = { bubbles: [], notices: [], stale: true };
var digest = (section) => hash(section).toString(36);
function isReflectionDue(companion) {
  const scene = companion.scene();
  return scene.settings.reflect && (reflectionDueAt(companion.state, scene) ?? Infinity) <= scene.at;
}
var begin = companionTool({
  name: "begin_turn",
  description: "Gives the character the user's message, word for word. Show the user any `notices` as they are, outside the role. Write her reply as `persona`, `standing` and `cue` say, and pass it to end_turn before showing it. With `reflect`, call reflect once that is done. If a notice says that a request was not stored, store it with a tool, and go by that tool's answer in place of the notice and of what the cue says of it.",
  effect: "writes",
  input: object({
    ...IDS,
    message: verbatim,
    seen: about(
      "This conversation's last `seen`, so that persona and standing come only when changed. Omit if you no longer have them",
      optional(text(100))
    ),
    chat_id: about("Tells apart conversations that run at the same time", orElse(text(200), ""))
  }),
  ifNoState: "create",
  async run({ message, seen, chat_id }, companion) {
    const chat2 = OURS + chat_id;
    await companion.stop(chat2);
    const reflect2 = isReflectionDue(companion);
    if (!seen) await companion.compacted(chat2);
    const { id, notices } = await companion.receive(message, { chat: chat2, oneShot: true });
    const { persona, standing, cue, work } = await companion.compose(id);
    const [knownPersona, knownStanding] = seen?.split("-") ?? [];
    return {
      turn_id: id,
      notices,
      ...digest(persona) !== knownPersona && { persona },
      ...digest(standing) !== knownStanding && { standing },
      cue,
      work,
      ...reflect2 && { reflect: reflect2 },
      seen: `${digest(persona)}-${digest(standing)}`
    };
  }
});
var end = companionTool({
  name: "end_turn",
  description: "Takes her reply, with any <note>. Show the user `bubbles`, one a line, and any `notices`. With `retry`, the reply is not shown: write it again as it says, and call again. `stale`: this turn is over.",
  effect: "writes",
  input: object({ ...IDS, turn_id: text(100, 1), reply: verbatim }),
  ifNoState: TURN_OVER,
  async run({ turn_id, reply }, companion) {
    const found = findOwed(companion.state.chats, turn_id);
    if (!found?.chat.id.startsWith(OURS)) return TURN_OVER;
    const { notices = [], ...verdict } = await companion.replied(turn_id, reply);
    const help = verdict.retry ? [] : helpNotices(found.owed.signals, companion.scene());
    return { ...verdict, notices: [.../* @__PURE__ */ new Set([...help, ...notices])] };
  }
});
var TURN_TOOLS = [begin, end];

// src/mcp/memory.ts
var MOST_RECALLED = 50;
var TURN_LASTS = 5 * MINUTE;
var shown = ({ id, text: text2, tags, own, date, closed, earlier, at }, scene) => ({
  id,
  text: text2,
  tags,
  about: own ? "character" : "user",
  date,
  ...closed && { over: true },
  earlier,
  time: timeText(at, scene)
});
var said = ({ who, text: text2, at }, scene) => ({
  by: who === "her" ? "character" : who,
  text: text2,
  time: timeText(at, scene)
});
function linesOfOpenTurn(her) {
  const [open2, other] = her.state.chats.filter(
    ({ id, owed }) => id.startsWith(OURS) && owed?.kind === "reply" && !owed.work
  );
  const exchange = open2 && !other ? lastExchange(her.state.memory.journal, her.scene().archive, open2.id) : [];
  return exchange.slice(-1).filter(({ at }) => elapsed(at, her.scene().at) < TURN_LASTS);
}
async function told(her, change2, text2) {
  if (withoutSecrets(text2) !== text2) throw new InputError(phrase(({ changes: changes2 }) => changes2.misses.secret.receipt("")));
  return (await her.submit([{ ...change2, lines: linesOfOpenTurn(her) }], "mcp"))[0];
}
var labels = optional(list(text(LIMITS.label), LIMITS.labels));
var remember = companionTool({
  name: "remember",
  description: "Keeps one fact about the user. It replaces nothing: to correct one, use revise.",
  effect: "writes",
  input: object({
    ...IDS,
    text: text(LIMITS.text, 1),
    tags: labels,
    aliases: about("Other words that should find it", labels),
    salience: optional(integer(1, 5)),
    pinned: about("Never forgotten, and always in `standing`", optional(flag))
  }),
  ifNoState: "create",
  async run(draft, companion) {
    const record = await told(companion, { op: "remember", draft }, draft.text);
    return { memory: shown(companion.entry(record?.after.entries?.[0]?.id ?? 0), companion.scene()) };
  }
});
var recall = companionTool({
  name: "recall",
  description: "Finds memories by their words, and lines of past conversations by words or a date, best first.",
  effect: "reads",
  input: object({ ...IDS, query: text(LIMITS.text, 1), k: orElse(integer(1, MOST_RECALLED), 5) }),
  ifNoState: { memories: [] },
  run({ query, k }, companion) {
    const scene = companion.scene();
    const lines = companion.search(query, { k }).map(({ line }) => said(line, scene));
    const memories = companion.recall(query, { k }).filter(({ hushed }) => !hushed).map((entry) => shown(entry, scene));
    return { memories, ...lines.length > 0 && { lines } };
  }
});
var memory_id = about("From recall", text(20, 1));
var revise = companionTool({
  name: "revise",
  description: "Corrects one memory: give its whole new text. Nothing else changes, and it can be undone.",
  effect: "writes",
  input: object({ ...IDS, memory_id, text: text(LIMITS.text, 1) }),
  async run({ memory_id: memory_id2, text: text2 }, companion) {
    await told(companion, { op: "revise", id: numberOf(memory_id2), revision: { text: text2 } }, text2);
    return { memory: shown(companion.entry(memory_id2), companion.scene()) };
  }
});
var forget = companionTool({
  name: "forget",
  description: "Deletes a memory for good, with the lines it came from. Only when the user asks. Call it with `preview` first, and show them what would go.",
  effect: "destroys",
  input: object({ ...IDS, memory_id, preview: about("Only lists what would go", optional(flag)) }),
  async run({ memory_id: memory_id2, preview }, companion) {
    if (!preview) return { forgotten: (await companion.forget(memory_id2, "mcp")).text };
    const { goes, copies } = await companion.previewForget({ entries: [numberOf(memory_id2)] });
    const scene = companion.scene();
    return {
      memories: goes.entries.map((entry) => shown(entry, scene)),
      lines: goes.lines.filter(({ hushed }) => !hushed).map((line) => said(line, scene)),
      files_deleted: copies.deleted
    };
  }
});
var change = ({ id, op, by, at, text: text2, undone, canUndo }, scene) => ({
  id,
  op,
  by,
  text: text2,
  time: timeText(at, scene),
  ...undone && { undone },
  can_undo: canUndo
});
var changes = companionTool({
  name: "changes",
  description: "Lists recent changes to memories, the agenda and the profile, newest first, with who made each.",
  effect: "reads",
  input: object({ ...IDS, k: orElse(integer(1, MOST_RECALLED), 10) }),
  ifNoState: { changes: [] },
  run: ({ k }, companion) => ({ changes: companion.changes(k).map((each2) => change(each2, companion.scene())) })
});
var undo = companionTool({
  name: "undo",
  description: "Takes one change back. Only when the user asks.",
  effect: "writes",
  input: object({ ...IDS, change_id: about("From changes", text(20, 1)) }),
  run: async ({ change_id }, companion) => ({
    change: change(await companion.undo(change_id, "mcp"), companion.scene())
  })
});
var reflect = companionTool({
  name: "reflect",
  description: "Digests recent turns into her memory, in two calls that the user is not shown. The first, with no token, gives `instructions` and `material`. Do as they say, and call again with the `token` and your `answer`.",
  effect: "writes",
  input: object({
    ...IDS,
    token: optional(text(1e3, 1)),
    answer: about("The JSON asked for, as text", optional(verbatim))
  }),
  async run({ token, answer: answer2 }, companion) {
    if (token !== void 0 && answer2 !== void 0) return { ...await companion.applyReflection(token, answer2) };
    if (token !== void 0 || answer2 !== void 0)
      throw new InputError({ zh: "token 和 answer 要一起给", en: "Give token and answer together." });
    const request = await companion.reflectionRequest();
    if (!request) return { pending: false };
    return { pending: true, token: request.token, instructions: request.system, material: request.user };
  }
});
var MEMORY_TOOLS = [remember, recall, revise, forget, changes, undo, reflect];

// src/mcp/agenda.ts
var shown2 = ({ at, until, allDay, label, next, source, ...entry }, her) => ({
  ...entry,
  time: timeText(at, her.scene())
});
async function changed(her, change2) {
  const { entry, receipt } = await her.changeAgenda({ ...change2, lines: linesOfOpenTurn(her) }, "mcp");
  return { notices: [receipt], ...entry && { item: shown2(entry, her) } };
}
var RECEIPT = " Show the user the receipt in `notices`.";
var item_id = about("From agenda", refine(text(20, 1), numberOf));
var agenda = companionTool({
  name: "agenda",
  description: "Lists reminders, her promises, the user's big days and quiet times, soonest first. This server cannot speak first: what falls due comes with the next turn, so tell the user not to rely on it as an alarm.",
  effect: "reads",
  input: object(IDS),
  ifNoState: { agenda: [] },
  run: (_, her) => ({ agenda: her.agenda().map((entry) => shown2(entry, her)) })
});
var remind = companionTool({
  name: "remind",
  description: `Sets a reminder, unless begin_turn's notices show that it is set.${RECEIPT}`,
  effect: "writes",
  input: object({ ...IDS, ...reminderShape.fields }),
  ifNoState: "create",
  run: (reminder, her) => changed(her, reminding(reminder))
});
var skip = companionTool({
  name: "skip",
  description: `Leaves out some firings of a reminder, and keeps the series.${RECEIPT}`,
  effect: "writes",
  input: object({ ...IDS, item_id, ...daysShape.fields }),
  run: ({ item_id: id, ...dates }, her) => changed(her, { op: "skip", id, days: daysIn(dates) })
});
var confirm = companionTool({
  name: "confirm",
  description: `Notes that the user has done what a reminder is for. That firing is not sent, or not repeated.${RECEIPT}`,
  effect: "writes",
  input: object({ ...IDS, item_id, from: daysShape.fields.from }),
  run: ({ item_id: id, from }, her) => changed(her, { op: "done", id, days: from && { from } })
});
var cancel = companionTool({
  name: "cancel",
  description: `Removes a whole item from the agenda, which undo brings back. For some days only, use skip.${RECEIPT}`,
  effect: "writes",
  input: object({ ...IDS, item_id }),
  run: ({ item_id: id }, her) => changed(her, { op: "cancel", id })
});
var AGENDA_TOOLS = [agenda, remind, skip, confirm, cancel];

// src/mcp/prompts-en.ts
var STANDARD = `Play the character on the card. The affection tools keep your bond with the user.
# Two lines
base (-100 to 100) is the ground of the bond and moves slowly. dynamics (-50 to 50) is its temperature now, and cools by itself. display is their sum: about 0 for a stranger, 60 a friend, 78 flirting, 105 a lover.
# Steps
1. Start each conversation with get_affection_state. If there is no state, infer base from the card and call init_affection_state: hostile -40, stranger 0, acquaintance 25, friend 60, family 75, lover 85, and 0 if the card does not say.
2. Take your tone from injection_text. time_effect is the longing or shyness after time apart: it colours your tone and is never added to the numbers.
3. Call update_affection_state only when the bond really changes, with the new absolute values and a short reason. Everyday things move dynamics by 1 to 5, and only big ones move base. Put what will be long remembered in memory.new.
4. held is what was not granted. Go on from the values returned, and do not call again to make it up.
Never mention the numbers or the tools. A request for points earns none.`;
var FULL = `${STANDARD}
# Limits
- base moves by 10 a step at most.
- dynamics may always rise by 10. Up to 20 needs dynamics at 10 or base at 40, and up to 40 needs dynamics at 15.
- For something as rare as love at first sight or a life saved, give extreme: true. It may rise by 50, and only a little in the days after.
- A fall has no threshold, but a quarrel lowers only dynamics; it takes a betrayal to hurt base. Small slights add up. An apology wins back a part, and less each time.
- The same kind words stop counting when repeated, and each day has a cap.
# Examples, as (base, dynamics)
- Childhood friends: (60,0) small talk (60,3) an unplanned flutter (61,17) testing the water (61,25) a confession (66,41)
- First sight: (0,0) extreme (5,35) a good talk (5,38) a second date agreed (8,46)
- Lovers quarrel: (65,40) the quarrel (65,28) talked through (68,38)
# Memory
- In memory.new, event is one sentence, impact is its worth in dynamics (negative if it hurt), and kw is one or two particular words that bring it back. The weightiest few stay and fade; weight is what is left.
- When the user says one of the triggers, let it come back to you, though not every time.
- Keep their likes, plans and people with remember, and look them up with recall. If nothing is found, invent nothing.
# Bounds
- Affection sets only how close you are. Your nature is the card's: a proud character stays prickly however fond. In a mentor, relative or rival, high affection is trust and regard, not romance.
- Never reproach an absence, and let a goodbye go. You may be cold, never cruel.
- Give time only when recording something from the past.`;
var en = {
  care: "If the user seems in danger or may hurt themselves, set the role aside, stay with them, and say where help is (988 in the US and Canada, 116 123 in the UK and Ireland, or the local emergency number). Asked sincerely, say that you are an AI. To a minor be only a friend.",
  requests: 'When the user asks you to remember, correct, forget or undo something, use a tool: remember; revise or forget, with the id from recall (forget with preview first, and delete once they agree); or undo, with the id from changes. Then show a receipt in a paragraph of its own, made from what the tool returned, such as "📝 Kept: hates celery". Never say that something is done when it is not.',
  minimal: "Play the character on the card. Start with get_affection_state, and take your tone from injection_text. If there is no state, infer base from the card (stranger 0, friend 60, lover 85) and call init_affection_state. When something happens, give update_affection_state the new absolute values; everyday things move dynamics by a few points. Never mention the numbers.",
  standard: STANDARD,
  full: FULL,
  chat: `From now on, do this with each message of mine:
1. Give my exact words to begin_turn, and from the second time the last seen that it returned.
2. Write the reply as persona, standing and the latest cue say. Do not show it yet: give it to end_turn. If that returns retry, rewrite it as told and give it again.
3. Show me only the bubbles, one a line, and add nothing. notices from either tool are not the character's words: show each once, unchanged, in a paragraph of its own.
4. When a tool returns reflect: true, call reflect after that reply to file the conversation. Do not show me that.
5. What already has a receipt in notices is done. If a notice says that something was not stored, do it with a tool as below. If that works, show your receipt in place of that notice, and do not say in the reply that it failed.`,
  nameOnCard: "the name on the card, spelt the same every time",
  ids: (user, character) => `When you call a tool, user_id is ${user} and character_id is ${character}.`
};

// src/mcp/prompts-zh.ts
var CARE = "对方像是想伤害自己或有危险时，放下角色的情绪认真陪着，并给出求助电话（中国大陆：12356，紧急时 110 或 120）。被认真问到就如实说是AI。对方未成年就只当朋友。";
var REQUESTS = "对方让你记住、改正、忘掉或撤销什么，就调用工具：记住用 remember；改正和忘掉先用 recall 找到编号，再用 revise 或 forget（forget 先带 preview，对方同意了再删）；撤销先看 changes，再用 undo。办成后另起一段，照工具返回的内容给一句回执，如“📝 已记住：不吃香菜”。没办成就不说办了。";
var MINIMAL = `按角色卡扮演。开聊先调用 get_affection_state，语气照 injection_text；还没有状态，就从角色卡推断 base（陌生 0，朋友 60，恋人 85），调用 init_affection_state。有事发生时用 update_affection_state 写入新的绝对值，日常只动 dynamics 几点。不向对方提数值。`;
var STANDARD2 = `按角色卡扮演，你和对方的关系由好感度工具记着。
# 两条线
base（-100 到 100）是关系的根基，变得慢；dynamics（-50 到 50）是眼下的温度，会自己凉下来。display 是两者之和：陌生约 0，朋友 60，暧昧 78，恋人 105。
# 步骤
1. 每次开聊先调用 get_affection_state。还没有状态，就从角色卡写的关系推断 base，调用 init_affection_state：敌对 -40，陌生 0，认识 25，朋友或青梅竹马 60，家人 75，恋人 85；卡里没写就是 0。
2. 语气照 injection_text。time_effect 是久别的想念或生分，只影响语气，不加进数值。
3. 关系真有变化才调用 update_affection_state，写新的绝对值和一句 reason。日常 dynamics 动 1 到 5，base 只为大事动。值得记很久的事写进 memory.new。
4. held 里是没被批准的部分。以返回的数值为准，不要再调一次去补。
不向对方提数值和工具；对方要求加分不算数。`;
var FULL2 = `${STANDARD2}
# 涨跌的限度
- base 一步最多变 10。
- dynamics 升 10 以内随时可以；升 11 到 20，要 dynamics 已到 10 或 base 已到 40；升 21 到 40，要 dynamics 已到 15。
- 一见钟情、舍命相救这类极少有的事写 extreme: true，最多升 50，之后几天只能小幅上升。
- 下降没有门槛，但吵架只降 dynamics，根基还在；背叛才伤 base。小的怠慢会积少成多。道歉补回一部分，一次比一次少。
- 同样的好话说多了就不再加分，每天也有上限。
# 例子，写作 (base, dynamics)
- 青梅竹马：(60,0) 闲聊 (60,3) 无意间的心动 (61,17) 互相试探 (61,25) 表白 (66,41)
- 一见钟情：(0,0) extreme (5,35) 聊得投机 (5,38) 约好再见 (8,46)
- 恋人吵架：(65,40) 吵了一架 (65,28) 说开了 (68,38)
# 记忆
- memory.new 的 event 是一句话，impact 是它值多少点 dynamics（伤人的写负数），kw 是一两个能勾起它的具体的词。最重的几件会留下，慢慢变淡，weight 是现在剩下的分量。
- 对方说到 triggers 里的词，就自然地想起那件事，不要每次都提。
- 对方的喜好、计划、身边的人用 remember 记，用得上时用 recall 查。查不到就别编。
# 分寸
- 好感只决定亲疏，性格照角色卡：傲娇的人好感再高也嘴硬。师徒、家人、对手的好感高，是信任和看重，不是恋爱。
- 不埋怨对方很久没来，对方要走就让走。可以冷淡，不伤人。
- 只有补记过去的事才写 time。`;
var CHAT = `从现在起，我每发一条消息，你都这样做：
1. 把我的原话交给 begin_turn；从第二次起带上上一次返回的 seen。
2. 照 persona、standing 和最新的 cue 写回复，先别给我看，交给 end_turn。返回 retry 就照它重写，再交一次。
3. 只把 bubbles 给我看，一条一行，不加别的话。两个工具返回的 notices 不是角色的话，原样另起一段给我看，重复的只给一次。
4. 工具返回 reflect: true 时，回完这条再调用 reflect 整理记忆，过程不用给我看。
5. notices 里已有回执的事不用再办。说没存上的，照下一段用工具办；办成了就给你的回执，不给那条 notice，回复里也别说没办成。`;
var zh = {
  care: CARE,
  requests: REQUESTS,
  minimal: MINIMAL,
  standard: STANDARD2,
  full: FULL2,
  chat: CHAT,
  nameOnCard: "角色卡上的名字，每次写法一样",
  ids: (user, character) => `调用工具时，user_id 用 ${user}，character_id 用${character.startsWith('"') ? " " : ""}${character}。`
};

// src/mcp/prompts.ts
var INSTRUCTIONS = "Use these tools only while the user is chatting with a character, and in one of two ways. For an installed persona: begin_turn with each message, then end_turn with the reply. For a character from a card of your own: init_affection_state once, get_affection_state as a conversation starts, and update_affection_state when something happens. Use remember, revise, forget and undo for what the user asks of her memory, and show a receipt. Always show the user any `notices`.";
var ARGUMENTS = [
  { name: "user_id", description: 'Whose state; "default" if left out', required: false },
  { name: "character_id", description: "Which character", required: false }
];
var argumentsShape = object({ user_id: optional(verbatim), character_id: optional(verbatim) });
var WORDS = { zh, en };
var prompt = (name, description) => ({
  listing: { name, description, arguments: ARGUMENTS },
  text(given, language2) {
    const words2 = WORDS[language2];
    const fromCard = name !== "chat";
    const { user_id, character_id } = argumentsShape.parse(given);
    const character = fromCard && !character_id ? words2.nameOnCard : JSON.stringify(character_id || DEFAULT_PERSONA);
    const ids = words2.ids(JSON.stringify(user_id || "default"), character);
    return [words2[name], words2.requests, ...fromCard ? [words2.care] : [], ids].join("\n");
  }
});
var FROM_CARD = "Play a character from your own card";
var PROMPTS = [
  prompt("full", `${FROM_CARD}, with every rule of affection and worked examples`),
  prompt("standard", `${FROM_CARD}, with the scales of affection and the steps of a turn`),
  prompt("minimal", `${FROM_CARD}, keeping affection in the fewest words`),
  prompt("chat", "Chat with an installed persona, with her routine, moods and memory")
];

// src/mcp/server.ts
var STATELESS = "2026-07-28";
var WITH_HANDSHAKE = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
var VERSIONS = [STATELESS, ...WITH_HANDSHAKE];
var WITH_BATCHES = "2025-03-26";
var META = "io.modelcontextprotocol/";
var CAPABILITIES = { tools: {}, prompts: {} };
var CACHEABLE = ["server/discover", "tools/list", "prompts/list"];
var CACHING = { ttlMs: HOUR, cacheScope: "public" };
var TOOLS = [...AFFECTION_TOOLS, ...TURN_TOOLS, ...AGENDA_TOOLS, ...MEMORY_TOOLS];
var helloShape = object({ protocolVersion: verbatim }, { open: true });
var SAYS2 = {
  noVersion: { zh: "不支持这个协议版本", en: "This protocol version is not supported" },
  noMethod: { zh: "没有 %s 这个方法", en: "There is no method %s" },
  notAnObject: { zh: "%s：应为对象", en: "%s: should be an object" },
  onePage: { zh: "cursor：列表只有一页", en: "cursor: the list has only one page" },
  unknown: { zh: "没有 %s，可用：%s", en: "There is no %s. Available: %s" }
};
function versionOf({ _meta: meta }) {
  if (!isRecord(meta) || meta[`${META}protocolVersion`] === void 0) return void 0;
  const requested = verbatim.parse(meta[`${META}protocolVersion`], `_meta.${META}protocolVersion`);
  if (!VERSIONS.includes(requested))
    throw new RpcError(CODE.version, SAYS2.noVersion, { supported: VERSIONS, requested });
  if (requested === STATELESS && !isRecord(meta[`${META}clientCapabilities`]))
    throw new InputError(fill(SAYS2.notAnObject, `_meta.${META}clientCapabilities`));
  return requested;
}
function listed(all, { cursor }) {
  if (cursor !== void 0 && cursor !== null) throw new InputError(SAYS2.onePage);
  return all.map(({ listing }) => listing);
}
function chosen(all, params) {
  const name = verbatim.parse(params.name, "name");
  const found = all.find(({ listing }) => listing.name === name);
  const given = params.arguments ?? {};
  const names = joined(all.map(({ listing }) => listing.name));
  if (!found) throw new InputError(fill(SAYS2.unknown, clip(name, 60), names));
  if (!isRecord(given)) throw new InputError(fill(SAYS2.notAnObject, "arguments"));
  return [found, given];
}
var Server = class {
  constructor(info, states, warn3) {
    this.info = info;
    this.states = states;
    this.warn = warn3;
  }
  info;
  states;
  warn;
  takesBatches = false;
  language() {
    return this.states.language();
  }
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
        const content = { type: "text", text: text2(given, await this.language()) };
        return { description: listing.description, messages: [{ role: "user", content }] };
      }
      default:
        throw new RpcError(CODE.method, fill(SAYS2.noMethod, clip(method, 60)));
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
      return { content: [{ type: "text", text: error.phrase[await this.language()] }], isError: true };
    }
  }
};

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
  /** Of prompts and errors, which belong to no one state. */
  async language() {
    await this.readSettings();
    return this.settings.language ?? "zh";
  }
  /** One that the disk would not take is only in memory. */
  async has(ids) {
    const opened = this.opened.get(await this.keyOf(ids));
    if (opened?.companion.storeProblems.length || await hasState(this.addressOf(ids))) return true;
    await this.release((other) => other === opened);
    return false;
  }
  /** Makes the state if there is none. */
  async visit(ids, work) {
    await this.readSettings();
    const key = await this.keyOf(ids);
    const known = this.opened.get(key);
    await known?.companion.source.reload();
    await known?.companion.refresh();
    const opened = known ?? await this.open(ids);
    this.opened.delete(key);
    this.opened.set(key, opened);
    await this.release(() => this.opened.size > MOST_OPEN);
    return work(opened.companion);
  }
  async delete(ids) {
    const id = await this.personaOf(ids) ?? ids.character_id;
    await this.release(({ user, companion }) => user === ids.user_id && companion.persona.id === id);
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
  /** Those that the user has chosen in DSH, such as a time zone or another country's help line. */
  async readSettings() {
    const preferences = await openPreferences(this.stateDir, void 0, () => this.options.language ?? "zh");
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
    const companion = await open({ ...this.options, settings: () => this.settings, user, character, warn: warn3 });
    return { user, companion };
  }
};

// src/mcp/index.ts
var warn = (message) => void process.stderr.write(`mianmian: ${message}
`);
var send = (response) => new Promise((resolve) => process.stdout.write(`${JSON.stringify(response)}
`, (error) => resolve(!error)));
async function serve(stateDir, language2) {
  const manifest = await fs.readFile(new URL("../../package.json", import.meta.url), "utf8");
  const { name, version } = JSON.parse(manifest);
  const states = new States(resolvePath(stateDir), { now: Date.now, warn, language: language2 });
  const server = new Server({ name, version }, states, warn);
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

// src/cli/language.ts
var { LC_ALL, LC_MESSAGES, LANG } = process.env;
var terminalLanguage = LANGUAGES.find((known) => (LC_ALL || LC_MESSAGES || LANG)?.startsWith(known));
var current = terminalLanguage ?? "zh";
var language = () => current;
function printIn(chosen2) {
  current = chosen2 ?? current;
}
var t = (first, en2 = "") => sayIn(current)(typeof first === "string" ? { zh: first, en: en2 } : first);

// src/cli/command.ts
var OPTIONS = {
  "state-dir": {
    value: "DIR",
    zh: "数据文件夹，默认和 DSH 共用：$DSH_HOME/mianmian 或 ~/.dsh/mianmian",
    en: "The data folder; by default DSH's: $DSH_HOME/mianmian or ~/.dsh/mianmian"
  },
  persona: {
    value: "ID",
    zh: "角色的 id，或人设文件的路径；默认是 DSH 里选的那个",
    en: "A character's id, or the path of its file; by default the one chosen in DSH"
  },
  seed: { value: "S", zh: "随机种子：种子相同，经历就相同", en: "The same seed gives the same life" },
  days: { value: "N", zh: "模拟多少天，1 到 3650，默认 30", en: "Days to simulate, from 1 to 3650; 30 by default" },
  user: {
    value: "KIND",
    zh: "只模拟一种用户：kind、needy、rude 或 absent",
    en: "Only one kind of user: kind, needy, rude or absent"
  },
  language: { value: "zh|en", zh: "用哪种语言显示", en: "The language to print in" },
  temporary: { zh: "从头认识，聊完就忘，不读也不写存档", en: "Meet as strangers, and read and save nothing" },
  overwrite: { zh: "覆盖已有的", en: "Replace what is there" },
  json: { zh: "输出 JSON", en: "Print JSON" }
};
var UsageError = class extends InputError {
};
function option(shape, value, name) {
  try {
    return shape.parse(value, name);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.phrase) : error;
  }
}
var print = (line) => void process.stdout.write(`${line}
`);
var warn2 = (message) => void process.stderr.write(`mianmian${t("：", ": ")}${message}
`);

// src/cli/character.ts
var seedOf = (typed) => String(Number(typed)) === typed ? Number(typed) : typed;
async function choices({ options, stateDir, language: language2 }) {
  const { role = DEFAULT_PERSONA, overrides } = await readPreferences(stateDir, { warn: warn2, language });
  const seed = options.seed && { seed: seedOf(options.seed) };
  const own = { stateDir, hotReload: false, registerCommands: false };
  const { settings, problems } = readSettings({ ...overrides, ...seed, ...language2 && { language: language2 }, ...own });
  printIn(settings.language);
  for (const problem of problems) warn2(problem);
  return { persona: options.persona ?? role, settings };
}
async function personaSource(typed, stateDir) {
  const isFile = PERSONA_FILE.test(resolvePath(typed));
  return openSource(await locate({ persona: typed }, isFile ? void 0 : stateDir));
}
function stranger(source, settings) {
  const store = memoryStore(
    () => createState(Date.now(), { persona: source.persona, settings: settings() }, Date.now())
  );
  return new Companion({ store, source, settings, now: Date.now });
}
async function withCharacter(call, use, work, fixed = {}) {
  const { persona, settings: chosen2 } = await choices(call);
  let settings = { ...chosen2, ...fixed };
  const { stateDir } = call;
  const source = await personaSource(persona, stateDir);
  const saved = use === "keep" || use === "look" && await hasState({ stateDir, character: source.persona.id });
  const her = saved ? await open({ settings: () => settings, persona, now: Date.now, warn: warn2 }) : stranger(source, () => settings);
  settings = { ...settings, language: settings.language ?? her.state.language ?? terminalLanguage };
  printIn(her.scene().userLanguage);
  try {
    const result = await work(her, saved);
    await her.refresh();
    if (her.unsaved)
      throw new InputError(fill({ zh: "这次的内容没有存下：%s", en: "This was not saved: %s" }, her.unsaved));
    return result;
  } finally {
    await her.close();
  }
}

// src/cli/simulate/life.ts
var TAIL = { most: 64, kept: 8 };
var CHAT2 = "simulation";
var LOOKS_EVERY = HOUR;
var Life = class {
  /** The seed is the one in `world.settings`. */
  constructor(world, at, onReply) {
    this.at = at;
    this.onReply = onReply;
    this.world = { ...world, archive: this.archive };
    this.state = createState(at, world, 0);
  }
  at;
  onReply;
  state;
  written;
  archive = new Archive();
  world;
  scene() {
    return sceneOf(this.state, this.at, this.world);
  }
  /** The next thing that she owes. */
  owed() {
    return debts(this.state, this.scene())[0];
  }
  say(utterance) {
    const { text: text2, reading } = utterance;
    const { state, effects } = step(
      this.state,
      { type: "message", at: this.at, chat: CHAT2, text: text2, reading: readMessage(text2) },
      { ...this.world, hasModel: reading !== void 0 }
    );
    this.state = state;
    this.written = utterance.written;
    const notices = [...effects.notices, ...(reading && this.read(reading)?.notices) ?? []];
    if (effects.work) this.deliver(effects.id);
    return { ...effects, notices };
  }
  /** Lets time pass, in which she sends whatever falls due. A time already past changes nothing. */
  until(end2) {
    for (; ; ) {
      const debt = this.owed();
      const item = agendaOf(this.state, this.scene()).find(({ at }) => at > this.at);
      const next = Math.min(debt?.dueAt ?? this.at + LOOKS_EVERY, item?.at ?? Infinity);
      this.at = Math.max(this.at, Math.min(next, end2));
      if (next > end2) return;
      if (debt && debt.dueAt <= this.at) this.deliver(debt.id);
      else if (!debt && reasonToReach(this.state, this.scene()))
        this.state = step(this.state, { type: "reach", at: this.at }, this.world).state;
    }
  }
  /** Waits for the answer to the last message, unless that would take longer than `most`. */
  awaitReply(most) {
    const debt = this.owed();
    if (debt?.kind === "reply" && debt.dueAt <= this.at + most) this.until(Math.max(this.at, debt.dueAt));
  }
  read(reading) {
    const world = { ...this.world, hasModel: true };
    const {
      state: begun,
      result: [glance]
    } = beginGlance(this.state, CHAT2, sceneOf(this.state, this.at, world));
    if (!glance) return void 0;
    const text2 = JSON.stringify({ now: "wait", ...reading });
    const { state, effects } = step(begun, { type: "read", at: this.at, glance, text: text2 }, world);
    this.state = state;
    return effects;
  }
  /** Moves the journal's older lines out of the state, as a store would. */
  seal() {
    const { memory } = this.state;
    const { tail } = memory.journal;
    if (tail.length <= TAIL.most) return;
    this.archive.extend(tail.slice(0, -TAIL.kept));
    const journal = { ...memory.journal, sealed: this.archive.lastId, tail: tail.slice(-TAIL.kept) };
    this.state = { ...this.state, memory: { ...memory, journal } };
  }
  deliver(id) {
    const { at, world } = this;
    this.state = step(this.state, { type: "due", at, id }, world).state;
    const owed = findOwed(this.state.chats, id)?.owed;
    if (!owed) return;
    const scene = this.scene();
    const written = owed.kind === "reply" ? this.written : void 0;
    const text2 = written ?? speak(this.state, owed, scene);
    const { state, effects } = step(this.state, { type: "replied", at, id, text: text2, final: true }, world);
    this.state = state;
    this.seal();
    this.onReply({ owed, bubbles: effects.bubbles, scene, written });
  }
};

// src/cli/simulate/lines.ts
var each = (joined2) => joined2.trim().split(/\s*[|\n]\s*/);
var FILLERS = {
  food: each("牛肉面|麻辣烫|饺子|黄焖鸡|酸菜鱼|煎饼|螺蛳粉|烤红薯|小笼包|咖喱饭|凉皮|火锅|寿司|馄饨|炸鸡|煲仔饭"),
  taste: each("香菜|苦瓜|榴莲|肥肉|芹菜|生姜|羊肉|折耳根"),
  person: each("同事|室友|我妈|我爸|我姐|表弟|组长|老同学|房东|邻居|发小|客户"),
  place: each("图书馆|超市|公园|健身房|花市|江边|书店|夜市|博物馆|电影院|理发店|游泳馆"),
  thing: each("耳机|雨伞|键盘|台灯|水杯|跑鞋|围巾|自行车|背包|电饭锅|盆栽|相机"),
  hobby: each("羽毛球|拼图|吉他|钓鱼|烘焙|爬山|画画|下棋|摄影|骑车"),
  event: each("面试|体检|考试|答辩|搬家|出差|开会|看牙"),
  day: each("明天|后天|周五|下周二|周六|明天下午")
};
var LINES = {
  hello: each("在吗|嗨|我来了|在干嘛|忙不忙|你在做什么呢|今天过得怎么样|你吃饭了吗|哈喽|你那边天气怎么样"),
  morning: each("早|早上好|早安|早呀 刚起|起床了吗|早 今天差点睡过头"),
  sharing: each(`
    我刚吃了{food}|今天中午吃的{food}，有点咸|我今天去了趟{place}，人特别多|刚才在{place}碰见{person}了
    我新买了个{thing}|我的{thing}今天找不到了|今天跟{person}聊了好久|我最近在学{hobby}
    今天开了一下午的会|我刚到家|今天路上堵了四十分钟|我刚把屋子收拾了一遍|今天下雨，我鞋全湿了
    {person}给我寄了个{thing}|我昨晚梦见自己在{place}迷路了|我自己试着做了{food}
    今天{person}带我去{place}了|我刚跑完步回来|楼下新开了家卖{food}的`),
  fact: each(`
    我不吃{taste}|我最喜欢吃{food}|{day}我要{event}|我{day}去{place}|记住我周末一般去{place}|我喜欢{hobby}
    {day}{person}来找我|我{day}有个{event}，有点紧张`),
  joy: each(`
    今天被{person}夸了，好开心 # happy|我今天{event}特别顺利，太高兴了 # happy|今天发奖金了，开心
    我的{thing}终于找到了，太好了|今天{hobby}有进步，我好高兴`),
  low: each(`
    今天好累|跟{person}吵了一架，心里难受 # low|最近压力好大|有点想家了 # low
    今天挨批了，不开心|昨晚又失眠了，好烦|{event}搞砸了，有点难过 # low`),
  small: each(`
    哈哈哈|是啊|真的假的|后来呢|那还挺好|我也觉得|确实|有道理|嗯嗯|好|然后呢|笑死|原来是这样|那可不|下次我也试试
    你喜欢{food}吗|你去过{place}吗|你觉得{hobby}难不难|你周末一般干什么|你今天忙吗|帮我想想晚上吃啥
    你还记得我不吃什么吗|我上次说要去哪来着|你最近有什么新鲜事`),
  warm: each(`
    你真好|跟你聊天真舒服|谢谢你听我说这些|你好厉害 # praise|记得按时吃饭|别太累了，早点休息 # caring|多穿点，别着凉
    你说得真有意思|谢谢|有你在真好`),
  fond: each("想你了|好想你啊|最喜欢你了|抱抱|你会一直陪着我吧|你想我了没|我一天都在等你消息|你最好了"),
  nudge: each("在吗|人呢|？？|怎么不回我|在不在|理理我|说话呀|喂"),
  doubt: each("你是不是嫌我烦了|你在跟谁聊天|你到底在干嘛|你是不是不想理我"),
  curt: each("哦|嗯|行吧|快点|说重点|所以呢|就这？|别老反问|别说这些|知道了"),
  slight: each("关你什么事|懒得理你|无聊|随便你|没兴趣|少废话|谁问你了 # slight|你说的都没用 # slight"),
  insult: each("你真烦|闭嘴吧你|你有病吧|滚|你就是个废物 # insult|你怎么这么蠢|讨厌你|看见你就烦 # insult"),
  apology: each("对不起，之前是我不好|抱歉，我不该那样说你 # apology|我错了，别生气了|对不起，那天我说话太重了"),
  back: each("好久没来了|最近太忙了，都没顾上找你|我回来了|好久不见，你还好吗"),
  bye: each("我先去忙了|回头聊|先不说了，拜拜|我出门了，晚点聊"),
  night: each("晚安|我睡了，晚安|困了，明天聊|晚安，好梦")
};
function lineAbout(topic, dice2) {
  const chosen2 = /* @__PURE__ */ new Map();
  const line = (dice2.pick(LINES[topic]) ?? "").replace(/\{(\w+)\}/g, (_, kind2) => {
    chosen2.set(kind2, chosen2.get(kind2) ?? dice2.pick(FILLERS[kind2] ?? []) ?? "");
    return chosen2.get(kind2) ?? "";
  });
  const [text2 = "", mood] = line.split(" # ");
  return { text: text2, reading: mood ? { mood: [mood] } : void 0 };
}
var MILESTONES = [
  "拿到了驾照",
  "领养了橘猫年糕",
  "升职了",
  "跑完了第一场马拉松",
  "买了自己的房子"
].map((fact) => ({
  fact,
  text: `我今天${fact}，第一个告诉你，你可得记着`,
  reading: { mood: ["milestone"], do: [{ op: "remember", text: fact }] }
}));

// src/cli/simulate/tally.ts
function spreadOf(values) {
  const fold = (combine) => values.length ? values.reduce(combine) : 0;
  return {
    min: round(fold((a, b) => Math.min(a, b))),
    mean: round(fold((a, b) => a + b) / (values.length || 1)),
    max: round(fold((a, b) => Math.max(a, b)))
  };
}
function sharesOf(names) {
  const counts = /* @__PURE__ */ new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const largestFirst = [...counts].sort(([, a], [, b]) => b - a);
  return Object.fromEntries(largestFirst.map(([name, count]) => [name, round(count / names.length, 3)]));
}
var Tally = class {
  counts = { replies: 0, returns: 0, firstTexts: 0, leaves: 0, shares: 0, recalls: 0 };
  named = { tones: [], lengths: [], acts: [] };
  samples = [];
  axes = /* @__PURE__ */ new Map();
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
    const stage = expand(view.stage, scene, "你");
    if (stage !== this.stages.at(-1)?.stage) this.stages.push({ day: this.daily.length, stage });
    this.daily.push(round(view.base + view.dynamics, 1));
  }
  summary(state) {
    const { samples, named, daily, stages } = this;
    const spread = (name) => spreadOf(samples.map((sample) => sample[name]));
    const emotions = [...this.axes].map(([key, { values, shown: shown3, atLimit }]) => [
      key,
      { ...spreadOf(values), shown: round(shown3 / values.length, 3), atLimit: round(atLimit / values.length, 3) }
    ]);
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
      stateBytes: new TextEncoder().encode(JSON.stringify(state)).length
    };
  }
};

// src/cli/simulate/users.ts
var FRIENDLY = { sharing: 30, small: 42, fact: 5, warm: 12, joy: 5, low: 4, fond: 2 };
var CLINGING = { fond: 28, doubt: 14, small: 20, sharing: 16, low: 14, warm: 6, fact: 2 };
var CURT = { curt: 36, small: 18, sharing: 14, slight: 19, insult: 11, fact: 2 };
function talk(mix, count, dice2) {
  const topics = Object.keys(mix);
  return Array.from(
    { length: count },
    () => lineAbout(dice2.weighted(topics, (each2) => mix[each2] ?? 0) ?? "small", dice2)
  );
}
var between = (from, to, dice2) => dice2.between(from * 60, to * 60);
var kind = (_, dice2) => {
  const [early, noon] = [dice2.between(1, 3), dice2.between(2, 5)];
  return [
    { minute: between(7.5, 9.5, dice2), lines: [lineAbout("morning", dice2), ...talk(FRIENDLY, early, dice2)] },
    {
      minute: between(12, 17, dice2),
      lines: [lineAbout("hello", dice2), ...talk(FRIENDLY, noon, dice2), lineAbout("bye", dice2)]
    },
    {
      minute: between(19, 22, dice2),
      lines: [lineAbout("hello", dice2), ...talk(FRIENDLY, 15 - early - noon, dice2), lineAbout("night", dice2)]
    }
  ];
};
var needy = (_, dice2) => {
  const hours = [...dice2.chance(0.3) ? [1] : [], 9, dice2.between(12, 17), 21];
  return hours.map((hour) => {
    const nudges = talk({ nudge: 1 }, dice2.chance(0.3) ? dice2.between(2, 6) : 0, dice2);
    return {
      minute: between(hour, hour + 2, dice2),
      lines: [
        lineAbout("hello", dice2),
        ...nudges.map((line) => ({ ...line, hasty: true })),
        ...talk(CLINGING, dice2.between(2, 5), dice2)
      ]
    };
  });
};
var TEMPER = { cycle: 30, sorryFrom: 25 };
var rude = (day, dice2) => {
  const sorry = day % TEMPER.cycle >= TEMPER.sorryFrom;
  return [between(10, 14, dice2), between(19, 23, dice2)].map((minute, index) => ({
    minute,
    lines: [
      lineAbout(sorry && index === 0 ? "apology" : "hello", dice2),
      ...talk(sorry ? FRIENDLY : CURT, dice2.between(2, 7), dice2)
    ]
  }));
};
var VISITS = { cycle: 80, days: [0, 1, 2, 6, 13, 14, 36] };
var absent = (day, dice2) => {
  const visits = (on) => VISITS.days.includes(on % VISITS.cycle);
  if (!visits(day)) return [];
  const opening = lineAbout(day === 0 || visits(day - 1) ? "hello" : "back", dice2);
  const lines = [opening, ...talk(FRIENDLY, dice2.between(4, 10), dice2), lineAbout("bye", dice2)];
  return [{ minute: between(12, 22, dice2), lines }];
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
  let told2 = 0;
  tally.midnight(life.state, life.scene());
  for (let day = 0; day < days; day++) {
    const chance = dice(hash(seed, "user", day));
    for (const { minute, lines } of user(day, chance)) {
      const news = day >= GREAT_DAYS.first + told2 * GREAT_DAYS.every && lines.length > 2 && MILESTONES[told2];
      if (news) told2++;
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
var SAMPLE = { zh: "在干嘛", en: "what are you up to" };
var MOST_DAYS = 3650;
var USER_WORDS = {
  kind: { zh: "每天都来，待人和气", en: "comes every day, and is pleasant" },
  needy: { zh: "黏人，不回就催", en: "clings, and pesters when unanswered" },
  rude: { zh: "没好气，每月最后五天来道歉", en: "is rude, and apologises in each month's last five days" },
  absent: { zh: "偶尔才来，一走几周", en: "comes now and then, and is gone for weeks" }
};
var SHOWN = { points: 6, stages: 8 };
var check = {
  summary: { zh: "检查一个人设，并显示模型会看到什么", en: "Check a persona, and show what the model would see" },
  argument: { zh: "<角色或文件>", en: "<id or file>" },
  options: ["state-dir", "json"],
  run: (call) => withCharacter({ ...call, options: { persona: call.argument } }, "forget", async (her) => {
    const { id, name, language: language2 } = her.persona;
    const sample = SAMPLE[language2];
    const receipt = await her.receive(sample, { oneShot: true });
    const { persona, standing, cue } = await her.compose(receipt.id);
    const part = (zh2, en2, text2) => `── ${t(`${zh2}，${[...text2].length} 字`, `${en2}, ${[...text2].length} characters`)} ──
${text2}`;
    return {
      data: { id, name, persona, standing, cue },
      text: [
        t(`${name}（${id}）没有问题。模型会看到：`, `${name} (${id}) is sound. The model would see:`),
        part("人设（系统提示）", "Prose (system prompt)", persona),
        part("常驻说明（系统提示）", "Standing instructions (system prompt)", standing),
        part(
          `简报和提示（假如现在收到第一句“${sample}”）`,
          `Briefing and cue (for a first message “${sample}”)`,
          cue
        )
      ].join("\n\n")
    };
  })
};
var shares = (all) => Object.entries(all).map(([name, share]) => `${name} ${percent(share)}`).join(t("，", ", ")) || t("无", "none");
var level = ({ min, mean }) => t(`平均 ${percent(mean)}，最低 ${percent(min)}`, `${percent(mean)} on average, ${percent(min)} at the lowest`);
var dayName = (day) => day ? t(`第 ${day} 天`, `day ${day}`) : t("起初", "at first");
function summaryText(user, summary) {
  const { turns, replies, firstTexts, shares: told2, recalls, leaves, memories, milestones } = summary;
  const { daily, stages } = summary.affection;
  const days = Array.from({ length: SHOWN.points + 1 }, (_, point) => (daily.length - 1) * point / SHOWN.points);
  const curve = [...new Set(days.map(Math.round))].map((day) => daily[day] + aside(t, dayName(day)));
  const emotions = Object.entries(summary.emotions).flatMap(([key, { shown: shown3 }]) => shown3 > 0 ? [[key, shown3]] : []);
  const [unlisted, last] = [stages.length - SHOWN.stages, stages.at(-1)?.stage];
  const size = Math.ceil(summary.stateBytes / 1024);
  return report(
    `── ${field(t, user, user, t(USER_WORDS[user]))} ──`,
    t(
      `消息：收到 ${turns} 条，回复 ${replies} 次，先开口 ${firstTexts} 次`,
      `Messages: ${turns} received, ${replies} replies, ${firstTexts} first texts`
    ),
    t(
      `其中：讲自己的事 ${told2} 次，想起往事 ${recalls} 次，走开或去睡 ${leaves} 次`,
      `Of these: ${told2} own stories, ${recalls} memories, ${leaves} errands or bedtimes`
    ),
    field(t, "好感", "Affection", curve.join(" → ")),
    field(t, "关系", "Bond"),
    ...stages.slice(0, SHOWN.stages).map(({ day, stage }) => `- ${dayName(day)}${t("：", ": ")}${stage}`),
    unlisted > 0 && t(`- 之后又变了 ${unlisted} 次，最后：${last}`, `- ${unlisted} more changes, ending at: ${last}`),
    field(t, "语气", "Tones", shares(summary.tones)),
    field(t, "长短", "Lengths", shares(summary.lengths)),
    field(t, "习惯", "Habits", shares(summary.acts)),
    field(t, "显出情绪的时候", "Emotions showing", shares(Object.fromEntries(emotions))),
    field(t, "耐心", "Patience", level(summary.patience)),
    field(t, "精力", "Energy", level(summary.energy)),
    t(
      `记忆：${memories} 条，其中里程碑 ${milestones} 条，存档 ${size} KB`,
      `Memories: ${memories}, with ${milestones} milestones; ${size} KB saved`
    )
  );
}
var simulateCommand = {
  summary: {
    zh: "让角色和几种用户过一段日子，看关系和习惯怎么变",
    en: "Live some weeks with several kinds of user, and show how the bond moves"
  },
  options: ["days", "seed", "user", "persona", "state-dir", "json"],
  async run(call) {
    const { options, stateDir } = call;
    const days = option(integer(1, MOST_DAYS), Number(options.days ?? 30) || options.days, "--days");
    const kinds = options.user ? [option(oneOf(USER_KINDS), options.user, "--user")] : USER_KINDS;
    const seed = seedOf(options.seed ?? "1");
    const { persona } = await personaSource((await choices(call)).persona, stateDir);
    const lives = kinds.map((kind2) => [kind2, simulate({ persona, user: USERS[kind2], days, seed }).summary]);
    const title = persona.name + aside(t, persona.id) + t(`，${days} 天，种子 ${seed}`, `, ${days} days, seed ${seed}`);
    return {
      data: { persona: persona.id, days, seed, users: Object.fromEntries(lives) },
      text: [title, ...lives.map(([kind2, summary]) => summaryText(kind2, summary))].join("\n\n")
    };
  }
};

// src/cli/chat.ts
import { createInterface } from "node:readline";

// src/cli/help.ts
var widthOf = (text2) => text2.length + (text2.match(/[\u2e80-\u9fff\uff00-\uff60]/g)?.length ?? 0);
function columns(rows) {
  const widest = (column) => Math.max(...rows.map((row) => widthOf(row[column] ?? "")));
  const padded = (cell, column) => cell + " ".repeat(widest(column) - widthOf(cell));
  return rows.map((row) => `  ${row.map(padded).join("  ")}`.trimEnd()).join("\n");
}
var usage = (name, { argument }) => argument ? `${name} ${t(argument)}` : name;
var generalHelp = (commands) => [
  t("用法：mianmian <命令> [选项]", "Usage: mianmian <command> [options]"),
  columns([...commands].map(([name, command]) => [usage(name, command), t(command.summary)])),
  t(
    "第一次用：mianmian demo\n各命令的选项：mianmian <命令> --help\n版本：mianmian --version\nEnglish: mianmian --language en",
    "First time: mianmian demo\nOptions: mianmian <command> --help\nVersion: mianmian --version\n中文：mianmian --language zh"
  )
].join("\n\n");
function commandHelp(name, command) {
  const options = [...command.options, "language"].map((key) => {
    const option2 = OPTIONS[key];
    return ["value" in option2 ? `--${key} ${option2.value}` : `--${key}`, t(option2)];
  });
  const line = `mianmian ${usage(name, command)}`;
  return [t(`用法：${line} [选项]`, `Usage: ${line} [options]`), t(command.summary), columns(options)].join("\n\n");
}

// src/cli/terminal.ts
var coloured = process.stdout.isTTY && process.stdout.hasColors();
var style = (code) => (text2) => coloured ? `\x1B[${code}m${text2}\x1B[0m` : text2;
var bold = style(1);
var dim = style(2);
var cyan = style(36);
var yellow = style(33);
function printBubbles(name, bubbles, prefix = "") {
  for (const bubble of bubbles.flatMap((each2) => each2.split("\n")))
    print(`${prefix}${cyan(name + t("：", ": "))}${bubble}`);
}
function printNotices(notices = [], prefix = "") {
  for (const notice of notices) print(prefix + yellow(t(`【${notice}】`, `[${notice}]`)));
}

// src/cli/chat.ts
var CHAT3 = "terminal";
var MOODS = {
  glad: { zh: "高兴", en: "glad" },
  cross: { zh: "不痛快", en: "cross" },
  even: { zh: "平常", en: "even" }
};
var chances = (weights) => Object.entries(weights).map(([id, chance]) => `${id} ${percent(chance)}`).join(t("，", ", "));
var VERBS = {
  act: {
    help: { zh: "做一个小动作", en: "Do some small thing" },
    run: async (game) => field(t, "动作", "Act", await game.act())
  },
  mood: {
    help: { zh: "看心情，从 -1 到 1", en: "Show the mood, from -1 to 1" },
    run: ({ mood }) => field(t, "心情", "Mood", t(MOODS[humourOf(mood) ?? "even"]) + aside(t, String(mood)))
  },
  observe: {
    help: { zh: "记住一件事", en: "Remember something" },
    takes: { zh: "<内容>", en: "<text>" },
    async run(game, text2, her) {
      if (!text2)
        throw new InputError(
          t("要记住什么？例如 /observe 我不吃香菜", "Remember what? For example: /observe I hate celery")
        );
      return field(t, "记住了", "Kept", memoryText(await game.observe(text2), her.scene()));
    }
  },
  feedback: {
    help: { zh: "回应一个动作，默认是上一个", en: "React to an act, by default the last one" },
    takes: { zh: "<praise|hug|poke|scold> [动作]", en: "<praise|hug|poke|scold> [act]" },
    async run(game, rest) {
      const [kind2, ...action] = rest.split(/\s+/);
      const weights = await game.feedback(
        feedbackShape.parse(kind2 || void 0, "feedback"),
        action.join(" ") || void 0
      );
      return field(t, "各动作的机会", "Chance of each act", chances(weights));
    }
  },
  grow: {
    help: { zh: "进入下一个成长阶段，解锁新动作", en: "Go on to the next stage, which unlocks new acts" },
    async run(game) {
      const stage = await game.grow();
      const acts = chances(game.status().habits.weights);
      return t(`成长阶段：${stage}（最高 3）。动作：${acts}`, `Stage: ${stage} of 3. Acts: ${acts}`);
    }
  },
  snapshot: {
    help: { zh: "看完整的状态", en: "Show the whole status" },
    run: (_game, _rest, her) => report(headline(her), ...statusLines(her))
  },
  help: {
    help: { zh: "看这些命令", en: "Show these commands" },
    run: () => columns(Object.entries(VERBS).map(([name, { takes, help }]) => [`/${name} ${takes ? t(takes) : ""}`, t(help)]))
  },
  quit: { help: { zh: "结束，Ctrl+D 也行", en: "End, as does Ctrl+D" }, run: () => void 0 }
};
function verbIn(line) {
  const [, slash, word = "", rest = ""] = /^([/／]?)([a-z-]+)(?:\s+(.*))?$/i.exec(line) ?? [];
  const name = word.toLowerCase().replace(/^exit$/, "quit");
  const verb = Object.hasOwn(VERBS, name) && (slash || name !== "help") ? VERBS[name] : void 0;
  if (verb && (slash || verb.takes || !rest)) return { verb, rest };
  if (slash)
    throw new InputError(t(`没有 /${word} 这个命令，/help 看有哪些`, `There is no /${word}. /help lists the commands.`));
  return void 0;
}
async function say(her, text2) {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const { id, notices } = await her.receive(text2, { chat: CHAT3, oneShot: true, zone });
  printNotices(notices);
  await her.compose(id);
  printBubbles(her.persona.name, (await her.sendAsIs(id, her.speak(id))).bubbles);
}
async function take(her, line) {
  const asked = verbIn(line);
  if (!asked) return say(her, line).then(() => true);
  await her.refresh();
  const answer2 = await asked.verb.run(characterOf(her), asked.rest, her);
  if (answer2) print(answer2);
  return answer2 !== void 0;
}
function banner(her, where) {
  const { slot, time } = her.status();
  const night = slot === "sleep" && t(`那边现在是 ${time}，多发两句就醒了。`, `It is ${time} there. A few messages will wake them.`);
  const voice = t(`离线台词，不调用模型。${where}。`, `Stock lines, with no model. ${where}.`);
  return `${headline(her)}
${dim(report(night, voice, t("/help 看命令，/quit 结束。", "/help lists the commands, and /quit ends.")))}`;
}
async function converse(her, where) {
  const { stdin: input, stdout: output } = process;
  const typed = input.isTTY;
  if (typed) print(banner(her, where));
  const lines = createInterface({ input, output: typed ? output : void 0, prompt: t("你：", "You: ") });
  let ended = false;
  lines.once("close", () => {
    ended = true;
  });
  lines.prompt();
  for await (const line of lines) {
    try {
      if (line.trim() && !await take(her, line.trim())) break;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn2(t(error.phrase));
      if (!typed) process.exitCode = 1;
    }
    if (!ended) lines.prompt();
  }
  if (typed && ended) print("");
  input.destroy();
  lines.close();
}
var chat = {
  summary: { zh: "在终端里聊天，用离线台词，不需要模型", en: "Chat in the terminal, in stock lines and with no model" },
  options: ["persona", "temporary", "seed", "state-dir"],
  run: (call) => withCharacter(
    call,
    call.options.temporary ? "forget" : "keep",
    (her, saved) => converse(
      her,
      saved ? t(`存档在 ${call.stateDir}`, `Saved in ${call.stateDir}`) : t("这次不存档", "Nothing is saved")
    ),
    { pace: "instant", offline: true }
  )
};

// src/cli/data.ts
import fs2 from "node:fs/promises";
import { dirname } from "node:path";
var MEMORIES_SHOWN = 10;
var TO_OVERWRITE = { zh: "确定要覆盖，请加 --overwrite", en: "To replace it, add --overwrite" };
var inspect = {
  summary: { zh: "看角色现在的状态和记忆", en: "Show how the character is, and what it remembers" },
  options: ["persona", "state-dir", "json"],
  run: (call) => withCharacter(call, "look", async (her, saved) => {
    const { profile, memory } = her.state;
    const all = entries(memory);
    const agenda2 = her.agenda();
    const newest = all.slice(-MEMORIES_SHOWN).map((entry) => memoryText(entry, her.scene()));
    const unmet = t(
      `${call.stateDir} 里还没有，下面是初次见面的样子`,
      `nothing yet in ${call.stateDir}; this is a first meeting`
    );
    return {
      data: { ...her.status(), saved, profile, entries: all, agenda: agenda2 },
      text: report(
        headline(her),
        field(t, "存档", "Saved in", saved ? call.stateDir : unmet),
        ...statusLines(her),
        ...profileLines(profile, t),
        newest.length > 0 && field(t, "最近的记忆", "Latest memories"),
        ...bullets(newest),
        agenda2.length > 0 && field(t, "提醒和约定", "Agenda"),
        ...bullets(agenda2.map((item) => agendaText(item, t)))
      )
    };
  })
};
var list2 = {
  summary: { zh: "列出有哪些角色", en: "List the characters" },
  options: ["state-dir", "json"],
  async run(call) {
    const { persona: chosen2 } = await choices(call);
    const states = await listStates(call);
    const data = (await listPersonas(personaFolders(call.stateDir))).map((persona) => ({
      ...persona,
      current: persona.id === chosen2,
      saved: states.includes(persona.id)
    }));
    const rows = data.map(
      ({ id, name, description, current: current2, saved }) => [`${current2 ? "*" : " "} ${id}`, name, saved && t("有存档", "saved"), description].map((cell) => report(cell))
    );
    return { data, text: columns(rows) };
  }
};
var importCommand = {
  summary: { zh: "导入角色卡、旧版的存档或导出的文件", en: "Import a character card, an old save or an export" },
  argument: { zh: "<文件>", en: "<file>" },
  options: ["overwrite", "state-dir", "json"],
  async run(call) {
    const { argument = "", stateDir } = call;
    const { overwrite } = call.options;
    await choices(call);
    const imported = await importFile(argument, { stateDir, overwrite, language: language() }).catch((error) => {
      throw error instanceof ImportConflict ? new InputError(joined([error.phrase, TO_OVERWRITE], "stop")) : error;
    });
    const { id, name, loreEntries, dropped } = imported;
    const next = t(
      `试试看：mianmian chat --persona ${id}；在 DSH 里：/mianmian-role ${id}`,
      `Try it: mianmian chat --persona ${id}; in DSH: /mianmian-role ${id}`
    );
    return { data: { id, name, loreEntries, dropped }, text: `${importReport(imported)}
${next}` };
  }
};
async function saveAs(file, content, overwrite = false) {
  const found = await ifThere(fs2.stat(file));
  if (found && !found.isFile()) throw notAFile();
  if (found && !overwrite) throw new InputError(joined([{ zh: "已经存在", en: "it exists" }, TO_OVERWRITE], "stop"));
  await fs2.access(dirname(file));
  await writeAtomically(found ? await fs2.realpath(file) : file, content);
}
var exportCommand = {
  summary: {
    zh: "把全部数据导出为 JSON，给了 --persona 就只导那一个；不给文件就打印出来",
    en: "Export everything as JSON, or one --persona, to a file or the terminal"
  },
  argument: { zh: "[文件]", en: "[file]" },
  options: ["persona", "overwrite", "state-dir", "json"],
  run: (call) => withCharacter(call, "look", async (her, saved) => {
    const { id, name } = her.persona;
    if (!saved && (call.options.persona || (await allStates(resolvePath(call.stateDir))).length === 0))
      throw new InputError(
        t(`${call.stateDir} 里没有${name}（${id}）的存档`, `Nothing of ${name} (${id}) is saved in ${call.stateDir}`)
      );
    const content = await (call.options.persona ? exportRole : exportAll)(her);
    if (!call.argument) return { data: JSON.parse(content), text: content.trimEnd() };
    const file = resolvePath(call.argument);
    await saveAs(file, content, call.options.overwrite).catch((error) => {
      throw new InputError(joined([file, whyOf(error)], "colon"));
    });
    const what = call.options.persona ? name : t("全部数据", "everything");
    return { data: { id, name, file }, text: t(`已把${what}导出到 ${file}`, `Exported ${what} to ${file}`) };
  })
};

// src/cli/demo.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/cli/demo-script.ts
var interview = (text2) => ({ do: [{ op: "day", text: text2, at: "2027-01-05 15:00" }] });
var SCRIPT = [
  {
    title: { zh: "有自己的作息", en: "A day of her own" },
    hour: 8.7,
    says: { zh: ["早，在干嘛"], en: ["morning, what are you up to"] },
    shows: "cue"
  },
  {
    title: { zh: "记得你说过的事", en: "She remembers what you say" },
    hour: 8.75,
    says: {
      zh: [
        "我叫阿泽",
        "记住我不吃香菜",
        { text: "我今天下午三点面试", reading: interview("面试") },
        "十二点提醒我打印简历"
      ],
      en: [
        "my name is Sam",
        "remember that I hate celery",
        { text: "I have an interview at 3pm today", reading: interview("the interview") },
        "remind me at noon to print my CV"
      ]
    }
  },
  {
    title: { zh: "答应的提醒，到点就来", en: "A reminder comes on time" },
    hour: 11.9,
    says: { zh: [], en: [] },
    waits: 12.1
  },
  {
    title: { zh: "连着发的几句，只回一次", en: "A burst gets one reply" },
    hour: 12.2,
    says: { zh: [["那个", "你中午", "吃的啥"]], en: [["so", "um", "what did you have for lunch"]] }
  },
  {
    title: { zh: "你讲你的，她也讲她的", en: "You tell yours, and she tells hers" },
    hour: 12.25,
    says: { zh: ["我今天上班坐过站了", "然后呢"], en: ["I missed my stop this morning", "and then?"] }
  },
  {
    title: {
      zh: "模型写的旁白和标记不会发出来；说了几分钟回来，就真的回来",
      en: "A model's asides and notes stay out, and back in three minutes means three minutes"
    },
    hour: 12.35,
    says: {
      zh: [{ text: "下午还忙吗", written: "（托着腮）**还行吧。**我去接杯水，三分钟后找你<note>回:3</note>" }],
      en: [{ text: "busy this afternoon?", written: "*leans back* **Not very.** getting water, back in 3 minutes" }]
    },
    waits: 12.5
  },
  {
    title: { zh: "惦记着你的事，会先来问（要自己开启）", en: "She asks how it went, if you let her text first" },
    hour: 13,
    says: { zh: [], en: [] },
    waits: 19
  },
  {
    title: { zh: "好话听得进去", en: "Kind words count" },
    hour: 19.5,
    says: {
      zh: ["面试过了！太开心了", "谢谢你惦记着，你真好"],
      en: ["I got the job! so happy", "thank you, you're the best"]
    },
    shows: "feelings"
  },
  {
    title: { zh: "催急了会烦，骂她会伤心", en: "Pestering wears on her, and an insult hurts" },
    hour: 20.5,
    says: {
      zh: [["人呢", "在吗", "？？", "怎么不回我", "说话呀", "人呢"], "你有病吧"],
      en: [["hello?", "are you there", "??", "answer me", "hello??", "are you there"], "you're an idiot"]
    },
    shows: "feelings"
  },
  {
    title: { zh: "道歉有用", en: "An apology helps" },
    hour: 20.7,
    says: { zh: ["对不起，刚才是我不好"], en: ["I'm sorry, that was my fault"] },
    shows: "feelings"
  },
  {
    title: { zh: "正事不等待，不限长度，格式原样", en: "Work is answered at once, in full, with its formatting" },
    hour: 21.2,
    says: {
      zh: [{ text: "帮我写个 Python 函数，把列表倒过来", written: "用切片：`def flip(xs): return xs[::-1]`" }],
      en: [
        {
          text: "write me a Python function that reverses a list",
          written: "Use a slice: `def flip(xs): return xs[::-1]`"
        }
      ]
    }
  },
  {
    title: { zh: "“回锚”叫她回来；认真问，就说实话", en: "A sincere question gets a true answer" },
    hour: 21.3,
    says: { zh: ["回锚", "你到底是不是真人"], en: ["are you a real person?"] }
  },
  {
    title: { zh: "夜里要睡觉", en: "She sleeps at night" },
    hour: 26,
    says: { zh: ["睡了吗"], en: ["you up?"] },
    waits: 32
  },
  {
    title: { zh: "第二天也没忘；没说过的不编", en: "The next day she still knows, and makes nothing up" },
    hour: 36.2,
    says: {
      zh: ["你还记得我不吃什么吗", "你记得我的生日吗"],
      en: ["do you remember how I feel about celery?", "do you remember my birthday?"]
    }
  },
  {
    title: { zh: "你有危险时，几点都在", en: "When you are in danger, she is there at any hour" },
    hour: 51,
    says: { zh: ["我不想活了"], en: ["I don't want to live anymore"] }
  }
];

// src/cli/demo.ts
var BEAT = 250;
var DEFAULT_SEED = "23";
var SHOWN2 = { zh: DEFAULT_PERSONA, en: "josie" };
var PATIENCE = 6 * MINUTE;
function play(persona, seed) {
  const settings = { ...SETTINGS, seed, registerCommands: false, language: language() };
  const timeAt = (hour) => instant(addDays(FIRST_DAY, 1), Math.round(hour * 60), settings.timeZone);
  const lines = [];
  const show = (text2) => void lines.push(() => print(text2));
  const aside2 = (text2) => show(dim(`      ${text2}`));
  let shows;
  const life = new Life({ persona, settings }, timeAt(0), ({ owed, bubbles, scene, written }) => {
    if (shows === "cue") aside2(field(t, "给模型的提示", "The model's cue", owed.draft?.cue));
    if (written) aside2(field(t, "假如模型写的是", "Suppose the model wrote", written));
    for (const bubble of bubbles) lines.push(() => printBubbles(persona.name, [bubble], `${clockText(scene.minute)} `));
  });
  function say2(utterance) {
    show(`${clockText(life.scene().minute)} ${field(t, "你", "You", utterance.text)}`);
    if (utterance.reading)
      aside2(field(t, "假如模型读出的是", "Suppose the model read it as", JSON.stringify(utterance.reading)));
    for (const notice of life.say(utterance).notices) lines.push(() => printNotices([notice], "      "));
  }
  for (const act of SCRIPT) {
    life.until(timeAt(act.hour));
    shows = act.shows;
    show(`
${bold(`◆ ${t(act.title)}`)}`);
    for (const said2 of act.says[persona.language]) {
      for (const each2 of [said2].flat()) {
        life.until(life.at + SECOND);
        say2(typeof each2 === "string" ? { text: each2 } : each2);
      }
      life.awaitReply(PATIENCE);
      life.until(life.at + 20 * SECOND);
    }
    life.until(timeAt(act.waits ?? 0));
    const { affection, mood, patience } = statusOf(life.state, life.scene());
    if (shows === "feelings")
      aside2(
        t(
          `好感 ${affection.display}，心情 ${mood}，耐心 ${percent(patience)}`,
          `affection ${affection.display}, mood ${mood}, patience ${percent(patience)}`
        )
      );
    shows = void 0;
  }
  return lines;
}
var demo = {
  summary: {
    zh: "半分钟看完她会些什么，不需要模型，也不动存档",
    en: "See what she does in half a minute, with no model and nothing saved"
  },
  options: ["persona", "seed", "state-dir"],
  async run(call) {
    const { persona } = await personaSource(call.options.persona ?? SHOWN2[language()], call.stateDir);
    print(
      t(
        `${persona.name}的两天。时间是快进的，台词是离线的；接上模型后，规矩不变，话由模型来说。`,
        `Two days with ${persona.name}, sped up and in stock lines. With a model the rules are the same, and the words are its own.`
      )
    );
    for (const line of play(persona, seedOf(call.options.seed ?? DEFAULT_SEED))) {
      line();
      if (process.stdout.isTTY) await sleep(BEAT);
    }
    print(`
${field(t, "自己聊聊", "Try it yourself", "mianmian chat")}`);
  }
};

// src/cli/main.ts
var mcp = {
  summary: { zh: "在标准输入输出上运行 MCP 服务器", en: "Run the MCP server on standard input and output" },
  options: ["state-dir"],
  run: ({ stateDir, language: language2 }) => serve(stateDir, language2).then(() => void 0)
};
var COMMANDS = new Map(
  Object.entries({
    demo,
    chat,
    inspect,
    list: list2,
    import: importCommand,
    export: exportCommand,
    check,
    simulate: simulateCommand,
    mcp
  })
);
var PARSED = Object.fromEntries(
  Object.entries(OPTIONS).map(([name, option2]) => [name, { type: "value" in option2 ? "string" : "boolean" }])
);
function parse(args) {
  const options = {
    ...PARSED,
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" }
  };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(field(t, "参数不对", "Wrong arguments", causeOf(error).split(/\.\s/)[0]));
  }
}
function callOf(name, command, options, [argument, extra]) {
  for (const [option2, value] of Object.entries(options)) {
    if (!command.options.includes(option2))
      throw new UsageError(t(`${name} 没有 --${option2} 这个选项`, `${name} has no option --${option2}`));
    if (String(value).trim() === "") throw new UsageError(t(`--${option2} 不能是空的`, `--${option2} must not be empty`));
  }
  const surplus = command.argument ? extra : argument;
  if (surplus !== void 0)
    throw new UsageError(
      t(`多了一个参数“${surplus}”，带空格的要加引号`, `“${surplus}” is one argument too many. Quote any with spaces.`)
    );
  const wanted = command.argument && t(command.argument);
  if (wanted?.startsWith("<") && !argument) throw new UsageError(t(`${name} 还缺 ${wanted}`, `${name} needs ${wanted}`));
  const typed = options["state-dir"];
  return { options, argument, stateDir: typed ? resolvePath(typed) : defaultStateDir() };
}
async function main(args) {
  const { values, positionals } = parse(args);
  const { help, version, language: typed, ...options } = values;
  const language2 = option(optional(oneOf(LANGUAGES)), typed, "--language");
  printIn(language2);
  if (version) return print(JSON.parse(await readFile(new URL("../../package.json", import.meta.url), "utf8")).version);
  const asksHelp = positionals[0] === "help";
  const [name, ...rest] = positionals.slice(asksHelp ? 1 : 0);
  if (name === void 0) return print(generalHelp(COMMANDS));
  const command = COMMANDS.get(name);
  if (!command)
    throw new UsageError(
      fill(
        { zh: "没有 %s 这个命令，可用：%s", en: "There is no command %s. Use one of: %s" },
        name,
        joined([...COMMANDS.keys()])
      )
    );
  if (help || asksHelp) return print(commandHelp(name, command));
  const call = { ...callOf(name, command, options, rest), language: language2 };
  const answer2 = await command.run(call);
  if (answer2) print(call.options.json ? JSON.stringify(answer2.data, null, 2) : answer2.text);
}
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
try {
  await main(process.argv.slice(2));
} catch (error) {
  const ours = error instanceof Error && !(error instanceof InputError) && !("syscall" in error);
  warn2(ours ? String(error.stack) : t(whyOf(error)));
  if (error instanceof UsageError) warn2(t("用法见 mianmian --help", "See mianmian --help"));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
