// The game's own name for each row that has an effect, and the label by which the tables know it.

export const PSYCHOLOGIES = {
  animosity: "Animosité",
  hatred: "Haine",
  prejudice: "Préjugé",
  fear: "Peur",
  terror: "Terreur",
  frenzy: "Frénésie",
  vice: "Vice",
} as const;
export type Psychology = keyof typeof PSYCHOLOGIES;

export const QUALITIES = {
  wrapping: "À Enroulement",
  bursting: "À Explosion",
  loud: "À Poudre noire",
  repeating: "À Répétition",
  stunning: "Assommante",
  defensive: "Défensive",
  devastating: "Dévastatrice",
  impaling: "Empaleuse",
  entangling: "Immobilisante",
  unbreakable: "Incassable",
  heavy: "Percutante",
  piercing: "Perforante",
  shoving: "Perturbante",
  trapping: "Piège-lame",
  close_range: "Pistolet",
  pointed: "Pointue",
  precise: "Précise",
  protective: "Protectrice",
  quick: "Rapide",
  rending: "Taille",

  dangerous: "Dangereuse",
  tiring: "Épuisante",
  imprecise: "Imprécise",
  harmless: "Inoffensive",
  slow: "Lente",
  reloading: "Recharge",

  flexible: "Flexible",
  impenetrable: "Impénétrable",

  partial: "Partielle",
  weak_points: "Points faibles",
  noisy: "% en discretion",
  blinkered: "% en perception",
} as const;
export type Quality = keyof typeof QUALITIES;

export const PSYCHOLOGY_IDS = Object.keys(PSYCHOLOGIES) as Psychology[];
export const QUALITY_IDS = Object.keys(QUALITIES) as Quality[];

/** No item may have both. When a talent or a drill brings them together, the flaw wins. */
export const EXCLUSIONS: readonly (readonly [flaw: Quality, asset: Quality])[] = [
  ["harmless", "devastating"],
  ["harmless", "heavy"],
  ["slow", "quick"],
  ["imprecise", "precise"],
];
