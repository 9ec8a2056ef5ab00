// The service worker: shows pushed news, and opens its table on a tap. It caches nothing.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @typedef {{ title: string, body: string, lang: string, path: string }} News */

worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.tag));
});

/**
 * One notification a table: a later one replaces it.
 * @param {News} news
 */
async function show({ title, body, lang, path }) {
  const isWatching = (await windowsAt(path)).some((window) => window.focused);
  const options = { body, lang, tag: path, icon: '/icons/192.png', badge: '/icons/badge.png', renotify: !isWatching };
  // Browsers end the subscription of a site that shows nothing, so even a watcher's is shown before it is closed.
  await worker.registration.showNotification(title, { ...options, silent: isWatching });
  if (isWatching) {
    for (const shown of await worker.registration.getNotifications({ tag: path })) shown.close();
  }
}

/** @param {string} path */
async function goTo(path) {
  const [open] = await windowsAt(path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

/** @param {string} path */
async function windowsAt(path) {
  const windows = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.filter((window) => new URL(window.url).pathname === path);
}
