/** Windows: a minimal `ApplicationV2`, and `DialogV2` on top of it. */

import { h } from "../ui/dom.js";
import { i18n } from "./i18n.js";
import { sanitise } from "./sanitise.js";
import { Strict } from "./strict.js";
import { mergeObject, randomID } from "./utils.js";

/** @import { Data } from "./utils.js" */

export class ApplicationV2 extends Strict {
  /** @type {Data} */
  static DEFAULT_OPTIONS = {
    tag: "div",
    classes: [],
    window: { title: "" },
    position: {},
    actions: {},
  };

  /** @type {HTMLElement | null} */
  element = null;

  /** @param {Data} options */
  constructor(options = {}) {
    super();
    const layers = [options];
    for (let type = new.target; "DEFAULT_OPTIONS" in type; type = Object.getPrototypeOf(type))
      layers.unshift(type.DEFAULT_OPTIONS);
    /** @type {Data} */
    this.options = layers.reduce((merged, layer) => mergeObject(merged, layer), { id: randomID() });
    this.options.classes = [...new Set(layers.flatMap((layer) => layer.classes ?? []))];
  }

  get id() {
    return this.options.id;
  }

  get title() {
    return i18n.localize(this.options.window.title);
  }

  get rendered() {
    return this.element !== null;
  }

  /** @param {boolean | Data} options A closed window opens only for `true` or `{force: true}`. */
  async render(options = {}) {
    const settled = typeof options === "boolean" ? { force: options } : options;
    if (!this.rendered && !settled.force) return this;
    const context = await this._prepareContext(settled);
    const result = await this._renderHTML(context, settled);
    this.element ??= this.#openFrame();
    this._replaceHTML(result, /** @type {HTMLElement} */ (this.element.lastElementChild), settled);
    await this._onRender(context, settled);
    return this;
  }

  async close() {
    if (!this.element) return this;
    this.element.remove();
    this.element = null;
    this._onClose();
    return this;
  }

  /** @type {(options: Data) => Promise<Data>} */
  async _prepareContext(_options) {
    return {};
  }

  /** @type {(context: Data, options: Data) => Promise<any>} */
  async _renderHTML(_context, _options) {
    throw new Error(`${this.constructor.name} must implement _renderHTML`);
  }

  /** @type {(result: any, content: HTMLElement, options: Data) => void} */
  _replaceHTML(result, content, _options) {
    content.replaceChildren(result);
  }

  /** @type {(context: Data, options: Data) => unknown} */
  _onRender(_context, _options) {
    return undefined;
  }

  _onClose() {}

  #openFrame() {
    const { tag, classes, position, actions } = this.options;
    const close = h(
      "button.header-control",
      {
        type: "button",
        "data-action": "close",
        "aria-label": "Close",
        onclick: () => this.close(),
      },
      "×",
    );
    const header = h("header.window-header", {}, h("h1.window-title", {}, this.title), close);
    const frame = h(
      `${tag}.application`,
      { id: this.id, open: tag === "dialog" },
      header,
      h("section.window-content"),
    );
    frame.classList.add(...classes);
    frame.style.setProperty("--cascade", String(document.querySelectorAll(".application").length));
    if (typeof position.width === "number") frame.style.width = `${position.width}px`;
    frame.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target).closest("[data-action]");
      actions[target?.getAttribute("data-action") ?? ""]?.call(this, event, target);
    });
    dragBy(header, frame);
    document.body.append(frame);
    return frame;
  }
}

/** @type {(handle: HTMLElement, frame: HTMLElement) => void} */
function dragBy(handle, frame) {
  handle.onpointerdown = (down) => {
    if (down.target instanceof HTMLButtonElement) return;
    const { left, top } = frame.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => {
      Object.assign(frame.style, {
        translate: "none",
        left: `${left + clientX - down.clientX}px`,
        top: `${Math.max(0, top + clientY - down.clientY)}px`,
      });
    };
    handle.onpointerup = () => (handle.onpointermove = null);
  };
}

export class DialogV2 extends ApplicationV2 {
  /** @type {Data} */
  static DEFAULT_OPTIONS = { tag: "dialog", classes: ["dialog"], content: "", buttons: [] };

  /** @param {Data} options */
  constructor(options) {
    super(options);
    if (this.options.buttons.length === 0) throw new Error("A dialog needs at least one button");
  }

  /**
   * @param {Data} config
   * @returns {Promise<any>} The button's result or action, or null if dismissed.
   */
  static wait({ rejectClose = false, ...config }) {
    return new Promise((resolve, reject) => {
      /** @type {(event: Event, dialog: DialogV2) => void} */
      const close = (event, dialog) => {
        const result = config.close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice"));
        else resolve(result ?? null);
      };
      new this({ ...config, close, submit: resolve }).render({ force: true }).catch(reject);
    });
  }

  /** @param {Data} config */
  static confirm({ yes = {}, no = {}, buttons = [], ...config }) {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: !yes.default, callback: () => false, ...no },
    ];
    return this.wait({ ...config, buttons: [...answers, ...buttons] });
  }

  /** @param {Data} config */
  static prompt({ ok = {}, buttons = [], ...config }) {
    return this.wait({
      ...config,
      buttons: [{ action: "ok", label: "Confirm", default: true, ...ok }, ...buttons],
    });
  }

  async _renderHTML() {
    /** @type {Data & {buttons?: Data[]}} */
    const { content, buttons = [] } = this.options;
    const body = h("div.dialog-content.standard-form");
    // Foundry takes only the markup of an element, so listeners attached beforehand are lost.
    body.innerHTML = typeof content === "string" ? sanitise(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = h(
      "footer.form-footer",
      {},
      ...buttons.map((button) =>
        h(
          "button",
          {
            type: "submit",
            class: button.class,
            "data-action": button.action,
            autofocus: button === preferred,
            disabled: button.disabled,
          },
          button.icon && h("i", { class: button.icon }),
          h("span", {}, i18n.localize(button.label)),
        ),
      ),
    );
    /** @param {SubmitEvent} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const pressed =
        buttons.find(({ action }) => action === event.submitter?.dataset.action) ?? preferred;
      const result = (await pressed.callback?.(event, event.submitter, this)) ?? pressed.action;
      await this.options.submit?.(result, this);
      await this.close();
    };
    return h("form.dialog-form.standard-form", { onsubmit }, body, footer);
  }

  _onRender() {
    /** @type {HTMLElement | null | undefined} */ (
      this.element?.querySelector("[autofocus]")
    )?.focus();
    this.element?.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    this.options.render?.(new Event("render"), this);
  }

  _onClose() {
    this.options.close?.(new Event("close"), this);
  }
}
