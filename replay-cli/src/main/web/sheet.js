// The script of a page that has no run to play.
import { bindCopying } from "./copying.js";
import { followTheme } from "./theme.js";

followTheme();
bindCopying();
