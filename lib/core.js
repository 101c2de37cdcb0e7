import {
  openCompanion
} from "./chunks/BO3SC3W5.js";
import {
  ChoiceNeeded,
  InputError,
  importBytes,
  importFile,
  readSignals,
  tidyReply
} from "./chunks/A5TEYIVL.js";
export {
  ChoiceNeeded,
  InputError,
  importBytes,
  importFile,
  openCompanion,
  readSignals as readMessage,
  tidyReply
};
