// Where someone types the code that a chat bot or a terminal shows them.

import { findNamed, isRefusal, request } from "../../client/request.js";
import { currentUser } from "../../client/session.js";
import { h, narrowPage, paragraph } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { consentPage, waysIn } from "../../ui/consent.js";
import { field, form, plainText } from "../../ui/controls.js";
import { FieldMistake } from "../../ui/error-messages.js";

const TITLE = t("app-connect");
const WRONG = t("app-code-wrong");

/** A phone's keyboard may have replaced the hyphen with a dash. @param {string} code */
const bare = (code) => code.replace(/[\s\p{Pd}]/gu, "");

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const narrow = (title, ...content) => narrowPage(title, h("div", { class: "panel" }, content));

/** @param {import("../../lib/navigation.js").Page} page */
export default function deviceView({ query, signal, show }) {
  if (!currentUser()) return show(TITLE, narrow(TITLE, paragraph(t("app-who")), waysIn()));

  /** @param {string} user_code */
  async function ask(user_code) {
    /** @type {Api.DeviceRequest | null} */
    const app = await findNamed("/device-codes", bare(user_code), signal);
    if (!app) throw new FieldMistake("user_code", WRONG);
    // Put the code in the address, so that it survives a switch of account.
    history.replaceState(null, "", `/device?${new URLSearchParams({ user_code })}`);

    /** @param {boolean} approve */
    async function answer(approve) {
      await request("POST", "/me/grants", { user_code, approve }).catch((error) => {
        throw isRefusal(error, "not_found") ? new Error(WRONG) : error;
      });
      history.replaceState(null, "", "/device");
      const title = approve ? t("app-connected") : t("app-not-connected");
      show(title, narrow(title, paragraph(t("app-go-back"))));
    }
    // Warn the user, because approving a stranger's code would give that stranger access.
    const caution = rich("app-check-code", { code: h("b", {}, user_code.toUpperCase()) });
    show(t("app-allow-title", { app: app.name }), consentPage(app, app.scopes, caution, answer));
  }

  const input = h("input", {
    name: "user_code",
    value: plainText(query.get("user_code") ?? ""),
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const entry = form(
    t("form-go-on"),
    (value) => ask(value("user_code").trim()),
    field(t("app-code"), input),
  );
  show(TITLE, narrow(TITLE, entry));
  if (query.get("user_code")) entry.requestSubmit();
}
