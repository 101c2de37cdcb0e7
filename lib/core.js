import {
  openCompanion
} from "./chunks/LSSHHKXX.js";
import {
  InputError,
  readSignals,
  tidyReply
} from "./chunks/4LILAM5X.js";
export {
  InputError,
  openCompanion,
  readSignals as readMessage,
  tidyReply
};
