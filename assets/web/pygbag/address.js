// pygbag reads the page's address as a command line: it would fetch and run a script that a link
// names, and it stops at a quote or a stray %. So until Python has started, anything but a plain
// puzzle link is kept in the history entry instead, where a reload still finds it.

const PLAIN_ADDRESS = /^(#(daily|kiosk|\d+x\d+:\w*))?$/;

function hideAddress() {
  const ending = location.search + location.hash;
  if (PLAIN_ADDRESS.test(ending)) return;
  if (!kiosk.on) trail.ending = ending;
  history.replaceState({ ...history.state, ending }, "", trail.page());
}

function stopHidingAddress() {
  removeEventListener("hashchange", hideAddress);
}

hideAddress();
addEventListener("hashchange", hideAddress);
