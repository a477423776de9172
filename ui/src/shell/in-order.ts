/** A queue in which each task waits for the one before, whether or not that failed. */
export function inOrder(onError: (error: unknown) => void): (task: () => Promise<unknown>) => void {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    last = last.then(task).catch(onError);
  };
}
