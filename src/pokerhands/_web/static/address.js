// Writing the address. Browsers drop or refuse writes that come too often, as a long drag's do.

const MOST = { writes: 40, milliseconds: 30_000 }; // Safari allows 100 in that time
const WAIT = 600; // milliseconds, once that is passed

let times = [];
let unwritten;
let timer;

/** Returns whether the address is another than before. */
export function writeAddress(address, isNewStep) {
  if (address === (unwritten?.address ?? location.hash)) return false;
  unwritten = { address, isNewStep: isNewStep || unwritten?.isNewStep };
  times = times.filter((time) => performance.now() - time < MOST.milliseconds);
  if (times.length < MOST.writes) write();
  else timer ??= setTimeout(write, WAIT);
  return true;
}

export function forgetUnwritten() {
  clearTimeout(timer);
  timer = unwritten = undefined;
}

function write() {
  history[unwritten.isNewStep ? "pushState" : "replaceState"]({}, "", unwritten.address);
  times.push(performance.now());
  forgetUnwritten();
}
