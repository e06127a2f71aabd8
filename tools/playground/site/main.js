import { makeCard } from "./cards.js";
import { byId, element, setText } from "./dom.js";
import { download } from "./download.js";
import { keyHolder, shareKeys } from "./keys.js";
import { Stage } from "./stage.js";
import loadTiller from "./tiller.js";
import { Workspace } from "./workspace.js";

const playground = new (await loadTiller({ wasmBinary: await download("tiller.wasm") })).Playground();
const handheld = matchMedia("(pointer: coarse)");

let game = null; // Runs the last profile that was valid.
let cards = [];
let wasLocked = false;

const stage = new Stage((phase, x, y) => game?.touch(phase, x, y));
const workspace = new Workspace({
  load(text, settings) {
    const outcome = playground.load(text, settings);
    if (outcome.errors.length > 0) return outcome;
    game = playground.game();
    layOut();
    return outcome;
  },
  stop() {
    playground.stop();
    game = null;
    cards = [];
    stage.clear();
    for (const id of ["actions", "held", "pads"]) byId(id).replaceChildren();
    for (const id of ["switches", "rumble", "settings", "more"]) byId(id).hidden = true;
    byId("play").className = "";
  },
});

/** Makes the cards and the switches, for a new profile, another player or new bindings. */
function layOut() {
  const profile = game.describe();
  stage.use(profile);
  cards = profile.actions.map((action, index) => makeCard(action, index, game));
  byId("actions").replaceChildren(...cards.map(({ root }) => root));
  const unseen = profile.actionCount - cards.length;
  setText(byId("more"), `${unseen} more actions are not shown.`);
  byId("more").hidden = unseen === 0;

  const switches = [...byId("contexts").children].map((button) => button.textContent);
  // The old buttons stay if they can, as one of them may have the focus or be under a press.
  if (`${switches}` !== `${profile.contexts}`) byId("contexts").replaceChildren(...profile.contexts.map(makeSwitch));
  offer(byId("player"), Array.from({ length: profile.players }, (_, index) => [`Player ${index + 1}`, index + 1]));
  offer(byId("preset"), profile.presets.map((name) => [name ? `Preset: ${name}` : "No preset", name]));
  byId("player").value = profile.player;
  byId("finger").hidden = !profile.takesTouch || handheld.matches;
  byId("switches").hidden = false;
}

function offer(select, choices) {
  select.replaceChildren(...choices.map(([text, value]) => new Option(text, value)));
  select.hidden = choices.length === 1;
}

function makeSwitch(name) {
  const button = element("button", "", name);
  button.title = "Push or pop this context";
  button.addEventListener("click", () => game.setContext(name, button.ariaPressed !== "true"));
  return button;
}

function hintFor(frame) {
  const holder = keyHolder();
  if (holder) return { tone: "urgent", text: `${holder} has the keys. Click or tap the stage to play.` };
  if (!frame.focused) return { tone: "urgent", text: "Click or tap the stage to play." };
  if (frame.locked) return { text: "Escape frees the pointer." };
  const dials = !frame.screenOpen && document.querySelector(".draggable") ? ", or drag a dial or a bar" : "";
  return { text: `Play here${dials}.${handheld.matches ? "" : " Escape, then Tab, leaves the stage."}` };
}

function showHint({ text, tone = "" }) {
  setText(byId("hint"), text);
  byId("hint").className = tone;
}

function show(frame) {
  byId("play").className = frame.screenOpen ? "screen-open" : frame.helpOpen ? "help-open" : "";
  stage.update(frame);
  game.paint();
  cards.forEach((card, index) => card.update(frame.actions[index], frame.seconds));

  for (const button of byId("contexts").children) button.ariaPressed = frame.stack.includes(button.textContent);
  byId("screen").ariaPressed = frame.screenOpen;
  byId("help").ariaPressed = frame.helpOpen;
  byId("finger").ariaPressed = stage.mouseIsFinger;
  byId("help").disabled = byId("preset").disabled = byId("lock").disabled = frame.screenOpen;
  if (byId("preset").value !== frame.preset) byId("preset").value = frame.preset;

  showHint(hintFor(frame));
  setText(byId("spoken"), frame.spoken);
  byId("held").replaceChildren(...frame.held.map((name) => element("kbd", "", name)));
  setText(byId("pads"), frame.pads.join(", ") || "Have a pad? Press one of its buttons.");
  byId("rumble").hidden = frame.pads.length === 0;
  byId("settings").hidden = frame.screenOpen || !(frame.customised || frame.settingsProblems.length > 0);
  setText(byId("settings-note"), ["A player's settings lie over this profile.", ...frame.settingsProblems].join("\n"));

  if (frame.screenOpen || (wasLocked && !frame.locked)) game.lockPointer(false);
  wasLocked = frame.locked;
}

function onAnimationFrame() {
  try {
    if (game) {
      const frame = game.frame();
      // Such a frame is of the bindings before, so the new cards wait for the next.
      if (frame.stale) layOut();
      else show(frame);
    } else {
      showHint({ text: workspace.whyIdle.text, tone: workspace.whyIdle.failed ? "failed" : "" });
    }
  } catch (error) {
    showHint({ text: `The playground has stopped: ${error.message}`, tone: "failed" });
    throw error;
  }
  requestAnimationFrame(onAnimationFrame);
}

/** The stage grows for these, and on a phone it would do so out of sight. */
const onStage = (act) => () => {
  act();
  byId("arena").scrollIntoView({ block: "start" });
};

byId("player").addEventListener("change", ({ target }) => game.showPlayer(Number(target.value)));
byId("preset").addEventListener("change", ({ target }) => game.usePreset(target.value));
for (const [id, act] of Object.entries({
  screen: onStage(() => game.toggleScreen()),
  help: onStage(() => game.cycleHelp()),
  finger: () => stage.switchFinger(),
  lock: () => game.lockPointer(true),
  rumble: () => game.rumble(),
  forget: () => confirm("Throw away the players' settings for this profile?") && workspace.forgetSettings(),
  "to-profile": () => byId("profile").scrollIntoView(),
})) {
  byId(id).addEventListener("click", act);
}

shareKeys();
onAnimationFrame();
