// The mark on a stored scenario that the engine fails.
import { ask } from "../backend/api.js";
import { refTo } from "../model/values.js";
import { el } from "./dom.js";

export const failsBadge = () =>
  el("span.badge.disputed", { title: "The engine disagrees with its answer" }, "Fails");

/** A badge for each scenario, which appears if it turns out to fail. Nothing waits for that. */
export function failsBadges(scenarios) {
  const badges = scenarios.map(() => el("span.mark-slot"));
  const reveal = ({ fails }) => badges.forEach((slot, i) => fails[i] && slot.append(failsBadge()));
  if (badges.length) ask("failing", { scenarios: scenarios.map(refTo) }).then(reveal, () => {});
  return badges;
}
