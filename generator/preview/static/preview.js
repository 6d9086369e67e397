// The address says what to show. Controls only change the address, and `refresh` then brings the
// page into line with it and with the files.

const PAUSE_MS = 100;
const STOPPED_PAUSE_MS = 2000;

const state = document.documentElement.classList;
const all = (selector, page = document) => [...page.querySelectorAll(selector)];
const query = () => new URLSearchParams(location.search);

// It is false from a change of address until the new page is in place.
let fitsAddress = true;
// Counts what the user has asked for, so that an answer to an older question can be dropped.
let asked = 0;

function go(key, value) {
  const next = query();
  value ? next.set(key, value) : next.delete(key);
  history.scrollRestoration = "manual"; // Back changes the controls, and not the reader's place
  history.pushState(null, "", "?" + next);
  followAddress();
}

// Until the new page arrives, nothing that belongs to another address can be taken for it.
function followAddress() {
  asked++;
  fitsAddress = false;
  for (const select of all("select:enabled")) {
    const value = query().get(select.name) ?? select.options[0].value;
    for (const option of select.options) {
      option.selected = option.defaultSelected = option.value === value;
    }
  }
  document.getElementById("download")?.setAttribute("href", "#");
  const copy = query().get("copy") ?? "referee";
  state.toggle("is-other-copy", document.querySelector("main").dataset.copy !== copy);
  state.remove("is-waiting");
  state.add("is-rebuilding");
}

// Fetches the pictures that will be in sight, so that the pages do not blink.
function loadPictures(fresh) {
  const pictures = all("main img", fresh);
  const inSight = all("main img").flatMap((old, index) => {
    const box = old.getBoundingClientRect();
    return box.bottom > 0 && box.top < innerHeight ? pictures.slice(index, index + 1) : [];
  });
  return Promise.allSettled(inSight.map(({ attributes }) =>
    Object.assign(new Image(), { src: attributes.src.value }).decode()));
}

function show(fresh) {
  const parts = all("[data-part]"), freshParts = all("[data-part]", fresh);
  if (parts.length !== freshParts.length) return location.reload();
  const pageHeight = () => document.querySelector("main img")?.getAttribute("height");
  const length = () => document.querySelector("main").offsetHeight;
  const before = { scrollY, length: length(), pageHeight: pageHeight(), focus: document.activeElement };

  parts.forEach((part, i) => part.isEqualNode(freshParts[i]) || part.replaceWith(freshParts[i]));
  document.title = fresh.title;
  Object.assign(document.body.dataset, fresh.body.dataset);
  state.remove("is-other-copy");
  adoptAddress();

  // On other paper the same words are on another page, but about as far through the whole.
  scrollTo(0, before.scrollY * (pageHeight() === before.pageHeight ? 1 : length() / before.length));
  if (!before.focus.isConnected) {
    const same = document.getElementById(before.focus.id) ?? document.getElementById("roll");
    same?.focus({ preventScroll: true });
  }
}

// The server has the last word on the address: it drops a seed that the files have taken over.
function adoptAddress() {
  history.replaceState(null, "", document.body.dataset.address);
  fitsAddress = true;
}

async function refresh() {
  const question = asked;
  const isSame = fitsAddress &&
    document.body.dataset.version === await (await fetch(`/version?${query()}&at-once=1`)).text();
  if (question !== asked) return;
  if (!isSame) {
    state.add("is-rebuilding");
    const reply = await fetch(location.href);
    if (reply.status === 404) return location.assign("/");
    const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
    await loadPictures(fresh);
    if (question === asked) show(fresh);
    return; // a file may have been saved again meanwhile, so only the next look can tell
  }
  const href = document.querySelector("a.download")?.href;
  if (href && state.contains("is-waiting")) {
    Object.assign(document.createElement("a"), { href, download: "" }).click();
  }
  state.remove("is-rebuilding", "is-waiting");
}

async function watch() {
  const isStopped = await refresh().then(() => false, () => true);
  state.toggle("is-stopped", isStopped);
  if (isStopped) state.remove("is-waiting");
  setTimeout(watch, isStopped ? STOPPED_PAUSE_MS : PAUSE_MS);
}

const actions = {
  "roll": () => go("seed", 100000 + Math.floor(Math.random() * 900000)),
  "own-seed": () => go("seed", null),
  "download": () => {
    asked++; // a look that began before the click may have missed a save
    state.add("is-waiting");
  },
};

addEventListener("click", (event) => {
  if (!Object.hasOwn(actions, event.target.id)) return;
  event.preventDefault();
  actions[event.target.id]();
});
addEventListener("change", ({ target }) => go(target.name, target.value));
addEventListener("popstate", followAddress);
addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
adoptAddress();
watch();
