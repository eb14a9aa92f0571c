import type { BiomeKey } from "./biomes.ts";

export type SocialNeed = "social" | "solitary";
export type Size = "small" | "medium" | "large";
export type Cry =
  | "bark"
  | "bellow"
  | "bleat"
  | "boom"
  | "bubble"
  | "chirp"
  | "click"
  | "croak"
  | "growl"
  | "grunt"
  | "hiss"
  | "honk"
  | "hoot"
  | "howl"
  | "neigh"
  | "roar"
  | "screech"
  | "squeak"
  | "trumpet"
  | "whistle";

export type SpeciesRow = readonly [
  en: string,
  fr: string,
  need: SocialNeed,
  lifespanDays: number,
  size: Size,
  cry: Cry,
];

/** Five species for each biome. The keys are stored as an animal's `type`, so they never change. */
export const SPECIES_BY_BIOME = {
  outback: {
    kangaroo: ["Kangaroo", "Kangourou", "social", 220, "medium", "grunt"],
    emu: ["Emu", "Émeu", "social", 200, "medium", "boom"],
    dingo: ["Dingo", "Dingo", "social", 180, "medium", "howl"],
    koala: ["Koala", "Koala", "solitary", 190, "small", "grunt"],
    frilled_lizard: ["Frilled lizard", "Lézard à collerette", "solitary", 160, "small", "hiss"],
  },
  desert: {
    camel: ["Camel", "Chameau", "social", 320, "large", "bellow"],
    fennec: ["Fennec", "Fennec", "social", 160, "small", "bark"],
    meerkat: ["Meerkat", "Suricate", "social", 150, "small", "chirp"],
    oryx: ["Oryx", "Oryx", "social", 220, "medium", "bleat"],
    cobra: ["Cobra", "Cobra", "solitary", 210, "small", "hiss"],
  },
  savanna: {
    lion: ["Lion", "Lion", "social", 230, "large", "roar"],
    elephant: ["Elephant", "Éléphant", "social", 400, "large", "trumpet"],
    giraffe: ["Giraffe", "Girafe", "social", 270, "large", "grunt"],
    zebra: ["Zebra", "Zèbre", "social", 250, "medium", "neigh"],
    rhinoceros: ["Rhinoceros", "Rhinocéros", "solitary", 340, "large", "grunt"],
  },
  steppe: {
    bison: ["Bison", "Bison", "social", 240, "large", "bellow"],
    wild_horse: ["Wild horse", "Cheval sauvage", "social", 260, "medium", "neigh"],
    saiga: ["Saiga", "Saïga", "social", 150, "medium", "bleat"],
    eagle: ["Eagle", "Aigle", "solitary", 280, "medium", "screech"],
    marmot: ["Marmot", "Marmotte", "social", 170, "small", "whistle"],
  },
  meadow: {
    rabbit: ["Rabbit", "Lapin", "social", 120, "small", "squeak"],
    hedgehog: ["Hedgehog", "Hérisson", "solitary", 120, "small", "squeak"],
    sheep: ["Sheep", "Mouton", "social", 160, "medium", "bleat"],
    donkey: ["Donkey", "Âne", "social", 290, "medium", "neigh"],
    stork: ["Stork", "Cigogne", "social", 250, "medium", "click"],
  },
  forest: {
    fox: ["Fox", "Renard", "solitary", 150, "small", "bark"],
    deer: ["Deer", "Cerf", "social", 200, "medium", "bellow"],
    boar: ["Boar", "Sanglier", "social", 180, "medium", "grunt"],
    squirrel: ["Squirrel", "Écureuil", "solitary", 120, "small", "chirp"],
    owl: ["Owl", "Hibou", "solitary", 210, "small", "hoot"],
  },
  jungle: {
    tiger: ["Tiger", "Tigre", "solitary", 230, "large", "roar"],
    gorilla: ["Gorilla", "Gorille", "social", 340, "large", "grunt"],
    toucan: ["Toucan", "Toucan", "social", 200, "small", "croak"],
    sloth: ["Sloth", "Paresseux", "solitary", 280, "small", "squeak"],
    peacock: ["Peacock", "Paon", "social", 210, "medium", "screech"],
  },
  marsh: {
    crocodile: ["Crocodile", "Crocodile", "solitary", 380, "large", "growl"],
    hippopotamus: ["Hippopotamus", "Hippopotame", "social", 340, "large", "bellow"],
    capybara: ["Capybara", "Capybara", "social", 150, "medium", "whistle"],
    frog: ["Frog", "Grenouille", "social", 120, "small", "croak"],
    heron: ["Heron", "Héron", "solitary", 190, "medium", "croak"],
  },
  lagoon: {
    sea_turtle: ["Sea turtle", "Tortue marine", "solitary", 400, "medium", "hiss"],
    octopus: ["Octopus", "Pieuvre", "solitary", 120, "small", "bubble"],
    crab: ["Crab", "Crabe", "social", 120, "small", "click"],
    pelican: ["Pelican", "Pélican", "social", 250, "medium", "honk"],
    iguana: ["Iguana", "Iguane", "social", 200, "small", "hiss"],
  },
  coast: {
    seal: ["Seal", "Phoque", "social", 280, "medium", "bark"],
    puffin: ["Puffin", "Macareux", "social", 240, "small", "growl"],
    otter: ["Otter", "Loutre", "social", 180, "small", "squeak"],
    gull: ["Gull", "Goéland", "social", 220, "small", "screech"],
    lobster: ["Lobster", "Homard", "solitary", 330, "small", "click"],
  },
  ice_floe: {
    penguin: ["Penguin", "Manchot", "social", 220, "small", "honk"],
    polar_bear: ["Polar bear", "Ours polaire", "solitary", 270, "large", "growl"],
    walrus: ["Walrus", "Morse", "social", 310, "large", "bellow"],
    arctic_fox: ["Arctic fox", "Renard polaire", "solitary", 140, "small", "bark"],
    snowy_owl: ["Snowy owl", "Harfang des neiges", "solitary", 180, "small", "hoot"],
  },
  taiga: {
    wolf: ["Wolf", "Loup", "social", 180, "medium", "howl"],
    moose: ["Moose", "Élan", "solitary", 220, "large", "bellow"],
    brown_bear: ["Brown bear", "Ours brun", "solitary", 280, "large", "growl"],
    lynx: ["Lynx", "Lynx", "solitary", 190, "medium", "growl"],
    beaver: ["Beaver", "Castor", "social", 190, "small", "squeak"],
  },
  mountain: {
    panda: ["Giant panda", "Panda géant", "solitary", 250, "large", "bleat"],
    red_panda: ["Red panda", "Panda roux", "solitary", 160, "small", "chirp"],
    ibex: ["Ibex", "Bouquetin", "social", 200, "medium", "whistle"],
    snow_leopard: ["Snow leopard", "Panthère des neiges", "solitary", 200, "medium", "growl"],
    yak: ["Yak", "Yack", "social", 240, "large", "grunt"],
  },
  moor: {
    highland_cow: ["Highland cow", "Vache Highland", "social", 220, "large", "bellow"],
    badger: ["Badger", "Blaireau", "social", 160, "small", "growl"],
    pheasant: ["Pheasant", "Faisan", "social", 120, "small", "screech"],
    stoat: ["Stoat", "Hermine", "solitary", 120, "small", "chirp"],
    adder: ["Adder", "Vipère", "solitary", 170, "small", "hiss"],
  },
  salt_lake: {
    flamingo: ["Flamingo", "Flamant", "social", 330, "medium", "honk"],
    llama: ["Llama", "Lama", "social", 220, "medium", "bleat"],
    chinchilla: ["Chinchilla", "Chinchilla", "social", 170, "small", "squeak"],
    armadillo: ["Armadillo", "Tatou", "solitary", 170, "small", "grunt"],
    condor: ["Condor", "Condor", "social", 370, "medium", "hiss"],
  },
} as const satisfies Record<BiomeKey, Record<string, SpeciesRow>>;
