// Runs in the page. Chromium cannot be given a pad, so this stands in for the Gamepad API.

window.pads = [null, null, null, null];
window.motorCalls = [];

window.plug = (slot, description = {}) => {
  const {
    id = "Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 02fd)",
    mapping = "standard",
    axes = [0, 0, 0, 0],
    buttons = 17,
    motors = true,
  } = description;
  const vibrationActuator = {
    effects: ["dual-rumble", "trigger-rumble"],
    playEffect: async (type, effect) => motorCalls.push({ slot, type, ...effect }),
    reset: async () => motorCalls.push({ slot, type: "reset" }),
  };
  pads[slot] = { id, mapping, axes, values: Array(buttons).fill(0), vibrationActuator: motors ? vibrationActuator : null };
};

navigator.getGamepads = () =>
  pads.map(
    (pad, index) =>
      pad && {
        ...pad,
        index,
        connected: true,
        axes: [...pad.axes],
        buttons: pad.values.map((value) => ({ value, pressed: value > 0.12 })),
      },
  );
