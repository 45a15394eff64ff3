// Creates a user, on a server that may require a sign-up code.

import { returnPath } from "../lib/navigation.js";
import { accountLanguage, withTimeZone } from "./locale.js";
import { isRefusal, request } from "./request.js";

/** @typedef {(send: (code: string) => Promise<Api.Session>) => Promise<Api.Session | null>} CodePrompt */

/** @type {CodePrompt | undefined} */
let prompt;

/** Sets the function that asks the visitor for a sign-up code. It returns null if they have none. @param {CodePrompt} ask */
export function onCodeNeeded(ask) {
  prompt = ask;
}

/** The code in a table's or a tournament's invite link. @param {string} text */
export const inviteCode = (text) => text.match(/\/(?:join|enter)\/\s*([\w-]+)/)?.[1];

/** The last code typed, kept so that a retry with another username need not ask again. @type {string | undefined} */
let typedCode;

/**
 * First tries the code in the visitor's invite link, so that an invited friend types no code.
 * @type {(path: "/guests" | "/users", body: object) => Promise<Api.Session>}
 */
export async function createUser(path, body) {
  /** @type {(signup_code?: string) => Promise<Api.Session>} */
  const send = (signup_code) =>
    withTimeZone((time_zone) =>
      request("POST", path, { ...body, signup_code, time_zone, language: accountLanguage }),
    );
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
