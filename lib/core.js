import {
  openCompanion
} from "./chunks/NNBFIHOA.js";
import {
  InputError,
  readSignals,
  tidyReply
} from "./chunks/AYKDSDEM.js";
export {
  InputError,
  openCompanion,
  readSignals as readMessage,
  tidyReply
};
