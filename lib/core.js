import {
  openCompanion
} from "./chunks/3V7VJSZJ.js";
import {
  ChoiceNeeded,
  InputError,
  importBytes,
  importFile,
  readSignals,
  tidyReply
} from "./chunks/ZK3WNFNA.js";

// src/core.ts
var importFile2 = importFile;
var importBytes2 = importBytes;
export {
  ChoiceNeeded,
  InputError,
  importBytes2 as importBytes,
  importFile2 as importFile,
  openCompanion,
  readSignals as readMessage,
  tidyReply
};
