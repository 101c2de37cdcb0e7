import {
  DEFAULT_CHAT,
  badArgument,
  checkMessage,
  checkText,
  emitWarning,
  findOwed,
  fromSketch,
  game_exports,
  helpLine,
  isRecord,
  isSerious,
  open,
  operations,
  readSettings,
  turnLoop
} from "./BISQTPOA.js";

// src/companion/library.ts
var RENDER_MEMORIES = 3;
function characterOf(companion, render) {
  const caller = { her: companion, by: "library" };
  const ownVoice = render ? "custom" : "offline";
  let voice = ownVoice;
  const mood = () => companion.status().mood;
  function needsCare(id) {
    const owed = findOwed(companion.state.chats, id)?.owed;
    return owed !== void 0 && isSerious(companion.state, owed, companion.scene());
  }
  return {
    ...turnLoop(companion, {
      onModelText() {
        voice = "model";
      }
    }),
    stop: (chat = DEFAULT_CHAT) => companion.stop(chat),
    wake: () => companion.wake(),
    redo: (chat = DEFAULT_CHAT) => companion.redo(chat),
    async chat(text, { chat, zone } = {}) {
      voice = ownVoice;
      checkMessage(text);
      const memories = render ? companion.recall(text, { k: RENDER_MEMORIES }) : [];
      const { id, work, notices } = await companion.startTurn(text, { chat, zone, byRule: true });
      const helpLines = notices.filter((notice) => notice === helpLine(companion.scene()));
      if (!render) return [...await companion.answerOffline(id), ...helpLines];
      const words = !work && needsCare(id) ? companion.speak(id).split("\n") : await render(text, memories, mood());
      const lines = [words].flat().filter((line) => line !== "");
      if (lines.some((line) => typeof line !== "string")) throw badArgument("render", "lines");
      await companion.sendAsIs(id, lines.join("\n"));
      return [...lines, ...helpLines];
    },
    status: () => ({ ...companion.status(), voice }),
    observe: (text, options) => companion.observe(text, options),
    recall: (query, options) => companion.recall(query, options),
    search: (query, options) => companion.search(query, options),
    searchPage: (query, options) => companion.searchPage(query, options),
    async revise(id, text) {
      checkText(text, "text");
      return companion.revise(id, { text });
    },
    changes: () => companion.changes(),
    undo: (id) => companion.undo(id),
    forget: (id) => companion.forget(id),
    reflect: () => companion.reflect(),
    imports: () => companion.refresh().then(() => companion.imports()),
    digest: (id, wanted = true) => companion.digest(id, Boolean(wanted)),
    undoImport: (id) => companion.undoImport(id),
    agenda: () => companion.agenda(),
    async remind(reminder) {
      return (await operations.remind.run(operations.remind.input.parse(reminder), caller)).entry;
    },
    async skip(id, days = {}) {
      const input = operations.skip.input.parse(isRecord(days) ? { ...days, id: String(id) } : days);
      return (await operations.skip.run(input, caller)).entry;
    },
    async cancel(id) {
      await operations.cancel.run({ id }, caller);
    },
    act: () => companion.change(game_exports.act),
    feel: (event, valence) => companion.change((state, scene) => game_exports.feel(state, event, valence, scene)).then(mood),
    feedback: (kind, action) => companion.change((state, scene) => game_exports.feedback(state, kind, action, scene)),
    grow: () => companion.change(game_exports.grow),
    get mood() {
      return mood();
    },
    close: () => companion.close()
  };
}
async function openCompanion(options = {}) {
  const { persona, model, now = Date.now, warn = emitWarning, ...config } = options;
  if (typeof now !== "function" || !Number.isFinite(now())) throw badArgument("now", "clock");
  if (model !== void 0 && typeof model !== "function") throw badArgument("model", "function");
  const { settings, problems } = readSettings({ ...config, registerCommands: false });
  for (const problem of problems) warn(problem);
  const { render, ...sketch } = typeof persona === "object" && isRecord(persona) ? persona : { render: void 0 };
  if (render !== void 0 && typeof render !== "function") throw badArgument("persona.render", "function");
  const given = isRecord(persona) ? fromSketch(sketch) : persona;
  return characterOf(await open({ settings: () => settings, persona: given, model, now, warn }), render);
}

export {
  characterOf,
  openCompanion
};
