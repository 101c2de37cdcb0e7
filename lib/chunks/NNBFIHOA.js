import {
  DEFAULT_CHAT,
  checkText,
  daysIn,
  daysShape,
  emitWarning,
  findOwed,
  fromSketch,
  game_exports,
  helpLine,
  isRecord,
  numberOf,
  open,
  readSettings,
  refusal,
  refusesContent,
  reminderShape,
  reminding
} from "./AYKDSDEM.js";

// src/companion/library.ts
var RENDER_MEMORIES = 3;
function characterOf(companion, render) {
  const ownVoice = render ? "custom" : "offline";
  let voice = ownVoice;
  const unshown = /* @__PURE__ */ new Map();
  const take = (chat = DEFAULT_CHAT) => unshown.get(chat)?.splice(0) ?? [];
  async function glance(chat) {
    const notices = (await companion.glance(chat))?.notices ?? [];
    if (notices.length > 0) unshown.set(chat, [...take(chat), ...notices]);
  }
  const chatOwed = (id) => findOwed(companion.state.chats, id)?.chat.id;
  const mood = () => companion.status().mood;
  async function rendered(text, say, options) {
    const memories = companion.recall(text, { k: RENDER_MEMORIES });
    const { id, work } = await companion.accept(text, { ...options, oneShot: true, byRule: true });
    await companion.compose(id);
    const words = companion.needsCare(id) && !work ? companion.speak(id).split("\n") : await say(text, memories, mood());
    const lines = [words].flat().filter((line) => line !== "");
    if (lines.some((line) => typeof line !== "string")) throw refusal("render", "lines");
    await companion.sendAsIs(id, lines.join("\n"));
    return lines;
  }
  return {
    async receive(text, { chat, zone } = {}) {
      const receipt = await companion.receive(text, { chat, zone });
      return { ...receipt, notices: [...take(chat), ...receipt.notices] };
    },
    async compose(id) {
      const chat = companion.owed().find((debt) => debt.id === id && debt.kind === "reply")?.chat;
      if (chat !== void 0) await glance(chat);
      return companion.compose(id);
    },
    async replied(id, text) {
      voice = "model";
      const chat = chatOwed(id);
      const verdict = await companion.replied(id, text);
      const notices = [...verdict.retry || !chat ? [] : take(chat), ...verdict.notices ?? []];
      return notices.length > 0 ? { ...verdict, notices } : verdict;
    },
    async owed() {
      await companion.refresh();
      void companion.reflectIfDue();
      await companion.reachOut();
      for (const { chat } of companion.unread()) await glance(chat);
      return companion.owed();
    },
    async failed(id, cause) {
      const line = companion.plainLine(id);
      const waiting = take(chatOwed(id) ?? "");
      if (line) return [...(await companion.sendAsIs(id, line)).bubbles, ...waiting];
      if (refusesContent(String(cause)) && companion.owed().some((debt) => debt.id === id && debt.kind === "reply")) {
        const { bubbles, notices = [] } = await companion.refused(id);
        return [...bubbles, ...waiting, ...notices];
      }
      await companion.failed(id, cause === void 0 ? cause : String(cause));
      return waiting;
    },
    stop: (chat = DEFAULT_CHAT) => companion.stop(chat),
    wake: () => companion.wake(),
    redo: (chat = DEFAULT_CHAT) => companion.redo(chat),
    async chat(text, { chat, zone } = {}) {
      voice = ownVoice;
      const { reading, notices } = companion.read(text, { chat, zone });
      const options = { chat, zone, reading };
      const lines = await (render ? rendered(text, render, options) : companion.chat(text, options));
      return [...lines, ...notices.filter((notice) => notice === helpLine(companion.scene()))];
    },
    status: () => ({ ...companion.status(), voice }),
    observe: (text, options) => companion.observe(text, options),
    recall: (query, options) => companion.recall(query, options),
    async revise(id, text) {
      checkText(text, "text");
      return companion.revise(id, { text });
    },
    changes: () => companion.changes(),
    undo: (id) => companion.undo(id),
    forget: (id) => companion.forget(id),
    reflect: () => companion.reflect(),
    agenda: () => companion.agenda(),
    async remind(reminder) {
      return (await companion.changeAgenda(reminding(reminderShape.parse(reminder)), "library")).entry;
    },
    async skip(id, days = {}) {
      const change = { op: "skip", id: numberOf(id), days: daysIn(daysShape.parse(days)) };
      return (await companion.changeAgenda(change, "library")).entry;
    },
    async cancel(id) {
      await companion.changeAgenda({ op: "cancel", id: numberOf(id) }, "library");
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
  if (typeof now !== "function" || !Number.isFinite(now())) throw refusal("now", "clock");
  if (model !== void 0 && typeof model !== "function") throw refusal("model", "function");
  const { settings, problems } = readSettings({ ...config, registerCommands: false });
  for (const problem of problems) warn(problem);
  const { render, ...sketch } = typeof persona === "object" && isRecord(persona) ? persona : { render: void 0 };
  if (render !== void 0 && typeof render !== "function") throw refusal("persona.render", "function");
  const given = isRecord(persona) ? fromSketch(sketch) : persona;
  return characterOf(await open({ settings: () => settings, persona: given, model, now, warn }), render);
}

export {
  characterOf,
  openCompanion
};
