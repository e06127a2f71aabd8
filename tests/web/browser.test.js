// What only a browser does. Input is Chromium's own, except where it says that a script makes up the events: those
// are sequences that other systems and browsers are known to send.

import "./browser/keys.js";
import "./browser/claims.js";
import "./browser/pointer.js";
import "./browser/focus.js";
import "./browser/pads.js";
import "./browser/sensors.js";
