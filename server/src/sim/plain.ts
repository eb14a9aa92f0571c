/**
 * A deep copy, through JSON. The engine packs what it parses more tightly than what is cloned or validated, and gives
 * it one shape however it came to be, which takes a tenth off every tick.
 */
export function plainCopy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data)) as Data;
}
