// Runs the program in this very process, so that a signal sent to npm reaches the game.
import "./set-up.js";

await import(new URL("../dist/server/lib/builazoo.js", import.meta.url).href);
