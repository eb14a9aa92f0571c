const PLACES: readonly string[] =
  `Bellevue, Montclair, Valombre, Clairval, Beaupré, Rochebrune, Fontenay, Miramar, Solstice,
  Azur, Corail, Avalon, Boréal, Mimosa, Sequoia, Baobab, Atlas, Eldorado, Horizon, Tamarin, Calypso, Magnolia, Orion,
  Savannah, Toundra, Cascade, Oasis, Alizé, Panorama, Zénith, Eden`.split(/,\s+/);

const KINDS: readonly string[] = ["Zoo", "Safari", "Bioparc", "Ranch"];

/** Names that read in both languages. The two lists have no common factor, so every pairing comes up in turn. */
export function botName(number: number): string {
  const round = Math.floor(number / (PLACES.length * KINDS.length));
  const name = `${KINDS[number % KINDS.length]} ${PLACES[number % PLACES.length]}`;
  return round === 0 ? name : `${name} ${round + 1}`;
}
