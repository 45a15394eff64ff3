// Telling whether two names look the same.

/** Cyrillic and Greek letters, and digits, each followed by the Latin letter that it resembles. */
const PAIRS =
  "АAВBЕEКKМMНHОOРPСCТTХXУYЅSІlЈJаaеeоoрpсcуyхxѕsіiјjԁdһhΑAΒBΕEΖZΗHΙlΚKΜMΝNΟOΡPΤTΥYΧXοoνvιi0O1lIl|l";
const LATIN = new Map(PAIRS.match(/../g)?.map((pair) => [pair[0], pair[1]]));

/** A key that is equal for names that a reader could confuse. @param {string} name */
export const appearance = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/gu, "")
    .replace(/./g, (letter) => LATIN.get(letter) ?? letter)
    .toLowerCase()
    .replaceAll("i", "l")
    .replaceAll("rn", "m");
