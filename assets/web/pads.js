// Gamepads send no events, so they are looked at once a frame.

const STICK_STEPS = 10; // finer movements are not passed on
const HAT_AXIS = 9; // Chrome's place for the hat of a pad that it does not know
const HAT_BUTTONS = [[12], [12, 15], [15], [13, 15], [13], [13, 14], [14], [12, 14]]; // clockwise

const pads = {
  known: new Map(), // by the browser's index
  plugged: 0, // an index is used again, so each pad is named by this count

  // Lists of ["plug" | "button" | "axis", pad, which, value].
  changes() {
    const changes = [];
    const present = pads.present();
    for (const [index, { name }] of pads.known) {
      if (present.some((pad) => pad.index === index)) continue;
      pads.known.delete(index);
      changes.push(["plug", name, 0, false]);
    }
    for (const pad of present) {
      if (!pads.known.has(pad.index)) {
        pads.known.set(pad.index, { name: pads.plugged, button: [], axis: [] });
        changes.push(["plug", pads.plugged++, 0, true]);
      }
      const before = pads.known.get(pad.index);
      for (const [part, values] of Object.entries(pads.stateOf(pad))) {
        values.forEach((value, which) => {
          if (value !== (before[part][which] ?? 0)) changes.push([part, before.name, which, value]);
        });
        before[part] = values;
      }
    }
    return changes;
  },

  present() {
    try {
      return [...navigator.getGamepads()].filter((pad) => pad?.connected);
    } catch {
      return []; // plain http, or a frame that is not allowed them
    }
  },

  stateOf({ buttons, axes, mapping }) {
    const button = Array.from({ length: 16 }, (_, which) => Number(buttons[which]?.pressed ?? 0));
    // A hat goes from -1 to 1 in eight steps, and rests above that. It reads 0 until it is touched.
    if (mapping !== "standard" && axes[HAT_AXIS]) {
      for (const which of HAT_BUTTONS[Math.round((axes[HAT_AXIS] + 1) * 3.5)] ?? []) button[which] = 1;
    }
    return { button, axis: axes.slice(0, 2).map((tilt) => Math.round(tilt * STICK_STEPS) / STICK_STEPS) };
  },
};
