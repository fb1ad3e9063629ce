/** What each colour on the map means. They are the same in both themes, since the map is. */
export const COLOURS = {
  danger: "#e5372b",
  caution: "#f0a020",
  offer: "#2f9bf0",
  good: "#27b463",
  magic: "#9a5bd6",
  plain: "#e8e4da",
};
