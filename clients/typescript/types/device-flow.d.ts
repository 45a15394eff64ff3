export function deviceToken(transport: Transport, flow: DeviceFlow): Promise<string>;
export type DeviceCode = {
    user_code: string;
    /**
     * Where the user types the code.
     */
    verification_uri: string;
    /**
     * The same page, with the code filled in.
     */
    verification_uri_complete: string;
    /**
     * Seconds for which the code works.
     */
    expires_in: number;
};
export type DeviceFlow = {
    clientId: string;
    /**
     * For a confidential app.
     */
    clientSecret?: string | undefined;
    /**
     * By default, `read` and `play`.
     */
    scopes?: string[] | undefined;
    /**
     * Shows the user where to approve.
     */
    onCode: (code: DeviceCode) => unknown;
    signal?: AbortSignal | undefined;
};
import type { Transport } from "./core/transport.js";
