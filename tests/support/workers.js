// Reaching into the web app's workers.

/** Runs `script` in each `model` or `thinker` worker, or in both for `*`, before its own code. */
export function beforeWorker(page, name, script) {
  return page.context().route(`**/${name}.worker*`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${script})();${await response.text()}` });
  });
}
