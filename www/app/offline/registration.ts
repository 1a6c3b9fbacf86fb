// The page's side of working offline: it installs the service worker, and chooses the moment for an update.

export const WORKER_FILE = "service-worker.js";
/** A new version that has not answered by then is left for the next visit. */
const TAKE_OVER_MS = 3000;

/** Gives nothing where the browser should keep no copy of the site. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A copy would outlive our own local server, at an address that other programs use too.
  const isLocalServer = visit?.serverTiming?.some(({ name }) => name === "pathscope-local");
  const isBuiltSite = import.meta.env.MODE === "production";
  try {
    return isBuiltSite && !isLocalServer && window === top ? navigator.serviceWorker : undefined;
  } catch {
    // The browser blocks storage.
    return undefined;
  }
}

const workers = serviceWorkers();

/** Call this before the user can do any work. If a new version is ready and no other tab is open, the page reloads into it. */
export async function switchToNewVersion(): Promise<void> {
  if (!workers?.controller) return;
  workers.addEventListener("controllerchange", () => location.reload());
  const waiting = (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  await new Promise<void>((goOn) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isTakingOver }) => isTakingOver || goOn();
    waiting.postMessage("take-over", [port2]);
    setTimeout(goOn, TAKE_OVER_MS);
  });
}

/** Python may have been fetched before the service worker was there to keep it. */
function keepPython(worker: ServiceWorker | null): void {
  new PerformanceObserver((requests) => {
    const urlsToCache = requests.getEntries().flatMap(({ name }) => (/\/pyodide-[^/]+\/[^/]+$/.test(name) ? name : []));
    if (urlsToCache.length > 0) worker?.postMessage({ type: "CACHE_URLS", payload: { urlsToCache } });
  }).observe({ type: "resource", buffered: true });
}

export async function keepOffline(onNewVersion: () => void): Promise<void> {
  // Where the browser refuses a service worker, the app still works online.
  const registration = await workers?.register(WORKER_FILE).catch(() => undefined);
  if (!workers || !registration) return;
  const report = (): unknown => registration.waiting && registration.active && onNewVersion();
  const watch = (): void => registration.installing?.addEventListener("statechange", report);
  registration.addEventListener("updatefound", watch);
  watch();
  report();
  if (!workers.controller) keepPython((await workers.ready).active);
}
