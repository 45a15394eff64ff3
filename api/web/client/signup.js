// Creates a user, on a server that may require a sign-up code.

import { returnPath } from "../lib/navigation.js";
import { isRefusal, request } from "./request.js";

/** @typedef {(send: (code: string) => Promise<Api.Session>) => Promise<Api.Session | null>} CodePrompt */

/** @type {CodePrompt | undefined} */
let prompt;

/** Sets the prompt for a code. It is given a function that sends one, and returns null if the visitor has none. @param {CodePrompt} ask */
export function onCodeNeeded(ask) {
  prompt = ask;
}

/** The code in a table's or a tournament's invite link. @param {string} text */
export const inviteCode = (text) => text.match(/\/(?:join|enter)\/\s*([\w-]+)/)?.[1];

/** The last code that was typed, so that a second choice of username does not ask for it again. @type {string | undefined} */
let typedCode;

/**
 * The invite link that the visitor came by is tried first, so that a friend is asked for nothing.
 * @type {(path: "/guests" | "/users", body: object) => Promise<Api.Session>}
 */
export async function createUser(path, body) {
  /** @type {(signup_code?: string) => Promise<Api.Session>} */
  const send = (signup_code) => request("POST", path, { ...body, signup_code });
  /** @param {string} code */
  function sendTyped(code) {
    typedCode = code;
    return send(code).catch((error) => {
      if (isRefusal(error, "signup_closed")) typedCode = undefined;
      throw error;
    });
  }
  try {
    return await (typedCode
      ? sendTyped(typedCode)
      : send(inviteCode(returnPath() ?? location.pathname)));
  } catch (error) {
    const session = isRefusal(error, "signup_closed") && (await prompt?.(sendTyped));
    if (!session) throw error;
    return session;
  }
}
