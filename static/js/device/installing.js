// Starts the service worker, and offers to install where a page has a button for it and the browser can.

// Browsers have service workers only over HTTPS and on localhost, and a private window may refuse one.
export const registered = Promise.resolve(navigator.serviceWorker?.register("/service-worker.js")).catch(() => null);

const button = document.getElementById("install");
if (button) {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      offer.prompt();
    };
  });
}
