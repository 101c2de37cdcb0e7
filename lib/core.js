import {
  openCompanion
} from "./chunks/WBVJZPOU.js";
import {
  ChoiceNeeded,
  InputError,
  importBytes,
  importFile,
  readSignals,
  tidyReply
} from "./chunks/5FHM4I3W.js";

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
