// The page's address. pygbag reads it as a command line: it would fetch and run a script that a
// link names, and it stops at a quote or a stray %. So until Python has started, anything but a
// plain puzzle link is kept in the history entry instead, where a reload still finds it.

const PLAIN_ADDRESS = /^(#(daily|kiosk|\d+x\d+:\w*))?$/;

const address = {
  pythonHasStarted: false,

  page: () => location.href.split(/[?#]/)[0],

  ending: () => location.search + location.hash || history.state?.ending || "",

  fragment: () => address.ending().split("#").slice(1).join("#"),

  hideFromLoader() {
    const ending = address.ending();
    if (!address.pythonHasStarted && !PLAIN_ADDRESS.test(ending)) {
      history.replaceState({ ending }, "", address.page());
    }
  },

  restore() {
    address.pythonHasStarted = true;
    history.replaceState(null, "", address.page() + address.ending());
  },

  forgetFragment() {
    if (location.hash) history.replaceState(null, "", address.page() + location.search);
  },
};

address.hideFromLoader();
addEventListener("hashchange", address.hideFromLoader);
