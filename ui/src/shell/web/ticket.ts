// How the page stops a search. A searching worker hears no message, and a static host allows no
// shared memory. But the worker can look up a blob's address, which the page can revoke.

export const issueTicket = () => URL.createObjectURL(new Blob());

export const revokeTicket = (ticket: string) => URL.revokeObjectURL(ticket);

/** It waits a millisecond or so for the browser. */
export function isValid(ticket: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", ticket, false);
  try {
    request.send();
    return true;
  } catch {
    return false;
  }
}
