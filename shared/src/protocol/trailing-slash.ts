/**
 * The page's only inline script. Opened at `/zoo`, the page would look for its files at `/assets`, outside the proxy's
 * path. The server is asked for `/` either way, so only the browser can tell.
 */
export const ADD_TRAILING_SLASH = String.raw`if (!/\/(index(\.html)?)?$/.test(location.pathname)) location.pathname += "/";`;
