// The live region. All that one press brings about is read out in turn; the next press starts afresh.

const MOST_SENTENCES = 8;

const speech = {
  isStale: false,

  // A new node each time, so that the same sentence twice is read out twice.
  say(text) {
    const region = element("spoken");
    if (speech.isStale) region.replaceChildren();
    speech.isStale = false;
    region.append(Object.assign(document.createElement("p"), { textContent: text }));
    while (region.children.length > MOST_SENTENCES) region.firstChild.remove();
  },

  startAfresh() {
    speech.isStale = true;
  },
};

for (const type of ["keydown", "pointerdown"]) addEventListener(type, speech.startAfresh, true);
