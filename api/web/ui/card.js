// Draws playing cards, on a grid of 100 by 140.

import { cardName, rankLabel } from "../game/cards.js";
import { h, svg } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** Each shape is 20 units square, centred on the origin. @type {Record<string, string>} */
const SUIT_SHAPES = {
  C: "M0-10a4.6 4.6 0 0 0-3.5 7.6A4.7 4.7 0 1 0-.9 3.7Q-1 8-3.8 10h7.6Q1 8 .9 3.7A4.7 4.7 0 1 0 3.5-2.4 4.6 4.6 0 0 0 0-10z",
  D: "M0-10.5Q3.4-4.6 8 0 3.4 4.6 0 10.5-3.4 4.6-8 0-3.4-4.6 0-10.5z",
  H: "M0 10C-2.5 5-9.5 1-9.5-4.3c0-6 8-7 9.5-.7 1.5-6.3 9.5-5.3 9.5.7C9.5 1 2.5 5 0 10z",
  S: "M0-10.5C-2.5-6-9-2.5-9 2.3c0 4.7 5.8 5.5 8.2 1.7Q-1 8-3.8 10h7.6Q1 8 .8 4C3.2 7.8 9 7 9 2.3 9-2.5 2.5-6 0-10.5z",
};

/**
 * By rank, the pips' y positions in the side columns and the middle one.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [30, 110]],
  3: [[], [30, 70, 110]],
  4: [[30, 110], []],
  5: [[30, 110], [70]],
  6: [[30, 70, 110], []],
  7: [[30, 70, 110], [50]],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[28, 56, 84, 112], [70]],
  T: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

/** Each court card's hair, followed by its headwear. @type {Record<string, string[][]>} */
const HEADS = {
  J: [
    ["gold", "M40 34h20l3 15q-5 3-8-1H45q-3 4-8 1z"],
    ["suit", "M37 35q-2-11 13-11t14 11z"],
    ["gold", "M54 27q5-10 15-8-3 8-15 8z"],
  ],
  Q: [
    ["hair", "M40 32h20q6 14 5 25H35q-1-11 5-25z"],
    ["gold", "m40 34-3-10 7 4 6-9 6 9 7-4-3 10q-10-3-20 0z"],
  ],
  K: [
    ["silver", "M39 33h22l3 18H36z"],
    ["silver", "M42 44q4 3 8 0 4 3 8 0 0 11-8 15-8-4-8-15z"],
    ["gold", "m39 34-3-15 7 7 7-9 7 9 7-7-3 15z"],
  ],
};

const UPSIDE_DOWN = "rotate(180 50 70)";

/** @type {(suit: string, x: number, y: number, size: number, inverted?: boolean) => SVGElement} */
const pip = (suit, x, y, size, inverted) =>
  svg("path", {
    d: SUIT_SHAPES[suit],
    transform: `translate(${x} ${y}) scale(${(inverted ? -size : size) / 20})`,
  });

/** Draws a shape, and a copy rotated by 180 degrees. @param {() => Child} draw */
const bothWays = (draw) => [draw(), svg("g", { transform: UPSIDE_DOWN }, draw())];

/** @param {string} card */
function courtFigure([rank, suit]) {
  const [hair, ...headwear] = HEADS[rank];
  const shapes = [
    ["suit", "M26 70q0-14 17-18h14q17 4 17 18z"],
    ["robe", "m39 53 7 17h8l7-17z"],
    ["gold", "m35 55 7 15h4l-7-17zm30 0-7 15h-4l7-17z"],
    hair,
    ["skin", "M42 33h16v10q-1 9-8 10-7-1-8-10z"],
    ...headwear,
    ["line", "M45 39h3m4 0h3m-5 1v4m-2 4q2 1 4 0"],
  ];
  const figure = shapes.map(([paint, d]) => svg("path", { class: `paint-${paint}`, d }));
  return [figure, pip(suit, 31, 24, 9)];
}

/** @param {string} card */
function centre(card) {
  const [rank, suit] = card;
  if (rank === "A") return pip(suit, 50, 70, 50);
  if (rank in HEADS) {
    const frame = svg("rect", { class: "frame", x: 24, y: 15, width: 52, height: 110, rx: 3 });
    return [frame, bothWays(() => courtFigure(card))];
  }
  const [sides, middle] = PIPS[rank];
  const size = sides.length > 3 ? 17.5 : 19.5;
  return [
    sides.map((y) => [35, 65].map((x) => pip(suit, x, y, size, y > 70))),
    middle.map((y) => pip(suit, 50, y, size, y > 70)),
  ];
}

/** @type {(card: string, x: number, y: number, size: number) => SVGElement} */
const index = (card, x, y, size) =>
  svg(
    "text",
    {
      x,
      y,
      "font-size": size,
      textLength: card[0] === "T" && size * 0.9,
      lengthAdjust: "spacingAndGlyphs",
    },
    rankLabel(card),
  );

/**
 * Draws a full face and a simple one. CSS shows the simple one on cards too small for ten pips.
 * @param {string} card
 */
export function cardFace(card) {
  const suit = card[1];
  const full = [bothWays(() => [index(card, 13, 25, 23), pip(suit, 13, 37, 15)]), centre(card)];
  const small = [index(card, 28, 44, 46), pip(suit, 28, 69, 34), pip(suit, 81, 119, 28)];
  return h(
    "span",
    { class: `card suit-${suit}`, role: "img", "aria-label": cardName(card) },
    svg(
      "svg",
      { viewBox: "0 0 100 140", "aria-hidden": "true" },
      svg("g", { class: "full" }, full),
      svg("g", { class: "small" }, small),
    ),
  );
}

/** A suit is drawn as SVG, since a phone may render the character as an emoji. @param {string} suit */
export const suitIcon = (suit) =>
  svg(
    "svg",
    { class: "suit-icon", viewBox: "-11 -11 22 22", "aria-hidden": "true" },
    pip(suit, 0, 0, 20),
  );

/** A card the size of a word. @param {string} card */
export const cardTag = (card) =>
  h(
    "span",
    { class: `card-tag suit-${card[1]}`, role: "img", "aria-label": cardName(card) },
    rankLabel(card),
    suitIcon(card[1]),
  );

/** A discard, which is drawn face down if the viewer may not know it. @param {string | null} [card] */
export function discardTag(card) {
  const tag = card ? cardTag(card) : h("span", { class: "card-tag face-down", role: "img" });
  tag.classList.add("discarded");
  const label = card ? t("card-discarded", { card: cardName(card) }) : t("card-face-down");
  tag.setAttribute("aria-label", label);
  return tag;
}

/** @param {{card?: string | null, discard?: string | null, face_down?: boolean}} move */
export function moveTag({ card, discard, face_down }) {
  if (card) return cardTag(card);
  if (discard || face_down) return discardTag(discard);
  return h("span", { class: "card-tag passed" }, t("card-pass"));
}
