import {
  openCompanion
} from "./chunks/7JH7EDFV.js";
import {
  ChoiceNeeded,
  InputError,
  importBytes,
  importFile,
  readSignals,
  tidyReply
} from "./chunks/3MNGFQAF.js";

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
