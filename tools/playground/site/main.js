import { makeCard } from "./cards.js";
import { byId, element, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { Stage } from "./stage.js";
import loadTiller from "./tiller.js";

const PAUSE_IN_TYPING_MS = 250;

const playground = new (await loadTiller()).Playground();
const stage = new Stage();
const editor = new Editor(onEdit);
const examples = Object.fromEntries(
  await Promise.all(
    [...byId("example").options].map(async ({ value }) => [value, await (await fetch(`profiles/${value}.toml`)).text()]),
  ),
);

let game = null; // Runs the last profile that was valid.
let cards = [];
let pendingLoad;
let wasLocked = false;

// Each example keeps the visitor's changes, across reloads too unless the browser refuses to store them.
const drafts = {};
const draftKey = () => `tiller-playground/${byId("example").value}`;

function saveDraft(text) {
  drafts[draftKey()] = text;
  try {
    if (text === null) localStorage.removeItem(draftKey());
    else localStorage.setItem(draftKey(), text);
  } catch {}
}

function storedDraft() {
  try {
    return localStorage.getItem(draftKey());
  } catch {
    return null;
  }
}

function openExample() {
  editor.text = drafts[draftKey()] ?? storedDraft() ?? examples[byId("example").value];
  load();
}

function onEdit() {
  saveDraft(editor.text);
  clearTimeout(pendingLoad);
  pendingLoad = setTimeout(load, PAUSE_IN_TYPING_MS);
}

function load() {
  clearTimeout(pendingLoad);
  const outcome = playground.load(editor.text);
  const errors = outcome.errors.length;
  editor.showProblems(outcome);
  if (errors === 0) start();
  const fallback = game ? ". The last valid profile is still running." : "";
  setText(byId("status"), errors === 0 ? "Valid" : `${errors} ${errors === 1 ? "error" : "errors"}${fallback}`);
  byId("status").classList.toggle("failed", errors > 0);
  byId("reset").disabled = editor.text === examples[byId("example").value];
}

function start() {
  game = playground.game();
  const profile = game.describe();
  stage.use(profile);
  cards = profile.actions.map((action, index) => makeCard(action, index, game));
  byId("actions").replaceChildren(...cards.map(({ root }) => root));
  const unseen = profile.actionCount - cards.length;
  setText(byId("more"), unseen > 0 ? `${unseen} more actions are not shown.` : "");

  byId("contexts").replaceChildren(...profile.contexts.map(makeContextSwitch));
  const seats = Array.from({ length: profile.players }, (_, index) => new Option(`Player ${index + 1}`, index + 1));
  byId("player").replaceChildren(...seats);
  byId("player").hidden = seats.length === 1;
}

function makeContextSwitch(name, index) {
  const button = element("button", "", name);
  button.title = "Push or pop this context";
  onClick(button, () => game.setContext(index, button.getAttribute("aria-pressed") !== "true"));
  return button;
}

/** After a click with the mouse, the keys go back to the game. */
function onClick(button, act) {
  button.addEventListener("click", (event) => {
    act();
    if (event.detail > 0) button.blur();
  });
}

function hintFor(frame) {
  if (!frame.focused) return { urgent: true, text: "Click or tap here to play." };
  if (!frame.joined) return { urgent: true, text: "Press a button to take this seat." };
  if (frame.locked) return { text: "Escape frees the pointer." };
  return { text: document.querySelector(".draggable") ? "Play here, or drag a dial as a stick." : "Play here." };
}

function show(frame) {
  stage.update(frame);
  cards.forEach((card, index) => card.update(frame.actions[index], frame.seconds));
  [...byId("contexts").children].forEach((button, index) =>
    button.setAttribute("aria-pressed", frame.stack.includes(index)),
  );

  const { text, urgent = false } = hintFor(frame);
  setText(byId("hint"), text);
  byId("hint").classList.toggle("urgent", urgent);
  byId("held").replaceChildren(...frame.held.map((name) => element("kbd", "", name)));
  setText(byId("pads"), frame.pads.join(", ") || "Have a pad? Press one of its buttons.");
  byId("rumble").hidden = frame.pads.length === 0;

  if (wasLocked && !frame.locked) game.lockPointer(false);
  wasLocked = frame.locked;
}

function onAnimationFrame() {
  if (game) show(game.frame());
  else setText(byId("hint"), "Mend the profile to play.");
  requestAnimationFrame(onAnimationFrame);
}

byId("example").addEventListener("change", (event) => {
  openExample();
  if (byId("example").matches(":hover")) event.target.blur();
});
byId("player").addEventListener("change", (event) => game.showPlayer(Number(event.target.value)));
onClick(byId("lock"), () => game?.lockPointer(true));
onClick(byId("rumble"), () => game.rumble());
onClick(byId("reset"), () => {
  if (!confirm("Throw away your changes to this example?")) return;
  saveDraft(null);
  openExample();
});
// Whatever the profile binds, someone who has tabbed to a button can press it and tab on.
document.addEventListener("keydown", (event) => {
  if (event.target.matches("button, a")) event.stopPropagation();
});

openExample();
onAnimationFrame();
