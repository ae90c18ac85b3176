// Finding an SKC. Only its own code, or a size's, opens one: a near miss is offered, never opened.
const MATCHES_AT_ONCE = 200;
const bySize = new Map(lists.products.flatMap((product) => (product.skus ?? []).map((sku) => [sku, product])));
const withCode = (code) => products.get(code) ?? bySize.get(code);
let searchTexts;

function matching(query) {
  searchTexts ??= lists.products.map(({ skc, skus, name, subcategory }) =>
    fold([skc, name, label(subcategory, "subcategory"), ...(skus ?? [])].join(" ")),
  );
  const [matches, wanted] = [matcher(query), fold(query)];
  const nearness = ({ skc }) => (skc === query.trim() ? 2 : fold(skc) === wanted ? 1 : 0);
  const found = lists.products.filter((_, index) => matches(searchTexts[index]));
  return [2, 1, 0].flatMap((level) => found.filter((product) => nearness(product) === level));
}

function showMatches(found, from = 0) {
  const box = byId("matches");
  for (const { skc, name } of found.slice(from, from + MATCHES_AT_ONCE)) {
    const button = element("button", element("b", skc), " ", name);
    button.value = skc;
    button.onclick = () => {
      byId("skcs").classList.remove("searching");
      choose({ skc }, box);
      markChosenMatch();
    };
    box.append(button);
  }
  const rest = found.length - from - MATCHES_AT_ONCE;
  if (rest > 0) {
    const more = box.appendChild(styled("button", "more-matches", say("more_matches", { n: whole(rest) })));
    more.onclick = () => {
      more.remove();
      showMatches(found, from + MATCHES_AT_ONCE);
    };
  }
  markChosenMatch();
}

function markChosenMatch() {
  const open = !byId("skcs").classList.contains("searching") && withCode(choices().get("skc"))?.skc;
  for (const button of byId("matches").children) button.ariaPressed = button.value === open;
}

function setUpSearch() {
  const input = byId("search");
  input.oninput = () => {
    const [query, exact] = [input.value.trim(), withCode(input.value.trim())];
    const found = query ? matching(query) : [];
    byId("skcs").classList.toggle("searching", Boolean(query && !exact));
    byId("match-count").textContent = query && (found.length ? say("match_count", { count: found.length, n: whole(found.length) }) : words.no_match);
    if (exact) choose({ skc: exact.skc }, input);
    byId("matches").replaceChildren();
    showMatches(found);
  };
  input.onkeydown = (event) => {
    if (event.key === "Enter" && byId("matches").children.length === 1) byId("matches").firstChild.click();
  };
  follow(["skc"], (code) => {
    byId("skcs").classList.remove("searching");
    showProduct(code ?? lists.products[0].skc, withCode(code ?? lists.products[0].skc));
    markChosenMatch();
  });
  // A link to the SKC that is already chosen must still bring it back from behind a search.
  addEventListener("click", (event) => {
    if (!event.target.closest?.("a[href*='skc=']")) return;
    input.value = "";
    input.oninput();
  });
}

if (byId("skcs")) setUpSearch();
