// Links to matches, which come in the page's address. One stays there until it has been handed
// over, so it outlasts the reload for an update, and no later reload opens it again.

/** A chat app may have percent-encoded the `=`. */
export const hasLink = () => /^#m[=%]/i.test(location.hash);

export function onLink(open: (link: string) => void): void {
  function take(): void {
    if (!hasLink()) return;
    const link = location.href;
    history.replaceState(history.state, "", location.pathname + location.search);
    open(link);
  }
  window.onhashchange = take;
  take();
}

/** With no core to open it, a link starts the app again, which takes the saves back to this tab. */
export function reloadOnLink(): void {
  window.onhashchange = () => hasLink() && location.reload();
}
