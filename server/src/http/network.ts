import ipaddr from "ipaddr.js";

/** Some proxies forward `192.0.2.2:51234` or `[2001:db8::1]:51234`. */
const WITH_PORT = /^(?:([\d.]+)|\[(.+)\])(?::\d+)?$/;

/** What limits by address count as one caller. A home is given a whole IPv6 /64, and may use any address in it. */
export function networkOf(address: string = ""): string {
  const host = address.replace(WITH_PORT, "$1$2");
  if (!ipaddr.isValid(host)) return "unknown";
  const ip = ipaddr.process(host);
  if (ip instanceof ipaddr.IPv4) return ip.toString();
  return `${new ipaddr.IPv6([...ip.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
