/** Everything that the page can say in a language. */
export async function wordsOf(language) {
  const part = (name) => import(`../../../ui/src/words/catalogues/${language}-${name}.ts`);
  return { ...(await part("menu")).default, ...(await part("rest")).default };
}
