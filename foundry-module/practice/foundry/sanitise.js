/** Markup from documents and dialogs loses scripts, handlers and unknown elements, as in Foundry. */

const DROPPED = new Set(["script", "style", "template", "iframe", "object", "svg", "math"]);
const KEPT = new Set(
  `a abbr article aside b blockquote br button caption code col colgroup dd del details div dl dt em
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label
  legend li mark meter nav ol optgroup option output p pre progress s section select small span
  strong sub summary sup table tbody td textarea tfoot th thead time tr u ul`.split(/\s+/),
);

/** @param {string} html */
export function sanitise(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (DROPPED.has(element.localName)) element.remove();
    else if (!KEPT.has(element.localName)) element.replaceWith(...element.childNodes);
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^javascript:/i.test(value.replace(/[^!-~]/g, "")))
        element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}
