// Asks for the version of what is shown, and swaps the page in place when that changes.

const PAUSE_MS = 100;

async function refresh() {
  const version = await (await fetch("/version" + location.search)).text();
  if (version === document.body.dataset.version) return;
  const reply = await fetch(location.href);
  if (!reply.ok) return location.assign("/");
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  const scrolled = scrollY;
  document.title = fresh.title;
  document.body = document.adoptNode(fresh.body);
  scrollTo(0, scrolled);
}

async function watch() {
  let stopped = false;
  await refresh().catch(() => (stopped = true));
  document.documentElement.classList.toggle("is-stopped", stopped);
  setTimeout(watch, stopped ? 2000 : PAUSE_MS);
}

document.addEventListener("change", (event) => event.target.form.submit());
watch();
