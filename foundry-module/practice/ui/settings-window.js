import { ApplicationV2 } from "../foundry/applications.js";
import { currentUser } from "../foundry/documents/user.js";
import { i18n } from "../foundry/i18n.js";
import { settings } from "../foundry/settings.js";
import { button, h } from "./dom.js";

/** @import { Data } from "../foundry/utils.js" */

/** @type {(config: Data, control: HTMLElement) => HTMLElement} */
const group = ({ id, name, hint }, control) =>
  h(
    "div.form-group",
    {},
    h("label", { for: id }, i18n.localize(name ?? id)),
    control,
    hint && h("p.hint", {}, i18n.localize(hint)),
  );

/** @param {Data} setting */
function controlFor({ id, namespace, key, type, choices, range }) {
  const value = settings.get(namespace, key);
  const named = { id, name: id };
  if (choices) {
    const options = Object.entries(choices).map(([choice, label]) =>
      h("option", { value: choice, selected: choice === String(value) }, i18n.localize(label)),
    );
    return h("select", named, ...options);
  }
  if (type === Boolean) return h("input", { ...named, type: "checkbox", checked: value });
  return h("input", { ...named, ...range, value, type: type === Number ? "number" : "text" });
}

/** The menus and settings that packages have registered for this user. */
export class SettingsWindow extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    window: { title: "Settings" },
    position: { width: 520 },
  };

  async _renderHTML() {
    const { isGM } = currentUser();
    const menus = [...settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    const shown = [...settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    const controls = shown.map((setting) => /** @type {HTMLInputElement} */ (controlFor(setting)));
    /** @param {SubmitEvent} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      for (const [index, { namespace, key, type }] of shown.entries()) {
        const { checked, value } = controls[index];
        await settings.set(
          namespace,
          key,
          type === Boolean ? checked : type === Number ? Number(value) : value,
        );
      }
      await this.close();
    };
    return h(
      "form.standard-form",
      { onsubmit },
      ...menus.map((menu) =>
        group(
          menu,
          button(i18n.localize(menu.label), () => new menu.type().render(true)),
        ),
      ),
      ...shown.map((setting, index) => group(setting, controls[index])),
      menus.length + shown.length === 0 &&
        h("p.hint", {}, "There is nothing to set from this seat."),
      h("footer.form-footer", {}, h("button", { type: "submit" }, "Save changes")),
    );
  }
}
