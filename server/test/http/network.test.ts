import { expect, it } from "vitest";
import { networkOf } from "../../src/http/network.ts";

it.each([
  ["192.0.2.2", ["192.0.2.2", "192.0.2.2:51234", "::ffff:192.0.2.2", "::FFFF:c000:202", "[::ffff:192.0.2.2]:80"]],
  ["2001:db8:0:1::/64", ["2001:db8:0:1::1", "2001:0DB8:0:1:a:b:c:d", "[2001:db8:0:1::2]:443", "[2001:db8:0:1::3]"]],
  ["2001:db8::/64", ["2001:db8::1:2", "2001:db8::1%eth0"]],
  ["unknown", [undefined, "", "_hidden", "__proto__", "192.0.2.256", "[]:1"]],
])("counts as %s all of %j", (network, addresses) => {
  expect(addresses.map(networkOf)).toEqual(addresses.map(() => network));
});
