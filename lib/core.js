import {
  openCompanion
} from "./chunks/2RR26V3T.js";
import {
  ChoiceNeeded,
  InputError,
  importBytes,
  importFile,
  readSignals,
  tidyReply
} from "./chunks/V5OD4HLO.js";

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
