// A link to pass on: to copy, to share through the phone, or to scan.

import { get } from "../client/request.js";
import { fill, h, small, stack } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { button, copyable } from "./controls.js";

/** @param {string} origin */
const isThisComputer = (origin) => /^https?:\/\/(localhost|127\.|0\.0\.0\.0|\[::1?\])/.test(origin);

/** @type {(link: string, title: string, note: string) => Child} */
function ways(link, title, note) {
  const image = { alt: t("form-invite-qr"), width: 200, height: 200, class: "qr-code" };
  const share = () => navigator.share({ title, url: link });
  return [
    copyable(t("form-invite-link"), link),
    small(isThisComputer(link) ? t("form-invite-local") : note),
    "share" in navigator && button(t("form-invite-share"), share),
    h("img", { src: `/qr-code.svg?text=${encodeURIComponent(link)}`, ...image }),
  ];
}

/**
 * @param {string} path
 * @param {string} title What the link leads to.
 * @param {string} note Says who can use the link.
 */
export function inviteLink(path, title, note) {
  const element = stack(ways(location.origin + path, title, note));
  // The operator may be browsing on localhost, while others need the server's public URL.
  if (isThisComputer(location.origin)) {
    /** @param {Api.Server} server */
    const usePublicAddress = ({ public_url }) =>
      isThisComputer(public_url) || fill(element, ways(public_url + path, title, note));
    get("/server").then(usePublicAddress, () => {});
  }
  return element;
}
