// Shows a hint's estimates.

import { cardOf } from "../../game/cards.js";
import { fill, h, small } from "../../lib/dom.js";
import { hundredths } from "../../lib/format.js";
import { t } from "../../lib/messages.js";
import { moveTag } from "../../ui/card.js";
import { button, dataTable } from "../../ui/controls.js";
import { hintMark } from "./hand.js";

export function createFigures() {
  const dialog = h("dialog", { class: "panel figures", "aria-label": t("hint-dialog") });
  dialog.addEventListener("close", () => dialog.remove());
  const close = () => dialog.close();

  /** @type {(options: Api.MoveOption[], best: (Api.Card | null)[]) => void} */
  function open(options, best) {
    const rows = options.map(({ move, expected_score, standard_error }) => [
      [
        moveTag(move),
        best.includes(cardOf({ move })) && h("span", { class: "gain" }, " ", hintMark(best)),
      ],
      h("b", {}, expected_score > 0 && "+", hundredths(expected_score)),
      hundredths(standard_error),
    ]);
    fill(
      dialog,
      dataTable([t("hint-move"), t("hint-average"), t("hint-error")], rows, t("hint-options")),
      small(t("hint-about")),
      button(t("hint-close"), close),
    );
    document.body.append(dialog);
    dialog.showModal();
  }

  return { open, close };
}
