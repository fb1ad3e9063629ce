/** What each colour on the map means. They are the same in both themes, since the map is. */
export const COLOURS = {
  danger: "#e5372b",
  caution: "#f0a020",
  offer: "#2f9bf0",
  good: "#27b463",
  magic: "#9a5bd6",
  plain: "#e8e4da",
};

/** On the ground. Over grass, a faint red and a faint amber would both turn brown. */
export const TINTS = { ...COLOURS, danger: "#ff0066", caution: "#ffd000" };
