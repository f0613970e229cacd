// Runs before the page's own script. `rig` counts and times the game's frames, and evaluates Python.
// With the pygbag build, loader.js supplies `step` and `python`.

window.rig = {
  frames: 0,
  frameTimes: null, // set it to an array to have the milliseconds of each frame added to it
  gestureTime: 0, // which counts towards the frame that follows
  milestones: {},

  turn() {
    const began = performance.now();
    const goesOn = rig.step();
    rig.frameTimes?.push(performance.now() - began + rig.gestureTime);
    rig.gestureTime = 0;
    rig.frames += 1;
    return goesOn;
  },

  evaluate(expression) {
    const python = rig.python ?? slant.python;
    if (!rig.names) python.runPython(PROBE, { globals: (rig.names = python.toPy({})) });
    return rig.names.get("evaluate")(expression);
  },
};

function watch(slant) {
  const { connect, reveal } = slant;
  Object.defineProperty(slant, "turn", { get: () => rig.turn, set: (step) => (rig.step = step) });
  slant.reveal = () => ((rig.milestones.playable = performance.now()), reveal());
  slant.connect = (listener) => {
    rig.milestones.imported = performance.now();
    connect((moment) => {
      const began = performance.now();
      listener(moment);
      rig.gestureTime += performance.now() - began;
    });
  };
  Object.defineProperty(window, "slant", { value: slant });
}

if (!window.slant) Object.defineProperty(window, "slant", { configurable: true, set: watch });
