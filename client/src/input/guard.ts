import { keepFocus } from "./keep-focus.ts";
import { ignoreSecondKeys } from "./second-key.ts";
import { ignoreSecondTaps } from "./second-tap.ts";

// Importing this makes a double press do no more than a single one, and keeps the focus from being lost,
// on every control of the page.
ignoreSecondTaps();
ignoreSecondKeys();
keepFocus();
