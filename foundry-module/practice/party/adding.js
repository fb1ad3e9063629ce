/** The window in which a GM brings creatures to the table: their own exports, or ready ones. */

import { SIZES } from "../d35e/template.js";
import { CREATURES } from "../encounter/creatures.js";
import { EXTRAS } from "../encounter/extras.js";
import { ApplicationV2 } from "../foundry/applications.js";
import { CONST } from "../foundry/constants.js";
import { viewedScene } from "../foundry/documents/scene.js";
import { createDocuments } from "../foundry/documents/writes.js";
import { cornerAt, sizeOn } from "../foundry/grid.js";
import { button, h, inputOf, signed } from "../ui/dom.js";
import { readExport } from "./export.js";

/** @import { Scene } from "../foundry/documents/scene.js" */
/** @import { Data } from "../foundry/utils.js" */

const LARGEST_FILE_MB = 32;
const [FRIENDLY, HOSTILE] = [1, -1];
const SIDES = [
  ["", "Characters join the party, and NPCs oppose it"],
  [FRIENDLY, "The party"],
  [HOSTILE, "Its foes"],
];
const LIMITS =
  "A sheet keeps the totals in its file, and Overbear reads all of it. But this table is not " +
  "D35E: changing armor or gear here alters no total, a buff counts only if it is a plain " +
  "number, and an attack rolled from the sheet is rough. Files stay on this computer.";

export class AddingWindow extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "add-creature",
    window: { title: "Add a creature" },
    position: { width: 480 },
  };

  #report = h("ul.report", { "aria-live": "polite" });
  #side = /** @type {HTMLSelectElement} */ (
    h("select", {}, ...SIDES.map(([value, label]) => h("option", { value }, label)))
  );

  async _renderHTML() {
    this.#report.replaceChildren();
    const onchange = async (/** @type {Event} */ event) => {
      const files = [...(inputOf(event).files ?? [])];
      inputOf(event).value = ""; // Or the same file could not be chosen twice.
      for (const file of files) await this.#add(file.name, () => readFile(file));
    };
    const ready = [...CREATURES, ...EXTRAS].map(({ _id, owner: _owner, ...sheet }) =>
      button(sheet.name, () => this.#add(sheet.name, async () => ({ sheet, differences: [] }))),
    );
    return h(
      "div.standard-form",
      {},
      h("label", {}, "Side", this.#side),
      h(
        "label",
        {},
        "Your own: in Foundry, right-click an actor and choose Export Data",
        h("input", { type: "file", accept: ".json", multiple: true, onchange }),
      ),
      h("p.hint", {}, LIMITS),
      h("span", { id: "ready-creatures" }, "Or a ready one"),
      h("div.ready", { role: "group", "aria-labelledby": "ready-creatures" }, ...ready),
      this.#report,
    );
  }

  _onRender() {
    this.#side.focus();
    if (this.element) this.element.onkeydown = ({ key }) => void (key === "Escape" && this.close());
  }

  /**
   * @param {string} source
   * @param {() => Promise<ReturnType<typeof readExport>>} read
   */
  async #add(source, read) {
    try {
      const { sheet, differences } = await read();
      const usual = sheet.type === "character" ? FRIENDLY : HOSTILE;
      await bringOn(sheet, Number(this.#side.value) || usual);
      const notes = differences.map((difference) => h("div.difference", {}, difference));
      this.#report.prepend(h("li", {}, h("b", {}, sheet.name), summaryOf(sheet), ...notes));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#report.prepend(h("li.refused", {}, h("b", {}, source), ` was not added. ${message}`));
    }
  }
}

/** @param {File} file */
async function readFile(file) {
  if (file.size > LARGEST_FILE_MB * 2 ** 20)
    throw new Error(`It is larger than ${LARGEST_FILE_MB} MB, which no actor is.`);
  return readExport(await file.arrayBuffer());
}

/** @param {Data} sheet */
function summaryOf({ system: { attributes } }) {
  const { hp, ac, bab, cmb } = attributes;
  return (
    ` is on the map: ${hp.value} of ${hp.max} hit points, AC ${ac.normal.total}, ` +
    `base attack ${signed(bab.total)}, grapple ${signed(cmb.total)}.`
  );
}

/** @type {(sheet: Data, disposition: number) => Promise<void>} */
async function bringOn(sheet, disposition) {
  const scene = viewedScene();
  if (!scene) throw new Error("No scene is active.");
  const { squares } = SIZES[sheet.system.traits.actualSize];
  const place = freePlace(scene, squares);
  if (!place) throw new Error("The map has no room for it. Delete or move some tokens.");
  const [actor] = await createDocuments("Actor", null, [sheet], {});
  await actor.conditions.toggleConditionStatusIcons();
  const token = {
    ...place,
    name: sheet.name,
    actorId: actor.id,
    actorLink: sheet.type === "character",
    texture: { src: sheet.img ?? null },
    displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    disposition,
    width: squares,
    height: squares,
  };
  await scene.createEmbeddedDocuments("Token", [token]);
}

/**
 * The first empty space from the bottom of the map, where the tour puts nobody.
 * @type {(scene: Scene, squares: number) => {x: number, y: number} | undefined}
 */
function freePlace({ grid, width, height, tokens }, squares) {
  const token = { width: squares, height: squares };
  const size = sizeOn(grid, token);
  const taken = tokens.map(({ _source: other }) => ({
    x: other.x,
    y: other.y,
    ...sizeOn(grid, other),
  }));
  /** @param {{x: number, y: number}} corner */
  const isFree = ({ x, y }) =>
    x + size.width <= width &&
    y + size.height <= height &&
    taken.every(
      (other) =>
        x >= other.x + other.width ||
        other.x >= x + size.width ||
        y >= other.y + other.height ||
        other.y >= y + size.height,
    );
  for (let row = Math.floor(height / grid.size) - squares - 1; row >= 0; row--) {
    for (let column = 2; column * grid.size < width; column++) {
      const corner = cornerAt(grid, token, column, row);
      if (isFree(corner)) return corner;
    }
  }
  return undefined;
}
