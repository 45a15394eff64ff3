// The field and the advice that the forms about email share.

import { h } from "../../lib/dom.js";
import { field } from "../controls.js";

export const IF_NO_MAIL =
  "If no mail comes in a few minutes, check the spelling and look in your spam or junk folder. Only a few of these mails are sent in an hour.";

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
