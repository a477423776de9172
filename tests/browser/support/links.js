// Links that the app wrote for one match, `game("x")`. X has the first of the tour's long names,
// and O has none.

export const LINKS = {
  first: "#m=14hdOjjZlfofr881Bgz4fl82b6iOVYEPM04R7akBpWTVhG2gZ24GfcD",
  move21: "#m=1oCfnO78SEYPkETMkLfi4F2ulx22GKchgd8unZCEZb55r092a38Am1fpbpX0zrXep",
  /** Move 21 is 6-1, and not 6-4. */
  fork: "#m=11vRSoa2vFKOoTBNrTopVl9mB0i7ya9",
  /** From O, and X can win. */
  lastButOne: "#m=125Nq5hXkNt9hoCdBCh0cTNxrAzG55LXVijQlkvCi5tXa6seka2uel15YG7p3zfBEzI3q6mh6",
  last: "#m=1SnYEmhh9iUN0Cbm6DPvosOS5L8pJ6kAkd1gYL6yy5jFK6Jc2o7C5EzqCsR6S8oozcl4FxZ1r",
};

export const CUT = LINKS.move21.slice(0, -3);

/** The link in what is copied or shared, which is under a line that says what it is. */
export const linkIn = (message) => /^.+\n(\S+#m=\w+)$/.exec(message)[1];

/** Hands a link to the app that is running, as its system or its browser would. */
export function follow(app, link) {
  if (app.platform) return app.openLink(`sttt://match${link}`);
  return app.page.evaluate((hash) => Object.assign(location, { hash }).hash, link);
}
