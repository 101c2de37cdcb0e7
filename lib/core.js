import {
  openCompanion
} from "./chunks/KR4E3XNW.js";
import {
  InputError,
  readSignals,
  tidyReply
} from "./chunks/CVEMBXBP.js";
export {
  InputError,
  openCompanion,
  readSignals as readMessage,
  tidyReply
};
