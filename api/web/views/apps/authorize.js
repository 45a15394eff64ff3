// The consent page of OAuth's code flow.

import { findNamed, request } from "../../client/request.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { consentPage, SCOPES } from "../../ui/consent.js";

const PASSED_ON = [
  "response_type",
  "client_id",
  "redirect_uri",
  "state",
  "code_challenge",
  "code_challenge_method",
];

/** @param {import("../../lib/navigation.js").Page} page */
export default async function authorizeView({ query, signal, show }) {
  /** @type {Api.PublicApp | null} */
  const app = await findNamed("/apps", query.get("client_id") ?? "", signal);
  if (!app) throw new Error(t("app-unknown"));
  const asked = ["read", ...(query.get("scope") || "play").toLowerCase().split(/[ ,]/)];
  // Only the scopes that are shown are sent, so the user grants nothing that they have not seen.
  const scopes = Object.keys(SCOPES).filter((scope) => asked.includes(scope));

  /** @param {boolean} approve */
  async function answer(approve) {
    const parameters = Object.fromEntries(PASSED_ON.map((name) => [name, query.get(name)]));
    /** @type {{redirect_to: string}} */
    const { redirect_to } = await request("POST", "/me/grants", {
      ...parameters,
      scope: scopes.join(" "),
      approve,
    });
    location.replace(redirect_to);
  }

  const uri = query.get("redirect_uri") || app.default_redirect_uri;
  if (!URL.canParse(uri ?? "/", location.href)) throw new Error(t("app-bad-address"));
  const { host, protocol } = new URL(uri ?? "/", location.href);
  // A URL that is not HTTP(S) opens an app on this device, so show its scheme.
  const place = /^https?:$/.test(protocol) ? host : protocol;
  const caution = rich("app-sent-to", { place: h("b", {}, place) });
  show(t("app-allow-title", { app: app.name }), consentPage(app, scopes, caution, answer));
}
