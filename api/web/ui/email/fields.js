// The field and the advice that the forms about email share.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { field } from "../controls.js";

export const IF_NO_MAIL = t("email-if-none");

/** @type {(label: string, hint?: string) => HTMLElement} */
export const addressField = (label, hint) =>
  field(
    label,
    h("input", {
      name: "email",
      type: "email",
      required: true,
      maxlength: 254,
      autocomplete: "email",
      autocapitalize: "none",
      spellcheck: "false",
    }),
    hint,
  );
