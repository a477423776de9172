/** Every WebKit gives Apple as its vendor. */
export const IS_WEBKIT = navigator.vendor.startsWith("Apple");
