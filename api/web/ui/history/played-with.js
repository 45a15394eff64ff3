// Choosing among the people whom one has played, without having to know their usernames.

import { get } from "../../client/request.js";
import { distinctName } from "../../game/words.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { field } from "../controls.js";
import { usernames } from "../games/settings-fields.js";

const MOST_BUTTONS = 8;

/** The user's opponents, most frequent first, without deleted users. @param {AbortSignal} signal */
export async function loadOpponents(signal) {
  /** @type {Api.Page<Api.Opponent>} */
  const { items } = await get("/me/opponents?limit=200", signal);
  return items.map(({ user }) => user).filter(({ username }) => !username.startsWith("deleted-"));
}

/** A button that adds or removes a username in `input`. @type {(user: Api.User, input: HTMLInputElement) => HTMLElement} */
function toggle(user, input) {
  const others = () =>
    usernames(input.value).filter((it) => it.toLowerCase() !== user.username.toLowerCase());
  const isChosen = () => others().length < usernames(input.value).length;
  const element = h("button", { type: "button", class: "button" }, distinctName(user));
  const draw = () => element.setAttribute("aria-pressed", String(isChosen()));
  element.addEventListener("click", () => {
    input.value = [...others(), ...(isChosen() ? [] : [user.username])].join(", ");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  input.addEventListener("input", draw);
  draw();
  return element;
}

/**
 * Frequent opponents get a button each. The rest are suggested while typing.
 * @type {(value: string | null, opponents: Api.User[]) => Child}
 */
export function playedWithField(value, opponents) {
  const input = h("input", {
    name: "with",
    value,
    autocapitalize: "none",
    placeholder: t("filter-anyone"),
    list: "opponents",
  });
  const suggestions = opponents.map(({ username, display_name }) =>
    h("option", { value: username }, display_name),
  );
  const buttons = opponents.slice(0, MOST_BUTTONS).map((user) => toggle(user, input));
  return [
    field(t("filter-with"), input),
    h("datalist", { id: "opponents" }, suggestions),
    buttons.length > 0 &&
      h(
        "div",
        { class: "actions people", role: "group", "aria-label": t("filter-opponents") },
        buttons,
      ),
  ];
}
