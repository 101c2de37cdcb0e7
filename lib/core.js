import {
  openCompanion
} from "./chunks/YTY6EFII.js";
import {
  ChoiceNeeded,
  InputError,
  importBytes,
  importFile,
  readSignals,
  tidyReply
} from "./chunks/V76J4DYD.js";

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
